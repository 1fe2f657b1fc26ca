import pytest
from PIL import Image

from tests.support.tour import pilot

RED, GREEN = (255, 0, 0), (0, 255, 0)
THEME = "name: Sky\nextends: frontier\nraces:\n  kite: {{name: Kite, picture: {}}}\n"


def colours_seen(driver):
    """In the frames that the window asks for by itself."""
    seen = set()
    for _step in range(6):
        before = driver.window.frames_drawn
        driver.window.on_update(0.1)
        driver.window.draw(0)
        if driver.window.frames_drawn > before:
            shown = {rgb for _n, rgb in driver.picture().convert("RGB").getcolors(1 << 24)}
            seen |= shown & {RED, GREEN}
    return seen


@pytest.mark.parametrize("name", ["kite.gif", "kite.png", "kite.webp"])
@pytest.mark.slow
def test_an_animated_picture_plays(launch, write, name):
    first, second = (Image.new("RGB", (64, 64), colour) for colour in (RED, GREEN))
    path = write("themes/sky/theme.yaml", THEME.format(name)).with_name(name)
    first.save(path, save_all=True, append_images=[second], duration=200, loop=0, lossless=True)
    driver = launch(width=800, height=480)
    driver.open_game("spacewar", 1, theme="sky", race="kite")
    pilot.start_battle(driver)
    driver.wait(1)
    driver.window.paint_whole()  # Loading takes real time, which the frames below do not.
    assert colours_seen(driver) == {RED, GREEN}
    driver.window.change_settings(reduced_motion=True)
    assert colours_seen(driver) == {RED}
    driver.window.change_settings(reduced_motion=False)
    assert colours_seen(driver) == {RED, GREEN}


def test_a_theme_brings_its_own_particles(launch, write, monkeypatch, run):
    write("themes/sky/theme.yaml", THEME.format("../../assets/images/icon.png"))
    trail = write("themes/sky/emitters/engine-trail.yaml", "count: 77\ntime: 1\nvelocity: 5\n")
    write("themes/heir/theme.yaml", "name: Heir\nextends: sky\n")
    driver, counts = launch(), set()
    monkeypatch.setattr(
        "spacewar_arcade.ui.render.particles.Particles.emit",
        lambda _self, emitter, *_at, **_how: counts.add(emitter.count),
    )
    driver.open_game("spacewar", 1, theme="heir", race="kite")
    pilot.start_battle(driver)
    pilot.enter_order(driver, pilot.charge(driver.screen.seen))
    pilot.confirm(driver)
    pilot.watch_until(driver, 30)
    assert 77 in counts
    trail.write_text("count: many\ntime: 1\nvelocity: 5\n", "utf-8")
    assert f"{trail}:1: error" in run("check", "sky")[1]
