"""`sim --mission` says why games were lost, and what did the damage."""

import json

import pytest

CURSE = """
abilities:
  curse: {name: Curse, when: always, triggers: [{after: turn, effects: [{damage: 4}]}]}
variables: {alarm: {}}
"""
# The player can neither move nor fire, and the enemy fires once. So every game goes alike.
MISSION = """
name: Doomed
actions: [none]
ships:
  - {{id: me, race: boat, side: 1, at: [7, 2], speed: 0, pilot: player}}
  - {{race: boat, side: 2, at: [7, 5], speed: 0, pilot: none, orders: [{{fire: gun, at: [7, 2]}}]}}
events: [{{turns: 1, effects: [{{damage: 3, to: enemies}}, {{add: {{alarm: 1}}}}]}}]
{ending}
"""


@pytest.fixture
def sim(firing_range, run, folder):
    def simulate(ending, *flags):
        gun = "kind: beam, damage: 10, effects: [{damage: 2}, {give: curse}]"
        firing_range.theme(gun, hull="engine: 0", more=CURSE)
        firing_range.write("themes/range/missions/doomed.yaml", MISSION.format(ending=ending))
        flags = ("--theme", "range", "--mission", "doomed", "--bots", "easy", "--games", 2, *flags)
        code, out, errors = run("sim", "spacewar", *flags)
        assert code == 0, errors
        return out

    return simulate


@pytest.mark.parametrize(
    ("ending", "loss", "words"),
    [
        ("limit: 3", {"reason": "limit"}, "Out of turns"),
        ("limit: 30", {"reason": "ships"}, "The player has no ship left"),
        (
            "lose: {ship: me, below: 85}",
            {"reason": "condition", "condition": {"ship": "me", "below": 85}},
            "me falls below 85",
        ),
        (
            "lose: {variable: alarm, at_least: 1}",
            {"reason": "condition", "condition": {"variable": "alarm", "at_least": 1}},
            "alarm reaches 1",
        ),
    ],
)
def test_it_says_why_games_were_lost(sim, ending, loss, words):
    assert json.loads(sim(ending, "--json"))["losses"] == [loss | {"games": 2}]
    assert words in sim(ending)


def test_it_says_what_did_the_damage(sim):
    report = json.loads(sim("win: {turns: 3}", "--json"))
    assert report["losses"] == []
    assert report["damage"] == [
        {"cause": "weapon", "id": "gun", "to_players_side": 12, "to_others": 0},
        {"cause": "ability", "id": "curse", "to_players_side": 8, "to_others": 0},
        {"cause": "event", "id": "", "to_players_side": 0, "to_others": 3},
    ]
    table = sim("win: {turns: 3}")
    assert "Curse" in table
    assert "Why it was lost" not in table
