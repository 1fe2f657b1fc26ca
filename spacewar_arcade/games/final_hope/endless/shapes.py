"""The three shapes of a generated level. Each joins a grid of places in its own way.

All sizes are pixels of the mask. An oval is the x and y of its middle, and its two radii. A box is
its left, top, right and bottom. A change in the order of the random draws changes every level.
"""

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
    MaskCarver,
    MaskPoint,
)

_MARGIN = 72  # The outer places are this many pixels from the edge.
_ROWS = 3  # The grid of places has this many.
_HUB_FAVOUR = 0.6  # Links are sorted by a random number below 1, less this for those at the hub.
_HAZARD_RADII = {MUD: 26, ICE: 34, DRAIN: 15}
_PLAZA_RADIUS = 27  # The relay stands on a round piece of road.
_LANE_WIDTH = 14
_HOUSE_SETBACK = 25  # Houses stand this far from the middle of a street.
_HALF_ALLEY = 11
Link = tuple[MaskPoint, MaskPoint]
Oval = tuple[int, int, int, int]
Box = tuple[int, int, int, int]


def point_on_link(link: Link, share: float = 0.5, aside: float = 0) -> MaskPoint:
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
class Landscape:
    mask: MaskCarver
    hub: MaskPoint  # The relay stands here.
    places: list[MaskPoint]  # These are all the other places.
    ways: list[Link]  # These join every place to the hub, with no loop.
    short_cuts: list[Link]


def _blank_landscape(rng: Random, columns: int, step: MaskPoint, jitter: int) -> Landscape:
    """Scatters places about a grid and chooses the links between them, but carves nothing."""
    across, down = step
    width = (columns - 1) * across + 2 * _MARGIN
    height = (_ROWS - 1) * down + 2 * _MARGIN
    place_of = {}
    for column, row in product(range(columns), range(_ROWS)):
        x = _MARGIN + column * across + rng.randint(-jitter, jitter)
        y = _MARGIN + row * down + rng.randint(-jitter, jitter)
        place_of[column, row] = x, y
    middle_columns = (columns - 1) // 2, columns // 2
    hub = rng.choice(middle_columns), _ROWS // 2

    neighbours = []
    for column, row in place_of:
        for other in ((column + 1, row), (column, row + 1)):
            if other in place_of:
                neighbours.append(((column, row), other))
    # The ways are a random spanning tree, in which links at the hub are favoured.
    neighbours.sort(key=lambda pair: rng.random() - (_HUB_FAVOUR if hub in pair else 0))
    joined = {hub}
    tree = []
    while len(joined) < len(place_of):
        # The tree grows by the first link that has just one end in it.
        leading_out = [pair for pair in neighbours if len(joined.intersection(pair)) == 1]
        tree.append(leading_out[0])
        joined.update(leading_out[0])
    left_over = [pair for pair in neighbours if pair not in tree]

    return Landscape(
        mask=MaskCarver(width, height, rng.getrandbits(32)),
        hub=place_of[hub],
        places=[place for node, place in place_of.items() if node != hub],
        ways=[(place_of[start], place_of[end]) for start, end in tree],
        short_cuts=[(place_of[start], place_of[end]) for start, end in left_over],
    )


def _bar_with_brittle_wall(mask: MaskCarver, link: Link, half_length: int) -> None:
    mask.path(
        BRITTLE, 8, point_on_link(link, aside=-half_length), point_on_link(link, aside=half_length)
    )


def _ovals_at(
    places: list[MaskPoint], rng: Random, across: MaskPoint, down: MaskPoint
) -> list[Oval]:
    """Returns an oval at each place, with radii from those two ranges."""
    return [(x, y, rng.randint(*across), rng.randint(*down)) for x, y in places]


def _add_hazards(landscape: Landscape, rng: Random, count: int) -> None:
    """Lays mud, ice and drain over one side of some ways, to be crossed or gone round."""
    links = rng.sample(landscape.ways, len(landscape.ways))
    for turn, (kind, size) in enumerate(_HAZARD_RADII.items()):
        ovals = []
        for n in range(count):
            link = links[(len(_HAZARD_RADII) * n + turn) % len(links)]  # The kinds take turns.
            x, y = point_on_link(link, share=rng.uniform(0.35, 0.65), aside=rng.choice((-12, 12)))
            across = round(size * rng.uniform(0.75, 1.2))
            down = round(size * rng.uniform(0.75, 1.2))
            ovals.append((x, y, across, down))
        landscape.mask.blobs(kind, *ovals)


def _clear_the_hub(landscape: Landscape) -> None:
    landscape.mask.blobs(SOIL, (*landscape.hub, 40, 38))
    _pave_the_hub(landscape)


def _pave_the_hub(landscape: Landscape) -> None:
    landscape.mask.blobs(ROAD, (*landscape.hub, _PLAZA_RADIUS, _PLAZA_RADIUS))


def caves(rng: Random, columns: int, hazards: int) -> Landscape:
    """Carves a round chamber at each place, joined by tunnels."""
    landscape = _blank_landscape(rng, columns, step=(150, 135), jitter=22)
    mask = landscape.mask
    x, y = landscape.hub
    great_hall = (x, y, 62, 52)
    chambers = _ovals_at(landscape.places, rng, across=(32, 48), down=(28, 42))
    mask.blobs(SOIL, great_hall, *chambers)
    landscape.short_cuts = landscape.short_cuts[:4]
    for start, end in landscape.ways:
        tunnel_width = rng.randint(34, 42)
        bend = point_on_link((start, end), aside=rng.randint(-9, 9))
        mask.path(SOIL, tunnel_width, start, bend, end)
    short_cut_width = 28
    for link in landscape.short_cuts:
        mask.path(SOIL, short_cut_width, *link)
    _add_hazards(landscape, rng, hazards)
    mask.path(ROAD, _LANE_WIDTH, *landscape.ways[0])
    for link in landscape.short_cuts[:3]:
        _bar_with_brittle_wall(mask, link, half_length=26)
    _clear_the_hub(landscape)
    north_east_hut = (x + 34, y - 62, x + 70, y - 38)
    south_west_hut = (x - 70, y + 38, x - 34, y + 60)
    mask.boxes(BUILDING, north_east_hut, south_west_hut)
    return landscape


