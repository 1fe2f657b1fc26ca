"""What the editors share: the frame, undo, redo and save, unsaved work, and trial games."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic

from arcade import key as key_codes
from typing_extensions import TypeVar

from spacewar_arcade.content.editor_document import EditorDocument
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.table import Table
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.i18n import Message, _, msg, number, pgettext
from spacewar_arcade.storage.files import reason
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.common import Question, ask_before_losing, attempt
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.fonts import BODY, HEADING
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
    Widget,
    rows_of,
)

_MOST_TABS_IN_A_ROW = 5
DocumentT = TypeVar("DocumentT", bound=EditorDocument[Any], default=Any)


class EditorScreen(Screen, Generic[DocumentT]):
    """Shows the work beside a panel of tabs. `tab` is the id of the tab that is open."""

    origin: Screen
    title: Message
    tab: str

    def __init__(self, document: DocumentT, origin: Screen) -> None:
        super().__init__()
        self.document = document
        self.origin = origin
        self._refusal: Message | None = None
        self.layer.focus_key = "board"

    # What an editor supplies

    def take_typing(self) -> None:
        """Puts what has just been typed into the document."""

    def show_document(self) -> None:
        """Fills the text fields in again, since the document has gone to another state."""

    def after_saving(self, path: Path) -> None:
        pass

    def game_help(self) -> Sequence[Page]:
        return super().help_pages()

    def try_it(self) -> None:
        raise NotImplementedError

    def tab_titles(self) -> Mapping[str, str]:
        raise NotImplementedError

    def tab_page(self) -> Sequence[Widget | None]:
        raise NotImplementedError

    def beside_the_work(self, side: Widget) -> Widget:
        """Lays out the thing that is being edited, with the side panel beside it."""
        raise NotImplementedError

    def prompt(self) -> tuple[object, list[tuple[str, str]]]:
        """Returns the strip's text, and the editor's own keys."""
        raise NotImplementedError

    # What it gets

    def changed(self, refusal: Message | None = None) -> None:
        """Shows a change, or says why it was refused."""
        if refusal and refusal != self._refusal:
            self.window.speaker.interface("refuse")
            self.window.narrator.announce(refusal)
        self._refusal = refusal
        self.refresh()

    def focus(self, key: str) -> None:
        self.layer.focus_key = key
        self.changed()

    def undo(self) -> None:
        self.take_typing()
        self.document.undo()
        self.show_document()
        self.changed()

    def redo(self) -> None:
        self.take_typing()
        self.document.redo()
        self.show_document()
        self.changed()

    def save(self) -> None:
        self.take_typing()
        try:
            path = self.document.path_to_save()
        except InputError:
            # Only editors that name a file after the work get here, and both have this tab.
            self.tab = "text"
            self.layer.focus_key = "name"
            self.changed(msg("Give it a name with letters or digits in it."))
            return
        if warning := self.document.replacement_warning(path):
            replace = partial(self._save_at, path)
            self.open(Question(msg("Replace it?"), warning, msg("Replace"), replace))
        else:
            self._save_at(path)

    def _save_at(self, wanted: Path) -> None:
        try:
            path = self.document.save(wanted)
        except (OSError, ProblemError) as error:
            self.changed(msg("It cannot be saved: {reason}.", reason=reason(error)))
            return
        except InputError as error:
            self.changed(error.message)
            return
        self.window.workshop.note_own_save(*self.document.files_at(path))
        if path == wanted:
            notice = msg("It was saved as {path}", path=path)
        else:
            notice = msg("Someone else changed that file. Yours was saved as {path}", path=path)
        self.window.notices.add(notice)
        self.show_document()
        self.after_saving(path)
        self.origin.content_changed()
        self.changed()

    def rescue(self) -> Message | None:
        self.take_typing()
        if not self.document.is_changed:
            return None
        path = self.document.rescue()
        self.window.workshop.note_own_save(*self.document.files_at(path))
        return msg("It was saved as {path}", path=path)

    def help_pages(self) -> Sequence[Page]:
        shortcuts = (
            (keys.with_control("Z"), _("Undo the last change.")),
            (keys.with_control("Y"), _("Redo what was undone.")),
            (keys.with_control_and_shift("Z"), _("Redo what was undone.")),
            (keys.with_control("S"), _("Save your work.")),
        )
        return [*self.game_help(), Page(_("Editor"), keys=shortcuts)]

    def is_safe_to(self, leave: Callable[[], object], asking: Screen) -> bool:
        """Says whether all work is saved. If not, `asking` opens a question that offers `leave`."""
        self.take_typing()
        if self.document.is_changed:
            ask_before_losing(asking, msg("Your changes will be lost."), leave)
        return not self.document.is_changed

    def back(self) -> None:
        if self.is_safe_to(super().back, self):
            super().back()

    def may_quit(self) -> bool:
        return self.is_safe_to(lambda: self.window.quit(unasked=True), self)

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if not modifiers & key_codes.MOD_CTRL:
            return False
        if symbol == key_codes.Y or (symbol == key_codes.Z and modifiers & key_codes.MOD_SHIFT):
            self.redo()
        elif symbol == key_codes.Z:
            self.undo()
        elif symbol == key_codes.S and not self.layer.controls["save"].disabled:
            self.layer.controls["save"].press()
        return symbol in (key_codes.Y, key_codes.Z, key_codes.S)

    def _show_tab(self, tab: str) -> None:
        self.tab = tab
        self.changed()

    def stepper(
        self,
        key: str,
        name: str,
        value: int,
        ends: tuple[int, int],
        change: Callable[[int], object],
        step: int = 1,
    ) -> Widget:
        """Returns a number between a minus and a plus. `change` may refuse, with a Message."""
        least, most = ends

        def move(by: int) -> None:
            wanted = max(least, min(most, value + by))
            answer = change(wanted)
            refusal = answer if isinstance(answer, Message) else None
            if refusal is None:
                self.window.narrator.announce(number(wanted))
            self.changed(refusal)

        def button(way: str, icon: str, by: int, is_at_end: bool) -> Widget:
            at_end = _("It goes from {least} to {most}.", least=least, most=most)
            why_not = at_end if is_at_end else None
            control = Button(
                f"{key}-{way}", "", partial(move, by), icon=icon, small=True, why_not=why_not
            )
            does = _("Increase") if by > 0 else _("Decrease")
            return control.named(_("{name}, {text}", name=does, text=name))

        return Row(
            Label(name).growing(),
            button("less", "minus", by=-step, is_at_end=value <= least),
            Label(number(value), BODY.strong, align="centre", lines=1).sized(44),
            button("more", "plus", by=step, is_at_end=value >= most),
            gap=2,
        )

    def _heading(self) -> Widget:
        history = self.document.history
        no_undo = None if history.can_undo else _("There is nothing to undo.")
        no_redo = None if history.can_redo else _("There is nothing to redo.")
        return Row(
            Button("back", "", self.back, icon="left", tip=_("Back")),
            Label(self.title, HEADING, lines=1).growing(),
            Button("undo", "", self.undo, icon="replay", tip=_("Undo"), why_not=no_undo),
            Button("redo", "", self.redo, icon="redo", tip=_("Redo"), why_not=no_redo),
            gap=4,
        )

    def _tabs(self) -> Widget:
        headings = [
            Button(
                f"tab-{tab}",
                title,
                partial(self._show_tab, tab),
                small=True,
                selected=tab == self.tab,
            ).growing()
            for tab, title in self.tab_titles().items()
        ]
        across = len(headings)
        if across > _MOST_TABS_IN_A_ROW:
            across = math.ceil(across / 2)
        return Panel(
            Column(*rows_of(headings, across, gap=4, align="fill"), gap=4),
            Scroll(f"page-{self.tab}", *self.tab_page(), gap=6).growing(),
            pad=GAP,
        )

    def _try_and_save(self, fault: Message | None) -> Widget:
        try_it = partial(attempt, self, self.try_it)
        no_save = None if self.document.can_save_unfinished else fault
        trial = Button("try", _("Try it"), try_it, icon="play", why_not=fault)
        save = Button("save", _("Save"), self.save, icon="save", primary=True, why_not=no_save)
        return Row(trial.growing(), save.growing(), align="fill")

    def _strip(self, fault: Message | None) -> Widget:
        prompt, editors_keys = self.prompt()
        hints = [
            *editors_keys,
            (keys.with_control("Z"), _("Undo")),
            (keys.with_control("Y"), _("Redo")),
            (keys.escape(), pgettext("key does", "Back")),
        ]
        # Work that has only just been begun is unfinished, but that is no cause for alarm.
        is_alarming = self._refusal or (fault and self.document.is_changed)
        if self._refusal:
            prompt = self._refusal
        elif fault:
            prompt = fault
        return Strip(prompt, hints, "danger" if is_alarming else "text")

    def build(self) -> Widget:
        tabs = self._tabs()  # This comes first, since a page may take in what was typed.
        fault = self.document.check()
        side = Column(
            self._heading(),
            tabs.growing(),
            self._try_and_save(fault),
            gap=6 if self.is_compact else GAP,
        )
        return Column(self.beside_the_work(side).growing(), self._strip(fault), gap=0)


class TrialFlow(MatchFlow):
    """A game that is neither saved nor counted, and leads back to the editor."""

    def __init__(
        self,
        editor: EditorScreen,
        screens: MatchScreens,
        match: Match,
        verdict: Callable[[Table], Message],
    ) -> None:
        super().__init__(editor.window)
        self.screens = screens
        self._editor = editor
        self._verdict = verdict
        self.once_prepared(match.state, lambda: self.show_table(LocalTable(match)))

    @property
    def origin(self) -> Screen:
        return self._editor

    def show_result(self) -> None:
        self.leave_match()
        self.window.notices.add(self._verdict(self.table))

    def leave_match(self) -> None:
        self.window.show(self._editor)

    def may_quit(self, view: MatchView) -> bool:
        return self._editor.is_safe_to(lambda: self.window.quit(unasked=True), view)
