"""The ground: textured once from the level's mask, and lit on every frame.

The mask's kinds of ground are blurred into the channels of three small textures. From those, one
shader paints the ground around the view, a tile at a time. Another multiplies it by the light.
"""

import math
import time
from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Geometry, Program, Texture2D
from numpy.typing import NDArray
from pymunk import Vec2d

from spacewar_arcade.games.final_hope.drawing import shaders
from spacewar_arcade.games.final_hope.drawing.tile_ring import Tile, TileRing
from spacewar_arcade.games.final_hope.rules.levels.grids import rounded, softened
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.surfaces import CELL, Surface
from spacewar_arcade.ui.render.canvas import Canvas

Shade = tuple[float, float, float]
_GRAIN = "assets/images/final_hope/grain.png"
_SOFT_GRAIN_SIDE = 32  # Mud's ripples follow a copy of the grain that is this many pixels wide.
_TEXTURING_TIME = 0.03  # Tiles that are in view get this many seconds of a frame.
_BLUR_REACH = 6  # A wall's outline is rounded over no more than this many cells.
_SHADOW = Vec2d(24, 24)  # The ground changes this far around a wall that falls.


@dataclass(frozen=True)
class Light:
    at: Vec2d
    radius: float
    colour: Shade
    strength: float = 1


@lru_cache(maxsize=1)
def _programs(ctx: ArcadeContext) -> tuple[Program, Program]:
    """Returns the program that textures the ground, and the one that lights it."""
    texture = ctx.program(vertex_shader=shaders.WHOLE, fragment_shader=shaders.TEXTURE)
    light = ctx.program(vertex_shader=shaders.LIGHT, fragment_shader=shaders.LIT)
    for unit, name in enumerate(("walls", "floors", "depths", "grain", "soft_grain")):
        texture[name] = unit
    light["walls"] = 0
    light["ground"] = 1
    return texture, light


@lru_cache(maxsize=2)
def _mesh(ctx: ArcadeContext, columns: int, rows: int) -> Geometry:
    """Returns a grid of unit squares, each made of two triangles."""
    # `corners` has the x and y of each corner of the grid, row after row.
    corners = np.indices((columns + 1, rows + 1), np.float32).T.reshape(-1, 2)
    # `first` has the index of each square's bottom left corner, by row and column.
    first = np.arange(len(corners), dtype=np.uint32).reshape(rows + 1, -1)[:-1, :-1]
    # Adding these offsets to it gives the six corners of the square's two triangles.
    right = 1
    up = columns + 1
    offsets = np.array((0, right, up, right, up + right, up), np.uint32)
    triangles = first[..., None] + offsets
    points = BufferDescription(ctx.buffer(data=corners.tobytes()), "2f", ["in_corner"])
    return ctx.geometry([points], ctx.buffer(data=triangles.tobytes()), ctx.TRIANGLES)


def _around(rows: NDArray[np.intp], columns: NDArray[np.intp], margin: int) -> tuple[slice, slice]:
    """Returns the rows and the columns of a box around those cells."""
    return (
        slice(max(0, int(rows.min()) - margin), int(rows.max()) + margin + 1),
        slice(max(0, int(columns.min()) - margin), int(columns.max()) + margin + 1),
    )


