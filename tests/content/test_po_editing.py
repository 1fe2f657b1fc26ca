"""One entry of a catalog changes, and nothing else in it."""

import codecs

import polib
import pytest
from hypothesis import given
from hypothesis import strategies as st
from polib import POEntry

from spacewar_arcade.content.translation.catalogs import read_catalog
from spacewar_arcade.content.translation.po_editing import Answer, PoDocument
from spacewar_arcade.storage.problems import ProblemError

CATALOG = """\
# Tradotto da noi.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=CHARSET_NAME\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgctxt "key does"
msgid "Pick a game."
msgstr   "Altro"


# Check this with the class.
#. Launcher: its foot
#, fuzzy, no-wrap
#| msgid "Pick."
msgid ""
"Pick a "
"game."
msgstr ""
"Scegli"

msgid "Broken
msgstr ""

#~ msgid "Gone"
#~ msgstr "Via"
"""
PICK = POEntry(msgid="Pick a game.")


def put(path, entry, *forms, is_fuzzy=False):
    document = PoDocument(path, if_missing=b"")
    document.put(entry, Answer(forms, is_fuzzy))
    document.save()


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "messages.po"
    path.write_text(CATALOG.replace("CHARSET_NAME", "UTF-8"), "utf-8")
    return path


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "UTF-8"),
        (codecs.BOM_UTF8, "UTF-8"),
        (codecs.BOM_UTF16_LE, "UTF-16-LE"),
        (codecs.BOM_UTF16_BE, "UTF-16-BE"),
        (b"", "ISO-8859-1"),
    ],
)
def test_only_the_entry_changes(path, mark, encoding, line_end):
    def saved(text):
        return mark + text.replace("\n", line_end).encode(encoding)

    before = CATALOG.replace("CHARSET_NAME", encoding)
    path.write_bytes(saved(before))
    put(path, PICK, "Sì, gioca")
    after = before.replace('#, fuzzy, no-wrap\n#| msgid "Pick."', "#, no-wrap")
    assert path.read_bytes() == saved(after.replace('msgstr ""\n"Scegli"', 'msgstr "Sì, gioca"'))


def test_a_missing_entry_is_added_with_its_comment_and_flag(path):
    before = path.read_text().rstrip()
    path.write_text(before)
    wins = POEntry(msgid="{count} win", msgid_plural="{count} wins", comment="The record")
    put(path, wins, "una", "{count} vittorie")
    assert path.read_text().removeprefix(before) == (
        '\n\n#. The record\n#, python-brace-format\nmsgid "{count} win"\n'
        'msgid_plural "{count} wins"\nmsgstr[0] "una"\nmsgstr[1] "{count} vittorie"\n'
    )


def test_an_obsolete_entry_comes_back_and_is_not_doubled(path):
    put(path, POEntry(msgid="Gone"), "Andato")
    assert path.read_text().endswith('""\n\nmsgid "Gone"\nmsgstr "Andato"\n')


def test_an_entry_from_before_it_had_plurals_gains_them(path):
    put(path, POEntry(msgid="Pick a game.", msgid_plural="Pick games."), "uno", "molti")
    assert read_catalog(path, [])[None, "Pick a game."].forms == ("uno", "molti")


@pytest.mark.parametrize(
    ("data", "entry", "line"),
    [
        (b"\x89PNG\0\0\x01\xff\0", PICK, 1),
        (b"A shopping list\n", PICK, 1),
        (CATALOG.encode(), POEntry(msgid="Broken"), 22),
        (CATALOG.replace("CHARSET_NAME", "ISO-8859-1").encode(), PICK, 1),
    ],
)
def test_a_file_that_cannot_be_read_or_cannot_hold_the_letters_stays(path, data, entry, line):
    path.write_bytes(data)
    with pytest.raises(ProblemError) as refusal:
        put(path, entry, "Игра")
    assert (path.read_bytes(), refusal.value.problems[0].line) == (data, line)


TEXTS = st.text('ab "\\\n\té#~“', min_size=1, max_size=150)


@given(TEXTS, TEXTS, TEXTS)
def test_any_text_is_found_again(tmp_path_factory, english, first, second):
    path = tmp_path_factory.mktemp("po") / "messages.po"
    path.write_text('msgid ""\nmsgstr "Language: it\\n"\n')
    put(path, POEntry(msgid=english), first, is_fuzzy=True)
    put(path, POEntry(msgid=english), second)
    [entry] = polib.pofile(path)
    assert (entry.msgid, entry.msgstr, entry.fuzzy) == (english, second, False)
