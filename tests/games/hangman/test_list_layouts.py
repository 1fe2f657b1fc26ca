# ruff: noqa: RUF001
"""Lists whose words are not simply one to a line, from the first column on."""

import json

import pytest

from spacewar_arcade.api import ProblemError
from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.hangman.content.lists.list_text import ListText
from spacewar_arcade.games.hangman.content.tables.sheet import ColumnLayout
from tests.games.hangman.helpers import board, match_of, read, solve
from tests.games.hangman.workbooks import ods, xls, xlsb, xlsx

BIRDS = [("owl", "Hoots"), ("wren", "Is tiny"), ("swan", "Is white"), ("crow", "Is black")]
ROWS = [["Word", "Hint"], *map(list, BIRDS)]


def lines_warned(words):
    return [problem.line for problem in words.warnings]


@pytest.mark.parametrize("inside", [",", "\t", " - ", ": "])
@pytest.mark.parametrize("between", [";", "; ", "|"])
@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_cards_on_one_line_are_all_read_and_that_is_told(name, between, inside):
    words = read("".join(word + inside + hint + between for word, hint in BIRDS), name)
    assert (list(words.words), lines_warned(words)) == (BIRDS, [1])


def test_several_lines_of_several_cards_are_pointed_out():
    assert lines_warned(read("owl,Hoots;wren,Is tiny\nswan,Is white;crow,Is black")) == [1]


@pytest.mark.parametrize(
    ("text", "line", "hint"),
    [
        ("owl\tHoots\nIt hunts, too\nwren\tIs tiny", 2, "Hoots It hunts, too"),
        ("wren\tIs tiny\nowl\tEats:\n- mice\n- voles", 3, "Eats: - mice - voles"),
        ("owl - Hoots\nand hunts at night\nwren - Is tiny", 2, "Hoots and hunts at night"),
        ("owl\nIt hunts at night\n\nwren\nIt is tiny", 2, "It hunts at night"),
        ("owl\nIt hunts at night\nwren\nIt is tiny", 2, "It hunts at night"),
    ],
)
def test_a_card_of_several_lines_is_asked_about_and_can_be_joined(text, line, hint, library):
    assert line in lines_warned(read(text))
    assert finish(ListText(text).parse(library)).sheet.doubts
    joined = ListText(text, layout=ColumnLayout(joins_lines=True))
    words = dict(read(joined.as_plain("Birds", "en")).words)
    assert (set(words), words["owl"]) == ({"owl", "wren"}, hint)


def test_a_quoted_hint_of_several_lines_stays_one_hint():
    words = read('owl\t"Hoots\nat night"\nwren\tIs tiny\n')
    assert (words.words, words.warnings) == ((("owl", "Hoots at night"), BIRDS[1]), ())


@pytest.mark.parametrize(
    "text",
    [
        "Word,Hint,,Word,Hint\nowl,Hoots,,wren,Is tiny\nswan,Is white,,crow,Is black",
        "Word 1,Clue 1,Word 2,Clue 2\nowl,Hoots,wren,Is tiny\nswan,Is white,crow,Is black",
        "Hint,Word,Hint,Word\nHoots,owl,Is tiny,wren\nIs white,swan,Is black,crow",
        "Term,Meaning,Term,Meaning\nowl,Hoots,wren,Is tiny\nswan,Is white,,\n,,crow,Is black",
        "No.,Word,Hint,No.,Word,Hint\n1,owl,Hoots,3,wren,Is tiny\n2,swan,Is white,4,crow,Is black",
    ],
)
@pytest.mark.parametrize("name", ["a.csv", "a.txt", "a.xlsx"])
def test_tables_side_by_side_are_all_read(name, text):
    book = xlsx({"Birds": [line.split(",") for line in text.split("\n")]})
    words = read(book if name == "a.xlsx" else text, name)
    assert (list(words.words), words.warnings) == (BIRDS, ())


@pytest.mark.parametrize(
    "header",
    [
        "Unit,Vocabulary,Part of speech,Example sentence",
        "Topic,Term,Type,Example",
        "Week,New words,Word class,Sentence",
        "Category,Animal,Level,Clue",
    ],
)
def test_the_words_are_found_beside_a_column_of_units(header):
    rows = "".join(f"Birds,{word},noun,{hint}\n" for word, hint in BIRDS)
    assert list(read(f"{header}\n{rows}", "a.csv").words) == BIRDS


