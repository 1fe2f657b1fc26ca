import io
import zipfile

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

CATALOG = 'msgid ""\nmsgstr ""\n\nmsgid "Pick a game."\nmsgstr "遊"\n'


@pytest.fixture
def font():
    """Its only letter is a solid square."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 800), (1000, 800), (1000, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder, data = FontBuilder(1000), io.BytesIO()
    builder.setupGlyphOrder([".notdef", "play"])
    builder.setupCharacterMap({ord("遊"): "play"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "play": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "play": (1000, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Square", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(data)
    return data.getvalue()


@pytest.mark.slow
def test_check_names_letters_that_no_font_has(run, write, font, no_system_fonts):
    path = write("locale/ja/LC_MESSAGES/messages.po", CATALOG)
    (warning,) = (line for line in run("check", path)[1].splitlines() if "warning" in line)
    assert (warning.startswith(f"{path}:4: "), "遊" in warning) == (True, True)
    write("assets/fonts/square.ttf", font)
    assert run("check", path)[1].endswith("Warnings: 0.\n")


def test_a_users_font_shows_them_and_a_broken_one_does_no_harm(
    launch, run, write, font, no_system_fonts
):
    write("locale/ja/LC_MESSAGES/messages.po", CATALOG)
    broken = write("assets/fonts/broken.ttf", font[:99])
    driver = launch(language="ja")
    from spacewar_arcade.ui.render import fonts

    def ink():
        return fonts.rasterise("遊", 40, False).getchannel("a").histogram()[255]

    assert ink() != 40 * 32
    write("assets/fonts/square.ttf", font)
    driver.window.workshop.reload()
    assert (ink(), "遊" in driver.reads()) == (40 * 32, True)
    assert run("check", broken)[0] == 1


def test_pack_takes_the_font_along_or_says_that_it_has_not(run, write, font, tmp_path):
    path = write("locale/ja/LC_MESSAGES/messages.po", CATALOG)
    assert "no font was packed for “遊”" in run("pack", path, "-o", tmp_path / "a.zip")[2]
    write("assets/fonts/square.ttf", font)
    write("assets/fonts/OFL.txt", "its licence")
    assert run("pack", path, "-o", tmp_path / "b.zip")[2] == ""
    with zipfile.ZipFile(tmp_path / "b.zip") as packed:
        assert {"assets/fonts/square.ttf", "assets/fonts/OFL.txt"} < set(packed.namelist())
