import json
import os
import time
from datetime import date
from functools import cache

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine import replay_store, replays
from spacewar_arcade.engine.bots import play_out
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import ALL, HUMAN, Outcome, Player
from spacewar_arcade.engine.saves import save_match
from spacewar_arcade.engine.tables.replay import ReplayTable
from spacewar_arcade.games.battleships.daily import daily_setup
from spacewar_arcade.games.registry import GAMES, TURN_GAMES
from spacewar_arcade.storage.problems import ProblemError
from tests.support.tour import battleships_pilot

OPTIONS = {"hangman": {"words": "animals", "rounds": 2}, "words": {"rules": "quick"}}


@cache
def finished(game):
    spec = GAMES[game]
    match = Match(spec, spec.setups(Library(), 2, OPTIONS.get(game))[0], [Player("easy")] * 2, 3)
    play_out(match, [spec.bot("easy")] * 2)
    return match


@pytest.mark.parametrize("game", TURN_GAMES)
def test_a_replay_holds_every_position_and_runs_no_rule(game, write, monkeypatch):
    match = finished(game)
    twin = Match(match.game, match.setup, match.players, match.seed)
    views = [twin.observe(1)]
    for entry in match.log:
        twin.play(entry.seat, entry.move)
        views += [twin.observe(1)] * bool(entry.events)
    path = write("shared.json", replays.replay_text_of(match))
    monkeypatch.delattr(type(match.game.rules), "play")
    table = ReplayTable(replays.load_replay(TURN_GAMES, path), Library())
    table.seat = 1
    assert table.steps == len(views) - 1
    for step in (*range(len(views)), 2, 0):
        table.go_to(step)
        assert table.observe() == views[step]


def test_only_the_latest_are_kept_and_a_renamed_one_for_good(home, monkeypatch):
    monkeypatch.setattr(replay_store, "KEPT", 3)
    folder = home.folders.replays
    for n in range(6):
        replay_store.keep(home, "words", f"{n:08}", "{}")
        replay_store.keep(home, "words", f"{n:08}", "once is enough")
        [path] = folder.glob(f"*{n:08}.json")
        os.utime(path, (n, n))
        if n == 0:
            path.rename(folder / "the best.json")
    assert [path.stem[-4:] for path in replay_store.kept(home)] == ["0005", "0004", "0003", "best"]
    assert {path.read_text("utf-8") for path in folder.iterdir()} == {"{}"}


def test_a_new_replay_is_kept_although_the_clock_was_put_back(home, monkeypatch):
    monkeypatch.setattr(replay_store, "KEPT", 2)
    for match_id in ("00000001", "00000002"):
        replay_store.keep(home, "words", match_id, "{}")
        tomorrow = time.time() + 86_400 + int(match_id)
        os.utime(replay_store.find(home, "words", match_id), (tomorrow, tomorrow))
    replay_store.keep(home, "words", "00000003", "{}")
    assert [path.stem[-1] for path in replay_store.kept(home)] == ["3", "2"]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("game", TURN_GAMES)
def test_a_summary_is_read_without_the_rest(write, game, indent):
    path = write(
        "a.json", json.dumps(json.loads(replays.replay_text_of(finished(game))), indent=indent)
    )
    assert replay_store.summary_of(path) == replays.load_replay(TURN_GAMES, path).summary
    assert replay_store.game_of(path) == game


def test_a_long_list_reads_only_the_replays_that_it_shows(launch, write, monkeypatch):
    record = replays.replay_text_of(finished("hangman"))
    for number in range(300):
        write(f"replays/{number}.json", record)
    read = []
    summary_of = replay_store.summary_of
    monkeypatch.setattr(replay_store, "summary_of", lambda p: read.append(p) or summary_of(p))
    driver = launch()
    driver.click("replays")
    driver.click("delete-0")
    driver.click("yes")
    assert "page" in driver.controls
    assert (len(read), len(replay_store.kept(driver.home))) == (21, 299)


