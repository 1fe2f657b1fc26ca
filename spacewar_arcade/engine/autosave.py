"""Keeps a match under way on disk, so that Continue finds it."""

import os
from contextlib import suppress
from pathlib import Path

from spacewar_arcade.engine import replays
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.saves import MatchWriter, load_match
from spacewar_arcade.engine.spec import GameSpec
from spacewar_arcade.engine.table import Table
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import reason, set_aside
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError


class Autosave:
    """One a game, or one a `slot` of it. Failing to save is told to the player, not raised."""

    def __init__(
        self, home: Home, spec: GameSpec, slot: str = "", path: Path | None = None
    ) -> None:
        self._home = home
        self._spec = spec
        self._writer = MatchWriter()
        self._ours = False  # whether the file may be replaced
        self._match: Match | None = None
        name = f"{spec.id}/{slot}.json" if slot else f"{spec.id}.json"
        self.path = path or home.folders.saves / name
        self.slot = slot
        self.failed = False

    @classmethod
    def latest(cls, home: Home, spec: GameSpec) -> "Autosave | None":
        """Of all the game's matches under way, the one played last."""
        try:
            slots = ["", *(path.stem for path in (home.folders.saves / spec.id).glob("*.json"))]
            saves = [save for slot in slots if (save := cls(home, spec, slot)).exists()]
            return max(saves, key=lambda save: save.path.stat().st_mtime_ns, default=None)
        except OSError:
            return None

    def exists(self) -> bool:
        return os.path.isfile(self.path)

    def begin(self, match: Match) -> Table:
        self._writer = MatchWriter()
        self.save(match)
        return Table(match, self.save)

    def resume(self) -> Table:
        return Table(self.load(), self.save)

    def load(self) -> Match:
        """Raises ProblemError, and leaves the file alone, when it cannot be read."""
        match = load_match(self._spec, self.path)
        try:
            for bot in (player.bot for player in match.players if player and player.bot):
                self._spec.bot(bot)
        except InputError as error:
            raise ProblemError(Problem(self.path, 1, error.message)) from None
        self._writer, self._ours, self._match = MatchWriter(), True, match
        return match

    def discard(self) -> None:
        """A finished match becomes a replay."""
        if self._match and self._match.outcome:
            replays.keep(self._home, self._spec.id, self._match.id, replays.record_of(self._match))
            self._match = None
        if self._ours:
            with suppress(OSError):
                self.path.unlink()

    def save(self, match: Match) -> None:
        self._match = match
        try:
            if not self._ours and self.exists():
                try:
                    load_match(self._spec, self.path)
                except ProblemError:
                    self._home.tell(set_aside(self.path))
            self._ours = True
            self._writer.write(match, self.path)
            self.failed = False
        except OSError as error:
            self.failed = True
            notice = msg("The match goes on, but cannot be saved: {reason}.", reason=reason(error))
            self._home.tell(notice)
