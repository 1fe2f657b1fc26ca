"""What happens while no ship moves: a mission's events, arrivals, and `start` triggers.

These may set each other off, as when an event changes a variable that another waits for. So they
run in rounds, until nothing more is due.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.arena import Arena
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Event, Mission
from spacewar_arcade.games.spacewar.rules.effects.interpreter import DEEPEST_CHAIN, Interpreter
from spacewar_arcade.games.spacewar.rules.effects.reach import passes
from spacewar_arcade.games.spacewar.rules.effects.verb import Occasion
from spacewar_arcade.games.spacewar.rules.events import Origin, Turn
from spacewar_arcade.games.spacewar.rules.fight import aftermath, settling
from spacewar_arcade.games.spacewar.rules.fight.spotting import with_spottings
from spacewar_arcade.games.spacewar.rules.pilots import routes
from spacewar_arcade.games.spacewar.rules.pilots.allegiance import with_allegiances
from spacewar_arcade.games.spacewar.rules.pilots.seekers import with_pursuits
from spacewar_arcade.games.spacewar.rules.ships.outfit import abilities_of
from spacewar_arcade.games.spacewar.rules.state import MissionProgress, State

_NO_TURN = Turn(0, flights=(), pulses=(), runs=(), hits=(), repairs=(), explosions=())


def _occasion(arena: Arena, event: Event | None) -> Occasion:
    """To an event, `self` is the player's ship, and `other` the ship that its condition names."""
    mission = arena.state.setup.mission
    entries = mission.ships if mission else ()
    own_seats = [seat for seat, entry in enumerate(entries) if entry.pilot == PLAYER]
    if not own_seats:  # Outside a mission, the first ship stands in.
        own_seats = [0]
    living = [seat for seat in own_seats if arena.ships[seat].alive]
    own_seat = living[0] if living else own_seats[0]
    other = None
    if mission and event and event.when.ship_id:
        other = arena.fighter(mission.seat_of(event.when.ship_id))
    return Occasion(Origin("event"), arena.fighter(own_seat), other)


def _event_passes(arena: Arena, event: Event) -> bool:
    """Judges an event's `if` on the ship that its condition names, or else on the player's."""
    occasion = _occasion(arena, event)
    return passes(arena, occasion, event.checks, occasion.other or occasion.source)


def _settled(arena: Arena, interpreter: Interpreter, turn: Turn) -> tuple[State, Turn]:
    explosions = aftermath.explode(arena, interpreter)
    state = with_spottings(arena, settling.state_after(arena, explosions))
    return state, settling.with_aftermath(turn, arena, explosions)


def run_at_rest(state: State, effects: Sequence[Effect], luck: Random) -> tuple[State, Turn]:
    """Runs effects as an event's, outside any turn. A campaign's choices are made this way."""
    arena = Arena(state, luck=luck)
    interpreter = Interpreter(arena)
    interpreter.run(effects, _occasion(arena, event=None))
    return _settled(arena, interpreter, _NO_TURN)


