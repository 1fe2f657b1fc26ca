"""Whatever a theme's effects are, bots give legal orders, and a player's foresight works."""

import math
from random import Random

import pytest

from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.replays import parse_replay, replay_text_of
from spacewar_arcade.games.spacewar.foresight.misses import why_missed
from spacewar_arcade.games.spacewar.foresight.planner import Planner
from spacewar_arcade.games.spacewar.foresight.review import review_orders, turning_points
from spacewar_arcade.games.spacewar.game import GAME
from tests.games.spacewar.test_random_effects import random_battle

BOTS = ("classic", "easy", "normal", "hard")


def look_ahead(seen, order):
    planner = Planner(seen, order.action)
    planner.own_draft.pick(order.destination)
    if order.target and (odds := planner.odds(order.destination, order.target)):
        assert len(odds.hits) <= odds.courses
    for ship in seen.ships:
        planner.guess_at(ship.seat)
    assert seen.me.seat in [flight.seat for flight in planner.rehearsal.flights]
    if seen.turn == 2:
        aims = planner.best_aims(planner.focus, math.inf)
        assert not any(planner.own_draft.helm.why_not_aim(order.destination, aim) for aim in aims)


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 24))]
)
def test_bots_play_a_random_theme_and_it_can_be_reviewed(firing_range, tmp_path, seed):
    match = random_battle(firing_range, Random(seed))
    while not match.outcome:
        seat = min(match.to_act)
        order = firing_range.order_of(BOTS[(seed + seat) % len(BOTS)], seat, len(match.log))
        if seat == 0:
            look_ahead(match.observe(seat), order)
        match.play(seat, order)  # An illegal order raises an error.
        assert match.log[-1].move == order
        if match.log[-1].events:
            miss = why_missed(match.observe(0), match.history(0)[-1], 0)
            assert miss is None or miss.seat != 0

    replay = parse_replay({GAME.id: GAME}, replay_text_of(match), tmp_path / "replay.json")
    reviews = finish(review_orders(replay, 0))
    assert len(reviews) == sum(entry.seat == 0 for entry in match.log)
    assert set(turning_points(reviews)) <= set(range(len(reviews)))
