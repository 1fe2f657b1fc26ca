"""An attempt as it is seen: the camera, the light, the figures and the effects."""

import math
from collections.abc import Iterator

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.drawing.effects import WorldEffects
from spacewar_arcade.games.final_hope.drawing.figures import Figures
from spacewar_arcade.games.final_hope.drawing.goal_figures import GoalFigures
from spacewar_arcade.games.final_hope.drawing.scenery import Light, Scenery
from spacewar_arcade.games.final_hope.rules.attempt import Attempt, Trail, ghost_at
from spacewar_arcade.games.final_hope.rules.controls import TICKS
from spacewar_arcade.games.final_hope.rules.events import Event
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.screen import Window

_NIGHT = (0.15, 0.18, 0.32)
_DUSK = (0.55, 0.6, 0.8)  # A skin of high contrast gets this in place of the night.
_LOOK_AHEAD = 0.42  # The camera looks to where the runner will be in this many seconds.
_PAST_THE_EDGE = 70  # The camera may look this far beyond the map, so gauges hide nothing.


class Scene:
    def __init__(
        self, window: Window, attempt: Attempt, scenery: Scenery, ghost: Trail = ()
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
        self._charge = self.world.power / self.world.rules.pack  # It eases, for the light.
        self._walked = 0.0
        self._over_for = 0.0

    def advance(self, seconds: float) -> list[Event]:
        world = self.world
        runner = self.world.runner
        events = self._attempt.advance(seconds)
        for event in events:
            self.effects.show(event)
        self.effects.advance(seconds)
        self.time += seconds
        if world.is_over:
            self._over_for += seconds
        self._walked += max(90, runner.velocity.length) * seconds
        charge = 0 if world.phase == "lost" else world.power / world.rules.pack
        self._charge += (charge - self._charge) * (1 - math.exp(-7 * seconds))
        ahead = runner.at + runner.velocity * (_LOOK_AHEAD - self._attempt.lag)
        self._focus = self._focus.interpolate_to(ahead, 1 - math.exp(-3.6 * seconds))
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
            return min(max(focus - view / 2, least), most) if least < most else (size - view) / 2

        x = edge_along(self._focus.x, area.width - self.covered, level_map.width) - self.covered
        return (
            Vec2d(x, edge_along(self._focus.y, area.height, level_map.height)) + self.effects.shake
        )

    def _lights(self) -> Iterator[Light]:
        """Yields every light in the level, the runner's first."""
        world = self.world
        level_map = self.world.level_map
        filled = world.delivered / level_map.level.quota
        at = world.runner.at - world.runner.velocity * self._attempt.lag
        yield Light(at, 250 + 330 * self._charge, (1.0, 0.86, 1.12), 0.85 + 0.75 * self._charge)
        surge = 900 * self._over_for if world.phase == "won" else 0
        yield Light(
            level_map.relay, 170 + 260 * filled + surge, (1, 0.76, 0.42), 0.4 + 0.5 * filled
        )
        goals = world.goals
        for outpost in goals.outposts:
            yield Light(outpost.at, 280 if outpost.is_lit else 120, (1, 0.76, 0.42), 0.7)
        if goals.cart:
            yield Light(goals.cart.at, 200, (1, 0.7, 0.4), 0.8)
        if goals.boss and goals.boss.act != "beaten":
            yield Light(goals.boss.at, 260, (1.2, 0.15, 0.1))
        for well in world.wells:
            if well.power:
                yield Light(well.at, 130 + 90 * well.power / well.full, (0.3, 0.85, 1.2))
        for drone in world.drones:
            if not drone.is_harmless:
                yield Light(drone.body.position + drone.body.velocity * 0.15, 125, (1.2, 0.15, 0.1))
        if filled:
            for at in level_map.places(level_map.level.lamps):
                yield Light(at, 150, (1, 0.74, 0.36), 0.9 * filled)

    def paint(self, canvas: Canvas) -> None:
        world = self.world
        lag = self._attempt.lag
        view = Vec2d(*self._window.area.size)
        # The camera sits on whole pixels, so that the ground stays sharp.
        camera = Vec2d(*(round(side * canvas.scale) / canvas.scale for side in self.camera))
        runners_light, *others = self._lights()
        middle = camera + view / 2
        seen = [
            light
            for light in others
            if abs(light.at.x - middle.x) < view.x / 2 + light.radius
            and abs(light.at.y - middle.y) < view.y / 2 + light.radius
        ]
        pulse = 1 + 0.25 * math.sin(3.5 * self.time)
        night = _DUSK if self._window.skin.high_contrast else _NIGHT
        lights = [runners_light, *seen]
        canvas.directly(
            lambda: self.scenery.paint(canvas, camera, view, world.broken, night, lights, pulse)
        )
        ghosts = [
            ghost_at(trail, world.ticks - lag * TICKS) if world.ticks else None
            for trail in (self.ghost, self.rival)
        ]
        figures = Figures(canvas, world, camera, view, self.time, lag)
        goals = GoalFigures(canvas, world, camera, view, self.time, lag)
        figures.is_golden = self.is_golden
        goals.paint_below()
        figures.paint(self._walked, ghosts)
        goals.paint_above()
        self.effects.paint(canvas, camera)
