"""A translator's evening, in the real window."""

from unittest.mock import patch

import polib
import pytest

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.workshop.translating.template import template
from tests.support.driver import RIGHT
from tests.support.tour.translating import press_with_control, start

HEADER = 'msgid ""\nmsgstr "Language: pl\\nContent-Type: text/plain; charset=UTF-8\\n"\n'


def catalog_path(folder, code="pl", domain=""):
    return Folders.under(folder).data / domain / f"locale/{code}/LC_MESSAGES/messages.po"


def stored(path):
    return {
        (entry.msgctxt, entry.msgid): entry.msgstr or tuple(entry.msgstr_plural.values())
        for entry in polib.pofile(path).translated_entries()
    }


@pytest.fixture
def path(folder):
    path = catalog_path(folder)
    path.parent.mkdir(parents=True)
    path.write_text(HEADER, "utf-8")
    return path


@pytest.fixture(scope="module")
def entries():
    return template(Library())


@pytest.fixture
def driver(launch, path, entries, monkeypatch):
    driver = launch()
    # Listing the texts of all content takes a second, so the tests share one list.
    monkeypatch.setattr("spacewar_arcade.app.translating.session.template", lambda _: dict(entries))
    start(driver, "pl")
    return driver


def spots(driver):
    driver.window.paint()
    return driver.window.overlay.spots


def place_of(driver, english, context=None):
    return spots(driver).showing((context, english))[0].rect


def point_at(driver, english, context=None):
    driver.click_at(*place_of(driver, english, context).center, RIGHT)
    driver.window.paint()


def edited(driver):
    panel = driver.window.overlay.panel
    return panel and panel.draft.key[1]


def on_screen(driver):
    """Reads the screen itself, also while the editor is open."""
    with patch.object(driver.window.drawing, "cover"):
        return [text.text for text in driver.texts() if not text.verbatim]


def show(driver, build):
    from spacewar_arcade.ui.screen import Screen

    driver.window.show(type("Shown", (Screen,), {"build": lambda _self: build()})())
    driver.wait(0.4)


def show_label(driver, text, width=600, lines=None):
    from spacewar_arcade.ui.widgets import Column, Label, Row

    show(driver, lambda: Column(Row(Label(text, lines=lines).sized(width)), pad=20))


@pytest.mark.slow
def test_a_new_language_is_started_by_its_name_and_translated_by_pointing(launch, folder):
    driver = launch()
    start(driver, "Klingonish")
    assert "No language is called “Klingonish”" in driver.reads()
    driver.paste("Polski")
    driver.press("ENTER")
    point_at(driver, "Pick a game.")
    driver.type("Wybierz grę.")
    assert "Wybierz grę." in on_screen(driver)
    assert not driver.top.layer.root.rect.overlaps(place_of(driver, "Pick a game."))
    driver.press("ESCAPE")
    assert stored(catalog_path(folder)) == {(None, "Pick a game."): "Wybierz grę."}
    assert "nplurals=3" in polib.pofile(catalog_path(folder)).metadata["Plural-Forms"]
    assert "Wybierz grę." in launch().reads()


@pytest.mark.slow
def test_the_keyboard_alone_translates_a_whole_screen_with_its_tips(driver, path):
    press_with_control(driver, "T")
    while edited(driver):
        press_with_control(driver, "E")
        driver.press("ENTER")
    assert "This screen is translated." in driver.reads()
    assert {(None, "Quit to the desktop"), (None, "Pick a game.")} <= stored(path).keys()
    assert driver.window.overlay.session.coverage()[0].translated == len(stored(path))


def test_english_text_is_marked_and_translated_text_is_not(driver):
    def picture_of_prompt():
        rect = place_of(driver, "Pick a game.")
        picture = driver.picture()
        scale = driver.window.drawing.scale
        top = picture.height - rect.top * scale
        return picture.crop((0, top - 4, 200, top + rect.height * scale + 4)).tobytes()

    marked = picture_of_prompt()
    point_at(driver, "Pick a game.")
    driver.type("Pick a game.")
    driver.press("ESCAPE")
    assert picture_of_prompt() != marked


