"""Shown plans and the preview, as a player meets them."""

from itertools import combinations

import pytest

from spacewar_arcade.games.spacewar.drawing.tags import Tags
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.state import Order
from tests.support.tour.pilot import (
    click_hex,
    confirm,
    drag_hex,
    enter_order,
    finish_turn,
    go_to_the_first_fight,
    start_battle,
    watch_until,
)
from tests.support.tour.spacewar_plans import await_dangers, await_preview, start_mission

GRID = "grid: |\n" + "  . . . . . . . . .\n   . . . . . . . .\n" * 3 + "  . . . . . . . . .\n"
AMBUSH = f"""\
name: Ambush
{GRID}ships:
  - {{race: harrier, side: 1, at: [3, 3], speed: 0, pilot: player}}
  - {{name: Gnat, race: harrier, side: 2, at: [3, 7], speed: 0, pilot: none, shields: 10,
     weapons: [arc], orders: {{fire: arc, at: [3, 3]}}}}
"""


def overlap(a, b):
    return min(a.right, b.right) > max(a.left, b.left) and min(a.top, b.top) > max(
        a.bottom, b.bottom
    )


def test_the_hexes_and_the_list_tell_what_the_turn_then_does(launch):
    driver = launch()
    battle, _path = start_mission(driver, AMBUSH)
    dangers = await_dangers(driver)
    assert dangers[Hex(3, 3)].damage == {1: (20, 20)}
    assert dangers[Hex(5, 3)].damage == {}
    driver.move(*battle.chart.centre(Hex(5, 3)))
    await_preview(driver)
    assert "Nobody is hurt." in driver.reads()
    driver.move(*battle.chart.centre(Hex(3, 3)))
    await_preview(driver)
    assert "You take 20 (Arc Coil)" in driver.reads()

    enter_order(driver, Order(Hex(3, 3)))
    finish_turn(driver)
    assert "Gnat hit you for 20" in driver.reads()


@pytest.mark.keyboard
def test_the_preview_follows_the_keys_and_foretells_a_win(launch):
    driver = launch()
    battle, _path = start_mission(driver, AMBUSH)
    driver.move(0, 0)
    driver.press("KEY_2", "DOWN", "DOWN", "ENTER")
    await_preview(driver)
    assert "You win" not in driver.reads().replace("You win when", "")
    driver.type("e")
    await_preview(driver)
    assert "You deal 17\nYou win\nGnat is destroyed" in driver.reads()
    driver.press("ENTER", "ENTER")
    driver.until(lambda: battle.seen.outcome)
    assert battle.seen.outcome.winners == (0,)


def test_best_aim_is_not_for_an_enemy_that_shows_its_order(launch):
    driver = launch()
    battle, _path = start_mission(driver, AMBUSH)
    click_hex(driver, Hex(3, 4))
    driver.type("a")
    assert "best-aim" not in driver.controls
    assert "only for enemies that show no plan" in driver.reads()
    assert battle.draft.target is None


def test_self_destruct_is_not_among_the_numbered_actions(launch):
    driver = launch()
    battle, _path = start_mission(driver, AMBUSH)
    driver.press("KEY_3", "KEY_4")
    assert battle.draft.chosen == "none"
    assert "Self-destruct" in driver.reads()  # Its own button says what it does.
    driver.click("action-self-destruct")
    assert battle.draft.chosen == "self-destruct"


def test_a_lesson_shows_only_the_controls_that_it_names(launch):
    driver = launch()
    battle, _path = start_mission(driver, AMBUSH + "controls: [steps]\n")
    driver.wait(1)
    driver.type("t2ib")
    drag_hex(driver, Hex(3, 7), Hex(4, 7))
    buttons = set(driver.controls) - {"board", "help", "menu"}
    assert {key for key in buttons if not key.startswith("about-")} == {"move", "aim", "confirm"}
    assert (battle.planning.planner.is_rehearsing, battle.draft.chosen) == (False, "lance")
    assert (battle.inspected, battle.dialogs, battle.planning.dangers()) == (None, [], {})


