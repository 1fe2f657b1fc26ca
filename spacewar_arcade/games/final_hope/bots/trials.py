"""`sim final-hope`: the autopilot plays levels with no window."""

import math
from collections.abc import Iterable, Iterator

from spacewar_arcade.engine.background import Steps, finish
from spacewar_arcade.engine.parts.simulation import SimReport
from spacewar_arcade.games.final_hope.bots.autopilot import Autopilot
from spacewar_arcade.games.final_hope.rules.controls import TICKS_A_SECOND
from spacewar_arcade.games.final_hope.rules.levels.level_map import LevelMap
from spacewar_arcade.games.final_hope.rules.levels.model import MOST_SECONDS, Medals
from spacewar_arcade.games.final_hope.rules.scoring import score, shown_seconds_left
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.storage.terminal import progress_bar

_TICKS_A_STEP = 30  # The work yields once in this many ticks.
_TIMER_STEP = 5  # A timer is a multiple of this many seconds.
# For each medal, a player may use up this share of the time that the autopilot had left.
_SLACK = {"gold": 0.12, "silver": 0.38, "bronze": 0.7}


def autoplay_in_steps(world: World) -> Steps[None]:
    """Lets the autopilot play a world to its end. Yields the share of the timer that is gone."""
    pilot = Autopilot(world)
    world.phase = "playing"  # The timer must run even if the pilot never moves.
    while not world.is_over:
        world.step(pilot.keys())
        if world.ticks % _TICKS_A_STEP == 0:
            if world.is_hopeless:  # There is no need to wait for the timer.
                world.ticks_left = 1
            yield world.ticks / (world.ticks + world.ticks_left)


def autoplay(level_map: LevelMap) -> World:
    """Lets the autopilot play a level, and returns the world as it ends."""
    world = World(level_map)
    finish(autoplay_in_steps(world))
    return world


def timing(won: World, allowance: float) -> tuple[int, Medals]:
    """Returns a timer and medals that give a player `allowance` times the autopilot's time."""
    taken = won.ticks / TICKS_A_SECOND
    picked_up_seconds = taken + won.seconds_left - won.level_map.level.time
    needed = allowance * taken - picked_up_seconds
    timer = _TIMER_STEP * math.ceil(needed / _TIMER_STEP)
    timer = min(MOST_SECONDS, max(_TIMER_STEP, timer))
    left = min(MOST_SECONDS, timer + picked_up_seconds - taken)
    medal_seconds = {medal: int(left * (1 - slack)) for medal, slack in _SLACK.items()}
    return timer, Medals(**medal_seconds)


def _autoplayed_worlds(level_maps: Iterable[LevelMap], count: int) -> Iterator[World]:
    with progress_bar(pgettext("progress", "Playing")) as show:
        for done, level_map in enumerate(level_maps):
            world = World(level_map)
            for share in autoplay_in_steps(world):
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
    for world in _autoplayed_worlds(level_maps, count):
        level_map = world.level_map
        level = world.level_map.level
        won = world.phase == "won"
        left = shown_seconds_left(world)
        result = score(world)
        points = result.total if won else 0
        levels.append(
            {
                "id": level_map.id,
                "name": level.name.source,
                "finished": won,
                "seconds_left": left,
                "time": level.time,
                "score": points,
                "medal": result.medal if won else None,
            }
        )
        verdict = _("Yes") if won else _("No")
        table.append((str(level.name), verdict, number(left), number(level.time), number(points)))
    return SimReport({"levels": levels}, table)
