"""The rules of Battleships."""

from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from spacewar_arcade.engine.rules import ALL, IllegalMove, Outcome, Rules, Seat
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.moves import (
    Deploy,
    Deployed,
    Echo,
    Event,
    Fire,
    Move,
    Shot,
    Sonar,
    Toss,
    Volley,
)
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.packing import random_layout
from spacewar_arcade.games.battleships.rules.refusals import (
    check_targets,
    explain_clash,
)
from spacewar_arcade.games.battleships.rules.sea import Cell, Layout
from spacewar_arcade.games.battleships.rules.setup import Mode, Setup, daily_layout
from spacewar_arcade.i18n import msg

T = TypeVar("T")


@dataclass(frozen=True)
class State:
    """Holds the whole match. Each tuple has an entry for each seat."""

    setup: Setup
    layouts: tuple[Layout | None, ...]
    charts: tuple[Chart, ...]
    turn: Seat | None = None
    shots_left: int = 0
    assisted: tuple[bool, ...] = (False, False)


def _with_seat(pair: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    """Returns the pair with that seat's entry replaced."""
    return (value, pair[1]) if seat == 0 else (pair[0], value)


def _shots_a_turn(setup: Setup, own_chart: Chart) -> int:
    return len(own_chart.afloat) if setup.mode == Mode.SALVO else 1


def _deploy(
    state: State, seat: Seat, layout: Layout, rng: Random
) -> tuple[State, tuple[Event, ...]]:
    setup = state.setup
    if state.turn is not None:
        raise IllegalMove(msg("Ships cannot move once the battle has begun."))
    if len(layout) != len(setup.fleet.ships):
        raise IllegalMove(msg("Every ship needs a place."))
    for ship, berth in enumerate(layout):
        if clash := setup.sea.clash(ship, berth, layout[:ship]):
            raise IllegalMove(explain_clash(setup.fleet, clash))
    state = replace(state, layouts=_with_seat(state.layouts, seat, layout))
    if None in state.layouts:
        return state, (Deployed(seat, layout),)
    first = rng.randrange(2)
    state = replace(state, turn=first, shots_left=_shots_a_turn(setup, state.charts[first]))
    return state, (Deployed(seat, layout), Toss(first))


def _fire(state: State, seat: Seat, cells: tuple[Cell, ...]) -> tuple[State, tuple[Event, ...]]:
    setup = state.setup
    enemy = 1 - seat
    chart = state.charts[enemy]
    layout = state.layouts[enemy]
    assert layout
    due = min(state.shots_left, chart.marks.count(Mark.OPEN)) if setup.blind else 1
    check_targets(chart, cells, due)

    shots = []
    for cell in cells:
        chart = chart.after(cell, layout)
        sunk = setup.sea.ship_at(cell, layout) if chart.at(cell) == Mark.SUNK else None
        wreck = None if sunk is None else layout[sunk]
        shots.append(Shot(seat, cell, hit=chart.at(cell) != Mark.MISS, sunk=sunk, wreck=wreck))

    if setup.blind:
        chart = replace(chart, volleys=(*chart.volleys, len(cells)))
        shots_left = 0
    elif setup.mode == Mode.BLITZ and shots[0].hit:
        shots_left = state.shots_left
    else:
        shots_left = state.shots_left - 1

    turn = seat
    if setup.practice:
        shots_left = _shots_a_turn(setup, state.charts[seat])
    elif shots_left == 0 and chart.afloat:
        turn = enemy
        shots_left = _shots_a_turn(setup, chart)
    charts = _with_seat(state.charts, enemy, chart)
    return State(setup, state.layouts, charts, turn, shots_left, state.assisted), tuple(shots)


def _sweep(state: State, seat: Seat, cell: Cell) -> tuple[State, tuple[Event, ...]]:
    chart = state.charts[1 - seat]
    layout = state.layouts[1 - seat]
    assert layout
    if chart.sweep or not state.setup.sonar:
        raise IllegalMove(msg("You have no sonar sweep left."))
    if not chart.sea.contains(cell):
        raise IllegalMove(msg("That square is outside the sea."))
    chart = chart.after_sweep(cell, layout)
    assert chart.sweep
    echo = Echo(seat, cell, chart.sweep.echoes)
    return replace(state, charts=_with_seat(state.charts, 1 - seat, chart)), (echo,)


class BattleshipsRules(Rules[Setup, State, Move, Event, Observation]):
    def start(self, setup: Setup, rng: Random) -> State:
        charts = (Chart.blank(setup.sea),) * 2
        if setup.practice:
            sea = setup.sea
            daily = setup.daily
            layout = daily_layout(sea, daily.day) if daily else random_layout(sea, rng)
            shots_left = _shots_a_turn(setup, charts[0])
            return State(
                setup, layouts=(None, layout), charts=charts, turn=0, shots_left=shots_left
            )
        return State(setup, layouts=(None, None), charts=charts)

    def to_act(self, state: State) -> frozenset[Seat]:
        if state.turn is None:
            return frozenset(seat for seat, layout in enumerate(state.layouts) if layout is None)
        return frozenset() if self.outcome(state) else frozenset((state.turn,))

    def play(
        self, state: State, seat: Seat, move: Move, rng: Random
    ) -> tuple[State, tuple[Event, ...]]:
        if isinstance(move, Deploy):
            return _deploy(state, seat, move.layout, rng)
        if state.turn is None:
            raise IllegalMove(msg("Place your ships first."))
        if isinstance(move, Fire):
            return _fire(state, seat, (move.cell,))
        if isinstance(move, Volley):
            return _fire(state, seat, move.cells)
        if isinstance(move, Sonar):
            return _sweep(state, seat, move.cell)
        if state.assisted[seat]:
            raise IllegalMove(msg("The coach is with you already."))
        return replace(state, assisted=_with_seat(state.assisted, seat, True)), ()

    def observe(self, state: State, seat: Seat) -> Observation:
        setup = state.setup
        outcome = self.outcome(state)
        shown = (0, 1) if outcome or seat == ALL else (seat,)
        layouts = tuple(layout if n in shown else None for n, layout in enumerate(state.layouts))
        return Observation(
            seat=seat,
            fleet_id=setup.fleet_id,
            fleet=setup.fleet,
            mode=setup.mode,
            charts=state.charts,
            layouts=layouts,
            turn=state.turn,
            shots_left=state.shots_left,
            assisted=state.assisted,
            enemy_habits=setup.habits[1 - seat] if seat in (0, 1) else (),
            outcome=outcome,
            blind=setup.blind,
            sonar=setup.sonar,
            daily=setup.daily,
        )

    def observe_event(self, event: Event, seat: Seat) -> Event:
        if isinstance(event, Deployed) and seat not in (event.seat, ALL):
            return Deployed(event.seat, layout=None)
        return event

    def outcome(self, state: State) -> Outcome | None:
        """Ends the match once a fleet is sunk. The winner scores each square not fired at."""
        for loser, chart in enumerate(state.charts):
            if None not in chart.wrecks:  # No ship is afloat.
                spared = chart.sea.water - len(chart.shots)
                winner = 1 - loser
                return Outcome(winners=(winner,), scores=_with_seat((0, 0), winner, spared))
        return None


RULES = BattleshipsRules()
