"""What the editors share: the frame, undo, redo and save, unsaved work, and trial games."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from arcade import key

from spacewar_arcade.content.history import History
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.table import Table
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.i18n import Message, _, number, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.common import ask_before_losing, attempt
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.fonts import BODY, HEADING
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Button, Column, Label, Panel, Row, Scroll, Strip, Widget


class EditorScreen(Screen):
    origin: Screen
    title: Message
    unsaved: Message  # what leaving would cost
    tab: str
    saves_unfinished = False  # whether work with a fault can be opened again

    def __init__(self, origin: Screen) -> None:
        super().__init__()
        self.origin = origin
        self._note: Message | None = None
        self.layer.focus_key = "board"

    # What an editor supplies

    @property
    def is_changed(self) -> bool:
        raise NotImplementedError

    @property
    def history(self) -> History[Any]:
        raise NotImplementedError

    def snapshot(self) -> Any:
        """Returns the work as it is now, in the form that `history` keeps."""
        raise NotImplementedError

    def restore(self, state: Any) -> None:
        raise NotImplementedError

    def take_typing(self) -> None:
        """Makes what has just been typed a step of the history."""

    def game_help(self) -> Sequence[Page]:
        return super().help_pages()

    @property
    def fault(self) -> Message | None:
        """What keeps the work from being tried or saved."""
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError

    def try_it(self) -> None:
        raise NotImplementedError

    def tab_titles(self) -> Mapping[str, str]:
        raise NotImplementedError

    def tab_page(self) -> Sequence[Widget | None]:
        raise NotImplementedError

    def beside_the_work(self, side: Widget) -> Widget:
        raise NotImplementedError

    def prompt(self) -> tuple[object, list[tuple[str, str]]]:
        """With the keys of its own."""
        raise NotImplementedError

    # What it gets

    def changed(self, refusal: Message | None = None) -> None:
        if refusal and refusal != self._note:
            self.window.speaker.interface("refuse")
        self._note = refusal
        self.refresh()

    def undo(self) -> None:
        self.take_typing()
        if self.history.can_undo:
            self.restore(self.history.undo(self.snapshot()))
        self.changed()

    def redo(self) -> None:
        self.take_typing()
        if self.history.can_redo:
            self.restore(self.history.redo(self.snapshot()))
        self.changed()

    def help_pages(self) -> Sequence[Page]:
        shortcuts = (
            (keys.with_control("Z"), _("Undo the last change.")),
            (keys.with_control("Y"), _("Redo what was undone.")),
            (keys.with_control_and_shift("Z"), _("Redo what was undone.")),
            (keys.with_control("S"), _("Save your work.")),
        )
        return [*self.game_help(), Page(_("Editor"), keys=shortcuts)]

    def is_safe_to(self, leave: Callable[[], object], asking: Screen) -> bool:
        if self.is_changed:
            ask_before_losing(asking, self.unsaved, leave)
        return not self.is_changed

    def back(self) -> None:
        if self.is_safe_to(super().back, self):
            super().back()

    def may_quit(self) -> bool:
        return self.is_safe_to(lambda: self.window.quit(unasked=True), self)

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if not modifiers & key.MOD_CTRL:
            return False
        if symbol == key.Y or (symbol == key.Z and modifiers & key.MOD_SHIFT):
            self.redo()
        elif symbol == key.Z:
            self.undo()
        elif symbol == key.S and not self.layer.controls["save"].disabled:
            self.layer.controls["save"].press()
        return symbol in (key.Y, key.Z, key.S)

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
        """`change` may refuse, with a Message."""

        def move(by: int) -> None:
            answer = change(max(ends[0], min(ends[1], value + by)))
            self.changed(answer if isinstance(answer, Message) else None)

        def button(way: str, icon: str, by: int, is_at_end: bool) -> Widget:
            at_end = _("It goes from {least} to {most}.", least=ends[0], most=ends[1])
            why_not = at_end if is_at_end else None
            return Button(
                f"{key}-{way}", "", partial(move, by), icon=icon, small=True, why_not=why_not
            )

        return Row(
            Label(name).growing(),
            button("less", "minus", -step, value <= ends[0]),
            Label(number(value), BODY.strong, align="centre", lines=1).sized(44),
            button("more", "plus", step, value >= ends[1]),
            gap=2,
        )

    def build(self) -> Widget:
        page, fault = self.tab_page(), self.fault
        headings = (
            Button(
                f"tab-{tab}",
                title,
                partial(self._show_tab, tab),
                small=True,
                selected=tab == self.tab,
            ).growing()
            for tab, title in self.tab_titles().items()
        )
        no_undo = None if self.history.can_undo else _("There is nothing to undo.")
        no_redo = None if self.history.can_redo else _("There is nothing to redo.")
        trial = Button(
            "try", _("Try it"), partial(attempt, self, self.try_it), icon="play", why_not=fault
        )
        no_save = None if self.saves_unfinished else fault
        save = Button("save", _("Save"), self.save, icon="save", primary=True, why_not=no_save)
        side = Column(
            Row(
                Button("back", "", self.back, icon="left", tip=_("Back")),
                Label(self.title, HEADING, lines=1).growing(),
                Button("undo", "", self.undo, icon="replay", tip=_("Undo"), why_not=no_undo),
                Button("redo", "", self.redo, icon="redo", tip=_("Redo"), why_not=no_redo),
                gap=4,
            ),
            Panel(
                Row(*headings, gap=4, align="fill"),
                Scroll(f"page-{self.tab}", *page, gap=6).growing(),
                pad=GAP,
            ).growing(),
            Row(trial.growing(), save.growing(), align="fill"),
            gap=6 if self.is_compact else GAP,
        )
        (prompt, hints), wrong = self.prompt(), self._note or fault
        hints = [
            *hints,
            (keys.with_control("Z"), _("Undo")),
            (keys.with_control("Y"), _("Redo")),
            (keys.escape(), pgettext("key does", "Back")),
        ]
        is_alarming = self._note or (fault and self.is_changed)
        strip = Strip(wrong or prompt, hints, "danger" if is_alarming else "text")
        return Column(self.beside_the_work(side).growing(), strip, gap=0)


class Trial(MatchFlow):
    """A game that is neither saved nor counted, and leads back to the editor."""

    def __init__(
        self,
        editor: EditorScreen,
        screens: MatchScreens,
        match: Match,
        verdict: Callable[[Table], Message],
    ) -> None:
        super().__init__(editor.window)
        self._editor, self.screens, self._verdict = editor, screens, verdict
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
