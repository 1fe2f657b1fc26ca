"""`spacewar.ini` (general), `settings.cfg` (display and sound), and each game's own settings."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage import ini
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.faults import explain
from spacewar_arcade.storage.formats import TextFormat
from spacewar_arcade.storage.problems import Problem, ProblemError, newer_release, suggest
from spacewar_arcade.storage.text import read_text
from spacewar_arcade.storage.write_queue import WriteQueue

VERSION = 1
SMALLEST_WINDOW = (800, 480)
_FORMAT = TextFormat()


class Settings(BaseModel):
    """Every field is one line of a file: text, a number or a switch, with a default."""

    model_config = ConfigDict(frozen=True, defer_build=True, allow_inf_nan=False)

    renamed: ClassVar[Mapping[str, str]] = {}  # the keys of earlier versions, and today's for them
    retired: ClassVar[tuple[str, ...]] = ()  # These keys of earlier versions are passed over.

    version: int = Field(VERSION, ge=1, description="The version of this format.")


class Personal(Settings):
    language: str = Field("auto", description="A language code, or auto to follow the system.")
    skin: str = Field("night", description="The name of a file in assets/skins/.")


class General(Personal):
    """The first player's file also holds what belongs to the computer."""

    saves_folder: str = Field("", description="Where matches and characters are saved.")
    mods_folder: str = Field("", description="Where mods are looked for.")
    mods_off: str = Field("", description="The mods that are switched off, with / between.")
    mods_order: str = Field("", description="The order in which mods load, with / between.")


class Display(Settings):
    width: int = Field(1280, ge=SMALLEST_WINDOW[0], le=16384, description="The window's width.")
    height: int = Field(800, ge=SMALLEST_WINDOW[1], le=16384, description="The window's height.")
    full_screen: bool = Field(False, description="Whether the window fills the screen.")
    font_size: int = Field(100, ge=85, le=200, description="The size of text, in percent.")
    volume: int = Field(80, ge=0, le=100, description="The volume of everything, in percent.")
    effects_volume: int = Field(100, ge=0, le=100, description="The volume of the games.")
    music_volume: int = Field(60, ge=0, le=100, description="The volume of music.")
    interface_volume: int = Field(60, ge=0, le=100, description="The volume of buttons.")
    animation_speed: int = Field(100, ge=25, le=400, description="In percent of normal speed.")
    reduced_motion: bool = Field(False, description="Leaves out particles, shakes and fades.")
    own_keys: str = Field("", description="Your own keys and what they stand for: J:LEFT U:CTRL+Z…")
    own_buttons: str = Field("", description="Controller buttons that trade jobs: a:b b:a…")
    speech: bool = Field(False, description="Whether the system's voice reads the game aloud.")
    speech_rate: int = Field(100, ge=25, le=300, description="In percent of the usual rate.")


Values = TypeVar("Values", bound=Settings)


def _as_written(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(value)


class SettingsFile(Generic[Values]):
    """Reads and changes one file of settings.

    A bad line costs only its own setting, and stays in the file for its author to mend.
    """

    def __init__(self, path: Path, model: type[Values], queue: WriteQueue | None = None) -> None:
        """A file that is only being checked needs no queue."""
        self.path = path
        self.problems: list[Problem] = []
        self._queue = queue or WriteQueue(tell=lambda _notice: None)
        self._document = Document(self._queue, path, _FORMAT)
        self._model = model
        self._version: int = model.model_fields["version"].default
        self._keys = [key for key, field in model.model_fields.items() if not field.exclude]
        text = ""
        try:
            if os.path.exists(path):
                text = read_text(path, self.problems)
        except ProblemError as error:
            self.problems += error.problems
        self.values = self._parse(text, self.problems)

    def _parse(self, text: str, problems: list[Problem]) -> Values:
        valid: dict[str, str] = {}
        for written in ini.parse(text, self.path, problems):
            entry = replace(written, key=self._model.renamed.get(written.key, written.key))
            if entry.key in self._model.retired:
                continue
            if why := self._fault_in(entry):
                problems.append(Problem(self.path, entry.line, why, "warning"))
                continue
            valid[entry.key] = entry.value
            if entry.key == "version" and float(entry.value) > self._version:
                problems.append(newer_release(self.path, entry.line))
        return self._model.model_validate(valid)

    def _fault_in(self, entry: ini.Entry) -> Message | None:
        if entry.key not in self._keys:
            return suggest(msg("unknown key “{key}”", key=entry.key), entry.key, self._keys)
        try:
            self._model.model_validate({entry.key: entry.value})
        except ValidationError as error:
            return explain(error.errors()[0], entry.key)
        return None

    def change(self, **changes: object) -> None:
        """Applies the changes and saves them. The file's other lines stay as they are now."""
        known = {key: value for key, value in changes.items() if key in self._keys}
        self._apply(known)
        self._store(lambda _stored: known)

    def change_stored(self, changes_to: Callable[[Values], dict[str, object]]) -> None:
        """Like `change`, for a setting whose new value depends on its old one, such as a list.

        Another copy of the game may have changed it, so the old value is taken from the file.
        """
        try:
            text = self._document.read()
        except ProblemError:
            text = None
        stored = self.values if text is None else self._parse(text, [])
        if changes := changes_to(stored):
            self._apply(changes)
            self._store(changes_to)

    def _apply(self, changes: dict[str, object]) -> None:
        version = max(self.values.version, self._version)
        self.values = self._model.model_validate(dict(self.values) | changes | {"version": version})

    def _store(self, changes_to: Callable[[Values], dict[str, object]]) -> None:
        def edit(text: str | None) -> str | None:
            if not text:
                heading = f"[{self._model.__name__.lower()}]"
                return self._edited(heading, self.values.model_dump())
            stored = self._parse(text, [])
            if stored.version > self._version:
                why = msg("Settings are not saved: {path} is from a newer release.", path=self.path)
                self._queue.tell(why)
                return None
            changes = changes_to(stored) | {"version": self._version}
            changed = self._model.model_validate(dict(self.values) | changes)
            return self._edited(text, changed.model_dump(include=set(changes)))

        try:
            self._document.read_or_set_aside()
            self._document.update(edit)
        except ProblemError as error:
            why = error.problems[0].message
            self._queue.tell(msg("Settings cannot be saved: {reason}.", reason=why))

    def _edited(self, text: str, values: dict[str, object]) -> str:
        written = {key: _as_written(value) for key, value in values.items()}
        return ini.edit(text, written, self._model.renamed)
