"""The three shapes of a generated level. Each joins a grid of places in its own way."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from random import Random

from spacewar_arcade.games.final_hope.endless.carving import (
    BRITTLE,
    BUILDING,
    DRAIN,
    ICE,
    MUD,
    ROAD,
    ROCK,
    SOIL,
    XY,
    MaskCarver,
)

_MARGIN = 72  # The outer places are this many pixels from the edge.
Link = tuple[XY, XY]


def between(link: Link, share: float = 0.5, aside: float = 0) -> XY:
    """Returns the pixel that is a share of the way along a link, and that far to its side."""
    (x, y), (far_x, far_y) = link
    across = far_x - x
    down = far_y - y
    length = (across**2 + down**2) ** 0.5
    return (
        round(x + across * share - down / length * aside),
        round(y + down * share + across / length * aside),
    )


@dataclass
class Terrain:
    mask: MaskCarver
    hub: XY  # The relay stands here.
    places: list[XY]  # These are all the other places.
    ways: list[Link]  # These join every place to the hub, with no loop.
    short_cuts: list[Link]


def _blank_terrain(rng: Random, columns: int, rows: int, step: XY, jitter: int) -> Terrain:
    """Scatters places about a grid and chooses the links between them, but carves nothing."""
    width = (columns - 1) * step[0] + 2 * _MARGIN
    height = (rows - 1) * step[1] + 2 * _MARGIN
    place_of = {}
    for column, row in product(range(columns), range(rows)):
        x = _MARGIN + column * step[0] + rng.randint(-jitter, jitter)
        y = _MARGIN + row * step[1] + rng.randint(-jitter, jitter)
        place_of[column, row] = x, y
    hub = rng.choice(((columns - 1) // 2, columns // 2)), rows // 2

    neighbours = []
    for column, row in place_of:
        for other in ((column + 1, row), (column, row + 1)):
            if other in place_of:
                neighbours.append(((column, row), other))
    # The ways are a random spanning tree, in which links at the hub are favoured.
    neighbours.sort(key=lambda pair: rng.random() - (0.6 if hub in pair else 0))
    joined = {hub}
    tree = []
    while len(joined) < len(place_of):
        branch = next(pair for pair in neighbours if len(joined.intersection(pair)) == 1)
        tree.append(branch)
        joined.update(branch)

    return Terrain(
        mask=MaskCarver(width, height, rng.getrandbits(32)),
        hub=place_of[hub],
        places=[place for node, place in place_of.items() if node != hub],
        ways=[(place_of[a], place_of[b]) for a, b in tree],
        short_cuts=[(place_of[a], place_of[b]) for a, b in neighbours if (a, b) not in tree],
    )


def _bar_with_brittle_wall(mask: MaskCarver, link: Link, half: int) -> None:
    mask.path(BRITTLE, 8, between(link, 0.5, -half), between(link, 0.5, half))


def _add_hazards(terrain: Terrain, rng: Random, count: int) -> None:
    """Lays mud, ice and drain over one side of some ways, to be crossed or gone round."""
    links = rng.sample(terrain.ways, len(terrain.ways))
    for turn, (kind, size) in enumerate(((MUD, 26), (ICE, 34), (DRAIN, 15))):
        ovals = []
        for n in range(count):
            link = links[(3 * n + turn) % len(links)]
            x, y = between(link, rng.uniform(0.35, 0.65), rng.choice((-12, 12)))
            across = round(size * rng.uniform(0.75, 1.2))
            down = round(size * rng.uniform(0.75, 1.2))
            ovals.append((x, y, across, down))
        terrain.mask.blobs(kind, *ovals)


def _clear_the_hub(terrain: Terrain) -> None:
    terrain.mask.blobs(SOIL, (*terrain.hub, 40, 38))
    terrain.mask.blobs(ROAD, (*terrain.hub, 27, 27))


def caves(rng: Random, columns: int, hazards: int) -> Terrain:
    """Carves a round chamber at each place, joined by tunnels."""
    terrain = _blank_terrain(rng, columns, 3, (150, 135), 22)
    mask = terrain.mask
    (x, y) = terrain.hub
    rooms = ((*at, rng.randint(32, 48), rng.randint(28, 42)) for at in terrain.places)
    mask.blobs(SOIL, (x, y, 62, 52), *rooms)
    terrain.short_cuts = terrain.short_cuts[:4]
    for link in terrain.ways:
        mask.path(
            SOIL, rng.randint(34, 42), link[0], between(link, 0.5, rng.randint(-9, 9)), link[1]
        )
    for link in terrain.short_cuts:
        mask.path(SOIL, 28, *link)
    _add_hazards(terrain, rng, hazards)
    mask.path(ROAD, 14, *terrain.ways[0])
    for link in terrain.short_cuts[:3]:
        _bar_with_brittle_wall(mask, link, 26)
    _clear_the_hub(terrain)
    mask.boxes(BUILDING, (x + 34, y - 62, x + 70, y - 38), (x - 70, y + 38, x - 34, y + 60))
    return terrain


def streets(rng: Random, columns: int, hazards: int) -> Terrain:
    """Lays a grid of roads, with two houses and an alley in each block but the park."""
    step = rng.randint(135, 160), rng.randint(125, 145)
    terrain = _blank_terrain(rng, columns, 3, step, 0)
    mask = terrain.mask
    (width, height) = terrain.mask.size
    corners = (_MARGIN, _MARGIN), (width - _MARGIN, _MARGIN), (width - _MARGIN, height - _MARGIN)
    mask.path(SOIL, 84, *corners, (_MARGIN, height - _MARGIN), corners[0])
    mask.boxes(SOIL, (*corners[0], *corners[2]))
    for link in terrain.ways:
        mask.path(ROAD, 20, *link)
    _add_hazards(terrain, rng, hazards)
    houses = []
    blocks = list(product(range(columns - 1), range(2)))
    park = rng.choice(blocks)
    for column, row in blocks:
        left = _MARGIN + column * step[0] + 25
        top = _MARGIN + row * step[1] + 25
        right = left + step[0] - 50
        bottom = top + step[1] - 50
        x = (left + right) // 2 + rng.randint(-12, 12)
        y = (top + bottom) // 2 + rng.randint(-9, 9)
        if (column, row) == park:
            mask.blobs(rng.choice((ICE, MUD)), (x, y, 44, 38))
            mask.blobs(ROCK, (x - 14, y + 8, 11, 9), (x + 22, y - 14, 8, 7))
        elif rng.random() < 0.5:  # The alley runs from north to south.
            houses += [
                (left, top, x - 11, bottom),
                (x + 11, top + rng.choice((0, 24)), right, bottom),
            ]
            mask.boxes(BRITTLE, (x - 12, y, x + 12, y + 7))
        else:
            houses += [
                (left, top, right, y - 11),
                (left, y + 11, right - rng.choice((0, 26)), bottom),
            ]
            mask.boxes(BRITTLE, (x - 7, y - 12, x, y + 12))
    mask.boxes(BUILDING, *houses)
    for link in terrain.short_cuts[:2]:
        _bar_with_brittle_wall(mask, link, 25)
    mask.blobs(ROAD, (*terrain.hub, 27, 27))
    return terrain


def lakes(rng: Random, columns: int, hazards: int) -> Terrain:
    """Carves one frozen lake, with an island at each place and reefs across the short cuts."""
    terrain = _blank_terrain(rng, columns, 3, (145, 125), 18)
    mask = terrain.mask
    (width, height) = terrain.mask.size
    (x, y) = terrain.hub
    middle = width // 2, height // 2
    bays = ((*at, rng.randint(42, 52), rng.randint(38, 48)) for at in terrain.places)
    mask.blobs(SOIL, (*middle, middle[0] - 36, middle[1] - 34), *bays)
    for link in terrain.ways:
        mask.path(SOIL, 40, *link)
    coves = (
        (*at, rng.randint(30, 70), rng.randint(30, 55)) for at in rng.sample(terrain.places, 3)
    )
    mask.blobs(ICE, (*middle, middle[0] - 84, middle[1] - 72), *coves)
    _add_hazards(terrain, rng, hazards)
    mask.blobs(SOIL, *((*at, rng.randint(24, 32), rng.randint(22, 28)) for at in terrain.places))
    reefs = terrain.short_cuts[:5]
    mask.blobs(ROCK, *((*between(link, 0.5, side), 13, 12) for link in reefs for side in (-30, 30)))
    for link in reefs[:2]:
        _bar_with_brittle_wall(mask, link, 30)
    for link in terrain.ways[:2]:
        mask.path(ROAD, 14, *link)
    _clear_the_hub(terrain)
    mask.boxes(BUILDING, (x + 26, y - 54, x + 58, y - 32))
    return terrain


SHAPES: dict[str, Callable[[Random, int, int], Terrain]] = {
    "caves": caves,
    "streets": streets,
    "lakes": lakes,
}
