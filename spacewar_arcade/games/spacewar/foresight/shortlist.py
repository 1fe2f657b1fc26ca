"""Puts the destinations or the targets of an order in a row, the sensible ones first."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.games.spacewar.foresight.forecaster import Forecaster
from spacewar_arcade.games.spacewar.foresight.happenings import Happening
from spacewar_arcade.games.spacewar.foresight.planner import Planner
from spacewar_arcade.games.spacewar.foresight.preview import UNAIMED, Future, Preview
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import possible_orders
from spacewar_arcade.games.spacewar.rules.state import Order

_MOST_TARGETS = 130  # those nearest to other ships. The arrows reach the rest.


def foreseen(forecaster: Forecaster, order: Order, may_be_rough: bool = False) -> Steps[Preview]:
    """Previews an order. A shot with no target yet may still win, so it is never a defeat."""
    preview = yield from forecaster.preview(order, may_be_rough=may_be_rough)
    if order.action != UNAIMED:
        return preview
    futures = []
    for future in preview.futures:
        happenings = future.happenings.copy()
        del happenings[Happening("lost", preview.seat)]
        futures.append(replace(future, happenings=happenings))
    return replace(preview, futures=tuple(futures))


def _balance(seen: Observation, seat: int, future: Future) -> int:
    """Returns what the enemies lose, less what the player's side loses."""
    side = seen.ships[seat].side
    balance = 0
    for ship in seen.ships:
        loss = future.loss(ship.seat)
        balance += -loss if ship.side == side else loss
    return balance


def _merit(seen: Observation, preview: Preview) -> tuple[float, ...]:
    seat = preview.seat
    kills = [preview.chance_of(Happening("destroyed", ship.seat)) for ship in seen.enemies]
    return (
        preview.chance_of(Happening("won", seat)),
        -preview.chance_of(Happening("lost", seat)),
        -preview.chance_of(Happening("destroyed", seat)),
        sum(kills),
        fmean(_balance(seen, seat, future) for future in preview.futures),
    )


def _known_places(seen: Observation, seats: Sequence[int]) -> list[Hex]:
    """Returns where those ships are, and where they are known to be going."""
    places = []
    for seat in seats:
        ship = seen.ships[seat]
        places.append(ship.known.at)
        places += [order.destination for order in possible_orders(seen, ship)]
    return places


def _nearest_first(places: Sequence[Hex], to: Sequence[Hex]) -> list[Hex]:
    return sorted(places, key=lambda place: min((distance(place, at) for at in to), default=0))


def _destinations(planner: Planner) -> list[Hex]:
    """Ranks destinations toward a place that wins, or else toward the enemy in focus."""
    seen = planner.seen
    goals = seen.mission.win if seen.mission else ()
    toward = [Hex(*goal.place) for goal in goals if goal.place]
    if not toward and planner.focus is not None:
        toward = _known_places(seen, [planner.focus])
    places = _nearest_first([move.destination for move in planner.moves()], toward)
    # Those that cost the shot come after those that keep it.
    return sorted(places, key=lambda place: not planner.draft.helm.can_reach(place))


def _targets(planner: Planner) -> list[Hex]:
    seen = planner.seen
    draft = planner.draft
    assert draft.destination
    others = [ship.seat for ship in seen.ships if ship.alive and ship.seat != draft.ship.seat]
    places = _nearest_first(draft.helm.targets(draft.destination), _known_places(seen, others))
    in_range = set(draft.field_of_fire(draft.destination))
    return sorted(places, key=lambda place: place not in in_range)[:_MOST_TARGETS]


def _hit_share(planner: Planner, destination: Hex, target: Hex) -> tuple[float, float]:
    """Returns the share of courses that a shot hits: of the enemy in focus, and of another."""
    odds = planner.odds(destination, target)
    if odds is None:
        return 0, 0
    share = len(odds.hits) / odds.courses
    return (share, 0) if odds.seat == planner.focus else (0, share)


def shortlist(
    planner: Planner, forecaster: Forecaster | None, may_use_odds: bool
) -> Steps[list[Hex]]:
    """Lists the hexes for the draft's present step. With no forecaster, only nearness counts.

    The odds against secret orders are what Best aim goes by, so they count as a hint.
    """
    is_moving = planner.draft.step == "move"
    places = _destinations(planner) if is_moving else _targets(planner)
    merits: dict[Hex, tuple[float, ...]] = {}
    for place in places:
        yield
        order = planner.order_with(place)
        assert order
        merits[place] = ()
        if forecaster:
            preview = yield from foreseen(forecaster, order, may_be_rough=True)
            merits[place] = _merit(planner.seen, preview)
        if may_use_odds and order.target and not is_moving:
            merits[place] += _hit_share(planner, order.destination, order.target)
    return sorted(places, key=merits.__getitem__, reverse=True)
