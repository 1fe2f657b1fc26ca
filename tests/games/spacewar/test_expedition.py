"""The expedition, and the parts of a campaign that make builds: slots, families and elites."""

import re
from dataclasses import replace
from datetime import date
from itertools import pairwise
from random import Random

import pytest

from spacewar_arcade.games.spacewar.campaign import discoveries, fights, offers, run_store
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.autopilot import decided
from spacewar_arcade.games.spacewar.campaign.sector import MapNode
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.between_turns import after_turn
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.views.campaign.reach_diagram import Reach, reach_of
from spacewar_arcade.storage.scores import Result
from tests.games.spacewar.test_campaigns import EXPEDITION, at_first_fight, won
from tests.helpers import ROOT

REWARDS = EXPEDITION.campaign.rewards


def at(node, *rewards, **variables):
    """Returns a run that has just come to that place, with a stage still ahead of it."""
    run = runs.after_story(runs.begin(EXPEDITION, 1))
    for reward in rewards:
        run = runs.with_reward(run, reward)
    sector = ((replace(node, exits=(0,)),), (MapNode("stray"),))
    return runs.travel(replace(run, sector=sector, variables=run.variables | variables), 0)


def test_no_map_has_a_fight_or_an_event_twice_and_every_place_can_be_reached():
    sectors = {runs.begin(EXPEDITION, seed).sector for seed in range(100)}
    assert len(sectors) == 100
    for sector in sectors:
        places = [node.mission or node.stop for column in sector for node in column]
        once = [place for place in places if place not in ("dock", "market")]
        assert len(once) == len(set(once))
        for column, following in pairwise(sector):
            assert {way for node in column for way in node.exits} == set(range(len(following)))


def test_no_fight_that_a_choice_leads_to_is_on_the_map_or_behind_another_choice():
    campaign = EXPEDITION.campaign
    detours = [choice.mission for stop in campaign.stops.values() for choice in stop.choices]
    detours = list(filter(None, detours))
    on_the_map = {mission for stage in campaign.stages for mission in stage.fights}
    assert len(set(detours) - on_the_map) == len(detours)


@pytest.mark.parametrize("mission", EXPEDITION.sites)
def test_a_full_fleet_fits_into_every_fight_and_every_armed_enemy_shows_plans(mission):
    seen = fights.match_of(GAME, at(MapNode(mission), "gunboat", "tug")).observe(0)
    places = [ship.position.at for ship in seen.ships if ship.alive]
    assert (len(seen.fleet), len(set(places))) == (3, len(places))
    assert not set(places) & set(seen.ground.walls)
    assert all(ship.identity.plans for ship in seen.enemies if ship.identity.race != "freighter")


def test_each_start_has_a_family_of_its_own():
    starts = EXPEDITION.campaign.starts
    families = [runs.begin(EXPEDITION, 1, start.race).main_family for start in starts]
    assert sorted(families) == sorted(EXPEDITION.campaign.families)


@pytest.mark.parametrize("is_elite", [False, True])
def test_a_win_pays_and_offers_the_promised_family_and_the_fleets_own(is_elite):
    run = won(at(MapNode("toll-collector", family="fire", is_elite=is_elite), scrap=0), 50)
    offered = [REWARDS[key] for key in run.offer]
    assert [reward.family for reward in offered[:2]] == ["fire", "speed"]
    assert [reward.rare for reward in offered] == [is_elite] * 3
    assert not any(reward.replaces for reward in offered)


def test_pay_counts_the_win_each_medal_and_an_elite():
    run = at_first_fight()
    assert runs.pay_for(run, medals=2, is_elite=True) == {"scrap": 10 + 2 * 10 + 15}
    after = won(at(MapNode("stray"), scrap=0), 50)
    assert after.variables["scrap"] == 10


def test_a_fifth_ability_takes_the_place_of_the_one_that_is_named_until_a_rack_is_fitted():
    run = at(MapNode("stray"), "blur", "wake", "dynamo")
    assert runs.in_the_way_of(run, "spikes") == ("slipstream", "blur", "wake", "dynamo")
    run = runs.with_reward(run, "spikes", drop="wake")
    assert run.flagship.abilities == ("slipstream", "blur", "dynamo", "spikes")
    assert runs.in_the_way_of(run, "tar")[0] == "spikes"
    assert "gave" in str(offers.why_useless(run, "wake"))
    assert runs.in_the_way_of(runs.with_reward(run, "rack"), "tar") == ()


