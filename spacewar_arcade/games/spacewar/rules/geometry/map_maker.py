"""Makes random maps. Each is symmetrical, so that every side has the same ground before it.

A hex's images are the hexes onto which the map's symmetry carries it. The starts are picked first,
as images of each other. Patches of terrain are then laid, each with all its images, and the map is
kept if no start is cut off.
"""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from spacewar_arcade.games.spacewar.rules.data.numbers import FieldRules
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN, Terrain
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import (
    Hex,
    HexField,
    distance,
    field_of,
    from_axial,
    neighbours,
    to_axial,
)
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid, ground_of

RANDOM = "random"
_FILLED = (0.14, 0.26)  # the share of the hexes that hold terrain
_TRIES = 50
_MOST_GROWTH = 3  # A patch has up to this many hexes beside its first.
_LEAST_SIDE = 9  # hexes
_MOST_ROWS = 37
_MOST_COLUMNS = 39


def size_for(rules: FieldRules, ships: int) -> tuple[int, int]:
    """Returns rows and columns that leave room for so many ships, and have a middle hex."""
    # The field grows by four hexes each way for every four ships after the first four.
    more = (ships - 1) // 4
    rows = max(_LEAST_SIDE, rules.rows) + 4 * more
    columns = max(_LEAST_SIDE, rules.columns) + 4 * more
    # The middle row must be a long one, and have an odd number of hexes.
    rows = (rows + 1) // 4 * 4 + 1
    if columns % 2 == 0:
        columns += 1
    return min(_MOST_ROWS, rows), min(_MOST_COLUMNS, columns)


def _images(field: HexField, place: Hex, sides: int) -> list[Hex]:
    """Returns the hexes that are to the other sides what this one is to the first."""
    middle = Hex((field.rules.rows + 1) // 2, (field.rules.columns + 1) // 2)
    middle_q, middle_r = to_axial(middle)
    # `q` and `r` are the hex's axial coordinates about the middle.
    q, r = to_axial(place)
    q -= middle_q
    r -= middle_r
    if sides in (1, 2, 4):  # The map is mirrored both ways.
        images = [(q, r), (-q, -r), (-q - r, r), (q + r, -r)]
    else:  # It is turned in sixths, and mirrored.
        turned = [(q, r), (-q - r, q), (r, -q - r)]
        turned += [(-a, -b) for a, b in turned]
        images = turned + [(-a - b, b) for a, b in turned]
    return [from_axial(a + middle_q, b + middle_r) for a, b in images]


def _starts(field: HexField, sides: int, ships: int) -> list[list[Hex]]:
    """Returns each side's starts, as far as can be from those of the other sides."""
    middle = field.hexes[len(field.hexes) // 2]

    def for_each_side(place: Hex) -> list[Hex]:
        return _images(field, place, sides)[:sides]

    def room(place: Hex) -> tuple[int, int]:
        """Returns how far apart the sides would start, and then how far from the middle."""
        gaps = (distance(a, b) for a, b in combinations(for_each_side(place), 2))
        return min(gaps, default=0), distance(place, middle)

    def is_inside(place: Hex) -> bool:
        images = _images(field, place, sides)
        return all(near in field.centres for at in images for near in neighbours(at))

    inside = list(filter(is_inside, field.hexes))
    chosen = [max(inside, key=room)]
    # More starts go near the first: with a hex between them, or side by side if room runs out.
    for gap in (2, 1):
        for place in sorted(inside, key=lambda place: distance(place, chosen[0])):
            others = for_each_side(place)[1:]
            for start in chosen:
                others += for_each_side(start)
            if len(chosen) < ships and all(distance(place, other) >= gap for other in others):
                chosen.append(place)
    by_ship = [for_each_side(place) for place in chosen]
    return [[images[side] for images in by_ship] for side in range(sides)]


def _patch(kind: Terrain, start: Hex, rng: Random) -> list[Hex]:
    """Returns the hexes of one patch of terrain. Fog comes in banks."""
    patch = [start]
    if _is_landmark(kind):
        return patch
    least_growth = 2 if kind.hides else 0
    for _hex in range(rng.randint(least_growth, _MOST_GROWTH)):
        grown_from = rng.choice(patch)
        patch.append(rng.choice(neighbours(grown_from)))
    return patch


def _is_landmark(kind: Terrain) -> bool:
    """Whether it works over a distance or is worth a detour. Such terrain comes singly."""
    return bool(kind.pull or kind.repair or kind.used_up)


def _weight(kind: Terrain) -> int:
    """Returns how often a kind is picked, against the others. Most of a map is obstacles."""
    if kind.blocks:
        return 3
    return 2 if kind.hides else 1


def _scatter(theme: Theme, sides: int, clear: set[Hex], share: float, rng: Random) -> Grid:
    """Lays patches of terrain on that share of the field, and none on the hexes in `clear`."""
    field = field_of(theme.rules.field)
    laid: dict[Hex, str] = {}
    kinds = list(theme.terrain.values())
    weights = [_weight(kind) for kind in kinds]
    for _attempt in field.hexes:
        if not kinds or len(laid) >= share * len(field.hexes):
            break
        [index] = rng.choices(range(len(kinds)), weights)
        for place in _patch(kinds[index], rng.choice(field.hexes), rng):
            images = [at for at in _images(field, place, sides) if at in field.centres]
            if clear.isdisjoint(images):
                for image in images:
                    laid.setdefault(image, kinds[index].symbol)
        if _is_landmark(kinds[index]) and len(kinds) > 1:
            del kinds[index], weights[index]
    return _as_grid(field, laid)


def _as_grid(field: HexField, laid: dict[Hex, str]) -> Grid:
    rows = []
    for row in range(1, field.rules.rows + 1):
        columns = range(1, field.row_length(row) + 1)
        rows.append("".join(laid.get(Hex(row, column), OPEN) for column in columns))
    return tuple(rows)


def make_map(theme: Theme, fleets: Sequence[int], rng: Random) -> tuple[Grid, list[list[Hex]]]:
    """Returns the terrain and each side's starts. `fleets` has each side's number of ships."""
    field = field_of(theme.rules.field)
    starts = _starts(field, len(fleets), max(fleets))
    places = [place for side_starts in starts for place in side_starts]
    clear = {near for place in places for near in field.within(place, 1)}
    share = rng.uniform(*_FILLED)
    # Each try lays less terrain, until every start can be reached from every other.
    for tried in range(_TRIES):
        grid = _scatter(theme, len(fleets), clear, share * (1 - tried / _TRIES), rng)
        reachable = ground_of(theme, grid).steps_to(places[0], may_shoot=False)
        if all(place in reachable for place in places):
            return grid, starts
    return (), starts
