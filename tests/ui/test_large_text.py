import pytest

from tests.support.tour import battleships_pilot, pilot, words


def size_of(driver, line):
    """Returns the height in pixels of the first line that reads so."""
    text = next(text for text in driver.texts() if text.text == line)
    return text.rect.height * driver.window.zoom


def test_text_at_200_percent_is_twice_as_tall(launch):
    driver = launch(width=1280, height=800)
    driver.click("settings")
    lines = ("Settings", "Display", "Language")
    usual = [size_of(driver, each) for each in lines]
    driver.choose("font_size", 200)
    large = [size_of(driver, each) for each in lines]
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


@pytest.fixture
def captions(monkeypatch, launch):
    """Collects what is said at full size of the square that is pointed at."""
    from spacewar_arcade.ui.render.look import Look

    painted = []
    paint = Look.paint_caption

    def paint_and_note(self, canvas, text, *places):
        painted.append(text)
        paint(self, canvas, text, *places)

    monkeypatch.setattr(Look, "paint_caption", paint_and_note)
    return painted


def test_the_word_board_doubles_its_coordinates_and_captions_a_square(launch, captions):
    driver = launch(width=1280, height=800)
    words.open_menu(driver, "classic", "human", "human")
    words.start(driver)
    if "ready" in driver.controls:
        driver.click("ready")
    driver.wait(3)
    driver.move(*driver.controls["board"].grid.cell((0, 0)).center)
    usual = size_of(driver, "15")
    assert captions == []
    driver.window.change_settings(font_size=200)
    driver.move(*driver.controls["board"].grid.cell((0, 0)).center)
    assert size_of(driver, "15") == pytest.approx(2 * usual, rel=0.06)
    assert captions[-1] == "A1, triple word, empty"
    driver.press("RIGHT")
    driver.picture()
    assert captions[-1] == "I8, empty"


def test_a_sea_captions_the_square_under_the_cursor(launch, captions):
    driver = launch(width=1280, height=800, font_size=200)
    battleships_pilot.open_setup(driver, fleet="small", mode="classic", seat_2="easy")
    battleships_pilot.start(driver)
    driver.click("random")
    driver.click("deploy")
    battleships_pilot.await_turn(driver)
    driver.press("DOWN", "RIGHT")
    driver.picture()
    assert captions[-1] == "B-1"


def test_the_tags_of_ships_grow(launch):
    from spacewar_arcade.games.spacewar.drawing.tags import Tags

    driver = launch(width=1280, height=800)
    pilot.open_instant_action(driver)
    pilot.start_battle(driver)

    def text_pixels():
        driver.picture()
        tags = Tags(driver.window.drawing, driver.screen.chart, driver.screen.seen)
        return tags._size * driver.window.zoom

    usual = text_pixels()
    driver.window.change_settings(font_size=200)
    assert text_pixels() > 1.8 * usual


def test_a_tag_at_the_fields_edge_is_moved_inside(display):
    from arcade import LBWH

    from spacewar_arcade.games.spacewar.drawing.tag_layout import TagLayout

    layout = TagLayout(LBWH(0, 0, 100, 100), ships=[])
    assert layout.kept_inside(LBWH(-5, 95, 30, 10)).lbwh == (0, 90, 30, 10)
