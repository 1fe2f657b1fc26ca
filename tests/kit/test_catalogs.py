"""A package's texts have catalogs of their own."""

import json
import zipfile

import polib
import pytest

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.languages import load_language
from spacewar_arcade.workshop.new_game import new_game
from tests.support.driver import RIGHT
from tests.support.packages import announce_in_place
from tests.support.tour.translating import start

GERMAN = {"Last stone": "Der letzte Stein", "Long game": "Lange Partie", "Play": "Abspielen"}


@pytest.mark.slow
def test_a_template_becomes_a_catalog_that_changes_none_of_our_texts(
    tmp_path, monkeypatch, use_sites, run, launch, write
):
    project, _game_id = new_game(tmp_path, "Last stone")
    package = project / "game_last_stone"
    (package / "extra.py").write_text('_("Play")')
    use_sites(announce_in_place(project))
    write("rules/last-stone/mine.yaml", "name: Not published\n")
    monkeypatch.chdir(project)
    assert run("new", "template", "last-stone")[1] == f"{project / 'last-stone.pot'}\n"

    catalog = polib.pofile(project / "last-stone.pot")
    assert {entry.msgctxt for entry in catalog} == {"games/game_last_stone", "data"}
    assert catalog.find("Not published") is None
    assert catalog.find("Take {count}").flags == ["python-brace-format"]
    for english, german in GERMAN.items():
        catalog.find(english).msgstr = german
    forms = {0: "Noch {count} Stein", 1: "Noch {count} Steine"}
    catalog.find("{count} stone is left").msgstr_plural = forms
    path = package / "data/locale/de/LC_MESSAGES/messages.po"
    path.parent.mkdir(parents=True)
    catalog.save(path)

    driver = launch(language="de")
    assert "Der letzte Stein" in driver.reads()
    assert "Abspielen" not in driver.reads()
    driver.click("play-last-stone")
    driver.choose("rules", "long")
    driver.click("start")
    assert {"Lange Partie", "Noch 24 Steine"} <= set(driver.reads().splitlines())
    assert json.loads(run("check", path, "--json")[1])["problems"] == []


@pytest.mark.slow
def test_a_translator_starts_a_catalog_for_it(four, run, home):
    code, out, _errors = run("new", "language", "it", "--part", "four-in-a-row")
    assert code == 0
    catalog = polib.pofile(out.splitlines()[0])
    assert catalog.find("Wide board")
    catalog.find("Drop pieces, and line up four.").msgstr = "Allineane quattro."
    catalog.save()

    from game_four_in_a_row import GAME

    i18n.use(load_language(Library.of(home.folders), "it"))
    assert str(GAME.pitch) == "Allineane quattro."


def test_a_template_needs_an_installed_game(four, run):
    code, _out, errors = run("new", "template", "four-in-row")
    assert code == 1
    assert "did you mean “four-in-a-row”" in errors


@pytest.mark.slow
def test_its_board_is_translated_on_the_screen(four, launch, write):
    header = 'msgid ""\nmsgstr "Language: pl\\nContent-Type: text/plain; charset=UTF-8\\n"\n'
    path = write("locale/pl/LC_MESSAGES/messages.po", header)
    driver = launch()
    start(driver, "pl")
    driver.open_game("four-in-a-row")
    driver.click("start")
    driver.window.paint_whole()
    (spot,) = driver.window.overlay.spots.showing(("games/game_four_in_a_row", "Pick a column."))
    driver.click_at(*spot.rect.center, RIGHT)
    driver.type("Wybierz")
    driver.press("ESCAPE")
    assert "Wybierz" in driver.reads()
    assert polib.pofile(path).find("Pick a column.").msgstr == "Wybierz"


@pytest.mark.slow
@pytest.mark.parametrize(("part", "is_packed"), [("all", False), ("four-in-a-row", True)])
def test_its_text_is_packed_only_from_a_catalog_for_it(four, run, tmp_path, part, is_packed):
    path = run("new", "language", "it", "--part", part)[1].splitlines()[0]
    assert run("pack", path, "-o", tmp_path / "it.zip")[0] == 0
    with zipfile.ZipFile(tmp_path / "it.zip") as archive:
        text = archive.read("locale/it/LC_MESSAGES/messages.po").decode()
    assert ["Wide board" in text, "line up four" in text] == [is_packed, is_packed]