def test_a_dock_upgrades_only_what_is_aboard_and_in_its_place():
    run = runs.choose(at(MapNode(stop="dock"), "blur", "wake", "dynamo"), 1)
    assert sorted(run.offer) == ["lance-2", "slipstream-2", "stinger-2"]
    assert runs.take(run, "lance-2").flagship_weapons() == ("lance-2", "stinger")
    abilities = runs.take(run, "slipstream-2").flagship.abilities
    assert abilities == ("blur", "wake", "dynamo", "slipstream-2")


def test_a_dock_with_nothing_to_upgrade_says_so():
    run = at(MapNode(stop="dock"), "lance-2", "stinger-2", "slipstream-2")
    assert offers.open_choices(run) == [0, 3]  # It can still mend, or add plating.


def test_an_early_choice_opens_a_later_one_and_decides_the_ending():
    assert offers.open_choices(at(MapNode(stop="archive"))) == [1, 2]
    remembered = runs.choose(at(MapNode(stop="drifter")), 0).variables
    run = runs.choose(at(MapNode(stop="archive"), **remembered), 0)
    assert "forgery" in str(runs.ending_of(run)[0])
    assert "burn very well" in str(runs.ending_of(at(MapNode("stray")))[0])


@pytest.mark.parametrize(
    ("rewards", "last_losses"), [([], [3, 6, 9]), (["sloped-armour"], [0, 2, 5])]
)
def test_stalling_costs_more_with_every_turn(rewards, last_losses):
    state = fights.match_of(GAME, at(MapNode("stray"), *rewards)).state
    far_off = [replace(ship, is_waiting=True, carrier=0) for ship in state.ships[1:]]
    state = replace(state, ships=(state.ships[0], *far_off))
    losses = []
    for _turn in range(12):
        shields = state.ships[0].shields
        fought, turn = fight(state, [Order(state.ships[0].position.at), None, None, None])
        state, _record = after_turn(state, fought, turn, Random(0))
        losses.append(shields - state.ships[0].shields)
    assert losses == [0] * 9 + last_losses


def test_a_run_of_wins_sees_about_a_third_of_the_rewards():
    shares = []
    for seed in range(6):
        run = runs.begin(EXPEDITION, seed, EXPEDITION.campaign.starts[seed].race)
        rng = Random(seed)
        while not run.is_over:
            run = won(run, 100, 30, 30) if run.phase == "fight" else decided(run, rng)
        shares.append(len({*run.offered, *run.taken}) / len(REWARDS))
    assert 0.25 < sum(shares) / len(shares) < 0.42


def result(difficulty, is_won):
    detail = {"difficulty": difficulty}
    return Result("id", 0, "spacewar-campaign", "", 0, is_won, date(2027, 1, 1), detail=detail)


@pytest.mark.parametrize(
    ("results", "hardest"),
    [
        ([], "venture"),
        ([result("venture", False), result("outing", True)], "venture"),
        ([result("venture", True)], "ordeal"),
        ([result("ordeal", False)], "ordeal"),
        ([result("ordeal", True)], "ruin"),
    ],
)
def test_a_win_unlocks_the_next_difficulty(results, hardest):
    assert run_store.open_difficulties(EXPEDITION.campaign, results)[-1] == hardest


def test_a_diagram_shows_the_reach_that_the_data_gives():
    theme = EXPEDITION.theme
    assert reach_of(theme.weapons["jouster"]) == Reach(3, arcs=("fore",))
    assert reach_of(theme.weapons["shock-wave"]) == Reach(2)
    assert reach_of(theme.abilities["long-sight"]).least == 5
    assert reach_of(theme.abilities["close-quarters"]) == Reach(2)
    assert reach_of(theme.abilities["sloped-armour"]) == Reach(0)
    assert reach_of(theme.abilities["slipstream"]) == Reach(0)