@pytest.mark.parametrize("size", [(1280, 800), (800, 480)], ids=str)
def test_no_tag_covers_a_ship_or_another_tag_in_a_huddle(launch, size):
    places = ["[3, 4]", "[3, 5]", "[4, 4]", "[4, 3]", "[2, 4]"]
    enemies = "".join(
        f"  - {{race: kiln, side: 2, at: {at}, pilot: easy, plans: 2, abilities: [regeneration]}}\n"
        for at in places
    )
    driver = launch(width=size[0], height=size[1])
    battle, _path = start_mission(driver, AMBUSH + enemies)
    placed = battle._painter.tags(driver.window.drawing, battle.chart)
    tags = [*placed.of_ships.values(), *placed.of_plans.values()]
    assert len(tags) > 12
    assert not any(overlap(a, b) for a, b in combinations(tags, 2))
    for seat, body in placed.bodies.items():
        assert not any(overlap(tag, body) for tag in tags if tag != placed.on_hulls[seat])
        assert overlap(placed.of_ships[seat], body.resize(body.width + 6, body.height + 6))

    ghost = placed.of_ships[0]  # The player's course ends right under a tag.
    assert not any(overlap(tag, ghost) for tag in placed.rooms_clear_of(ghost).values())


@pytest.mark.slow
def test_a_boss_is_announced_and_a_rehearsal_steps_through_its_plans(launch):
    driver = launch()
    battle, _path = start_mission(driver)
    driver.wait(0.5)
    assert driver.reads().count("Slow and heavy") == 1
    driver.wait(4)
    assert "Slow and heavy" not in driver.reads()
    driver.move(*battle.chart.centre(battle.seen.ships[2].known.at))
    assert "Charger: Flies straight at you" in driver.reads()

    driver.click("rehearse")
    ends = []
    for _plan in battle.seen.ships[4].plans:
        ends.append(battle.planning.planner.rehearsal.flights[4].end)
        driver.click("plan-4")
    assert ends == [plan.destination for plan in battle.seen.ships[4].plans]


def test_a_ship_at_nought_says_that_it_is_alive(launch):
    driver = launch()
    battle, _path = start_mission(driver, AMBUSH.replace("player}", "player, shields: 20}"))
    driver.move(*battle.chart.centre(Hex(3, 3)))
    await_preview(driver)
    assert "You survive with 0" in driver.reads()
    enter_order(driver, Order(Hex(3, 3)))
    finish_turn(driver)
    driver.move(*battle.chart.centre(Hex(3, 3)))
    assert "A ship survives with 0." in driver.reads()
    tags = Tags(driver.window.drawing, battle.chart, battle.seen)
    assert [chip.text for chip in tags._chips_of(battle.seen.me)][:1] == ["Alive at 0"]


def test_a_fight_lists_only_the_variables_that_count_in_it(launch):
    driver = launch()
    driver.open_game("spacewar", 3, theme="frontier", campaign="expedition")
    start_battle(driver)
    go_to_the_first_fight(driver)
    driver.until(lambda: driver.screen.draft)
    await_preview(driver)
    assert driver.reads().index("You win when") < driver.reads().index("Scrap")
    assert "Goodwill" not in driver.reads()


def test_a_lobbed_shell_is_played_back_over_the_rock_to_its_hex(launch):
    driver = launch()
    mission = AMBUSH.replace("player}", "player, weapons: [howitzer]}")
    mission = mission.replace(GRID, GRID.replace("\n  . . . . .", "\n  . . . . #"))
    battle, _path = start_mission(driver, mission)
    enter_order(driver, Order(Hex(3, 3), "howitzer", Hex(3, 8)))
    confirm(driver)
    watch_until(driver, 10)
    [shell] = battle.playback.turn.runs
    point, _way = battle.playback._motion.projectile_at(shell, battle.seen.theme.rules.turn.ticks)
    assert shell.fate == "blocked"
    assert battle.seen.field.hex_at(point) == Hex(3, 8)
