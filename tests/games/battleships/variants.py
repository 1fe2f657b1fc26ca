"""Battleships' part in tests/engine/test_contract.py."""

from random import Random

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.match import Match
from spacewar_arcade.games.battleships.api import Deploy, Fire, Volley, fleet_ids, random_layout

MODES = {"classic": {}, "blitz": {"blitz": True}, "salvo": {"salvo": True}}
VARIANTS = {
    f"{fleet}-{mode}{'-close' * close}": (2, {"fleet": fleet, "close_pack": close} | flags)
    for fleet in fleet_ids(Library())
    for mode, flags in MODES.items()
    for close in (False, True)
    if fleet in ("standard", "small", "large") or close == (mode == "blitz")
} | {
    f"{fleet}-blind-sonar": (2, {"fleet": fleet, "salvo": True, "blind": True, "sonar": True})
    for fleet in ("small", "strait")
}


def secrets(match):
    """A seat, and matches that differ only in the other side's fleet, after the first miss."""
    sea, rng, twins = match.setup.sea, Random(1), []
    water = tuple(cell for cell in sea.cells if cell not in sea.islands)
    corners = water[: len(sea.lengths) if match.setup.blind else 1]
    layouts = (random_layout(sea, rng) for _ in range(100))
    own, *others = [one for one in layouts if {sea.ship_at(c, one) for c in corners} == {None}][:4]
    for layout in others:
        twin = Match(match.game, match.setup, match.players, match.seed)
        twin.play(0, Deploy(layout))
        twin.play(1, Deploy(own))
        twin.play(min(twin.to_act), Volley(corners) if match.setup.blind else Fire(*corners))
        twins.append(twin)
    return 1, twins
