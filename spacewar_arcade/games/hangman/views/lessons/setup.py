"""Before a lesson: practice alone, or a class with its roster."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from spacewar_arcade.games.hangman.content.lists.languages import read_alphabets, with_keys_for
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.lists.shelf import look_up
from spacewar_arcade.games.hangman.lessons.classes import ClassFile, SchoolClass
from spacewar_arcade.games.hangman.lessons.game import lesson_setup
from spacewar_arcade.games.hangman.lessons.reports import Report
from spacewar_arcade.games.hangman.lessons.rules import Pupil, Setup
from spacewar_arcade.games.hangman.rules.state import Word
from spacewar_arcade.games.hangman.views.base import HangmanScreen
from spacewar_arcade.games.hangman.views.figures import figure_button
from spacewar_arcade.games.hangman.views.help_pages import lesson_pages
from spacewar_arcade.games.hangman.views.lessons.flow import LessonFlow
from spacewar_arcade.games.hangman.views.lessons.results import Results
from spacewar_arcade.i18n import Message, Text, _, msg, ngettext, pgettext
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.dialogs.common import Question, attempt
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Choice,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    Switch,
    TextField,
    Typed,
    Widget,
    field,
    heading,
)
from spacewar_arcade.ui.widgets.text_area import TextArea

_LONGEST_ROSTER = 20_000


class PracticeSetup(HangmanScreen):
    picture_setting = "lesson_picture"

    def __init__(self, origin: Screen, words: WordList, seed: int | None = None) -> None:
        super().__init__()
        self.origin, self.words, self._seed = origin, words, seed

    def help_pages(self) -> list[Page]:
        return lesson_pages()

    def flow(self) -> LessonFlow:
        return LessonFlow(self.origin or self)

    def setup(self, words: WordList, rng: Random) -> Setup:
        return lesson_setup(self.window.library, words, self.stored.small_letters, rng)

    def start(self, words: WordList | None = None) -> None:
        flow = self.flow()
        flow.seed = self._seed
        attempt(self, lambda: flow.start(self.setup(words or self.words, Random(self._seed))))

    def _set_case(self, is_small: bool) -> None:
        self.store(small_letters=is_small)
        self.refresh()

    def looks(self) -> list[Widget]:
        return [
            field(_("Picture"), self.picture_choice("picture")),
            Switch("small", self.stored.small_letters, self._set_case, _("Small letters")),
        ]

    def start_buttons(self, why_not: object = None) -> Widget:
        goes_on = self.flow().find_autosave().exists()
        resume = Button(
            "continue", _("Continue"), lambda: self.flow().resume(), icon="play", primary=True
        )
        start = Button(
            "start", _("Start"), self.start, icon="play", primary=not goes_on, why_not=why_not
        )
        return Row(start.growing(), resume.growing() if goes_on else None, align="fill")

    def build(self) -> Widget:
        how = _("Every word comes once. Hints are free, and a word that you miss comes back.")
        form = Panel(
            Label(self.words.title, BODY.strong, "accent", verbatim=True),
            Scroll("form", Label(how, ink="muted"), *self.looks()),
            self.start_buttons(),
            gap=1.5 * GAP,
        )
        return page(self, _("Practice"), Centre(form, 480), _("There is no score, and no hurry."))


class ClassSetup(PracticeSetup):
    """The class is saved as it is typed."""

    def __init__(self, origin: Screen, words: WordList, seed: int | None = None) -> None:
        super().__init__(origin, words, seed)
        self._open(None)

    def _readable(self) -> dict[str, SchoolClass]:
        found = {}
        for file in ClassFile.all(self.window.home):
            try:
                found[file.id] = file.read()
            except ProblemError as error:
                self.window.home.tell(
                    msg("A class is left out. {problem}", problem=error.problems[0])
                )
        return found

    def _open(self, class_id: str | None) -> None:
        """None is the one used last, and an empty id a new one."""
        classes = self._readable()
        self._names = {own: one.name for own, one in sorted(classes.items())}
        self.file = ClassFile(
            self.window.home, next(iter(classes), "") if class_id is None else class_id
        )
        self.own = classes.get(self.file.id, SchoolClass())
        self._first_roster = self.own.roster
        self._name, self._roster = (
            Typed(self.own.name, 40),
            Typed(self.own.roster, _LONGEST_ROSTER, selected=False),
        )
        self.layer.focus_key = "start" if self.own.roster else "roster"
        self.refresh()

    def on_show_view(self) -> None:
        super().on_show_view()
        self._open(self.file.id)

    def _change(self, **changes: Any) -> None:
        self.own = replace(self.own, **changes)
        typed = {
            key: getattr(self.own, key)
            for key in ("name", "roster", "teams", "rotation", "figures")
        }
        attempt(self, lambda: self.file.change(**typed))
        self.refresh()

    def _note_typing(self) -> None:
        name, roster = self._name.text.strip(), self._roster.text
        if (name, roster) != (self.own.name, self.own.roster):
            self._change(name=name, roster=roster)

    def keep_time(self, seconds: float) -> None:
        self._note_typing()

    def may_quit(self) -> bool:
        self._note_typing()
        return True

    def back(self) -> None:
        self._note_typing()
        super().back()

    def flow(self) -> LessonFlow:
        return LessonFlow(self, self.file.slot)

    def setup(self, words: WordList, rng: Random) -> Setup:
        self._note_typing()
        pupils, rotation = tuple(self.own.in_order(rng)), self.own.rotation
        return replace(super().setup(words, rng), pupils=pupils, rotation=rotation)

    def _practise(self, report: Report, words: list[Word]) -> None:
        """Its list may have changed since, or be gone."""
        alphabet = self.words.alphabet
        with suppress(InputError, ProblemError):
            listed = look_up(self.window.library, report.list_id)
            if isinstance(listed, WordList):
                alphabet = listed.alphabet
            elif listed.language:
                alphabet = read_alphabets(self.window.library).languages[listed.language].alphabet
        alphabet = with_keys_for(alphabet, [word.text for word in words])
        self.start(WordList(report.list_id, Text(report.title), "", alphabet, tuple(words)))

    def _undo(self) -> None:
        self._roster = Typed(self._first_roster, _LONGEST_ROSTER, selected=False)
        self._note_typing()

    def _delete(self) -> None:
        attempt(self, self.file.delete)
        self._open(None)

    def _pupil(self, n: int, pupil: Pupil) -> Widget:
        def pick(figure: int) -> None:
            self._change(figures=self.own.figures | {pupil.name: figure})

        return Row(
            figure_button(self, f"pupil-{n}", pupil.figure, pick),
            Label(pupil.name, verbatim=True).growing(),
            Label(pupil.team, SMALL, "muted", verbatim=True) if pupil.team else None,
        )

    def _form(self, pupils: list[Pupil]) -> list[Widget]:
        own = self.own
        teams = {0: _("As in the roster")} | {
            n: ngettext("{count} team", "{count} teams", n) for n in range(2, 7)
        }
        turns = {"letter": _("A letter each"), "word": _("A word each")}
        return [
            field(_("Teams"), Choice("teams", teams, own.teams, lambda n: self._change(teams=n))),
            field(
                pgettext("of pupils", "Turns"),
                Choice("rotation", turns, own.rotation, lambda way: self._change(rotation=way)),
            ),
            *self.looks(),
            heading(ngettext("{count} pupil", "{count} pupils", len(pupils))),
            *(self._pupil(*one) for one in enumerate(pupils)),
        ]

    def build(self) -> Widget:
        fault: Message | None = None
        try:
            pupils = self.own.pupils()
        except InputError as error:
            pupils, fault = [], error.message
        names = self._names | ({self.file.id: self.own.name} if self.file.path.exists() else {})
        choices = {own: name or _("Class") for own, name in names.items()} | {"": _("A new class")}
        text = msg(
            "Its names, its results and its lesson under way are deleted for good. "
            "Exported tables stay."
        )
        delete = partial(
            self.open, Question(msg("Delete this class?"), text, msg("Delete"), self._delete)
        )
        is_saved, reports = self.file.id in names, self.own.reports
        unfilled = _("Paste or type the names, one on each line. A team may follow a comma.")
        no_undo = _("There is nothing to undo.") if self.own.roster == self._first_roster else None
        left = Column(
            Row(
                Choice(
                    "class", choices, self.file.id if is_saved else "", self._open, verbatim=True
                ).growing(),
                Button(
                    "delete",
                    "",
                    delete,
                    icon="cross",
                    tip=_("Delete this class"),
                    why_not=None if is_saved else _("There is nothing to delete."),
                ),
            ),
            Row(
                TextField("name", self._name, self._note_typing, _("The class’s name")).growing(),
                Button("undo", "", self._undo, icon="replay", tip=_("Undo"), why_not=no_undo),
            ),
            TextArea("roster", self._roster, unfilled).growing(),
        )
        why_not = fault or (None if pupils else _("Paste or type the names first."))
        right = Panel(
            Scroll("form", *self._form(pupils), gap=6).growing(),
            self.start_buttons(why_not),
            pad=GAP,
        )
        results = Button(
            "results",
            _("Results"),
            lambda: self.window.show(Results(self, reports[-1], self.file, self._practise)),
            icon="chart",
            why_not=None if reports else _("This class has had no lesson yet."),
        )
        body = Row(left.growing(), right.growing(1.15), gap=1.5 * GAP, align="fill")
        return page(
            self,
            self.words.title,
            body,
            fault or _("Names stay on this computer."),
            results,
            verbatim=True,
        )
