"""A finished battle, turn by turn, beside what the coach would have ordered.

The coach is the hard bot. Each turn is played again with its order in place of the player's.
The two are judged by their average over all that could have happened, and not by their luck.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean
from typing import NamedTuple

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.replays import Replay
from spacewar_arcade.engine.rules import HUMAN, IllegalMove
from spacewar_arcade.games.spacewar.bots.levels import HARD
from spacewar_arcade.games.spacewar.bots.ship_values import LIFE
from spacewar_arcade.games.spacewar.foresight.other_outcomes import could_have_happened
from spacewar_arcade.games.spacewar.foresight.planner import Odds, Planner
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.onlooker import observe
from spacewar_arcade.games.spacewar.rules.scoring import outcome
from spacewar_arcade.games.spacewar.rules.state import WITHDRAWAL, Order, State
from spacewar_arcade.games.spacewar.rules.turns import run_turn

_TURNING_POINTS = 3  # This many of the weightiest turns are pointed out.
_AS_GOOD = 3  # Two orders whose averages differ by no more points than this are equally good.


@dataclass(frozen=True)
class OrderOutcome:
    """An order, and how the turn goes with it when all others stay as they were."""

    order: Order
    odds: Odds | None
    turn: Turn
    dealt: int  # by the whole side
    taken: int
    worth: int  # what it dealt less what it took, with a bonus for each ship destroyed
    average: float  # its worth over all that could have happened


@dataclass(frozen=True)
class OrderReview:
    seen: Observation  # as the order was given
    played: OrderOutcome
    coached: OrderOutcome
    start: int  # the moves before its turn

    @property
    def regret(self) -> int:
        """How much better the coach's order does on average. A slight difference counts as none."""
        difference = self.coached.average - self.played.average
        return round(difference) if abs(difference) > _AS_GOOD else 0


class _Balance(NamedTuple):
    dealt: int
    taken: int
    worth: int


def _balance(seen: Observation, turn: Turn) -> _Balance:
    assert seen.me
    side = seen.me.side
    # Spawned ships cost nothing, so only what happens to the seats' ships counts.
    ours = {ship.seat for ship in seen.seated_ships if ship.side == side}
    theirs = {ship.seat for ship in seen.seated_ships} - ours
    our_shooters = seen.seats_on(side)
    wrecks = {explosion.seat for explosion in turn.explosions}
    wreck_balance = len(wrecks & theirs) - len(wrecks & ours)
    hits = turn.all_hits
    taken = sum(hit.damage for hit in hits if hit.seat in ours)
    dealt = sum(hit.damage for hit in hits if hit.by in our_shooters and hit.seat in theirs)
    return _Balance(dealt, taken, dealt - taken + LIFE * wreck_balance)


def _average(seen: Observation, order: Order, states: Sequence[State]) -> Steps[float]:
    """Runs each of those states with that order. Its luck is the same whatever the order."""
    assert seen.me
    worths = []
    for number, state in enumerate(states):
        yield
        orders = list(state.orders)
        orders[seen.me.seat] = order
        after, turn = run_turn(replace(state, orders=tuple(orders)), Random(number))
        worth = _balance(seen, turn).worth
        if seen.mission and (result := outcome(after)):  # There is more to it than shields.
            worth += LIFE if seen.seat in result.winners else -LIFE
        worths.append(worth)
    return fmean(worths)


def _outcome(
    seen: Observation, order: Order, turn: Turn, states: Sequence[State]
) -> Steps[OrderOutcome]:
    odds = None
    if order.target:
        odds = Planner(seen, order.action).odds(order.destination, order.target)
    average = yield from _average(seen, order, states)
    return OrderOutcome(order, odds, turn, *_balance(seen, turn), average)


class _LoggedOrder(NamedTuple):
    """Where an order and its turn lie in the match's log."""

    turn_start: int
    entry: int
    turn_end: int


def _standing_orders(replay: Replay, seat: int) -> Iterator[_LoggedOrder]:
    """Yields the seat's orders that were not withdrawn."""
    turn_start = 0
    given: list[int] = []
    for index, entry in enumerate(replay.match.log):
        if entry.seat == seat and entry.move == WITHDRAWAL:
            given.pop()
        elif entry.seat == seat:
            given.append(index)
        if entry.events:  # The last order of a turn carries what happened in it.
            for order_index in given:
                yield _LoggedOrder(turn_start, order_index, index)
            turn_start = index + 1
            given = []


def _turn_with(replay: Replay, logged: _LoggedOrder, order: Order) -> Turn | None:
    """Plays the turn again with that order. Returns None if the rules no longer allow it."""
    log = replay.match.log
    twin = replay.match.rewound(logged.entry, replay.states[logged.entry])
    with suppress(IllegalMove):
        twin.play(log[logged.entry].seat, order)
        for entry in log[logged.entry + 1 : logged.turn_end + 1]:
            twin.play(entry.seat, entry.move)
        return next(iter(twin.log[-1].events), None)
    return None


def _with_all_orders(replay: Replay, logged: _LoggedOrder) -> State:
    """Returns the state just before the turn ran, with its last order too."""
    state: State = replay.states[logged.turn_end]
    last = replay.match.log[logged.turn_end]
    ship = observe(state, last.seat).me
    assert ship
    orders = list(state.orders)
    orders[ship.seat] = last.move
    return replace(state, orders=tuple(orders))


def review_orders(replay: Replay, seat: int) -> Steps[list[OrderReview]]:
    """Judges each order of the seat."""
    log = replay.match.log
    orders = list(_standing_orders(replay, seat))
    reviews: list[OrderReview] = []
    for logged in orders:
        yield len(reviews) / len(orders)
        seen = observe(replay.states[logged.entry], seat)
        advice = yield from HARD(seen, Random(logged.entry))
        states = yield from could_have_happened(_with_all_orders(replay, logged), seat)
        real_turn = log[logged.turn_end].events[0]
        played = yield from _outcome(seen, log[logged.entry].move, real_turn, states)
        coached = played
        if turn := _turn_with(replay, logged, advice):
            coached = yield from _outcome(seen, advice, turn, states)
        reviews.append(OrderReview(seen, played, coached, logged.turn_start))
    return reviews


def turning_points(reviews: Sequence[OrderReview]) -> list[int]:
    """Returns the orders at which most was won, lost or let slip, in the order of time."""
    indexes = range(len(reviews))
    heaviest_first = sorted(indexes, key=lambda index: -abs(reviews[index].played.worth))
    points = {index for index in heaviest_first[:_TURNING_POINTS] if reviews[index].played.worth}
    worst_slip = max(indexes, key=lambda index: reviews[index].regret)
    if reviews[worst_slip].regret > 0:
        points.add(worst_slip)
    return sorted(points)


def may_retry(match: Match) -> bool:
    return match.players.count(HUMAN) == 1


def retried(replay: Replay, verdict: OrderReview) -> Match:
    """Returns the match as it was at the start of that turn, marked as assisted."""
    state: State = replay.states[verdict.start]
    setup = replace(state.setup, is_assisted=True)
    return replay.match.rewound(verdict.start, replace(state, setup=setup))
