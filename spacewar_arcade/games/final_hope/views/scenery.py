"""The ground: textured once from the level's mask, and lit on every frame."""

import math
from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from arcade import ArcadeContext
from arcade.gl import BufferDescription, Framebuffer, Geometry, Program, Texture2D
from numpy.typing import NDArray
from pymunk import Vec2d

from spacewar_arcade.games.final_hope.grids import rounded, softened
from spacewar_arcade.games.final_hope.mask import CELL, Surface
from spacewar_arcade.games.final_hope.site import Site
from spacewar_arcade.games.final_hope.views import shaders
from spacewar_arcade.ui.canvas import Canvas

Shade = tuple[float, float, float]
_GRAIN = "assets/images/final_hope/grain.png"
_MOST_TEXELS = 14_000_000
_SHADOW = 40  # points around a wall that change when it falls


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

    def __init__(self, ctx: ArcadeContext, site: Site) -> None:
        self._ctx = ctx
        self._site = site
        self._ground: Framebuffer | None = None
        self._density = 0.0  # texels to a point
        self._broken: Set[int] = frozenset()
        is_ = {kind: site.cells == kind for kind in Surface}
        building, road, ice = is_[Surface.BUILDING], is_[Surface.ROAD], is_[Surface.ICE]
        self._shapes = rounded(site.solid), rounded(building), softened(site.solid, 3.5)
        self._walls = self._standing_walls()
        floors = (road, ice, is_[Surface.MUD], is_[Surface.DRAIN])
        self._floors = self._fields(*(softened(kind, 1.2) for kind in floors))
        depths = ((site.solid, 16), (building, 2), (ice, 6), (road, 2.2))
        self._depths = self._fields(*(softened(kind, blur) for kind, blur in depths))

    def _fields(self, *channels: NDArray[np.uint8]) -> Texture2D:
        height, width = channels[0].shape
        data, clamp = np.dstack(channels).tobytes(), self._ctx.CLAMP_TO_EDGE
        return self._ctx.texture((width, height), data=data, wrap_x=clamp, wrap_y=clamp)

    def _standing_walls(self) -> Texture2D:
        solid, building, soft = self._shapes
        standing = ~np.isin(self._site.brittle, [0, *self._broken])
        return self._fields(solid, building, rounded(standing), soft)

    def _prepare(self, canvas: Canvas, broken: Set[int]) -> Texture2D:
        site, ctx = self._site, self._ctx
        densest = ctx.info.MAX_TEXTURE_SIZE / max(site.width, site.height)
        wanted = min(canvas.scale, densest, math.sqrt(_MOST_TEXELS / (site.width * site.height)))
        changed = broken ^ self._broken
        if changed:
            self._broken = frozenset(broken)
            self._walls = self._standing_walls()
        # A window that is being resized makes do, until the ground would look soft.
        if self._ground is None or not 0.7 < wanted / self._density < 1.3:
            size, clamp = (
                (round(site.width * wanted), round(site.height * wanted)),
                ctx.CLAMP_TO_EDGE,
            )
            texture = ctx.texture(size, wrap_x=clamp, wrap_y=clamp)
            self._ground, self._density = ctx.framebuffer(color_attachments=[texture]), wanted
            self._texture(canvas, self._ground, (0, 0, site.width, site.height))
        else:
            for wall in changed:
                rows, columns = (CELL * where for where in np.nonzero(site.brittle == wall))
                corner = columns.min() - _SHADOW, rows.min() - _SHADOW
                size = np.ptp(columns) + 2 * _SHADOW, np.ptp(rows) + 2 * _SHADOW
                self._texture(canvas, self._ground, [*map(float, (*corner, *size))])
        ground = self._ground.color_attachments[0]
        # Texel for pixel, it needs no smoothing, which doubles the cost without a graphics card.
        smoothing = ctx.NEAREST if self._density == canvas.scale else ctx.LINEAR
        if ground.filter != (smoothing, smoothing):
            ground.filter = smoothing, smoothing
        return ground

    def _texture(self, canvas: Canvas, target: Framebuffer, area: Sequence[float]) -> None:
        ctx, site, program = self._ctx, self._site, _programs(self._ctx)[0]
        grain = canvas.textures.picture(_GRAIN, math.inf)
        grain.wrap_x = grain.wrap_y = ctx.REPEAT
        grain.build_mipmaps()
        grain.filter = ctx.LINEAR_MIPMAP_LINEAR, ctx.LINEAR
        for unit, texture in enumerate((self._walls, self._floors, self._depths, grain)):
            texture.use(unit)
        program["size"] = site.width, site.height
        program["soil"] = [part / 255 for part in site.level.soil]
        program["stone"] = [part / 255 for part in site.level.stone]
        left, bottom, width, height = (round(side * self._density) for side in area)
        with target.activate():
            target.scissor = left, bottom, width, height
            _mesh(ctx, 1, 1).render(program)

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
        canvas.flush()
        ctx.enable_only()
        self._prepare(canvas, broken).use(1)
        self._walls.use(0)
        lights = lights[: shaders.MOST_LIGHTS]
        spare = [0.0] * 3 * (shaders.MOST_LIGHTS - len(lights))
        program["size"] = self._site.width, self._site.height
        program["camera"], program["view"], program["night"] = camera, view, night
        program["count"], program["pulse"] = len(lights), pulse
        program["lights"] = [v for light in lights for v in (*light.at, light.radius)] + spare
        program["colours"] = [v * light.strength for light in lights for v in light.colour] + spare
        _mesh(ctx, int(view.x / shaders.MESH) + 2, int(view.y / shaders.MESH) + 2).render(program)
        ctx.enable(ctx.BLEND)
