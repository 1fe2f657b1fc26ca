import json
import re

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.content.board_document import BoardDocument
from spacewar_arcade.games.words.content.board_edits import altered, mirrored
from spacewar_arcade.games.words.content.board_file import BoardFile
from spacewar_arcade.games.words.content.rule_writer import write_rules
from spacewar_arcade.i18n import Text
from tests.helpers import ROOT
from tests.support.tour.words import take_turn, wait_for_turn
from tests.support.tour.workshop import open_item


@pytest.mark.parametrize("path", sorted(ROOT.glob("rules/words/*.ini")), ids=lambda p: p.stem)
def test_what_is_written_reads_back_the_same(write, path):
    rules = variants.read_variant(Library(), path).rules
    rules = altered(rules, name=Text("100% [é] #1"), help=(Text("Set RackSize=3; then; go"),))
    read = variants.read_variant(Library(), write("x.ini", write_rules(rules))).rules
    spaced = altered(rules, help=(Text("Set RackSize = 3; then; go"),))
    assert read.model_dump() == spaced.model_dump()


@pytest.mark.parametrize(
    ("symmetry", "others"),
    [
        ("none", set()),
        ("mirror", {(0, 3)}),
        ("half_turn", {(4, 3)}),
        ("four", {(0, 3), (4, 1), (4, 3)}),
        ("eight", {(0, 3), (4, 1), (4, 3), (1, 0), (3, 0), (1, 4), (3, 4)}),
    ],
)
def test_symmetry(symmetry, others):
    assert set(mirrored((0, 1), 5, symmetry)) == {(0, 1), *others}


@pytest.fixture
def editor(launch):
    driver = launch()
    open_item(driver, "rules/words/tiny.ini")
    driver.click("tool")
    return driver


def paint(driver, row, column):
    rect = driver.controls["board"].grid.cell((row, column))
    driver.click_at(rect.x, rect.y)


def test_a_board_is_painted_tried_and_saved(editor, run):
    driver = editor
    driver.click("size-more")
    driver.click("brush-7")
    paint(driver, 0, 0)
    driver.click("brush-0")
    paint(driver, 3, 3)
    assert "The centre cannot be a hole." in driver.reads()
    paint(driver, 0, 1)
    driver.click("undo")
    driver.click("tab-tiles")
    driver.click("tile-Z")
    driver.click("distribution-more")
    driver.click("tab-bonuses")
    driver.click("word_bonus-more")
    driver.click("tab-text")
    driver.click("name")
    driver.type(" 2")
    driver.click(f"line-{len(driver.screen._pages.texts.sentences) - 1}")
    driver.type("Mind the corners.")

    driver.click("try")
    driver.until(lambda: hasattr(driver.screen, "table"))
    while hasattr(driver.screen, "table") and wait_for_turn(driver):
        take_turn(driver)
    driver.until(lambda: "save" in driver.controls)
    assert not list(driver.folder.glob("saves/*"))

    driver.click("save")
    before, shown = (
        json.loads(run("show", path)[1])
        for path in (ROOT / "rules/words/tiny.ini", driver.folder / "rules/words/my-tiny-2.ini")
    )
    assert shown["board"][0] == shown["board"][6] == [7, 1, 1, 1, 1, 1, 7]
    assert shown["distribution"]["Z"] == before["distribution"]["Z"] + 1
    assert shown["word_bonus"] == before["word_bonus"] + 1
    assert (shown["name"], shown["help"][-1]) == ("My Tiny 2", "Mind the corners.")
    driver.press("ESCAPE")
    assert "My Tiny 2" in driver.reads()


def test_unsaved_work_is_not_lost_unasked(editor):
    editor.click("size-more")
    for leave in (lambda: editor.press("ESCAPE"), lambda: editor.send("on_close")):
        leave()
        editor.click("no")
        assert editor.screen.rules.board_size == 7


def test_the_description_is_edited_without_the_comma_that_the_file_keeps(editor):
    assert editor.screen._pages.texts.description.text == "five squares a side"
    editor.click("tab-text")
    editor.click("desc", 0.95)
    editor.type("!")
    editor.click("save")
    assert "Desc=, five squares a side!\n" in (editor.folder / "rules/words/my-tiny.ini").read_text(
        "utf-8"
    )


