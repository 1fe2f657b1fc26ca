"""Every berth of a sea as rows of a matrix, so that all can be weighed at once."""

from functools import cached_property, lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from spacewar_arcade.games.battleships.rules.sea import Berth, Cell, Sea

Numbers: TypeAlias = NDArray[np.float64]


class Berths:
    """Lists every berth that any ship of the fleet could take.

    Ships of the same shape are one kind, and share their berths. Each array has a row for each
    berth. Squares are numbered row by row.
    """

    def __init__(self, sea: Sea) -> None:
        self.sea = sea
        shapes = sorted(set(sea.shapes), key=lambda shape: (len(shape), shape))
        listed = [
            (kind, berth.covers(shape))
            for kind, shape in enumerate(shapes)
            for berth in sea.berths(shape)
        ]
        self.kinds = [shapes.index(shape) for shape in sea.shapes]  # This is each ship's kind.
        self.kind = np.array([kind for kind, _cells in listed])
        self.length = np.array([len(cells) for _kind, cells in listed])
        # Berths by kinds: 1 in the column of the berth's own kind.
        self.of_kind: Numbers = np.eye(len(shapes))[self.kind]
        # Berths by squares: 1 where the ship lies, and 1 where no other ship may then be.
        self.hull = np.zeros((len(listed), sea.size), np.float32)
        self.around = np.zeros_like(self.hull)
        self._rows = {(kind, frozenset(cells)): row for row, (kind, cells) in enumerate(listed)}
        for row, (_kind, cells) in enumerate(listed):
            self.hull[row, self._squares(cells)] = 1
            if not sea.close_pack:
                self.around[row, self._squares(sea.around(cells))] = 1
        # This is each berth's chance if ships are placed without any preference.
        self.even = self.shared_out(np.ones(len(listed)))

    def _squares(self, cells: list[Cell]) -> list[int]:
        return [cell.row * self.sea.columns + cell.column for cell in cells]

    @cached_property
    def compatible(self) -> NDArray[np.float32]:
        """Returns a matrix of berths by berths, with 1 where both can be taken at once."""
        return np.asarray((self.hull + self.around) @ self.hull.T == 0, np.float32)

    def row(self, ship: int, berth: Berth) -> int:
        return self._rows[self.kinds[ship], frozenset(self.sea.hull(ship, berth))]

    def shared_out(self, weights: Numbers) -> Numbers:
        """Scales the weights of the berths so that those of each kind add up to one."""
        return np.asarray(weights / (weights @ self.of_kind)[..., self.kind])


@lru_cache(maxsize=4)
def berths_of(sea: Sea) -> Berths:
    return Berths(sea)
