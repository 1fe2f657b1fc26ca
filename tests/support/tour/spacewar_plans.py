"""A crowded fight against enemies that show their plans, with a boss."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tests.support.driver import Driver
from tests.support.tour.pilot import ace, click_hex, start_battle

MISSION = """\
name: Blockade
brief: Keep the barge alive, and break through.
grid: |
  . . . . . . . . . . . . .
   . . . . . . . . . . . .
  . . # . . . . . . . ^ . .
   . . . . . . . . . . . .
  . . . . . . . * . . . . .
   . . . . . . . . . . # .
  . . . . . . . . . . . . .
   . # . . . . . . . . . .
  . . . . . . # . . . . . .
   . . . . . . . . . . . .
  . . . . . . . . . . ^ . .
ships:
  - {race: harrier, side: 1, at: [7, 4], pilot: player}
  - {id: barge, name: Ore, race: kiln, side: 1, at: [4, 3], pilot: none, route: [[10, 5]]}
  - {name: Hook, race: grappler, side: 2, at: [10, 9], pilot: normal, plans: 1, character: charger}
  - {name: Needle, race: longbow, side: 2, at: [11, 2], pilot: normal, plans: 2}
  - {name: Anvil, race: bulwark, side: 2, at: [4, 10], pilot: normal, plans: 3, boss: true}
lose: [{destroyed: barge}]
medals: [{unhurt: barge}]
"""


def start_mission(driver: Driver, text: str = MISSION) -> tuple[Any, Path]:
    """Returns the battle, once the player's order is due, and the mission's file."""
    path = driver.folder / "themes/frontier/missions/blockade.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    driver.open_game("spacewar", 1, theme="frontier", mission="blockade")
    start_battle(driver)
    battle = driver.screen
    assert battle.seen.mission_id == "blockade"
    driver.until(lambda: battle.draft)
    return battle, path


def await_preview(driver: Driver) -> Any:
    """Waits for the whole preview of what is pointed at."""
    planning = driver.screen.planning

    def is_ready() -> bool:
        preview = planning.preview
        order = planning.planner.order_with(planning.pointed)
        return bool(preview and preview.order == order and not preview.is_rough)

    driver.until(is_ready)
    driver.wait(0)  # The panel follows a frame after the field.
    return planning.preview


def await_dangers(driver: Driver) -> Any:
    planning = driver.screen.planning
    driver.until(lambda: all(each and not each.is_rough for each in planning.dangers().values()))
    return planning.dangers()


def plans(driver: Driver) -> Iterator[str]:
    battle, path = start_mission(driver)
    driver.wait(0.6)
    yield "plans-boss"
    order = ace(battle.seen)
    driver.click(f"action-{order.action}")
    driver.move(*battle.chart.centre(order.destination))
    await_dangers(driver)
    driver.wait(3)
    yield "plans-move"
    click_hex(driver, order.destination)
    if order.target:
        click_hex(driver, order.target)
    driver.move(*battle.chart.centre(battle.seen.ships[4].known.at))
    await_preview(driver)
    yield "plans-aim"
    driver.click("rehearse")
    driver.click("plan-4")
    yield "plans-rehearsal"
    driver.click("briefing")
    yield "plans-briefing"
    driver.press("ESCAPE", "F1")
    driver.click([key for key in driver.controls if key.startswith("page-")][1])
    yield "plans-help"
    driver.press("ESCAPE")
    battle.flow.leave_match()
    path.unlink()
