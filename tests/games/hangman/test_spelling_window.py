from dataclasses import replace
from datetime import date, timedelta
from unittest.mock import Mock

import pytest

from spacewar_arcade.games.hangman.lessons.classes import ClassFile
from tests.games.hangman.test_class_window import recorded_lessons
from tests.games.hangman.test_spelling import one_word
from tests.support.hearing import all_names, listen
from tests.support.tour.hangman import end_lesson, miss, open_menu, spell, start_spelling


@pytest.fixture
def voice(display, monkeypatch):
    voice = Mock()
    monkeypatch.setattr("spacewar_arcade.ui.access.narrator.Voice", lambda: voice)
    return voice


@pytest.fixture
def driver(launch, voice):
    return launch(width=800, height=480)


def open_class(driver, write, words):
    write("assets/wordlists/week.txt", words)
    open_menu(driver, "week")
    start_spelling(driver, ["Al", "Bo", "Cy"])


def test_only_the_voice_tells_the_word(driver, write, voice):
    open_class(driver, write, "# language: de\nBalloon; first-words/balloon.png")
    driver.click("start")
    driver.wait(1)
    driver.press("F2")
    assert [call.args[:2] for call in voice.say.call_args_list] == [("Balloon", "de")] * 2
    heard = listen(driver)
    driver.click("pass")
    driver.type("ba145")
    driver.window.narrator.read_screen()
    assert {"B, A.", "A picture."} <= set(heard)
    assert "balloon" not in " ".join([*heard, *all_names(driver), driver.reads()]).lower()


def test_with_no_voice_and_no_hint_the_teacher_reads_it_out(driver, write, voice, folder):
    voice.knows.return_value = False
    open_class(driver, write, "# language: fr\nélève\npomme de terre")
    driver.click("start")
    driver.wait(1)
    word = driver.screen.seen.dictation
    number = driver.screen.seen.vocabulary.index(word) + 1
    assert f"read out word {number}." in driver.reads()
    driver.click("read-out")
    assert word not in driver.reads()
    driver.click("sheet")
    [sheet] = (folder / "exports").iterdir()
    assert word in sheet.read_text("utf-8-sig").splitlines()[number]
    driver.press("ESCAPE", "F2", "ENTER")
    assert word in driver.reads()
    driver.press("ENTER")
    for letter in word + "x":
        driver.click(f"key-{letter}")
    driver.click("erase")
    driver.press("ENTER")
    assert driver.screen.seen.board.is_solved
    voice.say.assert_not_called()


def test_a_slip_is_mended_and_an_absence_reaches_the_results_and_the_next_lesson(driver, write):
    open_class(driver, write, "ice cream")
    driver.click("start")
    away = driver.screen.seen.pupil.name
    driver.type("zz")
    driver.click("register")
    driver.click(f"here-{['Al', 'Bo', 'Cy'].index(away)}")
    driver.click("done")
    speller = driver.screen.seen.pupil.name
    driver.type("ice")
    driver.press("SPACE")
    spell(driver, "crean")
    assert "Not quite" in driver.reads()
    driver.press("BACKSPACE", "BACKSPACE")
    spell(driver, "m")
    end_lesson(driver)
    driver.wait(0.1)
    [lesson] = recorded_lessons(driver.home)
    assert [(part.name, part.spelt, part.misspelt) for part in lesson.guesses] == [(speller, 1, ())]
    driver.click("pupils")
    assert f"{away}\nAbsent" in driver.reads()
    assert f"{speller}\n1 of 1" in driver.reads()
    assert "%" not in driver.reads()
    assert "All weeks" not in driver.reads()  # It would only repeat the one week.
    driver.press("ESCAPE")
    driver.click("start")
    assert driver.screen.seen.absent == (away,)


def test_the_keys_for_undo_and_for_a_whole_word(driver, write):
    open_class(driver, write, "cat")
    driver.choose("rotation", "letter")
    driver.click("start")
    before = driver.screen.seen
    miss(driver, 1)
    driver.press("BACKSPACE")
    driver.type("/do")
    driver.press("ESCAPE")
    assert (driver.screen.seen, driver.screen.dialogs) == (before, [])
    spell(driver, "/cat")
    assert driver.screen.seen.board.is_solved


@pytest.mark.parametrize("is_wanted", [True, False])
def test_last_weeks_missed_word_is_offered_unseen(is_wanted, driver, write):
    file = ClassFile(driver.home)
    file.change(roster="Al", rotation="spelling")
    last_week = replace(one_word(2, "zebra", is_missed=True), day=date.today() - timedelta(7))
    file.history.record(last_week)
    open_menu(driver, "animals")
    driver.click("class")
    driver.until(lambda: "missed" in driver.controls)
    assert "zebra" not in driver.reads()
    if not is_wanted:
        driver.click("missed")
    driver.click("start")
    assert driver.screen.flow.match.setup.missed_before == int(is_wanted)
    assert driver.screen.seen.dictation == "zebra" or not is_wanted


def test_one_child_can_practise_spelling(driver):
    open_menu(driver, "first-words")
    driver.click("practice")
    driver.click("spelling")
    driver.click("start")
    spell(driver)
    assert "1 of 40 solved" in driver.reads()


def test_the_last_word_is_kept_for_the_next_lesson_if_it_is_misspelt(driver, write):
    open_class(driver, write, "cat")
    driver.click("start")
    assert not {"secret", "end"} & set(driver.controls)
    spell(driver, "kat")
    for words in ("kept for the next lesson", "See the results", "0 of 1 solved"):
        assert words in driver.reads()
    driver.click("go-on")
    driver.wait(0.1)
    driver.press("ESCAPE")
    driver.until(lambda: "missed" in driver.controls)
    assert "Begin with 1 missed word" in driver.reads()


def test_the_registers_ticks_answer_its_question(driver, write):
    open_class(driver, write, "cat")
    driver.click("register")
    assert "Who is here?" in driver.reads()
    assert "3 of 3 here" in driver.reads()
