"""Whose turn it is. Teams take turns, as do their members, and the absent are passed over."""

from collections.abc import Iterator, Sequence
from itertools import chain

from spacewar_arcade.games.hangman.lessons.state import Pupil, State, TurnOrder


def first_order(pupils: Sequence[Pupil]) -> TurnOrder:
    teams: dict[str, list[int]] = {}
    for index, pupil in enumerate(pupils):
        teams.setdefault(pupil.team, []).append(index)
    return tuple(map(tuple, teams.values()))


def _mates_and_other_teams(order: TurnOrder, pupil: int) -> tuple[tuple[int, ...], TurnOrder]:
    """Returns the other members of a pupil's team, and the other teams."""
    own_team = next((team for team in order if pupil in team), ())
    mates = tuple(member for member in own_team if member != pupil)
    other_teams = tuple(team for team in order if pupil not in team)
    return mates, other_teams


def after_turn_of(order: TurnOrder, pupil: int) -> TurnOrder:
    mates, other_teams = _mates_and_other_teams(order, pupil)
    return (*other_teams, (*mates, pupil))


def back_to(order: TurnOrder, pupil: int) -> TurnOrder:
    mates, other_teams = _mates_and_other_teams(order, pupil)
    return ((pupil, *mates), *other_teams)


def _present(state: State) -> set[int]:
    pupils = state.setup.pupils
    return {index for index, pupil in enumerate(pupils) if pupil.name not in state.absent}


def turns(state: State) -> Iterator[int]:
    """Yields the index of the pupil of this turn and of each later one. In practice it is 0."""
    present = _present(state)
    order = state.order
    while True:
        queue = chain.from_iterable(order)
        pupil = next((member for member in queue if member in present), 0)
        yield pupil
        order = after_turn_of(order, pupil)


def due(state: State) -> int:
    return next(turns(state))


def turns_owed(state: State) -> int:
    """Counts the turns until everyone who is here has given an answer or been skipped."""
    have_answered = {answer.by for attempt in state.tries for answer in attempt.answers}
    without_a_turn = _present(state) - have_answered - set(state.skipped)
    to_come = turns(state)
    count = 0
    while without_a_turn:
        without_a_turn.discard(next(to_come))
        count += 1
    return count
