import json
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.catalogs import read_catalog
from spacewar_arcade.content.translation.languages import language_codes, load_language
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.i18n import _
from spacewar_arcade.storage.home import Home
from spacewar_arcade.workshop.translating.coverage import catalogs_of, coverage, texts_by_part
from tests.helpers import ROOT

pytestmark = pytest.mark.slow

ITALIAN = "locale/it/LC_MESSAGES/messages.po"
HEAD = 'msgid ""\nmsgstr "Language: it\\nPlural-Forms: nplurals=2; plural=n != 1;\\n"\n\n'


def new(run, *arguments):
    path = Path(run("new", "language", *arguments)[1].splitlines()[0])
    with path.open("rb") as file:
        return path, read_po(file, abort_invalid=True)


@pytest.mark.parametrize("code", ["de", "fr", "es"])
def test_a_shipped_language_is_complete_and_marked(code):
    found = coverage(Library(), code, texts_by_part(Library()))
    assert found.translated == found.total > 1500, (
        "run python -m scripts.docs.make_template --merge"
    )
    for path in ROOT.glob(f"[lt]*/**/{code}/LC_MESSAGES/messages.po"):
        assert "model-translated" in path.read_text("utf-8").splitlines()[0]


@pytest.mark.parametrize(
    ("given", "code", "forms"),
    [("pl", "pl", 3), ("ja", "ja", 1), ("pt-br", "pt_BR", 2), ("ar", "ar", 6), ("gv", "gv", 4)],
)
def test_a_new_language_has_its_plural_rule_and_is_offered(run, library, given, code, forms):
    path, catalog = new(run, given)
    assert (path.parts[-3], catalog.num_plurals) == (code, forms)
    assert {len(entry.string) for entry in catalog if entry.pluralizable} == {forms}
    assert code in language_codes(library)
    assert run("check", path)[1].endswith("Errors: 0. Warnings: 0.\n")


def test_it_covers_data_and_says_where_and_what(run, write):
    write(
        "rules/battleships/river.yaml", "name: River\nships: [{name: Barge, letter: B, length: 3}]"
    )
    catalog = new(run, "it")[1]
    assert catalog.get("Barge", "data").auto_comments == ["Battleships: fleet river > ships > name"]
    assert catalog.get("Training Yard", "data")
    assert catalog.get("Pocket Fleet", "themes/pocket")
    assert all(entry.auto_comments for entry in catalog if entry.id)
    assert "{name}: " in " ".join(catalog["“{name}” is installed."].auto_comments)


def test_a_regional_form_starts_filled_in(run):
    catalog = new(run, "de_AT")[1]
    assert catalog["Settings"].string == "Einstellungen"
    assert all(entry.string for entry in catalog)


@pytest.mark.parametrize("code", ["klingon!", "../x", "zz", "it"])
def test_a_bad_or_taken_code_writes_nothing(run, write, folder, code):
    write(ITALIAN, HEAD)
    assert run("new", "language", code)[0] == 1
    assert [path.read_text("utf-8") for path in folder.rglob("*.po")] == [HEAD]


@pytest.mark.parametrize("flags", [(), ("--theme", "pocket")])
def test_a_themes_text_is_translated_from_either_catalog(run, library, flags):
    path = new(run, "it", *flags)[0]
    text = path.read_text("utf-8")
    path.write_text(
        text.replace('"Pocket Fleet"\nmsgstr ""', '"Pocket Fleet"\nmsgstr "Flotta"'), "utf-8"
    )
    assert run("merge")[0] == 0
    i18n.use(load_language(library, "it"))
    assert str(load_theme(library, "pocket").name) == "Flotta"


def test_merging_keeps_all_work(run, write):
    entries = (
        '# my note\nmsgid "Play"\nmsgstr "Gioca"\n\n'
        'msgid "Pick a game!"\nmsgstr "Scegli."\n\n'
        'msgid "Zzyzx qwertz"\nmsgstr "Andato"\n'
    )
    path = write(ITALIAN, "# By me\n" + HEAD.replace("it\\n", "it\\nX-Mine: 1\\n") + entries)
    assert ": 1 of " in run("merge")[1]
    text = path.read_text("utf-8")
    for kept in ("# By me", "X-Mine: 1", "# my note", '"Gioca"', '#~ msgstr "Andato"'):
        assert kept in text
    with path.open("rb") as file:
        changed = read_po(file)["Pick a game."]
    assert (changed.string, changed.fuzzy) == ("Scegli.", True)
    run("merge")
    assert path.read_text("utf-8") == text


