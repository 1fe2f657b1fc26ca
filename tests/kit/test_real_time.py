"""An ordinary arcade.View runs in our window."""

import pytest

from tests.support.tour.packaged import reach_card

BALL = (53, 214, 242)
SKY = (11, 16, 32)


@pytest.fixture
def playing(coins, launch):
    driver = launch(width=800, height=480, reduced_motion=True)
    reach_card(driver, "coin-roll")
    driver.click("play-coin-roll")
    driver.click("start")
    driver.wait(1)
    return driver


def colour_at_ball(driver):
    picture = driver.unscaled_picture()
    view = driver.screen.view
    x, y = view.camera.project(view.ball.position)
    return picture.getpixel((round(x), picture.height - round(y)))


def test_keys_move_it_and_a_pause_stops_it(playing):
    from arcade import key

    view = playing.screen.view
    playing.send("on_key_press", key.RIGHT, 0)
    playing.wait(0.5)
    assert view.ball.center_x > 30
    playing.press("ESCAPE")
    before = (view.ball.position, view.seconds_left)
    playing.wait(1)
    playing.click("settings")
    playing.press("LEFT", "ESCAPE")
    playing.click("resume")
    assert (view.ball.position, view.seconds_left) == before
    assert view.held_keys == set()
    playing.press("SPACE", "ENTER")
    playing.wait(0.2)
    assert not playing.screen.dialogs
    assert view.ball.center_y > before[0][1] + 50


def test_it_is_drawn_also_after_a_resize_and_behind_the_pause_menu(playing):
    assert colour_at_ball(playing) == BALL
    playing.resize(1100, 700)
    assert colour_at_ball(playing) == BALL
    running = playing.unscaled_picture()
    assert running.getpixel((1000, 200)) == SKY
    playing.click("menu")
    paused = playing.unscaled_picture()
    x, y = playing.screen.view.camera.project((320, 0))
    floor = (round(x), 700 - round(y))
    assert running.getpixel(floor) != SKY
    dimmed = [0.38 * part for part in running.getpixel(floor)]
    assert paused.getpixel(floor) == pytest.approx(dimmed, abs=2)
    playing.click("resume")
    assert colour_at_ball(playing) == BALL


def test_the_score_is_stored_once_and_shown(playing):
    view = playing.screen.view
    for coin in view.coins:
        coin.position = view.ball.position
    view.seconds_left = 10.5
    playing.wait(0.2)
    assert "1,300 points" in playing.reads()
    (result,) = playing.home.scores.results("coin-roll")
    assert (result.points, result.won, result.variant) == (1300, True, "standard")
    playing.choose("rules", "moon")
    playing.click("start")
    assert playing.screen.view.numbers.gravity == 900
    playing.press("ESCAPE")
    playing.click("restart")
    playing.press("ESCAPE")
    playing.click("leave")
    playing.window.go_home()
    assert "1 game played" in playing.reads()
    playing.click("record")
    assert "1,300" in playing.reads()


TWO_VIEWS = """
import arcade

class Second(arcade.View):
    def on_show_view(self):
        self.window.background_color = (0, 200, 0)

    def on_draw(self):
        self.clear()
        arcade.draw_lbwh_rectangle_filled(self.window.width - 100, 0, 100, 100, (200, 0, 0))

class GameView(arcade.View):
    def on_mouse_press(self, x, y, button, modifiers):
        second = Second()
        second.clicked_at = (x, y)
        self.window.show_view(second)
"""


def test_a_view_goes_on_to_another_and_draws_with_no_camera(coins, launch):
    (coins / "view.py").write_text(TWO_VIEWS)
    driver = launch(width=800, height=480, reduced_motion=True)
    driver.open_game("coin-roll")
    driver.click("start")
    driver.resize(1280, 800)
    driver.click_at(400, 200)
    assert driver.screen.view.clicked_at == (500, 250)
    picture = driver.unscaled_picture()
    assert picture.getpixel((1185, 705)) == (200, 0, 0)
    assert picture.getpixel((1175, 705)) == (0, 200, 0)
    driver.press("ESCAPE")
    driver.click("leave")
    assert "Top ten" in driver.reads()
