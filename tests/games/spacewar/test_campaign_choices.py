"""Variables, choices, shops and endings. The fork and the shop are those of docs/campaigns.md."""

import json
import re
from dataclasses import replace

import pytest

from spacewar_arcade.engine.rules import Outcome
from spacewar_arcade.games.spacewar.campaign import fights, offers
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.reader import read_campaign
from spacewar_arcade.games.spacewar.campaign.run_store import RunFile
from spacewar_arcade.games.spacewar.campaign.sim import fought
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.state import Status
from tests.helpers import ROOT
from tests.support.tour.pilot import start_battle, step_of_run

_STORY, FORK, SHOP = re.findall(
    r"```yaml\n(.*?)```", (ROOT / "docs/campaigns.md").read_text("utf-8"), re.S
)
FILE = "themes/frontier/campaigns/own.yaml"
FIRST_CHOICE = "{text: Give a little, cost: {gold: 10}, effects: {give: blessed, turns: 3}}"


@pytest.fixture
def begin(write, library):
    def at_first_stop(text):
        write(FILE, text)
        return runs.travel(runs.begin(read_campaign(library, FILE), 1), 0)

    return at_first_stop


def won(run):
    seen = fights.match_of(GAME, run).observe(0)
    return runs.after_fight(run, replace(seen, outcome=Outcome((0,), ()), turn=2))


def with_choice(keys):
    return SHOP.replace(FIRST_CHOICE, f"{{text: Try, {keys}}}")


@pytest.mark.parametrize(
    ("choice", "mission", "ending"),
    [(0, "ore-train", "They name a child"), (1, "long-odds", "You never learn")],
)
def test_a_choice_decides_the_way_and_the_ending(begin, choice, mission, ending):
    run = runs.travel(runs.choose(begin(FORK), choice), 0)
    assert run.mission_id == mission
    run = won(run)
    assert (run.phase, str(runs.ending_of(run)[0]).startswith(ending)) == ("won", True)


def test_a_status_for_some_turns_lasts_into_one_fight_and_is_saved(begin, home):
    run = runs.travel(runs.choose(begin(SHOP), 0), 0)
    file = RunFile.for_new(home, run)
    assert file.save(run) == file.load()
    seen = fights.match_of(GAME, run).observe(0)
    assert (seen.me.outfit.statuses, seen.variables) == ((Status("blessed", 3),), {"gold": 40})
    assert won(run).fleet[0].outfit.statuses == ()


def test_a_choice_leads_to_a_fight_whose_gold_is_kept(begin):
    run = runs.choose(begin(SHOP), 3)
    assert (run.phase, run.fleet[0].damage, run.variables) == ("fight", 15, {"gold": 75})
    run = fought(GAME, run, "normal")
    assert (run.phase, run.path, run.variables) == ("route", (0,), {"gold": 105})


def test_a_shop_sells_what_can_be_paid_for_and_stays_open(begin):
    run = runs.travel(replace(begin(SHOP), path=(0, 0), variables={"gold": 135}), 0)
    assert (run.offer[0], set(run.offer)) == ("weld", {"weld", "plates", "charm"})
    run = runs.take(run, "plates")
    assert (run.phase, run.variables["gold"], "plates" in run.offer) == ("shop", 95, False)
    poor = replace(run, variables={"gold": 89})
    assert str(offers.why_not_take(poor, "charm")) == "Gold: you have 89 of 90."
    run = won(runs.travel(runs.take(runs.take(run, "charm"), None), 0))
    assert run.fleet[0].outfit.statuses == (Status("blessed"),)


def test_a_shop_needs_no_ship(begin):
    text = """name: Tickets
variables: {gold: {name: Gold, start: 5}}
stages: [{stops: booth}, {missions: ore-train, if: {variable: ticket}}]
stops: {booth: {name: Booth, shop: 1}}
rewards: {ticket: {name: Ticket, cost: {gold: 5}, effects: [{set: {ticket: 1}}, {say: Enjoy.}]}}
"""
    run = begin(text)
    assert runs.take(run, None).phase == "won"
    run = runs.take(runs.take(run, "ticket"), None)
    assert (run.phase, run.variables) == ("route", {"gold": 0, "ticket": 1})
    assert [str(line) for line in run.scene] == ["Enjoy."]


def test_effects_work_on_the_fleet_and_never_destroy_it(begin):
    effects = "[{damage: 999, to: all}, {repair: 4, if: {race: harrier}}, {weapons: [rail]}]"
    run = runs.with_reward(begin(with_choice(f"effects: {effects}")), "escort")
    seen = fights.match_of(GAME, runs.travel(runs.choose(run, 0), 0)).observe(0)
    assert ([ship.shields for ship in seen.fleet], list(seen.weapons())) == ([4, 1], ["rail"])


