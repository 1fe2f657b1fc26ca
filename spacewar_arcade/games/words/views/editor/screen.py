"""The board editor: paint squares, set tiles and bonuses, try it, and save a LanWords file."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from spacewar_arcade.content.history import History
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import id_for
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.content.board_file import BoardFile
from spacewar_arcade.games.words.content.design import Design, altered
from spacewar_arcade.games.words.content.lexicons.store import name_of
from spacewar_arcade.games.words.content.rule_lines import RULE_KEYS
from spacewar_arcade.games.words.content.rule_writer import write_rules
from spacewar_arcade.games.words.drawing.painter import Grid
from spacewar_arcade.games.words.game import GAME
from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.options import WordOptions
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Move, Setup, Turn
from spacewar_arcade.games.words.views.editor import tabs
from spacewar_arcade.games.words.views.editor.painting import Brush, EditorBoard
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.games.words.views.layout import beside_board
from spacewar_arcade.games.words.views.play.game import GameView
from spacewar_arcade.i18n import Message, Text, _, msg, pgettext
from spacewar_arcade.storage.files import free_name, reason, write_atomically
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.content_preview import ContentPreview, Painter
from spacewar_arcade.ui.dialogs.common import Question
from spacewar_arcade.ui.editor import EditorScreen, Trial
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import TextBuffer, Widget


class Editor(EditorScreen):
    """It saves into the user's own folder, under the name that the board has."""

    game_id, title = INFO.id, msg("Board editor")
    unsaved = msg("The changes to this board will be lost.")

    def __init__(self, library: Library, path: Path, origin: Screen) -> None:
        super().__init__(origin)
        variant = variants.read_variant(library, path)
        self._words = variant.words
        self._folder = self.window.home.folders.data / variants.FOLDER
        self._own_file = path if path.parent == self._folder else None
        self._start_folder = path.parent
        self._file = BoardFile.read(path)
        self.brush = Brush()
        self.tab = "squares"
        self.tile = variant.rules.alphabet[0]
        name = (
            variant.rules.name.source if self._own_file else _("My {name}", name=variant.rules.name)
        )
        self._fill_in(name, variant.rules)

    def _fill_in(self, name: str, rules: RuleFile) -> None:
        self.design = Design(rules)  # with nothing to undo, which could undo others' edits
        # In the file, a description starts with what joins it to the name.
        words = rules.desc.source.lstrip(",;:-– ")
        self._joint = rules.desc.source.removesuffix(words) if words else ", "
        self.name, self.desc = TextBuffer(name, 40), TextBuffer(words, 200)
        self.lines = [TextBuffer(line.source, 600) for line in rules.help]
        self._saved = self.rules

    @property
    def rules(self) -> RuleFile:
        sentences = tuple(Text(text) for line in self.lines if (text := line.text.strip()))
        words = self.desc.text.strip()
        name, desc = Text(self.name.text.strip()), Text(words and self._joint + words)
        return altered(self.design.rules, name=name, desc=desc, help=sentences)

    def game_help(self) -> Sequence[Page]:
        return help_pages(self.rules)

    @property
    def is_changed(self) -> bool:
        return self.rules != self._saved

    @property
    def history(self) -> History[RuleFile]:
        return self.design.history

    @property
    def fault(self) -> Message | None:
        return self.design.fault

    def rescue(self) -> Message | None:
        if not self.is_changed:
            return None
        path = free_name(self._folder, "rescued-", ".ini")
        self._file.saved_as(path, self.rules)
        self.window.workshop.note_own_save(path)
        return msg("The board was saved as {path}", path=path)

    def handle_letter(self, letter: str) -> bool:
        if is_brush := letter in set("01234567"):
            self.brush.kind = int(letter)
            self.changed()
        return is_brush

    def snapshot(self) -> RuleFile:
        return self.design.rules

    def restore(self, state: RuleFile) -> None:
        self.design.rules = state

    def save(self) -> None:
        try:
            is_renamed = not self._own_file or self.rules.name != self._saved.name
            path = self._folder / f"{id_for(self.name.text)}.ini" if is_renamed else self._own_file
        except InputError:
            self.tab, self.layer.focus_key = "text", "name"
            self.changed(msg("Give the board a name with letters or digits in it."))
            return
        assert path
        if path != self._own_file and path.stem in variants.installed(self.window.library):
            text = msg("There is a board called “{name}” already.", name=path.stem)
            self.open(
                Question(msg("Replace it?"), text, msg("Replace"), partial(self._write, path))
            )
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        rules, words = self.rules, self._words.words
        try:
            if words.parent == self._start_folder and not os.path.exists(
                path.with_name(words.name)
            ):
                write_atomically(path.with_name(words.name), words.read_bytes())
            self._file = saved = self._file.saved_as(path, rules)
        except (OSError, ProblemError) as error:
            self.changed(msg("The board cannot be saved: {reason}.", reason=reason(error)))
            return
        self._own_file, self._saved = saved.path, rules
        self.window.workshop.note_own_save(saved.path)
        if write_rules(saved.rules) != write_rules(rules):  # with changes from outside
            self._fill_in(saved.rules.name.source, saved.rules)
        told = msg("The board was saved as {path}", path=path)
        if saved.path != path:
            told = msg(
                "Someone else changed that file. Your board was saved as {path}", path=saved.path
            )
        self.window.notices.add(told)
        self.origin.content_changed()
        self.changed()

    def try_it(self) -> None:
        setup = Setup("trial", self.rules, name_of(self._words, self.rules), ("", ""))
        Trial(self, _TrialScreens(), Match(GAME, setup, [HUMAN, Player("normal")]), _verdict)

    def tab_titles(self) -> dict[str, str]:
        return {
            "squares": _("Squares"),
            "tiles": _("Tiles"),
            "bonuses": _("Bonuses"),
            "text": _("Text"),
        }

    def tab_page(self) -> list[Widget]:
        if len(self.lines) < len(RULE_KEYS) and all(line.text.strip() for line in self.lines):
            self.lines.append(TextBuffer("", 600))
        return tabs.TABS[self.tab](self)

    def beside_the_work(self, side: Widget) -> Widget:
        return beside_board(self, EditorBoard(self.design, self.brush, self.changed), side)

    def prompt(self) -> tuple[object, list[tuple[str, str]]]:
        hints = [
            ("0–7", pgettext("key does", "Brush")),
            (keys.space(), pgettext("key does", "Paint")),
        ]
        return _("Choose a brush, and paint on the board."), hints


class _TrialScreens(MatchScreens[WordOptions, Move, Turn, Observation]):
    game, play = GAME, GameView

    def help_pages(self, seen: Observation) -> Sequence[Page]:
        return help_pages(seen.rules)


def _verdict(table: Table[Move, Turn, Observation]) -> Message:
    own, other = table.observe().scores
    return msg("The trial ended {own} to {other}.", own=own, other=other)


def _preview(library: Library, name: str) -> Painter:
    rules = variants.read_variant(library, library.copies(name)[-1]).rules
    return lambda canvas, rect: Grid(rules, rect).paint(canvas)


def _editor(library: Library, name: str, origin: Screen) -> Screen:
    return Editor(library, library.copies(name)[-1], origin)


EXHIBIT = ContentPreview("word-rules", _preview, "rules", msg("Edit"), _editor)
