import json
import re
from dataclasses import replace
from datetime import date
from itertools import pairwise

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.rules import Outcome
from spacewar_arcade.games.spacewar.campaign import fights, run_store
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.daily import begin_daily
from spacewar_arcade.games.spacewar.campaign.reader import load_campaign
from spacewar_arcade.games.spacewar.campaign.run_store import RunFile
from spacewar_arcade.games.spacewar.campaign.sim import fought
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.storage.problems import ProblemError
from tests.helpers import FIXTURES, ROOT
from tests.support.tour.pilot import (
    ace,
    enter_order,
    finish_turn,
    start_battle,
    step_of_run,
)

EXPEDITION = load_campaign(Library(), "frontier", load_theme(Library(), "frontier"), "expedition")


def at_first_fight(seed=1):
    return runs.travel(runs.after_story(runs.begin(EXPEDITION, seed)), 0)


def won(run, *shields):
    seen = fights.match_of(GAME, run).observe(0)
    ships = [replace(ship, shields=own) for ship, own in zip(seen.ships, shields, strict=False)]
    return runs.after_fight(
        run, replace(seen, ships=tuple(ships), outcome=Outcome((0,), ()), turn=2)
    )


def test_every_way_through_any_sector_has_eight_to_ten_fights_and_choices():
    sectors = {runs.begin(EXPEDITION, seed).sector for seed in range(100)}
    assert len(sectors) == 100
    for sector in sectors:
        assert sum(all(node.mission for node in column) for column in sector) == 8
        assert sum(any(node.mission for node in column) for column in sector) == 10
        for column, following in pairwise(sector):
            assert {way for node in column for way in node.exits} == set(range(len(following)))
            assert all(len(node.exits) >= min(2, len(following)) for node in column)


def test_a_day_has_one_run_for_everyone():
    first, again, later = (begin_daily(EXPEDITION, date(2027, 1, day)) for day in (1, 1, 2))
    assert replace(first, id=again.id) == again
    assert first.sector != later.sector


def test_damage_and_rewards_last_and_a_lost_wingman_stays_lost():
    run = won(at_first_fight(), 50)
    kinds = [run.campaign.rewards[own].prize for own in run.offer]
    assert (kinds[0], len(set(kinds))) == (run.node.prize, 3)
    left = 50 + runs.repair_for(run, run.medals)
    for reward in ("gunboat", "nova", "veil"):
        run = runs.take(run, reward)
    run = runs.travel(run, run.ways_on[0])
    seen = fights.match_of(GAME, run).observe(0)
    assert [ship.shields for ship in seen.fleet] == [left, 45]
    assert list(seen.weapons()) == ["lance", "stinger", "nova"]
    assert [a.cloak for a in seen.theme.abilities_of(seen.me.identity.race)] == [True]
    assert len(won(run, 50, -1).fleet) == 1


def test_a_new_hull_keeps_what_was_won_and_never_sinks_the_ship():
    run = won(at_first_fight(), 1)
    for reward in ("rail", "citadel", "doom"):
        run = runs.take(run, reward, drop="nova")
    assert run.flagship.weapons == ("flak", "stinger", "rail", "doom")
    run = runs.take(replace(run, fleet=(replace(run.fleet[0], damage=250),)), "corsair")
    assert run.shields_of(0) - run.fleet[0].damage == 1


@pytest.mark.parametrize("mission", EXPEDITION.sites)
def test_a_full_fleet_fits_into_every_fight(mission):
    run = runs.take(runs.take(won(at_first_fight(), 50), "gunboat"), "tug")
    run = replace(run, sector=((replace(run.node, mission=mission),),), path=(0,))
    seen = fights.match_of(GAME, run).observe(0)
    places = [ship.position.at for ship in seen.ships if ship.alive]
    assert (len(seen.fleet), len(set(places))) == (3, len(places))
    assert not set(places) & set(seen.ground.walls)


def test_a_loss_ends_the_expedition_but_not_a_plain_series(library):
    charter = load_campaign(library, "sail", load_theme(library, "sail"), "homeward")
    ends = []
    for run in (at_first_fight(), runs.travel(runs.begin(charter, 1), 0)):
        match = fights.match_of(GAME, run)
        match.play(0, Order(match.observe(0).helm("self-destruct").flights[0], "self-destruct"))
        while not match.outcome:
            seat = min(match.to_act)
            match.play(seat, Order(match.observe(seat).helm("none").flights[0]))
        ends.append(runs.after_fight(run, match.observe(0)).phase)
    assert ends == ["lost", "fight"]