def streets(rng: Random, columns: int, hazards: int) -> Landscape:
    """Lays a grid of roads, with two houses and an alley in each block but the park."""
    across = rng.randint(135, 160)
    down = rng.randint(125, 145)
    landscape = _blank_landscape(rng, columns, step=(across, down), jitter=0)
    mask = landscape.mask
    _clear_the_town(mask)
    street_width = 20
    for link in landscape.ways:
        mask.path(ROAD, street_width, *link)
    _add_hazards(landscape, rng, hazards)
    houses = []
    blocks = list(product(range(columns - 1), range(_ROWS - 1)))
    park = rng.choice(blocks)
    for column, row in blocks:
        left = _MARGIN + column * across + _HOUSE_SETBACK
        top = _MARGIN + row * down + _HOUSE_SETBACK
        right = left + across - 2 * _HOUSE_SETBACK
        bottom = top + down - 2 * _HOUSE_SETBACK
        x = (left + right) // 2 + rng.randint(-12, 12)
        y = (top + bottom) // 2 + rng.randint(-9, 9)
        if (column, row) == park:
            _lay_park(mask, rng, x, y)
        else:
            houses += _split_by_alley(mask, rng, (left, top, right, bottom), x, y)
    mask.boxes(BUILDING, *houses)
    for link in landscape.short_cuts[:2]:
        _bar_with_brittle_wall(mask, link, half_length=25)
    _pave_the_hub(landscape)
    return landscape


def _clear_the_town(mask: MaskCarver) -> None:
    """Opens the ground within the outer streets, and a wide verge around them."""
    width, height = mask.size
    left = _MARGIN
    top = _MARGIN
    right = width - _MARGIN
    bottom = height - _MARGIN
    verge_width = 84
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    mask.path(SOIL, verge_width, *corners, corners[0])
    mask.boxes(SOIL, (left, top, right, bottom))


def _lay_park(mask: MaskCarver, rng: Random, x: int, y: int) -> None:
    pond = (x, y, 44, 38)
    rocks = (x - 14, y + 8, 11, 9), (x + 22, y - 14, 8, 7)
    mask.blobs(rng.choice((ICE, MUD)), pond)
    mask.blobs(ROCK, *rocks)


def _split_by_alley(mask: MaskCarver, rng: Random, block: Box, x: int, y: int) -> list[Box]:
    """Returns a block's two houses, and bars the alley between them at x and y with a wall.

    The second house is shorter half of the time.
    """
    left, top, right, bottom = block
    half_wall = _HALF_ALLEY + 1
    if rng.random() < 0.5:  # The alley runs from north to south.
        mask.boxes(BRITTLE, (x - half_wall, y, x + half_wall, y + 7))
        west = (left, top, x - _HALF_ALLEY, bottom)
        east = (x + _HALF_ALLEY, top + rng.choice((0, 24)), right, bottom)
        return [west, east]
    mask.boxes(BRITTLE, (x - 7, y - half_wall, x, y + half_wall))
    north = (left, top, right, y - _HALF_ALLEY)
    south = (left, y + _HALF_ALLEY, right - rng.choice((0, 26)), bottom)
    return [north, south]


def lakes(rng: Random, columns: int, hazards: int) -> Landscape:
    """Carves one frozen lake, with an island at each place and reefs across the short cuts."""
    landscape = _blank_landscape(rng, columns, step=(145, 125), jitter=18)
    mask = landscape.mask
    width, height = mask.size
    half_width = width // 2
    half_height = height // 2

    basin = (half_width, half_height, half_width - 36, half_height - 34)
    bays = _ovals_at(landscape.places, rng, across=(42, 52), down=(38, 48))
    mask.blobs(SOIL, basin, *bays)
    channel_width = 40
    for link in landscape.ways:
        mask.path(SOIL, channel_width, *link)

    lake = (half_width, half_height, half_width - 84, half_height - 72)
    coves = _ovals_at(rng.sample(landscape.places, 3), rng, across=(30, 70), down=(30, 55))
    mask.blobs(ICE, lake, *coves)
    _add_hazards(landscape, rng, hazards)
    islands = _ovals_at(landscape.places, rng, across=(24, 32), down=(22, 28))
    mask.blobs(SOIL, *islands)
    _add_reefs(mask, landscape.short_cuts[:5])

    for link in landscape.ways[:2]:
        mask.path(ROAD, _LANE_WIDTH, *link)
    _clear_the_hub(landscape)
    x, y = landscape.hub
    hut = (x + 26, y - 54, x + 58, y - 32)
    mask.boxes(BUILDING, hut)
    return landscape


def _add_reefs(mask: MaskCarver, links: list[Link]) -> None:
    """Puts a rock on each side of each link, and a brittle wall between the first two pairs."""
    half_gap = 30
    rocks = []
    for link in links:
        for aside in (-half_gap, half_gap):
            x, y = point_on_link(link, aside=aside)
            rocks.append((x, y, 13, 12))
    mask.blobs(ROCK, *rocks)
    for link in links[:2]:
        _bar_with_brittle_wall(mask, link, half_length=half_gap)


SHAPES: dict[str, Callable[[Random, int, int], Landscape]] = {
    "caves": caves,
    "streets": streets,
    "lakes": lakes,
}
