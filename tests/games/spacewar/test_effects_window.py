"""Statuses, devices, spawned ships, variables and scenes in the real window."""

from random import Random

import pytest

from spacewar_arcade.engine.replays import parse_replay, replay_text_of
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.i18n import Text
from tests.games.spacewar.test_effects import HERE, THERE, device
from tests.games.spacewar.test_random_effects import random_battle, random_order
from tests.support.driver import RIGHT
from tests.support.tour.network import friends_of, join
from tests.support.tour.pilot import (
    click_hex,
    confirm,
    enter_order,
    finish_turn,
    start_battle,
    watch_until,
)
from tests.support.tour.spacewar_effects import DRILL, LAUNCH, write_theme


def reads(driver):
    return " ".join(driver.reads().split())


def in_scene(driver):
    driver.wait(0.1)
    return "scene-next" in driver.controls


def show_match(driver, match):
    from spacewar_arcade.games.spacewar.views.screens import SCREENS
    from spacewar_arcade.ui.match.local_flow import LocalFlow

    LocalFlow(driver.window, SCREENS).begin(match)
    return driver.screen


def show_replay(driver, match):
    from spacewar_arcade.games.spacewar.views.screens import SCREENS
    from spacewar_arcade.ui.match.replay_flow import ReplayFlow

    replay = parse_replay({GAME.id: GAME}, replay_text_of(match), driver.folder / "replay.json")
    ReplayFlow(driver.window, SCREENS, replay, driver.window.go_home)
    return driver.screen


@pytest.fixture
def dive(launch, folder):
    write_theme(folder)
    driver = launch()
    driver.open_game("spacewar", 1, theme="deep", mission="dive")
    start_battle(driver)
    assert in_scene(driver)
    return driver


def test_a_scene_goes_line_by_line_and_is_not_told_again_after_a_restart(dive, launch):
    assert "First mate Two oysters" in reads(dive)
    dive.press("ENTER")
    assert "The water grows darker." in reads(dive)
    assert "First mate" not in reads(dive)
    dive.press("BACKSPACE")
    assert "Two oysters" in reads(dive)
    dive.press("ESCAPE")
    assert not in_scene(dive)
    for order in (DRILL, LAUNCH):
        enter_order(dive, order)
        finish_turn(dive)
    assert in_scene(dive)

    driver = launch()
    driver.click("continue-spacewar")
    assert not in_scene(driver)
    driver.click("scene-again")
    assert "Fish away!" in reads(driver)


def test_a_remark_stops_nothing_and_goes_with_the_first_pick(dive):
    dive.click("scene-skip")
    enter_order(dive, DRILL)
    finish_turn(dive)
    assert not in_scene(dive)
    with_remark = reads(dive).count("One more pearl bed")
    click_hex(dive, LAUNCH.destination)
    assert reads(dive).count("One more pearl bed") == with_remark - 1
    dive.type("l")
    assert "pearl bed" not in reads(dive)


def test_statuses_variables_and_spawned_ships_can_be_read(dive):
    battle = dive.screen
    dive.click("scene-skip")
    assert battle.draft.chosen == "drill"  # The device comes first, but is never the default.
    enter_order(dive, DRILL)
    finish_turn(dive)
    assert "Pearls 3" in reads(dive)
    assert "secret" not in reads(dive)
    dive.move(*battle.chart.centre(Hex(5, 7)))
    assert "Flooding · 3 turns left After each turn: 6 damage." in reads(dive)
    click_hex(dive, Hex(5, 7), RIGHT)
    assert "Dazed · 1 turn left" in reads(dive)

    enter_order(dive, LAUNCH)
    assert battle.draft.step == "ready"
    finish_turn(dive)
    assert in_scene(dive)
    dive.press("ENTER")
    click_hex(dive, battle.seen.ships[2].position.at, RIGHT)
    assert "It rams the nearest enemy that it sees. 4 turns left" in reads(dive)


def test_the_animation_shows_effects_in_their_order_and_ends_as_the_rules_do(dive):
    battle = dive.screen
    dive.click("scene-skip")
    enter_order(dive, DRILL)
    confirm(dive)
    watch_until(dive, 1)
    playback = battle.playback
    assert list(playback.changing_hexes) == [DRILL.destination]
    shields = []
    while battle.playback:
        shields.append(playback.shields[0])
        dive.wait(0.1)
    assert list(dict.fromkeys(shields)) == [80, 85, 82]  # Lamprey mends, and then Sting hurts.
    assert battle.seen.me.shields == 82


