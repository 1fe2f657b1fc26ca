"""Maps, sides, wingmen and missions, through the window and over the network."""

import re

import pytest

from spacewar_arcade.api import ALL
from spacewar_arcade.engine.replay_store import kept
from spacewar_arcade.games.spacewar.api import Hex
from tests.games.spacewar.conftest import grid_text
from tests.helpers import FIXTURES, ROOT
from tests.support.driver import LEFT
from tests.support.tour.battleships_pilot import drag
from tests.support.tour.network import friends_of, join, open_table, play_on
from tests.support.tour.pilot import ace, enter_order, fight_to_the_end, finish_turn, open_roster


@pytest.fixture
def comets(write):
    """The theme that docs/themes.md builds up."""
    first, more, orbit, mission, *_others = re.findall(
        r"```yaml\n(.*?)```", (ROOT / "docs/themes.md").read_text("utf-8"), re.S
    )
    write("themes/comets/comet.png", (FIXTURES / "mod/themes/proving/needle.png").read_bytes())
    write("themes/comets/theme.yaml", first + more)
    write("themes/comets/maps/orbit.yaml", orbit)
    return write("themes/comets/missions/perihelion.yaml", mission)


def test_the_guides_mission_is_won_across_a_restart_and_ticked_off(comets, launch, run, folder):
    assert run("check", folder / "themes")[1].endswith("Checked 3 files. Errors: 0. Warnings: 0.\n")
    driver = launch()
    driver.open_menu("spacewar")
    driver.click("missions")
    driver.choose("theme", "comets")
    driver.click("start")
    assert "8 turns pass · 0/8" in driver.reads()
    driver.type("i")
    assert "Ice" in driver.reads().splitlines()
    enter_order(driver, ace(driver.screen.seen))
    finish_turn(driver)
    driver = launch()
    driver.click("continue-spacewar")
    assert "8 turns pass · 1/8" in driver.reads()
    fight_to_the_end(driver, ace)
    assert "Victory" in driver.reads()
    driver.click("setup")
    assert driver.screen._medals("perihelion") is not None


def test_a_saved_map_shows_in_the_running_game(comets, launch, write):
    driver = launch()
    driver.open_game("spacewar", theme="comets")
    write("themes/comets/maps/fresh.yaml", grid_text({}))
    driver.press("F5")
    assert "fresh" in driver.controls["map"].values


def test_a_new_player_is_offered_the_featured_theme_and_a_command_is_not(launch):
    driver = launch()
    driver.open_menu("spacewar")
    driver.click("instant")
    assert (driver.controls["theme"].value, driver.controls["map"].value) == (
        "frontier",
        "first-claim",
    )
    driver.open_game("spacewar", seed=1)
    assert driver.controls["theme"].value == next(iter(driver.screen.shelf.playable)) != "frontier"


def test_two_people_with_wingmen_hand_over_once_a_turn_and_the_setup_is_remembered(launch):
    driver = launch()
    driver.open_game("spacewar", 1, theme="sail", map="grey-bank")
    driver.choose("seat-0", ("wing", None))
    driver.choose("seat-1", ("human", None))
    driver.choose("seat-2", ("wing", None))
    driver.click("add-ship")
    driver.choose("seat-3-side", 2)
    driver.choose("seat-1-side", 2)
    driver.click("start")
    battle, flown = driver.screen, []
    for _person in range(2):
        driver.click("ready")
        for _ship in range(2):
            flown.append(
                (
                    battle.seen.seat,
                    battle.seen.me.seat,
                    len([s for s in battle.seen.ships[:4] if s.order]),
                )
            )
            enter_order(driver, ace(battle.seen))
            driver.click("confirm")
    assert flown == [(0, 0, 0), (0, 1, 1), (2, 2, 0), (2, 3, 1)]
    assert [ship.identity.side for ship in battle.seen.ships] == [1, 1, 2, 2, 2]
    driver = launch()
    driver.open_menu("spacewar")
    driver.click("instant")
    assert [driver.controls[key].value for key in ("map", "seat-0", "seat-3-side")] == [
        "grey-bank",
        ("wing", None),
        2,
    ]


