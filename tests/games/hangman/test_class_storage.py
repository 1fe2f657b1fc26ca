"""A class in the window: what is stored of it, and that none of it is lost."""

import errno
import json
import sys
from contextlib import contextmanager
from datetime import date

import pytest

from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.hangman.lessons import history
from spacewar_arcade.games.hangman.lessons.classes import ClassFile
from spacewar_arcade.games.hangman.lessons.reports import PupilGuesses, Report, WordReport
from spacewar_arcade.games.hangman.rules.state import Word
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.codec import to_json
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home
from tests.games.hangman.test_class_window import files_with
from tests.games.hangman.workbooks import xlsx
from tests.support.tour.hangman import miss, open_menu


@pytest.fixture
def driver(launch):
    return launch(width=800, height=480)


def open_class(driver, roster=""):
    open_menu(driver, "animals")
    driver.click("class")
    driver.click("roster")
    if roster:
        driver.paste(roster)
    driver.wait(0.1)


def elsewhere(folder):
    """The class as a second copy of the game has it."""
    [file] = ClassFile.all(Home(Folders.under(folder)))
    file.read()
    return file


def names(folder):
    return [pupil.name for pupil in elsewhere(folder).read().pupils()]


def lessons(folder):
    return finish(elsewhere(folder).history.read())


def report(match_id):
    word = WordReport(Word("cat"), 0, "", True, (PupilGuesses("Al", "", "cat", "z"),))
    return Report(match_id, date(2026, 3, 2), "pets", "Pets", (word,))


def end_lesson(driver):
    driver.click("menu")
    driver.click("end")
    driver.click("yes")
    driver.wait(0.1)


def version_1(roster, count=0):
    reports = [to_json(Report, report(f"m{n}")) for n in range(count)]
    return json.dumps({"name": "3b", "roster": roster, "reports": reports, "version": 1})


@contextmanager
def full_disk():
    def refuse(*_what):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(documents, "write_atomically", refuse)
        yield


def test_other_columns_are_neither_shown_nor_stored(launch, folder):
    driver = launch()
    open_class(driver, "Ida Orr\t020 7946 0000\tegg allergy\nNed Fox\t020 7946 0001\tasthma")
    assert names(folder) == ["Ida Orr", "Ned Fox"]
    assert "Is this what you meant?".lower() in driver.reads().lower()
    shown = driver.reads() + driver.controls["roster"].typed.text
    for secret in ("7946", "allergy"):
        assert secret not in shown
        assert files_with(folder, secret) == []


def test_the_teacher_says_what_a_column_holds_and_more_can_be_pasted(driver, folder):
    from arcade import key

    open_class(driver, "Zoë, Owls\nMax, Cats")
    driver.choose("column-1", "beside")
    driver.click("agree")
    driver.click("roster")
    driver.window.set_clipboard_text('Team,Name,Note\nOwls,"Orr, Ida",asthma')
    driver.press("V", modifiers=key.MOD_CTRL)
    assert [pupil[:2] for pupil in elsewhere(folder).read().pupils()] == [
        ("Zoë", "Owls"),
        ("Max", "Cats"),
        ("Orr, Ida", "Owls"),
    ]


def test_a_roster_comes_from_a_chosen_sheet_and_replaces_none_unasked(driver, folder, tmp_path):
    (path := tmp_path / "school.xlsx").write_bytes(xlsx({"3a": [["Bo"]], "3b": [["Cy"], ["Di"]]}))
    open_class(driver, "Al\n")
    driver.send("on_file_drop", 0, 0, [str(path)])
    assert names(folder) == ["Al"]
    driver.click("yes")
    driver.choose("sheet", "3b")
    assert names(folder) == ["Cy", "Di"]


def test_the_encoding_of_a_roster_can_be_chosen(driver, folder, tmp_path, monkeypatch):
    monkeypatch.setattr("chardet.detect", lambda *_data, **_how: {"encoding": "Windows-1250"})
    (path := tmp_path / "ce2.csv").write_bytes("Hélène\nAgnès\n".encode("cp1252"))
    open_class(driver)
    driver.click("open")
    driver.paste(str(path))
    driver.press("ENTER")
    driver.choose("encoding", "cp1252")
    assert names(folder) == ["Hélène", "Agnès"]


@pytest.mark.parametrize(
    ("roster", "pupils"),
    [
        ("Zoë, Red\nMax, Blue", [("Zoë Red", ""), ("Max Blue", "")]),
        ("Ann,Lee,3b\nAnn", [("Ann", ""), ("Lee", ""), ("3b", ""), ("Ann 2", "")]),
        ("Red: Al, Bo\nBlue team\n1. Cy", [("Al", "Red"), ("Bo", "Red"), ("Cy", "Blue team")]),
        ("Name\tGroup\tEmail\nAl: x\tA\ta@b.example", [("Al: x", "A")]),
    ],
)
def test_a_class_of_version_1_keeps_its_pupils_and_lessons(roster, pupils, write, folder):
    write("saves/classes/3b.json", version_1(roster, 45))
    for _ in range(2):  # as it is upgraded, and afterwards
        assert [pupil[:2] for pupil in elsewhere(folder).read().pupils()] == pupils
        assert lessons(folder) == [report(f"m{n}") for n in range(45)]


