# ruff: noqa: RUF001
from datetime import date
from itertools import combinations

import pytest

from spacewar_arcade.games.hangman.stored_results import words_played
from spacewar_arcade.games.hangman.views.play import status
from spacewar_arcade.household.under_way import all_under_way, give_up
from spacewar_arcade.storage.scores import Result
from tests.games.hangman.helpers import HANGMAN, match_of, shipped, win_rounds
from tests.helpers import ROOT
from tests.support.seats import fill_seats, type_name
from tests.support.systems import FOLDER_OPENER
from tests.support.tour.hangman import miss, open_menu, secret, solve

SHORT = "cat\ndog\nhen\npig\nfox\nbus\nsun\nmap\n"


@pytest.fixture
def driver(launch):
    return launch(width=800, height=480)


def play_file(driver, path, seed=None):
    driver.open_game("hangman", seed, words=str(path))


def on(driver):
    return type(driver.top).__name__


def score(driver):
    return driver.screen.seen.standings[0].score


def lose(driver):
    miss(driver)
    driver.click("go-on")


def fill_top_ten(home, list_id, points):
    home.scores.record(
        [
            Result(f"m{n}", 0, "hangman", list_id, p, False, date.today(), "Old")
            for n, p in enumerate(points)
        ]
    )


def test_a_game_by_mouse_goes_into_the_top_ten(driver, write):
    write("assets/wordlists/short.txt", SHORT)
    fill_top_ten(driver.home, "short", [40_000, 900, *range(100, 108)])
    open_menu(driver, "short")
    driver.click("play")
    for _ in range(2):
        for letter in "z" + secret(driver):
            driver.click(f"key-{letter}")
        driver.click("go-on")
    word = secret(driver)
    miss(driver)
    driver.wait(3)
    assert "\n".join(word.upper()) in driver.reads()
    driver.click("go-on")
    assert (driver.screen.place, driver.screen.dialogs) == (3, [])
    best = driver.home.scores.top("hangman", "short")
    assert [(r.name, r.points) for r in best[:3]] == [("Old", 40_000), ("Old", 900), ("", 640)]
    assert {"Player 1", "640", "40,000"} <= set(driver.reads().split("\n"))
    assert driver.home.scores.top("hangman", "english") == []
    driver.window.go_home()
    assert "continue-hangman" not in driver.controls


def test_tenth_place_is_in_sight_and_the_keys_named_are_the_lists(driver, write):
    path = write("pets.txt", "кошка")
    fill_top_ten(driver.home, str(path.resolve()), range(500, 509))
    play_file(driver, path)
    assert "А–Я" in driver.reads()
    driver.type("к")
    lose(driver)
    assert "Player 1" in driver.reads().split("\n")


def test_a_score_outside_the_top_ten_asks_for_no_name(driver, write):
    path = write("short.txt", SHORT)
    fill_top_ten(driver.home, str(path.resolve()), range(500, 510))
    play_file(driver, path)
    driver.type(secret(driver)[0])
    lose(driver)
    assert on(driver) == "GameOverScreen"


def test_a_four_player_tournament_ends_in_a_ranking_with_shared_places(driver, write):
    write("assets/wordlists/short.txt", SHORT)
    names = ["Ada", "Ben", "Cy", "Dee"]
    open_menu(driver, "short")
    driver.click("tournament")
    driver.choose("rounds", 2)
    fill_seats(driver, *["human"] * len(names))
    for place, name in enumerate(names):
        type_name(driver, place, name)
    driver.click("start")
    words = []
    for name, misses in zip(names, [(1, 0), (0, 0), (10,), (1, 0)], strict=True):
        driver.type("e")  # nothing is guessed behind the hand-over screen
        driver.press("ENTER")
        assert driver.window.caption == f"{name} – Hangman tournament"
        assert driver.screen.seen.board.guessed == ""
        for count in misses:
            words.append(secret(driver))
            if count:
                miss(driver, count)
            solve(driver)
            driver.press("ENTER")
    assert len(set(words)) == 7
    ranking = [(player.place, player.name, player.score) for player in driver.screen.podium_players]
    assert ranking == [(1, "Ben", 700), (2, "Ada", 680), (2, "Dee", 680), (4, "Cy", 0)]
    assert "Ben wins!" in driver.reads()
    assert driver.window.caption == "Spacewar Arcade"
    driver.press("ESCAPE")
    driver.click("tournament")
    assert (driver.screen.seat_names, driver.screen.options.rounds) == (names, 2)


def test_a_robot_plays_at_a_pace_and_can_be_skipped(driver):
    open_menu(driver, "animals", seed=1)
    driver.click("tournament")
    driver.choose("seat-0", "hard")
    driver.click("start")
    game = driver.screen
    driver.type("qxz")
    driver.wait(2)
    assert 1 <= len(game.seen.board.guessed) <= 3
    assert not set("qxz") & set(game.seen.board.guessed)
    driver.press("SPACE")
    driver.until(lambda: not game.is_watching, frames=200)
    driver.reads()
    assert (game.seen.standings[0].solved, driver.window.caption[:8]) == (5, "Player 2")
    lose(driver)
    assert on(driver) == "RankingScreen"
    assert driver.home.scores.top("hangman", "animals") == []


