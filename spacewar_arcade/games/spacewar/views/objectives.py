"""A mission's conditions, with how far each has come."""

from collections.abc import Iterable, Sequence

from spacewar_arcade.games.spacewar import labels
from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.data.mission import Condition, Mission
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import MissionProgress
from spacewar_arcade.i18n import _, ngettext, number
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import Ink
from spacewar_arcade.ui.widgets import Icon, Label, Row, Widget


def numbered(names: Iterable[object]) -> list[str]:
    """With the figures that the ships wear on the field."""
    return [f"{name} ({number(n)})" for n, name in enumerate(names, 1)]


def _line(icon: str, ink: Ink, text: str, is_met: bool = False) -> Widget:
    label = Label(text, SMALL.strong if is_met else SMALL)
    return Row(Icon(icon, ink, 15), label.growing(), gap=5, align="top")


class Objectives:
    """`names` are the ships', in the mission's order. `is_won` is None until it is over."""

    def __init__(
        self,
        mission: Mission,
        names: Sequence[object],
        progress: MissionProgress,
        is_won: bool | None = None,
    ) -> None:
        self._mission, self._names, self._progress, self._is_won = mission, names, progress, is_won

    @classmethod
    def of(cls, seen: Observation) -> "Objectives":
        assert seen.mission
        names, side = numbered(ship.identity.ship for ship in seen.ships), seen.mission.own_side
        winners = seen.outcome.winners if seen.outcome else ()
        is_won = any(seen.ships[seat].identity.side == side for seat in winners)
        return cls(seen.mission, names, seen.progress, is_won if seen.outcome else None)

    def _text(self, condition: Condition) -> str:
        text = labels.condition_text(self._mission, self._names, condition)
        count = labels.condition_count(self._mission, self._progress, condition)
        return f"{text} · {count}" if count else text

    def _is_met(self, condition: Condition) -> bool:
        return goals.is_met(self._mission, self._progress, condition)

    def to_win(self) -> list[Widget]:
        mission, title = self._mission, _("You win when")
        if mission.win[1:]:
            title = _("To win, all of these") if mission.win_all else _("To win, any of these")
        wanted = [(self._text(goal), self._is_met(goal)) for goal in mission.win]
        wanted = wanted or [(_("Every enemy is destroyed"), bool(self._is_won))]
        rows = [
            _line("check" if is_met else "flag", "good", text, is_met) for text, is_met in wanted
        ]
        if (limit := mission.limit) and all(goal.turns != limit for goal in mission.win):
            text = ngettext("You have {count} turn.", "You have {count} turns.", limit)
            rows.append(_line("clock", "muted", text))
        return [Label(title, SMALL.strong, "muted"), *rows]

    def _medal(self, goal: Condition) -> Widget:
        """A star is one that is earned, and a cross one that no longer can be."""
        is_met, is_over = self._is_met(goal), self._is_won is not None
        if is_met and (self._is_won or not (is_over or goal.can_lapse)):
            return _line("star", "warning", self._text(goal), True)
        is_gone = is_over or (goal.can_lapse and not is_met)
        return _line("cross" if is_gone else "hex", "muted", self._text(goal))

    def others(self) -> list[Widget]:
        losing = [
            _line("cross", "danger", self._text(g), self._is_met(g)) for g in self._mission.lose
        ]
        medals = list(map(self._medal, self._mission.medals))
        parts = ((_("You lose when"), losing), (_("Medals"), medals))
        return [
            row
            for title, rows in parts
            if rows
            for row in (Label(title, SMALL.strong, "muted"), *rows)
        ]

    def rows(self) -> list[Widget]:
        return [*self.to_win(), *self.others()]


def medal_row(won: list[bool], size: float = 18) -> Widget:
    """A ring stands for a medal that is yet to be won."""
    icons = (Icon(*(("star", "warning") if has else ("hex", "muted")), size=size) for has in won)
    return Row(*icons, gap=3)
