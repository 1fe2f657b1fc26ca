"""Keeps a match under way on disk, so that Continue finds it."""

import re
from pathlib import Path

from spacewar_arcade.engine import replay_store, replays
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.saved_games import SavedGame, unused_slot
from spacewar_arcade.engine.saves import MatchFormat
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError, file_error


def is_ordinary_slot(slot: str) -> bool:
    """Says whether `Autosave.unused` gives out that slot. Careers and lessons have their own."""
    return slot == "" or re.fullmatch(r"match-\d+@", slot) is not None


class Autosave:
    """Keeps one match, in one `slot` of a game.

    It replaces only a match that it has loaded or saved itself, or one that is finished.
    """

    def __init__(self, home: Home, game_id: str, slot: str = "", path: Path | None = None) -> None:
        self._home = home
        self.slot = slot
        name = f"{game_id}/{slot}.json" if slot else f"{game_id}.json"
        self._usual_path = path or home.folders.saves / name
        # A save that found another match in its file waits "in line" as NAME.json.also-1.
        self._first_path = documents.first_in_line(home.writes, self._usual_path)
        # The launcher asks for saves without loading any game, so this is made when first used.
        self._document: Document[Match] | None = None
        self._match: Match | None = None

    @staticmethod
    def slots(home: Home, game_id: str) -> set[str]:
        # The last star also finds the saves that wait in line.
        paths = documents.listing(home.writes, home.folders.saves / game_id, "*.json*")
        return {path.name.rpartition(".json")[0] for path in paths}

    @classmethod
    def of(cls, home: Home, saved: SavedGame) -> "Autosave":
        return cls(home, saved.game_id, saved.slot, saved.path)

    @classmethod
    def unused(cls, home: Home, game_id: str) -> "Autosave":
        """Returns one of the slots for ordinary matches, in which none is under way."""
        autosave = cls(home, game_id)
        number = 1
        while autosave.exists():
            number += 1
            autosave = cls(home, game_id, f"match-{number}@")
        return autosave

    @classmethod
    def unused_in(cls, home: Home, info: GameInfo, series: str) -> "Autosave":
        """Returns a slot of that series in which no match is under way."""
        slot = unused_slot(home, info, series)
        saves = home.folders.all_saves if info.is_shared_slot(slot) else home.folders.saves
        return cls(home, info.id, slot, saves / info.id / f"{slot}.json")

    @property
    def path(self) -> Path:
        return self._document.path if self._document else self._first_path

    @property
    def is_saved(self) -> bool:
        return self._home.writes.waiting_for(self.path) is None

    def exists(self) -> bool:
        return documents.exists(self._home.writes, self.path)

    def _document_of(self, game: TurnGame) -> Document[Match]:
        if self._document is None:
            file_format = MatchFormat(game=game)
            self._document = Document(self._home.writes, self._first_path, file_format)
        return self._document

    def load(self, game: TurnGame) -> Match:
        """Raises ProblemError, and leaves the file alone, when it cannot be read."""
        match = self._document_of(game).read()
        if match is None:
            raise file_error(self.path, msg("this match is no longer under way"))
        self._match = match
        return match

    def under_way(self, game: TurnGame) -> Match | None:
        """Returns the match, if there is one that can be read. `begin` will then replace it."""
        try:
            return self.load(game)
        except ProblemError:  # The next save sets a bad file aside, and says so.
            return None

    def begin(self, match: Match) -> None:
        """Saves a new match. An unfinished one that was never loaded is kept beside it."""
        if self._match is None:
            old = self.under_way(match.game)
            if old and not old.outcome:
                # Nobody has agreed to give it up, and a new document will leave it alone.
                self._document = None
        self.save(match)

    def save(self, match: Match) -> None:
        self._match = match
        self._document_of(match.game).save(match)

    def discard(self, as_replay: bool = True) -> None:
        """Removes the match that was loaded or saved. A finished one becomes a replay."""
        match = self._match
        if match is None:
            return
        if as_replay and match.outcome:
            replay_store.keep(self._home, match.game.id, match.id, replays.replay_text_of(match))
        self._document_of(match.game).retire()
        self._match = None

    def delete(self) -> None:
        """Removes it unread, with any that wait in line behind it. Raises OSError."""
        for path in documents.all_in_line(self._home.writes, self._usual_path):
            documents.delete(self._home.writes, path)