def test_the_bonus_is_shown_as_it_is_counted_with_sounds(driver, write):
    heard = []
    driver.window.speaker.effect = heard.append
    play_file(driver, write("one.txt", "cat"))
    driver.type("zxqjkvwcat")
    shown = []
    for _ in range(16):
        shown += [line for line in driver.reads().split("\n") if line.startswith("Bonus")]
        driver.wait(0.1)
    assert list(dict.fromkeys(shown)) == ["Bonus 0", "Bonus 20", "Bonus 40", "Bonus 60"]
    assert [name.split("/")[-1][:-4] for name in heard[6:]] == [
        *("wrong", "right", "right", "solved"),
        *["count"] * 3,
    ]
    assert all((ROOT / name).is_file() for name in heard)


@pytest.mark.keyboard
def test_the_keyboard_alone_plays_and_stray_keys_cost_nothing(driver, write):
    play_file(driver, write("ru.txt", "ёж; Колючий"))
    game = driver.screen
    driver.press("ENTER", "SPACE")
    driver.type("7?q \r")
    assert (game.seen.board.guessed, game.seen.board.bonus) == ("", 200)
    assert "costs nothing" in driver.reads()
    driver.press("TAB", "RIGHT", "ENTER", "ENTER", "F2")
    assert game.seen.board.wrong == "б"
    assert "Колючий" in driver.reads()
    driver.type("ЁЖ")
    assert score(driver) == 30
    driver.press("ENTER", "ENTER")
    assert (game.seen.board.round, game.seen.board.guessed) == (2, "")


def test_quick_clicks_all_count(driver, write):
    play_file(driver, write("one.txt", "cat"))
    driver.wait(0.5)
    for letter in "zcx":
        rect = driver.controls[f"key-{letter}"].rect
        at = driver.move(rect.x, rect.y)
        driver.send("on_mouse_press", *at, 1, 0)
        driver.send("on_mouse_release", *at, 1, 0)
    assert driver.screen.seen.board.guessed == "zcx"


def test_a_game_continues_after_a_restart_even_if_its_list_is_gone(launch, write):
    driver, path = launch(), write("short.txt", SHORT)
    play_file(driver, path)
    driver.type("z" + secret(driver)[0])
    before = driver.screen.seen
    path.unlink()
    driver = launch()
    driver.click("continue-hangman")
    assert driver.screen.seen == before
    lose(driver)
    driver.click("rematch")
    assert (on(driver), driver.screen.seen.list_id) == ("HangmanGameView", before.list_id)


def test_the_words_of_a_game_that_was_given_up_do_not_come_again(driver, write):
    path = write("short.txt", SHORT)
    for game in range(4):
        play_file(driver, path)
        for _ in range(2):
            solve(driver)
            if _ == 0:
                driver.press("ENTER")
        driver.window.go_home()
        [saved] = all_under_way(driver.home)
        give_up(driver.home, saved)
        assert len(set(words_played(driver.home.scores, str(path.resolve())))) == 2 * game + 2
    assert driver.home.scores.best(HANGMAN.id) is None


def test_the_setting_swaps_the_picture_and_lasts(launch, write):
    driver = launch(reduced_motion=True)
    play_file(driver, write("one.txt", "cat"))
    miss(driver, 9)
    snowman = driver.picture().crop((0, 0, 500, 400))
    driver.press("ESCAPE")
    driver.click("settings")
    driver.choose("hangman-picture", "gallows")
    driver = launch()
    driver.click("continue-hangman")
    assert str(driver.screen.picture.name) == "Gallows"
    assert driver.picture().crop((0, 0, 500, 400)) != snowman


def test_a_waiting_board_draws_nothing(driver, write):
    play_file(driver, write("one.txt", "cat"))
    driver.type("zcat")
    driver.wait(12)  # until the notice about sound has gone too
    driver.window.paint_whole()
    drawn = driver.window.frames_drawn
    driver.wait(1)
    driver.window.draw(0)
    assert driver.window.frames_drawn == drawn


@pytest.mark.parametrize("name", ["standard", "alphabets", "pictures/snowman"])
def test_a_broken_mod_is_reported_and_crashes_nothing(driver, write, name):
    write(f"rules/hangman/{name}.yaml", "nonsense: 1")
    driver.open_menu("hangman")
    driver.press("F1", "ESCAPE")
    driver.click("broken-alphabets.yaml" if name == "alphabets" else "play")
    driver.reads()
    assert on(driver) == ("HangmanGameView" if "pictures" in name else "ProblemsDialog")


def test_the_folder_for_own_lists_is_made_and_opened(driver, monkeypatch):
    opened = []
    monkeypatch.setattr(FOLDER_OPENER, opened.append)
    driver.open_menu("hangman")
    driver.click("own")
    driver.click("folder")
    assert opened == [str(driver.folder / "assets/wordlists")]


@pytest.mark.parametrize("text", ["ox", "w" * 21, "w" * 48, "ab " * 15 + "abc", "a " + "w" * 46])
def test_any_word_fits_the_smallest_window(driver, write, text):
    play_file(driver, write("one.txt", text))
    board = driver.controls["board"]
    assert len(board.slots) >= len(text.replace(" ", ""))
    for slot in board.slots.values():
        assert slot.width >= 18
        assert board.rect.left < slot.left < slot.right < board.rect.right
    for one, other in combinations(board.slots.values(), 2):
        both = one & other
        assert not both or min(both.size) < 0.01


@pytest.mark.parametrize(("rounds_won", "is_warned"), [(0, False), (4, True)])
def test_only_the_round_before_warns_of_fewer_guesses(launch, rounds_won, is_warned):
    launch()
    match = match_of(shipped("animals"))
    win_rounds(match, rounds_won)
    texts = [getattr(row, "text", "") for row in status.progress(match.observe(0), best=None)]
    assert ("Round 6 allows only 9 wrong guesses" in texts) == is_warned
