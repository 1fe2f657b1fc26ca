"""Asks which racks the anagram quiz is to be narrowed to."""

import re
from collections.abc import Callable
from pathlib import Path

from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.study.selection import Selection
from spacewar_arcade.games.words.views.folders import documents_folder
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.dialogs.file_picker import FilePicker
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Button,
    Label,
    Row,
    Scroll,
    TextBuffer,
    TextField,
    Widget,
    field,
)

_LIST_SUFFIXES = (".txt", ".csv")
_WHOLE_NUMBER = re.compile(r"\d+|\d{1,3}(?:[\s,.']\d{3})+")  # Its thousands may be set apart.
_BETWEEN_LETTERS = re.compile(r"[\s,;]+")


class _Refused(Exception):
    def __init__(self, key: str, reason: Message) -> None:
        self.key = key  # of the field that is at fault
        self.reason = reason


def describe(selection: Selection, rules: RuleFile) -> str:
    """Sums up in one line how the quiz is narrowed."""
    parts = []
    if selection.own_list:
        parts.append(Path(selection.own_list).stem)
    if selection.all_of:
        parts.append(_("With {letters}", letters=rules.spaced(selection.all_of)))
    if selection.one_of:
        parts.append(_("With one of {letters}", letters=rules.spaced(selection.one_of)))
    if selection.none_of:
        parts.append(_("Without {letters}", letters=rules.spaced(selection.none_of)))
    if selection.last:
        parts.append(_("Likeliest {least} to {most}", least=selection.first, most=selection.last))
    elif selection.first > 1:
        parts.append(_("Likeliest from {least}", least=selection.first))
    return " · ".join(parts)


class NarrowingDialog(Dialog):
    width = 600
    reads_writing = True

    def __init__(
        self, rules: RuleFile, selection: Selection, narrow: Callable[[Selection], object]
    ) -> None:
        super().__init__()
        self._rules = rules
        self._narrow = narrow
        self._own_list = selection.own_list
        self._typed = {
            "first": TextBuffer(str(selection.first) if selection.first > 1 else "", most=9),
            "last": TextBuffer(str(selection.last or ""), most=9),
            "all-of": TextBuffer(rules.spaced(selection.all_of), most=120),
            "one-of": TextBuffer(rules.spaced(selection.one_of), most=120),
            "none-of": TextBuffer(rules.spaced(selection.none_of), most=120),
        }
        self._refusal: Message | None = None
        self.layer.focus_key = "first"

    def _place(self, key: str) -> int | None:
        text = self._typed[key].text.strip()
        if not text:
            return None
        place = int(re.sub(r"\D", "", text)) if _WHOLE_NUMBER.fullmatch(text) else 0
        if place < 1:
            raise _Refused(key, msg("Type a whole number. The likeliest rack is number 1."))
        return place

    def _tiles(self, key: str) -> str:
        # The parts are read apart, so that C H is two tiles even where CH is one.
        parts = _BETWEEN_LETTERS.split(self._typed[key].text)
        tiles = "".join(self._rules.tiles_for(part) for part in parts)
        for tile in tiles:
            if tile not in self._rules.alphabet:
                raise _Refused(key, msg("{letter} is not a letter of this game.", letter=tile))
        return tiles

    def _selection(self) -> Selection:
        first = self._place("first") or 1
        last = self._place("last")
        if last is not None and last < first:
            raise _Refused("last", msg("The second number must not be less than the first."))
        return Selection(
            own_list=self._own_list,
            all_of=self._tiles("all-of"),
            one_of=self._tiles("one-of"),
            none_of=self._tiles("none-of"),
            first=first,
            last=last,
        )

    def _agree(self) -> None:
        try:
            selection = self._selection()
        except _Refused as refused:
            self._refusal = refused.reason
            self.layer.focus_key = refused.key
            self.layer.reveal_key = refused.key
            self.screen.window.speaker.interface("refuse")
            self.screen.window.narrator.announce(refused.reason)
            self.screen.refresh()
            return
        self._finish(selection)

    def _finish(self, selection: Selection) -> None:
        self.close()
        self._narrow(selection)

    def _take_list(self, path: Path | None) -> None:
        self._own_list = str(path.absolute()) if path else ""
        self.layer.focus_key = "yes"
        self.screen.refresh()

    def _pick_list(self) -> None:
        folder = Path(self._own_list).parent if self._own_list else documents_folder()
        title = msg("Open a word list")
        self.screen.open(FilePicker(title, folder, _LIST_SUFFIXES, self._take_list))

    def _own_list_row(self) -> Widget:
        pick = Button("own-list", _("Open a word list"), self._pick_list, icon="folder")
        if not self._own_list:
            return pick
        name = Label(Path(self._own_list).name, lines=1, verbatim=True)
        tip = _("Ask from the whole word list")
        drop = Button("no-list", "", lambda: self._take_list(None), icon="cross", tip=tip)
        change = Button("own-list", "", self._pick_list, icon="folder", tip=_("Open a word list"))
        return Row(name.growing(), change, drop, gap=5)

    def _text_field(self, key: str, name: str, unfilled: str = "") -> Widget:
        return TextField(key, self._typed[key], self._agree, unfilled).named(name)

    def _letters_field(self, key: str, name: str) -> Widget:
        return field(name, self._text_field(key, name))

    def build(self) -> Widget:
        places = Row(
            self._text_field("first", _("First rack"), _("First rack")).growing(),
            Label("–", verbatim=True),
            self._text_field("last", _("Last rack"), _("Last rack")).growing(),
            gap=5,
        )
        form = Scroll(
            "form",
            field(_("By likelihood, such as 1–500"), places),
            self._letters_field("all-of", _("With all of these letters")),
            self._letters_field("one-of", _("With at least one of these")),
            self._letters_field("none-of", _("With none of these")),
            field(_("Only your own words"), self._own_list_row()),
            gap=5,
        )
        refusal = Label(self._refusal, SMALL, "danger", verbatim=True) if self._refusal else None
        answers = Row(
            Button("all", _("Ask all racks"), lambda: self._finish(Selection())).growing(),
            Button("yes", _("Ask these"), self._agree, primary=True).growing(),
            align="fill",
        )
        return frame(self, _("Narrow the quiz"), form, refusal, answers)
