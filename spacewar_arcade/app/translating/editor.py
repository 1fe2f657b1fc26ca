"""The panel in which one text is translated. It keeps clear of that text."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from arcade import Rect, key

from spacewar_arcade.app.translating.draft import EntryDraft, as_typed
from spacewar_arcade.content.translation.po_files import Key
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.render.canvas import inset
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    TextField,
    Widget,
)
from spacewar_arcade.ui.widgets.layer import Layer

_WIDEST = 900
_LEAST_HEIGHT = 150
_EXAMPLES_WIDTH = 120
_FITS_A_FIELD = 50  # About this many letters show in a field at once.
_MOST_SCREENS = 3  # A text that is used all over the game names only this many of its screens.
_NOT_TEXT = ("Cc", "Cs", "Zl", "Zp")  # These are kinds of control characters and line breaks.
# A comment's line begins with a placeholder or with a part's title. Any other was wrapped.
_COMMENT_START = re.compile(r"\n(?=\{\w+\}:|[A-Z])")


class Remark(NamedTuple):
    text: object
    ink: Ink


class EditorHost(Protocol):
    """What the editor asks of the mode."""

    def accept(self) -> None: ...
    def step(self, by: int) -> None: ...
    def go_to(self, key: Key) -> None: ...
    def leave(self) -> None: ...


class EntryEditor(Dialog):
    reads_writing = True

    def __init__(self, draft: EntryDraft, host: EditorHost) -> None:
        self.layer = Layer(self.build)
        self.layer.focus_key = "form-0"
        self.draft = draft
        self.is_stale = True
        self._host = host
        self._remark: Remark | None = None
        self._related: Sequence[Key] = ()
        self._values: dict[str, str] = {}
        self._is_below: bool | None = None

    def tell(self, remark: Remark | None, related: Sequence[Key], values: dict[str, str]) -> None:
        """Sets a warning, the other texts at the same place, and what the placeholders hold."""
        if (remark, related, values) != (self._remark, self._related, self._values):
            self._remark = remark
            self._related = related
            self._values = values
            self.is_stale = True

    def _take_side(self, room: Rect, text: Rect) -> float:
        """Settles whether the panel is below the text or above it. Returns the height there."""
        below = text.bottom - room.bottom - GAP
        above = room.top - text.top - GAP
        present_height = below if self._is_below else above
        # It changes sides only if it must, so that it does not jump about while one types.
        if self._is_below is None or present_height < _LEAST_HEIGHT:
            self._is_below = below >= above
        return below if self._is_below else above

    def lay_out(self, area: Rect, text: Rect | None) -> None:
        """Places the panel at the top or the foot of the window, whichever is far from the text."""
        room = inset(area, GAP)
        height = room.height
        if text:
            height = max(_LEAST_HEIGHT, self._take_side(room, text))
        rect = room.resize(width=min(_WIDEST, room.width))
        self.layer.rebuild(rect)
        root = self.layer.root
        rect = rect.resize(height=min(height, root.wanted_height(rect.width)))
        is_at_top = self._is_below is False
        root.place(rect.align_top(room.top) if is_at_top else rect.align_bottom(room.bottom))
        focused = self.layer.focused
        if isinstance(focused, TextField):
            focused.reveal(focused.rect)
        self.is_stale = False

    def back(self) -> None:
        self._host.leave()

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if not modifiers & key.MOD_CTRL:
            return False
        actions: dict[int, Callable[[], None]] = {
            key.N: partial(self._host.step, 1),
            key.B: partial(self._host.step, -1),
            key.E: self._copy_english,
            key.Z: self._undo,
        }
        if symbol in actions:
            actions[symbol]()
        return symbol in actions

    def _copy_english(self) -> None:
        self.draft.copy_english()
        self._focus_form(0)

    def _undo(self) -> None:
        self.draft.fill(self.draft.first_forms)
        self._focus_form(0)

    def _focus_form(self, form: int) -> None:
        self.layer.focus_key = f"form-{form}"
        self.is_stale = True

    def _submit(self) -> None:
        """Goes to the next plural form that is empty, or else saves."""
        forms = self.draft.forms
        if any(forms) and not all(forms):
            self._focus_form(forms.index(""))
        else:
            self._host.accept()

    def _form_row(self, form: int) -> Widget:
        field = _FormField(f"form-{form}", self.draft.fields[form], self._submit)
        if not self.draft.entry.msgid_plural:
            return field
        counts = self.draft.examples(form)
        examples = ", ".join(map(number, counts))
        if len(counts) > 2:
            examples += "…"
        label = Label(examples, SMALL, "muted", lines=2, verbatim=True)
        return Row(label.sized(_EXAMPLES_WIDTH), field.growing())

    def _notes(self) -> list[Widget]:
        """Returns what helps to translate: placeholders, related texts, context and screens."""
        entry = self.draft.entry
        comments = [" ".join(line.split()) for line in _COMMENT_START.split(entry.comment)]
        meanings = [line for line in comments if line.startswith("{")]
        others = [line for line in comments if line and line not in meanings]
        lines = [*meanings, *(f"{{{name}}} = {value}" for name, value in self._values.items())]
        notes: list[Widget] = [Label(line, SMALL, verbatim=True) for line in lines]
        if self._related:
            notes.append(Label(_("Also at this place"), SMALL, "muted"))
        for index, related in enumerate(self._related):
            _context, english = related
            go = partial(self._host.go_to, related)
            notes.append(Button(f"related-{index}", as_typed(english), go, small=True))
        if entry.msgctxt:
            context = _("Context: {name}", name=entry.msgctxt)
            notes.append(Label(context, SMALL, "muted", verbatim=True))
        # What the authors wrote for this very text comes last in its comment, and is always shown.
        screens = [line for line in others if re.match(r"[\w ]{1,24}: ", line)]
        advice = [line for line in others if line not in screens]
        for line in filter(None, [self.draft.stored.note, *advice, *screens[:_MOST_SCREENS]]):
            notes.append(Label(line, SMALL, "muted", verbatim=True))
        return notes

    def _remark_row(self) -> Widget:
        if self._remark is None:
            hint = _("Enter saves and goes to the next English text. Esc saves and closes.")
            return Label(hint, SMALL, "muted")
        text, ink = self._remark
        return Row(Icon("warning", ink), Label(text, SMALL, ink, verbatim=True).growing())

    def _buttons(self) -> list[Widget]:
        def small(
            name: str, icon: str, does: str, shortcut: str, action: Callable[[], object]
        ) -> Widget:
            return Button(name, "", action, icon=icon, small=True, tip=f"{does} ({shortcut})")

        host = self._host
        control = keys.with_control
        return [
            small("english", "copy", _("Copy the English"), control("E"), self._copy_english),
            small("undo", "replay", _("Undo"), control("Z"), self._undo),
            small("before", "left", _("The text before"), control("B"), partial(host.step, -1)),
            small("next", "right", _("The next text"), control("N"), partial(host.step, 1)),
            Button("save", _("Save"), self._submit, primary=True, small=True),
            small("close", "cross", pgettext("key does", "Back"), keys.escape(), host.leave),
        ]

    def build(self) -> Widget:
        entry = self.draft.entry
        english = dict.fromkeys(filter(None, (entry.msgid, entry.msgid_plural)))
        labels = [Label(as_typed(text), BODY.strong, verbatim=True) for text in english]
        rows = [self._form_row(form) for form in range(len(self.draft.fields))]
        # A field has one line, so a long text is also shown whole.
        long_forms = [form for form in self.draft.forms if len(form) > _FITS_A_FIELD]
        wrapped = [Label(form, SMALL, "muted", verbatim=True) for form in long_forms]
        work = Scroll("work", *labels, *rows, *wrapped, gap=6)
        notes = _Notes("notes", *self._notes(), gap=4)
        body = Row(work.growing(3), notes.growing(2), gap=2 * GAP, align="fill")
        foot = Row(Column(self._remark_row()).growing(), *self._buttons(), gap=6)
        return Panel(body.growing(), foot, pad=1.5 * GAP, edge="accent")


class _Notes(Scroll):
    """Scrolls sooner than it would make the panel tall."""

    def natural_height(self, width: float) -> float:
        return min(super().natural_height(width), _LEAST_HEIGHT)


class _FormField(TextField):
    """Also takes the unseen signs that good typesetting needs, such as a no-break space."""

    def _as_pasted(self, text: str) -> str:
        return text  # `_insert` writes a line break as its sign.

    def _insert(self, text: str) -> None:
        typed = as_typed(text.strip("\r\n"))
        letters = [letter for letter in typed if unicodedata.category(letter) not in _NOT_TEXT]
        if letters:
            self.typed.replace(before=0, after=0, new="".join(letters))
            self._edited()
