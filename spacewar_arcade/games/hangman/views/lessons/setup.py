"""Sets up a lesson of practice. The screen that sets up a class builds on this one."""

from random import Random

from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.lessons.game import lesson_setup
from spacewar_arcade.games.hangman.lessons.state import Rotation, Setup
from spacewar_arcade.games.hangman.views.base import HangmanScreen
from spacewar_arcade.games.hangman.views.help_pages import lesson_pages
from spacewar_arcade.games.hangman.views.lessons.flow import LessonFlow
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.common import attempt
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Label,
    Panel,
    Row,
    Scroll,
    Switch,
    Widget,
    field,
)


class PracticeSetup(HangmanScreen):
    picture_setting = "lesson_picture"

    def __init__(self, origin: Screen, words: WordList, seed: int | None = None) -> None:
        super().__init__()
        self.origin = origin
        self.words = words
        self._seed = seed

    def help_pages(self) -> list[Page]:
        return lesson_pages()

    def flow(self) -> LessonFlow:
        return LessonFlow(self.origin or self)

    def setup(self, words: WordList, rng: Random) -> Setup:
        stored = self.stored
        rotation: Rotation = "spelling" if stored.spelling else "letter"
        return lesson_setup(
            self.window.library, words, stored.small_letters, rng, rotation=rotation
        )

    def start(self, words: WordList | None = None) -> None:
        flow = self.flow()
        flow.seed = self._seed
        attempt(self, lambda: flow.start(self.setup(words or self.words, Random(self._seed))))

    def _set_case(self, small_letters: bool) -> None:
        self.store(small_letters=small_letters)
        self.refresh()

    def _set_spelling(self, spelling: bool) -> None:
        self.store(spelling=spelling)
        self.refresh()

    def look_choices(self, is_spelling: bool) -> list[Widget | None]:
        return [
            None if is_spelling else field(_("Picture"), self.picture_choice("picture")),
            Switch("small", self.stored.small_letters, self._set_case, _("Small letters")),
        ]

    def button_beside_continue(self) -> Button:
        return Button("start", _("Start"), self.start, icon="play")

    def start_buttons(self, why_not: object = None) -> Widget:
        if not self.flow().find_autosave().exists():
            return Button(
                "start", _("Start"), self.start, icon="play", primary=True, why_not=why_not
            )
        resume = Button(
            "continue", _("Continue"), lambda: self.flow().resume(), icon="play", primary=True
        )
        return Row(self.button_beside_continue().growing(), resume.growing(), align="fill")

    def build(self) -> Widget:
        how = _("Every word comes once. Hints are free, and a word that you miss comes back.")
        is_spelling = self.stored.spelling
        spelling = Switch("spelling", is_spelling, self._set_spelling, _("Spell whole words"))
        form = Panel(
            Label(self.words.title, BODY.strong, "accent", verbatim=True),
            Scroll("form", Label(how, ink="muted"), spelling, *self.look_choices(is_spelling)),
            self.start_buttons(),
            gap=1.5 * GAP,
        )
        return page(self, _("Practice"), Centre(form, 480), _("There is no score, and no hurry."))