def test_in_hot_seat_an_unseen_ships_words_are_for_its_own_player(firing_range, launch):
    gun = device("{say: [Hush., Quite still.]}")
    match = firing_range.battle(gun, HERE, THERE, marks={THERE: "~"})
    driver = launch()
    show_match(driver, match)
    for order in (Order(Hex(*HERE)), Order(Hex(*THERE), "gun")):
        driver.click("ready")
        enter_order(driver, order)
        finish_turn(driver)
    assert not in_scene(driver)
    driver.click("ready")
    assert not in_scene(driver)
    assert "scene-again" not in driver.controls
    enter_order(driver, Order(Hex(*HERE)))
    confirm(driver)
    driver.click("ready")
    assert in_scene(driver)
    assert "Hush." in reads(driver)


@pytest.mark.slow
def test_a_guest_without_the_theme_reads_its_scenes_and_statuses(launch):
    driver = launch(width=800, height=480)
    with friends_of(driver) as friends:
        write_theme(friends.home("Ada").folders.data)
        host = friends.host("spacewar", "guest", theme="deep", mission="dive")
        join(driver, friends, host)
        host.start(1)
        friends.until(lambda: "scene-next" in driver.controls)
        assert "First mate" in reads(driver)
        driver.press("ESCAPE")
        battle = driver.screen
        enter_order(driver, Order(Hex(5, 3), "sonar"))
        confirm(driver)
        friends.until(lambda: battle.seen.turn == 2 and not battle.animation)
        assert battle.seen.theme.abilities["listening"].picture is None
        driver.move(*battle.chart.centre(Hex(5, 3)))
        assert "Listening · 2 turns left" in reads(driver)


def watch_to_the_end(driver, battle):
    """Paints the animation now and then. It must come to the shields that the rules came to."""
    playback = battle.playback
    while battle.playback is playback:
        driver.wait(0.7)
        driver.window.paint_whole()
    if playback.turn.number == battle.seen.turn - 1:
        for ship in battle.seen.ships:
            if playback.is_flying(ship.seat):
                assert playback.shields[ship.seat] == ship.shields


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_random_theme_is_played_rehearsed_reported_and_replayed(firing_range, launch, seed):
    rng = Random(seed)
    match = random_battle(firing_range, rng)
    driver = launch(width=800, height=480, reduced_motion=seed % 2 == 1)
    battle = show_match(driver, match)
    while driver.screen is battle:
        driver.wait(0.1)
        if battle.dialogs:
            driver.click("scene-next")
        elif battle.is_handing_over:
            driver.click("watch" if "watch" in driver.controls else "ready")
        elif battle.animation:
            watch_to_the_end(driver, battle)
        elif battle.draft:
            driver.type("it")
            driver.move(*battle.chart.centre(rng.choice(battle.seen.ships).known.at))
            driver.window.paint_whole()
            battle.play(random_order(battle.seen, rng))
        elif "next-turn" in driver.controls:
            driver.click("next-turn")
    assert f"The battle took {len(match.history(0))} turn" in reads(driver)

    replay = show_replay(driver, match)
    while replay.table.step < replay.table.steps or replay.animation:
        if in_scene(driver):
            driver.click("scene-next")
        elif replay.animation:
            watch_to_the_end(driver, replay)
    if in_scene(driver):
        driver.press("ESCAPE")
    driver.type("i" * len(replay.seen.ships))
    driver.press("HOME")
    assert "Turn 1" in reads(driver)


def test_a_long_line_leaves_the_scenes_buttons_in_the_window(launch):
    from spacewar_arcade.games.spacewar.views.scene import SceneDialog

    driver = launch(width=800, height=480)
    line = SceneLine(say=Text("On and on. " * 300))
    ended = []
    driver.screen.open(SceneDialog([line], {}, lambda: ended.append(True)))
    button = driver.controls["scene-next"].rect
    assert 0 <= button.bottom < button.top <= driver.window.area.top
    driver.click("scene-next")
    assert ended == [True]
