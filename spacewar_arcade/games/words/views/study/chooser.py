"""The ways to study, with the rules and the word list that are chosen in the menu."""

from collections.abc import Callable
from functools import partial

from spacewar_arcade.games.words.content.lexicons.store import with_lexicon
from spacewar_arcade.games.words.game import lexicon_preparation
from spacewar_arcade.games.words.rules.state import Setup
from spacewar_arcade.games.words.views.review.screen import PlayOn
from spacewar_arcade.games.words.views.study.judge import JudgeScreen
from spacewar_arcade.games.words.views.study.position import PositionEditor
from spacewar_arcade.games.words.views.study.quiz import QuizScreen
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.common import attempt, frame
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.waiting import show_after
from spacewar_arcade.ui.widgets import CardButton, Column, Icon, Label, Row, Scroll, Widget


class StudyChooser(Dialog):
    width = 520

    def __init__(self, setup: Setup, play_on: PlayOn) -> None:
        super().__init__()
        self._setup = setup
        self._play_on = play_on
        self.layer.focus_key = "judge"

    def _enter(self, show: Callable[[Setup], object]) -> None:
        menu = self.screen
        setup = self._setup
        self.close()
        slow = lexicon_preparation(setup, menu.window.home.tell)

        def show_loaded() -> None:
            show(with_lexicon(setup))

        attempt(menu, partial(show_after, menu.window, slow, show_loaded, menu))

    def build(self) -> Widget:
        menu = self.screen
        show = menu.window.show

        def card(
            key: str, icon: str, title: str, note: str, go: Callable[[Setup], object]
        ) -> Widget:
            words = Column(Label(title, BODY.strong), Label(note, SMALL, "muted"), gap=0)
            return CardButton(
                key,
                partial(self._enter, go),
                Row(Icon(icon, "accent", 28), words.growing(), gap=14),
            )

        cards = (
            card(
                "judge",
                "check",
                _("Word judge"),
                _("Check words, and see their hooks and anagrams."),
                lambda setup: show(JudgeScreen(setup, menu)),
            ),
            card(
                "quiz",
                "shuffle",
                _("Anagram quiz"),
                _("The likeliest racks first. What you miss comes back."),
                lambda setup: QuizScreen(setup, menu).begin(),
            ),
            card(
                "position",
                "edit",
                _("Set up a position"),
                _("See its best moves, or play on from it."),
                lambda setup: show(PositionEditor(setup, menu, self._play_on)),
            ),
        )
        return frame(self, _("Study"), Scroll("ways", *cards))
