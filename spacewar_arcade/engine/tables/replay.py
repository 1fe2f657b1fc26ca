"""A replay as a screen sees it: at one moment, through one seat's eyes or everyone's."""

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.replays import Replay
from spacewar_arcade.engine.rules import ALL, EventT, MoveT, Outcome, Seat, SeenT
from spacewar_arcade.engine.table import Table


class ReplayTable(Table[MoveT, EventT, SeenT]):
    """Goes through a replay in steps. A step is a move that shows something.

    Nobody is waited for, and there is no end to lead on from.
    """

    def __init__(self, replay: Replay, library: Library) -> None:
        match = replay.match
        self.match_id = match.id
        self.players = match.players
        self.names = match.names
        self.humans = ()
        self.seat = ALL
        self.replay = replay
        self.is_playing = False
        # For each step, how many moves have been made by then.
        self._moves_at = [0]
        self._moves_at += [moves for moves, entry in enumerate(match.log, 1) if entry.events]
        self.step = 0
        self.steps = len(self._moves_at) - 1
        self._library = library
        self._moves_shown = 0

    @property
    def to_act(self) -> frozenset[Seat]:
        return frozenset()

    @property
    def outcome(self) -> Outcome | None:
        return None

    @property
    def position(self) -> SeenT:
        game = self.replay.match.game
        state = self.replay.states[self._moves_at[self.step]]
        seen: SeenT = game.hosting.received(self._library, game.rules.observe(state, self.seat))
        return seen

    def observe(self) -> SeenT:
        return self.replay.match.game.loaded(self.position)

    def history(self) -> list[EventT]:
        return self.replay.match.history(self.seat, 0, self._moves_at[self.step])

    def news(self) -> list[EventT]:
        since = self._moves_shown
        self._moves_shown = self._moves_at[self.step]
        return self.replay.match.history(self.seat, since, self._moves_shown)

    def play(self, move: MoveT) -> None:
        pass

    def take_refusal(self) -> None:
        pass

    @property
    def has_answer(self) -> bool:
        return False

    @property
    def is_due(self) -> bool:
        return self.is_playing and self.step < self.steps

    def poll(self, seconds: float = 0) -> bool:
        if not self.is_due:
            return False
        self.go_to(self.step + 1)
        return True

    def go_to(self, step: int) -> None:
        """The step just ahead is news, and so is animated. Any other is a jump."""
        step = max(0, min(self.steps, step))
        self.has_jumped = step != self.step + 1
        if self.has_jumped:
            self._moves_shown = self._moves_at[step]
        else:
            self._moves_shown = self._moves_at[self.step]
        self.step = step
