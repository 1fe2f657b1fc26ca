"""Every berth of a sea as rows of a matrix, so that all can be weighed at once."""

from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.battleships.rules.sea import Berth, Sea

Numbers: TypeAlias = NDArray[np.float64]


class Berths:
    """Ships of one length share their rows, and are one `kind`."""

    def __init__(self, sea: Sea) -> None:
        self.sea = sea
        lengths = sorted(set(sea.lengths))
        listed = [(length, berth) for length in lengths for berth in sea.berths(length)]
        self.kinds = [lengths.index(length) for length in sea.lengths]  # by ship
        self.kind = np.array([lengths.index(length) for length, _berth in listed])
        self.length = np.array([length for length, _berth in listed])
        self.of_kind: Numbers = np.eye(len(lengths))[self.kind]
        self.hull = np.zeros((len(listed), sea.size), np.float32)
        self.around = np.zeros_like(self.hull)  # where no other ship may be
        self._rows: dict[tuple[int, Berth], int] = {}
        for row, (length, berth) in enumerate(listed):
            cells = berth.cells(length)
            self.hull[row, [r * sea.columns + c for r, c in cells]] = 1
            if not sea.close_pack:
                self.around[row, [r * sea.columns + c for r, c in sea.around(cells)]] = 1
            ways = [berth, berth.reversed(length)]
            if length == 1:
                ways += [way._replace(heading=way.heading.turned()) for way in ways]
            self._rows.update({(length, way): row for way in ways})
        self.even = self.shared_out(np.ones(len(listed)))

    def row(self, ship: int, berth: Berth) -> int:
        return self._rows[self.sea.lengths[ship], berth]

    def shared_out(self, weights: Numbers) -> Numbers:
        """Scaled so that each kind's add up to one."""
        return np.asarray(weights / (weights @ self.of_kind)[..., self.kind])


@lru_cache(maxsize=4)
def berths_of(sea: Sea) -> Berths:
    return Berths(sea)
