"""What a language with cases, genders and three plural forms needs."""

import shutil
import subprocess

import polib
import pytest

from scripts.docs.placeholders import counted_in
from spacewar_arcade import i18n
from spacewar_arcade.content.translation.languages import TEMPLATE, load_language
from spacewar_arcade.i18n import Text, _, counted, ngettext
from spacewar_arcade.storage.folders import BUILT_IN

NAME = "locale/pl/LC_MESSAGES/messages.po"
POLISH = """
msgctxt "data"
msgid "Submarine"
msgstr "Łódź podwodna{|f|gen=Łodzi podwodnej}"

msgctxt "data"
msgid "Destroyer"
msgstr "Niszczyciel"

msgid "{ship} sunk!"
msgstr "{ship} {ship|f,Ada=zatopiona|zatopiony}!"

msgid "{player}’s fleet"
msgstr "Flota {player:gen}"

msgid "{ship} took {damage}."
msgstr "{ship}: {damage} {damage|punkt|punkty|punktów}."

msgid "{least} to {most} players"
msgid_plural "{least} to {most} players"
msgstr[0] "{least}: jeden"
msgstr[1] "{least}–{most} osoby"
msgstr[2] "{least}–{most} osób"
"""


@pytest.fixture
def polish(write, library, run):
    path = write(NAME, POLISH)
    assert "Warnings: 0" in run("check", path)[1]
    i18n.use(load_language(library, "pl"))


@pytest.mark.slow
def test_a_sentence_agrees_with_a_name_and_inflects_it(polish):
    names = Text("Submarine"), str(Text("Submarine")), Text("Destroyer"), "Ada"
    assert [_("{ship} sunk!", ship=name) for name in names] == [
        *["Łódź podwodna zatopiona!"] * 2,
        "Niszczyciel zatopiony!",
        "Ada zatopiona!",
    ]
    assert [_("{player}’s fleet", player=name) for name in names[1:3]] == [
        "Flota Łodzi podwodnej",
        "Flota Niszczyciel",
    ]


def test_any_number_can_pick_a_word(polish):
    took = [_("{ship} took {damage}.", ship="A", damage=n) for n in (1, 22, 12)]
    assert took == ["A: 1 punkt.", "A: 22 punkty.", "A: 12 punktów."]
    seats = [counted("{least} to {most} players", most=n, least=2) for n in (4, 12)]
    assert seats == ["2–4 osoby", "2–12 osób"]


def test_every_counted_text_has_plural_forms():
    assert counted_in("Up to {most} ships of {size}") == ["most"]
    template = polib.pofile(BUILT_IN / TEMPLATE)
    assert [e.msgid for e in template if counted_in(e.msgid) and not e.msgid_plural] == []


@pytest.mark.slow
def test_a_text_that_gained_plural_forms_keeps_its_translation(write, library, run):
    write(NAME, 'msgid "Nobody scored for {count} rounds."\nmsgstr "Rundy: {count}."\n')
    forms = "Nobody scored for {count} round.", "Nobody scored for {count} rounds."
    for _before_and_after_merging in range(2):
        i18n.use(load_language(library, "pl"))
        assert ngettext(*forms, 3) == "Rundy: 3."
        assert run("merge", "pl")[0] == 0


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ('msgid "Pick a gmae."\nmsgstr "a"', "did you mean “Pick a game.”"),
        ('msgid "Destroyer"\nmsgstr "a"', "only with the msgctxt “data”"),
        (
            'msgid "{ship} sunk!"\nmsgstr "{shpi}!"',
            "{shpi} is no placeholder here; there are: {ship}",
        ),
        ('msgid "{ship} sunk!"\nmsgstr "{ship.x}!"', "{ship.x} is no placeholder"),
        ('msgid "{ship} sunk!"\nmsgstr "Sunk!"', "lacks the placeholder {ship}"),
    ],
)
@pytest.mark.slow
def test_check_names_what_is_wrong_with_an_entry(run, write, entry, said):
    path = write(NAME, "\n" + entry)
    assert f"{path}:2: warning" in (output := run("check", path)[1])
    assert said in output


def test_a_languages_only_form_may_leave_out_the_count(write, library):
    entry = 'msgid "{count} word"\nmsgid_plural "{count} words"\nmsgstr[0] "単語"'
    write("locale/ja/LC_MESSAGES/messages.po", entry)
    i18n.use(load_language(library, "ja"))
    assert ngettext("{count} word", "{count} words", 2) == "単語"


def test_a_catalog_is_installed_for_the_script_that_its_name_gives(run, tmp_path, folder):
    path = tmp_path / "sr@latin.po"
    path.write_text('msgid ""\nmsgstr "Language: sr\\n"\n\nmsgid "Help"\nmsgstr "Pomoć"', "utf-8")
    assert "/locale/sr_Latn/" in run("install", path)[1].replace("\\", "/")


@pytest.mark.skipif(not shutil.which("msgmerge"), reason="needs gettext")
@pytest.mark.slow
def test_msgmerge_against_the_shipped_template_loses_nothing(run, folder):
    run("new", "language", "de")
    path = folder / NAME.replace("pl", "de")
    before = len(polib.pofile(path).translated_entries())
    subprocess.run(["msgmerge", "-qU", path, BUILT_IN / TEMPLATE], check=True)
    after = polib.pofile(path)
    assert (len(after.translated_entries()), after.obsolete_entries()) == (before, [])
    assert any((entry.msgctxt or "").startswith("themes/") for entry in after)
