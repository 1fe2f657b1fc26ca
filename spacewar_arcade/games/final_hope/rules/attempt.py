"""Plays a World in real time, and keeps the trail that becomes a ghost."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.controls import TICK, Keys
from spacewar_arcade.games.final_hope.rules.events import WorldEvent
from spacewar_arcade.games.final_hope.rules.world import World

TRAIL_TICKS = 6  # A trail keeps the runner's place once in this many ticks.
Trail = Sequence[tuple[int, int]]


class GhostPose(NamedTuple):
    at: Vec2d
    velocity: Vec2d


class LevelAttempt:
    """Steps a world by as many ticks as each frame has earned, and asks `keys` for each tick."""

    def __init__(self, world: World, keys: Callable[[], Keys]) -> None:
        self.world = world
        self.trail = [world.runner.at.int_tuple]
        self.is_assisted = False
        self.ticks_played = 0
        self._keys = keys
        self._unspent_seconds = 0.0

    def advance(self, seconds: float) -> list[WorldEvent]:
        world = self.world
        events = []
        self._unspent_seconds += seconds
        while self._unspent_seconds >= TICK - 1e-9:  # Rounding must not cost a frame its tick.
            self._unspent_seconds -= TICK
            was_over = world.is_over
            events += world.step(self._keys())
            if not was_over:
                self.ticks_played = world.ticks
            if world.phase == "playing" and world.ticks % TRAIL_TICKS == 0:
                self.trail.append(world.runner.at.int_tuple)
        return events

    @property
    def lag(self) -> float:
        """Returns how long before the last tick to draw things, so that they glide."""
        return TICK - self._unspent_seconds


def ghost_at(trail: Trail, ticks: float) -> GhostPose | None:
    """Returns a ghost's place and velocity at that time, or None once its run has ended."""
    index, part = divmod(max(0, ticks) / TRAIL_TICKS, 1)
    if index + 1 >= len(trail):
        return None
    here = Vec2d(*trail[int(index)])
    there = Vec2d(*trail[int(index) + 1])
    velocity = (there - here) / (TRAIL_TICKS * TICK)
    return GhostPose(here.interpolate_to(there, part), velocity)
