"""What version 1 wrote, every release must open."""

import re
import shutil
from datetime import date

import pytest

from spacewar_arcade.api import Library, load_match, play_out
from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.saves import save_match
from spacewar_arcade.games.hangman.api import load_list
from spacewar_arcade.games.hangman.content.numbers_file import read_numbers
from spacewar_arcade.games.hangman.content.pictures import load_pictures
from spacewar_arcade.games.hangman.lessons.classes import ClassFile
from spacewar_arcade.games.hangman.lessons.exports import progress_csv
from spacewar_arcade.games.hangman.lessons.game import LESSONS
from spacewar_arcade.games.hangman.lessons.progress import words_to_repeat
from spacewar_arcade.games.hangman.lessons.reports import report_of
from spacewar_arcade.games.hangman.lessons.state import SkipPupil, Spell, Undo
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.games.hangman.stored_results import words_played
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home
from tests.games.hangman.helpers import HANGMAN, read
from tests.helpers import FIXTURES, ROOT


@pytest.fixture
def old(folder):
    shutil.copytree(FIXTURES / "hangman/v1", folder)
    return Home(Folders.under(folder))


def test_content(old, run):
    library = Library.of(old.folders)
    pets, own = load_list(library, "mascotas"), load_list(library, "own.csv")
    assert (pets.title.source, pets.language, pets.icon) == ("Mascotas", "es", "paw")
    assert pets.words == (("araña", "Teje su tela"), ("ratón", "Come queso"), ("pez", ""))
    assert (own.words, own.alphabet.letters) == ((("aloha", "Hello"),), "aehiklmnopuw")
    assert (read_numbers(library).points.bonus, read_numbers(library).limit(6)) == (25, 9)
    kite = load_pictures(library)[0]["kite"]
    assert (len(kite.parts), kite.parts[0].strokes[0].shade) == (2, True)
    assert "Errors: 0. Warnings: 0." in run("check", old.folders.data)[1]


def test_settings_and_scores(old):
    last = old.game_settings("hangman", HangmanOptions)
    assert (last.picture, last.words, last.seat_2, last.name_1) == (
        "kite",
        "mascotas",
        "hard",
        "Inés",
    )
    assert [(r.name, r.points) for r in old.scores.top("hangman", "mascotas")] == [("Inés", 330)]
    assert words_played(old.scores, "mascotas") == ["ratón", "araña"]


def test_a_saved_tournament_plays_on(old):
    match = load_match(HANGMAN, old.folders.saves / "hangman.json")
    seen = match.observe(0)
    assert (seen.playing, seen.board.pattern, seen.rounds) == (1, (None, None, "Z"), 2)
    assert [(s.name, s.score, s.hanged) for s in seen.standings] == [
        ("Inés", 80, True),
        ("", 20, False),
    ]
    assert play_out(match, [HANGMAN.bot("hard")] * 2).winners == (1,)


def test_the_list_in_the_guide_reads():
    page = (ROOT / "docs/hangman-lists.md").read_text("utf-8")
    words = read(re.search("```text\n(.*?)```", page, re.S)[1])
    assert words.words == (("cat", "It purrs"), ("guinea pig", "Small and furry"), ("dog", ""))


def test_a_class_of_version_2(folder):
    shutil.copytree(FIXTURES / "hangman/v2", folder)
    file = ClassFile(Home(Folders.under(folder)), "3b")
    assert file.read().pupils() == [("Zoë", "Red", 5), ("Orr, Ida", "Blue", 1)]
    assert [report.words[0].unfound for report in finish(file.history.read())] == ["at"]


def test_a_lesson_of_version_1_goes_on_with_its_teams_turns_and_words(tmp_path):
    match = load_match(LESSONS, FIXTURES / "hangman/v2/saves/hangman/class-3b.json")
    seen = match.observe(0)
    assert (seen.teams, seen.solved, seen.to_come) == ((("Red", 3), ("Blue", 1)), 1, 5)
    hen, zebra, _dog = report_of(match.state, match.id, date.today()).words
    assert (hen.unfound, hen.parts[0].name, hen.parts[0].wrong) == ("hen", "Bo", "zj")
    assert [(part.name, part.right, part.wrong) for part in zebra.parts] == [
        ("Al", "z", ""),
        ("Di", "", "q"),
    ]
    names = []
    for _ in range(8):
        names.append(match.observe(0).pupil.name)
        match.play(0, SkipPupil())
    assert names == ["Bo", "Cy", "Zoë", "Di", "Al", "Cy", "Bo", "Di"]
    match.play(0, Undo())
    match.play(0, Spell("zebra"))
    save_match(match, path := tmp_path / "again.json")
    assert load_match(LESSONS, path).observe(0).pupil.name == "Di"


def test_an_old_lesson_keeps_its_letters_and_claims_no_words_or_absences(folder):
    shutil.copytree(FIXTURES / "hangman/v2", folder)
    lessons = finish(ClassFile(Home(Folders.under(folder)), "3b").history.read())
    table = progress_csv(lessons, ["Zoë", "Orr, Ida"]).decode().replace(";", ",")
    assert '"Zoë","2026-03-02","","","",2,7' in table
    assert '"Orr, Ida","2026-03-02","","","",0,0' in table
    assert [missed.report.word.text for missed in words_to_repeat(lessons, date.max)] == ["cat"]


def test_a_class_of_version_3_with_its_spelling_lessons(folder):
    shutil.copytree(FIXTURES / "hangman/v3", folder)
    file = ClassFile(Home(Folders.under(folder)), "3b")
    own = file.read()
    assert (own.rotation, own.absent_today(date(2026, 3, 2))) == ("spelling", ("Bo",))
    [report] = finish(file.history.read())
    assert [pupil.name for pupil in report.pupils if pupil.is_absent] == ["Bo"]
    assert report.words[0].parts[0].misspelt == ("kat",)
    assert report.words[0].picture == "assets/wordlists/first-words/cat.png"
    seen = load_match(LESSONS, folder / "saves/hangman/class-3b.json").observe(0)
    assert (seen.dictation, seen.pupil.name, seen.absent) == ("cat", "Cy", ("Bo",))


def test_a_class_and_its_lesson(old):
    file = ClassFile(old, "3b")
    own, reports = file.read(), finish(file.history.read())
    assert (own.pupils()[0], reports[0].words[0].unfound) == (("Zoë", "", 5), "at")
    seen = load_match(LESSONS, old.folders.saves / "hangman/class-3b.json").observe(0)
    assert (seen.board.pattern, seen.board.wrong, seen.pupil.name) == (
        ("C", None, None),
        "z",
        "Zoë",
    )
