"""Sets up a class's lesson. The roster is saved as it is typed."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from spacewar_arcade.games.hangman.content.lists.languages import read_alphabets, with_keys_for
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.lists.shelf import look_up
from spacewar_arcade.games.hangman.content.tables.table_file import SPREADSHEETS, TableFile
from spacewar_arcade.games.hangman.content.tables.workbooks import Worksheet
from spacewar_arcade.games.hangman.lessons.classes import ClassFile, SchoolClass
from spacewar_arcade.games.hangman.lessons.game import pictures_in
from spacewar_arcade.games.hangman.lessons.progress import turns_taken
from spacewar_arcade.games.hangman.lessons.reports import Report, WordReport
from spacewar_arcade.games.hangman.lessons.rosters import plain
from spacewar_arcade.games.hangman.lessons.state import Pupil, Setup
from spacewar_arcade.games.hangman.views.figures import figure_button
from spacewar_arcade.games.hangman.views.lessons.flow import LessonFlow, deleted_question
from spacewar_arcade.games.hangman.views.lessons.missed_words import MissedWordsOffer
from spacewar_arcade.games.hangman.views.lessons.register import RegisterDialog
from spacewar_arcade.games.hangman.views.lessons.results import LessonResultsScreen
from spacewar_arcade.games.hangman.views.lessons.roster_import import RosterArea, RosterImport
from spacewar_arcade.games.hangman.views.lessons.setup import PracticeSetup
from spacewar_arcade.games.hangman.views.loading import once_opened, pick_document, with_reports
from spacewar_arcade.i18n import Message, Text, _, msg, ngettext, pgettext
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.storage.text import tidy_text
from spacewar_arcade.ui.dialogs.common import Question, attempt
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Choice,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    TextBuffer,
    TextField,
    Widget,
    field,
    heading,
)

_LONGEST_ROSTER = 20_000
_LONGEST_CLASS_NAME = 40
_CHECK_EVERY = 1.0  # seconds, for what another window has done to the class
_TEAM_COUNTS = range(2, 7)  # that the pupils can be dealt into


class ClassSetup(PracticeSetup):
    def __init__(self, origin: Screen, words: WordList, seed: int | None = None) -> None:
        super().__init__(origin, words, seed)
        self._turns = Counter[str]()
        self._seconds_since_check = 0.0
        self._tables_taken = 0  # The form scrolls back to its top for the questions about each.
        self._open_class(None)

    # The class and its file

    def _readable_classes(self) -> dict[str, tuple[ClassFile, SchoolClass]]:
        found = {}
        for file in ClassFile.all(self.window.home):
            try:
                found[file.id] = file, file.read()
            except ProblemError as error:
                notice = msg("A class is left out. {problem}", problem=error.problems[0])
                self.window.home.tell(notice)
        return found

    def _open_class(self, class_id: str | None) -> None:
        """Opens a class by its id. None opens the one used last, and an empty id a new one."""
        classes = self._readable_classes()
        self._names = {}
        for known_id, (_file, school_class) in sorted(classes.items()):
            self._names[known_id] = school_class.name
        if class_id is None:
            class_id = next(iter(classes), "")
        if class_id in classes:
            self.file, self.school_class = classes[class_id]
        else:
            self.file = ClassFile(self.window.home)
            self.school_class = SchoolClass()
        self._missed = MissedWordsOffer(self.file, self.words.language)
        self._first_roster = self.school_class.roster
        self._name = TextBuffer(self.school_class.name, _LONGEST_CLASS_NAME)
        self._roster = TextBuffer(self.school_class.roster, _LONGEST_ROSTER, selected=False)
        self._import: RosterImport | None = None
        self.layer.focus_key = "start" if self.school_class.roster else "roster"
        self.refresh()

    def on_show_view(self) -> None:
        super().on_show_view()
        if self.file.was_deleted:
            self._open_class(None)
        elif self.file.last_known:  # A lesson may have marked pupils absent.
            self.school_class = replace(
                self.school_class,
                absent=self.file.last_known.absent,
                absent_on=self.file.last_known.absent_on,
            )
        self._missed.look_again()
        self._catch_up()

    def advance(self, seconds: float) -> None:
        if self._missed.is_reading:
            self.window.wake()
            if self._missed.read_on():
                self.refresh()

    def _change(self, **changes: Any) -> None:
        figures = self.school_class.figures | changes.get("figures", {})
        self.school_class = replace(self.school_class, **(changes | {"figures": figures}))
        attempt(self, lambda: self._show_stored(self.file.change(**changes)))
        self.refresh()

    def _show_stored(self, stored: SchoolClass | None) -> None:
        """Takes up what the file holds, which may be more than was typed here."""
        if stored is None:
            self._ask_about_deletion()
            return
        if stored.roster != self.school_class.roster:
            # Undoing what was typed here must not undo what was typed there.
            self._first_roster = plain.merged(
                self.school_class.roster, self._first_roster, stored.roster
            )
            self._roster.text = stored.roster
            self._roster.move(self._roster.caret)
            self._import = None
        if stored.name != self.school_class.name:
            self._name = TextBuffer(stored.name, _LONGEST_CLASS_NAME)
        self.school_class = stored
        self.refresh()

    def _ask_about_deletion(self) -> None:
        if not self.dialogs:
            text = msg("Its names can be brought back, but not its results.")
            restore = partial(attempt, self, lambda: self.file.restore(self.school_class))
            self.open(deleted_question(text, restore, partial(self._open_class, None)))

    def _save_typing(self) -> None:
        typed = {"name": self._name.text.strip(), "roster": self._roster.text}
        changes = {
            key: text for key, text in typed.items() if text != getattr(self.school_class, key)
        }
        if "roster" in changes and self._import and self._import.text != self._roster.text:
            self._import = None
        if changes:
            self._change(**changes)

    def _catch_up(self) -> None:
        """Saves what was typed here, and shows what another window has changed."""
        self._save_typing()
        if self.file.was_deleted:
            self._ask_about_deletion()
        elif self.file.is_stale:
            with suppress(ProblemError):  # The next change says what is wrong.
                self._show_stored(self.file.read())

    def keep_time(self, seconds: float) -> None:
        self._save_typing()
        self._seconds_since_check += seconds
        if self._seconds_since_check > _CHECK_EVERY:
            self._seconds_since_check = 0
            self._catch_up()

    def may_quit(self) -> bool:
        self._save_typing()
        return True

    def back(self) -> None:
        self._save_typing()
        if not self.dialogs:
            super().back()

    def _undo(self) -> None:
        self._roster = TextBuffer(self._first_roster, _LONGEST_ROSTER, selected=False)
        self._save_typing()

    def _delete(self) -> None:
        attempt(self, self.file.delete)
        self._open_class(None)

    # Pasting and opening a roster

    def _paste(self, text: str) -> None:
        typed = self._roster
        start, end = typed.selection
        before = typed.text[:start]
        after = typed.text[end:]
        source = TableFile(Path(_("The pasted text")), {"": Worksheet(tidy_text(text))})
        attempt(self, lambda: self._import_table(RosterImport(source, before, after)))

    def _import_table(self, table: RosterImport) -> None:
        if len(table.text) > _LONGEST_ROSTER:
            self.window.notices.add(msg("That is too much text for this box."))
            return
        if table is not self._import:
            self._tables_taken += 1
        self._import = table
        self._roster.text = table.text
        self._roster.move(table.end)
        self._save_typing()
        self.refresh()

    def _read_anew(self, choose: Callable[[], None]) -> None:
        attempt(self, choose)
        if self._import:
            self._import_table(self._import)

    def take_files(self, paths: Sequence[str]) -> bool:
        def take(source: TableFile) -> None:
            replace_all = partial(self._import_table, RosterImport(source))
            if self._roster.text.strip():
                text = msg("The names in the file take the place of those in this class.")
                self.open(Question(msg("Replace the roster?"), text, msg("Replace"), replace_all))
            else:
                replace_all()

        if paths:
            once_opened(self, Path(paths[0]), take)
        return True

    def _pick_roster(self) -> None:
        pick_document(self, msg("Open a roster"), (".txt", *SPREADSHEETS))

    # Lessons

    def flow(self) -> LessonFlow:
        return LessonFlow(self, self.file.slot, self.file)

    def button_beside_continue(self) -> Button:
        """Offers to end the lesson under way, so that its results are kept before the next."""
        return Button("end", _("End the lesson"), lambda: self.flow().ask_to_end_latest())

    def start(self, words: WordList | None = None) -> None:
        def begin(reports: list[Report]) -> None:
            self._turns = turns_taken(reports)
            self._missed.take(reports)
            PracticeSetup.start(self, words)

        self._catch_up()
        if not self.dialogs:
            with_reports(self, self.file, begin)

    def setup(self, words: WordList, rng: Random) -> Setup:
        pupils = tuple(self.school_class.in_order(self._turns, rng))
        setup = replace(
            super().setup(words, rng),
            pupils=pupils,
            rotation=self.school_class.rotation,
            absent=self.school_class.absent_today(date.today()),
        )
        if words is not self.words:  # Some words of a report are being practised.
            return setup
        return self._missed.added_to(setup)

    def _show_results(self) -> None:
        def show(reports: list[Report]) -> None:
            if not reports:
                return
            latest = reports[-1]
            results = LessonResultsScreen(self, latest, self._practise, self.school_class, reports)
            self.window.show(results)

        self._save_typing()
        with_reports(self, self.file, show)

    def _practise(self, report: Report, chosen: list[WordReport]) -> None:
        """Starts a lesson on some words of a report, whose list may have changed or be gone."""
        words = tuple(word.word for word in chosen)
        alphabet = self.words.alphabet
        with suppress(InputError, ProblemError):
            listed = look_up(self.window.library, report.list_id)
            if isinstance(listed, WordList):
                alphabet = listed.alphabet
            elif listed.language:
                alphabet = read_alphabets(self.window.library).languages[listed.language].alphabet
        alphabet = with_keys_for(alphabet, [word.text for word in words])
        file = self.file
        self.window.show(self)
        if self.file is file:  # Or else another window has deleted the class meanwhile.
            title = Text(report.title)
            pictures = pictures_in(chosen)
            word_list = WordList(report.list_id, title, report.language, alphabet, words)
            self.start(replace(word_list, pictures=pictures))

    # What is shown

    def _pupil_row(self, n: int, pupil: Pupil, is_absent: bool) -> Widget:
        def pick(figure: int) -> None:
            self._change(figures={pupil.name: figure})

        return Row(
            figure_button(self, f"pupil-{n}", pupil.figure, pick),
            Label(pupil.name, verbatim=True).growing(),
            Label(_("Absent"), SMALL.strong, "warning") if is_absent else None,
            Label(pupil.team, SMALL, "muted", verbatim=True) if pupil.team else None,
        )

    def _register_button(self, pupils: list[Pupil], absent: tuple[str, ...]) -> Widget:
        def mark(names: tuple[str, ...]) -> None:
            self._change(absent=names, absent_on=date.today())

        text = _("Who is here?")
        if absent:
            text = ngettext("{count} absent today", "{count} absent today", len(absent))
        open_register = partial(self.open, RegisterDialog(pupils, absent, mark))
        return Button("register", text, open_register, icon="person")

    def _form(self, pupils: list[Pupil]) -> list[Widget | None]:
        school_class = self.school_class
        # A lesson under way has its words and its register already.
        is_next_to_start = bool(pupils) and not self.flow().find_autosave().exists()
        absent = school_class.absent_today(date.today()) if is_next_to_start else ()
        team_counts = {0: _("As in the roster")}
        for count in _TEAM_COUNTS:
            team_counts[count] = ngettext("{count} team", "{count} teams", count)
        rotations = {
            "letter": _("A letter each"),
            "word": _("A word each"),
            "spelling": _("Spell a word each"),
        }
        teams = Choice("teams", team_counts, school_class.teams, lambda n: self._change(teams=n))
        turns = Choice(
            "rotation", rotations, school_class.rotation, lambda way: self._change(rotation=way)
        )
        import_form = self._import.form(self._read_anew) if self._import else []
        pupil_rows = [
            self._pupil_row(n, pupil, pupil.name in absent) for n, pupil in enumerate(pupils)
        ]
        return [
            *import_form,
            field(pgettext("of pupils", "Turns"), turns),
            field(_("Teams"), teams),
            self._missed.switch(self.refresh) if is_next_to_start else None,
            self._register_button(pupils, absent) if is_next_to_start else None,
            *self.look_choices(is_spelling=school_class.rotation == "spelling"),
            heading(ngettext("{count} pupil", "{count} pupils", len(pupils))),
            *pupil_rows,
        ]

    def _class_choice(self) -> Widget:
        is_stored = self.file.exists()
        names = dict(self._names)
        if is_stored:
            names[self.file.id] = self.school_class.name
        choices = {class_id: name or _("Class") for class_id, name in names.items()}
        choices[""] = _("A new class")
        text = msg(
            "Its names, its results and its lesson under way are deleted for good. "
            "Exported tables stay."
        )
        question = Question(msg("Delete this class?"), text, msg("Delete"), self._delete)
        chosen = self.file.id if is_stored else ""
        return Row(
            Choice("class", choices, chosen, self._open_class, verbatim=True).growing(),
            Button(
                "delete",
                "",
                partial(self.open, question),
                icon="cross",
                tip=_("Delete this class"),
                why_not=None if is_stored else _("There is nothing to delete."),
            ),
        )

    def _roster_column(self) -> Widget:
        unfilled = _("Paste or type the names, one on each line. A team may follow a comma.")
        is_unchanged = self.school_class.roster == self._first_roster
        no_undo = _("There is nothing to undo.") if is_unchanged else None
        return Column(
            self._class_choice(),
            Row(
                TextField("name", self._name, self._save_typing, _("The class’s name")).growing(),
                Button("open", "", self._pick_roster, icon="folder", tip=_("Open a roster")),
                Button("undo", "", self._undo, icon="replay", tip=_("Undo"), why_not=no_undo),
            ),
            RosterArea("roster", self._roster, unfilled, self._paste).growing(),
        )

    def _lesson_panel(self, pupils: list[Pupil], fault: Message | None) -> Widget:
        why_not: object = fault
        if not fault and not pupils:
            why_not = _("Paste or type the names first.")
        return Panel(
            Scroll(f"form-{self._tables_taken}", *self._form(pupils), gap=6).growing(),
            self.start_buttons(why_not),
            pad=GAP,
        )

    def _results_button(self) -> Widget:
        why_not = _("This class has had no lesson yet.") if self.file.history.is_empty() else None
        return Button("results", _("Results"), self._show_results, icon="chart", why_not=why_not)

    def build(self) -> Widget:
        fault: Message | None = None
        try:
            pupils = self.school_class.pupils()
        except InputError as error:
            pupils = []
            fault = error.message
        body = Row(
            self._roster_column().growing(),
            self._lesson_panel(pupils, fault).growing(1.15),
            gap=1.5 * GAP,
            align="fill",
        )
        prompt = fault or _("Names stay on this computer.")
        return page(self, self.words.title, body, prompt, self._results_button(), verbatim=True)