def test_ordinary_clicks_play_and_hangman_is_traced(driver):
    driver.click("play-hangman")
    driver.press("ENTER")
    driver.wait(1)
    assert driver.screen.game_id == "hangman"
    places = [spot.rect for spot in spots(driver).all]
    words = [text for text in driver.texts() if not text.verbatim and not text.text.isdigit()]
    in_game = [text for text in words if text.rect.y < driver.window.area.top]
    assert len(in_game) > 5
    assert [text.text for text in in_game if text.rect not in places] == []


def test_entries_with_the_same_english_are_told_apart(driver, path):
    point_at(driver, "Help", "key does")
    driver.type("Pomoc")
    driver.press("ESCAPE")
    assert stored(path) == {("key does", "Help"): "Pomoc"}


def test_each_plural_form_has_a_field_and_a_held_string_follows(driver, path):
    show_label(driver, i18n.ngettext("{count} win", "{count} wins", 22))
    press_with_control(driver, "T")
    assert "2, 3, 4, 22…" in driver.reads()
    forms = ("wygrana", "{count} wygrane", "{count} wygranych")
    for form in forms:
        driver.type(form)
        driver.press("ENTER")
    assert stored(path) == {(None, "{count} win"): forms}
    assert "22 wygrane" in on_screen(driver)


def test_texts_inside_others_are_reached_and_a_themes_go_to_its_catalog(driver, folder):
    from spacewar_arcade.ui.widgets import Column, Label

    names = [i18n.Text("Grey Bank", "themes/sail"), i18n.msg("Mods")]
    show(driver, lambda: Column(Label(i18n._("Context: {name}", name=i18n.join(names)))))
    press_with_control(driver, "T")
    driver.window.paint()
    assert [driver.controls[f"related-{n}"].text for n in (0, 1)] == ["Grey Bank", "Mods"]
    driver.click("related-0")
    driver.type("Szara Ławica")
    driver.press("ESCAPE")
    assert "Context: Szara Ławica i Mods" in on_screen(driver)
    of_theme = catalog_path(folder, domain="themes/sail")
    assert stored(of_theme) == {(None, "Grey Bank"): "Szara Ławica"}


def test_a_slip_never_replaces_a_translation_that_works(driver, path):
    show_label(driver, i18n.msg("Context: {name}", name="Ada"))
    for typed in ("Do {name}", "Do {nazwa}"):
        point_at(driver, "Context: {name}")
        driver.type(typed)
        driver.press("ESCAPE")
    assert "a translation that works" in driver.reads()
    press_with_control(driver, "Z")
    driver.press("ESCAPE")
    assert (edited(driver), stored(path)) == (None, {(None, "Context: {name}"): "Do {name}"})


@pytest.mark.parametrize("typed", ["Do {nazwa}", "Do {name", "Do {name.x}", "Do"])
def test_a_wrong_placeholder_is_named_and_what_was_typed_is_kept(driver, path, typed):
    show_label(driver, i18n.msg("Context: {name}", name="Ada"))
    press_with_control(driver, "T")
    driver.type(typed)
    driver.press("ENTER")
    assert "placeholder" in driver.reads()
    driver.press("ESCAPE")
    assert "Context: Ada" in on_screen(driver)
    assert [entry.msgstr for entry in polib.pofile(path).fuzzy_entries()] == [typed]
    press_with_control(driver, "T")
    assert driver.top.draft.forms == (typed,)
    driver.type("Do {name}")
    driver.press("ENTER")
    assert stored(path) == {(None, "Context: {name}"): "Do {name}"}


def test_a_text_that_is_shrunk_or_cut_gets_a_warning(driver):
    show_label(driver, i18n.msg("Mods"), width=80, lines=1)
    press_with_control(driver, "T")
    driver.type("Mody")
    assert "fit" not in driver.reads()
    driver.type(" i reszta")
    assert "It fits only in smaller letters." in driver.reads()
    driver.type(" tego wszystkiego")
    assert "It does not fit." in driver.reads()


@pytest.mark.slow
def test_a_shipped_language_keeps_its_other_translations(launch, folder):
    driver = launch()
    start(driver, "German")
    point_at(driver, "Pick a game.")
    driver.type("Such dir eins aus.")
    driver.press("ESCAPE")
    assert len(polib.pofile(catalog_path(folder, "de"))) == 1
    assert {"Such dir eins aus.", "Hilfe"} <= set(launch().reads().splitlines())


