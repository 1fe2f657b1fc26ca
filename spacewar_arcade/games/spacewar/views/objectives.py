"""A mission's conditions, with how far each has come."""

from collections.abc import Sequence

from spacewar_arcade.games.spacewar import labels
from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.data.mission import Condition, Mission
from spacewar_arcade.games.spacewar.rules.state import Progress
from spacewar_arcade.i18n import _, ngettext
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import Ink
from spacewar_arcade.ui.widgets import Icon, Label, Row, Widget


def objectives(mission: Mission, names: Sequence[object], progress: Progress) -> list[Widget]:
    """`names` are the ships', in the mission's order."""

    def row(condition: Condition, icon: str, ink: Ink) -> Widget:
        text = labels.condition_text(mission, names, condition)
        if count := labels.condition_count(mission, progress, condition):
            text = f"{text} ({count})"
        is_met = goals.is_met(mission, progress, condition) and bool(progress.counts)
        mark = Icon("check" if is_met and icon != "cross" else icon, ink, 15)
        label = Label(text, SMALL.strong if is_met else SMALL)
        return Row(mark, label.growing(), gap=5, align="top")

    winning = _("You win when")
    if mission.win[1:]:
        winning = _("To win, all of these") if mission.win_all else _("To win, any of these")
    parts: list[tuple[str, tuple[Condition, ...], str, Ink]] = [
        (winning, mission.win, "flag", "good"),
        (_("You lose when"), mission.lose, "cross", "danger"),
        (_("Medals"), mission.medals, "star", "warning"),
    ]
    rows: list[Widget] = []
    for title, conditions, icon, ink in parts:
        if conditions or icon == "flag":
            rows.append(Label(title, SMALL.strong, "muted"))
            own = [row(condition, icon, ink) for condition in conditions]
            rows += own or [
                Row(
                    Icon(icon, ink, 15),
                    Label(_("Every enemy is destroyed"), SMALL).growing(),
                    gap=5,
                )
            ]
        if icon == "flag" and mission.limit and all(g.turns != mission.limit for g in conditions):
            limit = ngettext("You have {count} turn.", "You have {count} turns.", mission.limit)
            rows.append(Row(Icon("clock", "muted", 15), Label(limit, SMALL).growing(), gap=5))
    return rows


def medal_row(won: list[bool], size: float = 18) -> Widget:
    """A ring stands for a medal that is yet to be won."""
    icons = (Icon(*(("star", "warning") if has else ("hex", "muted")), size=size) for has in won)
    return Row(*icons, gap=3)
