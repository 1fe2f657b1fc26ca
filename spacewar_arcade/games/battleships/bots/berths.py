"""Every berth of a sea as rows of a matrix, so that all can be weighed at once.

A berth is one place where a ship could lie. For a number on each square, `hull @ numbers` sums it
over each berth. For a weight on each berth, `weights @ hull` sums it on each square, and
`weights @ is_of_kind` sums it for each kind of ship.
"""

from collections.abc import Iterable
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
        placements = []
        for kind, shape in enumerate(shapes):
            placements += [(kind, berth.covers(shape)) for berth in sea.berths(shape)]
        self.kind_of_ship = [shapes.index(shape) for shape in sea.shapes]
        self.kind_of_berth = np.array([kind for kind, _cells in placements])
        self.length = np.array([len(cells) for _kind, cells in placements])
        # This has a column for each kind, with 1 in that of the berth's own kind.
        self.is_of_kind: Numbers = np.eye(len(shapes))[self.kind_of_berth]
        # These have a column for each square. `hull` has 1 where the ship lies, and `around` has 1
        # on the squares beside it where no other ship may then be.
        self.hull = np.zeros((len(placements), sea.size), np.float32)
        self.around = np.zeros_like(self.hull)
        self._rows = {(kind, frozenset(cells)): row for row, (kind, cells) in enumerate(placements)}
        for row, (_kind, cells) in enumerate(placements):
            self.hull[row, self._squares(cells)] = 1
            if not sea.close_pack:
                self.around[row, self._squares(sea.around(cells))] = 1
        # This is each berth's chance if ships are placed without any preference.
        self.even_chances = self.normalised(np.ones(len(placements)))

    def _squares(self, cells: list[Cell]) -> list[int]:
        return [self.sea.index_of(cell) for cell in cells]

    @cached_property
    def compatible(self) -> NDArray[np.float32]:
        """Returns a matrix of berths by berths, with 1 where both can be taken at once."""
        squares_in_conflict = (self.hull + self.around) @ self.hull.T
        return np.asarray(squares_in_conflict == 0, np.float32)

    def row(self, ship: int, berth: Berth) -> int:
        """Returns the row of the arrays that stands for this ship in this berth."""
        return self._rows[self.kind_of_ship[ship], frozenset(self.sea.hull(ship, berth))]

    def count_by_kind(self, ships: Iterable[int]) -> NDArray[np.intp]:
        """Returns how many of those ships are of each kind."""
        kinds = [self.kind_of_ship[ship] for ship in ships]
        return np.bincount(kinds, minlength=self.is_of_kind.shape[1])

    def normalised(self, weights: Numbers) -> Numbers:
        """Scales the weights of the berths so that those of each kind add up to one."""
        total_by_kind = weights @ self.is_of_kind
        return np.asarray(weights / total_by_kind[..., self.kind_of_berth])


@lru_cache(maxsize=4)
def berths_of(sea: Sea) -> Berths:
    return Berths(sea)
