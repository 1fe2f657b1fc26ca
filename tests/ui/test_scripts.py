"""Text in every script. Debian's Noto fonts stand in for a computer's own."""

from pathlib import Path

import pytest
from bidi import get_display
from hypothesis import example, given
from hypothesis import strategies as st

from spacewar_arcade import i18n
from spacewar_arcade.content.appearance.typefaces import Fonts, Typeface
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.languages import load_language
from spacewar_arcade.ui.render import fonts, shaping
from tests.support.tour import battleships_pilot, hangman


def shaped(text, is_rtl=False, language="en"):
    runs = shaping.shape(text, is_rtl, Fonts(), False, language)
    return [glyph for run in runs for glyph in run.glyphs.glyph_infos]


def on_screen(text, is_rtl):
    return "".join(text[glyph.cluster] for glyph in shaped(text, is_rtl))


def test_arabic_letters_are_joined():
    alone = {glyph.codepoint for glyph in shaped("ب ب")}
    joined = {glyph.codepoint for glyph in shaped("ببب")}
    assert len(joined - alone) == 3
    assert 0 not in joined


def test_a_hindi_vowel_stands_before_its_consonant():
    consonant = shaped("क")[0].codepoint
    assert [glyph.codepoint == consonant for glyph in shaped("कि")] == [False, True]


@pytest.mark.parametrize(
    ("text", "is_rtl", "shown"),
    [
        ("אבג 120 דה", True, "הד 120 גבא"),
        ("Ada אבג!", True, "!גבא Ada"),
        ("אבג wins!", False, "גבא wins!"),
        ("אב Sea (old) גד", True, "דג Sea (old) בא"),
        ("אב \u2066-5\u2069", True, "\u2069\u2066-5 בא"),
    ],
)
def test_a_line_is_ordered_by_the_bidirectional_algorithm(text, is_rtl, shown):
    def visible(line):
        return "".join(filter(str.isprintable, line))

    assert visible(on_screen(text, is_rtl)) == visible(shown)


@given(st.text("abאבعب12 ,.-+%:/", max_size=12), st.booleans())
def test_the_order_is_that_of_the_reference_implementation(text, is_rtl):
    order = shaping._visual_order(text, is_rtl)
    assert "".join(text[place] for place, _ in order) == get_display(text, base_dir="LR"[is_rtl])


@given(st.text(st.characters(), max_size=8), st.booleans())
@example("\u202e\u200d\udc80 wide words", True)
@example("א\u2029\x1c\u0378\u2068", False)
def test_any_text_can_be_set_and_drawn(text, is_rtl):
    for line in fonts.set_text("א" * is_rtl + text, 15, False, 40, 2).lines:
        assert fonts.rasterise(line, 15, False, is_rtl).width > 0
    assert len(fonts.caret_places(text, 15)) == len(text) + 1


def test_a_joiner_is_heeded_in_persian():
    assert shaped("می\u200cروم")[-1].cluster == 0
    assert {g.codepoint for g in shaped("میروم")} - {g.codepoint for g in shaped("می\u200cروم")}


def test_brackets_face_the_way_of_their_text():
    assert shaped("(א)", True)[0].codepoint == shaped("(")[0].codepoint


def test_each_language_gets_its_own_forms_of_chinese_characters():
    def picture(code):
        language = i18n.Language()
        language.locale = code
        i18n.use(language)
        return fonts.rasterise("直", 40, False).tobytes()

    assert picture("ja") != picture("zh_Hans")


@pytest.mark.parametrize("width", range(60, 200, 7))
def test_lines_break_only_where_the_script_allows(width):
    japanese = fonts.set_text("船を「移動」して、ターンを終えます。" * 2, 15, False, width, None)
    assert not any(line[-1] == "「" or line[0] in "」、。ー" for line in japanese.lines)
    thai = fonts.set_text("ภาษาไทย" * 6, 15, False, width, None)
    assert all(line.endswith(("ภาษา", "ไทย")) for line in thai.lines)
    assert (japanese.cut, thai.cut) == (False, False)


def test_a_soft_hyphen_shows_only_at_the_end_of_a_line():
    assert fonts.set_text("Über\u00adspringen", 15, False, 70, None).lines == ("Über-", "springen")
    assert fonts.text_width("a\u00adb", 15, False) == pytest.approx(
        fonts.text_width("ab", 15, False)
    )


def test_the_caret_runs_from_the_right_in_hebrew():
    places = fonts.caret_places("אבג", 20)
    assert places == sorted(places, reverse=True)
    assert (places[0], places[3]) == (pytest.approx(fonts.text_width("אבג", 20, False)), 0)


def show(driver, build):
    from spacewar_arcade.ui.screen import Screen

    driver.window.show(type("Shown", (Screen,), {"build": lambda _self: build()})())
    driver.wait(0.4)