def test_a_first_column_that_repeats_itself_is_asked_about(library):
    draft = ListText("Birds,an owl\nBirds,a wren\nFish,a cod\nFish,an eel", True)
    assert "repeats" in str(finish(draft.parse(library)).sheet.doubts[0].message)


@pytest.mark.parametrize(
    "text",
    [
        "言葉,意味\nうし,モー\nうま,ヒヒーン",
        "单词,提示\n苹果,水果\n老虎,动物",
        "단어,뜻\n사과,과일\n나무,식물",
        "الكلمة,المعنى\nكلب,حيوان\nبيت,سكن",
        "מילה,רמז\nכלב,נובח\nבית,גרים בו",
        "Từ,Gợi ý\nchó,Nó sủa\nmèo,Nó kêu",
    ],
)
def test_a_header_in_another_script_is_no_word(text):
    words = read(text, "a.csv")
    assert [word.text for word in words.words] == [
        row.split(",")[0] for row in text.split("\n")[1:]
    ]


@pytest.mark.parametrize(
    "text", ["動物,鳴声\nうし,モー\nうま,ヒン", "Dyr,Lyd\nku,Sier mø\nkatt,Sier mjau"]
)
def test_a_header_that_is_not_known_is_pointed_out(text):
    assert any("heading" in str(problem.message) for problem in read(text, "a.csv").warnings)


def test_a_lone_line_above_a_table_is_pointed_out():
    assert lines_warned(read("Birds\n" + "".join(f"{word}\t{hint}\n" for word, hint in BIRDS))) == [
        1
    ]


def test_numbers_are_written_out():
    numbers = {"billion": 1e9, "price": 1234567.89, "tiny": 0.00001, "third": 0.1 + 0.2, "ten": 10}
    words = read(xlsx({"Sums": [ROWS[0], *numbers.items()]}), "a.xlsx").words
    assert [word.hint for word in words] == ["1000000000", "1234567.89", "0.00001", "0.3", "10"]


@pytest.mark.parametrize("make", [xlsx, ods])
def test_hidden_rows_are_skipped_and_that_is_told(make):
    words = read(make({"Birds": ROWS}, hidden=(3, 4)), f"a.{make.__name__}")
    assert (list(words.words), lines_warned(words)) == ([BIRDS[0], BIRDS[3]], [3])


@pytest.mark.parametrize("make", [xls, xlsb])
def test_hidden_rows_of_a_binary_workbook_are_pointed_out(make):
    [warning] = read(make({"Birds": ROWS}, hidden=(3,)), f"a.{make.__name__}").warnings
    assert "hidden rows" in str(warning.message)


@pytest.mark.parametrize(("name", "make"), [("a.xlsm", xlsx), ("a.xltx", xlsx), ("a.xlsb", xlsb)])
def test_show_reads_every_kind_of_workbook(name, make, run, write):
    code, out, err = run("show", write(name, make({"Birds": ROWS})))
    assert (code, err) == (0, "")
    assert [(word["word"], word["hint"]) for word in json.loads(out)["words"]] == BIRDS


def test_a_binary_workbook_is_held_to_the_limit_of_cells():
    with pytest.raises(ProblemError, match="cells"):
        read(xlsb({"Far": [list("abcdefgh")]}, first_row=1_000_000), "a.xlsb")


@pytest.mark.parametrize(
    "word",
    [
        "نمی\u200cدانم",
        "צ׳יפס",
        "תנ״ך",
        "אי־אפשר",
        "ශ්\u200dරී",
        "น้ำตาล",
        "արևմուտք",
        "コーヒー・カップ",
    ],
)
def test_a_word_is_spelt_as_it_was_typed_and_can_be_won(word):
    words = read(word)
    assert [own.text for own in words.words] == [word]
    match = match_of(words)
    assert not {"\u200c", "\u200d"} & set(board(match).pattern)
    solve(match)
    assert board(match).is_solved


def test_invisible_signs_are_still_taken_out_of_latin_words():
    assert read("\u202bo\u200cw\u200dl\u202c").words[0].text == "owl"
