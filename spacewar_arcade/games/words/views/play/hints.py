"""Hints during a game: the moves that the review would rank first, one after the other."""

from spacewar_arcade.engine.background import Job, in_worker
from spacewar_arcade.games.words.bots.valued_move import ValuedMove
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.pending_move import PendingMove
from spacewar_arcade.games.words.rules.state import Exchange, Place
from spacewar_arcade.games.words.study.hints import best_moves
from spacewar_arcade.i18n import Message, msg, nmsg

_SLICE = 0.018  # seconds of a frame for the search, if it has to run in this process


def _should_challenge(seen: Observation) -> bool:
    if not seen.may_challenge:
        return False
    return any(word.text not in seen.lexicon for word in seen.turns[-1].words)


class Hints:
    """Offers the hints of one position. The worker searches for them when the first is wanted."""

    def __init__(self, pending: PendingMove) -> None:
        self._pending = pending
        self._search: Job[list[ValuedMove]] | None = None
        self._given = 0
        self.is_wanted = False

    def ask(self) -> None:
        self.is_wanted = True

    def think(self) -> Message | None:
        """Once there is a hint, lays it out and returns what to say of it."""
        seen = self._pending.seen
        if _should_challenge(seen):
            self.is_wanted = False
            self._pending.recall()
            return msg("Hint: challenge the last move.")
        if self._search is None:
            self._search = in_worker(best_moves, seen)
        if not self._search.advance(_SLICE):
            return None
        best = self._search.result
        hint = best[self._given % len(best)]
        self._given += 1
        self.is_wanted = False
        return self._lay_out(hint)

    def _lay_out(self, hint: ValuedMove) -> Message:
        rules = self._pending.seen.rules
        move = hint.move
        self._pending.lay_all(move.tiles if isinstance(move, Place) else ())
        if isinstance(move, Exchange):
            return msg("Hint: exchange {tiles}.", tiles=rules.spaced(move.tiles))
        if not isinstance(move, Place):
            return msg("Hint: pass.")
        return nmsg(
            "Hint: {word} for {count} point.",
            "Hint: {word} for {count} points.",
            hint.score,
            word=rules.spelt(self._pending.verdict.main_word.text),
        )
