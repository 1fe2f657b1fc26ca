"""Keeps the tiles of ground that lie around the view, in one texture that wraps round.

A tile takes the slot of the one that is a whole ring away, which by then is out of sight. So the
memory depends on the window's size, and not on the level's.
"""

import math
from collections.abc import Set
from itertools import product

from arcade import ArcadeContext
from pymunk import Vec2d

Tile = tuple[int, int]  # This is its column and its row, from the level's bottom left corner.
_TILE_PIXELS = 192
_MARGIN = 0.75  # Tiles are prepared this share of their side beyond the view.


class TileRing:
    def __init__(self, ctx: ArcadeContext, level_size: Vec2d, view: Vec2d, scale: float) -> None:
        self.view = view
        self.scale = scale
        self.tile_side = _TILE_PIXELS / scale  # This is in points, as all other lengths are.
        self._level_size = level_size
        self._columns, self._rows = (
            math.ceil(side / self.tile_side + 2 * _MARGIN) + 1 for side in view
        )
        self.size = Vec2d(self._columns, self._rows) * self.tile_side
        # Texel for pixel, it needs no smoothing, which is slow without a graphics card.
        self.texture = ctx.texture(
            (self._columns * _TILE_PIXELS, self._rows * _TILE_PIXELS),
            filter=(ctx.NEAREST, ctx.NEAREST),
            wrap_x=ctx.REPEAT,
            wrap_y=ctx.REPEAT,
        )
        self.target = ctx.framebuffer(color_attachments=[self.texture])
        self._tile_in_slot: dict[tuple[int, int], Tile] = {}
        self._outdated: set[Tile] = set()

    def release(self) -> None:
        """Frees the megabytes that would otherwise wait for the garbage collector."""
        self.texture.delete()  # type: ignore[no-untyped-call]
        self.target.delete()  # type: ignore[no-untyped-call]

    def tiles_between(self, low: Vec2d, high: Vec2d) -> set[Tile]:
        """Returns the level's tiles that overlap the rectangle between two corners."""

        def span(start: float, end: float, side: float) -> range:
            first = int(max(0, start) / self.tile_side)
            last = int(min(end, side) / self.tile_side)
            return range(first, last + 1)

        columns = span(low.x, high.x, self._level_size.x)
        rows = span(low.y, high.y, self._level_size.y)
        return set(product(columns, rows))

    def in_view(self, camera: Vec2d) -> set[Tile]:
        return self.tiles_between(camera, camera + self.view)

    def near_view(self, camera: Vec2d) -> set[Tile]:
        margin = Vec2d(1, 1) * _MARGIN * self.tile_side
        return self.tiles_between(camera - margin, camera + self.view + margin)

    def _slot_of(self, tile: Tile) -> tuple[int, int]:
        column, row = tile
        return column % self._columns, row % self._rows

    def pixels_of(self, tile: Tile) -> tuple[int, int, int, int]:
        """Returns the left, bottom, width and height of a tile's slot in the texture."""
        column, row = self._slot_of(tile)
        return column * _TILE_PIXELS, row * _TILE_PIXELS, _TILE_PIXELS, _TILE_PIXELS

    def holds(self, tile: Tile) -> bool:
        return self._tile_in_slot.get(self._slot_of(tile)) == tile

    def to_paint(self, tiles: Set[Tile]) -> list[Tile]:
        return [tile for tile in tiles if tile in self._outdated or not self.holds(tile)]

    def note_painted(self, tile: Tile) -> None:
        self._tile_in_slot[self._slot_of(tile)] = tile
        self._outdated.discard(tile)

    def outdate(self, tiles: Set[Tile]) -> None:
        self._outdated |= tiles

    def black_out(self, tile: Tile) -> None:
        """Hides the other part of the level that a tile's slot still shows."""
        self.target.clear(viewport=self.pixels_of(tile))
        self._tile_in_slot.pop(self._slot_of(tile), None)
