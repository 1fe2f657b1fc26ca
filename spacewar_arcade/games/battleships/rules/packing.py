"""Lays fleets out at random, and finds out whether one fits at all.

A ship is a rectangle of bits. Where ships may not touch, it and the sea are both a square longer
and wider, so that keeping apart is the same as not overlapping.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from spacewar_arcade.games.battleships.rules.sea import Berth, Layout, Sea

_DRAWS = 4_000  # of whole fleets, before a crowded sea is packed by search instead
_STEPS = 40_000  # of a search; it takes some hundredths of a second


def _bits(sea: Sea, berth: Berth, length: int) -> int:
    gap, hull = int(not sea.close_pack), berth.cells(length)
    (top, left), (bottom, right) = min(hull), max(hull)
    line = (1 << right - left + 1 + gap) - 1 << left
    return sum(line << row * (sea.columns + gap) for row in range(top, bottom + 1 + gap))


@lru_cache(maxsize=64)
def _choices(sea: Sea, length: int) -> list[tuple[Berth, int]]:
    return [(berth, _bits(sea, berth, length)) for berth in sea.berths(length)]


def _taken(sea: Sea, placed: Sequence[Berth | None]) -> int:
    return sum(_bits(sea, berth, sea.lengths[ship]) for ship, berth in enumerate(placed) if berth)


def free_berths(sea: Sea, ship: int, placed: Sequence[Berth | None]) -> list[Berth]:
    taken = _taken(sea, placed)
    return [berth for berth, bits in _choices(sea, sea.lengths[ship]) if not bits & taken]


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
    return tuple(
        berth or (found[ship].reversed(length) if rng.random() < 0.5 else found[ship])
        for ship, (berth, length) in enumerate(zip(placed, sea.lengths, strict=True))
    )


def _draw(sea: Sea, placed: Sequence[Berth | None], rng: Random) -> dict[int, Berth] | None:
    """Starts afresh at each clash: moving only the last ship would favour some layouts."""
    fixed = _taken(sea, placed)
    choices = {
        ship: [choice for choice in _choices(sea, length) if not choice[1] & fixed]
        for ship, length in enumerate(sea.lengths)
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
    corners: dict[tuple[int, int], list[tuple[Berth, int]]] = {}
    for length in {sea.lengths[ship] for ship in missing}:
        if not _choices(sea, length):
            return None
        for berth, bits in _choices(sea, length):
            corners.setdefault((length, bits & -bits), []).append((berth, bits))
    needed = sum((sea.lengths[ship] + gap) * (1 + gap) for ship in missing)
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
        for length, ship in {sea.lengths[ship]: ship for ship in reversed(left)}.items():
            for berth, bits in corners.get((length, first), ()):
                if not bits & taken:
                    rest = tuple(other for other in left if other != ship)
                    onward.append((taken | bits, rest, spare, (*found, (ship, berth))))
        if rng:
            rng.shuffle(onward)
        stack += onward
    return None
