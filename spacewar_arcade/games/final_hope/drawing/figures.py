"""Draws the runner and everything else that stands on the ground.

Sizes and offsets are in points, and were matched by eye to the pictures.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from arcade import XYWH
from pymunk import Vec2d

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.drawing.effects import CHEST, ORB
from spacewar_arcade.games.final_hope.drawing.figure_painter import DIM, FigurePainter
from spacewar_arcade.games.final_hope.rules.attempt import GhostPose
from spacewar_arcade.games.final_hope.rules.controls import Keys, nearest_arrow
from spacewar_arcade.games.final_hope.rules.things import Drone, Pickup, Prop, WellState
from spacewar_arcade.ui.render.canvas import WHITE

_FRAMES = 9  # A row of the runner's sheet has one frame of standing, and then a stride.
_SHEET_ROWS = {Keys.DOWN: 0, Keys.UP: 1, Keys.LEFT: 2, Keys.RIGHT: 3}
_GHOST_TINTS = (130, 225, 255), (255, 170, 90)  # They are for the player's ghost and a friend's.
_STRIDE_LENGTH = 104  # The frames of a stride come round once in this distance.
_PERSON_SIZE = (48, 56)
_GHOST_PACE = 200  # A ghost's legs move as if it went this many points a second.
_GHOST_STANDS_BELOW = 25  # A slower ghost is shown standing.
_RIPPLE_LENGTH = 40  # Pickups this far apart throb a radian apart, so that a row of them ripples.
_EARSHOT_DASHES = 40
_BEAM_HEIGHT = 900
# A dash leaves images of the runner: each is that many seconds behind, and that strong.
_AFTERIMAGES = ((0.075, 0.2), (0.05, 0.35), (0.025, 0.55))


class _PickupLook(NamedTuple):
    width: float
    glow_radius: float
    sway: float  # It rocks by this many radians.


_SPARK_LOOK = _PickupLook(width=28, glow_radius=24, sway=0.35)
_POWER_UP_LOOK = _PickupLook(width=36, glow_radius=46, sway=0.08)


class _Upright(NamedTuple):
    """Something upright, which hides what is north of it."""

    at: Vec2d
    paint: Callable[[], None]


class Figures(FigurePainter):
    is_golden = False

    def paint(self, walked: float, ghosts: Sequence[GhostPose | None]) -> None:
        """Paints one frame. `walked` is the distance that drives the runner's stride."""
        world = self._world
        for well in world.wells:
            if self._is_in_view(well.at):
                self._paint_well(well)
        self._paint_pickups()
        north_to_south = sorted(
            self._upright_figures(walked, ghosts), key=lambda figure: -figure.at.y
        )
        for figure in north_to_south:
            if self._is_in_view(figure.at):
                figure.paint()
        self._paint_lamplight()
        for drone in world.drones:
            if drone.patrol.type == "listener" and not drone.is_harmless:
                self._paint_earshot(drone)
            if self._is_in_view(drone.body.position):
                self._paint_drone(drone)
        if world.charging:
            self._paint_lightning(world.charging.at, self._runner_at + CHEST, inks.WELL)
        if world.delivering:
            self._paint_lightning(self._runner_at + CHEST, world.level_map.relay + ORB, inks.POWER)

    def _upright_figures(self, walked: float, ghosts: Sequence[GhostPose | None]) -> list[_Upright]:
        level_map = self._world.level_map
        figures = [
            _Upright(level_map.relay, self._paint_relay),
            _Upright(self._runner_at, partial(self._paint_runner, walked)),
        ]
        for prop in self._world.props:
            figures.append(_Upright(prop.body.position, partial(self._paint_prop, prop)))
        for at in level_map.lamps:
            figures.append(_Upright(at, partial(self._paint_lamp, at)))
        for sign in level_map.level.signs:
            at = level_map.place(sign.at)
            figures.append(_Upright(at, partial(self._paint_sign, at)))
        for ghost, tint in zip(ghosts, _GHOST_TINTS, strict=True):
            if ghost:
                figures.append(_Upright(ghost.at, partial(self._paint_ghost, ghost, tint)))
        return figures

    def _paint_pickups(self) -> None:
        shown = [pickup for pickup in self._world.pickups.values() if self._is_in_view(pickup.at)]
        # All that share a picture are drawn together, since each change of picture costs a batch.
        for pickup in shown:
            self._paint_pickup_glow(pickup)
        for pickup in sorted(shown, key=_picture_order):
            self._paint_pickup(pickup)

    def _paint_pickup_glow(self, pickup: Pickup) -> None:
        throb = self._wave(rate=4, phase=_phase_of(pickup))
        colour = inks.BOOSTS[pickup.gives] if pickup.gives else inks.POWER
        self._paint_glow(pickup.at, _look_of(pickup).glow_radius, colour, alpha=0.55 + 0.15 * throb)

    def _paint_pickup(self, pickup: Pickup) -> None:
        look = _look_of(pickup)
        bob = self._wave(rate=3, phase=_phase_of(pickup))
        name = pickup.gives or "spark"
        self._paint_sprite(name, pickup.at + Vec2d(0, 2.5 * bob), look.width, angle=bob * look.sway)

    def _paint_well(self, well: WellState) -> None:
        """Paints a well, whose glow and core shrink as it empties."""
        if not well.power:
            self._paint_sprite("well", well.at, width=64, tint=self._lighting(well.at))
            return
        share = well.power / well.full
        is_charging = well is self._world.charging
        self._paint_reach_ring(well.at, inks.WELL, is_charging, self._world.rules.reach)
        self._paint_sprite("well", well.at, width=64)
        throb = 1 + 0.08 * self._wave(rate=5)
        glow_radius = (22 + 22 * share) * throb
        core_radius = (3 + 6 * share) * throb
        self._paint_glow(well.at, glow_radius, inks.WELL, alpha=0.6)
        self._canvas.disc(well.at - self._camera, core_radius, inks.WELL_CORE, soft=2.5)
        self._paint_gauge(well.at - (0, 33), share, inks.WELL, width=40, height=6)

    def _paint_relay(self) -> None:
        """Paints the relay, which brightens as it fills, and bears a lock while it is shut."""
        world = self._world
        at = world.level_map.relay
        share = world.relay_share
        brightness = 0.6 + 0.4 * share
        if world.goals.are_met:
            self._paint_reach_ring(at, inks.RELAY, world.delivering, world.rules.reach)
        self._paint_sprite(
            "relay", at + Vec2d(0, 38), width=80, tint=self._lighting(at, brightness)
        )
        throb = 1 + 0.1 * self._wave(rate=3)
        glow_radius = (24 + 56 * share) * throb
        core_radius = 2.5 + 6.5 * share
        self._paint_glow(at + ORB, glow_radius, inks.RELAY, alpha=brightness)
        self._canvas.disc(at + ORB - self._camera, core_radius, inks.RELAY_CORE, soft=2)
        if not world.goals.are_met:
            self._paint_sprite("lock", at + Vec2d(0, 40), width=34)
        if world.phase == "won":
            self._paint_beam(at + ORB, width=34 * throb, colour=inks.POWER)
            self._paint_beam(at + ORB, width=9 * throb, colour=WHITE)

    def _paint_beam(self, at: Vec2d, width: float, colour: RGB) -> None:
        foot = at - self._camera
        top = foot + Vec2d(0, _BEAM_HEIGHT)
        self._canvas.line(foot, top, width, colour, soft=width / 2, glow=True)

    def _paint_sign(self, at: Vec2d) -> None:
        self._paint_sprite("sign", at + Vec2d(0, 18), width=32)

    def _paint_lamp(self, at: Vec2d) -> None:
        share = self._world.relay_share
        self._paint_sprite(
            "lamp", at + Vec2d(0, 26), width=24, tint=self._lighting(at, least=share)
        )

    def _paint_lamplight(self) -> None:
        """Paints the glows of all the lamps together, which makes them one batch."""
        share = self._world.relay_share
        for at in self._world.level_map.lamps:
            if share and self._is_in_view(at):
                bulb = at + Vec2d(0, 46)
                self._paint_glow(bulb, radius=30, colour=inks.RELAY, alpha=share)

    def _paint_prop(self, prop: Prop) -> None:
        at = prop.body.position - prop.body.velocity * self._lag
        if prop.is_boulder:
            name = "boulder"
            width = 62
            angle = 0.0
        else:
            name = "crate"
            width = 40
            angle = prop.body.angle
        self._paint_shadow(at + Vec2d(3, -6), across=width, down=width)
        self._paint_sprite(name, at, width, self._lighting(at), angle)

    def _paint_earshot(self, drone: Drone) -> None:
        """Paints how far a listener hears, in dashes: a ring is slow without a graphics card."""
        colour = inks.DRONES["listener"].glow
        alpha = 0.8 if drone.hunting else 0.35
        at = drone.body.position
        for start, end in self._dashes_round(at, drone.patrol.sight, _EARSHOT_DASHES, arc=0.1):
            self._canvas.line(start, end, width=3, colour=colour, alpha=alpha)

    def _paint_drone(self, drone: Drone) -> None:
        velocity = drone.body.velocity
        name, colour = inks.DRONES[drone.patrol.type]
        ground = drone.body.position - velocity * self._lag
        self._paint_shadow(ground - (0, 14), across=34, down=18)
        height = 12 + 2 * self._wave(rate=7)
        at = ground + Vec2d(0, height)
        if not drone.is_harmless:
            radius = 58 if drone.hunting else 42
            self._paint_glow(at, radius, colour, alpha=0.75 if drone.hunting else 0.45)
        angle = 9 * self._time if drone.stunned else velocity.angle  # A stunned drone spins.
        self._paint_sprite(
            name, at, width=50, tint=DIM if drone.is_harmless else WHITE, angle=angle
        )
        if drone.loot:
            self._paint_glow(at, radius=18, colour=inks.POWER, alpha=1)
        if drone.sucking:
            self._paint_lightning(drone.sucking + ORB / 2, at, colour)
        elif drone.hunting and drone.patrol.type != "leech":
            self._paint_exclamation_mark(above=at)

    def _paint_exclamation_mark(self, above: Vec2d) -> None:
        top = above - self._camera + Vec2d(0, 46)
        self._canvas.line(top, top - (0, 9), width=4, colour=inks.HARM)
        self._canvas.disc(top - (0, 16), radius=2.4, colour=inks.HARM)

    def _paint_person(
        self, at: Vec2d, facing: Keys, walked: float | None, tint: RGB, alpha: float = 1
    ) -> None:
        """Paints one frame of the runner's sheet. With no `walked`, the figure stands."""
        canvas = self._canvas
        width, height = _PERSON_SIZE
        row = _SHEET_ROWS[facing]
        rows = len(_SHEET_ROWS)
        frame = 0
        if walked is not None:
            stride_share = walked / _STRIDE_LENGTH % 1
            frame = 1 + int(stride_share * (_FRAMES - 1))
        sheet = canvas.textures.picture(inks.picture("runner"), width * _FRAMES * canvas.scale)
        part = frame / _FRAMES, row / rows, (frame + 1) / _FRAMES, (row + 1) / rows
        rect = XYWH(*(at - self._camera + Vec2d(0, 16)), width, height)
        canvas.image(sheet, rect, part, tint=tint, alpha=alpha, glow=alpha < 1)

    def _suit_tint(self) -> RGB:
        if self._world.phase == "lost":
            return DIM
        if self._world.draining:
            return inks.HARM
        return inks.GOLDEN if self.is_golden else WHITE

    def _paint_runner(self, walked: float) -> None:
        world = self._world
        at = self._runner_at
        self._paint_shadow(at - (0, 9), across=26, down=12)
        pack_brightness = 0.15 + 0.6 * world.pack_share
        self._paint_glow(at + CHEST, radius=52, colour=inks.POWER, alpha=pack_brightness)
        stride = walked if world.runner.striding else None
        if world.runner.is_dashing:
            for lag, alpha in _AFTERIMAGES:
                behind = at - world.runner.velocity * lag
                self._paint_person(behind, world.runner.facing, stride, inks.TOOLS["dash"], alpha)
        self._paint_person(at, world.runner.facing, stride, self._suit_tint())
        self._paint_boost_rings(middle=at + CHEST - self._camera)

    def _paint_boost_rings(self, middle: Vec2d) -> None:
        """Paints a bubble for insulation, and a ring that keeps closing in for the magnet."""
        if "insulation" in self._world.boosts:
            colour = inks.BOOSTS["insulation"]
            self._canvas.disc(middle, radius=33, colour=colour, alpha=0.13, glow=True)
            self._canvas.disc(middle, radius=33, colour=colour, alpha=0.8, stroke=2)
        if "magnet" in self._world.boosts:
            share = self._time * 1.4 % 1
            radius = 62 - 36 * share
            self._canvas.disc(middle, radius, inks.BOOSTS["magnet"], alpha=share / 2, stroke=2)

    def _paint_ghost(self, ghost: GhostPose, tint: RGB) -> None:
        leaning = ghost.velocity + Vec2d(0, -1)  # A ghost that stands still faces the player.
        facing = nearest_arrow(leaning)
        is_walking = ghost.velocity.length > _GHOST_STANDS_BELOW
        walked = self._time * _GHOST_PACE if is_walking else None
        self._paint_person(ghost.at, facing, walked, tint, alpha=0.5)


def _look_of(pickup: Pickup) -> _PickupLook:
    return _POWER_UP_LOOK if pickup.gives else _SPARK_LOOK


def _phase_of(pickup: Pickup) -> float:
    return (pickup.at.x + pickup.at.y) / _RIPPLE_LENGTH


def _picture_order(pickup: Pickup) -> str:
    """Sorts the sparks first, and then the power-ups by their kind."""
    return pickup.gives or ""