def test_a_huge_field_is_zoomed_and_dragged_and_clicks_stay_true(comets, launch, write):
    write("themes/comets/maps/vast.yaml", grid_text({(20, 20): "1"}, rows=40, columns=40))
    driver = launch(width=800, height=480)
    driver.open_game("spacewar", theme="comets", map="vast")
    driver.click("start")
    battle, here = driver.screen, Hex(20, 20)
    assert battle.chart.shows(here, -2) and not battle.chart.shows(Hex(1, 1))  # noqa: PT018
    x, y = battle.chart.centre(here)
    drag(driver, (x, y), (x + 60, y - 30))
    assert (battle.chart.centre(here), battle.draft.destination) == (
        pytest.approx((x + 60, y - 30), abs=2),
        None,
    )
    size, at = battle.chart.hex, driver.move(*battle.chart.centre(Hex(21, 21)))
    driver.send("on_mouse_scroll", *at, 0, 1)
    assert battle.chart.hex > size
    driver.click_at(*(part / driver.window.zoom for part in at), LEFT)
    assert battle.draft.destination == (21, 21)
    driver.click("zoom-all")
    assert all(battle.chart.shows(place, 0) for place in battle.seen.field.corners)


def test_a_career_has_sides_maps_and_statistics_for_any_weapon(launch):
    driver = launch()
    open_roster(driver)
    driver.click("new")
    driver.click("create")
    driver.choose("side", 1)
    for seat in (1, 2, 3):
        driver.click("add-ship")
        driver.choose(f"seat-{seat}-side", 1)
    path = driver.screen.career.path
    driver.click("start")
    assert (len(driver.screen.seen.enemies), bool(driver.screen.seen.grid)) == (1, True)
    fight_to_the_end(driver, ace)
    text = path.read_text("utf-8")
    assert all(
        key in text for key in ("sides: [1, 0, 1, 1, 1]", "more opponents:", "other weapons:")
    )


@pytest.mark.slow
def test_a_guest_commands_a_wingman_on_a_side(launch):
    driver = launch(width=800, height=480)
    with friends_of(driver) as friends:
        host = friends.host(
            "spacewar", "easy", "guest", "wing", "easy", theme="frontier", map="shroud"
        )
        for seat in (0, 3):
            host.put_on_side(seat, 3)
        join(driver, friends, host)
        assert "Side 3" in driver.reads()
        host.start(1)
        friends.until(lambda: hasattr(driver.screen, "table"))
        assert [ship.seat for ship in driver.screen.seen.fleet] == [1, 2]
        play_on(driver, friends)
        friends.until(lambda: list(kept(driver.home)))
        match = host.referee.match
        assert (driver.screen.outcome, match.players[2]) == (match.outcome, None)
        assert 2 in [flight.seat for flight in match.history(ALL)[0].flights]


@pytest.mark.slow
def test_a_hosted_mission_is_shared_and_continues_after_a_restart(launch):
    driver = launch(width=800, height=480)
    with friends_of(driver) as friends:
        host = open_table(driver, "spacewar", theme="sail", mission="the-anchorage")
        friends.guest(host, bot="normal")
        driver.click("start")
        play_on(driver, friends, lambda: host.referee.match.state.turn > 2)
        driver.window.go_home()
        driver.click("friend")
        driver.click("continue-0")
        host = driver.window.connection.host
        play_on(driver, friends)
        assert [player.bot for player in host.referee.match.players] == [
            None,
            None,
            "normal",
            "easy",
        ]
        assert driver.screen.outcome == host.referee.match.outcome is not None


def test_a_guest_sees_its_hull_in_the_lobby_and_takes_an_order_back(launch):
    driver = launch()
    with friends_of(driver) as friends:
        host = friends.host("spacewar", "local", "guest", theme="frontier")
        join(driver, friends, host)
        driver.click("pick", 0.9)
        friends.until(lambda: "Lance · Stinger" in driver.reads())
        host.start(1)
        friends.until(lambda: getattr(driver.screen, "draft", None))
        battle, state = driver.screen, lambda: host.referee.match.state
        enter_order(driver, order := ace(battle.seen))
        driver.click("confirm")
        friends.until(lambda: "withdraw" in driver.controls)
        assert state().orders[1] == battle.seen.order == order
        driver.click("withdraw")
        friends.until(lambda: battle.draft)
        assert (state().orders[1], battle.draft.order) == (None, order)


def test_the_career_tells_allies_and_what_a_win_pays(launch):
    driver = launch()
    open_roster(driver)
    driver.click("new")
    driver.click("create")
    driver.choose("seat-0", ("bot", 2))
    assert "A win pays 700," in driver.reads()
    driver.choose("side", 1)
    driver.click("add-ship")
    driver.choose("seat-1-side", 1)
    assert {"Ally", "Enemy"} <= set(driver.reads().splitlines())
    assert "A win pays 450," in driver.reads()
