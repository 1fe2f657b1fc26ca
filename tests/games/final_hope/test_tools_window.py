"""The tools' keys and cards, and the editor's marks, in the window."""

import pytest
from arcade import key

from spacewar_arcade.games.final_hope.options import FinalHopeOptions
from spacewar_arcade.games.final_hope.views.input.bindings import bindings
from tests.support.gamepad import Gamepad
from tests.support.tour.final_hope import SEED_THAT_OFFERS_A_THROW, lose, start_with


@pytest.fixture
def driver(launch):
    return launch(width=800, height=480)


@pytest.fixture
def world(driver, level):
    rules = {"dashes": 1, "throws": 1, "field_relays": 1}
    level(folder="assets/levels", rules=rules, wells=[{"at": [62, 100], "power": 300}])
    driver.open_game("final-hope", level="yard")
    return driver.screen.world


def spent(world):
    return [name for name, tool in world.gear.tools.items() if not tool.is_ready]


def test_single_taps_use_the_tools_while_the_runner_walks_on(driver, world):
    driver.screen.prefer(walks_on=True, key_dash="NUM_0")
    driver.press("UP", "F", "E", "SPACE")
    driver.wait(0.2)
    assert spent(world) == ["throw", "field"]
    driver.press("NUM_0")
    driver.wait(0.6)
    assert spent(world) == ["dash", "throw", "field"]
    assert tuple(world.runner.velocity) == pytest.approx((0, 175), abs=1)
    assert "Num 0\n3" in driver.reads()


def test_a_controller_uses_the_tools_and_a_pause_does_not(driver, world):
    driver.press("UP")
    driver.wait(0.1)
    driver.press("ESCAPE", "E", "ESCAPE")
    driver.wait(0.1)
    assert spent(world) == []
    Gamepad(driver).press("leftshoulder", "rightshoulder", "x")
    driver.wait(0.1)
    assert spent(world) == ["dash", "throw", "field"]


def test_a_late_dash_does_not_skip_the_end_of_a_level(driver, world):
    world.phase = "lost"
    driver.strike(key.SPACE, " ")
    assert driver.screen.dialogs == []


def test_a_key_that_a_player_had_bound_keeps_its_job(driver):
    bound = bindings(FinalHopeOptions(key_run="SPACE", key_up="E"))
    assert (bound["key_run"], bound["key_up"], bound["key_drop"]) == ("SPACE", "E", "F")
    assert len(set(bound.values())) == len(bound)


def test_a_card_shows_a_mods_numbers_and_what_it_does_with_the_tools_held(launch, write):
    write("rules/final_hope/standard.yaml", "throw_range: 444")
    write("rules/final_hope/endless/standard.yaml", "combinations: {surge: {adds: {pack: 7}}}")
    driver = launch(width=1280, height=800)
    start_with(driver, "dash", "field", seed=SEED_THAT_OFFERS_A_THROW, is_choosing=True)
    read = driver.reads()
    for words in ("Range\n17.8 m", "With Dash: Shock wave", "Pack\n100 → 107"):
        assert words in read
    assert "Dash\nYou get one more.\nDashes\n1 → 2" in read


def test_a_run_tells_of_no_fuses_and_its_end_offers_no_way_to_continue(driver):
    start_with(driver, "dash")
    assert "Level 2." in driver.reads()
    assert "Spare fuses" not in driver.reads()
    lose(driver)
    driver.until(lambda: "next" in driver.controls)
    assert [driver.controls[key].text for key in ("retry", "next")] == ["New run", "Done"]


def test_the_editor_rings_what_a_fault_is_about_until_it_is_mended(driver):
    def is_ringed(at):
        x, y = driver.controls["board"].spot(at)
        picture = driver.unscaled_picture()
        red, _green, blue = picture.getpixel((round(x + 18), round(picture.height - y)))
        return red > 240 and blue < 120

    driver.open_game("final-hope", 1)
    driver.show_choices()
    driver.click("levels")
    driver.click("new")
    driver.wait(1)
    assert "Cracked wall" in driver.reads()  # The game has no other name for it.
    driver.click("ground-rock")
    driver.click_at(*driver.controls["board"].spot((330, 70)))
    assert "this well cannot be reached" in driver.reads()
    assert (is_ringed((330, 70)), is_ringed((70, 70))) == (True, False)
    driver.click("undo")
    assert not is_ringed((330, 70))