def test_a_class_of_version_1_opens_whole_on_a_full_disk(write, folder):
    path = write("saves/classes/3b.json", stored := version_1("Al", 3))
    with full_disk():
        assert (names(folder), len(lessons(folder))) == (["Al"], 3)
    assert path.read_text("utf-8") == stored


def test_a_key_in_the_roster_touches_no_lesson(driver, write, folder, monkeypatch):
    write("saves/classes/3b.json", version_1("Al", 570))
    open_class(driver)
    driver.until(lambda: not driver.screen._missed.is_reading)
    moved = []
    read, store = documents.read_bytes, documents.write_atomically
    monkeypatch.setattr(documents, "read_bytes", lambda *how: moved.append(read(*how)) or moved[-1])
    monkeypatch.setattr(
        documents, "write_atomically", lambda *how: moved.append(how[1]) or store(*how)
    )
    driver.type("f")
    driver.wait(0.1)
    assert 0 < sum(map(len, moved)) < 1000
    assert (names(folder), len(lessons(folder))) == (["Al", "f"], 570)


def test_many_lessons_are_read_behind_a_bar(driver, write, monkeypatch):
    monkeypatch.setattr("spacewar_arcade.games.hangman.views.loading._RESULTS_READ_AT_ONCE", 1000)
    monkeypatch.setattr("spacewar_arcade.games.hangman.views.lessons.missed_words._SLICE", 0)
    write("saves/classes/3b.json", version_1("Al", 600))
    open_class(driver)
    driver.click("results")
    assert type(driver.screen).__name__ == "WaitingScreen"
    driver.until(lambda: "lesson" in driver.controls)
    assert len(driver.controls["lesson"].values) == 600


def test_a_stale_window_loses_no_pupil_and_no_lesson(driver, folder):
    open_class(driver, "Al\nBo\n")
    other = elsewhere(folder)
    other.change(roster="Al\nBo\nCy\nDi\nEd\n", name="3b")
    other.history.record(report("theirs"))
    driver.type("Flo")
    driver.wait(0.1)
    assert sorted(names(folder)) == ["Al", "Bo", "Cy", "Di", "Ed", "Flo"]
    driver.click("undo")
    assert names(folder) == ["Cy", "Di", "Ed"]
    other.read()
    other.change(roster="Al\nBo\nCy\nDi\nEd\nGus")
    driver.choose("rotation", "word")
    driver.click("start")
    assert len(driver.screen.flow.match.setup.pupils) == 6
    miss(driver, 1)
    other.history.record(report("theirs too"))
    end_lesson(driver)
    assert (len(lessons(folder)), elsewhere(folder).read().name) == (3, "3b")


@pytest.mark.parametrize(("answer", "count"), [("no", 0), ("yes", 1)])
def test_typing_in_a_class_that_was_deleted_asks(answer, count, driver, folder):
    open_class(driver, "Maximilian\n")
    elsewhere(folder).delete()
    driver.type("B")
    driver.wait(0.1)
    assert files_with(folder, "Maximilian") == []
    driver.click(answer)
    driver.wait(2)
    assert len(files_with(folder, "Maximilian")) == count


@pytest.mark.parametrize("answer", ["no", "yes"])
def test_ending_the_lesson_of_a_class_that_was_deleted_asks(answer, driver, folder):
    open_class(driver, "Maximilian\n")
    driver.click("start")
    elsewhere(folder).delete()
    miss(driver, 1)
    end_lesson(driver)
    assert ClassFile.all(driver.home) == []
    driver.click(answer)
    if answer == "yes":
        assert (names(folder), len(lessons(folder))) == (["Maximilian"], 1)
    driver.press("ESCAPE")
    driver.wait(2)
    assert bool(files_with(folder, "Maximilian")) == (answer == "yes")


def test_results_that_cannot_be_written_are_asked_about_and_tried_again(
    driver, folder, monkeypatch
):
    monkeypatch.setattr("spacewar_arcade.storage.write_queue.RETRY_SECONDS", 0)
    open_class(driver, "Al\n")
    driver.click("start")
    miss(driver, 1)
    with full_disk():
        end_lesson(driver)
        driver.press("ESCAPE")
        assert not driver.controls["results"].disabled
        driver.window.quit()
        assert not driver.window.closed
        assert str(history.FORMAT.title) in driver.reads()
        assert lessons(folder) == []
    driver.wait(0.1)
    assert len(lessons(folder)) == 1
    assert not list((folder / "saves/hangman").glob("*"))


def test_a_damaged_lesson_costs_no_other(home, folder):
    file = ClassFile(home)
    file.change(roster="Al")
    for match_id in ("one", "two", "two"):
        file.history.record(report(match_id))
    min(file.history.folder.iterdir()).write_text("{", "utf-8")
    assert (len(finish(file.history.read())), len(home.notices)) == (1, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a whole profile private")
def test_no_other_account_can_read_a_name(driver, folder):
    open_class(driver, "Maximilian\n")
    for is_ended in (True, False):
        driver.click("start")
        miss(driver, 1)
        if is_ended:
            end_lesson(driver)
            driver.press("ESCAPE")
    assert [path.stat().st_mode & 0o077 for path in files_with(folder, "Maximilian")] == [0, 0, 0]
