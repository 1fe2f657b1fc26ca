"""A replay as a screen sees it: at one moment, through one seat's eyes or everyone's."""

from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.replays import Replay
from spacewar_arcade.engine.rules import ALL, Outcome, Seat
from spacewar_arcade.engine.tables.local import Table


class _Moment:
    # A replay has no end to lead on from, and nobody to wait for.
    to_act: frozenset[Seat] = frozenset()
    outcome: Outcome | None = None

    def __init__(self, replay: Replay, library: Library) -> None:
        match = replay.match
        self.spec, self.id = match.spec, match.id
        self.players, self.names = match.players, match.names
        self.moves = self.looked = 0
        self._replay, self._library = replay, library

    def observe(self, seat: Seat) -> Any:
        seen = self.spec.rules.observe(self._replay.states[self.moves], seat)
        return self.spec.sharing.received(self._library, seen)

    def history(self, seat: Seat) -> list[Any]:
        return self._replay.match.history(seat, 0, self.moves)

    def news(self, seat: Seat) -> list[Any]:
        return self._replay.match.history(seat, self.looked, self.moves)


class ReplayTable(Table):
    """A step is a move that shows something: in SpaceWar, a whole turn."""

    is_replay = True

    def __init__(self, replay: Replay, library: Library) -> None:
        self._moment = _Moment(replay, library)
        self._sit(self._moment, ())
        self.seat = ALL
        self.step = 0
        self.is_playing = False
        self._stops = [0, *(n for n, entry in enumerate(replay.match.log, 1) if entry.events)]
        self.steps = len(self._stops) - 1

    def play(self, move: Any) -> None:
        pass

    def news(self) -> list[Any]:
        news, self._moment.looked = self._moment.news(self.seat), self._moment.moves
        return news

    def go_to(self, step: int) -> None:
        """The step just ahead is news, and so is animated. Any other is a jump."""
        step = max(0, min(self.steps, step))
        self.has_jumped = step != self.step + 1
        self._moment.looked = self._stops[step if self.has_jumped else self.step]
        self.step, self._moment.moves = step, self._stops[step]
        self.is_frozen = False

    @property
    def others_have_a_move(self) -> bool:
        return self.is_playing and self.step < self.steps

    def let_bots_think(self, seconds: float) -> bool:
        self.go_to(self.step + 1)
        return True
