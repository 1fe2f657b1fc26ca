"""Bots read the plans that are shown, and choose their own together and by character."""

from random import Random
from statistics import fmean

import pytest

from scripts.benchmarks.spacewar_players import without_plans
from spacewar_arcade.api import GAMES, HUMAN, Match, Player, play_out
from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.engine.replays import parse_replay, replay_text_of
from spacewar_arcade.games.spacewar.api import Entrant, Hex, Order, distance, load_theme, make_setup
from spacewar_arcade.games.spacewar.content.missions import load_mission, players_of
from spacewar_arcade.games.spacewar.foresight import review
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.shown_plans import as_one_order
from tests.games.spacewar.conftest import TERRAIN

GAME = GAMES["spacewar"]
SEEDS = range(6)
THEME = """
name: Range
rules:
  turn: {knockout: true}
  ship: {collision_damage: 20}
  explosion: {damage: 0}
weapons:
  gun: {name: Gun, kind: beam, damage: 30, width: 6}
  quick: {name: Quick, kind: beam, damage: 30, tick: 2}
  late: {name: Late, kind: beam, damage: 30, tick: 88, width: 6}
  ram: {name: Ram, kind: beam, damage: 5, tick: 88, push: 2}
  mortar: {name: Mortar, kind: beam, damage: 30, blast: 1}
  lob: {name: Lob, kind: beam, damage: 0, effects: [{damage: 30, aimed: true, within: 1}]}
  salve: {name: Salve, kind: beam, damage: 0, effects: [{repair: 30}]}
  pulse: {name: Pulse, kind: device, effects: [{damage: 30, to: enemies, within: 2}]}
races:
  boat: {name: Boat, picture: a.png, weapons: [gun]}
  hulk: {name: Hulk, picture: a.png, weapons: [gun], engine: 0}
"""
readers = pytest.mark.parametrize("bot", ["normal", "hard"])


def ship(at, side=2, race="boat", plans=1, speed=0, **more):
    pilot = more.pop("pilot", "normal")
    keys = {"at": list(at), "side": side, "race": race, "pilot": pilot, "speed": speed}
    return keys | {"plans": plans} | more


def player(at, **more):
    return ship(at, side=1, pilot="player", **more)


def ward(at, **more):
    return ship(at, side=1, race="hulk", pilot="none", id="ward", **more)


@pytest.fixture
def begin(firing_range):
    def begin(*ships, marks=None, seed=1):
        firing_range.write("themes/range/theme.yaml", THEME + TERRAIN)
        firing_range.map(marks or {})
        text = f"name: Test\nmap: field\nships: {list(ships)}\n"
        if any(one.get("id") == "ward" for one in ships):
            text += "lose: [{destroyed: ward}]\n"
        firing_range.write("themes/range/missions/test.yaml", text)
        library = firing_range.library
        setup = load_mission(library, "range", load_theme(library, "range"), "test").setup()
        return Match(GAME, setup, players_of(setup, [HUMAN]), seed)

    return begin


def order_of(match, bot, seat, seed):
    return choice_of(GAME.bot(bot), match.observe(seat), Random(seed))


def shields_after(match, order, plan=0):
    """Runs the turn with that order for the first ship, and that plan for each that shows any."""
    orders = [
        given.plans[plan % len(given.plans)] if given else Order(one.position.at)
        for given, one in zip(match.state.orders, match.state.ships, strict=True)
    ]
    after, _turn = fight(match.state, [order, *orders[1:]])
    return [one.shields for one in after.ships]


def answers(match, bot):
    return [order_of(match, bot, 0, seed) for seed in SEEDS]


def stays_and_fires(at, weapon, target):
    return Order(Hex(*at), weapon, Hex(*target))


# Reading


@readers
def test_it_dodges_every_plan_and_hits_where_the_ship_will_be(begin, bot):
    match = begin(
        player((7, 3), speed=2, weapons=["late"]), ship((7, 9), speed=3, plans=2, weapons=["late"])
    )
    plans = [Order(Hex(4, 8), "late", Hex(7, 3)), Order(Hex(4, 8), "late", Hex(6, 3))]
    match.play(1, as_one_order(plans))
    for order in answers(match, bot):
        assert [shields_after(match, order, plan) for plan in (0, 1)] == [[100, 70]] * 2


