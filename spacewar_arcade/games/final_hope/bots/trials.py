"""`sim final-hope`: the autopilot plays levels with no window."""

import math
from collections import deque
from collections.abc import Iterable, Iterator

from spacewar_arcade.engine.parts.simulation import SimReport
from spacewar_arcade.games.final_hope.bots.autopilot import Autopilot
from spacewar_arcade.games.final_hope.rules.controls import TICKS
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import Medals
from spacewar_arcade.games.final_hope.rules.scoring import score, tenths_left
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.storage.terminal import progress_bar

_STRETCH = 30  # ticks
# How much of the time that the autopilot had left may be used up, for each medal.
_SLACK = {"gold": 0.12, "silver": 0.38, "bronze": 0.7}


def flight(world: World) -> Iterator[float]:
    """Yields the share of the timer that is gone."""
    pilot = Autopilot(world)
    world.phase = "playing"  # the timer runs even if the pilot finds no reason to move
    while not world.is_over:
        world.step(pilot.keys())
        if world.ticks % _STRETCH == 0:
            world.ticks_left = 1 if world.is_hopeless else world.ticks_left
            yield world.ticks / (world.ticks + world.ticks_left)


def fly(level_map: LevelMap) -> World:
    """The world as the autopilot leaves it."""
    world = World(level_map)
    deque(flight(world), 0)
    return world


def timing(won: World, allowance: float) -> tuple[int, Medals]:
    """A timer and medals that allow that many times as long, clocks included."""
    taken = won.ticks / TICKS
    clocks = taken + won.seconds_left - won.level_map.level.time
    timer = min(3600, max(5, 5 * math.ceil((allowance * taken - clocks) / 5)))
    left = min(3600, timer + clocks - taken)
    return timer, Medals(**{medal: int(left * (1 - slack)) for medal, slack in _SLACK.items()})


def _flights(level_maps: Iterable[LevelMap], count: int) -> Iterator[World]:
    with progress_bar(pgettext("progress", "Playing")) as show:
        for done, level_map in enumerate(level_maps):
            world = World(level_map)
            for share in flight(world):
                show((done + share) / count)
            yield world


def report(level_maps: Iterable[LevelMap], count: int) -> SimReport:
    levels = []
    table: list[tuple[str, ...]] = [
        (
            _("Level"),
            pgettext("how many runs", "Finished"),
            _("Seconds left"),
            _("Timer"),
            _("Score"),
        )
    ]
    for world in _flights(level_maps, count):
        level_map, level = world.level_map, world.level_map.level
        won, left = world.phase == "won", tenths_left(world)
        points = score(world).total if won else 0
        levels.append(
            {
                "id": level_map.id,
                "name": level.name.source,
                "finished": won,
                "seconds_left": left,
                "time": level.time,
                "score": points,
                "medal": score(world).medal if won else None,
            }
        )
        verdict = _("Yes") if won else _("No")
        table.append((str(level.name), verdict, *map(number, (left, level.time, points))))
    return SimReport({"levels": levels}, table)
