"""Hints during a game: the moves that the review would rank first, one after the other."""

from collections.abc import Generator

from spacewar_arcade.engine.background import Job, in_slices
from spacewar_arcade.games.words.bots.expert import advice
from spacewar_arcade.games.words.bots.valued_move import ValuedMove
from spacewar_arcade.games.words.rules.pending_move import PendingMove
from spacewar_arcade.games.words.rules.state import Exchange, Place
from spacewar_arcade.i18n import Message, msg, nmsg

_SLICE = 0.018


class Hints:
    """Of one position."""

    def __init__(self, pending: PendingMove) -> None:
        self._pending = pending
        self._best: list[ValuedMove] = []
        self.work: Job[tuple[list[ValuedMove], object]] | None = None

    def ask(self) -> None:
        self._best = self._best[1:] + self._best[:1]
        self.work = self.work or in_slices(self._ranked())

    def _ranked(self) -> Generator[None, None, tuple[list[ValuedMove], object]]:
        return (self._best, None) if self._best else (yield from advice(self._pending.seen))

    def think(self) -> Message | None:
        """Once there is a hint, lays it out and returns what to say of it."""
        seen = self._pending.seen
        if seen.may_challenge and any(
            word.text not in seen.lexicon for word in seen.turns[-1].words
        ):
            self.work = None
            self._pending.recall()
            return msg("Hint: challenge the last move.")
        if not (self.work and self.work.advance(_SLICE)):
            return None
        self._best = self.work.result[0]
        self.work = None
        pending, move = self._pending, self._best[0].move
        pending.lay_all(move.tiles if isinstance(move, Place) else ())
        if isinstance(move, Exchange):
            return msg("Hint: exchange {tiles}.", tiles=pending.seen.rules.spaced(move.tiles))
        if not isinstance(move, Place):
            return msg("Hint: pass.")
        word = pending.seen.rules.spelt(pending.verdict.words[0][0].text)
        score = self._best[0].score
        return nmsg(
            "Hint: {word} for {count} point.", "Hint: {word} for {count} points.", score, word=word
        )