BY_HAND = """\
; Made for Nan's birthday
[LanWords]
Name = Mine  ; the second try
Author=Zo
boardsize=5
Row1=11111 ; top
Row02= 1 2 1 2 1
Row03= 1 1 3 1 1
Row04= 1 2 1 2 1
Row05= 1 1 1 1 1 ; bottom
Rule01="Be kind."
RackSize=5
Distribution=9 2 2 4 12 2 3 2 9 1 1 4 2 6 8 2 1 6 4 6 4 2 2 1 2 1 2
Value=1 3 3 2 1 4 2 4 1 8 5 1 3 1 1 3 10 1 1 1 1 4 4 8 4 10 0

[Notes]
RackSize=was 7
"""


@pytest.fixture
def own(launch, write):
    path, driver = write("rules/words/mine.ini", BY_HAND), launch()
    driver.open_menu("words")
    driver.click("rules-mine")
    driver.screen._edit()
    driver.click("brush-7")
    return driver, path


def test_saving_changes_only_what_was_edited(own):
    driver, path = own
    paint(driver, 0, 0)
    driver.click("save")
    painted = BY_HAND.replace("=11111", "=7 1 1 1 7").replace("= 1 1 1 1 1", "= 7 1 1 1 7")
    assert path.read_text("utf-8") == painted


def test_an_edit_made_outside_meanwhile_is_kept(own):
    driver, path = own
    path.write_text(BY_HAND.replace("RackSize=5", "RackSize=4 ; easier").replace("11111", "11211"))
    paint(driver, 0, 0)
    driver.click("save")
    assert "RackSize=4 ; easier" in path.read_text("utf-8")
    rules = driver.screen.rules
    assert (rules.rack_size, rules.board[0]) == (4, (7, 1, 2, 1, 7))
    assert driver.controls["undo"].disabled


@pytest.mark.parametrize("theirs", ["31111", "half typed"])
def test_edits_that_clash_are_both_kept(own, theirs):
    driver, path = own
    path.write_text(outside := BY_HAND.replace("11111", theirs), "utf-8")
    paint(driver, 0, 0)
    driver.click("save")
    assert path.read_text("utf-8") == outside
    assert "Row1=7 1 1 1 7 ; top" in path.with_name("mine-1.ini").read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [BY_HAND, re.sub(r"\s*;.*|\[Notes[^$]*", "", BY_HAND).replace("\n", " ") + "; the end"],
    ids=["with lines", "run together"],
)
def test_any_change_can_be_made_in_place(write, text):
    path = write("mine.ini", text)
    for size in (15, 7, 5):
        design = BoardDocument(Library(), path, path.parent)
        design.resize(size)
        design.alter(word_bonus=size, desc=Text(", big"), help=(Text("Go on."),) * size)
        assert BoardFile.read(design.save(path)).rules == design.rules
    after = path.read_text("utf-8")
    assert (after.count("Distribution"), after.count("Author=Zo")) == (1, 1)
    assert re.findall(";.*", after) == re.findall(";.*", text)


def test_a_board_that_shrinks_and_grows_again_is_the_same(folder):
    design = BoardDocument(Library(), variants.installed(Library())["classic"], folder)
    rules = design.rules
    for size in (13, 5, 9, 15):
        design.resize(size)
    assert design.rules == rules


def test_a_board_grows_to_the_largest_size_and_is_saved(editor, run):
    driver = editor
    for _ in range(8):
        driver.click("size-more")
    driver.click("brush-7")
    paint(driver, 20, 20)
    driver.click("save")
    [saved] = driver.folder.glob("rules/words/*.ini")
    shown = json.loads(run("show", saved)[1])
    assert (shown["board_size"], shown["board"][20][20]) == (21, 7)


def test_a_file_keeps_its_encoding_line_ends_and_columns(write):
    text = BY_HAND.replace("Zo", "Łucja żółć").replace("=9 2 2", "=9  2  2").replace("\n", "\r\n")
    path = write("a.ini", text.encode("cp1250"))
    design = BoardDocument(Library(), path, path.parent)
    design.set_tile("distribution", "B", 3)
    design.save(path)
    assert path.read_bytes() == text.replace("=9  2", "=9  3").encode("cp1250")


def test_a_long_tile_is_named_by_its_letters(launch):
    driver = launch()
    open_item(driver, "rules/words/spanish-club.ini")
    driver.click("tool")
    driver.click("tab-tiles")
    driver.click(f"tile-{driver.screen.rules.tiles_for('CH')}")
    assert "Tiles of CH" in driver.reads()
