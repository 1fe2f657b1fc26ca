"""A name keeps its own direction inside a sentence, and only the window knows of it."""

import pytest
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st

from spacewar_arcade import i18n
from spacewar_arcade.ui.render import fonts, isolates, shaping


def left_to_right(text, is_rtl):
    order = shaping._visual_order(text, is_rtl)
    return isolates.without_signs("".join(text[place] for place, _ in order))


def shown(text, width=1000):
    block = fonts.set_text(text, 15, False, width, None)
    return [left_to_right(line, block.is_rtl) for line in block.lines]


@pytest.mark.parametrize(
    ("template", "name", "expected"),
    [
        ("אב {name} 3 גד", "Ada", "דג 3 Ada בא"),
        ("אב {name}", "C++", "C++ בא"),
        ("{name}, {name}! אב", "Al", "בא !Al ,Al"),
        ("{name}: 3 wins", "אב", "בא: 3 wins"),
    ],
)
def test_a_name_does_not_pull_its_neighbours_along(template, name, expected):
    text = i18n._(template, name=name)
    assert text == template.format(name=name)
    assert shown(text) == [expected]


def test_names_in_a_list_inside_a_sentence_are_isolated_too():
    text = i18n._("To {names}.", names=i18n.join(["אב", "גד", "Al"]))
    assert text == "To אב, גד, and Al."
    assert shown(text) == ["To בא, דג, and Al."]


def test_texts_that_a_screen_sets_side_by_side_are_isolated():
    assert shown("אב · 3 wins\n" + i18n._("{name}: 4", name="גד")) == ["בא · 3 wins", "דג: 4"]


def test_an_isolate_goes_on_over_the_end_of_a_line():
    text = i18n._("אב {name} גד", name="Wwwwww Mmmmm++")
    assert shown(text, width=110) == ["Wwwwww בא", "דג Mmmmm++"]


def test_isolates_take_no_room_and_leave_no_ink():
    plain = fonts.rasterise("אבAda", 20, False, True)
    isolated = fonts.rasterise("אב\u2068Ada\u2069", 20, False, True)
    assert isolated.tobytes() == plain.tobytes()


WORDS = st.text("abאבع12 ,.-+", max_size=5)


@given(WORDS, WORDS, WORDS, st.booleans())
def test_the_order_is_that_of_the_reference_implementation(before, name, after, is_rtl):
    text = f"{before}\u2068{name}\u2069{after}."
    expected = get_display(text, base_dir="LR"[is_rtl])
    assert left_to_right(text, is_rtl) == isolates.without_signs(expected)
