"""Hangman's screens, and playing it through the window."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

from spacewar_arcade.games.hangman.content.lists import FOLDER
from spacewar_arcade.games.hangman.lessons.classes import ClassFile
from tests.support.driver import Driver
from tests.support.seats import fill_seats, type_name
from tests.support.tour.network import shared_match

AWKWARD = (
    "# title: Sixth grade\n"
    "Donaudampfschifffahrtsgesellschaftskapitänsmütze; " + "A very long hint indeed. " * 11 + "\n"
    "R2-D2\n"
)
WEEK = "Word\tHint\nfriend\tSomeone you like\nbecause\tIt gives a reason\ncafé\tIt serves coffee\n"
ROSTER = "Zoë, Red\nMaximilian Wolff, Blue\n=1+1, Red\nAda, Blue\n"


def secret(driver: Driver) -> str:
    """The keys of the word on the board, which only a test may peek at."""
    state: Any = driver.screen.table._match.state
    if hasattr(state, "tries"):
        word = state.tries[-1].word
    else:
        word = state.setup.words[state.runs[state.playing].rounds[-1].word]
    return "".join(dict.fromkeys(state.setup.alphabet.keys(word.text).replace(" ", "")))


def miss(driver: Driver, count: int | None = None) -> None:
    """That many wrong guesses, or all that are left."""
    seen = driver.screen.seen
    wrong = [key for key in seen.alphabet.letters if key not in secret(driver) + seen.board.guessed]
    driver.type("".join(wrong[::-1][: count or seen.board.guesses_left]))


def solve(driver: Driver) -> None:
    driver.type(
        "".join(key for key in secret(driver) if key not in driver.screen.seen.board.guessed)
    )


def open_menu(driver: Driver, list_id: str, seed: int | None = None) -> None:
    driver.window.go_home()
    driver.open_menu("hangman")
    driver.screen.flow.seed = seed
    driver.click(f"list-{list_id}")


def confirm(driver: Driver, button: str) -> None:
    driver.click(button)
    if "yes" in driver.controls:
        driver.click("yes")


def end_lesson(driver: Driver) -> None:
    driver.click("menu")
    confirm(driver, "end")


def game(driver: Driver) -> Iterator[str]:
    open_menu(driver, "animals", seed=3)
    yield "hangman-menu"
    driver.press("F1")
    for page in [key for key in driver.controls if key.startswith("page-")][:-1]:
        driver.click(page)
        yield f"hangman-help-{page}"
    driver.press("ESCAPE")
    confirm(driver, "play")
    yield "hangman-start"
    miss(driver, 2)
    solve(driver)
    driver.wait(1.6)
    yield "hangman-bonus"
    driver.click("go-on")
    solve(driver)
    driver.click("go-on")
    driver.type(secret(driver)[::2])
    miss(driver, 6)
    driver.wait(1)
    miss(driver, 1)
    driver.wait(0.3)
    yield "hangman-stroke"
    driver.click("hint")
    driver.wait(1.5)
    yield "hangman-hint"
    driver.type(secret(driver)[0])
    yield "hangman-refusal"
    driver.press("ESCAPE")
    driver.click("settings")
    driver.choose("hangman-picture", "snowman")
    yield "hangman-settings"
    driver.press("ESCAPE", "ESCAPE")
    miss(driver)
    driver.wait(1.5)
    yield "hangman-out-of-guesses"
    driver.click("go-on")
    driver.wait(0.5)
    yield "hangman-game-over"
    driver.click("setup")
    driver.choose("picture", "flower")


def tournament(driver: Driver) -> Iterator[str]:
    open_menu(driver, "spanish", seed=2)
    driver.click("tournament")
    fill_seats(driver, "human", "easy", "human", "hard")
    type_name(driver, 0, "Inés")
    type_name(driver, 1, "Maximilian Wolff")
    for _ in range(3):
        driver.click("rounds", 0.1)
    yield "hangman-tournament"
    confirm(driver, "start")
    view = driver.screen
    while driver.screen is view:
        if view.is_handing_over:
            if view.seen.playing:
                yield "hangman-hand-over"
            driver.click("ready")
        elif view.is_watching:
            if view.seen.playing == 1:
                driver.until(lambda: len(view.seen.board.guessed) > 3)
                yield "hangman-robot"
            driver.click("skip")
            driver.until(lambda: not view.is_watching)
        elif view.seen.board.is_over:
            driver.click("go-on")
        else:
            miss(driver, 1 + view.seen.playing)
            solve(driver)
    driver.wait(2.5)
    yield "hangman-ranking"


def _old_file(driver: Driver, text: str) -> Path:
    path = driver.folder / "old.txt"
    path.write_bytes(text.encode("cp1252"))
    return path


def own_words(driver: Driver) -> Iterator[str]:
    open_menu(driver, "english")
    driver.click("own")
    yield "hangman-own-words"
    driver.paste("Monday\tTuesday\ncat\tship\ndog\tshop\nhen\tR2-D2\n")
    driver.wait(0.5)
    yield "hangman-editor-doubt"
    driver.click("agree")
    yield "hangman-editor-words"
    for tab in ("keys", "columns"):
        driver.click(f"tab-{tab}")
        yield f"hangman-editor-{tab}"
    driver.send("on_file_drop", 0, 0, [str(_old_file(driver, "élève\nforêt\ngarçon\n"))])
    yield "hangman-editor-encoding"
    driver.click("back")
    driver.click("yes")
    folder = driver.folder / FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "sixth.txt").write_text(AWKWARD, "utf-8")
    (folder / "empty.csv").write_text("", "utf-8")
    driver.screen.content_changed()
    yield "hangman-own-list"
    driver.click("warnings")
    yield "hangman-warnings"
    driver.press("ESCAPE")
    confirm(driver, "play")
    driver.type("fsäz")
    driver.click("hint")
    driver.wait(1.5)
    yield "hangman-longest-word"


def add_list(driver: Driver, name: str, text: str) -> None:
    open_menu(driver, "english", seed=1)
    driver.click("own")
    driver.paste(text)
    driver.click("name")
    driver.paste(name)
    driver.wait(0.5)
    driver.click("save")


def lessons(driver: Driver) -> Iterator[str]:
    add_list(driver, "Week 12", WEEK)
    driver.click("figure")
    yield "hangman-figures"
    driver.click("figure-2")
    driver.click("practice")
    driver.click("small")
    yield "hangman-practice-setup"
    confirm(driver, "start")
    driver.type(secret(driver)[:2])
    miss(driver, 3)
    driver.click("hint")
    driver.wait(1.5)
    yield "hangman-practice"
    end_lesson(driver)
    driver.wait(0.1)
    yield "hangman-practice-results"
    driver.press("ESCAPE")
    driver.click("class")
    yield "hangman-class-empty"
    driver.click("roster")
    driver.paste("Ida\tOrr\t020 7946 0000\nNed\tFox\t020 7946 0001\n")
    yield "hangman-class-columns"
    driver.send("on_file_drop", 0, 0, [str(_old_file(driver, "Hélène\nAgnès\nJérôme\n"))])
    yield "hangman-class-replace"
    driver.click("yes")
    yield "hangman-class-encoding"
    driver.click("roster")
    driver.paste(ROSTER)
    driver.click("name")
    driver.type("3b")
    driver.wait(0.1)
    yield "hangman-class"
    driver.click("start")
    driver.type(secret(driver)[0])
    miss(driver)
    driver.wait(1.5)
    yield "hangman-lesson-missed"
    driver.click("go-on")
    driver.click("menu")
    yield "hangman-lesson-paused"
    driver.click("secret")
    driver.type("rainbow")
    yield "hangman-lesson-secret"
    driver.press("ENTER")
    driver.type("ran")
    miss(driver, 2)
    driver.wait(1.5)
    yield "hangman-lesson"
    driver.screen.flow.leave_match()
    yield "hangman-class-under-way"
    driver.click("end")
    yield "hangman-class-end-lesson"
    driver.click("no")
    driver.click("continue")
    view = driver.screen
    while driver.screen is view:
        solve(driver)
        driver.click("go-on")
        driver.wait(0.1)
    yield "hangman-lesson-results"
    driver.click("names")
    yield "hangman-lesson-names"
    driver.click("pupils")
    yield "hangman-pupils"
    driver.press("ESCAPE")
    ClassFile(driver.home, driver.screen.file.id).delete()
    driver.wait(1.5)
    yield "hangman-class-deleted"
    driver.click("no")


CLASS_OF_25 = [
    "Ada",
    "Ben",
    "Cleo",
    "Dev",
    "Ella",
    "Finn",
    "Gita",
    "Hugo",
    "Ida",
    "Jon",
    "Kemi",
    "Leo",
    "Mia",
    "Ned",
    "Omar",
    "Pia",
    "Quinn",
    "Rosa",
    "Sam",
    "Tess",
    "Uma",
    "Vik",
    "Wren",
    "Yusuf",
    "Zoë",
]


def start_spelling(driver: Driver, names: list[str]) -> None:
    """Goes from the menu to a new class that is ready to spell."""
    driver.click("class")
    driver.choose("class", "")
    driver.click("roster")
    driver.paste("\n".join(names))
    driver.wait(0.1)
    driver.choose("rotation", "spelling")


def spell(driver: Driver, word: str | None = None) -> None:
    """Hands in that word, or the right one."""
    driver.type(word or driver.screen.table._match.state.tries[-1].word.text)
    driver.press("ENTER")


def spelling(driver: Driver) -> Iterator[str]:
    with patch("spacewar_arcade.ui.access.narrator.Voice"):  # The real one would speak aloud.
        yield from _spelling_with_pictures(driver)
    driver.window.narrator.close()


def _spelling_with_pictures(driver: Driver) -> Iterator[str]:
    open_menu(driver, "first-words", seed=4)
    start_spelling(driver, CLASS_OF_25)
    driver.choose("teams", 2)
    driver.click("register")
    driver.click("here-1")
    driver.click("here-13")
    yield "hangman-register"
    driver.click("done")
    driver.click("start")
    for _ in range(3):
        spell(driver)
        driver.click("go-on")
    word = driver.screen.seen.dictation
    driver.type(word[:-1])
    driver.wait(1.5)
    yield "hangman-spelling"
    spell(driver, "y")
    yield "hangman-misspelt"
    driver.click("go-on")
    driver.click("read-out")
    yield "hangman-read-out"
    driver.click("show")
    yield "hangman-read-out-word"
    driver.click("hide")
    spell(driver)
    driver.wait(1.5)
    yield "hangman-spelt"
    end_lesson(driver)
    driver.wait(0.1)
    yield "hangman-spelling-results"
    driver.click("pupils")
    yield "hangman-words-spelt"
    driver.press("ESCAPE")
    driver.until(lambda: "missed" in driver.controls)
    yield "hangman-missed-words"
    driver.choose("rotation", "letter")
    driver.click("start")
    miss(driver, 1)
    driver.click("hint")
    driver.click("whole")
    spell(driver, "tiger")
    driver.wait(1.5)
    yield "hangman-wrong-word"
    driver.click("whole")
    driver.type(word[:2])
    yield "hangman-whole-word"
    end_lesson(driver)
    driver.wait(0.1)
    open_menu(driver, "first-words", seed=1)
    confirm(driver, "play")
    driver.click("hint")
    driver.wait(1.5)
    yield "hangman-picture-hint"


def dictation(driver: Driver) -> Iterator[str]:
    with patch.object(driver.window.narrator, "can_say", return_value=False):
        add_list(driver, "Dictée", "# language: fr\nélève\naujourd'hui\npomme de terre\n")
        start_spelling(driver, ["Maximilian Wolff", "Ada"])
        driver.click("start")
        driver.type("él")
        yield "hangman-dictation"
        end_lesson(driver)
        driver.wait(0.1)


LEGS = (
    game,
    tournament,
    own_words,
    lessons,
    spelling,
    dictation,
    shared_match("hangman", 5, rounds=1),
)