def test_the_daily_sea_is_listed_by_that_name_with_its_shots_ahead(write):
    game, setup = GAMES["battleships"], daily_setup(date(2027, 1, 4))
    match = Match(game, setup, [HUMAN, None])
    play_out(match, [game.bot("easy"), None])
    summary = replay_store.summary_of(write("a.json", replays.replay_text_of(match)))
    ahead = setup.daily.par - len(match.log)
    assert ahead < 0
    assert (str(summary.title), summary.outcome) == ("Daily sea", Outcome((), (ahead, 0)))


def test_a_finished_save_is_a_replay_too_and_an_unfinished_one_is_not(folder):
    match = finished("battleships")
    save_match(match, folder / "done.json")
    assert replays.load_replay(TURN_GAMES, folder / "done.json").states[-1] == match.state
    save_match(Match(match.game, match.setup, match.players), folder / "begun.json")
    with pytest.raises(ProblemError, match="not finished"):
        replays.load_replay(TURN_GAMES, folder / "begun.json")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda text: text[:900], "damaged"),
        (lambda text: "# Notes", "no replay"),
        (lambda text: text.replace('"seed":3', '"seed":4'), "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"version": 2}), "newer release"),
    ],
)
def test_the_command_names_what_is_wrong_with_a_file(run, write, change, words):
    path = write("bad.json", change(replays.replay_text_of(finished("battleships"))))
    code, _, errors = run("replay", path)
    assert (code, f"{path}:1:" in errors, words in errors) == (1, True, True)


def test_a_match_at_one_computer_is_kept_listed_and_deleted(launch):
    driver = launch(width=800, height=480)
    battleships_pilot.open_setup(driver, fleet="small")
    battleships_pilot.start(driver)
    driver.type("R")
    driver.press("ENTER")
    battleships_pilot.fight(driver)
    driver.window.go_home()
    driver.click("replays")
    assert "Lagoon" in driver.reads()
    driver.click("keep-0")
    [path] = driver.home.folders.replays.iterdir()
    assert replay_store.is_kept_for_good(path)
    assert driver.controls["keep-0"].disabled
    driver.click("delete-0")
    driver.click("yes")
    assert "No replay yet" in driver.reads()
    assert not list(driver.home.folders.replays.iterdir())


@pytest.mark.parametrize("game", TURN_GAMES)
@pytest.mark.slow
def test_the_viewer_plays_steps_and_scrubs_through_any_eyes(launch, game):
    driver = launch(width=800, height=480)
    replay_store.keep(driver.home, game, "0" * 8, replays.replay_text_of(finished(game)))
    driver.click("replays")
    driver.click("replay-0")
    view, table = driver.screen, driver.screen.table
    driver.until(lambda: table.step == 3)
    driver.press("SPACE")
    under_way = view.animation
    driver.wait(6)
    assert (table.step, table.seat, view.animation) == (3, ALL, under_way)
    revealed = view.seen
    driver.press("DOWN")
    assert (table.seat, view.seen != revealed) == (0, True)
    driver.click("replay-eyes", 0.9)
    for key, step in (("RIGHT", 4), ("LEFT", 3), ("END", table.steps), ("HOME", 0)):
        driver.press(key)
        driver.wait(0.2)
        assert (table.step, table.seat, driver.screen) == (step, 1, view)
        assert driver.reads()
    driver.click("replay-step", 0.5)
    assert 0 < table.step < table.steps
    driver.press("END", "LEFT", "SPACE")
    driver.until(lambda: table.step == table.steps)
    if view.animation:  # the last move can be paused like any other
        driver.press("SPACE")
        driver.wait(6)
        assert (table.step, bool(view.animation)) == (table.steps, True)
        driver.press("SPACE")
    driver.until(lambda: not view.animation)
    assert (table.step, driver.screen) == (table.steps, view)
    assert all(f": {score:,}" in driver.reads() for score in finished(game).outcome.scores)
    assert driver.home.scores.best(game) is None
    driver.press("ESCAPE")
    assert "replay-0" in driver.controls