def test_a_stored_run_opens_and_plays_on(home):
    file = RunFile.for_new(home, at_first_fight())
    file.document.path.parent.mkdir(parents=True)
    file.document.path.write_bytes((FIXTURES / "spacewar/v1-run.json").read_bytes())
    run = file.load()
    assert (run.wins, run.taken, run.phase) == (1, ("escort",), "fight")
    assert fought(GAME, run, "normal").turns > run.turns


def test_a_damaged_run_is_refused_and_kept(home):
    file = RunFile.for_new(home, at_first_fight())
    run = file.save(at_first_fight())
    assert file.load() == run
    damaged = file.document.path.read_text("utf-8").replace('"wins": 0', '"wins": 9')
    file.document.path.write_text(damaged, "utf-8")
    with pytest.raises(ProblemError, match="damaged"):
        file.load()
    file.save(run)
    assert [path.read_text("utf-8") for path in file.document.path.parent.glob("*.kept-1")] == [
        damaged
    ]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("[duel, hold-out]", "[duel, holdout]", "no mission “holdout”"),
        ("stops: [dock]", "stops: [dork]", "no stop “dork”"),
        ("{ability: plating}", "{ability: plate}", "no ability “plate”"),
        ("offers: [repairs]", "offers: [repair]", "no reward “repair”"),
        ("{name: Repairs, repair", "{repair", "“name” is missing"),
        ("pilot: easy, shields", "at: [40, 1], pilot: easy, shields", "outside the field"),
    ],
)
def test_check_names_the_line_of_a_fault(run, folder, old, new, why):
    run("new", "campaign", "mine")
    path = folder / "themes/frontier/campaigns/mine.yaml"
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new), "utf-8")
    code, out, _ = run("check", path)
    line = text[: text.index(old)].count("\n") + 1
    assert (code, f"mine.yaml:{line}: error: " in out, why in out) == (1, True, True)


@pytest.mark.parametrize("theme", ["frontier", "pocket"])
@pytest.mark.slow
def test_a_new_campaign_plays_in_sim(run, theme):
    assert run("new", "campaign", "mine", "--theme", theme)[0] == 0
    flags = ("--theme", theme, "--campaign", "mine", "--bots", "normal", "--games", 2, "--json")
    result = json.loads(run("sim", "spacewar", *flags)[1])
    lost = sum(mission["lost"] for mission in result["missions"].values())
    assert (result["games"], result["wins"]) == (2, [2 - lost])
    assert "no difficulty" in run("sim", "spacewar", *flags, "--difficulty", "x")[2]


@pytest.mark.slow
def test_an_expedition_is_played_from_its_first_screen_to_its_end_across_restarts(launch):
    driver = launch()
    driver.open_menu("spacewar")
    driver.screen.flow.seed = 5
    driver.click("campaigns")
    assert driver.controls["ship-grappler"].disabled
    driver.choose("difficulty", "outing")
    start_battle(driver)
    while "board" not in driver.controls:
        step_of_run(driver)
    enter_order(driver, ace(driver.screen.seen))
    finish_turn(driver)
    seen, driver = driver.screen.seen, launch()
    driver.click("continue-spacewar")
    assert driver.screen.seen == seen
    for phase in ("choice", "route"):  # the first is reached on the report, before it is left
        while driver.screen.flow.run.phase != phase:
            step_of_run(driver)
        before, driver = driver.screen.flow.run, launch()
        driver.click("continue-spacewar")
        assert driver.screen.run == before
    while type(driver.screen).__name__ != "EndingScreen":
        step_of_run(driver)
    run = driver.screen.run
    assert (run.phase, 8 <= run.wins <= 10, "Unlocked: Grappler" in driver.reads()) == (
        "won",
        True,
        True,
    )
    driver = launch()
    assert "continue-spacewar" not in driver.controls
    [record] = run_store.records(driver.home.scores, EXPEDITION)
    assert (record.won, record.points) == (True, run.points)
    driver.open_game("spacewar", theme="frontier", campaign="expedition")
    assert not driver.controls["ship-grappler"].disabled


def test_the_guides_story_is_told_page_by_page(launch, write):
    text, *_others = re.findall(
        r"```yaml\n(.*?)```", (ROOT / "docs/campaigns.md").read_text("utf-8"), re.S
    )
    write("themes/frontier/campaigns/two-days.yaml", text)
    driver = launch()
    driver.open_game("spacewar", theme="frontier", campaign="two-days")
    start_battle(driver)
    assert "The barge leaves at dawn." in driver.reads()
    while "board" not in driver.controls:
        step_of_run(driver)
    assert str(driver.screen.seen.mission.name) == "Ore Train"
