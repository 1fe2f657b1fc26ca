"""Lays fleets out at random, and finds out whether one fits at all.

A ship is a set of bits. Where ships may not touch, each also takes the squares to its right and
below it, so that keeping apart is the same as not overlapping.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from spacewar_arcade.games.battleships.rules.sea import Berth, Layout, Sea, Shape, straight

_DRAWS = 4_000  # of whole fleets, before a crowded sea is packed by search instead
_STEPS = 40_000  # of a search; it takes some hundredths of a second


def _bits(sea: Sea, berth: Berth, shape: Shape) -> int:
    width = sea.columns + (not sea.close_pack)
    bits = sum(1 << row * width + column for row, column in berth.covers(shape))
    return bits if sea.close_pack else bits | bits << 1 | bits << width | bits << width + 1


@lru_cache(maxsize=64)
def _choices(sea: Sea, shape: Shape) -> list[tuple[Berth, int]]:
    return [(berth, _bits(sea, berth, shape)) for berth in sea.berths(shape)]


def _taken(sea: Sea, placed: Sequence[Berth | None]) -> int:
    return sum(_bits(sea, berth, sea.shapes[ship]) for ship, berth in enumerate(placed) if berth)


def free_berths(sea: Sea, ship: int, placed: Sequence[Berth | None]) -> list[Berth]:
    taken = _taken(sea, placed)
    return [berth for berth, bits in _choices(sea, sea.shapes[ship]) if not bits & taken]


@lru_cache(maxsize=64)
def fits(sea: Sea) -> bool:
    return _search(sea, [None] * len(sea.lengths), None) is not None


def random_layout(sea: Sea, rng: Random) -> Layout:
    """Every legal layout is equally likely, unless the sea is so crowded that few are legal."""
    layout = complete(sea, [None] * len(sea.lengths), rng)
    if layout is None:
        raise ValueError("the fleet does not fit")
    return layout


def complete(sea: Sea, placed: Sequence[Berth | None], rng: Random) -> Layout | None:
    """Adds the ships that are missing. None when no room was found for them."""
    found = _draw(sea, placed, rng) or _search(sea, placed, rng) or _search(sea, placed, None)
    if found is None:
        return None

    def either_way(ship: int) -> Berth:
        length = sea.lengths[ship]
        turns = rng.random() < 0.5 and sea.shapes[ship] == straight(length)
        return found[ship].reversed(length) if turns else found[ship]

    return tuple(berth or either_way(ship) for ship, berth in enumerate(placed))


def _draw(sea: Sea, placed: Sequence[Berth | None], rng: Random) -> dict[int, Berth] | None:
    """Starts afresh at each clash: moving only the last ship would favour some layouts."""
    fixed = _taken(sea, placed)
    choices = {
        ship: [choice for choice in _choices(sea, shape) if not choice[1] & fixed]
        for ship, shape in enumerate(sea.shapes)
        if placed[ship] is None
    }
    for _ in range(_DRAWS * all(choices.values())):
        found, taken = {}, 0
        for ship, among in choices.items():
            found[ship], bits = rng.choice(among)
            if bits & taken:
                break
            taken |= bits
        else:
            return found
    return None


def _search(
    sea: Sea, placed: Sequence[Berth | None], rng: Random | None
) -> dict[int, Berth] | None:
    """Gives the first free square to a ship or, while there is room to spare, to nobody."""
    gap, fixed = int(not sea.close_pack), _taken(sea, placed)
    missing = sorted((n for n, b in enumerate(placed) if b is None), key=lambda n: -sea.lengths[n])
    shapes, corners = sea.shapes, dict[tuple[Shape, int], list[tuple[Berth, int]]]()
    for shape in {shapes[ship] for ship in missing}:
        if not _choices(sea, shape):
            return None
        for berth, bits in _choices(sea, shape):
            corners.setdefault((shape, bits & -bits), []).append((berth, bits))
    needed = sum(_choices(sea, shapes[ship])[0][1].bit_count() for ship in missing)
    spare = (sea.rows + gap) * (sea.columns + gap) - fixed.bit_count() - needed
    _Found = tuple[tuple[int, Berth], ...]
    stack: list[tuple[int, tuple[int, ...], int, _Found]] = [(fixed, tuple(missing), spare, ())]
    tried: set[tuple[int, tuple[int, ...]]] = set()
    while stack and len(tried) < _STEPS:
        taken, left, spare, found = stack.pop()
        if spare < 0 or (taken, left) in tried:
            continue
        if not left:
            return dict(found)
        tried.add((taken, left))
        first = ~taken & taken + 1
        onward = [(taken | first, left, spare - 1, found)]
        for shape, ship in {shapes[ship]: ship for ship in reversed(left)}.items():
            for berth, bits in corners.get((shape, first), ()):
                if not bits & taken:
                    rest = tuple(other for other in left if other != ship)
                    onward.append((taken | bits, rest, spare, (*found, (ship, berth))))
        if rng:
            rng.shuffle(onward)
        stack += onward
    return None
