"""A move is a square's number. Nothing is secret, so a seat observes the whole state."""

from dataclasses import dataclass, replace
from random import Random

from spacewar_arcade.engine.rules import IllegalMove, Outcome, Rules, Seat
from spacewar_arcade.i18n import msg

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


@dataclass(frozen=True)
class Setup:
    reverse: bool


@dataclass(frozen=True)
class State:
    setup: Setup
    marks: tuple[Seat | None, ...] = (None,) * 9

    @property
    def free(self) -> list[int]:
        return [square for square, mark in enumerate(self.marks) if mark is None]

    @property
    def turn(self) -> Seat:
        return (9 - len(self.free)) % 2

    def marked(self, square: int, seat: Seat) -> "State":
        return replace(self, marks=(*self.marks[:square], seat, *self.marks[square + 1 :]))


class NoughtsRules(Rules[Setup, State, int, int, State]):
    def start(self, setup: Setup, rng: Random) -> State:
        return State(setup)

    def to_act(self, state: State) -> frozenset[Seat]:
        return frozenset(() if self.outcome(state) else [state.turn])

    def play(
        self, state: State, seat: Seat, move: int, rng: Random
    ) -> tuple[State, tuple[int, ...]]:
        if move not in state.free:
            raise IllegalMove(msg("That square is taken."))
        return state.marked(move, seat), (move,)

    def observe(self, state: State, seat: Seat) -> State:
        return state

    def outcome(self, state: State) -> Outcome | None:
        for seat in (0, 1):
            if any(all(state.marks[square] == seat for square in line) for line in LINES):
                winner = 1 - seat if state.setup.reverse else seat
                return Outcome((winner,), (1 - winner, winner))
        return None if state.free else Outcome((), (0, 0))


RULES = NoughtsRules()
