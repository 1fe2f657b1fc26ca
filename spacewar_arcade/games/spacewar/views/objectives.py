"""A mission's conditions, with how far each has come."""

from collections.abc import Iterable, Sequence

from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Condition, Mission
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import MissionProgress
from spacewar_arcade.games.spacewar.wording import goal_words
from spacewar_arcade.games.spacewar.wording.labels import labelled, out_of
from spacewar_arcade.i18n import _, ngettext, number, pgettext
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import Ink
from spacewar_arcade.ui.widgets import Icon, Label, Row, Widget

_FEW_TURNS = 3  # With no more than these left, the clock is a warning.


def numbered(names: Iterable[object]) -> list[str]:
    """Adds to each ship's name the number that it wears on the field."""
    return [f"{name} ({number(n)})" for n, name in enumerate(names, 1)]


def _line(icon: str, ink: Ink, text: str, is_met: bool = False, is_gone: bool = False) -> Widget:
    label = Label(text, SMALL.strong if is_met else SMALL)
    if is_met:
        label.named(_("{name} ({text})", name=text, text=pgettext("goal", "met")))
    elif is_gone:
        label.named(_("{name} ({text})", name=text, text=pgettext("goal", "missed")))
    return Row(Icon(icon, ink, 15), label.growing(), gap=5, align="top")


def _goal_line(text: str, is_met: bool) -> Widget:
    return _line("check" if is_met else "flag", "good", text, is_met)


class Objectives:
    """Makes the rows that show a mission's conditions.

    `names` are the ships' names in the mission's order. `is_won` is None until the battle is over.
    """

    def __init__(
        self,
        theme: Theme,
        mission: Mission,
        names: Sequence[object],
        progress: MissionProgress,
        is_won: bool | None = None,
        turn: int = 1,
    ) -> None:
        self._theme = theme
        self._mission = mission
        self._names = names
        self._progress = progress
        self._is_won = is_won
        self._turn = turn

    @classmethod
    def of(cls, seen: Observation) -> "Objectives":
        assert seen.mission
        names = numbered(ship.identity.ship for ship in seen.seated_ships)
        if seen.outcome is None:
            return cls(seen.theme, seen.mission, names, seen.progress, turn=seen.turn)
        is_won = any(
            seen.ships[seat].side == seen.mission.own_side for seat in seen.outcome.winners
        )
        return cls(seen.theme, seen.mission, names, seen.progress, is_won)

    def _text(self, condition: Condition) -> str:
        text = goal_words.condition_text(self._theme, self._mission, self._names, condition)
        count = goal_words.condition_count(self._mission, self._progress, condition)
        return f"{text} · {count}" if count else text

    def _is_met(self, condition: Condition) -> bool:
        return goals.is_met(self._mission, self._progress, condition)

    def _time_left(self, limit: int) -> Widget:
        if self._turn == 1:
            text = ngettext("You have {count} turn.", "You have {count} turns.", limit)
            return _line("clock", "muted", text)
        left = limit - self._turn + 1
        text = ngettext("You have {count} turn left.", "You have {count} turns left.", left)
        return _line("clock", "danger" if left <= _FEW_TURNS else "muted", text)

    def to_win(self) -> list[Widget]:
        mission = self._mission
        title = _("You win when")
        if len(mission.win) > 1:
            title = _("To win, all of these") if mission.win_all else _("To win, any of these")
        rows = [_goal_line(self._text(goal), self._is_met(goal)) for goal in mission.win]
        if not mission.win:
            rows.append(_goal_line(_("Every enemy is destroyed"), is_met=bool(self._is_won)))
        if mission.limit and all(goal.turns != mission.limit for goal in mission.win):
            rows.append(self._time_left(mission.limit))
        return [Label(title, SMALL.strong, "muted"), *rows]

    def _medal(self, goal: Condition) -> Widget:
        """Shows a star for a medal that is earned, and a cross for one that no longer can be."""
        is_met = self._is_met(goal)
        is_over = self._is_won is not None
        is_safe = not is_over and not goal.can_lapse
        if is_met and (self._is_won or is_safe):
            return _line("star", "warning", self._text(goal), is_met=True)
        is_gone = is_over or (goal.can_lapse and not is_met)
        return _line("cross" if is_gone else "hex", "muted", self._text(goal), is_gone=is_gone)

    def _goes_without_saying(self, loss: Condition) -> bool:
        """Whether that loss is just that of the player's only ship, which needs no telling."""
        own = [ship.id for ship in self._mission.ships if ship.pilot == PLAYER]
        return loss.destroyed is not None and own == [loss.destroyed]

    def to_lose(self) -> list[Widget]:
        rows = [
            _line("cross", "danger", self._text(loss), self._is_met(loss))
            for loss in self._mission.lose
            if not self._goes_without_saying(loss)
        ]
        return [Label(_("You lose when"), SMALL.strong, "muted"), *rows] if rows else []

    def medals(self) -> list[Widget]:
        rows = list(map(self._medal, self._mission.medals))
        return [Label(_("Medals"), SMALL.strong, "muted"), *rows] if rows else []

    def rows(self) -> list[Widget]:
        return [*self.to_win(), *self.to_lose(), *self.medals()]


def medal_row(won: list[bool], size: float = 18) -> Widget:
    """Shows a star for each medal that is won, and a ring for each that is not."""
    icons = (
        Icon("star", "warning", size) if is_won else Icon("hex", "muted", size) for is_won in won
    )
    count = out_of(sum(won), len(won))
    return Row(*icons, gap=3).named(labelled(_("Medals"), count) if won else "")
