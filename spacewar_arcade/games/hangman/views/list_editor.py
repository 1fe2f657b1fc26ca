"""Typing, pasting or opening words, seeing what was understood, and saving a plain list."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from spacewar_arcade import i18n
from spacewar_arcade.content.history import History
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import id_for
from spacewar_arcade.engine.background import Job, finish, in_slices
from spacewar_arcade.games.hangman.content.lists.languages import language_name, read_alphabets
from spacewar_arcade.games.hangman.content.lists.list_text import (
    MOST_LETTERS,
    ListText,
    ParsedList,
    drafts_of,
)
from spacewar_arcade.games.hangman.content.lists.reader import LONGEST_TITLE, SUFFIXES
from spacewar_arcade.games.hangman.content.lists.shelf import FOLDER, list_ids
from spacewar_arcade.games.hangman.content.tables.sheet import ColumnLayout
from spacewar_arcade.games.hangman.content.tables.table_file import TableFile
from spacewar_arcade.games.hangman.lessons.game import lesson_setup, new_lesson
from spacewar_arcade.games.hangman.views.base import HangmanScreen
from spacewar_arcade.games.hangman.views.layout_form import layout_form, understood_rows
from spacewar_arcade.games.hangman.views.lessons.flow import LessonScreens
from spacewar_arcade.games.hangman.views.loading import READING, behind_a_bar, once_opened
from spacewar_arcade.games.hangman.views.table_form import (
    encoding_choice,
    sheet_choice,
    warning_labels,
)
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.storage.files import free_name, reason, write_atomically
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.ui.desktop import open_folder
from spacewar_arcade.ui.dialogs.file_picker import FilePicker
from spacewar_arcade.ui.editor import EditorScreen, Trial
from spacewar_arcade.ui.render.look import GAP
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

_PAUSE = 0.3  # in typing, after which the text is read again
_MOST_UNDONE = 50
_READ_AT_ONCE = 30_000  # letters; the rest of a longer text is read between frames
_SLICE = 0.02


class ListEditor(EditorScreen, HangmanScreen):
    title, unsaved = msg("Your words"), msg("The changes to this list will be lost.")

    def __init__(
        self,
        origin: Screen,
        source: TableFile | None = None,
        chosen: Callable[[str], None] | None = None,
    ) -> None:
        """`chosen` is told the id of the list once it is saved."""
        super().__init__(origin)
        self._folder, self._chosen = self.window.home.folders.data / FOLDER, chosen
        self.tab, self.layer.focus_key = "words", "text"
        self.name, self.typed = (
            TextBuffer("", LONGEST_TITLE),
            TextBuffer("", MOST_LETTERS, selected=False),
        )
        self._source: TableFile | None = None
        self.sheets: dict[str, ListText] = {}
        self.sheet, self.draft, self._quiet = "", ListText(), 0.0
        self._history = History[ListText](_MOST_UNDONE)
        self._reading: Job[ParsedList] | None = None
        self.read = finish(self.draft.understand(self.window.library))
        self._stem = ""  # of the file that the words came from
        path = source.path if source else None
        if source:
            self._load(source)
            self._history.clear()
        # A list from a mod, or one that is built in, is saved over it in the user's own folder.
        is_listed = path and path.suffix == ".txt" and path.parent.match(FOLDER)
        self._own_file = self._folder / path.name if path and is_listed else None
        self._saved, self._on_disk = (self.draft, self.name.text), self._written()

    def _written(self) -> bytes | None:
        with suppress(OSError):
            return self._own_file.read_bytes() if self._own_file else None
        return None

    def set_draft(self, draft: ListText, is_undoing: bool = False) -> None:
        if not is_undoing:
            self._history.record(self.draft)
        self.draft = draft
        self._start_reading()
        if self.typed.text != draft.text:
            self.typed = TextBuffer(draft.text, MOST_LETTERS, selected=False)
            self.typed.move(0)
        self.changed()

    def _start_reading(self) -> None:
        start, library = self.draft, self.window.library
        self._reading = None
        if len(start.text) > _READ_AT_ONCE:
            self._reading = in_slices(start.understand(library))
            start = replace(start, text=start.text[:_READ_AT_ONCE].rpartition("\n")[0])
        self.read = finish(start.understand(library))

    def _once_read(self, action: Callable[[], object]) -> None:
        def go_on(read: ParsedList) -> None:
            self.read = read
            self._reading = None
            action()

        self._catch_up()
        if self._reading:
            behind_a_bar(self, READING, self.draft.understand(self.window.library), go_on)
        else:
            action()

    def _catch_up(self) -> None:
        if self.typed.text != self.draft.text:
            is_anew = set(self.draft.text.split("\n")).isdisjoint(
                self.typed.text.strip().split("\n")
            )
            # What was chosen for some text says nothing of other text pasted over it.
            self.set_draft(
                ListText(self.typed.text, language=self.draft.language)
                if is_anew
                else replace(self.draft, text=self.typed.text)
            )

    def advance(self, seconds: float) -> None:
        self._quiet = 0 if self.typed.text == self.draft.text else self._quiet + seconds
        if self._quiet:
            self.window.wake()
        if self._quiet > _PAUSE or (self._quiet and not self.read.words):
            self._catch_up()
        if self._reading:
            self.window.wake()
            if self._reading.advance(_SLICE):
                self.read = self._reading.result
                self._reading = None
                self.refresh()

    def _load(self, source: TableFile) -> None:
        self._catch_up()
        self.sheets = drafts_of(source)
        self._source = source
        self._stem = source.path.stem
        self.show_sheet(next(iter(self.sheets)))

    def _draft_in(self, encoding: str) -> ListText:
        assert self._source
        return drafts_of(self._source.read_as(encoding))[""]

    def _set_encoding(self, encoding: str) -> None:
        self._catch_up()
        title = self.read.sheet.setting("title")
        self.set_draft(replace(self.draft, text=self._draft_in(encoding).text, encoding=encoding))
        if title and self.name.text == title[:LONGEST_TITLE]:  # It has been spelt anew as well.
            respelt = self.read.sheet.setting("title")[:LONGEST_TITLE]
            if self._saved[1] == self.name.text:
                self._saved = (self._saved[0], respelt)
            self.name = TextBuffer(respelt, LONGEST_TITLE)

    def show_sheet(self, name: str) -> None:
        self.sheet = name
        self.set_draft(self.sheets[name])
        title = self.read.sheet.setting("title") or (name if len(self.sheets) > 1 else self._stem)
        self.name = TextBuffer(title[:LONGEST_TITLE], LONGEST_TITLE)

    def take_files(self, paths: Sequence[str]) -> bool:
        for path in paths[:1]:
            once_opened(self, Path(path), self._load)
        return True

    def _pick(self) -> None:
        def take(path: Path) -> None:
            self.take_files([str(path)])

        self.open(FilePicker(msg("Open a word list"), Path.home() / "Documents", SUFFIXES, take))

    @property
    def is_changed(self) -> bool:
        return (replace(self.draft, text=self.typed.text), self.name.text) != self._saved

    @property
    def history(self) -> History[ListText]:
        return self._history

    @property
    def fault(self) -> Message | None:
        if self.read.words:
            return None
        return (
            msg("{problem}", problem=self.read.problems[0].message)
            if self.draft.text.strip()
            else msg("Type or paste words, or drop a file here.")
        )

    def take_typing(self) -> None:
        self._catch_up()

    def snapshot(self) -> ListText:
        return self.draft

    def restore(self, state: ListText) -> None:
        self.set_draft(state, is_undoing=True)

    def try_it(self) -> None:
        self._once_read(self._try)

    def _try(self) -> None:
        if words := self.read.words:
            words = replace(words, title=i18n.Text(self._title))
            setup = lesson_setup(self.window.library, words, self.stored.small_letters, Random())
            Trial(
                self, LessonScreens(), new_lesson(setup), lambda _table: msg("That was every word.")
            )

    @property
    def _title(self) -> str:
        return " ".join(self.name.text.split()) or self.read.sheet.setting("title") or _("My words")

    def save(self) -> None:
        self._once_read(self._save)

    def _save(self) -> None:
        if not self.read.words:
            return
        is_the_same_list = self._stem == (self._own_file and self._own_file.stem)
        if not (is_the_same_list and self.name.text == self._saved[1]):
            self._own_file = self._on_disk = None  # and the one that was opened stays
        try:
            path = self._own_file or self._folder / f"{id_for(self._title)}.txt"
        except InputError:
            path = self._folder / "words.txt"
        is_taken = path != self._own_file and path.stem in list_ids(self.window.library)
        if is_taken or self._written() != self._on_disk:  # nobody's list is replaced
            path = free_name(self._folder, f"{path.stem}-", ".txt")
        self._write(path)

    def _write(self, path: Path) -> None:
        assert self.read.words
        text = self.draft.as_plain(self._title, self.read.words.language, self.read.sheet)
        try:
            write_atomically(path, text.encode(errors="replace"))
        except OSError as error:
            self.changed(msg("The list cannot be saved: {reason}.", reason=reason(error)))
            return
        self.window.notices.add(msg("The list was saved as {path}", path=path))
        self.window.show(self.origin)
        self.origin.content_changed()
        if self._chosen:
            self._chosen(path.stem)

    def rescue(self) -> Message | None:
        if not self.is_changed:
            return None
        path = free_name(self._folder, "rescued-", ".txt")
        write_atomically(path, self.typed.text.encode(errors="replace"))
        return msg("The list was saved as {path}", path=path)

    def tab_titles(self) -> Mapping[str, str]:
        return {"words": _("As read"), "columns": _("Columns"), "keys": _("Keyboard")}

    def _keyboard(self) -> list[Widget | None]:
        words, spoken = self.read.words, i18n.current().locale
        codes = read_alphabets(self.window.library if words else Library()).languages
        names = {code: language_name(code, spoken) + " (A–Z)" * ("_" in code) for code in codes}
        names = dict(sorted(names.items(), key=lambda one: one[1]))

        def choose(code: str) -> None:
            self._catch_up()
            self.set_draft(replace(self.draft, language=code))

        language = self.draft.language or (words.language if words else "")
        return [
            field(
                _("Language"),
                Choice(
                    "language", {"": _("By its letters")} | names, language, choose, verbatim=True
                ),
            ),
            Label(" ".join(words.alphabet.letters), verbatim=True) if words else None,
        ]

    def _about_the_file(self) -> list[Widget]:
        source, encoding = self._source, self.draft.encoding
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
            self._catch_up()
            self.set_draft(replace(self.draft, layout=layout))

        doubts = warning_labels(self.read.sheet.doubts[:2])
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
            *understood_rows(self.read, is_whole=not self._reading),
        ]

    def beside_the_work(self, side: Widget) -> Widget:
        unfilled = _(
            "A word on each line. A hint may follow a semicolon.\n\ncat; It says meow\nrainbow"
        )
        folder = partial(open_folder, self.window, self._folder)
        work = Column(
            Row(
                TextField("name", self.name, lambda: None, _("The list’s name")).growing(),
                Button("open", _("Open"), self._pick, icon="list"),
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
        return _("Check what was read, then save."), []