@readers
def test_it_shields_a_ship_that_it_must_guard(begin, bot):
    match = begin(player((6, 5)), ship((7, 10), weapons=["late"]), ward((7, 2), damage=80))
    match.play(1, stays_and_fires((7, 10), "late", (7, 2)))
    assert shields_after(match, Order(Hex(6, 5)))[2] < 0
    assert all(shields_after(match, order)[2] == 20 for order in answers(match, bot))


@readers
def test_it_destroys_the_ship_whose_shot_it_cannot_dodge(begin, bot):
    frail = {"race": "hulk", "shields": 10}
    me = player((7, 6), race="hulk", weapons=["quick"])
    match = begin(me, ship((5, 6), **frail), ship((7, 11), **frail))
    match.play(1, Order(Hex(5, 6)))
    match.play(2, stays_and_fires((7, 11), "gun", (7, 6)))
    assert all(shields_after(match, order) == [100, 10, -20] for order in answers(match, bot))


@readers
def test_it_leaves_a_ship_to_the_fire_of_its_own_side(begin, bot):
    frail = {"race": "hulk", "shields": 10}
    match = begin(player((3, 6)), ship((7, 6), **frail), ship((7, 11), **frail))
    match.play(1, Order(Hex(7, 6)))
    match.play(2, stays_and_fires((7, 11), "gun", (7, 6)))
    for order in answers(match, bot):
        assert max(shields_after(match, order)[1:]) < 0


@readers
def test_it_pushes_a_ship_into_a_wall(begin, bot):
    me = player((7, 6), race="hulk", weapons=["ram"])
    match = begin(me, ship((7, 3), race="hulk"), ship((7, 9), race="hulk"), marks={(7, 10): "#"})
    match.play(1, Order(Hex(7, 3)))
    match.play(2, Order(Hex(7, 9)))
    assert all(shields_after(match, order) == [100, 100, 75] for order in answers(match, bot))


@readers
def test_it_aims_a_blast_where_it_catches_two(begin, bot):
    places = [(7, 2), (7, 10), (6, 10)]
    me = player((7, 6), race="hulk", weapons=["mortar"])
    match = begin(me, *(ship(at, race="hulk") for at in places))
    for seat, at in enumerate(places, 1):
        match.play(seat, Order(Hex(*at)))
    assert all(shields_after(match, order) == [100, 100, 70, 70] for order in answers(match, bot))


@readers
def test_it_ends_clear_of_a_lobbed_shot_and_lobs_over_a_rock(begin, bot):
    me = player((7, 4), weapons=["lob"])
    match = begin(me, ship((7, 9), weapons=["lob"]), marks={(7, 8): "#"})
    match.play(1, Order(Hex(7, 11), "lob", Hex(7, 5)))
    assert all(shields_after(match, order) == [100, 70] for order in answers(match, bot))


def test_plans_can_be_hidden_from_a_bot(begin):
    views = []
    for destination in (Hex(7, 8), Hex(7, 10)):
        match = begin(player((7, 3)), ship((7, 9)))
        match.play(1, Order(destination))
        views.append(match.observe(0))
    assert views[0] != views[1]
    assert without_plans(views[0]) == without_plans(views[1])


# Choosing


def show_plans(match, bot, seed):
    while (seat := min(match.to_act)) != 0:
        match.play(seat, order_of(match, bot, seat, seed))


def test_better_pilots_leave_fewer_ways_out(begin):
    def safe_share(bot, seed):
        enemies = [ship(at, weapons=["late"], speed=2) for at in ((3, 7), (7, 11), (11, 7))]
        match = begin(player((7, 6)), *enemies)
        show_plans(match, bot, seed)
        flights = match.observe(0).helm("none").flights
        return fmean(shields_after(match, Order(at))[0] == 100 for at in flights)

    easy, hard = (fmean(safe_share(bot, seed) for seed in SEEDS) for bot in ("easy", "hard"))
    assert hard < easy / 2


def plans_of(match, seat=1, bot="normal"):
    return [order_of(match, bot, seat, seed) for seed in SEEDS]


def test_a_charger_closes_in_and_a_sniper_backs_away(begin):
    def gaps(character):
        match = begin(player((7, 4)), ship((7, 7), speed=2, character=character))
        return [distance(plan.destination, Hex(7, 4)) for plan in plans_of(match)]

    assert max(gaps("charger")) <= 2
    assert min(gaps("sniper")) >= 5


