"""Asks bots for their moves, showing each only its own seat's Observation."""

from collections.abc import Generator, Sequence
from random import Random

from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import Bot, Outcome, Seat, Thinking


def think(match: Match, seat: Seat, bot: Bot) -> Thinking:
    """Yields while the bot works, and returns its move."""
    answer = bot(match.observe(seat), match.bot_random(seat))
    return (yield from answer) if isinstance(answer, Generator) else answer


def finish(thinking: Thinking) -> object:
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            return done.value


def choice_of(bot: Bot, seen: object, rng: Random) -> object:
    move = bot(seen, rng)
    return finish(move) if isinstance(move, Generator) else move


def play_out(match: Match, bots: Sequence[Bot]) -> Outcome:
    """Plays a match to its end, with a bot for each seat that acts."""
    while (outcome := match.outcome) is None:
        seat = min(match.to_act)
        match.play(seat, finish(think(match, seat, bots[seat])))
    return outcome
