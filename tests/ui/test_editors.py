"""What the four editors have in common."""

import pytest

from spacewar_arcade.content.history import History
from tests.support.tour.workshop import open_item


def mission_editor(driver):
    for button in ("play-spacewar", "more", "editor", "new-maps"):
        driver.click(button)
    return lambda: driver.click("rows-more")


def board_editor(driver):
    open_item(driver, "rules/words/tiny.ini")
    driver.click("tool")
    return lambda: driver.click("size-more")


def level_editor(driver):
    driver.open_game("final-hope")
    driver.click("more")
    driver.click("levels")
    driver.click("new")
    return lambda: driver.click("board")


def list_editor(driver):
    open_item(driver, "assets/wordlists/animals.txt")
    driver.click("tool")

    def type_a_word():
        driver.click("text")
        driver.type("yak")
        driver.wait(2)

    return type_a_word


EDITORS = (mission_editor, board_editor, level_editor, list_editor)


@pytest.mark.parametrize("system", ["x11", "macos"])
@pytest.mark.parametrize("open_editor", EDITORS)
@pytest.mark.slow
def test_what_was_undone_can_be_redone(launch, open_editor, system):
    from arcade import key

    driver = launch()
    command = key.MOD_COMMAND if system == "macos" else key.MOD_CTRL
    change = open_editor(driver)
    editor = driver.screen
    states = [editor.document.state]
    for _step in range(3):
        change()
        states.append(editor.document.state)
    assert states[0] != states[1] != states[2] != states[3]
    assert driver.controls["redo"].disabled

    driver.press("Z", "Z", "Z", modifiers=command)
    assert editor.document.state == states[0]
    driver.press("Z", modifiers=command | key.MOD_SHIFT)
    assert editor.document.state == states[1]
    driver.press("Y", modifiers=command)
    assert editor.document.state == states[2]
    driver.click("redo")
    assert editor.document.state == states[3]

    driver.click("undo")
    change()
    assert driver.controls["redo"].disabled
    assert editor.help_pages()[-1].title == "Editor"


@pytest.mark.parametrize("open_editor", EDITORS)
def test_an_edit_from_outside_and_the_editors_own_both_survive(launch, open_editor):
    driver = launch()
    change = open_editor(driver)
    editor = driver.screen
    change()
    driver.click("save")
    first_file = editor.document.own_file
    theirs = b"Someone wrote this in another program.\n"
    first_file.write_bytes(theirs)
    driver.window.show(editor)
    change()
    driver.click("save")
    assert first_file.read_bytes() == theirs
    assert editor.document.own_file.name == f"{first_file.stem}-1{first_file.suffix}"
    assert editor.document.own_file.exists()
    assert not editor.document.is_changed


def test_a_drag_that_goes_on_after_an_undo_is_a_step_of_its_own():
    history = History()
    history.record("blank")
    history.record("half", joins=True)
    assert history.undo("whole") == "blank"
    history.record("blank", joins=True)
    assert not history.can_redo
    assert history.undo("other") == "blank"


def test_an_unfinished_level_is_saved_with_no_error_and_opens_as_it_was_left(launch, library):
    driver = launch()
    level_editor(driver)
    editor, workshop = driver.screen, driver.window.workshop
    workshop.reload()
    driver.click("save")
    workshop.reload()
    editor.change(lambda draft: draft.but(quota=9000))
    assert editor.document.check()
    driver.click("save")
    workshop.reload()
    assert driver.window.notices.standing is None
    assert "quota: 9000" in driver.window.library.find("assets/levels/my-level.yaml").read_text()


def test_a_fault_made_elsewhere_does_not_follow_the_player(launch, write):
    driver = launch()
    workshop, notices = driver.window.workshop, driver.window.notices
    workshop.reload()
    write("rules/battleships/half.yaml", "name: Half")
    workshop.reload()
    driver.wait(0.1)
    assert "half.yaml:1" in str(notices.standing)
    driver.click("friend")
    driver.wait(0.1)
    workshop.reload()
    assert notices.standing is None
    driver.press("F5")
    assert "half.yaml:1" in driver.reads()
