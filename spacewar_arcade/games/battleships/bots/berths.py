"""Every berth of a sea as rows of a matrix, so that all can be weighed at once."""

from functools import cached_property, lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.battleships.rules.sea import Berth, Sea

Numbers: TypeAlias = NDArray[np.float64]


class Berths:
    """Ships of one shape share their rows, and are one `kind`."""

    def __init__(self, sea: Sea) -> None:
        self.sea = sea
        shapes = sorted(set(sea.shapes), key=lambda shape: (len(shape), shape))
        listed = [(n, b.covers(shape)) for n, shape in enumerate(shapes) for b in sea.berths(shape)]
        self.kinds = [shapes.index(shape) for shape in sea.shapes]  # by ship
        self.kind = np.array([kind for kind, _cells in listed])
        self.length = np.array([len(cells) for _kind, cells in listed])
        self.of_kind: Numbers = np.eye(len(shapes))[self.kind]
        self.hull = np.zeros((len(listed), sea.size), np.float32)
        self.around = np.zeros_like(self.hull)  # where no other ship may be
        self._rows = {(kind, frozenset(cells)): row for row, (kind, cells) in enumerate(listed)}
        for row, (_kind, cells) in enumerate(listed):
            self.hull[row, [r * sea.columns + c for r, c in cells]] = 1
            if not sea.close_pack:
                self.around[row, [r * sea.columns + c for r, c in sea.around(cells)]] = 1
        self.even = self.shared_out(np.ones(len(listed)))

    @cached_property
    def compatible(self) -> NDArray[np.float32]:
        """1 for two berths that can both be taken."""
        return np.asarray((self.hull + self.around) @ self.hull.T == 0, np.float32)

    def row(self, ship: int, berth: Berth) -> int:
        return self._rows[self.kinds[ship], frozenset(self.sea.hull(ship, berth))]

    def shared_out(self, weights: Numbers) -> Numbers:
        """Scaled so that each kind's add up to one."""
        return np.asarray(weights / (weights @ self.of_kind)[..., self.kind])


@lru_cache(maxsize=4)
def berths_of(sea: Sea) -> Berths:
    return Berths(sea)
