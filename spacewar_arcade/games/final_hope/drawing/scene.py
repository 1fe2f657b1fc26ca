"""An attempt as it is seen: the camera, the light, the figures and the effects."""

import math
from collections.abc import Iterator

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.drawing.effects import WorldEffects
from spacewar_arcade.games.final_hope.drawing.figures import Figures
from spacewar_arcade.games.final_hope.drawing.gear_figures import GearFigures
from spacewar_arcade.games.final_hope.drawing.goal_figures import GoalFigures
from spacewar_arcade.games.final_hope.drawing.scenery import Light, Scenery
from spacewar_arcade.games.final_hope.rules.attempt import GhostPose, LevelAttempt, Trail, ghost_at
from spacewar_arcade.games.final_hope.rules.controls import TICKS_A_SECOND
from spacewar_arcade.games.final_hope.rules.events import WorldEvent
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.screen import Window

# These colours of light have red, green and blue, where 1 shows the ground as it is.
_RUNNER_LIGHT = (1.0, 0.86, 1.12)
_RELAY_LIGHT = (1, 0.76, 0.42)
_CART_LIGHT = (1, 0.7, 0.4)
_LAMP_LIGHT = (1, 0.74, 0.36)
_WELL_LIGHT = (0.3, 0.85, 1.2)
_ENEMY_LIGHT = (1.2, 0.15, 0.1)
_NIGHT = (0.15, 0.18, 0.32)
_DUSK = (0.55, 0.6, 0.8)  # A skin of high contrast gets this in place of the night.
_LOOK_AHEAD = 0.42  # The camera looks to where the runner will be in this many seconds.
_PAST_THE_EDGE = 70  # The camera may look this far beyond the map, so gauges hide nothing.
# The camera and the runner's light close in on where they should be at these rates a second.
_CAMERA_EASING = 3.6
_LIGHT_EASING = 7
_SLOWEST_STRIDE = 90  # The legs move as if at this speed at least, even against a wall.
_SURGE_SPEED = 900  # After a win, the relay's light spreads by this many points a second.
_HEADLIGHT_LEAD = 0.15  # A drone lights the place where it will be in this many seconds.


