"""The rules. A move is the number of stones that a player takes."""

from dataclasses import dataclass, replace
from random import Random

from pydantic import Field

from spacewar_arcade.kit import Outcome, Rules, Seen, Variant


class Numbers(Variant):
    """A file in data/rules/example-id/, or in a mod, can change these."""

    stones: int = Field(15, ge=1, le=60)
    most_taken: int = Field(3, ge=1, le=6)


@dataclass(frozen=True)
class State:
    stones: int
    most_taken: int
    turn: int = 0


class GameRules(Rules[State, int]):
    def start(self, variant: Numbers, players: int, rng: Random) -> State:
        return State(variant.stones, variant.most_taken)

    def turn(self, state: State) -> int:
        return state.turn

    def moves(self, state: State) -> list[int]:
        return list(range(1, min(state.stones, state.most_taken) + 1))

    def play(self, state: State, move: int, rng: Random) -> State:
        return replace(state, stones=state.stones - move, turn=1 - state.turn)

    def outcome(self, state: State) -> Outcome | None:
        if state.stones > 0:
            return None
        winner = 1 - state.turn
        return Outcome(winners=(winner,), scores=(1, 0) if winner == 0 else (0, 1))


def normal_bot(seen: Seen, rng: Random) -> int:
    """Leaves a heap from which the other cannot win, if there is one."""
    surplus = seen.state.stones % (seen.state.most_taken + 1)
    if surplus in seen.moves:
        return surplus
    return rng.choice(seen.moves)
