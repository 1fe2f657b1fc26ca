"""Two opponents. `NoughtsOptions.bots` lists them."""

from random import Random

from .rules import RULES, State


def easy(seen: State, rng: Random) -> int:
    return rng.choice(seen.free)


def normal(seen: State, rng: Random) -> int:
    """Wins if it can, or else takes the square on which the other would."""

    def gain(square: int, seat: int) -> int:
        outcome = RULES.outcome(seen.marked(square, seat))
        return outcome.scores[seat] - outcome.scores[1 - seat] if outcome else 0

    squares = rng.sample(seen.free, len(seen.free))
    return max(squares, key=lambda square: (gain(square, seen.turn), gain(square, 1 - seen.turn)))
