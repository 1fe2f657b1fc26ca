"""Long lists, and lists in old encodings, in the window."""

import time
from itertools import islice, product
from string import ascii_lowercase

import pytest

from spacewar_arcade.engine.background import WORKER
from spacewar_arcade.games.hangman.content.lists import reader
from spacewar_arcade.games.hangman.content.tables import batches
from tests.support.tour.hangman import miss, open_menu
from tests.support.tour.network import friends_of, open_table

COUNT = 30_000
WORDS = ["".join(letters) for letters in islice(product(ascii_lowercase, repeat=4), COUNT)]
LONG = "# title: Everything\n" + "\n".join(WORDS)


@pytest.fixture
def driver(launch):
    return launch(width=800, height=480)


@pytest.fixture
def checked(monkeypatch):
    """The names of the files whose words were checked, once for each word."""
    names = []
    usable = reader.checked_entry

    def counting(entry, sheet):
        names.append(sheet.path.name)
        return usable(entry, sheet)

    monkeypatch.setattr(reader, "checked_entry", counting)
    return names


def on(driver):
    return type(driver.top).__name__


def test_the_menu_reads_only_the_start_of_a_long_list(driver, write, checked):
    write("assets/wordlists/long.txt", LONG)
    open_menu(driver, "long")
    assert "Everything" in driver.reads()
    assert checked.count("long.txt") < 500


def test_many_middling_lists_cost_no_more_than_a_few(driver, write, checked):
    for n in range(20):
        write(f"assets/wordlists/m{n}.txt", "\n".join(WORDS[:15_000]))
    open_menu(driver, "m19")
    assert len(checked) < 6 * 15_000


def test_a_long_list_is_read_once_in_steps_and_then_played(driver, write, checked, monkeypatch):
    monkeypatch.setattr("spacewar_arcade.ui.waiting._SLICE", 0)  # one step in each frame
    write("assets/wordlists/long.txt", LONG)
    open_menu(driver, "long")
    checked.clear()
    driver.click("play")
    shares = []
    while on(driver) == "WaitingScreen":
        before = len(checked)
        shares.append(driver.screen.job.progress)
        driver.wait(0)
        assert len(checked) - before <= batches.BATCH
    assert (shares == sorted(shares), shares[-1] > 0.9) == (True, True)
    vocabulary = sorted(driver.screen.seen.vocabulary)
    assert (len(vocabulary), vocabulary[-1] > WORDS[-10]) == (5000, True)
    assert len(checked) == COUNT


def test_the_rematch_of_a_continued_game_shows_its_progress(launch, write):
    path = write("assets/wordlists/long.txt", LONG)
    driver = launch()
    driver.open_game("hangman", words="long")
    driver.until(lambda: on(driver) == "HangmanGameView")
    miss(driver, 1)
    path.write_text(LONG + "\nzebra", "utf-8")
    driver = launch()
    driver.click("continue-hangman")
    miss(driver)
    driver.click("go-on")
    driver.click("rematch")
    assert on(driver) == "WaitingScreen"
    driver.until(lambda: on(driver) == "HangmanGameView")


def test_the_editor_reads_a_long_text_between_frames_and_saves_all_of_it(driver, write, checked):
    path = write("assets/wordlists/long.txt", LONG)
    open_menu(driver, "long")
    driver.click("edit")
    assert checked.count("list.txt") < COUNT / 3
    driver.click("save")
    driver.until(lambda: on(driver) == "HangmanMenu")
    assert path.read_text("utf-8").split()[-COUNT:] == WORDS


def test_the_teacher_joins_the_lines_of_a_card(driver):
    open_menu(driver, "english")
    driver.click("own")
    driver.paste("owl\tEats:\n- mice\nwren\tIs tiny")
    driver.wait(0.5)
    driver.click("joins")
    driver.click("save")
    assert driver.screen.words.words == (("owl", "Eats: - mice"), ("wren", "Is tiny"))


@pytest.fixture
def misread(monkeypatch):
    """Which short lists chardet gets wrong changes with its version."""
    monkeypatch.setattr("chardet.detect", lambda *_data, **_how: {"encoding": "Windows-1250"})


def test_the_teacher_puts_a_wrongly_guessed_encoding_right(driver, write, misread):
    path = write("assets/wordlists/fr.txt", "# title: Fête\nmère\nforêt\n".encode("cp1252"))
    open_menu(driver, "fr")
    driver.click("edit")
    assert {"mčre", "Fęte · Windows-1250"} <= set(driver.reads().split("\n"))
    driver.choose("encoding", "cp1252")
    assert "mère" in driver.reads().split("\n")
    driver.click("save")
    words = driver.screen.words
    assert (words.id, words.title.source, words.warnings) == ("fr", "Fête", ())
    assert path.read_text("utf-8").endswith("mère\nforêt\n")


def test_choosing_an_encoding_loses_no_typing_and_utf_8_needs_none(driver, write, misread):
    write("assets/wordlists/fr.txt", "mère\nforêt\n".encode("cp1252"))
    open_menu(driver, "fr")
    driver.click("edit")
    driver.type("x")
    driver.wait(0.5)
    assert driver.controls["encoding"].disabled
    driver.send("on_file_drop", 0, 0, [str(write("other.txt", "père\n"))])
    assert "encoding" not in driver.controls


def test_a_host_reads_a_long_list_behind_a_bar(driver, write, checked):
    write("assets/wordlists/long.txt", LONG)
    with friends_of(driver) as friends:
        host = open_table(driver, "hangman", words="long")
        friends.guest(host)
        assert checked.count("long.txt") < COUNT
        checked.clear()
        driver.click("start")
        assert (on(driver), checked.count("long.txt") < 500) == ("WaitingScreen", True)
        friends.until(lambda: hasattr(driver.screen, "table"))
        assert driver.screen.seen.list_id == "long"


def test_the_mods_screen_leaves_a_long_list_to_the_worker(driver, write, checked, monkeypatch):
    monkeypatch.setattr("spacewar_arcade.workshop.inventory.LARGE_FILE", len(LONG) - 1)
    monkeypatch.setattr(WORKER, "is_on", True)
    path = write("assets/wordlists/long.txt", LONG)
    driver.click("mods")
    item = driver.screen.chosen
    try:
        driver.until(lambda: item.reading or time.sleep(0.005))
    finally:
        WORKER.stop()
    assert (item.path, str(item.title)) == (path, "Everything")
    assert checked.count("long.txt") < 1000