class _Interlude:
    """The time after one turn. Turn 0 stands for the time before the first orders."""

    def __init__(self, state: State, turn: Turn, newcomers: Sequence[Seat], luck: Random) -> None:
        self._luck = luck
        self.state = state
        self.turn = turn
        self._mission = state.setup.mission
        self._progress_before = state.progress
        self._newcomers = list(newcomers)  # Their `start` triggers have yet to run.
        self._happened: set[int] = set()  # Each event happens at most once a turn.

    def run(self) -> None:
        for _round in range(DEEPEST_CHAIN):
            self._count_progress()
            events = self._take_due_events()
            self._let_ships_arrive()
            if not (events or self._has_start_triggers()):
                return
            self._run_effects(events)
        self._count_progress()

    @property
    def _is_decided(self) -> bool:
        return self._mission is not None and goals.is_won(self.state) is not None

    def _count_progress(self) -> None:
        """Counts this turn afresh, since effects may have changed what it came to."""
        mission = self._mission
        if mission is None or self.turn.number == 0:
            return
        counted = self.state.progress
        uncounted = replace(self.state, progress=self._progress_before)
        counts = list(goals.progress_after(mission, uncounted, self.turn).counts)
        for index, condition in enumerate(mission.conditions):
            # What an earlier round has met stays met, even if an event has mended it since.
            if counted.counts and not condition.can_lapse:
                counts[index] = max(counts[index], counted.counts[index])
        self.state = replace(self.state, progress=MissionProgress(tuple(counts)))

    def _has_come(self, mission: Mission, event: Event) -> bool:
        return event.when.turns == 0 or goals.is_met(mission, self.state.progress, event.when)

    def _is_due(self, mission: Mission, event: Event) -> bool:
        when = event.when
        number = self.turn.number
        if when.turns == 0:
            return number == 0 or event.repeats
        if number == 0 or not self._has_come(mission, event):
            return False
        if not goals.is_met(mission, self._progress_before, when):
            return True
        if not event.repeats or when.destroyed or when.defeated is not None:
            return False
        if when.turns:
            return number % when.turns == 0
        return goals.is_true_now(mission, self.state, self.turn, when)

    def _take_due_events(self) -> list[Event]:
        mission = self._mission
        if mission is None:
            return []
        due = []
        for index, event in enumerate(mission.events):
            # Mere talk is left out once a mission is over, but a reward for the last blow is not.
            is_of_use = event.effects or (event.say and not self._is_decided)
            if index not in self._happened and is_of_use and self._is_due(mission, event):
                self._happened.add(index)
                due.append(event)
        return due

    def _let_ships_arrive(self) -> None:
        """Brings in the waiting ships whose turn has come, and which no event keeps away."""
        mission = self._mission
        if mission is None or self._is_decided:
            return
        awaited = {name for event in mission.events for name in event.arrives}
        for event in mission.events:
            if event.arrives and self._has_come(mission, event) and self._passes(event):
                awaited -= set(event.arrives)
        ships = list(self.state.ships)
        arrivals = []
        for seat, entry in enumerate(mission.ships):
            is_outside = ships[seat].is_waiting and ships[seat].carrier is None
            if is_outside and entry.arrives <= self.state.turn and entry.id not in awaited:
                ships[seat] = replace(ships[seat], is_waiting=False)
                arrivals.append(seat)
        self.state = replace(self.state, ships=tuple(ships))
        self.turn = replace(self.turn, arrivals=(*self.turn.arrivals, *arrivals))
        self._newcomers += arrivals

    def _passes(self, event: Event) -> bool:
        return not event.checks or _event_passes(Arena(self.state), event)

    def _has_start_triggers(self) -> bool:
        """Whether a newcomer has anything to do at once, which includes looking around."""
        theme = self.state.setup.theme
        for seat in self._newcomers:
            ship = self.state.ships[seat]
            for ability in abilities_of(theme, ship.identity.race, ship.outfit):
                if ability.sees or any(trigger.after == "start" for trigger in ability.triggers):
                    return True
        return False

    def _run_effects(self, events: Sequence[Event]) -> None:
        arena = Arena(self.state, luck=self._luck)
        interpreter = Interpreter(arena)
        for seat in self._newcomers:
            interpreter.trigger(arena.fighter(seat), "start")
        for event in events:
            if _event_passes(arena, event):
                interpreter.run(event.all_effects, _occasion(arena, event))
        self.state, self.turn = _settled(arena, interpreter, self.turn)
        self._newcomers = list(range(len(arena.ships), len(self.state.ships)))


def before_first_turn(state: State, luck: Random) -> State:
    on_the_field = [seat for seat, ship in enumerate(state.ships) if ship.alive]
    interlude = _Interlude(state, _NO_TURN, on_the_field, luck)
    interlude.run()
    return with_pursuits(replace(interlude.state, opening=interlude.turn.said))


def _with_routes_followed(state: State, turn: Turn) -> State:
    mission = state.setup.mission
    ships = list(state.ships)
    for flight in turn.flights:
        if mission and mission.entry_of(flight.seat):
            ship = ships[flight.seat]
            ships[flight.seat] = replace(ship, leg=routes.leg_after(mission, ship, flight))
    return replace(state, ships=tuple(ships))


def after_turn(before: State, state: State, turn: Turn, luck: Random) -> tuple[State, Turn]:
    """Leads from the state that a fight has left to the one in which the next orders are given."""
    spawned = range(len(before.ships), len(state.ships))
    interlude = _Interlude(with_allegiances(state), turn, spawned, luck)
    interlude.run()
    state = with_allegiances(interlude.state)
    if state.setup.mission and goals.is_won(state) is None:
        state = _with_routes_followed(state, turn)
    return with_pursuits(state), interlude.turn
