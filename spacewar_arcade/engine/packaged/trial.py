"""Plays a match for a package's own tests, with no window and with nothing installed."""

from collections.abc import Sequence

from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.packaged.checks import description_fault
from spacewar_arcade.engine.packaged.contract import TurnBasedGame, Variant
from spacewar_arcade.engine.packaged.games import RANDOM_BOT, PackagedTurnGame
from spacewar_arcade.engine.packaged.rules import Setup
from spacewar_arcade.engine.packaged.variants import STANDARD
from spacewar_arcade.engine.rules import ONLOOKER, Outcome, Player
from spacewar_arcade.storage.codec import from_json, to_json

_MOST_MOVES = 10_000


def _check_storing(stored_type: object, value: object) -> None:
    restored = from_json(stored_type, to_json(stored_type, value))
    if restored != value:
        raise AssertionError(f"Its annotations do not fit {value}: it is loaded as {restored}")


def _check_position(match: Match) -> None:
    rules = match.game.rules
    _check_storing(rules.state_type, match.state)
    for seat in (ONLOOKER, *range(len(match.players))):
        _check_storing(rules.seen_type, match.observe(seat))


def play_through(
    game: TurnBasedGame,
    bots: Sequence[str] | None = None,
    *,
    seed: int = 0,
    variant: Variant | None = None,
) -> Outcome:
    """Lets bots play one match, and raises if it could not be saved, sent or finished."""
    if fault := description_fault(game, "game"):
        raise AssertionError(str(fault))
    packaged = PackagedTurnGame("trial", game, data=None)
    names = bots or [RANDOM_BOT] * packaged.seats[0]
    if len(names) not in packaged.seats:
        raise packaged.wrong_count()
    setup = Setup(STANDARD, variant or game.variant(), len(names))
    match = Match(packaged, setup, [Player(name) for name in names], seed)
    _check_position(match)
    while (outcome := match.outcome) is None:
        if len(match.log) >= _MOST_MOVES:
            raise AssertionError(f"The match has not ended after {_MOST_MOVES} moves.")
        (seat,) = match.to_act
        seen = match.observe(seat)
        if not seen.moves:
            raise AssertionError(f"There is neither an outcome nor a move in {match.state.state}")
        before = match.state
        stored_before = to_json(packaged.rules.state_type, before)
        match.play(seat, choice_of(packaged.bot(names[seat]), seen, match.bot_random(seat)))
        if to_json(packaged.rules.state_type, before) != stored_before:
            raise AssertionError("A state was changed in place. `play` must return a new one.")
        _check_position(match)
    _check_storing(Outcome, outcome)
    if len(outcome.scores) != len(names):
        raise AssertionError(f"{outcome} needs one score for each seat.")
    return outcome
