from dataclasses import replace
from datetime import date

import pytest

from spacewar_arcade.engine.game import MatchRequest
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.next_bot import BotStep, bot_step_after
from spacewar_arcade.engine.options import PERSON, SeatChoice
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.scores import Result
from tests.support.tour.record import finish_battle

WIN = Result("", 0, "", "any", 10, won=True, day=date(2026, 12, 1), detail={"is_finished": True})
OUTCOMES = {
    "W": WIN,
    "L": replace(WIN, won=False),
    "D": replace(WIN, won=False, is_draw=True),
    "A": replace(WIN, assisted=True),
    "O": replace(WIN, opponent="bot:other"),
    "M": replace(WIN, variant="frontier/mission"),
}


def match_against(game, library, *bots):
    options = game.options().seated([SeatChoice(PERSON), *map(SeatChoice, bots)])
    return Match.of(game, MatchRequest(library, options))


def step_after(home, match, bot, outcomes):
    """Stores a result for each letter, of which the last is the match's."""
    table = LocalTable(match)
    for number, letter in enumerate(outcomes, 1):
        result = OUTCOMES[letter]
        match_id = table.match_id if number == len(outcomes) else str(number)
        opponent = result.opponent or f"bot:{bot}"
        stored = replace(result, match_id=match_id, game=match.game.id, opponent=opponent)
        home.scores.record([stored])
    return bot_step_after(match.game, table, home.scores)


@pytest.mark.parametrize(
    ("bot", "outcomes", "offered"),
    [
        ("easy", "LWWW", "normal"),
        ("easy", "WLLL", "classic"),
        ("classic", "WWW", "easy"),
        ("easy", "WWMW", "normal"),
        ("classic", "LLL", None),
        ("hard", "WWW", None),
        ("easy", "WW", None),
        ("easy", "WAW", None),
        ("easy", "LDL", None),
        ("easy", "WWOW", None),
        ("easy", "WWWM", None),
    ],
)
def test_only_a_clear_run_offers_the_next_bot(home, library, bot, outcomes, offered):
    step = step_after(home, match_against(TURN_GAMES["spacewar"], library, bot), bot, outcomes)
    assert (step and step.new) == offered


def test_a_table_of_unlike_bots_has_no_next_one(home, library):
    match = match_against(TURN_GAMES["spacewar"], library, "easy", "normal")
    assert step_after(home, match, "normal", "WWW") is None


@pytest.mark.parametrize(
    ("game_id", "stronger"),
    [("spacewar", "normal"), ("words", "normal"), ("battleships", "normal"), ("hangman", "hard")],
)
def test_the_step_seats_the_next_bot_in_every_game(home, library, game_id, stronger):
    game = TURN_GAMES[game_id]
    match = match_against(game, library, "easy")
    step = step_after(home, match, "easy", "WWW")
    assert step == BotStep("easy", stronger, is_up=True)
    options = step.applied_to(game.options_of(match.setup, match.players, game.options()))
    players = Match.of(game, MatchRequest(library, options)).players
    assert list(players) == [HUMAN, Player(stronger)]


@pytest.mark.parametrize(("is_won", "offered"), [(True, "hard"), (False, "easy")])
def test_one_click_plays_the_next_bot_and_it_is_remembered(launch, is_won, offered):
    driver = launch()
    for _battle in range(3):
        assert "next-bot" not in driver.controls
        finish_battle(driver, "normal", is_won=is_won)
    driver.click("next-bot")
    assert list(driver.screen.table.players) == [HUMAN, Player(offered)]
    assert Home().game_settings("battleships", TURN_GAMES["battleships"].options).seat_2 == offered
