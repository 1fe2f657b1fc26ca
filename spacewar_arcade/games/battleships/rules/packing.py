"""Lays fleets out at random, and finds out whether one fits at all.

A ship is a set of bits. Where ships may not touch, each also takes the squares to its right and
below it, so that keeping apart is the same as not overlapping.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from spacewar_arcade.games.battleships.rules.sea import Berth, Layout, Sea, Shape, straight

_DRAWS = 4_000  # After this many random fleets have failed, a crowded sea is packed by search.
_STEPS = 40_000  # A search gives up after this many steps, which take hundredths of a second.


def _gap(sea: Sea) -> int:
    """Returns how many squares must lie between two ships."""
    return 0 if sea.close_pack else 1


def _bits(sea: Sea, berth: Berth, shape: Shape) -> int:
    width = sea.columns + _gap(sea)
    bits = sum(1 << (row * width + column) for row, column in berth.covers(shape))
    if sea.close_pack:
        return bits
    with_right = bits | (bits << 1)
    return with_right | (with_right << width)


@lru_cache(maxsize=64)
def _berths_with_bits(sea: Sea, shape: Shape) -> list[tuple[Berth, int]]:
    return [(berth, _bits(sea, berth, shape)) for berth in sea.berths(shape)]


def _taken_bits(sea: Sea, placed: Sequence[Berth | None]) -> int:
    return sum(_bits(sea, berth, sea.shapes[ship]) for ship, berth in enumerate(placed) if berth)


def free_berths(sea: Sea, ship: int, placed: Sequence[Berth | None]) -> list[Berth]:
    taken = _taken_bits(sea, placed)
    return [berth for berth, bits in _berths_with_bits(sea, sea.shapes[ship]) if not bits & taken]


@lru_cache(maxsize=64)
def fits(sea: Sea) -> bool:
    return _search(sea, placed=[None] * len(sea.lengths), rng=None) is not None


def random_layout(sea: Sea, rng: Random) -> Layout:
    """Lays a fleet out at random.

    Every legal layout is equally likely, unless the sea is so crowded that few are legal.
    """
    layout = complete_layout(sea, [None] * len(sea.lengths), rng)
    if layout is None:
        raise ValueError("the fleet does not fit")
    return layout


def complete_layout(sea: Sea, placed: Sequence[Berth | None], rng: Random) -> Layout | None:
    """Adds the ships that are missing, at random. Returns None if it finds no room for them."""
    found = _draw_at_random(sea, placed, rng)
    if not found:
        found = _search(sea, placed, rng)
    if not found:  # A search in random order may give up where the one of `fits` succeeds.
        found = _search(sea, placed, rng=None)
    if found is None:
        return None

    def either_way(ship: int) -> Berth:
        """Turns half of the straight ships round, since the berths are listed only one way."""
        length = sea.lengths[ship]
        turns = rng.random() < 0.5 and sea.shapes[ship] == straight(length)
        return found[ship].reversed(length) if turns else found[ship]

    return tuple(berth or either_way(ship) for ship, berth in enumerate(placed))


def _draw_at_random(
    sea: Sea, placed: Sequence[Berth | None], rng: Random
) -> dict[int, Berth] | None:
    """Tries random berths until none clash.

    It starts afresh at each clash, since moving only the last ship would favour some layouts.
    """
    fixed = _taken_bits(sea, placed)
    choices = {}
    for ship, shape in enumerate(sea.shapes):
        if placed[ship] is None:
            choices[ship] = [
                (berth, bits) for berth, bits in _berths_with_bits(sea, shape) if not bits & fixed
            ]
    if not all(choices.values()):
        return None
    for _ in range(_DRAWS):
        found = {}
        taken = 0
        for ship, options in choices.items():
            found[ship], bits = rng.choice(options)
            if bits & taken:
                break
            taken |= bits
        else:
            return found
    return None


# A step of the search holds the bits that are taken, the ships that are still to be placed, how
# many squares may yet stay empty, and the ships placed so far. Plain tuples keep it fast.
_SearchStep = tuple[int, tuple[int, ...], int, tuple[tuple[int, Berth], ...]]


def _search(
    sea: Sea, placed: Sequence[Berth | None], rng: Random | None
) -> dict[int, Berth] | None:
    """Packs the missing ships depth first.

    Each step gives the first free square to a ship or, while there is room to spare, leaves it
    empty. With `rng`, those choices are tried in a random order.
    """
    shapes = sea.shapes
    fixed = _taken_bits(sea, placed)
    missing = [ship for ship, berth in enumerate(placed) if berth is None]
    missing.sort(key=lambda ship: -sea.lengths[ship])

    by_first_square: dict[tuple[Shape, int], list[tuple[Berth, int]]] = {}
    for shape in {shapes[ship] for ship in missing}:
        if not _berths_with_bits(sea, shape):
            return None
        for berth, bits in _berths_with_bits(sea, shape):
            lowest_bit = bits & -bits
            by_first_square.setdefault((shape, lowest_bit), []).append((berth, bits))

    # This many squares may stay empty: all that neither a placed nor a missing ship needs.
    spare = (sea.rows + _gap(sea)) * (sea.columns + _gap(sea)) - fixed.bit_count()
    for ship in missing:
        _berth, bits = _berths_with_bits(sea, shapes[ship])[0]
        spare -= bits.bit_count()

    stack: list[_SearchStep] = [(fixed, tuple(missing), spare, ())]
    tried: set[tuple[int, tuple[int, ...]]] = set()
    while stack and len(tried) < _STEPS:
        taken, left, spare, found = stack.pop()
        if spare < 0 or (taken, left) in tried:
            continue
        if not left:
            return dict(found)
        tried.add((taken, left))
        first_free = ~taken & (taken + 1)  # This is the lowest bit that is not set.
        next_steps = [(taken | first_free, left, spare - 1, found)]
        one_ship_of_each_shape = {shapes[ship]: ship for ship in reversed(left)}
        for shape, ship in one_ship_of_each_shape.items():
            for berth, bits in by_first_square.get((shape, first_free), ()):
                if not bits & taken:
                    rest = tuple(other for other in left if other != ship)
                    next_steps.append((taken | bits, rest, spare, (*found, (ship, berth))))
        if rng:
            rng.shuffle(next_steps)
        stack += next_steps
    return None