def test_a_barred_choice_says_why_unless_that_is_a_secret(begin):
    run = begin(with_choice("if: {variable: gold, at_least: 60}"))
    assert str(offers.why_not_choose(run, 0)) == "Not now: only with Gold at 60 or more."
    assert not offers.is_secret(run, run.stop.choices[0].checks)
    run = begin(with_choice("if: {variable: password}"))
    assert offers.is_secret(run, run.stop.choices[0].checks)
    assert offers.open_choices(run) == [1, 3]


ENDINGS = "endings: [{if: {variable: gold, at_least: %d}, story: A}, {if: %s, story: B}]"


@pytest.mark.parametrize(
    ("text", "code", "why"),
    [
        (FORK, 0, "Warnings: 0"),
        (SHOP, 0, "Warnings: 0"),
        (FORK.replace("set: {mercy", "set: {mercey"), 0, "(did you mean “mercey”?)"),
        (FORK.replace("train], if: {", "train], if: {at_least: 2, "), 0, "own.yaml:9: warning: no"),
        (FORK.replace("speaker: ora", "speaker: orra"), 1, "did you mean “ora”"),
        (FORK.replace("set: {mercy: 1}", "repair: 5"), 1, "“repair” needs a ship to keep"),
        (with_choice("cost: {gold: 51}"), 0, "no run can make this choice"),
        (with_choice("cost: {gld: 1}"), 0, "did you mean “gold”"),
        (with_choice("effects: {push: 1}"), 1, "“push” has no meaning between fights"),
        (with_choice("effects: {damage: 1, to: enemies}"), 1, "between fights, “to” is"),
        (with_choice("effects: {give: blest}"), 1, "did you mean “blessed”"),
        (with_choice("mission: tollgate"), 1, "did you mean “toll-gate”"),
        (with_choice("reward: weldd"), 1, "did you mean “weld”"),
        (SHOP + ENDINGS % (10, "{variable: gold, at_least: 50}"), 0, "never shown"),
        (SHOP + ENDINGS % (50, "{variable: gold, at_least: 10}"), 0, "Warnings: 0"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_check_finds_what_is_wrong_and_nothing_else(run, write, text, code, why):
    result = run("check", write(FILE, text))
    assert why in result[1]
    assert result[0] == code


@pytest.mark.slow
def test_sim_plays_choices_and_shops(run, write):
    write(FILE, SHOP.replace("[long-odds]", "[toll-gate]"))
    flags = "--theme frontier --campaign own --bots normal --games 4 --seed 1 --json"
    code, out, _ = run("sim", "spacewar", *flags.split())
    assert (code, "plates" in json.dumps(json.loads(out))) == (0, True)


@pytest.mark.slow
def test_a_player_chooses_and_shops_in_the_window(launch, write):
    write(FILE, SHOP)
    driver = launch()
    driver.open_game("spacewar", 1, theme="frontier", campaign="own")
    start_battle(driver)
    step_of_run(driver)
    assert driver.controls["choice-2"].disabled
    assert "only with under 40 left" in driver.reads()
    while "buy" not in driver.controls:
        step_of_run(driver)
    assert "Gold: 70" in driver.reads()
    driver.click("reward-charm")
    assert driver.controls["buy"].disabled
    driver.click("reward-plates")
    driver.click("buy")
    assert "Gold: 30" in driver.reads()
    driver.click("onward")
    assert (driver.screen.run.taken, driver.screen.run.phase) == (("plates",), "route")


def test_each_ship_keeps_the_statuses_that_are_kept_and_no_others(begin):
    veteran = "  xp: {name: XP, when: always, stacks: 9, kept: true}\n  blessed:"
    drill = "      - {turns: 0, effects: [{give: xp, stacks: 2}, {give: blessed}]}\n"
    run = begin(SHOP.replace("  blessed:", veteran) + drill)
    run = won(runs.choose(run, 3))
    assert run.fleet[0].outfit.statuses == (Status("xp", stacks=2),)
    assert won(runs.travel(run, 0)).fleet[0].outfit.statuses == (Status("xp", stacks=4),)


def test_a_recruit_who_survives_joins_the_fleet(begin):
    hiring = "      - {turns: 0, effects: [{spawn: kiln, joins: true}, {spawn: weaver}]}\n"
    run = won(runs.choose(begin(SHOP + hiring), 3))
    assert [vessel.race for vessel in run.fleet] == ["harrier", "kiln"]


def test_a_choice_can_promote_a_wingman_or_send_it_away_but_never_the_players_ship(begin):
    promotion = "effects: {become: weaver, to: allies, if: {race: kiln}}"
    run = runs.with_reward(begin(with_choice(promotion)), "escort")
    assert [vessel.race for vessel in runs.choose(run, 0).fleet] == ["harrier", "weaver"]
    run = runs.with_reward(begin(with_choice("effects: {remove: true, to: all}")), "escort")
    assert [vessel.race for vessel in runs.choose(run, 0).fleet] == ["harrier"]
