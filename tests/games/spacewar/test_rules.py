from dataclasses import replace
from random import Random

import pytest

from spacewar_arcade.engine.rules import ALL, ONLOOKER, IllegalMove
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.scoring import standings
from spacewar_arcade.games.spacewar.rules.state import Action, Entrant, Order
from spacewar_arcade.games.spacewar.rules.turns import RULES, sentry_order
from tests.helpers import match_of, ship, state_of, stay


def play_turn(state, *ships):
    for seat in sorted(RULES.to_act(state)):
        state, events = RULES.play(state, seat, ships[seat][-1], Random(0))
    return state, events[0]


def fought(*ships, **options):
    return play_turn(state_of(*ships, **options), *ships)


@pytest.mark.parametrize(
    ("race", "speed", "action", "expected"),
    [
        ("plain", 2, Action.NONE, range(5)),
        ("plain", 5, Action.NONE, range(3, 6)),
        ("racer", 0, Action.NONE, range(5)),
        ("racer", 0, Action.SELF_DESTRUCT, range(3)),
        ("plain", 30, Action.NONE, [5]),
    ],
)
def test_momentum(race, speed, action, expected):
    state = state_of(ship(race, (7, 6), speed=speed), ship("plain", (1, 1)))
    flights = RULES.observe(state, 0).helm(action).flights
    assert {distance(Hex(7, 6), place) for place in flights} == set(expected)


@pytest.mark.parametrize(
    ("order", "why"),
    [
        (Order(Hex(9, 6), Action.TORPEDO, Hex(1, 1)), "at most 4 hexes"),
        (Order(Hex(2, 11)), "outside the field"),
        (Order(Hex(1, 2), Action.PHASERS), "hex to fire at"),
        (Order(Hex(1, 2), Action.PHASERS, Hex(0, 0)), "hex to fire at"),
    ],
)
def test_a_refusal_says_why(order, why):
    with pytest.raises(IllegalMove, match=why):
        match_of("jumper", "plain").play(0, order)


def test_a_cloak_hides_a_ship_from_enemies_only():
    seen = []
    for destination in ((7, 8), (9, 6)):
        state, turn = fought(
            ship("ghost", (7, 6), destination),
            ship("ghost", (1, 1), action="phasers", target=(1, 2)),
            ship("plain", (14, 1)),
            ship("plain", (14, 10), action="self-destruct"),
            teams=True,
        )
        seen.append(
            [(RULES.observe(state, s), RULES.observe_event(turn, s)) for s in (2, ONLOOKER)]
        )
        for seat in (0, 1, 3, ALL):
            assert RULES.observe(state, seat).ships[0].position.at == destination
    assert seen[0] == seen[1]
    assert seen[0][0][0].ships[0].last_seen.position.at == (7, 6)


def test_one_team_becomes_a_free_for_all():
    seen = match_of("plain", "plain", "sentry", teams=True).observe(0)
    assert (seen.teams, seen.teams_called_off, len(seen.enemies)) == (False, True, 2)


def test_a_team_shares_its_victory_dead_or_alive_and_pays_for_friendly_fire():
    ships = (
        ship("plain", (7, 2), action="torpedo", target=(7, 6)),
        ship("plain", (7, 6), shields=10),
        ship(Entrant("healer", rank=3), (7, 7), shields=5),
        ship("sentry", (14, 1), shields=200),
    )
    state, _ = fought(*ships, teams=True)
    outcome = RULES.outcome(state)
    assert outcome.winners == (0, 1)
    assert outcome.scores[:3] == (250 + 300 - 60, 250 + 300 + 60, 0)
    assert standings(outcome.scores, state.fallen) == [0, 3, 2, 1]


def test_a_battle_is_drawn_when_nobody_or_only_a_sentry_is_left():
    bombs = [ship("plain", at, action="self-destruct") for at in ((1, 1), (7, 7))]
    state, _ = fought(*bombs, ship("sentry", (14, 1), shields=200))
    assert RULES.outcome(state).winners == ()


def test_a_battle_is_drawn_after_two_hundred_turns():
    ships = ship("plain", (1, 1)), ship("plain", (7, 7))
    state, _ = play_turn(replace(state_of(*ships), turn=199), *ships)
    assert RULES.outcome(state) is None
    assert RULES.outcome(play_turn(state, *ships)[0]).winners == ()


def test_sentries_stand_still_and_never_hit_each_other():
    match = match_of("plain", "plain", "sentry", "sentry")
    assert match.to_act == {0, 1}
    state, rng = match.state, Random(1)
    orders = {sentry_order(match.observe(2), rng) for _ in range(500)}
    assert 100 < len(orders) < 147
    for order in orders:
        idle = [Order(other.position.at) for other in state.ships]
        ships = fight(state, [*idle[:2], order, idle[3]])[0].ships
        assert (ships[3].shields, ships[2].position.at) == (200, (1, 11))


def test_names_are_not_shared_while_others_remain():
    fleet = [s.identity for s in match_of("plain", "plain", "plain", "plain").state.ships]
    assert len({who.captain for who in fleet}) == len({who.ship for who in fleet}) == 4
    assert {str(who.captain) for who in fleet[:2]} == {"Ash", "Birch"}


def test_a_group_picks_among_its_races():
    picked = {match_of("quick", "plain", seed=n).state.ships[0].identity.race for n in range(20)}
    assert picked == {"racer", "jumper"}


def test_a_computer_captain_spends_five_points_a_rank():
    stats = match_of(Entrant("plain", rank=10), "plain").state.ships[0].identity.stats
    spent = (stats.shields - 100) / 10 + (stats.phasers + stats.torpedo - 50) / 5 + stats.engine - 5
    assert spent == 50
    assert stats.engine <= 10


def test_an_order_cannot_be_given_twice():
    match = match_of("plain", "plain")
    match.play(0, stay(match, 0))
    with pytest.raises(IllegalMove):
        match.play(0, stay(match, 0))
