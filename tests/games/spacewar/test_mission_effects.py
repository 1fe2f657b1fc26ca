"""A mission's events run effects, read variables and speak."""

from spacewar_arcade.api import ALL, GAMES, HUMAN, Match
from spacewar_arcade.engine.saves import load_match, save_match
from spacewar_arcade.games.spacewar.content.missions import load_mission, players_of
from spacewar_arcade.games.spacewar.content.themes import load_theme

SHIPS = """
name: Trial
ships:
  - {id: me, race: boat, side: 1, at: [7, 2], pilot: player, speed: 0}
  - {id: foe, race: boat, side: 2, at: [7, 5], pilot: none, speed: 0%s}
"""
SHOOT = ((7, 2), "gun", (7, 5))


def mission(firing_range, text, foe=""):
    firing_range.theme(more="abilities:\n  rage: {name: Rage, when: always, damage_taken: 2}\n")
    firing_range.write("themes/range/missions/trial.yaml", SHIPS % foe + text)
    library = firing_range.library
    setup = load_mission(library, "range", load_theme(library, "range"), "trial").setup([""])
    firing_range.match = Match(GAMES["spacewar"], setup, players_of(setup, [HUMAN]), 1)
    return firing_range.match


def said(match):
    return [[str(line) for line in turn.said] for turn in match.history(ALL)]


def test_turn_zero_is_before_the_first_orders(firing_range, tmp_path):
    text = """
speakers: {ora: {name: Ora}}
events:
  - turns: 0
    say: [Quiet., {say: Too quiet., speaker: ora}]
    effects: [{give: rage, to: foe}, {damage: 5}]
"""
    match = mission(firing_range, text)
    opening = [(line.speaker, str(line)) for line in match.observe(0).opening]
    assert opening == [(None, "Quiet."), ("ora", "Too quiet.")]
    save_match(match, tmp_path / "match.json")
    assert load_match(match.game, tmp_path / "match.json").state == match.state
    assert firing_range.turn(SHOOT) == [95, 80]
    assert (said(match), match.observe(0).opening) == ([[]], ())


def test_an_event_repeats_every_so_many_turns_and_reaches_the_player_too(firing_range):
    mission(firing_range, "events: {turns: 2, repeats: true, effects: {damage: 5, to: all}}")
    assert [firing_range.turn() for _ in range(4)] == [[100, 100], [95, 95], [95, 95], [90, 90]]


def test_events_count_in_a_variable_that_wins_the_mission_on_that_turn(firing_range):
    text = """
win: {variable: hits, at_least: 2}
events:
  - {hit: foe, repeats: true, effects: {add: {hits: 1}}}
  - {variable: hits, at_least: 1, say: One more.}
"""
    match = mission(firing_range, text)
    firing_range.turn(SHOOT)
    firing_range.turn()
    assert match.outcome is None
    firing_range.turn(SHOOT)
    assert (match.outcome.winners, said(match)) == ((0,), [["One more."], [], []])


def test_the_last_blow_still_earns_its_reward(firing_range):
    text = "events: [{destroyed: foe, effects: {add: {gold: 9}}}, {destroyed: foe, say: Too late.}]"
    match = mission(firing_range, text, foe=", shields: 5")
    firing_range.turn(SHOOT)
    assert (match.observe(0).variables, said(match)) == ({"gold": 9}, [[]])


def test_an_event_can_destroy_a_ship_and_so_end_the_mission(firing_range):
    match = mission(firing_range, "events: {turns: 1, effects: {damage: 200, to: enemies}}")
    firing_range.turn()
    assert (match.outcome.winners, match.state.fallen) == ((0,), (1,))


def test_an_event_spawns_on_the_side_of_the_ship_that_it_reaches(firing_range):
    text = "events: {ship: foe, below: 95, effects: {spawn: boat, to: other, pilot: none}}"
    match = mission(firing_range, text + "\nwin: {defeated: 2}", foe=", shields: 100, damage: 85")
    firing_range.turn()
    assert [ship.identity.side for ship in match.state.ships] == [1, 2, 2]
    firing_range.turn(SHOOT)
    firing_range.turn(SHOOT)
    assert match.outcome.winners == (0,)


def test_an_events_if_decides_whether_it_happens(firing_range):
    text = """
variables: {trust: {start: 1}}
events:
  - {turns: 1, if: {variable: trust, at_least: 1}, say: Welcome.}
  - {turns: 1, if: {not: {variable: trust, at_least: 1}}, say: Begone.}
"""
    match = mission(firing_range, text)
    firing_range.turn()
    assert said(match) == [["Welcome."]]


def test_an_events_if_sees_what_the_events_before_it_have_done(firing_range):
    text = """
variables: {trust: {start: 1}}
events:
  - {turns: 1, effects: {set: {trust: 0}}}
  - {turns: 1, if: {variable: trust}, say: Welcome.}
  - {turns: 1, if: {not: {variable: trust}}, say: Begone.}
"""
    match = mission(firing_range, text)
    firing_range.turn()
    assert said(match) == [["Begone."]]


def test_a_missions_ship_has_weapons_and_abilities_of_its_own(firing_range):
    match = mission(firing_range, "", foe=", weapons: [torpedo], abilities: [rage]")
    assert list(match.observe(0).weapons(1)) == ["torpedo"]
    assert firing_range.turn(SHOOT) == [100, 80]