class Scene:
    def __init__(
        self, window: Window, attempt: LevelAttempt, scenery: Scenery, ghost: Trail = ()
    ) -> None:
        self._window = window
        self._attempt = attempt
        self.world = attempt.world
        self.scenery = scenery
        self.ghost = ghost
        self.rival: Trail = ()
        self.is_golden = False
        self.effects = WorldEffects(window, self.world)
        self.time = 0.0
        self.covered = 0.0  # A menu hides this many points at the left of the window.
        self._focus = self.world.runner.at
        self._eased_pack_share = self.world.pack_share  # It eases, for the light.
        self._walked = 0.0
        self._over_for = 0.0

    def advance(self, seconds: float) -> list[WorldEvent]:
        world = self.world
        runner = self.world.runner
        events = self._attempt.advance(seconds)
        for event in events:
            self.effects.show(event)
        self.effects.advance(seconds)
        self.time += seconds
        if world.is_over:
            self._over_for += seconds
        self._walked += max(_SLOWEST_STRIDE, runner.velocity.length) * seconds
        pack_share = 0 if world.phase == "lost" else world.pack_share
        self._eased_pack_share += (pack_share - self._eased_pack_share) * (
            1 - math.exp(-_LIGHT_EASING * seconds)
        )
        ahead = runner.at + runner.velocity * (_LOOK_AHEAD - self._attempt.lag)
        self._focus = self._focus.interpolate_to(ahead, 1 - math.exp(-_CAMERA_EASING * seconds))
        return events

    @property
    def is_assisted(self) -> bool:
        return self._attempt.is_assisted

    @property
    def camera(self) -> Vec2d:
        """Returns the place in the world that is at the bottom left of the window."""
        level_map = self.world.level_map
        area = self._window.area

        def edge_along(focus: float, view: float, size: float) -> float:
            """Centres the view on the focus, but keeps it on the map. A small map is centred."""
            least = -_PAST_THE_EDGE
            most = size - view + _PAST_THE_EDGE
            if least >= most:
                return (size - view) / 2
            return min(max(focus - view / 2, least), most)

        x = edge_along(self._focus.x, area.width - self.covered, level_map.width) - self.covered
        y = edge_along(self._focus.y, area.height, level_map.height)
        return Vec2d(x, y) + self.effects.shake

    def _runners_light(self) -> Light:
        """Returns the light of the pack, which grows with its charge."""
        runner = self.world.runner
        at = runner.at - runner.velocity * self._attempt.lag
        radius = 250 + 330 * self._eased_pack_share
        return Light(at, radius, _RUNNER_LIGHT, strength=0.85 + 0.75 * self._eased_pack_share)

    def _other_lights(self) -> Iterator[Light]:
        world = self.world
        level_map = world.level_map
        filled = world.relay_share
        surge = _SURGE_SPEED * self._over_for if world.phase == "won" else 0
        relay_radius = 170 + 260 * filled + surge
        yield Light(level_map.relay, relay_radius, _RELAY_LIGHT, strength=0.4 + 0.5 * filled)
        goals = world.goals
        for outpost in goals.outposts:
            outpost_radius = 280 if outpost.is_lit else 120
            yield Light(outpost.at, outpost_radius, _RELAY_LIGHT, strength=0.7)
        for relay in world.gear.field_relays:
            yield Light(relay.at, radius=140, colour=_RELAY_LIGHT, strength=0.6)
        if goals.cart:
            yield Light(goals.cart.at, radius=200, colour=_CART_LIGHT, strength=0.8)
        if goals.boss and not goals.boss.is_beaten:
            yield Light(goals.boss.at, radius=260, colour=_ENEMY_LIGHT)
        for well in world.wells:
            if well.power:
                yield Light(well.at, radius=130 + 90 * well.power / well.full, colour=_WELL_LIGHT)
        for drone in world.drones:
            if not drone.is_harmless:
                ahead = drone.body.position + drone.body.velocity * _HEADLIGHT_LEAD
                yield Light(ahead, radius=125, colour=_ENEMY_LIGHT)
        if filled:
            for at in level_map.lamps:
                yield Light(at, radius=150, colour=_LAMP_LIGHT, strength=0.9 * filled)

    def _paint_ground(self, canvas: Canvas, camera: Vec2d, view: Vec2d) -> None:
        middle = camera + view / 2
        lights = [self._runners_light()]
        for light in self._other_lights():
            reaches_across = abs(light.at.x - middle.x) < view.x / 2 + light.radius
            reaches_up = abs(light.at.y - middle.y) < view.y / 2 + light.radius
            if reaches_across and reaches_up:
                lights.append(light)
        pulse = 1 + 0.25 * math.sin(3.5 * self.time)  # What glows by itself throbs by this.
        night = _DUSK if self._window.skin.high_contrast else _NIGHT
        broken = self.world.broken
        canvas.directly(
            lambda: self.scenery.paint(canvas, camera, view, broken, night, lights, pulse)
        )

    def _ghost_poses(self) -> list[GhostPose | None]:
        """Returns where the player's ghost and a friend's are. Neither shows before the start."""
        if not self.world.ticks:
            return [None, None]
        ticks = self.world.ticks - self._attempt.lag * TICKS_A_SECOND
        return [ghost_at(self.ghost, ticks), ghost_at(self.rival, ticks)]

    def paint(self, canvas: Canvas) -> None:
        world = self.world
        lag = self._attempt.lag
        view = Vec2d(*self._window.area.size)
        # The camera sits on whole pixels, so that the ground stays sharp.
        camera = Vec2d(*(round(side * canvas.scale) / canvas.scale for side in self.camera))
        self._paint_ground(canvas, camera, view)
        figures = Figures(canvas, world, camera, view, self.time, lag)
        goals = GoalFigures(canvas, world, camera, view, self.time, lag)
        gear = GearFigures(canvas, world, camera, view, self.time, lag)
        figures.is_golden = self.is_golden
        goals.paint_below()
        gear.paint_below()
        figures.paint(self._walked, self._ghost_poses())
        gear.paint_above()
        goals.paint_above()
        self.effects.paint(canvas, camera, view)
