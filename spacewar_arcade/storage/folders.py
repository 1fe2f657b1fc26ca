"""Where the built-in data and the user's files live."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

import platformdirs

HOME_VARIABLE = "SPACEWAR_ARCADE_HOME"

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it beside the package.
BUILT_IN = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent


@dataclass(frozen=True)
class Folders:
    config: Path
    data: Path
    saves: Path
    mods: Path
    switched_off: frozenset[str] = frozenset()  # mods, by name
    mod_order: tuple[str, ...] = ()  # those that the player has put in order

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

        return replace(self, saves=place(saves, self.saves), mods=place(mods, self.mods))

    @property
    def characters(self) -> Path:
        return self.saves / "characters"

    @property
    def kept_media(self) -> Path:
        return self.saves / "media"

    @property
    def game_settings(self) -> Path:
        return self.config / "settings"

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
    def replays(self) -> Path:
        return self.data / "replays"

    @property
    def logs(self) -> Path:
        return self.data / "logs"

    @property
    def screenshots(self) -> Path:
        return self.data / "screenshots"

    @property
    def scores(self) -> Path:
        return self.data / "scores.sqlite"
