"""Bots play any theme from its numbers."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from scripts.benchmarks.spacewar_duels import COMMODORE, duel
from spacewar_arcade.api import GAMES, HUMAN, Library, Match, Player, play_out
from spacewar_arcade.games.spacewar.api import Entrant, Order, load_theme, make_setup
from spacewar_arcade.games.spacewar.bots.appraisal.appraiser import forecast_of
from spacewar_arcade.games.spacewar.bots.ballistics import Volleys, worth_aiming
from spacewar_arcade.games.spacewar.bots.courses import courses_of
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.ships import upgrades
from tests.games.spacewar.conftest import TERRAIN

GAME = GAMES["spacewar"]
BEAM = "kind: beam, damage: 30"
SHIPPED = [
    weapon.model_copy(update={"effects": ()})
    for theme in ("pocket", "frontier", "sail")
    for weapon in load_theme(Library(), theme).carried().values()
    if weapon.is_aimed
]


@pytest.mark.parametrize("weapon", SHIPPED, ids=lambda weapon: str(weapon.name))
@pytest.mark.slow
def test_the_bots_ballistics_agree_with_the_rules_among_all_terrain(firing_range, weapon):
    """Whatever they are sure of happens. A graze, within one unit, may go either way."""
    rng, symbols = (
        Random(str(weapon.name)),
        [line.split('"')[1] for line in TERRAIN.split("\n")[2:-1]],
    )
    places = [(row, column) for row in range(2, 13) for column in range(2, 12)]
    marks = dict(
        zip(
            rng.sample([at for at in places if at not in ((8, 4), (6, 7))], 18),
            symbols * 2,
            strict=True,
        )
    )
    match = firing_range.battle(BEAM, (8, 4), (6, 7), marks=marks, speed=2, hull="shields: 9999")
    theme = match.setup.theme.model_copy(update={"weapons": {"gun": weapon}})
    match.state = state = replace(match.state, setup=replace(match.setup, theme=theme))
    seen, turn = match.observe(0), theme.rules.turn
    own, other = (
        courses_of(forecast_of(seen), ship, np.random.default_rng(0)) for ship in seen.ships
    )
    pairs = worth_aiming(seen.ground, turn, weapon, own, np.arange(len(seen.field.hexes)), [other])
    volleys, expected = Volleys.of(seen.ground, turn, weapon, own, *pairs), []
    for berth in (-1, 1):
        expected.append(np.zeros((len(pairs[0]), len(other))))
        volley, row, count = volleys.hits(other, theme.size_of("boat"), berth)
        expected[-1][volley, row] = count
    for is_hit, cases in ((True, expected[0] > 0), (False, expected[1] == 0)):
        agreed = 0
        for volley, row in rng.sample(np.argwhere(cases).tolist(), 30):
            order = Order(
                own.destination(pairs[0][volley]), "gun", seen.field.hexes[pairs[1][volley]]
            )
            assert not seen.helm("gun").why_not_aim(order.destination, order.target)
            hits = fight(state, [order, Order(other.destination(row))])[1].hits
            agreed += any(hit.cause == "weapon" and hit.seat == 1 for hit in hits) == is_hit
        assert agreed >= 29  # a beam's pulses are sampled


def orders(firing_range, bot="hard", count=10):
    return [firing_range.order_of(bot, seed=seed) for seed in range(count)]


@pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
@pytest.mark.parametrize(
    "gun", ["kind: beam, damage: 0", f"{BEAM}, range: 1", "kind: mine, damage: 0"]
)
def test_it_ignores_a_useless_weapon(firing_range, bot, gun):
    firing_range.battle(gun, (7, 2), (7, 11))
    assert {order.action for order in orders(firing_range, bot)} == {"none"}


def test_it_steers_to_bring_an_arc_to_bear(firing_range):
    match = firing_range.battle(f"{BEAM}, arcs: [port]", (7, 4), (7, 8), hull="speed_change: 1")
    given = orders(firing_range)
    assert all(order.action == "gun" and order.destination.row >= 7 for order in given)
    match.play(0, given[0])


def test_it_spends_a_reload_behind_cover(firing_range):
    wall = {(row, 5): "#" for row in (4, 5, 6)}
    gun = f"{BEAM}, tick: 85, width: 20, reload: 3"
    firing_range.battle(gun, (7, 4), (7, 12), marks=wall, hull="engine: 2")
    firing_range.turn(((7, 4), "gun", (13, 4)))
    assert sum(order.destination.row < 7 for order in orders(firing_range)) >= 9


def test_it_keeps_off_mines_and_storms_and_lays_mines_of_its_own(firing_range):
    storms = dict.fromkeys([(6, 5), (8, 5)], "^")
    firing_range.battle("kind: mine, damage: 40, size: 8", (7, 4), (7, 6), marks=storms)
    firing_range.turn(None, ((7, 8), "gun"))
    given = orders(firing_range)
    assert {order.destination for order in given}.isdisjoint([*storms, (7, 6)])
    assert sum(order.action == "gun" for order in given) >= 5


def test_it_shoots_its_way_through_a_wall(firing_range):
    match = firing_range.battle(
        BEAM, (7, 2), (7, 12), marks={(row, 6): "*" for row in range(1, 14)}
    )
    for turn in range(12):
        if not match.outcome:
            order = firing_range.order_of("hard", seed=turn)
            firing_range.turn(((*order.destination,), order.action, order.target))
    assert match.outcome.winners == (0,)


def test_it_goes_for_the_ship_that_a_mission_hangs_on(firing_range):
    firing_range.theme(BEAM)
    ships = [
        "{race: boat, side: 1, at: [3, 6], pilot: player}",
        "{id: barge, race: boat, side: 1, at: [11, 6], pilot: none}",
        "{race: boat, side: 2, at: [7, 6], pilot: hard}",
    ]
    text = f"name: M\nships: [{', '.join(ships)}]\nlose: [{{destroyed: barge}}]\n"
    firing_range.write("themes/range/missions/m.yaml", text)
    [setup] = GAME.setups(firing_range.library, 1, {"theme": "range", "mission": "m"})
    firing_range.match = Match(GAME, setup, [HUMAN, None, Player("hard")], 1)
    assert all(firing_range.order_of("hard", 2, seed).target.row > 7 for seed in range(6))


@pytest.mark.parametrize("rank", [0, COMMODORE])
@pytest.mark.slow
def test_hard_learns_a_runners_habits(rank):
    assert [duel("hard", "runner", rank, seed) for seed in range(5)].count("won") >= 4


def test_hard_spends_its_points_with_sense():
    setup = make_setup(Library(), "pocket", [Entrant("dart", COMMODORE)] * 2)
    for seed in range(3):
        match = Match(GAME, setup, [Player("hard"), Player("normal")], seed)
        planned, random = (ship.identity.stats for ship in match.state.ships)
        assert planned == upgrades.spend(setup.theme, "dart", COMMODORE, None) != random
        assert min(planned.phasers - 20, planned.torpedo - 30) == 0  # one weapon is fired at a time


@pytest.mark.parametrize("bot", ["classic", "easy", "normal"])
@pytest.mark.parametrize("theme", ["frontier", "sail"])
@pytest.mark.slow
def test_every_order_is_legal_in_a_crowd_on_a_random_map(theme, bot):
    entrants = [Entrant("random", side=1 + n % 2) for n in range(5)] + [Entrant("sentry")]
    setup = make_setup(Library(), theme, entrants, map_id="random", pixel_perfect=True)
    match = Match(GAME, setup, [*[Player(bot)] * 5, None], 2)
    play_out(match, [GAME.bot(bot)] * 5)
    assert sum(ship.tally.dealt for ship in match.state.ships) > 0