def test_what_only_feeds_a_family_is_kept_from_a_ship_with_none_of_it():
    run = at(MapNode("stray"))
    assert "family" in str(offers.why_useless(run, "inferno"))
    assert offers.why_useless(runs.with_reward(run, "flamer"), "inferno") is None


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("blur, family: speed", "blur, family: sped", "no family “sped”"),
        ("replaces: lance,", "replaces: lanse,", "no weapon “lanse”"),
        ("rewards: [prow]", "rewards: [prou]", "no reward “prou”"),
        ("after: ordeal", "after: ordeel", "no difficulty “ordeel”"),
        ("elites: [the-bailiff,", "elites: [bailif,", "no mission “bailif”"),
        ("{turns: 14, effects", "{destroyed: boss, effects", "only for “turns” or a variable"),
    ],
)
def test_check_names_the_line_of_a_fault(run, write, old, new, why):
    text = (ROOT / "themes/frontier/campaigns/expedition.yaml").read_text("utf-8")
    code, out, _err = run(
        "check", write("themes/frontier/campaigns/mine.yaml", text.replace(old, new))
    )
    line = text[: text.index(old)].count("\n") + 1
    assert (code, f"mine.yaml:{line}: error: " in out, why in out) == (1, True, True)


def test_the_order_of_an_act_differs_between_runs_and_its_boss_stays_last():
    sectors = [runs.begin(EXPEDITION, seed).sector for seed in range(40)]
    columns_of_docks = {
        index
        for sector in sectors
        for index in range(6, 10)
        if MapNode(stop="dock").key in [node.key for node in sector[index]]
    }
    assert columns_of_docks == {6, 7, 8, 9}
    assert {sector[10][0].mission for sector in sectors} == {"holding-company", "the-actuary"}


def test_three_runs_in_a_row_share_no_opening_and_no_last_boss(home):
    scores = home.scores
    ends = []
    for seed in range(3):
        visited = discoveries.visited(run_store.records(scores, EXPEDITION))
        run = runs.begin(EXPEDITION, seed, visited=visited)
        while not run.is_over:
            run = won(run, 100, 30, 30) if run.phase == "fight" else decided(run, Random(seed))
        run_store.record(scores, run)
        ends += [run.places_so_far[0].key, run.places_so_far[-1].key]
    assert len(set(ends)) == 6
    found = discoveries.discoveries(EXPEDITION, run_store.records(scores, EXPEDITION))
    assert (found.bosses_beaten.count, found.bosses_beaten.total) == (7, 7)
    assert (found.endings.count > 0, found.endings.total) == (True, 4)


def test_the_boss_that_ended_a_run_is_visited_but_not_beaten():
    lost = replace(result("venture", False), detail={"places": ["stop/dock", "the-bailiff"]})
    found = discoveries.discoveries(EXPEDITION, [lost, result("venture", True)])
    assert (found.places.count, found.bosses_beaten.count) == (2, 0)


def test_prizes_that_are_left_are_sold_but_a_shops_goods_are_not():
    after_a_win = won(at(MapNode("toll-collector", family="fire")), 50)
    assert runs.take(after_a_win, None).variables["scrap"] == after_a_win.variables["scrap"] + 20
    assert runs.take(at(MapNode(stop="market"), scrap=5), None).variables["scrap"] == 5


def test_every_figure_in_an_explanation_stands_in_the_data():
    theme = EXPEDITION.theme
    parts = [*theme.abilities.values(), *theme.weapons.values(), *theme.terrain.values()]
    explained = [part for part in parts if part.explanation]
    assert len(explained) > 10
    for part in explained:
        data = part.model_dump_json(exclude={"explanation"}, exclude_defaults=True)
        figures = set(re.findall(r"\d+(?:\.\d+)?", str(part.explanation)))
        # “Not 4 hexes away” is worded as “within 3”.
        one_less = {str(int(hexes) - 1) for hexes in re.findall(r'"away":(\d+)', data)}
        assert figures - {"1"} - one_less <= set(re.findall(r"\d+(?:\.\d+)?", data)), part.name
