"""Where the built-in data and the user's files live."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import platformdirs

HOME_VARIABLE = "SPACEWAR_ARCADE_HOME"
FIRST_PLAYER = 1
PLAYERS = "players"  # The other players' files lie in a folder of this name, each under their id.
GENERAL_SETTINGS = "spacewar.ini"
DISPLAY_SETTINGS = "settings.cfg"
_PLAYER_ID = re.compile("[1-9][0-9]{0,5}")

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it beside the package.
BUILT_IN = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent


@dataclass(frozen=True)
class Folders:
    """Names the user's folders. Saves, replays and settings are one player's, and all else shared.

    The first player's files lie directly in the computer's folders of those names. So nothing
    moves when a second player is added.
    """

    config: Path
    data: Path
    all_saves: Path
    mods: Path
    switched_off: frozenset[str] = frozenset()  # mods, by name
    mod_order: tuple[str, ...] = ()  # those that the player has put in order
    player_id: int = FIRST_PLAYER

    @classmethod
    def under(cls, home: Path) -> "Folders":
        return cls(home, home, home / "saves", home / "mods")

    @classmethod
    def of_user(cls) -> "Folders":
        if home := os.environ.get(HOME_VARIABLE):
            return cls.under(Path(home).expanduser().absolute())
        dirs = platformdirs.PlatformDirs("spacewar-arcade", appauthor=False)
        return replace(cls.under(dirs.user_data_path), config=dirs.user_config_path)

    def moved(self, saves: str, mods: str) -> "Folders":
        """Returns a copy with the places that the settings name, relative to the data folder."""

        def place(name: str, otherwise: Path) -> Path:
            # Unlike Path's, this expanduser leaves an unknown ~name as it is.
            return self.data / os.path.expanduser(name) if name else otherwise  # noqa: PTH111

        return replace(self, all_saves=place(saves, self.all_saves), mods=place(mods, self.mods))

    # One player's

    def of_player(self, player_id: int) -> "Folders":
        return replace(self, player_id=player_id)

    def player_ids(self) -> list[int]:
        """Returns the id of everyone who has files here."""
        ids = {FIRST_PLAYER}
        for shared in (self.all_saves, self.all_replays, self.all_settings):
            with suppress(OSError):
                names = os.listdir(shared / PLAYERS)  # noqa: PTH208
                ids.update(int(name) for name in names if _PLAYER_ID.fullmatch(name))
        return sorted(ids)

    def _own(self, shared: Path) -> Path:
        if self.player_id == FIRST_PLAYER:
            return shared
        return shared / PLAYERS / str(self.player_id)

    @property
    def saves(self) -> Path:
        return self._own(self.all_saves)

    @property
    def replays(self) -> Path:
        return self._own(self.all_replays)

    @property
    def game_settings(self) -> Path:
        return self._own(self.all_settings)

    @property
    def own_config(self) -> Path:
        """Where the player's `spacewar.ini` and `settings.cfg` lie."""
        return self.config if self.player_id == FIRST_PLAYER else self.game_settings

    @property
    def characters(self) -> Path:
        return self.saves / "characters"

    # The computer's

    @property
    def all_replays(self) -> Path:
        return self.data / "replays"

    @property
    def all_settings(self) -> Path:
        return self.config / "settings"

    @property
    def players(self) -> Path:
        return self.data / "players.json"

    @property
    def classes(self) -> Path:
        return self.all_saves / "classes"

    @property
    def kept_media(self) -> Path:
        return self.all_saves / "media"

    @property
    def kept_word_lists(self) -> Path:
        return self.all_saves / "word-lists"

    @property
    def backups(self) -> Path:
        return self.data / "backups"

    @property
    def not_restored(self) -> Path:
        """Where a restore puts the files that would have replaced others."""
        return self.data / "not-restored"

    @property
    def cache(self) -> Path:
        """What can be made again, and so may be deleted."""
        return self.data / "cache"

    @property
    def exports(self) -> Path:
        return self.data / "exports"

    @property
    def removed_mods(self) -> Path:
        """Where a mod goes that may hold the user's own work."""
        return self.data / "removed-mods"

    @property
    def logs(self) -> Path:
        return self.data / "logs"

    @property
    def server(self) -> Path:
        """Where `serve` keeps its tables, unless it is given another folder."""
        return self.data / "server"

    @property
    def screenshots(self) -> Path:
        return self.data / "screenshots"

    @property
    def scores(self) -> Path:
        return self.data / "scores.sqlite"
