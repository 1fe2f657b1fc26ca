"""When a bot challenges the move before its own."""

from collections.abc import Callable, Generator
from functools import wraps
from random import Random

from spacewar_arcade.games.words.rules.lexicon import NO_WORD, Grade
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import Challenge, Move, Pass

Deciding = Generator[None, None, Move]
Decider = Callable[[Observation, Random], Deciding]


def challenging(
    knows: Grade = Grade.FILTERED, doubt: float = 0, nerve: float = 1
) -> Callable[[Decider], Decider]:
    """The chances that it challenges a word beyond what it `knows`, and one that is no word."""

    def with_challenges(bot: Decider) -> Decider:
        @wraps(bot)
        def decide(seen: Observation, rng: Random) -> Deciding:
            if seen.may_challenge:
                rarest = max(seen.lexicon.grade(word.text) for word in seen.turns[-1].words)
                chance = nerve if rarest == NO_WORD else doubt * (rarest > knows)
                if rng.random() < chance:
                    return Challenge()
            return Pass() if seen.must_answer else (yield from bot(seen, rng))

        return decide

    return with_challenges
