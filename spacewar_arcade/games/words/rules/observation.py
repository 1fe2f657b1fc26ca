"""Builds what a seat may know of a match."""

from dataclasses import dataclass, replace

from spacewar_arcade.engine.rules import ALL, Outcome, Seat
from spacewar_arcade.games.words.rules.board import Board, rack_faces
from spacewar_arcade.games.words.rules.letters import without
from spacewar_arcade.games.words.rules.lexicon import Lexicon
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import SCORELESS_ROUNDS, Ending, Setup, State, Turn


@dataclass(frozen=True)
class Observation:
    seat: Seat
    setup: Setup
    board: Board
    racks: tuple[str | None, ...]  # None where it is a secret
    rack_sizes: tuple[int, ...]
    bag_size: int
    scores: tuple[int, ...]
    to_move: Seat
    turns: tuple[Turn, ...]
    passes: int
    scoreless: int
    playing: tuple[Seat, ...]
    assisted: tuple[Seat, ...]
    ending: Ending | None
    outcome: Outcome | None
    may_challenge: bool = False
    seconds: tuple[float, ...] = ()

    @property
    def rules(self) -> RuleFile:
        return self.setup.rules

    @property
    def lexicon(self) -> Lexicon:
        return self.setup.lexicon.words

    @property
    def rack(self) -> str:
        if self.seat < 0:  # Someone who only watches has no rack.
            return ""
        return self.racks[self.seat] or ""

    @property
    def unseen(self) -> str:
        """Returns the tiles that are in the bag or on the other racks."""
        on_board = rack_faces(self.board.tiles)
        return without(self.rules.full_bag, on_board + self.rack)

    @property
    def passing_ends_it(self) -> bool:
        return self.passes + 1 >= len(self.playing) or self.not_scoring_ends_it

    @property
    def not_scoring_ends_it(self) -> bool:
        return self.scoreless + 1 >= SCORELESS_ROUNDS * len(self.playing)

    @property
    def must_answer(self) -> bool:
        """Tells whether someone has played out, and the move awaits a challenge or a pass."""
        return self.may_challenge and not all(self.rack_sizes[seat] for seat in self.playing)

    @property
    def can_exchange(self) -> int:
        """Returns how many tiles may be exchanged at most."""
        return self.bag_size if self.bag_size >= self.setup.exchange_needs else 0


def seen_turn(turn: Turn, seat: Seat) -> Turn:
    if seat in (turn.seat, ALL) or turn.kind == "rack":
        return turn
    return replace(turn, rack="", returned="")


def observe(state: State, seat: Seat, outcome: Outcome | None) -> Observation:
    viewer = ALL if state.ending else seat  # The end of the game reveals everything.
    return Observation(
        seat=seat,
        setup=replace(state.setup, opening=None),  # The opening holds racks, which are secret.
        board=state.board,
        racks=tuple(rack if viewer in (n, ALL) else None for n, rack in enumerate(state.racks)),
        rack_sizes=tuple(map(len, state.racks)),
        bag_size=len(state.bag),
        scores=state.scores,
        to_move=state.to_move,
        turns=tuple(seen_turn(turn, viewer) for turn in state.turns),
        passes=state.passes,
        scoreless=state.scoreless,
        playing=tuple(state.playing),
        assisted=state.assisted,
        ending=state.ending,
        outcome=outcome,
        may_challenge=state.may_challenge,
        seconds=state.seconds,
    )
