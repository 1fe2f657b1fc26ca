"""Only what has changed is painted again, and the picture is the same as a whole new one."""

import io

import numpy as np
import pytest
from PIL import Image, ImageChops

from spacewar_arcade.games.final_hope.rules.levels.grids import rounded
from tests.support.tour import battleships, hangman, spacewar_plans, words


@pytest.mark.parametrize("leg", [battleships.blind_salvo, hangman.lessons, words.study])
@pytest.mark.slow
def test_a_patched_picture_is_that_of_a_fresh_one(launch, leg):
    driver = launch(width=900, height=560)
    for name in leg(driver):
        driver.picture()
        driver.press("TAB")
        patched = driver.picture()
        driver.window._painter.cached_layer.drop()
        driver.window.drawing._kept.clear()
        assert ImageChops.difference(patched, driver.picture()).getbbox() is None, name
        driver.press("TAB", modifiers=1)


@pytest.mark.slow
def test_a_battles_kept_layers_follow_the_pointer_and_the_order(launch):
    driver = launch(width=900, height=560, reduced_motion=True)
    battle, _path = spacewar_plans.start_mission(driver)
    places = sorted(battle.draft.flights)
    enemy = battle.seen.ships[3].known.at
    for place, is_clicked in ((places[0], False), (enemy, False), (places[-1], True)):
        driver.picture()
        point = driver.click_at if is_clicked else driver.move
        point(*battle.chart.centre(place))
        spacewar_plans.await_preview(driver)
        kept = driver.picture()
        driver.window._painter.cached_layer.drop()
        driver.window.drawing.drop_kept()
        assert ImageChops.difference(kept, driver.picture()).getbbox() is None, place


def test_the_first_frame_is_the_whole_launcher(launch):
    import arcade

    driver = launch()
    assert driver.window.frames_drawn == 0
    driver.window.paint(with_notices=False)
    first = arcade.get_image().convert("RGB")
    difference = ImageChops.difference(first, driver.picture())
    assert np.max(difference) <= 2  # The screen is upside down, and so rounds in another way.


def test_a_hover_paints_little(launch, monkeypatch):
    driver, boxes = launch(), []
    driver.picture()
    monkeypatch.setattr(driver.window.drawing, "replay", lambda _all, *box: boxes.extend(box))
    driver.move(*driver.controls["settings"].rect.center)
    driver.picture()
    assert 0 < sum((right - left) * (top - bottom) for left, bottom, right, top in boxes) < 30_000


def test_a_level_leaves_the_strip_alone_while_its_ground_is_textured(launch):
    driver = launch()
    driver.wait(1)
    picture = driver.picture()
    corner = 1, picture.height - 2
    driver.open_game("final-hope", level="3-quarry")
    driver.press("RIGHT")
    driver.wait(1)
    assert driver.picture().getpixel(corner) == picture.getpixel(corner)


def test_ground_that_is_textured_over_many_frames_and_places_is_that_of_a_fresh_start(
    launch, monkeypatch
):
    from pymunk import Vec2d

    monkeypatch.setattr("spacewar_arcade.games.final_hope.drawing.scenery._TEXTURING_TIME", 0)
    driver = launch(width=800, height=480, reduced_motion=True)
    driver.open_game("final-hope", level="8-final-hope")
    scene = driver.screen.scene
    driver.window.paint()
    assert driver.window.drawing.is_unfinished
    assert driver.window.is_frame_due
    start = scene._focus
    first = driver.picture()
    for place in (start + Vec2d(130, 70), Vec2d(*scene.scenery._size) - start):
        scene._focus = place
        assert ImageChops.difference(first, driver.picture()).getbbox()
    scene._focus = start
    assert ImageChops.difference(first, driver.picture()).getbbox() is None


def test_a_fallen_wall_leaves_the_texture_that_a_whole_new_one_would_be(launch):
    driver = launch()
    driver.open_game("final-hope", level="3-quarry")
    scenery = driver.screen.scene.scenery
    brittle = driver.screen.world.level_map.brittle
    for broken in ({1}, set(np.unique(brittle).tolist()) - {0}, set()):
        scenery._notice_broken_walls(broken)
        walls = np.frombuffer(scenery._walls.read(), np.uint8).reshape(*brittle.shape, 4)
        assert brittle.any()
        assert np.array_equal(walls[..., 2], rounded(~np.isin(brittle, [0, *broken])))


@pytest.mark.parametrize(("frames", "painted"), [(1, 2), (2, 4)])
def test_a_kept_place_is_painted_again_if_it_is_animated_or_reloaded(
    launch, write, frames, painted
):
    first, *others = (Image.new("RGB", (8, 8), colour) for colour in ("red", "blue")[:frames])
    first.save(data := io.BytesIO(), "GIF", save_all=True, append_images=others, duration=100)
    write("assets/images/flag.gif", data.getvalue())
    window, calls = launch().window, []

    def flag():
        calls.append(window.drawing.picture("assets/images/flag.gif", window.area))

    for _reload in range(2):
        for _frame in range(2):
            window.drawing.record(lambda canvas: canvas.keep("flag", "the same", flag))
        window.take_new_content()
    assert len(calls) == painted


def test_a_new_screen_shows_the_ground_until_its_pictures_are_decoded(launch, monkeypatch):
    import arcade

    from spacewar_arcade.ui.render.textures import Textures

    driver = launch()
    window = driver.window
    driver.click("play-hangman")
    driver.wait(1)
    with monkeypatch.context() as slow_disk:
        slow_disk.setattr(Textures, "is_decoding", True)
        for _frame in range(3):
            window.paint()
            assert arcade.get_image().convert("RGB").getcolors(1)[0][1] == window.skin.ground
            assert window.is_frame_due
    window.drawing.textures.fill_all()
    while window.drawing.is_unfinished:
        window.paint(with_notices=False)
    assert arcade.get_image().convert("RGB") == driver.picture()
