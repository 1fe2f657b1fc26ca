"""The board editor: paint squares, set tiles and bonuses, try it, and save a LanWords file."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from arcade import key

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import id_for
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.engine.tables.local import LocalTable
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
from spacewar_arcade.games.words.views.game import GameView
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.games.words.views.layout import beside_board
from spacewar_arcade.i18n import Message, Text, _, msg, pgettext
from spacewar_arcade.storage.files import free_name, reason, write_atomically
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.common import Question, ask_before_losing, attempt
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.exhibit import Exhibit, Painter
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.fonts import HEADING
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    Strip,
    Typed,
    Widget,
)

_UNSAVED = msg("The changes to this board will be lost.")


class Editor(Screen):
    """It saves into the user's own folder, under the name that the board has."""

    origin: Screen
    game_id = INFO.id

    def __init__(self, library: Library, path: Path, origin: Screen) -> None:
        super().__init__()
        variant = variants.read_variant(library, path)
        self.origin = origin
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
        self._note: Message | None = None
        self.layer.focus_key = "board"

    def _fill_in(self, name: str, rules: RuleFile) -> None:
        self.design = Design(rules)  # with nothing to undo, which could undo others' edits
        # In the file, a description starts with what joins it to the name.
        words = rules.desc.source.lstrip(",;:-– ")
        self._joint = rules.desc.source.removesuffix(words) if words else ", "
        self.name, self.desc = Typed(name, 40), Typed(words, 200)
        self.lines = [Typed(line.source, 600) for line in rules.help]
        self._saved = self.rules

    @property
    def rules(self) -> RuleFile:
        sentences = tuple(Text(text) for line in self.lines if (text := line.text.strip()))
        words = self.desc.text.strip()
        name, desc = Text(self.name.text.strip()), Text(words and self._joint + words)
        return altered(self.design.rules, name=name, desc=desc, help=sentences)

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.rules)

    def changed(self, refusal: Message | None = None) -> None:
        if refusal and refusal != self._note:
            self.window.speaker.interface("refuse")
        self._note = refusal
        self.refresh()

    def is_safe_to(self, leave: Callable[[], object], asking: Screen) -> bool:
        if self.rules != self._saved:
            ask_before_losing(asking, _UNSAVED, leave)
        return self.rules == self._saved

    def back(self) -> None:
        if self.is_safe_to(super().back, self):
            super().back()

    def may_quit(self) -> bool:
        return self.is_safe_to(lambda: self.window.quit(unasked=True), self)

    def rescue(self) -> Message | None:
        if self.rules == self._saved:
            return None
        path = free_name(self._folder, "rescued-{}.ini")
        self._file.saved_as(path, self.rules)
        return msg("The board was saved as {path}", path=path)

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        button = {key.Z: "undo", key.S: "save"}.get(symbol) if modifiers & key.MOD_ACCEL else None
        if button and not self.layer.controls[button].disabled:
            self.layer.controls[button].press()
        return button is not None

    def handle_letter(self, letter: str) -> bool:
        if is_brush := letter in set("01234567"):
            self.brush.kind = int(letter)
            self.changed()
        return is_brush

    def _undo(self) -> None:
        self.design.undo()
        self.changed()

    def _show_tab(self, tab: str) -> None:
        self.tab = tab
        self.changed()

    def _save(self) -> None:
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

    def _try(self) -> None:
        setup = Setup("trial", self.rules, name_of(self._words, self.rules.alphabet), ("", ""))
        Trial(self, Match(GAME, setup, [HUMAN, Player("normal")]))

    def build(self) -> Widget:
        titles = {
            "squares": _("Squares"),
            "tiles": _("Tiles"),
            "bonuses": _("Bonuses"),
            "text": _("Text"),
        }
        if len(self.lines) < len(RULE_KEYS) and all(line.text.strip() for line in self.lines):
            self.lines.append(Typed("", 600))
        headings = (
            Button(
                f"tab-{tab}",
                title,
                partial(self._show_tab, tab),
                small=True,
                selected=tab == self.tab,
            ).growing()
            for tab, title in titles.items()
        )
        no_undo, fault = (
            None if self.design.can_undo else _("There is nothing to undo."),
            self.design.fault,
        )
        side = Column(
            Row(
                Button("back", "", self.back, icon="left", tip=_("Back")),
                Label(_("Board editor"), HEADING, lines=1).growing(),
                Button("undo", "", self._undo, icon="replay", tip=_("Undo"), why_not=no_undo),
            ),
            Panel(
                Row(*headings, gap=4, align="fill"),
                Scroll(f"page-{self.tab}", *tabs.TABS[self.tab](self), gap=6).growing(),
                pad=GAP,
            ).growing(),
            Row(
                Button(
                    "try",
                    _("Try it"),
                    partial(attempt, self, self._try),
                    icon="play",
                    why_not=fault,
                ).growing(),
                Button(
                    "save", _("Save"), self._save, icon="save", primary=True, why_not=fault
                ).growing(),
                align="fill",
            ),
            gap=6 if self.is_compact else GAP,
        )
        hints = [
            ("0–7", pgettext("key does", "Brush")),
            (keys.space(), pgettext("key does", "Paint")),
            (keys.escape(), pgettext("key does", "Back")),
        ]
        wrong = self._note or fault
        strip = Strip(
            wrong or _("Choose a brush, and paint on the board."),
            hints,
            "danger" if wrong else "text",
        )
        return Column(
            beside_board(self, EditorBoard(self.design, self.brush, self.changed), side).growing(),
            strip,
            gap=0,
        )


class _TrialScreens(MatchScreens[WordOptions, Move, Turn, Observation]):
    game, play = GAME, GameView

    def help_pages(self, seen: Observation) -> Sequence[Page]:
        return help_pages(seen.rules)


class Trial(MatchFlow[Move, Turn, Observation]):
    """A game that is neither saved nor counted, and leads back to the editor."""

    screens = _TrialScreens()

    def __init__(self, editor: Editor, match: Match) -> None:
        super().__init__(editor.window)
        self._editor = editor
        self.once_prepared(match.state, lambda: self.show_table(LocalTable(match)))

    @property
    def origin(self) -> Screen:
        return self._editor

    def show_result(self) -> None:
        own, other = self.table.observe().scores
        self.leave_match()
        self.window.notices.add(msg("The trial ended {own} to {other}.", own=own, other=other))

    def leave_match(self) -> None:
        self.window.show(self._editor)

    def may_quit(self, view: MatchView) -> bool:
        return self._editor.is_safe_to(lambda: self.window.quit(unasked=True), view)


def _preview(library: Library, name: str) -> Painter:
    rules = variants.read_variant(library, library.copies(name)[-1]).rules
    return lambda canvas, rect: Grid(rules, rect).paint(canvas)


def _editor(library: Library, name: str, origin: Screen) -> Screen:
    return Editor(library, library.copies(name)[-1], origin)


EXHIBIT = Exhibit("word-rules", _preview, "rules", msg("Edit"), _editor)
