"""`sim final-hope`: the autopilot plays levels with no window."""

from collections.abc import Sequence

from spacewar_arcade.engine.game import Report
from spacewar_arcade.games.final_hope.bots.autopilot import Autopilot
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.games.final_hope.rules.scoring import score, tenths_left
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.i18n import _, number, pgettext


def fly(site: Site) -> World:
    """The world as the autopilot leaves it."""
    world = World(site)
    pilot = Autopilot(world)
    world.phase = "playing"  # the timer runs even if the pilot finds no reason to move
    while not world.is_over:
        world.step(pilot.keys())
    return world


def report(sites: Sequence[Site]) -> Report:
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
    for site in sites:
        world, level = fly(site), site.level
        won, left = world.phase == "won", tenths_left(world)
        points = score(world).total if won else 0
        levels.append(
            {
                "id": site.id,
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
    return Report({"levels": levels}, table)
