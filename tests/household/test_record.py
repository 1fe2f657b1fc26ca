import shutil
from dataclasses import replace
from datetime import date, timedelta
from itertools import count

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.tally import Tally
from spacewar_arcade.games.registry import GAMES, INFOS
from spacewar_arcade.household.record import GameRecord
from spacewar_arcade.household.record_trend import MOST_POINTS
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.scores import NO_PLAYER, Result
from tests.helpers import FIXTURES
from tests.support.tour.record import month_of_results

DAY = date(2026, 12, 1)
MATCH_IDS = map(str, count())


def result(game, variant="classic", points=100, won=False, **fields):
    return replace(Result(next(MATCH_IDS), 0, game, variant, points, won, DAY), **fields)


def record_of(home, game_id):
    return GameRecord(home, Library.of(home.folders), GAMES[game_id])


def facts(record, variant=None):
    return {str(fact.title): fact.text for fact in record.facts(variant)}


def tallies(record):
    return [(str(rivalry.title), rivalry.tally) for rivalry in record.rivalries(None)]


def card(home, game_id):
    line = INFOS[game_id].record_line(home.scores, game_id)
    return line and str(line)


def test_opponents_are_bots_from_the_weakest_and_people_by_their_present_names(home):
    ben = home.add_player("Ben", "fox")
    home.scores.record(
        [
            result("spacewar", won=True, opponent="person:Ben"),
            result("spacewar", opponent="bot:easy", is_draw=True),
            result("spacewar", opponent="bot:easy"),
            result("spacewar", won=True, opponent="bot:classic", assisted=True),
            result("spacewar", won=True, opponent="bot:hard", player_id=ben.id),
        ]
    )
    home.players.edit(ben.id, "Benedict", "fox")
    home.scores.record([result("spacewar", opponent="person:Benedict")])
    assert tallies(record_of(home, "spacewar")) == [
        ("Classic bot", Tally(won=1)),
        ("Easy bot", Tally(lost=1, drawn=1)),
        ("Benedict", Tally(won=1, lost=1)),
    ]


def test_bests_and_averages_are_the_players_own_unassisted_ones_of_one_variant(home):
    home.scores.record(
        [
            result("words", points=300, won=True, detail={"words": [["QUIZ", 66]]}),
            result("words", points=200),
            result("words", points=900, won=True, assisted=True, detail={"words": [["AA", 99]]}),
            result("words", "gone", points=700),
            result("words", points=500, player_id=NO_PLAYER, name="Guest"),
        ]
    )
    record = record_of(home, "words")
    assert facts(record, "classic") == {
        "Played": "3",
        "Won": "2 / 3",
        "Best": "300",
        "Average": "250",
        "Best word": "QUIZ 66",
    }
    assert "Average" not in facts(record)
    assert [point.value for point in record.trend("classic").points] == [300, 200]
    assert [point.value for point in record.trend(None).points] == [1, 1 / 2, 2 / 3, 2 / 4]
    games, _words = record.top_lists("classic")
    assert [game.points for game in games.results] == [500, 300, 200]


def test_fewer_shots_and_less_time_are_better(home):
    battle = result("battleships", "standard/salvo/blind", won=True, opponent="bot:easy")
    home.scores.record(
        [
            replace(battle, match_id="slow", detail={"shots": 60}),
            replace(battle, match_id="quick", detail={"shots": 40}),
            replace(battle, match_id="lost", detail={"shots": 20}, won=False),
            result("final-hope", "mode/act/1", points=-900),
            result("final-hope", "mode/act/1", points=-653),
        ]
    )
    sea = record_of(home, "battleships")
    assert str(sea.titles[battle.variant]) == "High Seas: Blind salvo"
    assert (facts(sea, battle.variant)["Best"], facts(sea, battle.variant)["Average"]) == (
        "40",
        "50",
    )
    assert facts(record_of(home, "final-hope"), "mode/act/1")["Best"] == "1:05.3"


def test_a_medal_counts_once_for_its_level_or_mission(home):
    home.scores.record(
        [
            result("final-hope", "a", detail={"medal": "bronze"}),
            result("final-hope", "a", detail={"medal": "gold"}),
            result("final-hope", "b", detail={"medal": "gold"}),
            result("final-hope", "c", detail={"medal": "silver"}, player_id=NO_PLAYER),
            result("spacewar", "frontier/x", detail={"medals": [True, False, False]}),
            result("spacewar", "frontier/x", detail={"medals": [True, True, False]}),
            result("spacewar-campaign", "frontier/x", detail={"medals": 5}),
        ]
    )
    [gold] = record_of(home, "final-hope").medals(None)
    assert (gold.count, gold.picture.endswith("gold.png")) == (2, True)
    battles = record_of(home, "spacewar")
    assert [battles.medals(variant)[0].count for variant in (None, *battles.titles)] == [7, 5, 2]


def test_an_earlier_game_for_two_is_nobodys_win_or_best(home):
    first = result("spacewar", points=10)
    home.scores.record([first, replace(first, seat=1, points=800, won=True)])
    record = record_of(home, "spacewar")
    assert facts(record, "classic") == {"Played": "1"}
    assert tallies(record) == [("Earlier games for several", Tally(lost=1))]
    [top] = record.top_lists("classic")
    assert [(game.points, game.player_id) for game in top.results] == [
        (800, NO_PLAYER),
        (10, NO_PLAYER),
    ]
    assert card(home, "spacewar") == "1 game played"


