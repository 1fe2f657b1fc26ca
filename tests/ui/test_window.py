import subprocess
import sys
import time

import pytest
from PIL import Image

from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.home import Home
from tests.support.tour.pilot import click_hex, open_instant_action, start_battle


def frames_in(driver, seconds):
    before = driver.window.frames_drawn
    for _ in range(round(seconds * 30)):
        driver.wait(1 / 30)
        driver.window.draw(0)
    return driver.window.frames_drawn - before


def test_it_redraws_only_when_something_changed(launch):
    driver = launch()
    open_instant_action(driver)
    start_battle(driver)
    driver.move(4, 4)
    driver.window.paint_whole()  # Loading takes real time, which the frames below do not.
    driver.wait(10)
    assert frames_in(driver, 2) == 1
    driver.move(2, 2)
    assert frames_in(driver, 1) == 0
    driver.move(*driver.controls["menu"].rect.center)
    assert frames_in(driver, 1) == 1


def test_settings_apply_at_once_and_survive_a_restart(launch):
    driver = launch()
    driver.click("settings")
    driver.choose("skin", "light")
    driver.choose("font_size", 115)
    driver.choose("animation_speed", 200)
    driver.click("reduced_motion")
    driver.click("volume", 0.05)
    driver.press("RIGHT", "RIGHT")
    driver.choose("language", "de")
    assert "Settings" not in driver.reads()
    driver = launch()
    computer = driver.home.display.values
    assert (computer.font_size, computer.animation_speed, computer.volume) == (115, 200, 20)
    assert driver.window.emitter("sparks") is None
    assert "Settings" not in driver.reads()
    assert driver.picture().getpixel((2, 2)) == driver.window.skin.ground == (0xE3, 0xE8, 0xF4)


def test_f11_switches_full_screen_and_back(launch):
    from spacewar_arcade.ui.shell.placement import Desktop

    driver = launch(width=900, height=600)
    driver.press("F11")
    assert (driver.window.fullscreen, Home().display.values.full_screen) == (True, True)
    assert driver.picture().size == pytest.approx(Desktop.of_user().size, abs=1)  # if it is scaled
    driver.press("F11")
    assert (driver.window.fullscreen, driver.window.get_size()) == (False, (900, 600))


def test_f12_saves_numbered_screenshots(launch, folder):
    driver = launch(width=800, height=480)
    driver.wait(1)
    driver.press("F12", "F12")
    paths = sorted((folder / "screenshots").iterdir())
    assert [path.name for path in paths] == ["screenshot-0001.png", "screenshot-0002.png"]
    with Image.open(paths[1]) as saved:
        assert saved.tobytes() == driver.picture().tobytes()


@pytest.mark.parametrize("size", [(800, 480), (1680, 540), (800, 1000)])
def test_clicks_stay_accurate_after_a_resize(launch, size):
    driver = launch()
    open_instant_action(driver)
    start_battle(driver)
    driver.resize(*size)
    click_hex(driver, (4, 2))
    assert driver.screen.draft.destination == (4, 2)
    driver.send("on_close")
    assert (Home().display.values.width, Home().display.values.height) == size


@pytest.mark.keyboard
def test_tab_reaches_every_control_and_a_dialog_keeps_the_keys(launch):
    driver = launch()
    open_instant_action(driver)
    reached = set()
    for _ in driver.controls:
        driver.press("TAB")
        reached.add(driver.top.layer.focus_key)
    assert reached == {key for key, control in driver.controls.items() if control.takes_focus}
    setup = driver.screen
    driver.press("F1", "DOWN", "ENTER")
    assert (driver.screen, driver.top.page) == (setup, 1)


def test_a_broken_skin_or_save_is_explained(launch, write):
    write("assets/skins/mine.yaml", "name: Mine\n")
    write("saves/spacewar.json", "{")
    driver = launch(skin="mine")
    assert "mine.yaml:1: error" in " ".join(map(str, driver.window.notices.seconds_left))
    driver.click("continue-spacewar")
    assert "damaged" in driver.reads()


