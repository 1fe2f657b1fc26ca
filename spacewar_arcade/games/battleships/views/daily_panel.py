"""The panel beside the daily sea: the shots so far, the coach's, and the earlier days."""

from spacewar_arcade.games.battleships.daily import DayPlayed, days_played
from spacewar_arcade.games.battleships.info import against_the_coach
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.i18n import _, number
from spacewar_arcade.storage.scores import Scores
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL, TITLE
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import Bar, Label, Panel, Row, Rule, Scroll, Widget

_DAYS_SHOWN = 14


def _day_row(day: DayPlayed) -> Widget:
    verdict = _("Assisted, or given up") if day.is_assisted else against_the_coach(day.ahead)
    is_good = day.ahead >= 0 and not day.is_assisted
    return Row(
        Label(_("{date}", date=day.day), SMALL, "muted", verbatim=True).growing(),
        Label(verdict, SMALL.strong, "good" if is_good else "text", "right").growing(),
    )


def daily_panel(seen: Observation, scores: Scores) -> Widget:
    assert seen.daily
    shots = len(seen.charts[1].shots)
    par = seen.daily.par
    days = sorted(days_played(scores).values(), reverse=True)[:_DAYS_SHOWN]
    body = Scroll(
        "days",
        Label(_("Daily sea"), HEADING, "accent"),
        Row(Label(_("Your shots"), BODY).growing(), Label(number(shots), TITLE)),
        Bar(min(1, shots / max(1, par)), "good" if shots <= par else "warning"),
        Row(Label(_("The coach’s shots"), BODY).growing(), Label(number(par), TITLE)),
        Rule(),
        Label(_("Everyone has this sea today. Your first game of it counts."), SMALL, "muted"),
        *map(_day_row, days),
    )
    return Panel(body.growing(), pad=2 * GAP).growing(0.7)
