"""The template's order, coverage for each part, catalogs for some parts, and format flags."""

import json
import shutil
import subprocess
from pathlib import Path

import polib
import pytest

from spacewar_arcade.workshop.similar_texts import SimilarTexts
from spacewar_arcade.workshop.translating.parts import all_parts, parts_of
from tests.helpers import ROOT

pytestmark = pytest.mark.slow

ITALIAN = "locale/it/LC_MESSAGES/messages.po"
PITCH = "Find the word before the picture is finished."
HANGMANS = "Out of guesses"
BATTLESHIPS = "{ship} sunk!"
COMMAND_LINES = "Files, folders or ids."
A_FLAGS = "A word list's file, or the id of an installed one."
needs_gettext = pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")


def start(run, *arguments):
    code, printed, errors = run("new", "language", *arguments)
    assert (code, errors) == (0, "")
    return Path(printed.splitlines()[0])


def english_in(path):
    return {entry.msgid for entry in polib.pofile(path) if not entry.obsolete}


def translate(path, translations):
    catalog = polib.pofile(path)
    for english, translation in translations.items():
        catalog.find(english).msgstr = translation
    catalog.save()


def coverage_by_part(run, path):
    (found,) = json.loads(run("check", path, "--json")[1])["coverage"]
    return {part["part"]: (part["translated"], part["total"]) for part in found["parts"]}


def msgfmt(path, tmp_path):
    command = ["msgfmt", "--check", "-o", tmp_path / "out.mo", path]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_template_is_in_the_order_in_which_players_meet_its_texts():
    template = polib.pofile(ROOT / "locale/messages.pot")
    parts = all_parts()
    places = [parts.index(parts_of(entry, parts)[0]) for entry in template]
    assert places == sorted(places)
    assert PITCH in [entry.msgid for entry in template[:60]]
    for english in (COMMAND_LINES, A_FLAGS):
        assert [part.id for part in parts_of(template.find(english), parts)] == ["command-line"]
    assert [part.id for part in parts_of(template.find("“{key}” has no value"), parts)] == ["mods"]
    assert template.find(HANGMANS).comment == "Hangman: A round"


def test_a_part_counts_all_that_its_player_sees(run):
    path = start(run, "it", "--part", "hangman")
    assert {HANGMANS, "Paused", "Play", "Animals"} <= english_in(path)
    assert not {BATTLESHIPS, COMMAND_LINES, "Play a friend"} & english_in(path)
    translate(path, {HANGMANS: "Finiti", "Paused": "Pausa"})
    covered = coverage_by_part(run, path)
    assert covered["hangman"] == (2, len(polib.pofile(path)))
    assert [covered[part][0] for part in ("launcher", "words", "command-line")] == [1, 1, 0]
    assert "\n  hangman: 2 of " in run("check", path)[1]


def test_merging_adds_other_parts_only_when_asked(run):
    path = start(run, "it", "--part", "Launcher, hangman")
    with path.open("a", encoding="utf-8") as file:
        file.write(f'\nmsgid "{COMMAND_LINES}"\nmsgstr "File."\n')
    before = english_in(path)
    run("merge")
    assert english_in(path) == before
    run("merge", "--part", "battleships")
    assert (BATTLESHIPS in english_in(path), A_FLAGS in english_in(path)) == (True, False)
    run("merge", "--part", "all")
    catalog = polib.pofile(path)
    assert (A_FLAGS in english_in(path), "X-Parts" in catalog.metadata) == (True, False)
    assert catalog.find(COMMAND_LINES).msgstr == "File."


def test_starting_another_part_keeps_the_first(run):
    path = start(run, "it", "--part", "hangman")
    translate(path, {HANGMANS: "Finiti"})
    assert start(run, "it", "--part", "battleships") == path
    catalog = polib.pofile(path)
    assert catalog.metadata["X-Parts"] == "battleships, hangman"
    assert (catalog.find(HANGMANS).msgstr, catalog.find(BATTLESHIPS).msgstr) == ("Finiti", "")


def test_a_misspelt_part_is_named_and_writes_nothing(run, folder):
    code, _printed, errors = run("new", "language", "it", "--part", "hangmann")
    assert (code, "did you mean “hangman”" in errors) == (1, True)
    assert list(folder.rglob("*.po")) == []


def test_the_window_starts_one_part_and_shows_each_parts_coverage(launch, folder):
    driver = launch()
    driver.click("mods")
    driver.click("new")
    driver.choose("kind", "language")
    driver.choose("part", "hangman")
    driver.click("name")
    driver.type("de_AT")
    driver.press("ENTER")
    catalog = polib.pofile(folder / "locale/de_AT/LC_MESSAGES/messages.po")
    assert catalog.metadata["X-Parts"] == "hangman"
    assert {"Launcher", "Hangman", "Command line"} <= set(driver.reads().splitlines())


@needs_gettext
def test_msgfmt_accepts_our_catalogs(tmp_path):
    catalogs = sorted(ROOT.glob("[lt]*/**/[def][ers]/LC_MESSAGES/messages.po"))
    assert len(catalogs) > 3
    for path in catalogs:
        result = msgfmt(path, tmp_path)
        assert result.returncode == 0, result.stderr


@needs_gettext
@pytest.mark.parametrize(
    ("translation", "is_accepted"),
    [
        ("{ship} affondata!", True),
        ("{nave} affondata!", False),
        ("Affondata!", False),
        ("{ship:gen} {ship|f=affondata|affondato}!", True),
    ],
)
def test_msgfmt_checks_the_placeholders_of_a_merged_catalog(
    run, write, tmp_path, translation, is_accepted
):
    header = 'msgid ""\nmsgstr "Language: it\\nPlural-Forms: nplurals=2; plural=n != 1;\\n"\n\n'
    plural = (
        'msgid "{count} word"\nmsgid_plural "{count} words"\n'
        'msgstr[0] "una parola"\nmsgstr[1] "{count} parole"\n\n'
    )
    path = write(ITALIAN, f'{header}{plural}msgid "{BATTLESHIPS}"\nmsgstr "{translation}"\n')
    run("merge")
    result = msgfmt(path, tmp_path)
    assert (result.returncode == 0) == is_accepted, result.stderr


def test_a_mods_texts_are_flagged_too(run, write):
    write("themes/mine/theme.yaml", "extends: pocket\nname: The fleet of {captain}\n")
    catalog = polib.pofile(start(run, "it", "--theme", "mine"))
    assert catalog.find("The fleet of {captain}").flags == ["python-brace-format"]


def test_rewordings_are_found_among_all_texts():
    texts = [entry.msgid for entry in polib.pofile(ROOT / "locale/messages.pot")]
    index = SimilarTexts()
    for text in texts:
        index.add(text)
    sentences = [text for text in texts if len(text) > 40][::20]
    assert len(sentences) > 50
    for text in sentences:
        assert index.closest(f"Now {text[:20]}s{text[20:]}", 0.7) == text
    assert index.closest("Zzyzx qwertz", 0.7) is None
