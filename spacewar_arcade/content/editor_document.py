"""What an editor works on: its state, undo and redo, its check, and its file."""

import os
from contextlib import suppress
from pathlib import Path
from typing import ClassVar, Generic

from spacewar_arcade.content.history import MOST_STEPS, History, State
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.files import free_name


def to_be_fixed(problem: Message) -> Message:
    """Makes a sentence of a problem, which begins in lower case since a file and line go first."""
    return msg("To be fixed: {problem}", problem=problem)


class EditorDocument(Generic[State]):
    """What an editor edits, and saves in the user's own folder. No state is changed in place.

    Someone may edit its file in another program meanwhile. If the two edits cannot be merged,
    that file is left alone and the document is saved beside it, under a free name.
    """

    suffix: ClassVar[str]
    most_steps: ClassVar[int] = MOST_STEPS
    can_save_unfinished: ClassVar[bool] = False  # whether work with a fault can be opened again

    def __init__(self, state: State, folder: Path, own_file: Path | None = None) -> None:
        """`own_file` is where it lies in that folder, if it is there already."""
        self.folder = folder
        self.history = History[State](self.most_steps)
        self.own_file = own_file
        self.saved_state = state
        self._known_contents = self._contents()
        self._is_typing = False
        self.set_state(state)

    # What each kind of document supplies

    def set_state(self, state: State) -> None:
        """Makes that the present state, and records no step. It may refuse, by raising."""
        self.state = state

    def check(self) -> Message | None:
        """Returns what keeps the work from being played, if anything."""
        raise NotImplementedError

    def path_to_save(self) -> Path:
        """Raises InputError if the work's name makes no file name."""
        raise NotImplementedError

    def replacement_warning(self, path: Path) -> Message | None:
        """Says what would be replaced or hidden by saving there, if anything."""
        return None

    def files_at(self, path: Path) -> list[Path]:
        """Returns all the files that the work takes up when it is saved there."""
        return [path]

    def write(self, path: Path) -> None:
        """Raises OSError, ProblemError or InputError."""
        raise NotImplementedError

    def merge_outside_edit(self) -> bool:
        """Takes in what was changed in the file, and returns whether that was possible."""
        return False

    # What it gets

    @property
    def is_changed(self) -> bool:
        return self.state != self.saved_state

    def change(self, state: State, joins: bool = False) -> bool:
        """Returns whether anything changed. A change that `joins` is undone with the last."""
        before = self.state
        if state == before:
            return False
        self.set_state(state)
        self.history.record(before, joins)
        self._is_typing = False
        return True

    def change_by_typing(self, state: State) -> None:
        """Like `change`, but an unbroken run of typing is undone as one."""
        if self.change(state, joins=self._is_typing):
            self._is_typing = True

    def undo(self) -> None:
        if self.history.can_undo:
            self.set_state(self.history.undo(self.state))

    def redo(self) -> None:
        if self.history.can_redo:
            self.set_state(self.history.redo(self.state))

    def save(self, path: Path) -> Path:
        """Returns where it was saved, which is elsewhere if an outside edit stood in the way."""
        if path == self.own_file and self._was_edited_outside() and not self.merge_outside_edit():
            path = self.free_path(path.stem)
        self.write(path)
        self.own_file = path
        self.saved_state = self.state
        self._known_contents = self._contents()
        self._is_typing = False
        return path

    def rescue(self) -> Path:
        """Saves it under a name of its own, after an unexpected error."""
        path = self.free_path("rescued")
        self.write(path)
        return path

    def free_path(self, stem: str) -> Path:
        return free_name(self.folder, f"{stem}-", self.suffix)

    def _was_edited_outside(self) -> bool:
        assert self.own_file
        return os.path.exists(self.own_file) and self._contents() != self._known_contents

    def _contents(self) -> dict[Path, bytes]:
        contents = {}
        if self.own_file:
            for path in self.files_at(self.own_file):
                with suppress(OSError):
                    contents[path] = path.read_bytes()
        return contents
