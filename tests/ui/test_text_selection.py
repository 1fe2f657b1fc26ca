"""Selecting, cutting and copying in fields and areas, and sliders in both directions."""

import pytest

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.languages import load_language
from tests.ui.test_scripts import show

SHIFT = 1
CTRL = 2


def typing_in(driver, text, *, as_area=False, **how):
    from spacewar_arcade.ui.widgets import Column, TextBuffer, TextField
    from spacewar_arcade.ui.widgets.text_area import TextArea

    typed = TextBuffer(text, 40, selected=False, **how)
    if as_area:
        show(driver, lambda: Column(TextArea("text", typed).growing()))
    else:
        show(driver, lambda: Column(TextField("text", typed, print)))
    return typed


def point_at(driver, place):
    """Returns the pixel of a place in a field's text."""
    from spacewar_arcade.ui.render.look import look

    field = driver.controls["text"]
    return driver.move(
        field.rect.left + 10 + look().caret_places(field.typed.text)[place], field.rect.y
    )


@pytest.mark.keyboard
@pytest.mark.parametrize("as_area", [False, True])
def test_part_of_a_text_is_cut_copied_and_replaced(launch, as_area):
    from arcade import key

    driver = launch()
    typed = typing_in(driver, "red fox runs", as_area=as_area)
    driver.strike(key.LEFT, "", SHIFT, repeats=3)
    assert typed.selected_text == "runs"
    driver.press("X", modifiers=CTRL)
    driver.press("HOME")
    driver.press("V", modifiers=CTRL)
    assert typed.text == "runsred fox "
    driver.press("END", modifiers=SHIFT)
    driver.press("C", modifiers=CTRL)
    assert driver.window.get_clipboard_text() == "red fox "
    driver.press("LEFT")
    driver.press("RIGHT", "RIGHT", "RIGHT", modifiers=SHIFT)
    driver.type(", a")
    assert typed.text == "runs, a fox "


def test_the_mouse_selects_by_dragging_and_by_a_double_click(launch, monkeypatch):
    driver = launch()
    monkeypatch.setattr("spacewar_arcade.ui.widgets.text_buffer._DOUBLE_CLICK", 3600)
    typed = typing_in(driver, "red fox runs")
    driver.window.input_blocked_for = 0
    driver.send("on_mouse_press", *point_at(driver, 9), 1, 0)
    driver.send("on_mouse_drag", *point_at(driver, 2), 0, 0, 1, 0)
    driver.send("on_mouse_release", *point_at(driver, 2), 1, 0)
    assert typed.selected_text == "d fox r"
    for _twice in range(2):
        driver.send("on_mouse_press", *point_at(driver, 5), 1, 0)
        driver.send("on_mouse_release", *point_at(driver, 5), 1, 0)
    assert typed.selected_text == "fox"


def test_an_area_selects_across_lines(launch):
    driver = launch()
    typed = typing_in(driver, "owl\nwren\nkite", as_area=True)
    driver.press("LEFT")
    driver.press("UP", modifiers=SHIFT)
    assert typed.selected_text == "n\nkit"
    driver.press("BACKSPACE")
    assert typed.text == "owl\nwree"


def test_a_secret_is_neither_copied_nor_cut(launch):
    driver = launch()
    typed = typing_in(driver, "open sesame", is_secret=True)
    driver.window.set_clipboard_text("before")
    driver.press("A", "C", "X", modifiers=CTRL)
    assert (typed.text, driver.window.get_clipboard_text()) == ("open sesame", "before")


@pytest.mark.parametrize(("code", "values"), [("en", [60, 0]), ("pseudo_rtl", [40, 100])])
def test_a_slider_grows_in_the_direction_of_reading(launch, code, values):
    from spacewar_arcade.ui.widgets import Column, Slider

    driver = launch()
    i18n.use(load_language(Library(), code))
    chosen = []
    show(driver, lambda: Column(Slider("volume", 50, chosen.append)))
    driver.press("RIGHT")
    driver.click("volume", across=0.005)
    assert chosen == values


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        ("Jean\u00a0Luc", "Jean\u00a0Luc"),
        ("山田\u3000花子", "山田\u3000花子"),
        ("Jean\tLuc\r\n", "Jean Luc"),
        ("e\u0301" * 50, "é" * 40),
    ],
)
def test_a_field_keeps_pasted_words_apart_and_counts_whole_letters(launch, pasted, kept):
    driver = launch()
    typed = typing_in(driver, "")
    driver.controls["text"].paste(pasted)
    assert typed.text == kept


def test_delete_takes_a_letter_with_its_marks(launch):
    driver = launch()
    typed = typing_in(driver, "e\u0331x")
    driver.press("HOME", "DELETE")
    assert typed.text == "x"
