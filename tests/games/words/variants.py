"""The word game's part in tests/engine/test_contract.py."""

from dataclasses import replace

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.match import Match
from spacewar_arcade.games.words.content.variants import installed
from spacewar_arcade.games.words.rules.state import Exchange

VARIANTS = {rules: (2, {"rules": rules}) for rules in installed(Library())}
VARIANTS["four-players"] = (4, {"rules": "quick"})


def secrets(match):
    """Seat 0 holds other tiles, exchanges one of them, and the bag is in another order."""
    twins = []
    for n in range(4):
        size, tiles = len(match.state.racks[0]), match.state.racks[0] + match.state.bag
        tiles = tiles[n:] + tiles[:n]
        state = replace(match.state, racks=(tiles[:size], *match.state.racks[1:]), bag=tiles[size:])
        twins.append(Match(match.game, match.setup, match.players, n, state=state))
        twins[-1].play(0, Exchange(tiles[0]))
    return 1, twins
