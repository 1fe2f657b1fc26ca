"""The ground: textured once from the level's mask, and lit on every frame."""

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
_MOST_TEXELS = 14_000_000
_TILE = 192  # points to a side of the pieces in which the ground is textured
_SHADOW = Vec2d(24, 24)  # how much around a wall changes when it falls


@dataclass(frozen=True)
class Light:
    at: Vec2d
    radius: float
    colour: Shade
    strength: float = 1


@lru_cache(maxsize=1)
def _programs(ctx: ArcadeContext) -> tuple[Program, Program]:
    texture = ctx.program(vertex_shader=shaders.WHOLE, fragment_shader=shaders.TEXTURE)
    light = ctx.program(vertex_shader=shaders.LIGHT, fragment_shader=shaders.LIT)
    for unit, name in enumerate(("walls", "floors", "depths", "grain")):
        texture[name] = unit
    light["walls"], light["ground"] = 0, 1
    return texture, light


@lru_cache(maxsize=2)
def _mesh(ctx: ArcadeContext, columns: int, rows: int) -> Geometry:
    corners = np.indices((columns + 1, rows + 1), np.float32).T.reshape(-1, 2)
    first = np.arange(len(corners), dtype=np.uint32).reshape(rows + 1, -1)[:-1, :-1]
    triangles = first[..., None] + np.array((0, 1, columns + 1, 1, columns + 2, columns + 1), "u4")
    points = BufferDescription(ctx.buffer(data=corners.tobytes()), "2f", ["in_corner"])
    return ctx.geometry([points], ctx.buffer(data=triangles.tobytes()), ctx.TRIANGLES)


class Scenery:
    """It outlasts an attempt, so that a retry has nothing to wait for."""

    def __init__(self, ctx: ArcadeContext, level_map: LevelMap) -> None:
        self._ctx = ctx
        self._level_map = level_map
        self._ground: Framebuffer | None = None
        self._density = 0.0  # texels to a point
        self._broken: Set[int] = frozenset()
        self._stale: set[Tile] = set()
        is_ = {kind: level_map.cells == kind for kind in Surface}
        building, road, ice = is_[Surface.BUILDING], is_[Surface.ROAD], is_[Surface.ICE]
        self._shapes = rounded(level_map.solid), rounded(building), softened(level_map.solid, 3.5)
        self._walls = self._standing_walls()
        floors = (road, ice, is_[Surface.MUD], is_[Surface.DRAIN])
        self._floors = self._fields(*(softened(kind, 1.2) for kind in floors))
        depths = ((level_map.solid, 16), (building, 2), (ice, 6), (road, 2.2))
        self._depths = self._fields(*(softened(kind, blur) for kind, blur in depths))

    def _fields(self, *channels: NDArray[np.uint8]) -> Texture2D:
        height, width = channels[0].shape
        data, clamp = np.dstack(channels).tobytes(), self._ctx.CLAMP_TO_EDGE
        return self._ctx.texture((width, height), data=data, wrap_x=clamp, wrap_y=clamp)

    def _standing_walls(self) -> Texture2D:
        solid, building, soft = self._shapes
        standing = ~np.isin(self._level_map.brittle, [0, *self._broken])
        return self._fields(solid, building, rounded(standing), soft)

    def _tiles(self, low: Vec2d, high: Vec2d) -> set[Tile]:
        columns, rows = (
            range(int(max(0, start) / _TILE), int(min(end, side - 1) / _TILE) + 1)
            for start, end, side in zip(
                low, high, (self._level_map.width, self._level_map.height), strict=True
            )
        )
        return set(product(columns, rows))

    def _follow(self, broken: Set[int]) -> None:
        if changed := broken ^ self._broken:
            self._broken = frozenset(broken)
            self._walls = self._standing_walls()
        for wall in changed:
            rows, columns = (CELL * where for where in np.nonzero(self._level_map.brittle == wall))
            low, high = Vec2d(columns.min(), rows.min()), Vec2d(columns.max(), rows.max())
            self._stale |= self._tiles(low - _SHADOW, high + _SHADOW)

    def release(self) -> None:
        """Frees the tens of megabytes that would otherwise wait for the garbage collector."""
        if self._ground:
            self._ground.color_attachments[0].delete()  # type: ignore[no-untyped-call]
            self._ground.delete()  # type: ignore[no-untyped-call]
            self._ground = None

    def _fit(self, scale: float) -> Framebuffer:
        level_map, ctx = self._level_map, self._ctx
        densest = ctx.info.MAX_TEXTURE_SIZE / max(level_map.width, level_map.height)
        wanted = min(scale, densest, math.sqrt(_MOST_TEXELS / (level_map.width * level_map.height)))
        # A window that is being resized makes do, until the ground would look soft.
        if self._ground is None or not 0.7 < wanted / self._density < 1.3:
            self.release()
            size = round(level_map.width * wanted), round(level_map.height * wanted)
            texture = ctx.texture(size, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
            self._ground, self._density = ctx.framebuffer(color_attachments=[texture]), wanted
            self._stale = self._tiles(Vec2d(0, 0), Vec2d(level_map.width, level_map.height))
        # Texel for pixel, it needs no smoothing, which is slow without a graphics card.
        smoothing = ctx.NEAREST if self._density == scale else ctx.LINEAR
        self._ground.color_attachments[0].filter = smoothing, smoothing
        return self._ground

    def _texture(self, canvas: Canvas, target: Framebuffer, tiles: Set[Tile]) -> None:
        ctx, level_map, program = self._ctx, self._level_map, _programs(self._ctx)[0]
        grain = canvas.textures.picture(_GRAIN, math.inf)
        canvas.textures.fill()
        if grain.filter[0] != ctx.LINEAR_MIPMAP_LINEAR:
            grain.wrap_x = grain.wrap_y = ctx.REPEAT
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
                target.scissor = int(column * side), int(row * side), int(side) + 2, int(side) + 2
                _mesh(ctx, 1, 1).render(program)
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
        ctx, program = self._ctx, _programs(self._ctx)[1]
        ctx.disable(ctx.BLEND)  # type: ignore[no-untyped-call]
        self._follow(broken)
        ground = self._fit(canvas.scale)
        if self._stale:
            # What is in view, or else one tile a frame, so that a level opens without a wait.
            due = self._stale & self._tiles(camera, camera + view)
            spare_tile = min(self._stale, key=lambda tile: math.dist(tile, lights[0].at / _TILE))
            self._texture(canvas, ground, due or {spare_tile})
        ground.color_attachments[0].use(1)
        self._walls.use(0)
        lights = lights[: shaders.MOST_LIGHTS]
        spare = [0.0] * 3 * (shaders.MOST_LIGHTS - len(lights))
        program["size"] = self._level_map.width, self._level_map.height
        program["camera"], program["view"], program["night"] = camera, view, night
        program["count"], program["pulse"] = len(lights), pulse
        program["lights"] = [v for light in lights for v in (*light.at, light.radius)] + spare
        program["colours"] = [v * light.strength for light in lights for v in light.colour] + spare
        _mesh(ctx, int(view.x / shaders.MESH) + 2, int(view.y / shaders.MESH) + 2).render(program)
        ctx.enable(ctx.BLEND)
