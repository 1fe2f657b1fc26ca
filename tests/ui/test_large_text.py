import pytest


def size_of(driver, words):
    """Returns the height in pixels of the first line that reads so."""
    text = next(text for text in driver.texts() if text.text == words)
    return text.rect.height * driver.window.zoom


def test_text_at_200_percent_is_twice_as_tall(launch):
    driver = launch(width=1280, height=800)
    driver.click("settings")
    words = ("Settings", "Display", "Language")
    usual = [size_of(driver, each) for each in words]
    driver.choose("font_size", 200)
    large = [size_of(driver, each) for each in words]
    assert large == pytest.approx([2 * size for size in usual], abs=1.5)
    assert "has room for" not in driver.reads()


def test_the_font_size_stops_at_both_ends(launch):
    driver = launch(width=1280, height=800, font_size=200)
    driver.click("settings")
    driver.click("font_size", 0.9)
    driver.press("RIGHT", "ENTER")
    driver.controls["font_size"].item().step(1)
    assert driver.home.display.values.font_size == 200
    driver.press(*["LEFT"] * 8)
    assert driver.home.display.values.font_size == 85


def test_the_font_size_stays_in_sight_while_it_is_changed(launch):
    driver = launch(width=1280, height=800)
    driver.click("settings")
    driver.click("font_size", 0.9)
    for _ in range(4):
        driver.press("RIGHT")
        controls = driver.controls
        assert controls["font_size"].rect.bottom >= controls["settings"].rect.bottom - 1
    assert driver.home.display.values.font_size == 200


def test_a_small_window_shows_what_fits_and_says_so(launch):
    driver = launch(width=800, height=480, font_size=200)
    driver.click("settings")
    driver.click("font_size", 0.9)
    assert "This window has room for 150%." in driver.reads()
    assert driver.home.display.values.font_size == 200


@pytest.mark.parametrize("size", [(1280, 800), (1366, 768), (1920, 1080), (3840, 2160)])
@pytest.mark.parametrize("font_size", [85, 130, 150, 175, 200])
def test_usual_screens_reach_every_size(size, font_size):
    from spacewar_arcade.ui.render.magnification import magnification

    usual = magnification(size, 0, 100)
    chosen = magnification(size, 0, font_size)
    reached = 100 * chosen.zoom * chosen.font_scale / usual.zoom
    assert reached == pytest.approx(font_size)
    assert size[0] / chosen.zoom >= 800
    assert size[1] / chosen.zoom >= 480
