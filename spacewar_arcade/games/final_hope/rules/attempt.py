"""Plays a World in real time, and keeps the trail that becomes a ghost."""

from collections.abc import Callable, Sequence

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.controls import TICK, Keys
from spacewar_arcade.games.final_hope.rules.events import Event
from spacewar_arcade.games.final_hope.rules.world import World

TRAIL_TICKS = 6  # between two places of a trail
Trail = Sequence[tuple[int, int]]


class Attempt:
    """Frames only decide how many ticks are due; `keys` is asked once for each."""

    def __init__(self, world: World, keys: Callable[[], Keys]) -> None:
        self.world = world
        self.trail = [world.runner.at.int_tuple]
        self.is_assisted = False
        self.ticks_played = 0
        self._keys = keys
        self._due = 0.0

    def advance(self, seconds: float) -> list[Event]:
        world, events = self.world, []
        self._due += seconds
        while self._due >= TICK - 1e-9:
            self._due -= TICK
            was_over = world.is_over
            events += world.step(self._keys())
            self.ticks_played = self.ticks_played if was_over else world.ticks
            if world.phase == "playing" and world.ticks % TRAIL_TICKS == 0:
                self.trail.append(world.runner.at.int_tuple)
        return events

    @property
    def lag(self) -> float:
        """How long before the last tick to draw things, so that they glide between ticks."""
        return TICK - self._due


def ghost_at(trail: Trail, ticks: float) -> tuple[Vec2d, Vec2d] | None:
    """Its place and velocity, until its run ends."""
    index, part = divmod(max(0, ticks) / TRAIL_TICKS, 1)
    if index + 1 >= len(trail):
        return None
    here, there = Vec2d(*trail[int(index)]), Vec2d(*trail[int(index) + 1])
    return here.interpolate_to(there, part), (there - here) / (TRAIL_TICKS * TICK)