def test_earlier_robots_and_unfinished_games_of_hangman_do_not_count(home):
    robot = result("hangman", "animals", 900, won=True, assisted=True, detail={"solved": 5})
    person = replace(robot, seat=1, points=200, won=False, assisted=False, detail={"solved": 2})
    unfinished = result("hangman", "animals", 700, assisted=True, detail={"solved": 4})
    home.scores.record([robot, person, unfinished])
    assert facts(record_of(home, "hangman"), "animals") == {
        "Played": "1",
        "Won": "0 / 1",
        "Best": "200",
        "Average": "200",
        "Words solved": "2",
    }


@pytest.mark.parametrize(
    ("sample", "game_id", "line", "best"),
    [
        ("v1", "spacewar", "Won 1 of 1 battle", "740"),
        ("words/v1", "words", "1 game played", "58"),
        ("battleships/v1", "battleships", "Won 1 of 1 battle", "4"),
        ("hangman/v1", "hangman", "1 word solved", "330"),
        ("final_hope/v1", "final-hope", "1 level finished. Gold medals: 1", "6,480"),
    ],
)
def test_a_releases_results_are_the_first_players(folder, sample, game_id, line, best):
    shutil.copytree(FIXTURES / sample, folder)
    home = Home()
    record = record_of(home, game_id)
    [variant] = record.titles
    assert (card(home, game_id), facts(record, variant)["Best"]) == (line, best)
    home.game_settings(game_id, INFOS[game_id].options)
    assert home.notices == []
    home.turn_to(home.add_player("Ben", "fox"))
    assert (card(home, game_id), record_of(home, game_id).games(None)) == (None, [])


@pytest.mark.parametrize(
    ("game_id", "stored", "line"),
    [
        ("spacewar", result("spacewar", points=0, assisted=True), "1 game played"),
        ("spacewar", result("spacewar-campaign", points=225), "1 run. Best: 225"),
        ("words", result("words", won=True, assisted=True), "Won 1 of 1 game"),
        ("battleships", result("battleships", "daily", won=True), "1 game played"),
        (
            "hangman",
            result("hangman", assisted=True, detail={"is_finished": True}),
            "1 game played",
        ),
        ("hangman", result("hangman", assisted=True, detail={"is_finished": False}), None),
        ("final-hope", result("final-hope", "mode/daily/2026-12-01"), "1 game played"),
        ("final-hope", result("final-hope", assisted=True), "1 level finished"),
    ],
)
def test_any_finished_game_shows_on_its_card(home, game_id, stored, line):
    assert card(home, game_id) is None
    home.scores.record([stored])
    assert card(home, game_id) == line


def test_a_long_plot_is_thinned_and_keeps_its_first_and_last_day(home):
    games = [result("words", points=n, day=DAY + timedelta(days=n)) for n in range(999)]
    home.scores.record(games)
    points = record_of(home, "words").trend("classic").points
    assert len(points) <= MOST_POINTS
    assert (points[0].day, points[-1].day) == (games[0].day, games[-1].day)
    assert points[0].value == sum(range(25)) / 25


def open_record(driver, game_id):
    driver.window.go_home()
    driver.click("record")
    driver.click(f"game-{game_id}")


def test_top_tens_are_everyones_under_their_present_names(launch):
    driver = launch()
    home = driver.home
    ben = home.add_player("Ben", "fox")
    level = "1-first-light"
    home.scores.record(
        [
            result("final-hope", level, 900, player_id=ben.id, detail={"medal": "gold"}),
            result("final-hope", level, 500, name="ORA"),
        ]
    )
    home.players.edit(ben.id, "Benedict", "fox")
    open_record(driver, "final-hope")
    assert {"Benedict", "900", "Medals"}.isdisjoint(driver.reads().split("\n"))
    driver.click("top-tens")
    lines = driver.reads().split("\n")
    shown = [line for line in lines if line in ("Benedict", "900", "ORA", "500")]
    assert shown == ["Benedict", "900", "ORA", "500"]


@pytest.mark.slow
def test_every_page_opens_with_damaged_details_and_broken_mods(launch, write):
    driver = launch(width=800, height=480)
    for name in ("rules/hangman/alphabets", "rules/hangman/standard", "themes/frontier/theme"):
        write(f"{name}.yaml", "nonsense: [")
    results = month_of_results(rounds=3)
    keys = ("words", "solved", "medal", "medals", "shots", "opponent", "wins", "race", "levels")
    for index, junk in enumerate(("x", [[], {}], None, 1.5)):
        for good in results[:8]:
            match_id = f"{good.match_id}-{index}"
            results.append(replace(good, match_id=match_id, detail=dict.fromkeys(keys, junk)))
    results += [result(game_id, odd) for game_id in INFOS for odd in ("", "../*/[", "mode/act/x")]
    driver.home.scores.record(results)
    for game_id in INFOS:
        open_record(driver, game_id)
        screen = driver.screen
        for page in ("own", "top-tens"):
            driver.click(page)
            for variant in (*screen.record.titles, None):
                driver.choose("variant", variant)
                assert "My record" in driver.reads()
                assert (driver.screen, screen.dialogs) == (screen, [])
