"""Keeps a match under way on disk, so that Continue finds it."""

import os
from contextlib import suppress
from glob import escape
from pathlib import Path

from spacewar_arcade.engine import replays
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.saves import MatchWriter, load_match
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import free_name, reason, remove, set_aside
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError


def _stamp(path: Path) -> tuple[int, int, int] | None:
    """Changes whenever the file is written."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_mtime_ns, found.st_size


def _first_in_line(path: Path) -> Path:
    if os.path.lexists(path):
        return path
    with suppress(OSError):
        return min(path.parent.glob(f"{escape(path.name)}.also-*"), default=path)
    return path


class Autosave:
    """One a game, or one a `slot` of it. Failing to save is told to the player, not raised.

    If another copy of the program takes the file, this match waits in line as NAME.also-1.
    """

    def __init__(self, home: Home, game_id: str, slot: str = "", path: Path | None = None) -> None:
        self._home = home
        self._writer = MatchWriter()
        self._ours = False  # whether the file may be replaced
        self._stamp: object = None  # of the file, as we left it
        self._match: Match | None = None
        name = f"{game_id}/{slot}.json" if slot else f"{game_id}.json"
        self._usual = path or home.folders.saves / name
        self.path = _first_in_line(self._usual)
        self.slot = slot
        self.failed = False

    @staticmethod
    def slots(home: Home, game_id: str) -> set[str]:
        names = (path.name for path in (home.folders.saves / game_id).glob("*.json*"))
        with suppress(OSError):
            return {name.rpartition(".json")[0] for name in names}
        return set()

    @classmethod
    def latest(cls, home: Home, game_id: str) -> "Autosave | None":
        """Of all the game's matches under way, the one played last."""
        try:
            slots = {"", *cls.slots(home, game_id)}
            saves = [save for slot in slots if (save := cls(home, game_id, slot)).exists()]
            return max(saves, key=lambda save: save.path.stat().st_mtime_ns, default=None)
        except OSError:
            return None

    def exists(self) -> bool:
        return os.path.isfile(self.path)

    def begin(self, match: Match) -> None:
        self._writer = MatchWriter()
        self.save(match)

    def load(self, game: TurnGame) -> Match:
        """Raises ProblemError, and leaves the file alone, when it cannot be read."""
        self._stamp = _stamp(self.path)
        match = load_match(game, self.path)
        try:
            for bot in (player.bot for player in match.players if player and player.bot):
                game.bot(bot)
        except InputError as error:
            raise ProblemError(Problem(self.path, 1, error.message)) from None
        self._writer, self._ours, self._match = MatchWriter(), True, match
        return match

    def discard(self, as_replay: bool = True) -> None:
        """A finished match becomes a replay."""
        if as_replay and self._match and self._match.outcome:
            replays.keep(
                self._home, self._match.game.id, self._match.id, replays.record_of(self._match)
            )
            self._match = None
        if self._ours and not self._is_taken:
            with suppress(OSError):
                remove(self.path)

    @property
    def _is_taken(self) -> bool:
        return self._ours and _stamp(self.path) not in (None, self._stamp)

    def _step_aside(self) -> None:
        self.path = free_name(self._usual.parent, f"{self._usual.name}.also-")
        self._home.tell(
            msg(
                "Another copy of the game has saved its match. This one is kept too: "
                "Continue offers it once that one is over."
            )
        )

    def save(self, match: Match) -> None:
        self._match = match
        try:
            if self._is_taken:
                self._step_aside()
            elif not self._ours and self.exists():
                try:
                    load_match(match.game, self.path)
                except ProblemError:
                    self._home.tell(set_aside(self.path))
            self._writer.write(match, self.path)
            self._ours, self._stamp, self.failed = True, _stamp(self.path), False
        except OSError as error:
            self.failed = True
            notice = msg("The match goes on, but cannot be saved: {reason}.", reason=reason(error))
            self._home.tell(notice)
