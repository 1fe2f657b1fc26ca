"""A ship with `plans` shows its orders before anyone else chooses, and carries one of them out."""

from collections import Counter
from dataclasses import replace

import pytest

from spacewar_arcade.api import GAMES, HUMAN, Match
from spacewar_arcade.engine.rules import ALL, IllegalMove, Player
from spacewar_arcade.games.spacewar.api import Hex, Order
from spacewar_arcade.games.spacewar.rules.state import WITHDRAWAL, State
from spacewar_arcade.storage.codec import from_json, to_json
from spacewar_arcade.storage.problems import ProblemError

GAME = GAMES["spacewar"]
GUN = "kind: beam, damage: 10"
PLANS = (Order(Hex(7, 9)), Order(Hex(6, 10), "gun", Hex(7, 3)), Order(Hex(7, 11)))
THREE_PLANS = replace(PLANS[0], alternatives=PLANS[1:])


def against_bots(firing_range, *places, hull="plans: 3", seed=1, **more):
    setup = firing_range.battle(GUN, (7, 3), (7, 10), *places, hull=hull, **more).setup
    players = [HUMAN, *[Player("normal")] * (1 + len(places))]
    firing_range.match = Match(GAME, replace(setup, secret_seats=()), players, seed)
    return firing_range.match


def test_planning_ships_choose_first_and_one_by_one(firing_range):
    match = against_bots(firing_range, (1, 1))
    assert match.to_act == {1}
    with pytest.raises(IllegalMove):
        match.play(0, Order(Hex(7, 3)))
    match.play(1, THREE_PLANS)
    assert match.to_act == {2}
    assert match.observe(2).ships[1].plans == PLANS
    match.play(2, Order(Hex(1, 2)))  # This is what a bot does that knows nothing of plans.
    assert match.to_act == {0}
    assert [ship.plans for ship in match.observe(0).ships] == [(), PLANS, (Order(Hex(1, 2)),)]


def test_a_shown_plan_cannot_be_taken_back(firing_range):
    match = against_bots(firing_range)
    match.play(1, THREE_PLANS)
    with pytest.raises(IllegalMove):
        match.play(1, WITHDRAWAL)


def test_each_plan_is_as_likely_and_no_state_holds_the_pick(firing_range):
    match = against_bots(firing_range)
    match.play(1, THREE_PLANS)
    saved = from_json(State, to_json(State, match.state))
    assert saved == match.state
    assert match.observe(ALL).ships[1].order is None
    ends = Counter()
    for seed in range(150):
        twin = Match(GAME, match.setup, match.players, seed, state=saved)
        twin.play(0, Order(Hex(7, 3)))
        ends[twin.state.ships[1].position.at] += 1
    assert set(ends) == {plan.destination for plan in PLANS}
    assert min(ends.values()) > 35


@pytest.mark.parametrize(
    "alternatives",
    [PLANS[1:], (Order(Hex(1, 1)),), (replace(PLANS[1], alternatives=PLANS[2:]),)],
    ids=["too many", "out of reach", "nested"],
)
def test_bad_plans_are_refused(firing_range, alternatives):
    match = against_bots(firing_range, hull="plans: 2")
    with pytest.raises(IllegalMove):
        match.play(1, replace(PLANS[0], alternatives=alternatives))


def test_people_keep_their_orders_secret(firing_range):
    match = firing_range.battle(GUN, (7, 3), (7, 10), hull="plans: 3")
    assert match.to_act == {0, 1}
    with pytest.raises(IllegalMove):
        match.play(1, THREE_PLANS)
    match.play(1, PLANS[0])
    assert match.observe(0).ships[1].plans == ()
    assert match.observe(0).ships[1].order is None


def test_an_unseen_ship_shows_no_plans(firing_range):
    match = against_bots(firing_range, marks={(7, 10): "~"})
    match.play(1, Order(Hex(7, 10)))
    match.play(0, Order(Hex(7, 3)))
    match.play(1, THREE_PLANS)
    hidden = match.observe(0).ships[1]
    assert (hidden.position, hidden.plans, hidden.order) == (None, (), None)


@pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
def test_a_bots_plans_differ(firing_range, bot):
    match = against_bots(firing_range)
    match.play(1, firing_range.order_of(bot, seat=1))
    ends = {plan.destination for plan in match.observe(0).ships[1].plans}
    assert len(ends) > 1


def test_a_spawned_ship_shows_its_races_plans(firing_range):
    firing_range.battle(
        "kind: device, effects: [{spawn: boat}]", (7, 3), (7, 10), hull="plans: 2", speed=1
    )
    firing_range.turn(((7, 3), "gun"))
    plans = firing_range.match.observe(1).ships[2].plans
    assert len({plan.destination for plan in plans}) == 2
    firing_range.turn()
    assert firing_range.match.state.ships[2].position.at in {plan.destination for plan in plans}


def test_an_unknown_character_is_reported(firing_range):
    with pytest.raises(ProblemError, match="sniper"):
        against_bots(firing_range, hull="plans: 1, character: snipper")
