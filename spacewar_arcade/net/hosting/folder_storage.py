"""Keeps the window's table in a folder among the player's saves."""

from collections.abc import Mapping

from spacewar_arcade.engine import replay_store, replays
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN, Seat
from spacewar_arcade.i18n import msg
from spacewar_arcade.net import protocol
from spacewar_arcade.net.hosting import seating
from spacewar_arcade.net.hosting.referee import told_of_move
from spacewar_arcade.net.hosting.seating import Seating
from spacewar_arcade.net.translations import Catalogs
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError, file_error


class FolderStorage:
    """A table is stored only while it has a match."""

    def __init__(self, home: Home, plan: Seating) -> None:
        self.certificate = b""
        self._home = home
        self._folder = plan.folder(home)
        self._autosave = Autosave(home, plan.game, path=self._folder / "match.json")
        self._match: Match | None = None
        self._catalogs: Catalogs = {}
        self._told: dict[Seat, list[str]] = {}
        self._record: str | None = None

    @property
    def is_saved(self) -> bool:
        return self._autosave.is_saved

    def load(self, game: TurnGame, chairs: int) -> Match:
        """Raises ProblemError, also for a match that does not fit that many chairs."""
        match = self._autosave.load(game)
        has_seatless_human = HUMAN in match.players[chairs:]
        if has_seatless_human or not 0 < chairs <= len(match.players):
            why = msg("this saved match is damaged")
            raise file_error(self._autosave.path, why)
        return match

    def take(self, match: Match, catalogs: Catalogs) -> None:
        """Goes on with this match, which is new or has been loaded."""
        self._match = match
        self._catalogs = catalogs
        self._told = {}
        self._record = None
        self._keep_replay_if_over(match)

    def save_new_match(self, match: Match) -> None:
        self._autosave.begin(match)

    def forget(self) -> None:
        self._match = None
        seating.forget(self._home, self._folder)

    def save_seats(self, plan: Seating) -> None:
        if self._match is None:
            return
        try:
            plan.save(self._home, self.certificate)
        except ProblemError as error:
            self._home.tell(msg("The table cannot be saved. {problem}", problem=error.problems[0]))

    def save_move(self, match: Match, told: Mapping[Seat, str]) -> None:
        self._autosave.save(match)
        for seat in told.keys() & self._told.keys():
            self._told[seat].append(told[seat])
        self._keep_replay_if_over(match)

    def _keep_replay_if_over(self, match: Match) -> None:
        if match.outcome:
            self._record = replays.replay_text_of(match)
            replay_store.keep(self._home, match.game.id, match.id, self._record)

    def told(self, seat: Seat) -> list[str]:
        """A seat's list is made from the match when it is first asked for, and then kept up."""
        assert self._match
        if seat not in self._told:
            moves = range(len(self._match.log))
            texts = (told_of_move(self._match, seat, index) for index in moves)
            self._told[seat] = [text for text in texts if text]
        return self._told[seat]

    def count_told(self, seat: Seat) -> int:
        return len(self.told(seat))

    def texts(self) -> str:
        return protocol.encode(protocol.Texts(self._catalogs))

    def record(self) -> str | None:
        return self._record
