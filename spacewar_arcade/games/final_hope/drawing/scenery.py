"""The ground: textured once from the level's mask, and lit on every frame.

The mask's kinds of ground are blurred into the channels of three small textures. From those, one
shader paints a large picture of the ground, a tile at a time. Another multiplies it by the light.
"""

import math
from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Framebuffer, Geometry, Program, Texture2D
from numpy.typing import NDArray
from pymunk import Vec2d

from spacewar_arcade.games.final_hope.drawing import shaders
from spacewar_arcade.games.final_hope.rules.levels.grids import rounded, softened
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.surfaces import CELL, Surface
from spacewar_arcade.ui.render.canvas import Canvas

Shade = tuple[float, float, float]
Tile = tuple[int, int]
_GRAIN = "assets/images/final_hope/grain.png"
_MOST_TEXELS = 14_000_000  # The picture of the ground has no more pixels than this.
_TILE = 192  # The ground is textured in square tiles, this many points wide.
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
    for unit, name in enumerate(("walls", "floors", "depths", "grain")):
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
    """Draws the ground. It outlasts an attempt, so that a retry has nothing to wait for."""

    def __init__(self, ctx: ArcadeContext, level_map: LevelMap) -> None:
        self._ctx = ctx
        self._level_map = level_map
        self._ground: Framebuffer | None = None
        self._density = 0.0  # The ground has this many texels to a point.
        self._broken: Set[int] = frozenset()
        self._stale: set[Tile] = set()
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

    def _tiles(self, low: Vec2d, high: Vec2d) -> set[Tile]:
        """Returns the tiles that overlap the rectangle between two corners."""

        def span(start: float, end: float, side: float) -> range:
            return range(int(max(0, start) / _TILE), int(min(end, side - 1) / _TILE) + 1)

        columns = span(low.x, high.x, self._level_map.width)
        rows = span(low.y, high.y, self._level_map.height)
        return set(product(columns, rows))

    def _notice_broken_walls(self, broken: Set[int]) -> None:
        changed = broken ^ self._broken  # A retry puts walls up again.
        if changed:
            self._broken = frozenset(broken)
        for wall in changed:
            rows, columns = np.nonzero(self._level_map.brittle == wall)
            self._mend_walls(rows, columns)
            low = Vec2d(columns.min(), rows.min()) * CELL
            high = Vec2d(columns.max(), rows.max()) * CELL
            self._stale |= self._tiles(low - _SHADOW, high + _SHADOW)

    def release(self) -> None:
        """Frees the tens of megabytes that would otherwise wait for the garbage collector."""
        if self._ground:
            self._ground.color_attachments[0].delete()  # type: ignore[no-untyped-call]
            self._ground.delete()  # type: ignore[no-untyped-call]
            self._ground = None

    def _ground_for(self, scale: float) -> Framebuffer:
        """Returns the texture of the ground, which is made anew if the scale has changed much."""
        level_map = self._level_map
        ctx = self._ctx
        densest = ctx.info.MAX_TEXTURE_SIZE / max(level_map.width, level_map.height)
        affordable = math.sqrt(_MOST_TEXELS / (level_map.width * level_map.height))
        wanted = min(scale, densest, affordable)
        # A window that is being resized makes do, until the ground would look soft.
        if self._ground is None or not 0.7 < wanted / self._density < 1.3:
            self.release()
            size = round(level_map.width * wanted), round(level_map.height * wanted)
            texture = ctx.texture(size, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
            self._ground = ctx.framebuffer(color_attachments=[texture])
            self._density = wanted
            self._stale = self._tiles(Vec2d(0, 0), Vec2d(level_map.width, level_map.height))
        # Texel for pixel, it needs no smoothing, which is slow without a graphics card.
        smoothing = ctx.NEAREST if self._density == scale else ctx.LINEAR
        self._ground.color_attachments[0].filter = smoothing, smoothing
        return self._ground

    def _texture_tiles(self, canvas: Canvas, target: Framebuffer, tiles: Set[Tile]) -> None:
        ctx = self._ctx
        level_map = self._level_map
        program, _lighting = _programs(ctx)
        grain = canvas.textures.picture(_GRAIN, math.inf)
        canvas.textures.fill()
        if grain.filter[0] != ctx.LINEAR_MIPMAP_LINEAR:
            grain.wrap_x = ctx.REPEAT
            grain.wrap_y = ctx.REPEAT
            grain.build_mipmaps()
            grain.filter = ctx.LINEAR_MIPMAP_LINEAR, ctx.LINEAR
        for unit, texture in enumerate((self._walls, self._floors, self._depths, grain)):
            texture.use(unit)
        program["size"] = level_map.width, level_map.height
        program["soil"] = [part / 255 for part in level_map.level.soil]
        program["stone"] = [part / 255 for part in level_map.level.stone]
        side = _TILE * self._density
        with canvas.aside(target):
            for column, row in tiles:
                # Tiles overlap by two pixels, so that rounding leaves no seam.
                target.scissor = int(column * side), int(row * side), int(side) + 2, int(side) + 2
                _mesh(ctx, columns=1, rows=1).render(program)
        self._stale -= tiles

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
        ground = self._ground_for(canvas.scale)
        if self._stale:
            # It textures what is in view, or else one tile a frame, so a level opens at once.
            due = self._stale & self._tiles(camera, camera + view)
            if not due:
                runners_tile = lights[0].at / _TILE
                due = {min(self._stale, key=lambda tile: math.dist(tile, runners_tile))}
            self._texture_tiles(canvas, ground, due)
        ground.color_attachments[0].use(1)
        self._walls.use(0)
        _set_lights(program, lights[: shaders.MOST_LIGHTS])
        program["size"] = self._level_map.width, self._level_map.height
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
