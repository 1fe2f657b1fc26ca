import numpy as np
import pytest

from spacewar_arcade.games.final_hope.options import FinalHopeOptions
from spacewar_arcade.games.final_hope.rules.controls import Keys
from tests.support.tour.final_hope import Hands, win

NEAR = {"wells": [{"at": [70, 60], "power": 300}], "start": [50, 70]}


def showing(driver):
    return type(driver.top).__name__


def send(driver, event, *names):
    from arcade import key

    for name in names:
        driver.send(f"on_key_{event}", getattr(key, name), 0)


@pytest.fixture
def play(launch, level):
    """Opens a loose level as `play --level` does."""

    def play(*paint, **keys):
        driver = launch(width=800, height=480)
        driver.open_game("final-hope", level=str(level(*paint, **NEAR | keys)))
        return driver

    return play


@pytest.mark.slow
def test_a_level_is_played_into_the_top_ten_and_is_remembered(launch):
    driver = launch(width=800, height=480)
    driver.open_menu("final-hope")
    driver.click("levels")
    driver.click("level-2-long-road")
    assert driver.controls["play"].tip == "Finish First Light first."
    driver.click("level-1-first-light")
    driver.click("play")
    assert "Night on Vesper" in driver.reads()
    driver.press("ESCAPE")
    win(driver)
    total = f"{driver.screen.score.total:,}"
    assert {"Gold medal", "Power delivered", "240 × 10", total} <= set(driver.reads().split("\n"))
    assert {"A new best!", "Player 1"} <= set(driver.reads().split("\n"))
    driver.home.players.edit(driver.home.player.id, "Ödön", "fox")

    driver = launch()
    assert "1 level finished. Gold medals: 1" in driver.reads()
    driver.open_menu("final-hope")
    assert driver.controls["start"].text == "Continue: The Long Road"
    driver.click("levels")
    driver.press("LEFT")
    driver.wait(0.1)
    assert {"Ödön", total} <= set(driver.reads().split("\n"))
    driver.press("ENTER")
    driver.wait(0.1)
    assert showing(driver) == "PlayScreen"
    assert len(driver.screen.scene.ghost) > 200


def test_only_a_better_run_replaces_the_ghost_and_the_ending_follows(play):
    driver = play(ending=[{"picture": "yard.png", "text": "Home at last."}])
    win(driver)
    driver.press("R")
    driver.press("UP")
    driver.wait(3)
    best = driver.screen.scene.ghost
    win(driver)
    assert driver.screen.place == 2
    driver.press("R")
    driver.wait(0.1)
    assert driver.screen.scene.ghost == best != ()
    win(driver)
    driver.press("ENTER")
    assert "Home at last." in driver.reads()
    driver.press("ENTER")
    assert showing(driver) == "LevelListScreen"


@pytest.mark.keyboard
def test_escape_and_losing_the_focus_pause_and_let_go_of_the_keys(play):
    driver = play()
    world = driver.screen.world
    send(driver, "press", "S")
    driver.wait(0.3)
    driver.send("on_deactivate")
    ticks = world.ticks
    driver.wait(1)
    assert (showing(driver), world.ticks, world.runner.velocity.y) == ("PauseMenu", ticks, -175)
    driver.press("ESCAPE")
    driver.wait(0.5)
    assert world.runner.velocity.length < 1
    driver.press("ESCAPE")
    driver.click("restart")
    assert driver.screen.world.phase == "ready"
    driver.press("ESCAPE")
    driver.click("leave")
    assert showing(driver) == "LevelListScreen"


@pytest.mark.parametrize("retry", ["ENTER", "R"])
@pytest.mark.keyboard
@pytest.mark.slow
def test_a_lost_level_is_retried_with_one_key(play, retry):
    driver = play(time=1)
    driver.press("DOWN")
    driver.wait(2)
    assert "The relay got 0 of 120." in driver.reads()
    driver.press("LEFT", retry)
    driver.wait(0.2)
    assert (showing(driver), driver.screen.world.seconds_left) == ("PlayScreen", 1)
    assert driver.home.scores.results("final-hope") == []


def test_a_double_tap_inside_one_frame_still_runs_unless_it_is_switched_off(play):
    driver = play()
    for runs in (True, False):
        driver.press("R", "DOWN")
        send(driver, "press", "DOWN")
        driver.wait(0.2)
        assert driver.screen.world.runner.running == runs
        send(driver, "release", "DOWN")
        driver.screen.prefer(double_tap=False)


@pytest.mark.keyboard
def test_keys_are_rebound_and_swapped(play):
    driver = play()
    driver.press("ESCAPE")
    driver.click("settings")
    driver.click("keys")
    driver.click("key_down")
    driver.press("UP")
    assert "That key has its own job" in driver.reads()
    driver.press("RSHIFT", "ESCAPE", "ESCAPE", "ESCAPE")
    stored = driver.home.game_settings("final-hope", FinalHopeOptions)
    assert (stored.key_down, stored.key_run) == ("LSHIFT", "S")
    send(driver, "press", "LSHIFT", "S")
    driver.wait(0.2)
    runner = driver.screen.world.runner
    assert (runner.facing, runner.running) == (Keys.DOWN, True)


def test_it_can_be_played_by_taps_alone(play):
    driver = play()
    driver.screen.prefer(run_toggles=True, walks_on=True, double_tap=False)
    held = []
    for name in ("UP", "RIGHT", "LSHIFT", "RIGHT", "LSHIFT", "LEFT", "DOWN", "ESCAPE", "UP"):
        driver.press(name)
        driver.wait(0.05)
        held.append(driver.screen.keyboard.keys())
    up_right = Keys.UP | Keys.RIGHT
    running = [up_right | Keys.RUN, Keys.RIGHT | Keys.RUN]
    assert held == [Keys.UP, up_right, *running, Keys.RIGHT, 0, Keys.DOWN, 0, 0]


