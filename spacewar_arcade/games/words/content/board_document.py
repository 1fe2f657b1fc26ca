"""A rule file while it is being edited."""

import os
from pathlib import Path
from typing import Any, Literal

from spacewar_arcade.content.editor_document import EditorDocument
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import id_for
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.content.board_edits import Symmetry, altered, mirrored
from spacewar_arcade.games.words.content.board_file import BoardFile
from spacewar_arcade.games.words.content.rule_editing import EditConflict, merge_edits
from spacewar_arcade.games.words.rules.board import Square, is_square, neighbours
from spacewar_arcade.games.words.rules.rule_file import (
    HOLE,
    MOST_PER_LETTER,
    PLAIN_SQUARE,
    RuleFile,
)
from spacewar_arcade.i18n import Message, Text, _, msg
from spacewar_arcade.storage.files import write_atomically
from spacewar_arcade.storage.problems import ProblemError


class BoardDocument(EditorDocument[RuleFile]):
    """Its file is named after the board. Any but the user's own is opened as a copy."""

    suffix = ".ini"

    def __init__(self, library: Library, path: Path, folder: Path) -> None:
        """Raises ProblemError."""
        variant = variants.read_variant(library, path)
        self.words = variant.words
        self._library = library
        self._file = BoardFile.read(path)
        self._opened_in = path.parent
        # Each square's kind by its offset from the centre, so that growing undoes shrinking.
        self._kinds_by_offset: dict[Square, int] = {}
        if path.parent == folder:
            super().__init__(variant.rules, folder, path)
        else:
            name = Text(_("My {name}", name=variant.rules.name))
            super().__init__(altered(variant.rules, name=name), folder)

    @property
    def rules(self) -> RuleFile:
        return self.state

    def alter(self, **changes: Any) -> None:
        self.change(altered(self.rules, **changes))

    def paint_fault(self, square: Square, kind: int) -> Message | None:
        if square == self.rules.centre and kind == HOLE:
            return msg("The centre cannot be a hole.")
        return None

    def paint(self, square: Square, kind: int, symmetry: Symmetry, joins: bool = False) -> bool:
        """Paints a square and its mirror images. Returns whether anything changed.

        With `joins`, the change is undone together with the one before.
        """
        if self.paint_fault(square, kind):
            return False
        rows = [list(kinds) for kinds in self.rules.board]
        for row, column in mirrored(square, self.rules.board_size, symmetry):
            rows[row][column] = kind
        board = tuple(map(tuple, rows))
        return self.change(altered(self.rules, board=board), joins)

    def resize(self, size: int) -> None:
        """Grows or shrinks the board about its centre. Squares that were never there are plain."""
        centre_row, centre_column = self.rules.centre
        for row, kinds in enumerate(self.rules.board):
            for column, kind in enumerate(kinds):
                self._kinds_by_offset[row - centre_row, column - centre_column] = kind
        offsets = range(-(size // 2), size // 2 + 1)
        rows = []
        for row in offsets:
            squares = [(row, column) for column in offsets]
            rows.append(tuple(self._kinds_by_offset.get(at, PLAIN_SQUARE) for at in squares))
        self.alter(board_size=size, board=tuple(rows))

    def set_tile(self, name: Literal["distribution", "values"], tile: str, number: int) -> None:
        numbers = list(getattr(self.rules, name))
        numbers[self.rules.tiles.index(tile)] = max(0, min(MOST_PER_LETTER, number))
        self.alter(**{name: tuple(numbers)})

    def check(self) -> Message | None:
        rules = self.rules
        if sum(rules.distribution) < 2 * rules.rack_size:
            return msg("The bag needs enough tiles for two racks.")
        if not any(is_square(rules, *square) for square in neighbours(rules.centre)):
            return msg("The centre needs a square beside it.")
        return None

    def path_to_save(self) -> Path:
        if self.own_file and self.rules.name.source == self.saved_state.name.source:
            return self.own_file
        return self.folder / f"{id_for(self.rules.name.source)}{self.suffix}"

    def replacement_warning(self, path: Path) -> Message | None:
        if path != self.own_file and path.stem in variants.installed(self._library):
            return msg("There is a board called “{name}” already.", name=path.stem)
        return None

    def merge_outside_edit(self) -> bool:
        try:
            theirs = BoardFile.read(self._file.path)
            both = merge_edits(self._file.rules, self.rules, theirs.rules)
        except (EditConflict, ProblemError):
            return False
        self._file = theirs
        if both != self.rules:
            self.set_state(both)
            self.history.clear()  # Undoing would take back the other's edit too.
        return True

    def write(self, path: Path) -> None:
        # A word list that lay beside the opened file is looked for beside the new one.
        words = self.words.words
        copy = path.with_name(words.name)
        if words.parent == self._opened_in and not os.path.exists(copy):
            write_atomically(copy, words.read_bytes())
        self._file = self._file.saved_as(path, self.rules)
