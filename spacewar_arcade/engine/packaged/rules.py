"""Turns the few rules that a package's author writes into the engine's."""

from dataclasses import dataclass
from random import Random
from typing import Any, Generic, get_args, get_origin

from spacewar_arcade.engine import rules as engine
from spacewar_arcade.engine.packaged.contract import Rules, Seen, Variant, VariantT
from spacewar_arcade.engine.packaged.texts import as_message
from spacewar_arcade.engine.rules import ALL, IllegalMove, Outcome, Seat, StateT
from spacewar_arcade.i18n import msg


@dataclass(frozen=True)
class Setup(Generic[VariantT]):
    variant_id: str
    variant: VariantT
    players: int


@dataclass(frozen=True)
class Position(Generic[StateT, VariantT]):
    setup: Setup[VariantT]
    state: StateT


def declared_types(rules: Rules[Any, Any, Any]) -> tuple[Any, Any, Any] | None:
    """Returns the types of the state, of a move and of what a seat sees, if the class has them."""
    for ancestor in type(rules).__mro__:
        for base in vars(ancestor).get("__orig_bases__", ()):
            if get_origin(base) is Rules:
                state, move, visible = get_args(base)
                # Left out, the third is the state. Some Pythons give the state's TypeVar for that.
                if visible is StateT:
                    visible = state
                return state, move, visible
    return None


class PackagedRules(engine.Rules[Setup, Position, Any, Seat, Seen]):
    """A move has one event, the seat that made it. The move itself may be a secret."""

    def __init__(self, rules: Rules[Any, Any, Any], variant: type[Variant]) -> None:
        types = declared_types(rules)
        assert types, "the rules were checked when they were loaded"
        state, move, visible = types
        self._rules = rules
        self._can_show_state = visible == state
        self.setup_type = Setup[variant]  # type: ignore[valid-type]
        self.state_type = Position[state, variant]  # type: ignore[valid-type]
        self.move_type = move
        self.event_type = Seat
        self.seen_type = Seen[visible, move, variant]  # type: ignore[valid-type]

    @property
    def has_secrets(self) -> bool:
        return type(self._rules).observe is not Rules.observe

    def start(self, setup: Setup, rng: Random) -> Position:
        return Position(setup, self._rules.start(setup.variant, setup.players, rng))

    def _turn(self, position: Position) -> Seat | None:
        if self.outcome(position) is not None:
            return None
        return self._rules.turn(position.state)

    def to_act(self, state: Position) -> frozenset[Seat]:
        turn = self._turn(state)
        return frozenset() if turn is None else frozenset([turn])

    def play(
        self, state: Position, seat: Seat, move: Any, rng: Random
    ) -> tuple[Position, tuple[Seat, ...]]:
        if move not in self._rules.moves(state.state):
            reason = self._rules.why_not(state.state, move) or msg("That move is not allowed.")
            raise IllegalMove(as_message(reason))
        return Position(state.setup, self._rules.play(state.state, move, rng)), (seat,)

    def observe(self, state: Position, seat: Seat) -> Seen:
        turn = self._turn(state)
        is_to_move = turn == seat
        # The engine's negative seats would index a tuple of hands from its end, and leak one.
        viewer = seat if seat >= 0 else None
        if seat == ALL:  # A replay follows whoever is to move, since a board draws for one seat.
            viewer = turn or 0
        if seat == ALL and self._can_show_state:
            visible = state.state
        else:
            visible = self._rules.observe(state.state, viewer)
        return Seen(
            state=visible,
            seat=viewer,
            turn=turn,
            moves=tuple(self._rules.moves(state.state)) if is_to_move else (),
            variant=state.setup.variant,
            variant_id=state.setup.variant_id,
        )

    def outcome(self, state: Position) -> Outcome | None:
        outcome = self._rules.outcome(state.state)
        if outcome is None:
            return None
        return Outcome(tuple(outcome.winners), tuple(outcome.scores))  # Lists are taken too.