def test_a_misspelt_key_in_the_settings_is_told(play, write):
    write("settings/final-hope.cfg", "key_run = shfit\nkey_up = 8\nkey_left = num_4\n")
    told = [str(notice) for notice in play().home.notices]
    assert told == ["There is no key “SHFIT”. Choose one in the settings."]


def test_power_is_light_and_a_broken_wall_leaves_the_picture_until_a_retry(play):
    driver = play(
        lambda pen: pen.rectangle((150, 90, 165, 130), "red"),
        start=[120, 110],
        rules={"run_cost": 0},
    )

    def colour_at(pixel):
        driver.wait(0.8)
        x, y = driver.screen.level_map.place(pixel) - driver.screen.scene.camera
        in_points = driver.picture().resize((800, 480))  # whatever the desktop's scale
        return np.mean(in_points.crop((x - 15, 465 - y, x + 15, 495 - y)), axis=(0, 1))

    dim, wall = colour_at((120, 140)), colour_at((158, 110))
    assert wall[0] > wall[2]
    driver.screen.world.power = 100
    assert colour_at((120, 140)).sum() > 1.3 * dim.sum()
    hands = Hands(driver)
    hands.hold(Keys.RIGHT | Keys.RUN)
    driver.wait(0.9)
    hands.let_go()
    gap = colour_at((158, 110))
    assert gap[0] < gap[2]
    driver.press("R")
    assert colour_at((158, 110)) == pytest.approx(wall, rel=0.2)


def test_a_run_leaves_a_trail_of_particles_on_the_screen(play):
    driver = play()
    send(driver, "press", "DOWN", "LSHIFT")
    driver.wait(0.6)
    with_trail = np.asarray(driver.picture(), int)
    driver.screen.scene.effects.particles.clear()
    assert ((with_trail - driver.picture()).sum(axis=2) > 60).sum() > 300


def test_the_demo_plays_behind_the_title_and_goes_quiet_until_something_is_touched(launch):
    driver = launch(width=800, height=480)
    driver.open_menu("final-hope")
    world = driver.screen.demo.world
    driver.wait(4)
    ticks = world.ticks
    assert world.runner.at.get_distance(world.level_map.start) > 300
    driver.wait(1)
    assert world.ticks == ticks
    driver.move(600, 300)
    driver.wait(1)
    assert world.ticks == pytest.approx(ticks + 60, abs=1)
    assert driver.home.scores.results("final-hope") == []


def test_a_broken_level_is_told_and_the_others_still_play(launch, write, level):
    write("assets/levels/oops.yaml", "name: Oops\n")
    level(folder="assets/levels", quota=999)
    driver = launch(width=800, height=480)
    driver.open_menu("final-hope")
    driver.click("levels")
    driver.click("level-yard")
    driver.click("play")
    said = " ".join(map(str, driver.top.problems))
    assert "oops.yaml:1: error: “mask” is missing" in said
    assert "yard.yaml:5: error: too little power" in said


def test_every_sound_that_the_game_asks_for_exists(library):
    from typing import get_args

    from spacewar_arcade.games.final_hope.rules.events import Happening

    names = {*get_args(Happening), "power-up", "step", "hurry", "drain"}
    names -= {"spark", "not-ready", "no-well"}  # The last two sound as any refusal does.
    names |= {f"{name}-{n}" for name in ("spark", "charge") for n in range(6)}
    folder = "assets/sounds/final_hope"
    assert set(library.names(f"{folder}/*.wav")) == {f"{folder}/{name}.wav" for name in names}


@pytest.mark.parametrize("key", ["R", "F5"])
def test_a_loose_level_starts_again_as_it_was_last_saved(play, level, key):
    driver = play()
    level(lambda pen: pen.rectangle((200, 150, 220, 170), "black"), **NEAR | {"time": 33})
    driver.press(key)
    level_map = driver.screen.world.level_map
    assert (level_map.level.time, level_map.solid[level_map.cell(level_map.place((210, 160)))]) == (
        33,
        True,
    )
    level(**NEAR | {"time": "soon"})
    driver.press(key)
    assert driver.screen.world.level_map is level_map
    assert "yard.yaml:4: error" in " ".join(map(str, driver.window.notices.seconds_left))


def test_the_list_of_levels_opens_with_the_chosen_one_in_view(play):
    driver = play(folder="assets/levels")
    driver.press("ESCAPE")
    driver.click("leave")
    assert driver.controls["list--0"].rect.point_in_rect(driver.controls["level-yard"].rect.center)


@pytest.mark.parametrize("way", ["leave", "quit"])
def test_leaving_a_run_asks_first(play, way):
    driver = play()
    send(driver, "press", "S")
    driver.wait(0.3)
    driver.press("ESCAPE")
    driver.click(way)
    assert (showing(driver), driver.window.closed) == ("Question", False)
    driver.click("yes")
    assert driver.window.closed if way == "quit" else showing(driver) == "LevelListScreen"


def test_a_lost_level_shows_on_the_card_and_opens_nothing(play):
    driver = play()
    driver.press("UP")
    driver.wait(0.1)
    driver.screen.world.ticks_left = 5
    driver.wait(1)
    driver.window.go_home()
    assert "1 attempt so far" in driver.reads()
    assert driver.home.scores.results("final-hope") == []
