"""Joins a ship to the allies that shield it, so that the player sees what to shoot first."""

import math
from collections.abc import Iterator

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart, part_way
from spacewar_arcade.games.spacewar.drawing.sides import side_colour
from spacewar_arcade.games.spacewar.foresight.rehearsal import imagined_state
from spacewar_arcade.games.spacewar.rules.arena import Arena
from spacewar_arcade.games.spacewar.rules.conditions.judge import Judge, ShipLookup
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.wording.status_marks import is_protective
from spacewar_arcade.ui.render.canvas import XY, Canvas

Tether = tuple[int, int]  # the seats of the ship that shields, and of the one that is shielded

_DOT_GAP = 9  # points


def _needed_near(seen: Observation, ship: SeenShip) -> Iterator[Hex]:
    """Yields where the allies are on whose nearness one of the ship's defences depends."""
    defences = [each for each in seen.abilities(ship.seat) if each.checks and is_protective(each)]
    if not defences:
        return
    arena = Arena(imagined_state(seen))
    everyone = [arena.facts_of(one) for one in arena.fighters if seen.ships[one.seat].alive]
    facts = arena.facts_of(arena.fighter(ship.seat))
    lookup = ShipLookup({"self": facts}.get, everyone.copy, seen.ground)
    judge = Judge(seen.theme, seen.variables, lookup)
    for ability in defences:
        for check in ability.checks:
            if check.near and check.near.ships == "allies" and judge.all_hold([check], facts):
                yield from (other.at for other in judge.members_of(check.near, facts))


def tethers_in(seen: Observation) -> list[Tether]:
    """Returns a tether for each defence that needs an ally near, or that an ally has given."""
    visible = {ship.seat: ship for ship in seen.ships if ship.alive and ship.position}
    tethers = set()
    for ship in visible.values():
        helpers = {other.seat for at in _needed_near(seen, ship) for other in seen.ships_at(at)}
        for status in ship.outfit.statuses:
            if status.by in visible and is_protective(seen.theme.abilities[status.ability]):
                helpers.add(status.by)
        for helper in helpers - {ship.seat}:
            if seen.ships[helper].side == ship.side:
                tethers.add((helper, ship.seat))
    return sorted(tethers)


def _dots(start: XY, end: XY) -> list[XY]:
    steps = max(2, round(math.dist(start, end) / _DOT_GAP))
    return [part_way(start, end, step / steps) for step in range(steps)]


def paint_shield_line(
    canvas: Canvas,
    chart: FieldChart,
    seen: Observation,
    ends: tuple[XY, XY],
    colour: RGB,
    alpha: float = 1,
) -> None:
    """Paints a row of dots with a shield on it, which looks like no path or line of fire."""
    board = seen.theme.board
    points = _dots(*ends)
    for point in points:
        canvas.disc(point, 1.4, board.ink, alpha=0.7 * alpha)
    middle = points[round(len(points) * 0.45)]  # A shielded ship is often the larger.
    size = max(12, chart.hex * 0.3)
    canvas.disc(middle, size * 0.7, board.ground, alpha=0.9 * alpha)
    canvas.icon("shield", middle, size, colour, alpha)


def paint_tether(canvas: Canvas, chart: FieldChart, seen: Observation, tether: Tether) -> None:
    start, end = (chart.centre(seen.ships[seat].known.at) for seat in tether)
    paint_shield_line(canvas, chart, seen, (start, end), side_colour(seen, tether[0]))
