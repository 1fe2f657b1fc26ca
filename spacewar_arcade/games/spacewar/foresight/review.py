"""A finished battle, turn by turn, beside what `hard` would have ordered."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.replays import Replay
from spacewar_arcade.engine.rules import HUMAN, IllegalMove
from spacewar_arcade.games.spacewar.bots.levels import HARD
from spacewar_arcade.games.spacewar.bots.stakes import LIFE
from spacewar_arcade.games.spacewar.foresight.planner import Odds, Planner
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation, observe
from spacewar_arcade.games.spacewar.rules.state import WITHDRAWAL, Order, State

_TURNING_POINTS = 3


@dataclass(frozen=True)
class OrderOutcome:
    """An order, and how the turn goes with it when all others stay as they were."""

    order: Order
    odds: Odds | None
    turn: Turn
    dealt: int  # by the whole side
    taken: int
    worth: int


@dataclass(frozen=True)
class OrderReview:
    seen: Observation  # as the order was given
    played: OrderOutcome
    coached: OrderOutcome
    start: int  # the moves before its turn

    @property
    def regret(self) -> int:
        return self.coached.worth - self.played.worth


def _course(seen: Observation, order: Order, turn: Turn) -> OrderOutcome:
    assert seen.me
    is_ours = [ship.identity.side == seen.me.identity.side for ship in seen.ships]
    hits = [*turn.hits, *(hit for explosion in turn.explosions for hit in explosion.hits)]
    taken = sum(hit.damage for hit in hits if is_ours[hit.seat])
    dealt = sum(hit.damage for hit in hits if is_ours[hit.by] and not is_ours[hit.seat])
    wrecks = sum(-1 if is_ours[explosion.seat] else 1 for explosion in turn.explosions)
    odds = order.target and Planner(seen, order.action).odds(order.destination, order.target)
    return OrderOutcome(order, odds, turn, dealt, taken, dealt - taken + LIFE * wrecks)


def _standing_orders(replay: Replay, seat: int) -> Iterator[tuple[int, int, int]]:
    """The move at which each turn starts, one of the seat's that stood, and the turn's last."""
    start, given = 0, list[int]()
    for n, entry in enumerate(replay.match.log):
        if entry.seat == seat:
            given.pop() if entry.move == WITHDRAWAL else given.append(n)
        if entry.events:
            yield from ((start, own, n) for own in given)
            start, given = n + 1, []


def _turn_with(replay: Replay, own: int, last: int, order: Order) -> Turn | None:
    """None if today's rules do not allow the moves as they were made."""
    log, twin = replay.match.log, replay.match.rewound(own, replay.states[own])
    with suppress(IllegalMove):
        for n in range(own, last + 1):
            twin.play(log[n].seat, order if n == own else log[n].move)
        return next(iter(twin.log[-1].events), None)
    return None


def verdicts(replay: Replay, seat: int) -> Generator[OrderReview | None, None, None]:
    """One for each order of the seat. None comes between, while the coach thinks."""
    log = replay.match.log
    for start, own, last in _standing_orders(replay, seat):
        seen = observe(replay.states[own], seat)
        advice = yield from HARD(seen, Random(own))
        played = _course(seen, log[own].move, log[last].events[0])
        turn = _turn_with(replay, own, last, advice)
        yield OrderReview(seen, played, _course(seen, advice, turn) if turn else played, start)


def turning_points(found: Sequence[OrderReview]) -> list[int]:
    """The orders at which most was won, lost or let slip, in the order of time."""
    orders = range(len(found))
    heaviest = sorted(orders, key=lambda n: -abs(found[n].played.worth))[:_TURNING_POINTS]
    slip = max(orders, key=lambda n: found[n].regret)
    return sorted(
        {*(n for n in heaviest if found[n].played.worth), *[slip] * (found[slip].regret > 0)}
    )


def may_retry(match: Match) -> bool:
    return match.players.count(HUMAN) == 1


def retried(replay: Replay, verdict: OrderReview) -> Match:
    """From the start of that turn, marked as assisted."""
    state: State = replay.states[verdict.start]
    setup = replace(state.setup, is_assisted=True)
    return replay.match.rewound(verdict.start, replace(state, setup=setup))
