"""Each game opens on one button, and its seats go to the household's players."""

import pytest

from spacewar_arcade.engine.people import seated_names
from spacewar_arcade.games.registry import GAMES, TURN_GAMES
from spacewar_arcade.games.words.options import WordOptions
from spacewar_arcade.storage.scores import NO_PLAYER
from tests.helpers import QUICK_OPTIONS
from tests.support.seats import fill_seats, type_name
from tests.support.tour.battleships_pilot import fight

ADA, BO, CLEO = 1, 2, 3


def add_family(home):
    home.players.edit(ADA, "Ada", "owl")
    home.add_player("Bo", "fox")
    home.add_player("Cleo", "cat")


@pytest.fixture
def driver(launch):
    return launch(width=800, height=480, reduced_motion=True)


@pytest.fixture
def family(driver):
    """Bo is playing."""
    add_family(driver.home)
    driver.window.turn_to(driver.home.players.by_id(BO))
    return driver


def start(driver, key="start"):
    driver.click(key)
    driver.until(lambda: hasattr(driver.screen, "table"))
    return driver.screen.table


def primary_keys(driver):
    return [key for key, control in driver.controls.items() if getattr(control, "primary", False)]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_opens_on_one_button_and_escape_leads_back_step_by_step(driver, game):
    driver.click(f"play-{game}")
    front = set(driver.controls)
    assert primary_keys(driver) == [driver.screen.layer.focus_key]
    assert front - {"back", "help", "settings", "menu"} == {"more", *primary_keys(driver)}
    driver.click("more")
    assert len(driver.controls) > len(front)
    driver.press("ESCAPE")
    assert set(driver.controls) == front
    driver.press("ESCAPE")
    assert f"play-{game}" in driver.controls


@pytest.mark.parametrize(
    ("game", "bots"),
    [("words", [None, "easy"]), ("battleships", [None, "easy"]), ("hangman", [None])],
)
def test_a_childs_first_enter_starts_a_gentle_game_under_their_name(family, game, bots):
    options = TURN_GAMES[game].options
    family.home.turn_to(family.home.players.by_id(ADA))
    family.home.change_game_settings(game, options, seat_2="hard", name_1="Ada")
    family.window.turn_to(family.home.players.by_id(CLEO))
    family.click(f"play-{game}")
    family.reads()
    family.press("ENTER")
    family.until(lambda: hasattr(family.screen, "table"))
    table = family.screen.table
    assert ([player.bot for player in table.players], table.names[0]) == (bots, "Cleo")


def test_hangman_starts_with_the_snowman_and_chosen_gallows_stay(driver, launch):
    driver.open_menu("hangman")
    assert driver.screen.picture_id == "snowman"
    driver.choose("picture", "gallows")
    driver = launch()
    driver.click("play-hangman")
    assert driver.screen.picture_id == "gallows"


def test_words_hides_empty_seats_and_club_rules_and_lists_languages_last(driver):
    driver.open_menu("words")
    assert not {"seat-2", "name-0", "challenge", "clock", "full_bag"} & set(driver.controls)
    listed = [key for key in driver.controls if key.startswith("rules-")]
    assert listed[-3:] == ["rules-french", "rules-spanish", "rules-spanish-club"]
    driver.click("club")
    driver.choose("challenge", "void")
    driver.choose("clock", 0)
    assert driver.controls["club"].value
    driver.click("club")
    assert not driver.screen.options.has_club_rule
    assert "clock" not in driver.controls


def test_a_remembered_club_rule_is_never_hidden(driver):
    driver.home.change_game_settings("words", WordOptions, clock=10)
    driver.click("play-words")
    assert "Club rules" in driver.reads()
    driver.click("more")
    assert driver.controls["clock"].value == 10


def seat_two_people(driver, game):
    driver.home.change_game_settings(game, TURN_GAMES[game].options, **QUICK_OPTIONS[game])
    driver.open_menu(game)
    if game == "battleships":
        driver.click("seat_2-human")
    elif game == "spacewar":
        driver.click("instant")
        driver.choose("seat-0", ("human", None))
    else:
        if game == "hangman":
            driver.click("tournament")
        fill_seats(driver, "human", "human")


@pytest.mark.parametrize("game", TURN_GAMES)
def test_the_chosen_players_names_reach_the_match_and_nobody_sits_twice(family, game):
    seat_two_people(family, game)
    assert family.screen.flow.people == ["Bo", ""]
    family.click("name-1")
    family.click(f"player-{CLEO}")
    family.click("name-0")
    family.click(f"player-{CLEO}")
    assert start(family).names == ("Cleo", "Bo")
    assert "Cleo" in family.reads()


def test_a_missions_captains_are_chosen_too(family):
    family.open_game("spacewar", theme="sail", mission="the-anchorage")
    assert "name-0" not in family.controls
    family.choose("captains", 2)
    type_name(family, 1, "ada")
    assert start(family).names == ("Bo", "Ada", "", "")
    assert "Pass to Bo" in family.reads()


@pytest.mark.parametrize(("other", "credited"), [("Cleo", CLEO), ("Gran", NO_PLAYER)])
@pytest.mark.slow
def test_each_seats_result_goes_to_its_player_and_a_rematch_keeps_them(family, other, credited):
    seat_two_people(family, "battleships")
    type_name(family, 1, other)
    start(family)
    family.window.go_home()
    family.click("continue-battleships")
    for _ in range(2):
        family.click("ready")
        family.type("R")
        family.press("ENTER")
    fight(family)
    results = family.home.scores.everyones_results("battleships")
    assert {result.seat: result.player_id for result in results} == {0: BO, 1: credited}
    assert start(family, "rematch").names == ("Bo", other)


def test_a_bot_does_not_inherit_the_name_of_whoever_sat_there(family):
    seat_two_people(family, "battleships")
    type_name(family, 1, "Cleo")
    family.click("seat_2-easy")
    assert start(family).names == ("Bo", "")


def test_someone_alone_is_named_by_their_own_seat_and_not_by_a_guests(driver):
    seat_two_people(driver, "words")
    type_name(driver, 1, "Gran")
    assert driver.home.player.name == ""
    type_name(driver, 0, "Ora")
    assert (driver.home.player.name, driver.screen.flow.people) == ("Ora", ["Ora", "Gran"])


def test_remembered_names_follow_the_players(driver):
    home = driver.home
    assert seated_names(home, ["Ora"]) == ["Ora"]
    assert seated_names(home, ["", "Gran"]) == ["", "Gran"]
    add_family(home)
    home.players.edit(BO, "Bobby", "fox")
    assert seated_names(home, ["Ora"]) == ["Ada"]
    assert seated_names(home, ["", "bo", "BOBBY"]) == ["Ada", "Bobby", ""]
    assert seated_names(home, ["", "Ada"]) == ["", "Ada"]


def test_a_new_captain_starts_with_the_players_name(family):
    family.open_menu("spacewar")
    family.click("career")
    if "new" in family.controls:
        family.click("new")
    assert family.screen.name.text == "Bo"
