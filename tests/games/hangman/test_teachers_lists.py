# ruff: noqa: RUF001
"""Lists as they come from spreadsheets, flash cards and chats, and the editor's plain lists."""

import pytest

from spacewar_arcade.api import ProblemError
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.hangman.content.lists.list_text import ListText, drafts_of
from spacewar_arcade.games.hangman.content.lists.shelf import load_list, load_shelf
from spacewar_arcade.games.hangman.content.tables.sheet import ColumnLayout
from spacewar_arcade.games.hangman.content.tables.table_file import open_source
from tests.games.hangman.helpers import read
from tests.games.hangman.workbooks import ods, packed, xls, xlsx

ROWS = [["Week 12"], ["Word", "Hint"], ["café", "Coffee, tea; cake"], ["owl", 'It says "hoo"']]
WORDS = (("café", "Coffee, tea; cake"), ("owl", 'It says "hoo"'))


def texts(words):
    return " ".join(word.text for word in words.words)


@pytest.mark.parametrize("make", [xlsx, ods, xls])
def test_a_workbook_in_the_folder_is_a_list(make, write, library):
    write(f"assets/wordlists/Week12.{make.__name__}", make({"Words": ROWS}))
    words = load_list(library, "week12")
    assert (words.words, words.title.source, words.warnings) == (WORDS, "Week 12", ())
    assert words.id in load_shelf(library).playable


def test_a_table_need_not_start_in_the_corner():
    assert read(xlsx({"Words": ROWS}, 4, "C"), "a.xlsx").words == WORDS


def test_further_sheets_are_named_and_the_editor_offers_them(write):
    book = xlsx({"Empty": [], "May": [["cat"], ["dog"]], "June": [["sun"]]})
    words = read(book, "a.xlsx")
    assert (texts(words), "“May”" in str(words.warnings[0].message)) == ("cat dog", True)
    assert list(drafts_of(finish(open_source(write("a.xlsx", book))))) == ["May", "June"]


@pytest.mark.parametrize(
    ("name", "make", "says"),
    [
        ("a.xlsx", lambda: packed({"xl/workbook.xml": " " * 50_000_001}), "unpacks"),
        ("a.xlsx", lambda: xlsx({"Far": [["cat"]]}, 1_000_000, "XFA"), "cells"),
        ("a.ods", lambda: ods({"Many": [["cat"]]}, 100_000), "cells"),
        ("a.xls", lambda: xls({"Cut": ROWS})[:900], "damaged"),
    ],
)
def test_a_workbook_past_a_limit_is_refused(name, make, says):
    with pytest.raises(ProblemError, match=says):
        read(make(), name)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        (
            "a.txt",
            "red green blue pink\nblack white grey\n",
            "red green blue pink black white grey",
        ),
        ("a.csv", "Fruit,Tools\npear,saw\nplum,axe\nfig,\n", "pear saw plum axe fig"),
        ("a.csv", "Monday;Friday\nOne;Two\nSix;Ten\n", "One Two Six Ten"),
    ],
)
def test_a_guess_at_several_words_a_line_is_told(name, content, words):
    found = read(content, name)
    assert [word.text for word in found.words] == words.split()
    assert (len(found.warnings), {word.hint for word in found.words}) == (1, {""})


@pytest.mark.parametrize(
    "content",
    [
        "#html:true\n#tags column:3\nowl\tIt <i>hunts</i>&nbsp;at<br>night [sound:a.mp3]\tbirds\n",
        "1. **owl** – It hunts at night\n",
        "| Word | Hint |\n|---|---|\n| *owl* | It `hunts` at night |\n",
    ],
)
def test_markup_is_taken_off(content):
    found = read(content)
    assert (found.words, found.warnings) == ((("owl", "It hunts at night"),), ())


def test_turkish_capitals_get_a_turkish_keyboard():
    found = read("Kelime;İpucu\nKUŞ;Uçar\nDENİZ;Mavi\nBALIK;Yüzer\n", "a.csv")
    assert (found.language, found.alphabet.keys("BALIK")) == ("tr", "balık")


def test_no_file_in_the_folder_is_passed_over_in_silence(write, library, run, folder):
    write("assets/wordlists/spelling.docx", b"PK")
    write("assets/wordlists/May/words.txt", "cat")
    assert set(load_shelf(library).broken) == {"spelling.docx", "May"}
    assert "spelling.docx" in "".join(run("check", folder)[1:])


@pytest.mark.parametrize(
    "draft",
    [
        ListText("# Mine\ncat; It purrs # from Monday\n\n// later\nice cream\n"),
        ListText("Hint\tWord\nIt purrs, softly\tcat\nNo. # 1\tfish and chips\n", True),
        ListText("word list\nred green blue\n", layout=ColumnLayout()),
        ListText("It purrs;cat;7\nIt barks;dog;8\n", True, ColumnLayout((1,), (0,))),
        ListText("Monday;Friday\none;two\nsix;ten\n", True),
    ],
)
def test_the_plain_list_has_the_same_words_and_leaves_no_doubt(draft, library):
    plain = read(text := draft.as_plain("Mine", "en"))
    assert plain.words == finish(draft.parse(library)).words.words
    assert (plain.title.source, plain.warnings) == ("Mine", ())
    assert ListText(text).as_plain("Mine", "en") == text


def test_the_plain_list_keeps_comments_in_their_places():
    text = "# Mine\ncat; It purrs # from Monday\n\n// later\ndog\n"
    assert ListText(text).as_plain("Pets", "en").endswith(text)
