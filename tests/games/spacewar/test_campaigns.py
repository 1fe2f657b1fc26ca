import json
import re
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.rules import Outcome
from spacewar_arcade.games.spacewar.campaign import fights, run_store
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.autopilot import decided
from spacewar_arcade.games.spacewar.campaign.daily import begin_daily
from spacewar_arcade.games.spacewar.campaign.reader import load_campaign
from spacewar_arcade.games.spacewar.campaign.run_store import RunFile
from spacewar_arcade.games.spacewar.campaign.sim import fought
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.data.mission import MissionShip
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
    """Passes the opening stop by, so that none of its bargains is in force."""
    run = runs.after_story(runs.begin(EXPEDITION, seed))
    return runs.travel(replace(run, path=(0,)), 0)


def won(run, *shields):
    seen = fights.match_of(GAME, run).observe(0)
    ships = [replace(ship, shields=own) for ship, own in zip(seen.ships, shields, strict=False)]
    return runs.after_fight(
        run, replace(seen, ships=tuple(ships), outcome=Outcome((0,), ()), turn=2)
    )


def test_a_tougher_sentry_starts_from_a_sentrys_shields_and_not_a_ships():
    run = replace(at_first_fight(), difficulty="outing")
    theme = run.theme.model_copy(
        update={"sentry": run.theme.sentry.model_copy(update={"shields": None})}
    )
    sentry = MissionShip(race="sentry", side=2, pilot="none")
    factor = run.level.toughness * run.stage.toughness
    assert factor != 1
    assert fights._hardened(run, theme, sentry).shields == round(200 * factor)


def test_a_speaker_who_goes_on_speaking_is_named_once(launch):
    driver = launch()
    driver.open_game("spacewar", 3, theme="frontier", campaign="expedition")
    start_battle(driver)
    spoken = [line for line in driver.screen.run.next_stage.story if line.speaker]
    assert len(spoken) == 2
    assert driver.reads().count("Ora, your mechanic") == 1


def test_a_day_has_one_run_for_everyone():
    first, again, later = (begin_daily(EXPEDITION, date(2027, 1, day)) for day in (1, 1, 2))
    assert replace(first, id=again.id) == again
    assert first.sector != later.sector


def test_damage_and_rewards_last_and_a_lost_wingman_stays_lost():
    run = won(at_first_fight(), 50)
    left = 50 + runs.repair_for(run, run.medals)
    for reward in ("gunboat", "nova", "sloped-armour"):
        run = runs.with_reward(run, reward)
    seen = fights.match_of(GAME, run).observe(0)
    assert [ship.shields for ship in seen.fleet] == [left, 40]
    assert list(seen.weapons()) == ["lance", "stinger", "nova"]
    assert [str(ability.name) for ability in seen.abilities(0)] == ["Slipstream", "Sloped Armour"]
    assert len(won(run, 50, -1).fleet) == 1


def released_run(home):
    """Returns a run of the expedition as an earlier release stored it, after its first fight."""
    file = RunFile.for_new(home, at_first_fight())
    file.document.path.parent.mkdir(parents=True)
    file.document.path.write_bytes((FIXTURES / "spacewar/v1-expedition-run.json").read_bytes())
    return file.load()


def test_a_campaign_with_no_families_offers_the_promised_kind_and_two_others(home):
    run = runs.take(released_run(home), None)
    run = won(runs.travel(run, run.ways_on[0]), 50, 45)
    kinds = [run.campaign.rewards[own].prize for own in run.offer]
    assert (kinds[0], len(set(kinds))) == (run.node.prize, 3)


def test_a_new_hull_keeps_what_was_won_and_never_sinks_the_ship(home):
    run = released_run(home)
    for reward in ("rail", "citadel", "doom"):
        run = runs.take(run, reward, drop="nova")
    assert run.flagship.weapons == ("flak", "stinger", "rail", "doom")
    run = runs.take(replace(run, fleet=(replace(run.fleet[0], damage=250),)), "corsair")
    assert run.shields_of(0) - run.fleet[0].damage == 1


@pytest.mark.slow
def test_a_released_expedition_is_played_to_its_end(home):
    run = released_run(home)
    assert len(run.sector) == 12
    rng = Random(1)
    while not run.is_over:
        run = fought(GAME, run, "normal") if run.phase == "fight" else decided(run, rng)
    assert run.wins + run.losses > 1


def test_a_loss_ends_the_expedition_but_not_a_plain_series(library):
    charter = load_campaign(library, "sail", load_theme(library, "sail"), "homeward")
    ends = []
    for run in (at_first_fight(), runs.travel(runs.begin(charter, 1), 0)):
        match = fights.match_of(GAME, run)
        while not match.outcome:
            seat = min(match.to_act)
            action = "self-destruct" if seat == 0 else "none"
            match.play(seat, Order(match.observe(seat).helm(action).flights[0], action))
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
    assert sum(loss["runs"] for loss in result["losses"]) == lost
    assert "no difficulty" in run("sim", "spacewar", *flags, "--difficulty", "x")[2]


@pytest.mark.slow
def test_an_expedition_is_played_from_its_first_screen_to_its_end_across_restarts(launch):
    driver = launch()
    driver.open_menu("spacewar")
    driver.screen.flow.seed = 5
    driver.click("campaigns")
    assert driver.controls["ship-kiln"].disabled
    driver.choose("difficulty", "outing")
    start_battle(driver)
    while "board" not in driver.controls:
        step_of_run(driver)
    driver.until(lambda: driver.screen.draft)  # The enemies show their plans first.
    enter_order(driver, ace(driver.screen.seen))
    finish_turn(driver)
    driver.until(lambda: driver.screen.draft)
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
    assert (run.phase, run.wins >= 7, "Unlocked: Kiln" in driver.reads()) == (
        "won",
        True,
        True,
    )
    driver = launch()
    assert "continue-spacewar" not in driver.controls
    [record] = run_store.records(driver.home.scores, EXPEDITION)
    assert (record.won, record.points) == (True, run.points)
    driver.open_game("spacewar", theme="frontier", campaign="expedition")
    assert not driver.controls["ship-kiln"].disabled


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
