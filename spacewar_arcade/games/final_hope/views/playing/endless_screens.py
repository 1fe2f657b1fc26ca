"""The endless mode's screens: its start and its end."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from spacewar_arcade.games.final_hope.endless.plan import RuleChange
from spacewar_arcade.games.final_hope.endless.run import EndlessRun, variant_of
from spacewar_arcade.games.final_hope.endless.run_store import document_of, latest_endless
from spacewar_arcade.games.final_hope.progress import PlayerProgress
from spacewar_arcade.games.final_hope.result_words import top_title
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.games.final_hope.views.scores.top_ten_screen import TopTenScreen
from spacewar_arcade.games.final_hope.views.scores.widgets import top_ten
from spacewar_arcade.i18n import _, msg, ngettext, number
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.dialogs.common import attempt
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL, TITLE
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Widget,
)


class EndlessNavigation(Protocol):
    def leave(self) -> None: ...
    def show_title(self) -> None: ...
    def show_endless_menu(self) -> None: ...
    def start_run(self, is_daily: bool) -> None: ...
    def resume_run(self, run: EndlessRun, document: Document[EndlessRun]) -> None: ...


class EndlessMenu(HopeScreen):
    """Offers a new run and the latest one under way, with the top ten."""

    def __init__(self, progress: PlayerProgress, navigation: EndlessNavigation) -> None:
        super().__init__()
        self._progress = progress
        self._navigation = navigation

    def _latest_run(self) -> tuple[EndlessRun, Document[EndlessRun]] | None:
        home = self.window.home
        saved = latest_endless(home)
        if saved is None:
            return None
        document = document_of(home, saved)
        try:
            run = document.read_or_set_aside()
        except ProblemError as error:
            home.tell(msg("A run cannot be continued. {problem}", problem=error.problems[0]))
            return None
        return (run, document) if run else None

    def back(self) -> None:
        self._navigation.show_title()

    def _continue(self) -> None:
        """Reads the run's file afresh, since another window may have played on meanwhile."""
        if latest := self._latest_run():
            self._navigation.resume_run(*latest)
        else:
            self.refresh()

    def _buttons(self) -> list[Widget]:
        latest = self._latest_run()
        start = partial(self._navigation.start_run, is_daily=False)
        buttons: list[Widget] = [
            Button("endless", _("New run"), start, icon="play", primary=latest is None)
        ]
        if latest:
            run, _document = latest
            words = _("Continue: {level}", level=_("Level {number}", number=run.cleared + 1))
            go_on = partial(attempt, self, self._continue)
            buttons.append(Button("continue-endless", words, go_on, icon="skip", primary=True))
        return buttons

    def build(self) -> Widget:
        is_assisted = self.preferences.is_assisted
        top = self._progress.top(variant_of(day=None), is_assisted)
        about = _("New levels, each harder than the last, with an upgrade after each.")
        picture = Picture("assets/images/final_hope/story-runner.jpg", cover=True)
        invitation = Column(picture.growing(), Label(about, BODY))
        scores = Column(
            Label(top_title(is_assisted), BODY.strong),
            top_ten(top, is_narrow=True, key="top-endless").growing(),
        )
        panel = Panel(
            Row(invitation.growing(), scores.growing(), gap=2 * GAP, align="fill").growing(),
            Row(*(button.growing() for button in self._buttons()), align="fill"),
        )
        return page(
            self,
            _("Endless"),
            Centre(panel, width=860, height=460),
            _("A lost level ends the run."),
        )


def run_summary(run: EndlessRun, upgrades: Sequence[RuleChange]) -> list[Widget]:
    """Returns the widgets that show a run's levels, its score and its build."""
    counts = Counter(str(upgrade.name) for upgrade in upgrades)
    names = (name if count == 1 else f"{name} × {number(count)}" for name, count in counts.items())
    levels = Label(ngettext("{count} level", "{count} levels", run.cleared), HEADING)
    rows: list[Widget] = [Row(levels.growing(), Label(number(run.points), TITLE, "accent"))]
    if upgrades:
        rows.append(Label(" · ".join(names), SMALL, "muted"))
    return rows


class RunOverScreen(TopTenScreen):
    backdrop_picture = "story-dark"

    def __init__(
        self,
        progress: PlayerProgress,
        result: Result,
        summary: Callable[[], list[Widget]],
        start_again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(progress, result)
        if not result.points:  # There is nothing to celebrate, even at the top of an empty list.
            self.place = None
            self.confetti.clear()
        self._summary = summary
        self._start_again = start_again
        self._leave = leave

    def leave(self) -> None:
        self._leave()

    def retry(self) -> None:
        self._start_again()

    def retry_words(self) -> str:
        return _("New run")

    def build(self) -> Widget:
        summary = Panel(Scroll("so-far", *self._summary()).growing())
        onward = Button("next", _("Done"), self.leave, icon="check", primary=True)
        return self.beside_top_ten(_("The run is over"), summary, onward, _("How far can you get?"))
