import ast
from datetime import date

import pytest

from scripts.docs.make_template import KEYWORDS, templates
from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.catalogs import read_catalog
from spacewar_arcade.content.translation.languages import (
    language_codes,
    language_name,
    load_language,
)
from spacewar_arcade.content.translation.pseudo import pseudo
from spacewar_arcade.i18n import Text, _, msg, ngettext, pgettext
from spacewar_arcade.storage.problems import InputError
from tests.helpers import ROOT

POLISH_PLURALS = (
    "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
)


def po(body, plurals="nplurals=2; plural=(n != 1);", charset="UTF-8"):
    return (
        f'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset={charset}\\n"\n'
        f'"Plural-Forms: {plurals}\\n"\n\n{body}'
    )


def entry(english, translated):
    return f'msgid "{english}"\nmsgstr "{translated}"\n\n'


@pytest.fixture
def speak(home):
    return lambda code: i18n.use(load_language(Library.of(home.folders), code))


def test_catalogs_merge_entry_by_entry_and_fall_back(write, speak):
    german = "locale/de/LC_MESSAGES/messages.po"
    write(f"mods/a/{german}", po(entry("Play", "Los") + entry("Help", "Hilfe")))
    write(german, po(entry("Play", "Spielen") + entry("Quit", "Ende")))
    write("locale/de_AT/LC_MESSAGES/messages.po", po(entry("Quit", "Servus")))
    speak("de_AT")
    assert [_("Play"), _("Help"), _("Quit"), _("New to all")] == [
        "Spielen",
        "Hilfe",
        "Servus",
        "New to all",
    ]
    assert _("Back") == "Zurück"


def test_plurals_contexts_numbers_and_dates(write, speak):
    body = 'msgid "{count} hex"\nmsgid_plural "{count} hexes"\n'
    body += "".join(f'msgstr[{n}] "{{count}} {w}"\n' for n, w in enumerate(("pole", "pola", "pól")))
    body += '\nmsgctxt "key"\n' + entry("Space", "Spacja")
    write("locale/pl/LC_MESSAGES/messages.po", po(body, POLISH_PLURALS))
    speak("pl")
    counted = [ngettext("{count} hex", "{count} hexes", n) for n in (1, 3, 12_000)]
    assert counted == ["1 pole", "3 pola", "12\xa0000 pól"]
    assert (pgettext("key", "Space"), _("Space")) == ("Spacja", "Space")
    assert _("{day}", day=date(2026, 3, 4)) == "4 mar 2026"


def test_a_message_is_translated_when_it_is_shown(write, speak):
    message = msg("Play")
    write("locale/fr/LC_MESSAGES/messages.po", po(entry("Play", "Jouer")))
    speak("fr")
    assert str(message) == "Jouer"


def test_the_system_language_is_used_when_there_is_a_catalog(write, speak, monkeypatch):
    write("locale/fr/LC_MESSAGES/messages.po", po(entry("Play", "Jouer")))
    monkeypatch.setenv("LANGUAGE", "xx:fr_CA.UTF-8")
    speak("auto")
    assert _("Play") == "Jouer"
    with pytest.raises(InputError, match=r"la langue .*xx"):
        speak("xx")


def test_a_themes_catalog_affects_nothing_else(write, speak):
    write("themes/a/locale/fr/LC_MESSAGES/messages.po", po(entry("Play", "Pièce")))
    speak("fr")
    assert str(Text("Play", "themes/a")) == "Pièce"
    assert (str(Text("Play", "themes/b")), str(Text("Play")), _("Play")) == (
        "Play",
        "Play",
        "Jouer",
    )


@pytest.mark.parametrize(
    "data",
    [
        po(entry("Play", "É")).encode("utf-8-sig"),
        po(entry("Play", "É")).encode("utf-16"),
        po(entry("Play", "É")).replace("\n", "\r\n").encode(),
        po(entry("Play", "É"), charset="ISO-8859-1").encode("latin-1"),
        po(entry("Play", "É"), charset="ISO-8859-1").encode(),
    ],
)
def test_a_catalog_reads_however_it_was_saved(write, data):
    assert read_catalog(write("a.po", data), [])[None, "Play"].forms == ("É",)