def test_a_raider_goes_for_what_the_player_guards(begin):
    def hits_on_ward(character):
        hits = 0
        for seed in SEEDS:
            match = begin(player((10, 4)), ship((7, 7), character=character), ward((3, 9)))
            show_plans(match, "normal", seed)
            hits += shields_after(match, Order(Hex(10, 4)))[2] < 100
        return hits

    assert hits_on_ward("raider") == len(SEEDS)
    assert hits_on_ward("herder") <= 1


def test_a_guardian_mends_its_leader_and_stands_before_it(begin):
    leader = ship((7, 10), race="hulk", shields=200, damage=100)
    guard = ship((5, 9), speed=1, character="guardian", weapons=["gun", "salve"])
    match = begin(player((7, 2)), leader, guard)
    match.play(1, Order(Hex(7, 10)))
    for plan in plans_of(match, seat=2):
        assert plan.action == "salve"
        assert distance(plan.destination, Hex(7, 10)) <= 2
        assert distance(plan.destination, Hex(7, 2)) < 8


def test_a_device_is_kept_until_it_can_reach(begin):
    near = begin(player((7, 4)), ship((7, 7), speed=2, weapons=["pulse"]))
    assert all(plan.action == "pulse" for plan in plans_of(near))
    assert all(distance(plan.destination, Hex(7, 4)) <= 2 for plan in plans_of(near))
    far = begin(player((1, 1)), ship((13, 13), weapons=["pulse"]))
    assert all(plan.action == "none" for plan in plans_of(far))


def test_a_ship_follows_its_cycle(begin):
    match = begin(player((7, 4)), ship((7, 8), weapons=["gun", "late"], cycle=["late"], plans=3))
    assert {plan.action for move in plans_of(match) for plan in move.plans} == {"late"}


def test_a_hard_pilot_fires_no_blast_beside_its_ally(begin):
    for seed in SEEDS:
        match = begin(player((7, 4), race="hulk"), ship((7, 3)), ship((7, 9), weapons=["mortar"]))
        match.play(1, Order(Hex(7, 3)))
        show_plans(match, "hard", seed)
        assert shields_after(match, Order(Hex(7, 4)))[1] == 100


def test_a_ship_that_cannot_move_shows_different_shots(begin):
    match = begin(player((7, 4), speed=2), ship((7, 8), race="hulk", plans=3, weapons=["late"]))
    for move in plans_of(match):
        assert len({plan.target for plan in move.plans} - {None}) == 3


# Reviews and searches


def test_a_review_judges_an_order_the_same_whichever_plan_was_carried_out(begin, tmp_path):
    plans = [stays_and_fires((7, 9), "gun", (7, 3)), stays_and_fires((7, 9), "gun", (1, 9))]
    verdicts = []
    for seed in SEEDS:
        match = begin(player((7, 3)), ship((7, 9), plans=2), seed=seed)
        match.play(1, as_one_order(plans))
        match.play(0, Order(Hex(7, 3)))
        match.play(1, Order(Hex(7, 9), "self-destruct"))
        match.play(0, Order(Hex(7, 3)))
        replay = parse_replay({GAME.id: GAME}, replay_text_of(match), tmp_path)
        verdicts.append(finish(review.review_orders(replay, 0))[0])
    assert {verdict.played.worth for verdict in verdicts} == {0, -30}
    assert {verdict.played.average for verdict in verdicts} == {-15}
    assert {verdict.regret for verdict in verdicts} == {30}  # The coach fires back.


def hider(seen, rng):
    hunter = seen.enemies[0].known.at
    flights = seen.helm("none").flights
    hideouts = list(filter(seen.ground.hides, flights)) or flights
    return Order(max(hideouts, key=lambda at: distance(at, hunter) + rng.random()))


@pytest.mark.slow
def test_hard_finds_a_ship_that_only_hides(library):
    entrants = [Entrant("random"), Entrant("random")]
    setup = make_setup(library, "frontier", entrants, map_id="shroud")
    matches = (Match(GAME, setup, [Player("hard")] * 2, seed) for seed in range(10))
    winners = [play_out(match, [GAME.bot("hard"), hider]).winners for match in matches]
    assert winners.count((0,)) >= 8