def test_voices_follow_the_volume(launch):
    class Voice:
        playing = True

        def __init__(self, source, level):
            self.level = level
            started.append(self)

        def delete(self):
            self.playing = False

    started = []
    driver = launch(volume=50, effects_volume=40, interface_volume=0)
    speaker = driver.window.speaker
    assert "No sound device" in " ".join(map(str, driver.window.notices.seconds_left))
    speaker.works, speaker.start = True, Voice
    speaker.interface("click")
    speaker.effect("assets/sounds/hit.wav")
    assert [voice.level for voice in started] == [0.2]


def test_a_hyphenated_language_works_and_a_broken_catalog_is_told(launch, write):
    write("locale/pt-BR/LC_MESSAGES/messages.po", 'msgid "Settings"\nmsgstr "Ajustes"\n')
    write("locale/de/LC_MESSAGES/messages.po", 'msgid "Settings"\nmsgstr "Optionen\n')
    driver = launch()
    driver.click("settings")
    driver.choose("language", "pt_BR")
    assert "Ajustes" in driver.reads()
    driver.wait(0.1)
    assert "translation has problems" in " ".join(map(str, driver.window.notices.seconds_left))
    driver.click("problems")
    assert "messages.po:2: error" in driver.reads()


def test_the_second_half_of_a_double_click_does_not_reach_the_next_screen(launch):
    driver = launch()
    driver.click("play-spacewar")
    menu, at = driver.screen, driver.move(*driver.controls["start"].rect.center)
    for wait, still_there in ((0.15, True), (0.3, False)):
        driver.wait(wait)
        driver.send("on_mouse_press", *at, 1, 0)
        driver.send("on_mouse_release", *at, 1, 0)
        assert (driver.screen is menu) == still_there


@pytest.mark.skipif(sys.platform != "linux", reason="needs an X server")
def test_a_real_shift_tab_goes_back(launch):
    driver = launch()
    driver.press("TAB", "TAB")
    assert driver.top.layer.focus_key == "play-battleships"
    window = str(driver.window._window)
    subprocess.run(["xdotool", "windowfocus", "--sync", window, "key", "shift+Tab"], check=True)
    driver.until(lambda: time.sleep(0.01) or driver.top.layer.focus_key == "play-words", 500)


def test_the_launcher_offers_the_game_just_left(launch):
    driver = launch()
    driver.click("play-hangman")
    driver.press("ESCAPE")
    assert driver.controls["play-hangman"].focused


@pytest.mark.parametrize("font_size", [85, 100])
def test_the_smallest_launcher_shows_all_five_games(launch, font_size):
    driver = launch(width=800, height=480, font_size=font_size)
    controls = driver.controls
    assert {f"play-{game}" for game in INFOS} <= controls.keys()
    for key, control in controls.items():
        assert driver.window.area.union(control.rect) == driver.window.area, key
        others = (other.rect for other in controls.values() if other is not control)
        assert not any(other.point_in_rect(control.rect.center) for other in others), key


def test_enter_presses_the_button_of_a_dialog_that_is_lit(launch):
    from spacewar_arcade.ui.dialogs.common import Question

    driver, started = launch(), []

    def lit():
        return [key for key, control in driver.controls.items() if getattr(control, "is_lit", 0)]

    for keys, button, starts in (((), "no", []), (("RIGHT",), "yes", [True])):
        driver.screen.open(Question("Start?", "It is lost.", "Start", lambda: started.append(True)))
        driver.press(*keys)
        assert lit() == [button]
        driver.press("ENTER")
        assert (started, driver.screen.dialogs) == (starts, [])


def test_a_click_on_a_notice_dismisses_it_and_no_other(launch):
    driver = launch()
    notices = driver.window.notices
    notices.seconds_left.clear()
    first, second = msg("Play"), msg("Continue")
    notices.add(first)
    notices.add(second)
    driver.window.paint()
    area = driver.window.area
    driver.click_at(area.left + 1, area.bottom + 10)
    assert list(notices.seconds_left) == [first, second]
    driver.click_at(area.x, area.bottom + 10)
    assert list(notices.seconds_left) == [second]
