"""When a bot challenges the move before its own."""

from collections.abc import Callable
from functools import wraps
from random import Random

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.words.rules.lexicon import NO_WORD, Grade
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Challenge, Move, Pass

SlicedBot = Callable[[Observation, Random], Steps[Move]]


def challenging(
    knows: Grade = Grade.FILTERED, wrong_chance: float = 0, right_chance: float = 1
) -> Callable[[SlicedBot], SlicedBot]:
    """Makes a bot consider a challenge before it moves.

    `right_chance` is the chance that it challenges what is no word, and `wrong_chance` the chance
    that it challenges a real word beyond the grade that it `knows`.
    """

    def with_challenges(bot: SlicedBot) -> SlicedBot:
        @wraps(bot)
        def decide(seen: Observation, rng: Random) -> Steps[Move]:
            if seen.may_challenge:
                rarest = max(seen.lexicon.grade(word.text) for word in seen.turns[-1].words)
                if rarest == NO_WORD:
                    chance = right_chance
                elif rarest > knows:
                    chance = wrong_chance
                else:
                    chance = 0
                if rng.random() < chance:
                    return Challenge()
            if seen.must_answer:
                return Pass()
            return (yield from bot(seen, rng))

        return decide

    return with_challenges
