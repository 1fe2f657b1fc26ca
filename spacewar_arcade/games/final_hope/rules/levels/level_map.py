"""A level laid out in the world, which is measured in points, with y upward."""

import hashlib
import math
from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.levels.grids import Flags, patches, spread
from spacewar_arcade.games.final_hope.rules.levels.model import Level, Pixel, Sparks
from spacewar_arcade.games.final_hope.rules.levels.outlines import Outline, trace
from spacewar_arcade.games.final_hope.rules.levels.surfaces import CELL, Surface, cells_of

RUNNER_RADIUS = 12
WALL_RADIUS = 1
WELL_RADIUS = 17
RELAY_RADIUS = 24


class LevelMap:
    """Joins a level to its grid of cells. What is broken or taken in play is kept by the World."""

    def __init__(self, level_id: str, level: Level, pixels: NDArray[np.uint8]) -> None:
        self.id = level_id
        self.level = level
        self.cells = cells_of(pixels, level.scale)
        self._mask_height = len(pixels)
        rows, columns = self.cells.shape
        self.width: int = columns * CELL
        self.height: int = rows * CELL
        self.start = self.place(level.start)
        self.relay = self.place(level.relay)

    def place(self, pixel: Pixel) -> Vec2d:
        """Turns a pixel of the mask into a place in the world."""
        x, down = pixel
        return Vec2d(x + 0.5, self._mask_height - down - 0.5) * self.level.scale

    def places(self, pixels: Iterable[Pixel]) -> list[Vec2d]:
        return [self.place(pixel) for pixel in pixels]

    def pixel(self, at: Vec2d) -> Pixel:
        """Turns a place in the world into a pixel of the mask."""
        x, up = at / self.level.scale
        return int(x), int(self._mask_height - up)

    def spark_places(self, group: Sparks) -> list[Vec2d]:
        """Returns where a group's sparks lie: in a row if it has an end, or else in a ring."""
        at = self.place(group.at)
        count = group.count
        if count == 1:
            return [at]
        if group.to:
            return [at.interpolate_to(self.place(group.to), n / (count - 1)) for n in range(count)]
        arm = Vec2d(0, group.radius * self.level.scale)
        return [at + arm.rotated(math.tau * n / count) for n in range(count)]

    def contains(self, at: Vec2d) -> bool:
        return 0 <= at.x < self.width and 0 <= at.y < self.height

    def cell(self, at: Vec2d) -> tuple[int, int]:
        """Returns the row and column of a place, or the nearest that there is."""
        x = min(max(at.x, 0), self.width - 1)
        y = min(max(at.y, 0), self.height - 1)
        return int(y / CELL), int(x / CELL)

    def surface(self, at: Vec2d) -> Surface:
        return Surface(self.cells.item(self.cell(at)))

    @cached_property
    def solid(self) -> Flags:
        return np.asarray(self.cells <= Surface.BUILDING)

    @cached_property
    def brittle(self) -> NDArray[np.int32]:
        """Gives each cell the number of its brittle wall, or 0. A wall breaks as a whole."""
        return patches(self.cells == Surface.BRITTLE)

    @cached_property
    def outlines(self) -> list[list[Outline]]:
        """Returns the outlines of the rock, and then those of each brittle wall."""
        walls = range(1, int(self.brittle.max()) + 1)
        return [trace(self.solid), *(trace(self.brittle == wall) for wall in walls)]

    @cached_property
    def lamps(self) -> list[Vec2d]:
        return self.places(self.level.lamps)

    @property
    def posts(self) -> list[Vec2d]:
        """Returns the places of the wells and the outlying relays, which stand in the way."""
        wells = self.places(well.at for well in self.level.wells)
        return wells + self.places(relay.at for relay in self.level.relays)

    def room_for_runner(self, margin: float = 0) -> Flags:
        """Flags the cells where the runner fits with that margin, once brittle walls are down."""
        clear = RUNNER_RADIUS + WALL_RADIUS + margin
        # Distances are between the middles of cells, and rock reaches half a cell beyond its own.
        room = ~spread(self.solid, (clear + CELL / 2 - 0.5) / CELL)
        room &= ~self.around(self.relay, RELAY_RADIUS + clear)
        for post in self.posts:
            room &= ~self.around(post, WELL_RADIUS + clear)
        return room

    def around(self, at: Vec2d, radius: float) -> Flags:
        """Flags the cells whose middles are within that radius of a place."""
        rows, columns = self.cells.shape
        across = CELL * (np.arange(columns) + 0.5) - at.x
        up = CELL * (np.arange(rows) + 0.5) - at.y
        # A row of offsets against a column of them gives an answer for each cell.
        return np.asarray(across**2 < radius**2 - up[:, None] ** 2)

    @cached_property
    def fingerprint(self) -> str:
        """Returns a hash that changes with the map, so that no ghost runs through new rock."""
        layout = f"{self.width} {self.start.int_tuple} {self.relay.int_tuple}".encode()
        return hashlib.sha256(layout + self.cells.tobytes()).hexdigest()[:12]
