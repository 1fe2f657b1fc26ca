"""A character in use: every change is saved to its file at once."""

from collections.abc import Callable
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.content.yaml import yaml_reader
from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.spacewar.career.character import Character
from spacewar_arcade.games.spacewar.career.reader import (
    LoadedCharacter,
    parse_character,
    read_character,
)
from spacewar_arcade.games.spacewar.career.writer import rewritten, written_anew
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage import documents
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.files import name_to_keep, reason, safe_name, set_aside
from spacewar_arcade.storage.formats import TextFormat
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError

SUFFIX = ".chr"
_LONGEST_NUMBERED_STEM = 20  # A longer name is cut, to leave room for a number after it.
_FORMAT = TextFormat(title=msg("a character’s progress"), max_bytes=yaml_reader.MAX_BYTES)


def character_files(home: Home) -> list[Path]:
    paths = documents.listing(home.writes, home.folders.characters, "*")
    found = [path for path in paths if path.suffix.lower() == SUFFIX]
    return sorted(found, key=lambda path: path.name.casefold())


def load_character(
    home: Home, library: Library, path: Path, shelf: Shelf[Theme] | None = None
) -> LoadedCharacter:
    """Reads a character, with any changes that still wait to be written. Raises ProblemError."""
    document = Document(home.writes, path, _FORMAT)
    unsaved_text = None if document.is_saved else document.read()
    return read_character(library, path, shelf, unsaved_text)


def path_for(home: Home, name: str) -> Path:
    """Returns the character file of that name. Case is ignored, as it is on some systems."""
    if name.lower().endswith(SUFFIX):
        name = name[: -len(SUFFIX)]
    stem = safe_name(name)
    for path in character_files(home):
        if path.stem.casefold() == stem.casefold():
            return path
    return home.folders.characters / (stem + SUFFIX)


def delete_character(home: Home, path: Path) -> None:
    """Deletes a character with its battle under way. Raises OSError."""
    documents.delete(home.writes, path)
    Autosave(home, INFO.id, path.stem).delete()


def _differences(before: Character, after: Character) -> dict[str, object]:
    return {key: value for key, value in after if value != getattr(before, key)}


class Career:
    """Holds a character and its file.

    Each change is made to what the file holds by then, since its owner may have edited it.
    """

    def __init__(self, home: Home, path: Path, character: Character) -> None:
        self._home = home
        self._document = Document(home.writes, path, _FORMAT)
        self.character = character

    @classmethod
    def begin(cls, home: Home, character: Character) -> "Career":
        """Saves a new character, in a file that no other has."""
        path = path_for(home, character.name)
        number = 1
        while documents.exists(home.writes, path) or Autosave(home, INFO.id, path.stem).exists():
            number += 1
            path = path_for(home, f"{safe_name(character.name)[:_LONGEST_NUMBERED_STEM]} {number}")
        career = cls(home, path, character)
        career.change(character)
        return career

    @property
    def path(self) -> Path:
        return self._document.path

    def autosave(self) -> Autosave:
        return Autosave(self._home, INFO.id, self.path.stem)

    def change(self, character: Character) -> None:
        """Stores the values in which that character differs from the one in use."""
        before = self.character
        changes = _differences(before, character)
        self.character = character

        def edit(text: str | None) -> str:
            stored = self._parse(text)
            if text is None or stored is None:
                return self._written_anew(character, text)
            # If the file has a third value, its owner's edit is about to be overwritten.
            edited_by_hand = _differences(before, stored)
            if any(edited_by_hand.get(key, value) != value for key, value in changes.items()):
                self._keep_copy(text)
            return self._rewritten(stored.but(**changes), text)

        self._update(edit)

    def advance(self, step: Callable[[Character], Character]) -> None:
        """Takes a step that adds up with another window's, such as counting a battle."""
        before = self.character
        self.character = step(before)

        def edit(text: str | None) -> str:
            stored = self._parse(text)
            if text is None or stored is None:
                return self._written_anew(step(before), text)
            advanced = step(stored)
            self.character = self.character.but(**_differences(stored, advanced))
            return self._rewritten(advanced, text)

        self._update(edit)

    def _update(self, edit: Callable[[str | None], str]) -> None:
        try:
            self._document.read_or_set_aside()
            self._document.update(edit)
        except ProblemError:  # Saving sets a file aside that cannot be opened.
            self._document.save(edit(None))

    def _parse(self, text: str | None) -> Character | None:
        if text is None:
            return None
        try:
            character, _tree = parse_character(
                yaml_reader.with_plain_spaces(text), self.path, warnings=[]
            )
        except ProblemError:
            return None
        return character

    def _rewritten(self, character: Character, text: str) -> str:
        edited = rewritten(yaml_reader.with_plain_spaces(text), character)
        return edited or self._written_anew(character, text)

    def _written_anew(self, character: Character, old_text: str | None) -> str:
        if old_text is not None:
            self._keep_copy(old_text)
        return written_anew(character)

    def _keep_copy(self, text: str) -> None:
        kept = name_to_keep(self.path)
        Document(self._home.writes, kept, _FORMAT).save(text)
        self._home.tell(msg("The file had other changes, so a copy was kept as {path}.", path=kept))

    def save_as(self, path: Path) -> bool:
        """Makes that the character's file, in place of any that is there.

        Its battle under way comes along. Returns whether the character is on the disk.
        """
        if path != self.path:
            self._move_to(path)
        self.change(self.character)
        return self._document.is_saved

    def _move_to(self, path: Path) -> None:
        battle = self.autosave().under_way(GAME)
        try:
            text = self._document.read()
        except ProblemError:
            text = None
        if text is None or self._parse(text) is None:
            text = written_anew(self.character)
        self._document = Document(self._home.writes, path, _FORMAT)
        self._update(lambda _overwritten: text)
        others_battle = self.autosave()
        try:
            if others_battle.exists():
                set_aside(others_battle.path)
        except OSError as error:
            self._home.tell(msg("The character cannot be saved: {reason}.", reason=reason(error)))
        if battle:
            self.autosave().save(battle)