def test_a_faulty_entry_stays_english(write):
    warnings = []
    body = entry("Turn {number}", "Zug {numer}") + "#, fuzzy\n" + entry("Play", "?")
    assert read_catalog(write("a.po", po(body)), warnings) == {}
    assert [(w.line, "{number}" in str(w)) for w in warnings] == [(6, True)]


def test_an_unclosed_quote_is_reported_with_its_line(write):
    problems, body = [], 'msgid "Play"\nmsgstr "Spielen\n' + entry("Help", "Hilfe")
    assert list(read_catalog(write("a.po", po(body)), problems)) == [(None, "Help")]
    assert [(problem.line, problem.severity) for problem in problems] == [(7, "error")]


def test_a_placeholder_is_only_a_name():
    assert _("{a} {a.real} {b}", a="{b}", b=1) == "{b} {a.real} 1"


def test_the_pseudo_language_is_accented_and_longer(speak, library):
    text = "Pick a lit hex to move to."
    assert len(pseudo(text)) == pytest.approx(1.4 * len(text), abs=1)
    assert "{number}" in pseudo("Turn {number}")
    assert language_codes(library) == ["en", "de", "es", "fr"]
    speak("pseudo")
    assert not any(letter.isascii() and letter.isalpha() for letter in _("Settings"))
    assert _("Not in the template") == "Not in the template"


def test_no_text_hides_in_an_f_string_where_python_3_11_would_not_extract_it():
    hidden = [
        f"{path}:{call.lineno}"
        for path in (ROOT / "spacewar_arcade").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.JoinedStr)
        for call in ast.walk(node)
        if isinstance(call, ast.Call) and ast.unparse(call.func) in KEYWORDS
    ]
    assert hidden == []


def test_the_templates_are_up_to_date():
    stale = [path for path, content in templates().items() if path.read_bytes() != content]
    assert stale == [], "run python -m scripts.docs.make_template"


@pytest.mark.parametrize(
    ("system", "folders", "found"),
    [
        ("zh_CN.UTF-8", "zh_Hans zh_Hant", "zh_Hans"),
        ("zh_TW.UTF-8", "zh zh_Hans zh_Hant", "zh_Hant"),
        ("zh-Hans-SG", "zh_CN zh_TW", "zh_CN"),
        ("zh_HK", "zh_CN zh_TW", "zh_TW"),
        ("sr_RS@latin", "sr sr_Latn", "sr_Latn"),
        ("sr_RS.UTF-8@latin", "sr sr@latin", "sr@latin"),
        ("sr_RS", "sr sr_Latn", "sr"),
        ("sr_RS@latin", "sr", "sr"),
        ("pt_PT", "pt pt_BR", "pt"),
        ("pt", "pt pt_BR", "pt"),
        ("pt_BR", "pt pt-br", "pt-br"),
        ("it_IT@euro", "it", "it"),
        ("en_US", "en_GB", "Settings"),
    ],
)
def test_the_systems_language_finds_its_catalog(
    write, library, monkeypatch, system, folders, found
):
    for folder in folders.split():
        write(f"locale/{folder}/LC_MESSAGES/messages.po", f'msgid "Settings"\nmsgstr "{folder}"\n')
    monkeypatch.setenv("LANGUAGE", system)
    i18n.use(load_language(library, "auto"))
    assert _("Settings") == found


def test_every_language_is_listed_by_its_own_name(write, library):
    for folder in ("zh_CN", "zh_Hant", "sr@latin", "ar", "qya", "en_pirate"):
        named = "X-Language-Name: Quenya" * (folder == "qya")
        write(f"locale/{folder}/LC_MESSAGES/messages.po", f'msgid ""\nmsgstr "{named}"\n')
    assert {language_name(library, code) for code in language_codes(library)} == {
        *("English", "Deutsch", "Español", "Français", "中文 (简体, 中国)", "中文 (繁體)"),
        *("Srpski (latinica)", "العربية", "Quenya", "English (en_pirate)"),
    }


@pytest.mark.parametrize(
    ("value", "decimals", "shown"),
    [(-0.3, 1, "-0.3"), (12, 1, "+12.0"), (-0.3, 0, "+0"), (-1200, 0, "-1,200")],
)
def test_a_signed_number_keeps_its_decimals_and_is_never_minus_zero(value, decimals, shown):
    assert i18n.signed(value, decimals) == shown
