"""Typing, pasting or opening words, seeing what was understood, and saving a plain list."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.games.hangman.content.list_document import ListDocument, NamedList
from spacewar_arcade.games.hangman.content.lists import FOLDER, picture_names
from spacewar_arcade.games.hangman.content.lists.languages import language_name, read_alphabets
from spacewar_arcade.games.hangman.content.lists.list_text import (
    MOST_LETTERS,
    ListText,
    ParsedList,
    drafts_of,
)
from spacewar_arcade.games.hangman.content.lists.picture_files import copy_in, pictures_of
from spacewar_arcade.games.hangman.content.lists.reader import LONGEST_TITLE, SUFFIXES
from spacewar_arcade.games.hangman.content.tables.sheet import ColumnLayout
from spacewar_arcade.games.hangman.content.tables.table_file import TableFile
from spacewar_arcade.games.hangman.lessons.game import lesson_setup, new_lesson
from spacewar_arcade.games.hangman.views.base import HangmanScreen
from spacewar_arcade.games.hangman.views.layout_form import layout_form, parsed_rows
from spacewar_arcade.games.hangman.views.lessons.flow import LessonScreens
from spacewar_arcade.games.hangman.views.loading import (
    READING,
    once_opened,
    pick_document,
    with_progress_bar,
)
from spacewar_arcade.games.hangman.views.table_form import (
    encoding_choice,
    sheet_choice,
    warning_labels,
)
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.desktop import open_folder
from spacewar_arcade.ui.dialogs.common import attempt
from spacewar_arcade.ui.editor import EditorScreen, TrialFlow
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Choice,
    Column,
    Label,
    Row,
    TextBuffer,
    TextField,
    Widget,
    field,
    heading,
)
from spacewar_arcade.ui.widgets.text_area import TextArea

_PAUSE = 0.3  # seconds without typing, after which the text is read again
_SLICE = 0.02  # seconds of a frame for reading a long text
_MOST_DOUBTS = 2  # that are asked about at once


class ListEditor(EditorScreen[ListDocument], HangmanScreen):
    title = msg("Your words")
    tab = "words"

    def __init__(
        self,
        origin: Screen,
        source: TableFile | None = None,
        chosen: Callable[[str], None] | None = None,
    ) -> None:
        """`chosen` is told the id of the list once it is saved."""
        folder = origin.window.home.folders.data / FOLDER
        own_file = None
        # A list from a mod, or one that is built in, is saved over it in the user's own folder.
        if source and source.path.suffix == ".txt" and source.path.parent.match(FOLDER):
            own_file = folder / source.path.name
        super().__init__(ListDocument(origin.window.library, NamedList(), folder, own_file), origin)
        self.layer.focus_key = "text"
        self.name = TextBuffer("", LONGEST_TITLE)
        self.typed = TextBuffer("", MOST_LETTERS, selected=False)
        self.sheets: dict[str, ListText] = {}
        self.sheet = ""
        self._source: TableFile | None = None
        self._copied: dict[str, str] = {}  # The source's pictures have these names here.
        self._chosen = chosen
        self._seconds_untaken = 0.0  # for which the typed text has differed from the document's
        if source:
            self._load(source)
            self.document.history.clear()
            self.document.saved_state = self.document.state

    @property
    def draft(self) -> ListText:
        return self.document.state.draft

    @property
    def read(self) -> ParsedList:
        return self.document.parsed

    def _change(self, joins: bool = False, **changes: Any) -> None:
        self.document.change(replace(self.document.state, **changes), joins)
        self.show_document()
        self.changed()

    def _change_draft(self, **changes: Any) -> None:
        self.take_typing()
        self._change(draft=replace(self.draft, **changes))

    def show_document(self) -> None:
        state = self.document.state
        if self.typed.text != state.draft.text:
            self.typed = TextBuffer(state.draft.text, MOST_LETTERS, selected=False)
            self.typed.move(0)
        if self.name.text != state.name:
            self.name = TextBuffer(state.name, LONGEST_TITLE)

    def take_typing(self) -> None:
        self.document.change_by_typing(replace(self.document.state, name=self.name.text))
        text = self.typed.text
        if text == self.draft.text:
            return
        old_lines = set(self.draft.text.split("\n"))
        if old_lines.isdisjoint(text.strip().split("\n")):
            # What was chosen for some text says nothing of other text pasted over it.
            self._change(draft=ListText(text, language=self.draft.language))
        else:
            self._change(draft=replace(self.draft, text=text))

    def advance(self, seconds: float) -> None:
        if self.typed.text == self.draft.text:
            self._seconds_untaken = 0
        else:
            self._seconds_untaken += seconds
            self.window.wake()
            if self._seconds_untaken > _PAUSE or not self.read.words:
                self.take_typing()
        if self.document.reading:
            self.window.wake()
            if self.document.read_on(_SLICE):
                self.refresh()

    def _once_read(self, action: Callable[[], object]) -> None:
        """Does something that needs all of the list, behind a progress bar if it is a long one."""

        def go_on(parsed: ParsedList) -> None:
            self.document.parsed = parsed
            self.document.reading = None
            action()

        self.take_typing()
        if self.document.reading:
            with_progress_bar(self, READING, self.draft.parse(self.window.library), go_on)
        else:
            action()

    def _load(self, source: TableFile) -> None:
        drafts = drafts_of(source)
        self._source = source
        self._copy_pictures(source)
        self.sheets = {name: self._with_copies(draft) for name, draft in drafts.items()}
        self.show_sheet(next(iter(self.sheets)))

    def _copy_pictures(self, source: TableFile) -> None:
        """Copies in the pictures of a list from elsewhere, since only installed ones are drawn."""
        self._copied = {}
        if not self.window.library.holds(source.path):
            for written, file in pictures_of(source).items():
                with suppress(ProblemError):  # Its line gets a warning.
                    self._copied[written] = copy_in(file, self.document.folder)

    def _with_copies(self, draft: ListText) -> ListText:
        return replace(draft, text=picture_names.rename_pictures(draft.text, self._copied))

    def _add_picture(self, file: Path) -> None:
        name = copy_in(file, self.document.folder)
        self.take_typing()
        word = " ".join(file.stem.replace("_", " ").split())
        self._change(draft=self.draft.with_picture(word, name))

    def show_sheet(self, name: str) -> None:
        assert self._source
        self.take_typing()
        self.sheet = name
        stem = self._source.path.stem
        before = self.document.state
        self._change(draft=self.sheets[name], source_stem=stem)
        title = self.read.sheet.setting("title") or (name if len(self.sheets) > 1 else stem)
        self._change(joins=self.document.state != before, name=title[:LONGEST_TITLE])

    def _draft_in(self, encoding: str) -> ListText:
        assert self._source
        return self._with_copies(drafts_of(self._source.read_as(encoding))[""])

    def _set_encoding(self, encoding: str) -> None:
        self.take_typing()
        title = self.read.sheet.setting("title")[:LONGEST_TITLE]
        self._change_draft(text=self._draft_in(encoding).text, encoding=encoding)
        if title and self.name.text == title:
            # The file's own title has been spelt anew as well, which does not make it a new list.
            respelt = self.read.sheet.setting("title")[:LONGEST_TITLE]
            if self.document.saved_state.name == title:
                self.document.saved_state = replace(self.document.saved_state, name=respelt)
            self._change(joins=True, name=respelt)

    def take_files(self, paths: Sequence[str]) -> bool:
        pictures = [Path(path) for path in paths if picture_names.is_picture_name(path)]
        lists = [Path(path) for path in paths if not picture_names.is_picture_name(path)]
        if lists:
            once_opened(self, lists[0], self._load)
        else:
            for picture in pictures:
                attempt(self, partial(self._add_picture, picture))
        return True

    def _pick_file(self) -> None:
        title = msg("Open a word list or a picture")
        endings = (*SUFFIXES, *picture_names.SUFFIXES)
        pick_document(self, title, endings)

    def try_it(self) -> None:
        self._once_read(self._start_trial)

    def _start_trial(self) -> None:
        if not self.read.words:
            return
        words = replace(self.read.words, title=i18n.Text(self.document.title))
        setup = lesson_setup(self.window.library, words, self.stored.small_letters, Random())
        verdict = msg("That was every word.")
        TrialFlow(self, LessonScreens(), new_lesson(setup), lambda _table: verdict)

    def save(self) -> None:
        self._once_read(self._save_if_usable)

    def _save_if_usable(self) -> None:
        if self.read.words:
            super().save()

    def after_saving(self, path: Path) -> None:
        self.window.show(self.origin)
        if self._chosen:
            self.origin.content_changed()  # It must know the list before it can choose it.
            self._chosen(path.stem)

    def tab_titles(self) -> Mapping[str, str]:
        return {"words": _("As read"), "columns": _("Columns"), "keys": _("Keyboard")}

    def _keyboard(self) -> list[Widget | None]:
        words = self.read.words
        codes = read_alphabets(self.window.library if words else Library()).languages
        names = {}
        for code in codes:
            names[code] = language_name(code, i18n.current().locale)
            if "_" in code:  # Such a variant of a language has a plain keyboard.
                names[code] += " (A–Z)"
        choices = {"": _("By its letters")}
        for code in sorted(names, key=lambda code: names[code]):
            choices[code] = names[code]

        def choose(code: str) -> None:
            self._change_draft(language=code)

        language = self.draft.language or (words.language if words else "")
        return [
            field(_("Language"), Choice("language", choices, language, choose, verbatim=True)),
            Label(" ".join(words.alphabet.letters), verbatim=True) if words else None,
        ]

    def _about_the_file(self) -> list[Widget]:
        source = self._source
        encoding = self.draft.encoding
        if source is None:
            return []
        if not (source.data and encoding):
            warnings = () if source.data else source.pages[self.sheet].warnings
            return [*sheet_choice(source, self.sheet, self.show_sheet), *warning_labels(warnings)]
        why_not = None
        if self.draft.text != self._draft_in(encoding).text:
            why_not = _("Undo your changes to the text first.")
        return encoding_choice(source, encoding, self._set_encoding, why_not)

    def tab_page(self) -> Sequence[Widget | None]:
        if self.tab == "keys":
            return self._keyboard()

        def lay_out(layout: ColumnLayout) -> None:
            self._change_draft(layout=layout)

        doubts = warning_labels(self.read.sheet.doubts[:_MOST_DOUBTS])
        form = layout_form(self.read.sheet, lay_out)
        if self.tab == "columns":
            return [*self._about_the_file(), *doubts, *form]
        agree = Button(
            "agree",
            _("That is right"),
            partial(lay_out, self.read.sheet.layout),
            icon="check",
            small=True,
        )
        asking = [heading(_("Is this what you meant?")), *doubts, *form, agree] if doubts else []
        return [
            *self._about_the_file(),
            *asking,
            *parsed_rows(self.read, is_whole=not self.document.reading),
        ]

    def beside_the_work(self, side: Widget) -> Widget:
        unfilled = _(
            "A word on each line. A hint may follow a semicolon.\n\ncat; It says meow\nrainbow"
        )
        folder = partial(open_folder, self.window, self.document.folder)
        open_button = Button("open", _("Open"), self._pick_file, icon="list")
        if look().is_text_large:
            open_button = Button("open", "", self._pick_file, icon="list", tip=_("Open"))
        work = Column(
            Row(
                TextField("name", self.name, lambda: None, _("The list’s name")).growing(),
                open_button,
                Button("folder", "", folder, icon="folder", tip=_("Open the folder")),
                gap=6,
            ),
            TextArea("text", self.typed, unfilled).growing(),
        )
        return Column(
            Row(work.growing(), side.growing(), gap=1.5 * GAP, align="fill").growing(),
            pad=1.5 * GAP,
        )

    def prompt(self) -> tuple[object, list[tuple[str, str]]]:
        text = _(
            "Check what was read, then save. Drop in a picture named like its word, as a hint."
        )
        return text, []
