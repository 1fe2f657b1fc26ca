"""Odds, rehearsals, misses, reviews and withdrawals."""

import math
from dataclasses import replace
from random import Random

import pytest

from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.bots import play_out
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.replays import parse_replay, replay_text_of
from spacewar_arcade.engine.rules import HUMAN, IllegalMove, Player
from spacewar_arcade.games.spacewar.content.setup import make_setup
from spacewar_arcade.games.spacewar.foresight import review
from spacewar_arcade.games.spacewar.foresight.planner import Planner
from spacewar_arcade.games.spacewar.foresight.rehearsal import rehearse
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.state import MOST_WITHDRAWALS, WITHDRAWAL, Entrant, Order
from spacewar_arcade.games.spacewar.wording.damage_log import turn_log

GUNS = [
    "kind: beam, damage: 20, tick: 40, pulses: 4, width: 3",
    "kind: beam, damage: 20, tick: 70, range: 4",
    "kind: projectile, damage: 20, speed: 3",
    "kind: projectile, damage: 20, speed: 7, tick: 30, shots: 3, spread: 30, range: 6",
    "kind: projectile, damage: 20, speed: 4, size: 7, blast: 1",
]
MARKS = {(6, 6): "#", (8, 5): "@", (4, 8): "%", (9, 9): "#"}


@pytest.mark.parametrize("gun", GUNS)
@pytest.mark.slow
def test_the_odds_name_just_the_courses_on_which_the_rules_score_a_hit(firing_range, gun):
    match, rng, hits = firing_range.battle(gun, (5, 4), (8, 8), marks=MARKS, speed=1), Random(1), 0
    seen = match.observe(0)
    planner, reach = Planner(seen), sorted(seen.reach(1))
    for _shot in range(12):
        order = Order(rng.choice(planner.own_draft.flights), "gun", rng.choice(reach))
        turns = {place: fight(match.state, [order, Order(place)])[1] for place in reach}
        struck = [
            p for p, turn in turns.items() if any(h.source == "gun" and h.seat for h in turn.hits)
        ]
        odds = planner.odds(order.destination, order.target)
        assert (odds.hits, odds.courses) == (struck, len(reach))
        hits += len(struck)
    assert 0 < hits < 12 * len(reach)


def test_no_aim_covers_more_than_the_first_of_the_best(firing_range):
    seen = firing_range.battle(GUNS[2], (5, 4), (8, 8), speed=1).observe(0)
    planner = Planner(seen)
    planner.own_draft.pick(Hex(6, 5))
    covered = {at: len(planner.odds(Hex(6, 5), at).hits) for at in seen.field.hexes}
    best = [covered[aim] for aim in planner.best_aims(planner.focus, math.inf)]
    assert (best[0], best) == (max(covered.values()), sorted(best, reverse=True))


@pytest.mark.parametrize(
    ("gun", "ally"),
    [("kind: beam, damage: 9", (6, 7)), (GUNS[4], (6, 8))],
    ids=["beam", "blast"],
)
def test_the_best_aim_never_hurts_an_ally(firing_range, gun, ally):
    match = firing_range.battle(gun, (7, 2), (7, 7), ally, sides=(1, 2, 1))

    def harms(aim, course):
        orders = [Order(Hex(7, 2), "gun", aim), Order(course), Order(Hex(*ally))]
        return any(hit.seat == 2 and hit.by == 0 for hit in fight(match.state, orders)[1].hits)

    def best_aims():
        planner = Planner(match.observe(0))
        planner.own_draft.pick(Hex(7, 2))
        return planner.best_aims(1, math.inf)

    courses = match.observe(0).reach(1)
    assert any(harms(aim, course) for aim in best_aims() for course in courses)
    match.play(2, Order(Hex(*ally)))
    assert best_aims()
    assert not any(harms(aim, course) for aim in best_aims() for course in courses)


