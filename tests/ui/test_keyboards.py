"""Keys as each system and layout sends them."""

import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from spacewar_arcade.ui import internals
from tests.helpers import FIXTURES
from tests.support.tour.pilot import open_instant_action, open_roster, start_battle

on_x11 = pytest.mark.skipif(sys.platform != "linux", reason="needs an X server")
FIRST_LEVEL = str(FIXTURES / "final_hope/v1/assets/levels/crater.yaml")
CTRL, ALT, BACKSPACE, LEFT = 2, 4, 0xFF08, 0xFF51


@pytest.fixture
def naming(launch):
    driver = launch()
    open_roster(driver)
    driver.click("new")
    return driver


@pytest.mark.keyboard
def test_a_key_acts_once_and_once_more_for_each_repeat(naming):
    naming.type("Abcdefg")
    naming.strike(BACKSPACE, "")
    naming.strike(LEFT, "", repeats=2)
    naming.strike(BACKSPACE, "", repeats=1)
    assert naming.screen.name.text == "Adef"


@pytest.mark.keyboard
def test_ctrl_or_cmd_selects_all_and_altgr_types(naming):
    naming.type("Ola")
    naming.send("on_key_press", ord("a"), CTRL | ALT)
    naming.type("ą")
    assert naming.screen.name.text == "Olaą"
    naming.press("A", modifiers=CTRL)
    naming.type("X")
    assert naming.screen.name.text == "X"


@pytest.mark.keyboard
@pytest.mark.slow
def test_what_f_keys_do_works_with_ctrl_too(launch, folder):
    driver = launch()
    driver.press("R", "P", "I", modifiers=CTRL)
    shots = list(driver.home.folders.screenshots.iterdir())
    assert (driver.window.reloads, len(shots), type(driver.top).__name__) == (1, 1, "HelpDialog")


@pytest.mark.keyboard
@pytest.mark.slow
def test_a_letter_of_another_script_is_its_keys_command_but_stays_itself_in_a_name(naming):
    naming.strike(ord("q"), "й")
    assert naming.screen.name.text == "й"
    open_instant_action(naming)
    start_battle(naming)
    naming.strike(ord("q"), "й")
    assert naming.top.layer.focus_key == "quit"


def test_a_key_with_no_symbol_does_no_harm(launch):
    driver = launch()
    driver.window.keys.is_mac, driver.system = True, "macos"
    driver.open_game("final-hope", level=FIRST_LEVEL)
    driver.strike(None, "ö")
    assert driver.screen.world.phase == "ready"


def test_a_mac_learns_places_asks_before_quitting_and_does_not_spin(launch, monkeypatch):
    driver, methods = launch(), []
    delegate = SimpleNamespace(method=lambda encoding: methods.append)
    view = SimpleNamespace(getSymbol=lambda event: event.symbol)
    cocoa = SimpleNamespace(_AppDelegate_Implementation=SimpleNamespace(_AppDelegate=delegate))
    monkeypatch.setattr("pyglet.app.cocoa", cocoa, raising=False)
    monkeypatch.setitem(sys.modules, "pyglet.window.cocoa", SimpleNamespace(pyglet_view=view))
    monkeypatch.setattr(internals, "_learnt_symbols", {})
    internals.mend_cocoa(driver.window)
    for symbol, wanted in ((None, "w"), (ord("z"), "z")):  # Russian, and AZERTY
        assert view.getSymbol(SimpleNamespace(keyCode=lambda: 0x0D, symbol=symbol)) == ord(wanted)
    assert internals._learnt_symbols == {ord("w"): ord("z")}
    driver.open_game("final-hope", level=FIRST_LEVEL)
    driver.press("UP")
    driver.wait(0.2)
    assert (methods[0](None, None), "Leave without saving?" in driver.reads()) == (0, True)
    driver.window.go_home()
    assert (methods[0](None, None), driver.window.closed) == (1, True)
    assert internals.loop_interval(type("CocoaAlternateEventLoop", (), {})()) == 1 / 120


@pytest.fixture
def real_keys(display, monkeypatch):
    """Sets a layout before the window opens. Keys are given by their X11 numbers."""
    monkeypatch.setattr(internals, "_learnt_symbols", {})

    def send(driver, *codes, until):
        window = str(driver.window._window)
        moves = ["windowfocus", "--sync", window, "mousemove", "--window", window, "300", "300"]
        subprocess.run(
            ["xdotool", *moves, *(word for code in codes for word in ("key", str(code)))],
            check=True,
        )
        driver.until(lambda: time.sleep(0.01) or until(), 500)

    yield SimpleNamespace(
        use=lambda layout: subprocess.run(["setxkbmap", layout], check=True), send=send
    )
    subprocess.run(["setxkbmap", "us"], check=True)


@on_x11
def test_a_dead_key_gives_its_accent_under_the_pointer(real_keys, launch):
    real_keys.use("fr")
    driver = launch()
    open_roster(driver)
    driver.click("new")
    real_keys.send(driver, 34, 26, until=lambda: len(driver.screen.name.text) == 1)
    assert driver.screen.name.text == "ê"


@on_x11
@pytest.mark.parametrize("layout", ["ru", "gr", "fr", "us"])
@pytest.mark.slow
def test_the_keys_where_w_and_r_lie_walk_and_retry_on_any_layout(real_keys, launch, layout):
    real_keys.use(layout)
    driver = launch()
    driver.open_game("final-hope", level=FIRST_LEVEL)
    world = driver.screen.world
    start = world.runner.at
    real_keys.send(driver, 25, until=lambda: world.runner.at.y > start.y)
    real_keys.send(driver, 27, until=lambda: driver.screen.world is not world)
