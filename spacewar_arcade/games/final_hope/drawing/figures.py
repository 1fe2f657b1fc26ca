"""Draws the runner and everything else that stands on the ground."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from arcade import XYWH
from pymunk import Vec2d

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.drawing.effects import CHEST, ORB
from spacewar_arcade.games.final_hope.drawing.figure_painter import DIM, FigurePainter
from spacewar_arcade.games.final_hope.rules.controls import ARROWS, Keys
from spacewar_arcade.games.final_hope.rules.things import Drone, Prop, WellState
from spacewar_arcade.ui.render.canvas import BLACK, WHITE

_FRAMES = 9  # A row of the runner's sheet has one frame of standing, and then a stride.
_SHEET_ROWS = {Keys.DOWN: 0, Keys.UP: 1, Keys.LEFT: 2, Keys.RIGHT: 3}
_GHOST_TINTS = (130, 225, 255), (255, 170, 90)  # They are for the player's ghost and a friend's.
_STRIDE_LENGTH = 104


class Figures(FigurePainter):
    is_golden = False

    def paint(self, walked: float, ghosts: Sequence[tuple[Vec2d, Vec2d] | None]) -> None:
        """Paints one frame.

        `walked` is the distance that drives the runner's stride. Each ghost is a place and a
        velocity, or None.
        """
        world = self._world
        level_map = self._world.level_map
        for well in world.wells:
            if self._is_in_view(well.at):
                self._well(well)
        self._pickups()
        standing: list[tuple[Vec2d, Callable[[], None]]] = [
            (level_map.relay, self._relay),
            (self._runner_at, partial(self._player, walked)),
            *((prop.body.position, partial(self._prop, prop)) for prop in world.props),
            *((at, partial(self._lamp, at)) for at in map(level_map.place, level_map.level.lamps)),
        ]
        for at in (level_map.place(sign.at) for sign in level_map.level.signs):
            standing.append((at, partial(self._sprite, "sign", at + Vec2d(0, 18), 32)))
        for ghost, tint in zip(ghosts, _GHOST_TINTS, strict=True):
            if ghost:
                standing.append((ghost[0], partial(self._ghost, *ghost, tint)))
        # They are painted from north to south, so that the nearer hides the farther.
        standing.sort(key=lambda figure: -figure[0].y)
        for at, paint in standing:
            if self._is_in_view(at):
                paint()
        for drone in world.drones:
            if drone.patrol.type == "listener" and not drone.is_harmless:
                self._earshot(drone)
            if self._is_in_view(drone.body.position):
                self._drone(drone)
        if world.charging:
            self._lightning(world.charging.at, self._runner_at + CHEST, inks.WELL)
        if world.delivering:
            self._lightning(self._runner_at + CHEST, level_map.relay + ORB, inks.POWER)

    def _pickups(self) -> None:
        shown = [pickup for pickup in self._world.pickups.values() if self._is_in_view(pickup.at)]
        for pickup in shown:
            beat = math.sin(4 * self._time + (pickup.at.x + pickup.at.y) / 40)
            colour = inks.BOOSTS[pickup.gives] if pickup.gives else inks.POWER
            radius = 46 if pickup.gives else 24
            self._glow(pickup.at, radius, colour, 0.55 + 0.15 * beat)
        for pickup in sorted(shown, key=lambda pickup: pickup.gives or ""):
            beat = math.sin(3 * self._time + (pickup.at.x + pickup.at.y) / 40)
            at = pickup.at + Vec2d(0, 2.5 * beat)
            turn = beat * (0.08 if pickup.gives else 0.35)
            self._sprite(pickup.gives or "spark", at, 36 if pickup.gives else 28, angle=turn)

    def _well(self, well: WellState) -> None:
        share = well.power / well.full
        at = well.at - self._camera
        if share:
            self._reach_ring(well.at, inks.WELL, well is self._world.charging)
        self._sprite("well", well.at, 64, self._lighting(well.at, 1 if share else 0))
        if share:
            beat = 1 + 0.08 * math.sin(5 * self._time)
            self._glow(well.at, (22 + 22 * share) * beat, inks.WELL, 0.6)
            self._canvas.disc(at, (3 + 6 * share) * beat, (190, 240, 255), soft=2.5)
            gauge = XYWH(at.x, at.y - 33, 40, 6)
            self._canvas.box(gauge, BLACK, 3, alpha=0.7)
            self._canvas.box(
                gauge.resize(max(4, 40 * share), 4).align_left(gauge.left), inks.WELL, 2
            )

    def _relay(self) -> None:
        world = self._world
        at = self._world.level_map.relay
        share = world.delivered / world.level_map.level.quota
        if world.goals.are_met:
            self._reach_ring(at, inks.RELAY, world.delivering)
        self._sprite("relay", at + Vec2d(0, 38), 80, self._lighting(at, 0.6 + 0.4 * share))
        beat = 1 + 0.1 * math.sin(3 * self._time)
        self._glow(at + ORB, (24 + 56 * share) * beat, inks.RELAY, 0.6 + 0.4 * share)
        self._canvas.disc(at + ORB - self._camera, 2.5 + 6.5 * share, (255, 245, 215), soft=2)
        if not world.goals.are_met:
            self._sprite("lock", at + Vec2d(0, 40), 34)
        if world.phase == "won":
            foot = at + ORB - self._camera
            for width, colour in ((34 * beat, inks.POWER), (9 * beat, WHITE)):
                self._canvas.line(
                    foot, foot + Vec2d(0, 900), width, colour, soft=width / 2, glow=True
                )

    def _lamp(self, at: Vec2d) -> None:
        share = self._world.delivered / self._world.level_map.level.quota
        self._sprite("lamp", at + Vec2d(0, 26), 24, self._lighting(at, share))
        if share:
            self._glow(at + Vec2d(0, 46), 30, inks.RELAY, share)

    def _prop(self, prop: Prop) -> None:
        at = prop.body.position - prop.body.velocity * self._lag
        name = "boulder" if prop.is_boulder else "crate"
        width = 62 if prop.is_boulder else 40
        self._shadow(at + Vec2d(3, -6), width, width)
        self._sprite(name, at, width, self._lighting(at), 0 if prop.is_boulder else prop.body.angle)

    def _earshot(self, drone: Drone) -> None:
        colour = inks.DRONES["listener"].glow
        at = drone.body.position - self._camera
        alpha = 0.8 if drone.hunting else 0.35
        for n in range(40):  # It is dashed, since a whole ring is slow without a graphics card.
            arm = Vec2d(drone.patrol.sight, 0).rotated(math.tau * n / 40)
            self._canvas.line(at + arm, at + arm.rotated(0.1), 3, colour, alpha=alpha)

    def _drone(self, drone: Drone) -> None:
        velocity = drone.body.velocity
        (name, colour) = inks.DRONES[drone.patrol.type]
        at = drone.body.position - velocity * self._lag
        self._shadow(at - (0, 14), 34, 18)
        at += (0, 12 + 2 * math.sin(7 * self._time))
        if not drone.is_harmless:
            self._glow(at, 58 if drone.hunting else 42, colour, 0.75 if drone.hunting else 0.45)
        turn = 9 * self._time if drone.stunned else velocity.angle
        self._sprite(name, at, 50, DIM if drone.is_harmless else WHITE, turn)
        if drone.loot:
            self._glow(at, 18, inks.POWER, 1)
        if drone.sucking:
            self._lightning(drone.sucking + ORB / 2, at, colour)
        elif drone.hunting and drone.patrol.type != "leech":
            # An exclamation mark shows that it has noticed the runner.
            top = at - self._camera + Vec2d(0, 46)
            self._canvas.line(top, top - (0, 9), 4, inks.HARM)
            self._canvas.disc(top - (0, 16), 2.4, inks.HARM)

    def _person(
        self, at: Vec2d, facing: Keys, walked: float | None, tint: RGB, alpha: float
    ) -> None:
        canvas = self._canvas
        row = _SHEET_ROWS[facing]
        frame = 0 if walked is None else 1 + int(walked / _STRIDE_LENGTH % 1 * (_FRAMES - 1))
        sheet = canvas.textures.picture(inks.picture("runner"), 48 * _FRAMES * canvas.scale)
        part = frame / _FRAMES, row / 4, (frame + 1) / _FRAMES, (row + 1) / 4
        rect = XYWH(*(at - self._camera + Vec2d(0, 16)), 48, 56)
        canvas.image(sheet, rect, part, tint=tint, alpha=alpha, glow=alpha < 1)

    def _player(self, walked: float) -> None:
        world = self._world
        at = self._runner_at
        self._shadow(at - (0, 9), 26, 12)
        self._glow(at + CHEST, 52, inks.POWER, 0.15 + 0.6 * world.power / world.rules.pack)
        if world.phase == "lost":
            tint = DIM
        elif world.draining:
            tint = inks.HARM
        else:
            tint = inks.GOLDEN if self.is_golden else WHITE
        self._person(at, world.runner.facing, walked if world.runner.striding else None, tint, 1)
        middle = at + CHEST - self._camera
        if "insulation" in world.boosts:
            colour = inks.BOOSTS["insulation"]
            self._canvas.disc(middle, 33, colour, alpha=0.13, glow=True)
            self._canvas.disc(middle, 33, colour, alpha=0.8, stroke=2)
        if "magnet" in world.boosts:
            share = self._time * 1.4 % 1
            self._canvas.disc(
                middle, 62 - 36 * share, inks.BOOSTS["magnet"], alpha=share / 2, stroke=2
            )

    def _ghost(self, at: Vec2d, velocity: Vec2d, tint: RGB) -> None:
        leaning = velocity + Vec2d(0, -1)  # A ghost that stands still faces the player.
        facing = max(ARROWS, key=lambda arrow: leaning.dot(ARROWS[arrow]))
        walked = self._time * 200 if velocity.length > 25 else None
        self._person(at, facing, walked, tint, 0.5)