def test_a_rehearsal_with_a_right_guess_is_the_turn_itself(firing_range):
    match = firing_range.battle(GUNS[3], (5, 4), (7, 8), marks=MARKS, speed=2)
    for _turn in range(4):
        orders = {seat: firing_range.order_of("normal", seat) for seat in (0, 1)}
        rehearsed = rehearse(match.observe(0), orders)
        for seat, order in orders.items():
            match.play(seat, order)
        assert rehearsed == match.log[-1].events[0]


def test_a_rehearsal_knows_nothing_of_an_order_or_an_unseen_ship(firing_range):
    turns = []
    for hiding_place in ((7, 6), (7, 8)):
        match = firing_range.battle(GUNS[0], (7, 2), (7, 7), marks={(7, 6): "~", (7, 8): "~"})
        firing_range.turn(None, hiding_place)
        match.play(1, Order(Hex(*hiding_place), "gun", Hex(7, 2)))
        turns.append(rehearse(match.observe(0), {0: Order(Hex(7, 2), "gun", Hex(7, 9))}))
    assert (turns[0], turns[0].hits) == (turns[1], ())


@pytest.mark.parametrize(
    ("gun", "course", "target", "marks", "why"),
    [
        ("", (7, 9), (7, 9), {}, "The shot passed 1 hex ahead."),
        ("", (7, 9), (7, 7), {}, "The shot passed 1 hex behind."),
        ("", (7, 7), (7, 9), {}, "The shot went 2 hexes wide."),
        (", range: 4", (7, 7), (7, 7), {}, "The shot fell 2 hexes short."),
        ("", (7, 7), (7, 7), {(3, 7): "#"}, "In the way: Rock."),
    ],
)
def test_the_log_says_why_a_shot_missed(firing_range, gun, course, target, marks, why):
    gun = f"kind: beam, damage: 9, tick: 45{gun}"
    match = firing_range.battle(gun, (1, 7), (7, 7), marks=marks)
    firing_range.turn(((1, 7), "gun", target), course)
    [mine], [theirs] = (turn_log(match.observe(n), match.history(n)[0]) for n in (0, 1))
    assert str(mine.text) == f"Gun: You missed {match.state.ships[1].identity.ship}. {why}"
    assert str(theirs.text).endswith(f"missed you. {why}")


def test_an_order_can_be_taken_back_until_the_last_is_in_but_not_for_ever(firing_range):
    match = firing_range.battle(GUNS[0], (5, 4), (8, 8))
    for _change in range(MOST_WITHDRAWALS):
        match.play(0, Order(Hex(5, 5)))
        match.play(0, WITHDRAWAL)
        assert match.to_act == {0, 1}
    match.play(0, Order(Hex(5, 3)))
    with pytest.raises(IllegalMove):
        match.play(0, WITHDRAWAL)
    match.play(1, Order(Hex(8, 8)))
    assert match.state.ships[0].position.at == (5, 3)
    with pytest.raises(IllegalMove):
        match.play(1, WITHDRAWAL)


def test_a_review_follows_the_orders_that_stood_and_a_retry_is_assisted(library, tmp_path):
    setup = make_setup(library, "frontier", [Entrant("harrier"), Entrant("kiln")], map_id="the-pit")
    match = Match(GAME, setup, [HUMAN, Player("hard")], 2)
    match.play(0, Order(match.state.ships[0].position.at))
    match.play(0, WITHDRAWAL)
    play_out(match, [GAME.bot("easy"), GAME.bot("hard")])
    replay = parse_replay({GAME.id: GAME}, replay_text_of(match), tmp_path)
    verdicts = finish(review.review_orders(replay, 0))
    assert [verdict.played.turn for verdict in verdicts] == match.history(0)
    assert sum(verdict.played.taken for verdict in verdicts) == match.state.ships[0].tally.taken
    assert sum(verdict.regret for verdict in verdicts) > 0
    again = review.retried(replay, verdicts[2])
    assert again.observe(0) == replace(verdicts[2].seen, is_assisted=True)
    play_out(again, [GAME.bot("hard")] * 2)
    assert parse_replay({GAME.id: GAME}, replay_text_of(again), tmp_path).states[-1] == again.state
