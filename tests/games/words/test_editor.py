import json

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words import shelf
from spacewar_arcade.games.words.design import altered, mirrored
from spacewar_arcade.games.words.rule_writer import write_rules
from spacewar_arcade.i18n import Text
from tests.helpers import ROOT
from tour.words import take_turn, wait_for_turn
from tour.workshop import open_item


@pytest.mark.parametrize("path", sorted(ROOT.glob("rules/words/*.ini")), ids=lambda p: p.stem)
def test_what_is_written_reads_back_the_same(write, path):
    rules = shelf.read_variant(Library(), path).rules
    rules = altered(rules, name=Text("100% [é] #1"), help=(Text("Set RackSize=3; then; go"),))
    read = shelf.read_variant(Library(), write("x.ini", write_rules(rules))).rules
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
    driver.click(f"line-{len(driver.screen.lines) - 1}")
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
    assert editor.screen.desc.text == "five squares a side"
    editor.click("tab-text")
    editor.click("desc", 0.95)
    editor.type("!")
    editor.click("save")
    assert "Desc=, five squares a side!\n" in (editor.folder / "rules/words/my-tiny.ini").read_text(
        "utf-8"
    )
