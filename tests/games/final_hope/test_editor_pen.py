"""Painting in the editor with one key or one click at a time."""

from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface
from tests.support.tour.final_hope import editor


def open_with_lines(launch):
    driver = launch()
    next(editor(driver))
    driver.screen.tools.ground = Surface.ICE
    driver.screen.tools.width = 8
    driver.click("lines")
    return driver


def painted_alike(draft, *places):
    return len({int(draft.pixels[y, x]) for x, y in places}) == 1


def test_two_clicks_draw_the_line_between_them(launch):
    driver = open_with_lines(launch)
    screen = driver.screen
    untouched = screen.draft.pixels[10, 100]
    for at in ((20, 10), (200, 10)):
        driver.click_at(*driver.controls["board"].spot(at))
    assert screen.draft.pixels[10, 100] != untouched
    assert painted_alike(screen.draft, (20, 10), (100, 10), (200, 10))
    driver.click("undo")
    assert screen.draft.pixels[10, 100] == screen.draft.pixels[10, 200] == untouched


def test_the_arrows_draw_without_shift(launch):
    driver = open_with_lines(launch)
    screen = driver.screen
    screen.pen.at = (20, 10)
    untouched = screen.draft.pixels[10, 35]
    driver.press("RIGHT", "RIGHT", "RIGHT")
    assert screen.draft.pixels[10, 35] != untouched
