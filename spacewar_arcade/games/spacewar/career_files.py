"""A character in use: every change is saved to its file at once."""

import os
from pathlib import Path

from spacewar_arcade.content.yaml_reader import read_yaml_text
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.spacewar.career.character import Character
from spacewar_arcade.games.spacewar.career.reader import parse_character
from spacewar_arcade.games.spacewar.career.writer import rewritten, written_anew
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import (
    keep_copy,
    reason,
    remove,
    safe_name,
    set_aside,
    write_atomically,
)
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


def delete_character(home: Home, path: Path) -> None:
    """Its battle under way goes too. Raises OSError."""
    remove(path)
    remove(Autosave(home, INFO.id, path.stem).path)


class Career:
    def __init__(self, home: Home, path: Path, character: Character) -> None:
        self._home = home
        self.path = path
        self.character = character
        self._saved: Character | None = character

    @classmethod
    def begin(cls, home: Home, character: Character) -> "Career":
        """Saves a new character, in a file that no other has."""
        path, number = path_for(home, character.name), 1
        while os.path.lexists(path) or Autosave(home, INFO.id, path.stem).exists():
            number += 1
            path = path_for(home, f"{safe_name(character.name)[:20]} {number}")
        career = cls(home, path, character)
        career._saved = None
        career.change(character)
        return career

    @property
    def is_saved(self) -> bool:
        return self._saved == self.character

    def autosave(self) -> Autosave:
        return Autosave(self._home, INFO.id, self.path.stem)

    def change(self, character: Character) -> bool:
        """Returns whether it is saved. If not, the player is told, and can play on."""
        self.character = character
        try:
            text, loses_something = self._updated_text()
            if loses_something:
                kept = keep_copy(self.path)
                self._home.tell(
                    msg("The file had other changes, so a copy was kept as {path}.", path=kept)
                )
            write_atomically(self.path, text.encode())
            self._saved = character
        except OSError as error:
            self._cannot_save(error)
        return self.is_saved

    def _updated_text(self) -> tuple[str, bool]:
        """The file with our changes made to it, and whether that undoes someone else's."""
        try:
            text = read_yaml_text(self.path, [])
            on_disk = parse_character(text, self.path, [])[0]
        except ProblemError:
            return written_anew(self.character), os.path.isfile(self.path)
        saved, now, theirs = dict(self._saved or on_disk), dict(self.character), dict(on_disk)
        ours = {key: value for key, value in now.items() if value != saved[key]}
        clashes = any(theirs[key] not in (saved[key], now[key]) for key in ours)
        merged = on_disk.but(**ours)
        edited = rewritten(text, merged)
        return edited or written_anew(merged), clashes or edited is None

    def save_as(self, path: Path) -> bool:
        """From now on that is its file. The battle under way comes along."""
        if path == self.path:
            return self.change(self.character)
        battle, there = self.autosave(), Autosave(self._home, INFO.id, path.stem)
        try:
            write_atomically(path, self._updated_text()[0].encode())
            self.path, self._saved = path, self.character
            if there.exists():
                set_aside(there.path)
            if battle.exists():
                write_atomically(there.path, battle.path.read_bytes())
        except OSError as error:
            self._cannot_save(error)
            return False
        return True

    def _cannot_save(self, error: OSError) -> None:
        self._home.tell(msg("The character cannot be saved: {reason}.", reason=reason(error)))
