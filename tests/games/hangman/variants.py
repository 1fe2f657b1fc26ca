"""Hangman's part in tests/engine/test_contract.py."""

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.match import Match
from spacewar_arcade.games.hangman.api import Guess, list_ids

VARIANTS = {
    name: (4 if name == "animals" else 2, {"words": name, "rounds": 2})
    for name in list_ids(Library())
}


def secrets(match):
    """A seat, and matches with different words of one length, after the same wrong guess."""
    alike = {}
    for seed in range(30):
        twin = Match(match.game, match.setup, match.players, seed)
        twin.play(0, Guess("z"))
        alike.setdefault(twin.observe(0).board.pattern, []).append(twin)
    return 0, max(alike.values(), key=lambda twins: len({twin.state.used for twin in twins}))