def test_a_broken_catalog_is_not_rewritten(run, write):
    path = write(ITALIAN, broken := HEAD + 'msgid "Play"\nmsgstr "Gioca\n')
    code, _, errors = run("merge")
    assert (code, f"{path}:5: " in errors, path.read_text("utf-8")) == (1, True, broken)


def test_check_reports_coverage(run, write):
    path = write(
        ITALIAN, HEAD + 'msgid "Play"\nmsgstr "Gioca"\n\n#, fuzzy\nmsgid "Help"\nmsgstr "?"\n'
    )
    (found,) = json.loads(run("check", path, "--json")[1])["coverage"]
    assert (found["language"], found["translated"], found["fuzzy"]) == ("it", 1, 1)
    assert "it: 1 entry is marked fuzzy, and so is not used\n" in run("check", path)[1]
    assert catalogs_of(Library.of(Home().folders), "it") == [path]


@pytest.mark.parametrize(
    "wrong",
    ["Mod", "{nome}", "{name.__class__}", "{name!r}", "{name:>99}", "{name} {0}", "{name}}"],
)
def test_a_wrong_placeholder_is_reported_and_stays_english(run, write, library, wrong):
    path = write(ITALIAN, HEAD + f'msgid "Mod: {{name}}"\nmsgstr "{wrong}"\n')
    assert "{" in run("check", path)[1].split(f"{path}:4: warning: ")[1].splitlines()[0]
    i18n.use(load_language(library, "it"))
    assert _("Mod: {name}", name="x") == "Mod: x"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "iso-8859-2"])
def test_merging_keeps_the_header_however_it_was_saved(run, write, encoding):
    kept = ["Language: pl", "Plural-Forms: nplurals=3; plural=n % 3;", "Language-Team: Łódź"]
    fields = [*kept, f"Content-Type: text/plain; charset={encoding}"]
    text = '# Żółw\r\nmsgid ""\r\nmsgstr ""\r\n' + "".join(f'"{one}\\n"\r\n' for one in fields)
    path = write("locale/pl/LC_MESSAGES/messages.po", "")
    path.write_bytes(text.encode(encoding))
    assert run("merge")[0] == 0
    merged = path.read_text("utf-8")
    assert merged.startswith("# Żółw\nmsgid")
    assert [one for one in kept if one in merged] == kept


def test_merging_keeps_a_translation_that_was_typed_over_the_english(run, write):
    path = write(ITALIAN, HEAD + 'msgid "Scegli un gioco."\nmsgstr ""\n')
    for _again in range(2):
        run("merge")
        assert path.read_text("utf-8").count('#~ msgid "Scegli un gioco."') == 1


ENTRY = 'msgid "Settings"\nmsgstr "Opzioni"\n\n'
OPENING = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n'
PLURAL = 'msgid "{count} word"\nmsgid_plural "{count} words"\n'


@pytest.mark.parametrize(
    ("code", "text", "kept"),
    [
        (
            "it",
            ENTRY + '#, fuzzy\n#~| msgid "Ol"\n#~ msgid "Old"\n#~ msgstr "Vecchio"\n',
            "Vecchio",
        ),
        (
            "it",
            OPENING + '"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n"\n' + ENTRY,
            "Opzioni",
        ),
        ("it", OPENING + '"#-#-#  a.po  #-#-#\\n"\n"Language: it\\n"\n' + ENTRY, '"Language: it'),
        ("it", 'msgid "Settings"\nmsgstr "Gi\\303\\240 \\x41"\n', "Già A"),
        ("it", '#mine\nmsgid"Settings"\nmsgstr"Opzioni"\n# the end', "# mine"),
        ("pl", PLURAL + "".join(f'msgstr[{n}] "{{count}} s{n}"\n' for n in range(3)), "{count} s2"),
    ],
)
def test_what_check_accepts_merge_keeps_whole(run, write, code, text, kept):
    path = write(f"locale/{code}/LC_MESSAGES/messages.po", text)
    warnings = []
    before = {key: one.forms for key, one in read_catalog(path, warnings).items()}
    assert (len(before), warnings, run("merge")[0]) == (1, [], 0)
    assert {key: one.forms for key, one in read_catalog(path, warnings).items()} == before
    assert (kept in path.read_text("utf-8"), warnings) == (True, [])