class Scenery:
    """Draws the ground. It outlasts an attempt, so that a retry need not blur the mask again."""

    def __init__(self, ctx: ArcadeContext, level_map: LevelMap) -> None:
        self._ctx = ctx
        self._level_map = level_map
        self._size = Vec2d(level_map.width, level_map.height)
        self._ring: TileRing | None = None
        self._broken: Set[int] = frozenset()
        where = {kind: level_map.cells == kind.value for kind in Surface}
        building = where[Surface.BUILDING]
        road = where[Surface.ROAD]
        ice = where[Surface.ICE]
        self._solid = rounded(level_map.solid)
        self._buildings = rounded(building)
        self._soft_solid = softened(level_map.solid, radius=3.5)
        standing = rounded(level_map.brittle != 0)
        self._walls = self._texture_of(self._solid, self._buildings, standing, self._soft_solid)
        floors = (road, ice, where[Surface.MUD], where[Surface.DRAIN])
        self._floors = self._texture_of(*(softened(kind, radius=1.2) for kind in floors))
        # A widely blurred value tells how deep inside its patch a cell lies.
        self._depths = self._texture_of(
            softened(level_map.solid, radius=16),
            softened(building, radius=2),
            softened(ice, radius=6),
            softened(road, radius=2.2),
        )

    def _texture_of(self, *channels: NDArray[np.uint8]) -> Texture2D:
        """Packs four grey pictures into one texture, as `shaders.TEXTURE` expects them."""
        height, width = channels[0].shape
        data = np.dstack(channels).tobytes()
        clamp = self._ctx.CLAMP_TO_EDGE
        return self._ctx.texture((width, height), data=data, wrap_x=clamp, wrap_y=clamp)

    def _mend_walls(self, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> None:
        """Writes the walls' texture anew around those cells, where a wall has fallen or risen."""
        shape = self._solid.shape
        changed = _around(rows, columns, _BLUR_REACH)
        blurred = _around(rows, columns, 2 * _BLUR_REACH)  # These cells have a say in them.
        standing = np.zeros(shape, np.uint8)
        is_standing = ~np.isin(self._level_map.brittle[blurred], [0, *self._broken])
        standing[blurred] = rounded(is_standing)
        channels = (self._solid, self._buildings, standing, self._soft_solid)
        patch = np.dstack([channel[changed] for channel in channels])
        height, width, _channels = patch.shape
        bottom, left = (side.start for side in changed)
        self._walls.write(patch.tobytes(), viewport=(left, bottom, width, height))

    def _notice_broken_walls(self, broken: Set[int]) -> None:
        changed = broken ^ self._broken  # A retry puts walls up again.
        if changed:
            self._broken = frozenset(broken)
        for wall in changed:
            rows, columns = np.nonzero(self._level_map.brittle == wall)
            self._mend_walls(rows, columns)
            low = Vec2d(columns.min(), rows.min()) * CELL
            high = Vec2d(columns.max(), rows.max()) * CELL
            if self._ring:
                self._ring.outdate(self._ring.tiles_between(low - _SHADOW, high + _SHADOW))

    def release(self) -> None:
        if self._ring:
            self._ring.release()
            self._ring = None

    def _ring_for(self, view: Vec2d, scale: float) -> TileRing:
        if self._ring is None or (self._ring.view, self._ring.scale) != (view, scale):
            self.release()
            self._ring = TileRing(self._ctx, self._size, view, scale)
        return self._ring

    def _texturing_program(self, canvas: Canvas) -> Program:
        """Returns the program that textures a tile, with this level's textures and colours set."""
        ctx = self._ctx
        level = self._level_map.level
        program, _lighting = _programs(ctx)
        grains = [canvas.textures.picture(_GRAIN, side) for side in (math.inf, _SOFT_GRAIN_SIDE)]
        canvas.textures.fill_all()
        for grain in grains:
            grain.wrap_x = ctx.REPEAT
            grain.wrap_y = ctx.REPEAT
        for unit, texture in enumerate((self._walls, self._floors, self._depths, *grains)):
            texture.use(unit)
        program["size"] = self._size
        program["soil"] = [part / 255 for part in level.soil]
        program["stone"] = [part / 255 for part in level.stone]
        return program

    def _texture_tiles(self, canvas: Canvas, ring: TileRing, tiles: Sequence[Tile]) -> None:
        """Textures them in order until the time is up, and leaves the rest to the next frame."""
        deadline = time.perf_counter() + _TEXTURING_TIME
        program = self._texturing_program(canvas)
        program["tile_side"] = ring.tile_side
        with canvas.aside(ring.target):
            for tile in tiles:
                if tile != tiles[0]:
                    self._ctx.finish()  # Without a graphics card, a tile takes milliseconds.
                if tile == tiles[0] or time.perf_counter() < deadline:
                    program["ring_tile"] = tile
                    ring.target.viewport = ring.pixels_of(tile)
                    _mesh(self._ctx, columns=1, rows=1).render(program)
                    ring.note_painted(tile)
                    continue
                canvas.is_unfinished = True
                if not ring.holds(tile):
                    ring.black_out(tile)

    def _bring_up_to_date(self, canvas: Canvas, ring: TileRing, camera: Vec2d) -> None:
        """Textures what is in view from the middle outward, or else one tile that soon will be."""
        middle = (camera + ring.view / 2) / ring.tile_side - (0.5, 0.5)
        from_the_middle = partial(math.dist, middle)
        due = sorted(ring.to_paint(ring.in_view(camera)), key=from_the_middle)
        if not due:
            due = sorted(ring.to_paint(ring.near_view(camera)), key=from_the_middle)[:1]
        if due:
            self._texture_tiles(canvas, ring, due)

    def paint(
        self,
        canvas: Canvas,
        camera: Vec2d,
        view: Vec2d,
        broken: Set[int],
        night: Shade,
        lights: Sequence[Light],
        pulse: float,
    ) -> None:
        """Fills the window, whose bottom left is `camera`. The first light casts shadows."""
        ctx = self._ctx
        _texturing, program = _programs(ctx)
        ctx.disable(ctx.BLEND)  # type: ignore[no-untyped-call]
        self._notice_broken_walls(broken)
        ring = self._ring_for(view, canvas.scale)
        self._bring_up_to_date(canvas, ring, camera)
        ring.texture.use(1)
        self._walls.use(0)
        _set_lights(program, lights[: shaders.MOST_LIGHTS])
        program["size"] = self._size
        program["ring_size"] = ring.size
        program["camera"] = camera
        program["view"] = view
        program["night"] = night
        program["pulse"] = pulse
        # The mesh is fixed to the ground, so the window may cut a square at each end.
        columns = int(view.x / shaders.MESH) + 2
        rows = int(view.y / shaders.MESH) + 2
        _mesh(ctx, columns, rows).render(program)
        ctx.enable(ctx.BLEND)
        canvas.send_ahead()


def _set_lights(program: Program, lights: Sequence[Light]) -> None:
    circles: list[float] = []
    colours: list[float] = []
    for light in lights:
        circles += [light.at.x, light.at.y, light.radius]
        colours += [part * light.strength for part in light.colour]
    # The shader's arrays have a fixed length, so they are padded.
    padding = [0.0] * 3 * (shaders.MOST_LIGHTS - len(lights))
    program["count"] = len(lights)
    program["lights"] = circles + padding
    program["colours"] = colours + padding
