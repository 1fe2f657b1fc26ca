"""Lines of text share textures, and each still looks as it was rasterised."""

import numpy as np
import pytest
from PIL import Image

from spacewar_arcade.ui.render import fonts
from tests.ui.test_scripts import show


@pytest.fixture
def atlas(launch):
    return launch().window.drawing.textures.lines


def line(text, size=15):
    from spacewar_arcade.ui.render.text_atlas import LineKey

    return LineKey(text, size, bold=False, is_rtl=False, language="en", piece=0)


def is_intact(picture, key):
    width, height = picture.texture.size
    page = Image.frombytes("RGBa", (width, height), bytes(picture.texture.read()))
    left, top, right, bottom = picture.part
    box = [round(edge) for edge in (left * width, top * height, right * width, bottom * height)]
    return page.crop(box).tobytes() == fonts.rasterise(*key[:4]).tobytes()


def test_lines_of_several_sizes_share_a_texture_and_keep_their_pixels(atlas):
    keys = [line(f"Move {number}", size) for number in range(12) for size in (12, 40)]
    pictures = [atlas.picture(key) for key in keys]
    assert len({picture.texture for picture in pictures}) == 1
    assert all(map(is_intact, pictures, keys))


def test_the_pieces_of_a_long_line_make_up_the_whole(launch, monkeypatch):
    launch()
    text = "wide fjords " * 30
    pieces = [fonts.rasterise(text, 15, False, piece=piece) for piece in range(3)]
    monkeypatch.setattr(fonts, "PIECE_WIDTH", 9000)
    whole = np.asarray(fonts.rasterise(text, 15, False), int)
    assert np.abs(np.hstack(pieces) - whole).max() <= 2


def test_a_field_draws_only_the_end_of_a_line_that_no_texture_could_hold(launch):
    from spacewar_arcade.ui.widgets import Column, TextBuffer, TextField

    driver = launch(width=800, height=480)
    pictures = []
    for length in (200, 4000):
        typed = TextBuffer("W" * length, most=4000, selected=False)
        show(driver, lambda typed=typed: Column(TextField("text", typed, print)))
        driver.wait(1)
        pictures.append(np.asarray(driver.picture().convert("L")))
    short, long = ((picture > 200).sum() for picture in pictures)
    assert long == pytest.approx(short, rel=0.05)
    drawn = [
        key for key in driver.window.drawing.textures.lines._pictures if key.text == typed.text
    ]
    assert 1 <= len(drawn) <= 2


def test_endless_new_text_takes_limited_room_and_spoils_no_earlier_line(atlas):
    first = atlas.picture(line("First"))
    for number in range(150):
        atlas.picture(line(f"Line {number}", size=200))
    assert len(atlas._pages) == 3
    assert is_intact(first, line("First"))
    again = atlas.picture(line("First"))
    assert again.texture is not first.texture
    assert is_intact(again, line("First"))
