"""A package's turn-based game gets all that the shell has."""

import json
import shutil
import sys
from dataclasses import dataclass, replace

import pytest

from spacewar_arcade.engine.background import WORKER
from spacewar_arcade.engine.replay_store import kept, summary_of
from spacewar_arcade.kit import Outcome, Rules, TurnBasedGame, play_through
from tests.support.packages import announce, announce_in_place, follow_tutorial, on_search_path
from tests.support.tour.network import friends_of, join, open_table
from tests.support.tour.packaged import reach_card

GAME = "four-in-a-row"


def start_for_two(driver):
    reach_card(driver, GAME)
    driver.click(f"play-{GAME}")
    driver.choose("seat-1", "human")
    driver.click("start")


def drop(driver, *columns):
    for column in columns:
        driver.click(f"{column}-0")


def test_setup_saving_result_record_and_replay(four, launch):
    driver = launch()
    start_for_two(driver)
    drop(driver, *[6] * 7)
    assert "That column is full." in driver.reads()
    drop(driver, 0, 1)

    driver = launch()
    driver.click(f"continue-{GAME}")
    drop(driver, 0, 1, 0, 1, 0)
    driver.until(lambda: "rematch" in driver.controls)
    assert "Player 1 wins" in driver.reads()
    results = driver.home.scores.everyones_results(GAME)
    assert [(result.variant, result.won) for result in results] == [
        ("standard", True),
        ("standard", False),
    ]

    driver.click("watch")
    driver.press("HOME", "RIGHT", "RIGHT")
    assert driver.screen.seen.state.stacks[6] == (0, 1)
    driver.window.go_home()
    assert "Won 1 of 1 game" in driver.reads()
    driver.click("record")
    assert (driver.screen.chosen_game, driver.screen.variant) == (GAME, "standard")
    driver.window.go_home()
    driver.click("replays")
    assert "Four in a row" in driver.reads()


def test_it_is_played_by_keyboard_against_a_bot_in_the_worker(four, launch):
    driver = launch()
    WORKER.is_on = True
    WORKER.falls_back = False
    try:
        driver.open_game(GAME)
        driver.press("ENTER")
        driver.press("RIGHT", "ENTER")
        driver.until(lambda: sum(map(len, driver.screen.seen.state.stacks)) == 2)
    finally:
        WORKER.falls_back = True
    assert driver.screen.seen.state.stacks[1][0] == 0
    assert WORKER.process.is_alive()


def test_sim_plays_a_variant(four, run):
    code, out, _ = run("sim", GAME, "--games", 8, "--rules", "LONG", "--json")
    result = json.loads(out)
    assert (code, result["bots"]) == (0, ["normal", "random"])
    assert result["wins"][0] >= 6
    assert "did you mean “long”" in run("sim", GAME, "--rules", "lung")[2]
    assert "takes 2 players" in run("sim", GAME, "--bots", "random,random,random")[2]


def test_a_mod_adds_a_variant_and_its_faults_have_a_line(four, write, run, launch):
    write(f"mods/small/rules/{GAME}/small.yaml", "name: Small board\ncolumns: 4\n")
    broken = write(f"rules/{GAME}/huge.yaml", "name: Huge\ncolumns: 400\n")
    code, out, errors = run("check", broken)
    assert code == 1
    assert f"{broken}:2: error" in out + errors

    driver = launch()
    driver.open_game(GAME)
    assert list(driver.controls["rules"].values) == ["standard", "long", "small"]
    driver.choose("rules", "small")
    driver.click("start")
    assert len(driver.screen.seen.state.stacks) == 4
    driver.window.go_home()
    driver.click("mods")
    driver.click(f"item-small/rules/{GAME}/small.yaml")
    assert "Small board" in driver.reads()


def test_a_variant_is_packed_and_installed(four, write, run, tmp_path, folder):
    variant = write(f"rules/{GAME}/small.yaml", "name: Small board\ncolumns: 4\n")
    assert run("pack", variant, "--output", tmp_path / "small.zip")[0] == 0
    variant.unlink()
    assert run("install", tmp_path / "small.zip")[0] == 0
    assert run("sim", GAME, "--games", 1, "--rules", "small")[0] == 0


