"""A character in use: every change is saved to its file at once."""

import os
from contextlib import suppress
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.yaml_reader import read_yaml_text
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.spacewar.career.character import Character
from spacewar_arcade.games.spacewar.career.reader import read_character
from spacewar_arcade.games.spacewar.career.writer import NEW_FILE, rewritten
from spacewar_arcade.games.spacewar.spec import SPACEWAR
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import reason, safe_name, set_aside, write_atomically
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError

SUFFIX = ".chr"


def character_files(home: Home) -> list[Path]:
    try:
        found = [p for p in home.folders.characters.iterdir() if p.suffix.lower() == SUFFIX]
    except OSError:
        return []
    return sorted(found, key=lambda path: path.name.casefold())


def path_for(home: Home, name: str) -> Path:
    """The file of that name. Case is ignored, as it is on some systems."""
    stem = safe_name(name[: -len(SUFFIX)] if name.lower().endswith(SUFFIX) else name)
    same = (path for path in character_files(home) if path.stem.casefold() == stem.casefold())
    return next(same, home.folders.characters / (stem + SUFFIX))


class Career:
    def __init__(self, home: Home, library: Library, path: Path, character: Character) -> None:
        self._home = home
        self._library = library
        self.path = path
        self.character = character
        self._saved: Character | None = character
        self._text = NEW_FILE
        with suppress(ProblemError):
            self._text = read_yaml_text(path, [])

    @classmethod
    def begin(cls, home: Home, library: Library, character: Character) -> "Career":
        """Saves a new character, in a file that no other has."""
        path, number = path_for(home, character.name), 1
        while os.path.lexists(path) or Autosave(home, SPACEWAR, path.stem).exists():
            number += 1
            path = path_for(home, f"{safe_name(character.name)[:20]} {number}")
        career = cls(home, library, path, character)
        career._saved = None
        career.change(character)
        return career

    @property
    def is_saved(self) -> bool:
        return self._saved == self.character

    def autosave(self) -> Autosave:
        return Autosave(self._home, SPACEWAR, self.path.stem)

    def change(self, character: Character) -> bool:
        """Returns whether it is saved. If not, the player is told, and can play on."""
        self.character = character
        try:
            if self.path.exists():
                try:
                    read_character(self._library, self.path)
                    self._text = read_yaml_text(self.path, [])
                except ProblemError:
                    self._home.tell(set_aside(self.path))
            self._write(self.path)
        except OSError as error:
            self._cannot_save(error)
        return self.is_saved

    def save_as(self, path: Path) -> bool:
        """From now on that is its file. The battle under way comes along."""
        if path == self.path:
            return self.change(self.character)
        battle, there = self.autosave(), Autosave(self._home, SPACEWAR, path.stem)
        try:
            self._write(path)
            self.path = path
            if battle.exists():
                write_atomically(there.path, battle.path.read_bytes())
            else:
                there.path.unlink(missing_ok=True)
        except OSError as error:
            self._cannot_save(error)
            return False
        return True

    def _write(self, path: Path) -> None:
        text = rewritten(self._text, self.character, self._saved)
        write_atomically(path, text.encode())
        self._text, self._saved = text, self.character

    def _cannot_save(self, error: OSError) -> None:
        self._home.tell(msg("The character cannot be saved: {reason}.", reason=reason(error)))
