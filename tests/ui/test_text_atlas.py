"""Lines of text share textures, and each still looks as it was rasterised."""

import pytest
from PIL import Image

from spacewar_arcade.ui.render import fonts


@pytest.fixture
def atlas(launch):
    return launch().window.drawing.textures.lines


def line(text, size=15):
    from spacewar_arcade.ui.render.text_atlas import LineKey

    return LineKey(text, size, bold=False, is_rtl=False, language="en")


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


def test_a_line_that_is_wider_than_a_page_is_whole(atlas):
    key = line("wide " * 100)
    picture = atlas.picture(key)
    assert picture.text_width > 2000
    assert is_intact(picture, key)


def test_endless_new_text_takes_limited_room_and_spoils_no_earlier_line(atlas):
    first = atlas.picture(line("First"))
    for number in range(150):
        atlas.picture(line(f"Line {number}", size=200))
    assert len(atlas._pages) == 3
    assert is_intact(first, line("First"))
    again = atlas.picture(line("First"))
    assert again.texture is not first.texture
    assert is_intact(again, line("First"))