def play_on(driver, friends):
    def is_over():
        view = driver.screen
        if hasattr(view, "board") and view.seen.moves and not view.table.is_due:
            drop(driver, view.seen.moves[0])
        driver.wait(0.5)
        return "rematch" in driver.controls

    friends.until(is_over)
    friends.until(lambda: list(kept(driver.home)))
    return summary_of(kept(driver.home)[0]).outcome


def test_hosting(four, launch):
    driver = launch()
    with friends_of(driver) as friends:
        host = open_table(driver, GAME, rules="long")
        friends.guest(host, bot="random")
        driver.click("start")
        assert play_on(driver, friends) == host.referee.match.outcome
        assert host.referee.match.setup.variant.columns == 10


def test_joining(four, launch):
    driver = launch()
    with friends_of(driver) as friends:
        host = friends.host(GAME, "normal", "guest")
        join(driver, friends, host)
        host.start(1)
        assert play_on(driver, friends) == host.referee.match.outcome


@pytest.mark.slow
def test_a_server_plays_the_variant_that_only_the_opener_has(four, launch):
    with friends_of(launch()) as friends:
        variant = friends.home("Ada").folders.data / f"rules/{GAME}/small.yaml"
        variant.parent.mkdir(parents=True)
        variant.write_text("columns: 4\n")
        guest = friends.open_at(friends.server(), GAME, "local", "normal", rules="small")
        friends.let_play(guest, "random")
        friends.until(lambda: guest.table and guest.table.outcome)
        assert len(guest.table.observe().state.stacks) == 4


@pytest.mark.slow
def test_what_an_uninstalled_game_left_is_kept_and_harms_nothing(tmp_path, launch, run, folder):
    project = announce_in_place(follow_tutorial(tmp_path))
    with on_search_path(project):
        driver = launch()
        start_for_two(driver)
        drop(driver, 0, 1, 0, 1, 0, 1, 0)
        driver.until(lambda: "rematch" in driver.controls)
        driver.click("rematch")
        drop(driver, 5)

    driver = launch()
    assert "Four in a row" not in driver.reads()
    for screen in ("record", "mods", "friend", "replays"):
        driver.window.go_home()
        driver.click(screen)
        assert driver.reads()
    driver.click("replay-0")
    assert "another game" in driver.reads()
    assert "game_four_in_a_row" not in sys.modules
    assert run("matches")[0] == run("check")[0] == run("backup", tmp_path / "all.zip")[0] == 0
    driver.close()
    shutil.rmtree(folder)
    assert run("restore", tmp_path / "all.zip")[0] == 0

    with on_search_path(project):
        driver = launch()
        assert len(driver.home.scores.everyones_results(GAME)) == 2
        assert len(kept(driver.home)) == 1
        driver.click(f"continue-{GAME}")
        assert driver.screen.seen.state.stacks[5] == (0,)


SECRETS = """
from dataclasses import dataclass, replace
from spacewar_arcade.kit import Outcome, Rules, TurnBasedGame

@dataclass(frozen=True)
class State:
    cards: tuple[int, ...]
    turn: int = 0

@dataclass(frozen=True)
class Visible:
    card: int | None

class Cards(Rules[State, str, Visible]):
    def start(self, variant, players, rng):
        return State(tuple(range(71, 71 + players)))
    def turn(self, state):
        return state.turn
    def moves(self, state):
        return ["pass"]
    def play(self, state, move, rng):
        return replace(state, turn=state.turn + 1)
    def observe(self, state, seat):
        return Visible(None if seat is None else state.cards[seat])
    def outcome(self, state):
        return Outcome((), state.cards) if state.turn == len(state.cards) else None

GAME = TurnBasedGame(
    title="Cards", pitch="Peek.", rules=Cards(), players=(1, 4), view="game_cards_view:Hand"
)
"""
HAND = """
from spacewar_arcade.kit.views import Board, Button, Column, Label

class Hand(Board):
    def __init__(self):
        self.first_seen = self.seen

    def build(self):
        card = Label(f"Card {self.seen.state.card}")
        return Column(card, Button("pass", "Pass", lambda: self.play("pass")))
"""


