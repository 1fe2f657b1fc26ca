"""A library that notes which of the user's and the mods' files are asked for."""

from dataclasses import dataclass, field
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.storage.folders import BUILT_IN


@dataclass
class NotingLibrary(Library):
    noted: dict[str, Path] = field(default_factory=dict, compare=False)  # by name

    @property
    def plain(self) -> Library:
        """The same content, for a search that must leave no notes."""
        return Library(self.roots, self.mounts)

    def note(self, name: str, path: Path) -> None:
        if path != BUILT_IN / name:
            self.noted[name] = path

    def copies(self, name: str) -> list[Path]:
        found = super().copies(name)
        if found:
            self.note(name, found[-1])
        return found