def test_a_button_grows_or_shrinks_before_it_splits_a_word(launch):
    driver = launch()
    from spacewar_arcade.ui.widgets import Button, Column, Row

    def row(name, width, *texts):
        buttons = (Button(name + text, text, print).growing() for text in texts)
        return Row(Row(*buttons).sized(width))

    long = "Przemieszczenie"
    show(driver, lambda: Column(row("a", 160, long, "OK"), row("b", 84, long)))
    assert [(text.text, text.cut) for text in driver.texts()] == [
        (long, False),
        ("OK", False),
        (long, False),
    ]
    assert driver.controls[f"a{long}"].rect.width > driver.controls["aOK"].rect.width


def test_a_field_is_edited_by_whole_letters_and_in_the_direction_of_its_text(launch):
    driver = launch()
    from spacewar_arcade.ui.widgets import Column, TextBuffer, TextField

    typed = TextBuffer()
    show(driver, lambda: Column(TextField("name", typed, print)))
    driver.send("on_text", "किक")
    driver.press("LEFT", "LEFT")
    assert typed.caret == 0
    typed.select_all()
    driver.send("on_text", "אבג")
    driver.press("RIGHT")
    assert typed.caret == 2
    driver.click("name", across=0.999)
    assert typed.caret == 0


def test_rows_mirror_and_boards_do_not(launch):
    def places(code):
        i18n.use(load_language(Library(), code))
        driver.screen.refresh()
        columns = {t.text: t.rect.x for t in driver.texts() if t.rect.y > 100}  # above the strip
        return columns["0"] < columns["9"], driver.controls["help"].rect.x > 400

    driver = launch(width=800, height=480)
    battleships_pilot.open_setup(driver)
    battleships_pilot.start(driver)
    driver.wait(1)
    assert (places("en"), places("pseudo_rtl")) == ((True, True), (True, False))


@pytest.mark.parametrize(
    ("words", "language", "keys", "is_rtl"),
    [
        ("ねこ うさぎ きんぎょ ライオン", "ja", 47, False),
        ("مدرسة أسد مستشفى", "ar", 29, True),
        ("שלום מלך חתול", "he", 22, True),
        ("किताब हाथी बिल्ली", "hi", 44, False),
        ("고양이 사과 닭", "ko", 33, False),
        ("ድመት ውሻ አንበሳ", "am", 34, False),
        ("แมว ช้าง โรงเรียน", "th", 51, False),
        ("ᏪᏌ ᏣᎶ ᏲᎾ", "", 6, False),
    ],
)
@pytest.mark.slow
def test_hangman_plays_in_any_script(launch, write, words, language, keys, is_rtl):
    from spacewar_arcade.games.hangman.content.lists.shelf import load_list

    write("assets/wordlists/own.txt", "\n".join(words.split()))
    driver = launch(width=800, height=480)
    read = load_list(driver.window.library, "own")
    assert (read.language, len(read.alphabet.letters), read.warnings) == (language, keys, ())
    hangman.open_menu(driver, "own", 1)
    driver.click("play")
    driver.wait(0.5)
    slots = driver.controls["board"].slots
    assert (slots[0].x > slots[1].x) == is_rtl
    for key in hangman.secret(driver):
        driver.click(f"key-{key}")
    assert driver.screen.seen.board.is_solved
    assert [text.text for text in driver.texts() if text.cut] == []


def ink_spans(word, bold=False):
    """Each glyph's left and right edge and its advance, by the place of its letter in the word."""
    spans, pen = {}, 0
    for run in shaping.shape(word, True, Fonts(), bold, "en"):
        for glyph, at in zip(run.glyphs.glyph_infos, run.glyphs.glyph_positions, strict=True):
            box = run.face.font.get_glyph_extents(glyph.codepoint)
            left = pen + at.x_offset + box.x_bearing
            spans.setdefault(glyph.cluster, []).append((left, left + box.width, at.x_advance))
            pen += at.x_advance
    return spans


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("word", ["שֶׁמֶשׁ", "בְּרֵאשִׁ֖ית", "مُدَرِّس", "جِدًّا"])
def test_vowel_marks_sit_on_their_letters(word, bold):
    assert len(shaping.shape(word, True, Fonts(), bold, "en")) == 1
    for glyphs in ink_spans(word, bold).values():
        left, right, _advance = max(glyphs, key=lambda glyph: glyph[2])
        assert all(left <= (start + end) / 2 <= right for start, end, _advance in glyphs)


def test_a_word_moves_to_the_font_that_has_its_marks():
    def face(name, letters):
        return Typeface(Path(name), None, set(map(ord, letters)))

    plain, pointed = face("plain", "שמ "), face("pointed", "שמ\u05b6")
    brought = Fonts()
    vars(brought)["_theirs"] = [plain, pointed]
    assert shaping._faces("שֶמש", brought, False, "he") == [pointed] * 4
    assert shaping._faces("שמש", brought, False, "he") == [plain] * 3
