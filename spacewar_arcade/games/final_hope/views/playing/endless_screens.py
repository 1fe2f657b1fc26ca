"""The endless mode's screens: its start, the choice between two levels, and its end."""

from collections import Counter
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from spacewar_arcade.games.final_hope.endless.plan import Upgrade
from spacewar_arcade.games.final_hope.endless.run import Run, run_document, variant_of
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.games.final_hope.views.records import top_ten, top_title
from spacewar_arcade.games.final_hope.views.signing import SignedResult
from spacewar_arcade.i18n import _, msg, ngettext, number
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.dialogs.common import Question, attempt
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL, TITLE
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Icon,
    Label,
    Panel,
    Row,
    Rule,
    Scroll,
    Tile,
    Widget,
)

if TYPE_CHECKING:
    from spacewar_arcade.games.final_hope.views.journey import Journey
    from spacewar_arcade.games.final_hope.views.playing.endless import EndlessCourse


def _start_run(screen: Screen, journey: "Journey", is_daily: bool) -> None:
    """Asks first, if that ends a run in which a level has been won."""
    document = run_document(screen.window.home, is_daily)
    try:
        old = document.read()
    except ProblemError:  # Saving sets that file aside, and says so.
        old = None
    day = date.today() if is_daily else None
    start = partial(attempt, screen, partial(journey.start_run, day, document, old))
    if old and old.cleared:
        text = msg("The run under way ends here, and its score is kept.")
        screen.open(Question(msg("Start a new run?"), text, msg("Start"), start))
    else:
        start()


class EndlessMenu(HopeScreen):
    def __init__(self, journey: "Journey") -> None:
        super().__init__()
        self._journey = journey

    def _under_way(self, is_daily: bool) -> Run | None:
        home = self.window.home
        try:
            return run_document(home, is_daily).read_or_set_aside()
        except ProblemError as error:
            home.tell(msg("A run cannot be continued. {problem}", problem=error.problems[0]))
            return None

    def back(self) -> None:
        self._journey.title()

    def _continue(self, is_daily: bool) -> None:
        """The file is read now, since another window may have played on meanwhile."""
        document = run_document(self.window.home, is_daily)
        if run := document.read():
            self._journey.resume_run(run, document)
        else:
            self.refresh()

    def _card(self, key: str, title: str, text: str, day: date | None) -> Widget:
        is_daily = day is not None
        is_assisted = self.preferences.is_assisted
        run = self._under_way(is_daily)
        top = self._journey.progress.top(variant_of(day), is_assisted)
        start = partial(_start_run, self, self._journey, is_daily)
        buttons = [Button(key, _("Start"), start, icon="play", primary=not (is_daily or run))]
        if run:
            go_on = partial(attempt, self, partial(self._continue, is_daily))
            words = _("Continue: {level}", level=_("Level {number}", number=run.cleared + 1))
            buttons.append(Button(f"continue-{key}", words, go_on, icon="skip", primary=not day))
            if run.day != day:
                text = _("Your run of {date} is still under way.", date=run.day)
        return Panel(
            Label(title, HEADING, "accent"),
            Label(text, SMALL, "muted"),
            Rule(),
            Label(top_title(is_assisted), BODY.strong),
            top_ten(top, True, key=f"top-{key}").growing(),
            Row(*(button.growing() for button in buttons), align="fill"),
        ).growing()

    def build(self) -> Widget:
        endless = _("New levels, each harder than the last, with an upgrade after each.")
        daily = _("The same levels and upgrades for everyone today.")
        body = Row(
            self._card("endless", _("Endless"), endless, None),
            self._card("daily", _("Daily run"), daily, date.today()),
            gap=2 * GAP,
            align="fill",
        )
        return page(self, _("Endless"), Centre(body, 900, 460), _("A lost level ends the run."))


def _so_far(course: "EndlessCourse") -> list[Widget]:
    counts = Counter(str(upgrade.name) for upgrade in course.rules.taken(course.run))
    names = (name if count == 1 else f"{name} × {number(count)}" for name, count in counts.items())
    cleared = course.run.cleared
    return [
        Row(
            Label(ngettext("{count} level", "{count} levels", cleared), HEADING).growing(),
            Label(number(course.run.points), TITLE, "accent"),
        ),
        Label(" · ".join(names), SMALL, "muted"),
    ]


class Workbench(HopeScreen):
    valley = "story-grid"

    def __init__(self, course: "EndlessCourse") -> None:
        super().__init__()
        self._course, self.layer.focus_key = course, "upgrade-0"

    def back(self) -> None:
        self._course.leave()

    def _offer(self, n: int, own: str, upgrade: Upgrade) -> Widget:
        has_icon = self.window.library.find(f"assets/images/icons/{upgrade.icon}.png")
        side = 32 if self.is_compact else 64
        return Tile(
            f"upgrade-{n}",
            partial(self._course.go_on, own),
            Centre(Icon(upgrade.icon if has_icon else "star", "accent", side), side),
            Label(upgrade.name, BODY.strong if self.is_compact else HEADING, align="centre"),
            Label(upgrade.text, SMALL if self.is_compact else BODY, "muted", "centre").growing(),
            pad=GAP if self.is_compact else 3 * GAP,
        ).growing()

    def build(self) -> Widget:
        offers = self._course.rules.offers(self._course.run).items()
        body = Column(
            Panel(Scroll("so-far", *_so_far(self._course), gap=2)),
            Row(*(self._offer(n, *one) for n, one in enumerate(offers)), gap=GAP, align="fill"),
            gap=2 * GAP,
        )
        return page(self, _("The relay is lit!"), Centre(body, 860), _("Pick an upgrade."))


class RunOver(SignedResult):
    valley = "story-dark"

    def __init__(self, course: "EndlessCourse", result: Result) -> None:
        super().__init__(course.journey, result)
        self._course = course

    def leave(self) -> None:
        self._course.leave()

    def retry(self) -> None:
        _start_run(self, self._journey, is_daily=self._course.run.day is not None)

    def build(self) -> Widget:
        summary = Panel(Scroll("so-far", *_so_far(self._course)).growing())
        onward = Button("next", _("Continue"), self.leave, icon="play", primary=True)
        return self.beside_top_ten(_("The run is over"), summary, onward, _("How far can you get?"))