def translate(driver, english, translation):
    point_at(driver, english)
    driver.type(translation)
    driver.press("ESCAPE")


def test_poedit_saving_an_older_copy_loses_nothing_on_either_side(driver, path):
    translate(driver, "Pick a game.", "Wybierz.")
    path.write_text(HEADER + '\nmsgid "Mods"\nmsgstr "Mody"\n', "utf-8")
    driver.window.workshop.reload()
    assert {"Wybierz.", "Mody"} <= set(on_screen(driver))
    assert stored(path) == {(None, "Mods"): "Mody", (None, "Pick a game."): "Wybierz."}
    # Once Poedit has seen an entry, it may also empty it.
    path.write_text(path.read_text() + "\n# Seen.\n")
    driver.window.workshop.reload()
    path.write_text(HEADER)
    driver.window.workshop.reload()
    assert stored(path) == {}


def test_poedits_change_to_the_open_entry_is_shown_before_it_is_replaced(driver, path):
    point_at(driver, "Mods")
    driver.type("Moje")
    path.write_text(HEADER + '\nmsgid "Mods"\nmsgstr "Ich"\n', "utf-8")
    driver.press("ENTER")
    assert "changed this to “Ich”" in driver.reads()
    driver.press("ENTER")
    assert stored(path) == {(None, "Mods"): "Moje"}


def test_an_unreadable_file_stays_and_so_does_what_was_typed(driver, path):
    point_at(driver, "Mods")
    driver.type("Mody")
    path.write_bytes(b"\0\xff\0\0\x01")
    driver.press("ESCAPE")
    driver.window.quit()
    assert "not readable" in driver.reads()
    assert path.read_bytes() == b"\0\xff\0\0\x01"
    path.write_text(HEADER)
    driver.window.quit()
    assert driver.window.closed
    assert stored(path) == {(None, "Mods"): "Mody"}


def test_a_save_does_not_make_the_window_read_everything_again(driver):
    translate(driver, "Mods", "Mody")
    reloads = driver.window.reloads
    translate(driver, "Pick a game.", "Wybierz.")
    driver.window.workshop._read_changes(always=False)
    assert driver.window.reloads == reloads


def test_a_part_can_be_finished_and_the_mode_leaves_no_trace(driver, path):
    area = driver.window.area
    press_with_control(driver, "T", shift=True)
    driver.click("part-command-line")
    while spots(driver).showing(driver.top.draft.key):
        driver.press("ENTER")
    unseen = driver.top.draft.key
    press_with_control(driver, "E")
    press_with_control(driver, "T", shift=True)
    assert list(stored(path)) == [unseen]
    driver.click("stop")
    assert driver.window.area.height > area.height
    assert (i18n.current().code, i18n.current().is_tracing) == ("pl", False)


def test_the_game_waits_while_a_text_is_edited(driver):
    passed = []
    driver.screen.keep_time = passed.append
    press_with_control(driver, "T")
    driver.type("q")
    driver.wait(1)
    assert (passed, driver.screen.dialogs) == ([], [])


def test_choosing_another_language_stops_the_mode(driver):
    driver.window.change_settings(language="de")
    assert (driver.window.overlay, i18n.current().code) == (None, "de")


def test_a_list_of_sentences_inside_a_mere_wrapper_is_traced(driver):
    item = i18n.msg("Context: {name}", name=i18n.Text("Scrap"))
    show_label(driver, i18n.msg("{problem}", problem=i18n.join([item, "Ada"])))
    assert spots(driver).all[0].keys == [
        (None, "Context: {name}"),
        ("data", "Scrap"),
    ]


def test_a_file_that_an_editor_has_only_begun_to_write_is_left_alone(driver, path):
    translate(driver, "Mods", "Mody")
    path.write_text("")
    driver.window.workshop.reload()
    assert path.read_text() == ""
    path.write_text(HEADER)
    driver.window.workshop.reload()
    assert stored(path) == {(None, "Mods"): "Mody"}