@pytest.fixture
def cards(tmp_path, use_sites):
    site = tmp_path / "site"
    announce(site, "cards", {"cards": "game_cards:GAME"})
    (site / "game_cards.py").write_text(SECRETS)
    (site / "game_cards_view.py").write_text(HAND)
    use_sites(site)


def test_secrets_stay_hidden_between_two_people(cards, launch):
    driver = launch()
    driver.open_game("cards")
    driver.choose("seat-1", "human")
    driver.click("start")
    assert "Card" not in driver.reads()
    driver.click("ready")
    assert "Card 71" in driver.reads()
    driver.click("pass")
    assert "Card None" in driver.reads()
    driver.until(lambda: "ready" in driver.controls)
    driver.click("ready")
    assert "Card 72" in driver.reads()
    driver.click("pass")
    driver.until(lambda: "rematch" in driver.controls)
    driver.click("watch")
    driver.press("HOME", "RIGHT")
    assert "Card 72" in driver.reads()


def test_one_can_play_alone(cards, launch, run):
    driver = launch()
    driver.open_game("cards")
    driver.click("remove-1")
    driver.click("start")
    driver.click("pass")
    driver.until(lambda: "rematch" in driver.controls)
    assert "Defeat" in driver.reads()
    driver.window.go_home()
    driver.click("record")
    assert "71" in driver.reads()
    assert run("sim", "cards", "--bots", "random", "--games", 2)[0] == 0
    assert run("sim", "cards", "--bots", "random,random,random,random", "--games", 2)[0] == 0


@dataclass(frozen=True)
class Count:
    left: tuple[int, ...]


class Countdown(Rules[Count, int]):
    def start(self, variant, players, rng):
        return Count((1, 2))

    def turn(self, state):
        return 0

    def moves(self, state):
        return state.left

    def play(self, state, move, rng):
        return replace(state, left=state.left[1:])

    def outcome(self, state):
        return None if state.left else Outcome((0,), (1, 0))


@pytest.mark.parametrize(
    ("method", "mistake", "complaint"),
    [
        ("play", lambda *_: Count([1]), "annotations do not fit"),
        ("play", lambda _rules, state, *_: state, "has not ended"),
        ("outcome", lambda *_: None, "neither an outcome nor a move"),
        ("outcome", lambda *_: Outcome((0,), (1,)), "one score for each seat"),
    ],
)
def test_a_trial_finds_the_usual_mistakes(method, mistake, complaint, monkeypatch):
    monkeypatch.setattr("spacewar_arcade.engine.packaged.trial._MOST_MOVES", 50)
    game = TurnBasedGame(title="", pitch="", view="none:None", rules=Countdown())
    assert play_through(game) == Outcome((0,), (1, 0))
    monkeypatch.setattr(Countdown, method, mistake)
    with pytest.raises(AssertionError, match=complaint):
        play_through(game)


def test_its_board_is_read_and_its_moves_are_announced_with_no_work_by_its_author(four, launch):
    from spacewar_arcade.ui.access.outline import outline_of

    driver = launch(width=1280, height=800)
    start_for_two(driver)
    driver.window.narrator.readers.is_listening = True
    heard = []
    driver.window.narrator.announce = lambda *texts: heard.extend(map(str, texts))
    drop(driver, 2)
    names = [item.name for item in outline_of(driver.screen).walk()]
    assert {"C6, Player 1", "C5, empty"} <= set(names)
    assert "C6, Player 1" in heard
    marked = [key for key, cell in driver.controls.items() if getattr(cell, "has_changed", False)]
    assert marked == ["2-0"]
