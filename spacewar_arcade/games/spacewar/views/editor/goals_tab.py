"""The tab that says how a mission is won and lost, and what earns a medal."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.games.spacewar.content import mission_edits as edits
from spacewar_arcade.games.spacewar.labels import (
    condition_text,
    term,
)
from spacewar_arcade.games.spacewar.rules.data.mission import (
    Condition,
)
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, field_of
from spacewar_arcade.games.spacewar.views.editor.tab import Tab
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import Button, CardButton, Choice, Label, Row, Rule, Widget, heading

_COUNT_LIMITS = (1, 999)  # The least and the most that a goal's number can be set to.


class GoalsTab(Tab):
    title = msg("Goals")
    prompt = msg("Pick a goal. If it has a place, a click on the field moves it.")
    chosen = ("win", 0)  # the key of a list of goals, and an index into it

    @property
    def goal(self) -> Condition | None:
        key, index = self.chosen
        goals: Sequence[Condition] = getattr(self.mission, key)
        return goals[index] if index < len(goals) else None

    def marked(self) -> list[Hex]:
        return [Hex(*self.goal.place)] if self.goal and self.goal.place else []

    def _alter(self, changes: dict[str, object], joins: bool = False) -> Message | None:
        return self.document.edit(lambda data: edits.alter(data, *self.chosen, changes), joins)

    def pick(self, place: Hex, joins: bool) -> Message | None:
        goal = self.goal
        if goal and goal.place:
            return self._alter({edits.kind_of(goal): place}, joins)
        return None

    def _put(self, chosen: tuple[str, int], kind: str, seat: int | None = None) -> None:
        """Makes the chosen goal one of that kind, about that ship or else the likeliest."""
        self.chosen = chosen
        key, index = chosen
        mission = self.mission
        if self.goal and self.goal.place:
            at = self.goal.place
        else:
            hexes = field_of(self.document.theme.rules.field).hexes
            at = hexes[len(hexes) // 2]
        about = edits.usual_seat(mission, key, kind) if seat is None else seat
        refusal = self.document.edit(
            lambda data: edits.put_goal(data, mission, key, index, kind, about, at)
        )
        self.editor.changed(refusal)

    def _remove(self, key: str, index: int) -> None:
        self.editor.changed(self.document.edit(lambda data: edits.put(data, key, index, None)))

    def _controls(self, goal: Condition) -> list[Widget]:
        titles = {
            "defeated": _("A side is defeated"),
            "destroyed": _("A ship is destroyed"),
            "hit": _("A ship is hit"),
            "below": _("A ship is weakened"),
            "reaches": _("A ship reaches a place"),
            "holds": _("A side holds a place"),
            "turns": _("Time passes"),
            "unhurt": _("A ship takes no damage"),
            "within": _("It is won in time"),
        }
        mission = self.mission
        kind = edits.kind_of(goal)
        list_key, _index = self.chosen
        offered = edits.MEDALS if list_key == "medals" else edits.GOALS
        kinds = {name: titles[name] for name in (*offered, kind)}
        rows: list[Widget] = [Choice("kind", kinds, kind, partial(self._put, self.chosen))]
        if goal.ship_id:
            ships = dict(enumerate(self.names))
            seat = mission.seat_of(goal.ship_id)
            rows.append(
                Choice("about", ships, seat, partial(self._put, self.chosen, kind), verbatim=True)
            )
        return rows + self._steppers(goal)

    def _steppers(self, goal: Condition) -> list[Widget]:
        """Returns a control for each number that the goal has."""
        rows: list[Widget] = []
        numbers = (
            ("side", _("Side"), goal.side),
            ("defeated", _("Side"), goal.defeated),
            ("for", _("Turns"), goal.lasting),
            ("turns", _("Turns"), goal.turns),
            ("within", _("Turns"), goal.within),
            ("below", term(self.document.theme, "shields"), goal.below),
        )

        def set_number(key: str, value: int) -> Message | None:
            return self._alter({key: value})

        for key, name, value in numbers:
            if value is not None:
                rows.append(
                    self.editor.stepper(key, name, value, _COUNT_LIMITS, partial(set_number, key))
                )
        return rows

    def _goal_row(self, key: str, index: int, goal: Condition) -> Widget:
        tile = CardButton(
            f"{key}-{index}",
            partial(self.setter("chosen"), (key, index)),
            Label(condition_text(self.document.theme, self.mission, self.names, goal), SMALL),
            selected=self.chosen == (key, index),
            pad=6,
        )
        remove = Button(
            f"remove-{key}-{index}",
            "",
            partial(self._remove, key, index),
            icon="cross",
            small=True,
            tip=_("Remove"),
        )
        return Row(tile.growing(), remove, gap=4)

    def _section(self, key: str, title: str) -> list[Widget]:
        goals = getattr(self.mission, key)
        add = partial(self._put, (key, len(goals)), "destroyed")
        add_button = Button(f"add-{key}", "", add, icon="plus", small=True, tip=_("Add one"))
        rows: list[Widget] = [Row(heading(title).growing(), add_button)]
        if key == "win" and not goals:
            rows.append(Label(_("Every enemy is destroyed"), SMALL, "muted"))
        for index, goal in enumerate(goals):
            rows.append(self._goal_row(key, index, goal))
            if self.chosen == (key, index):
                rows += self._controls(goal)
        return rows

    def page(self) -> Sequence[Widget | None]:
        return [
            *self._section("win", _("You win when")),
            Rule(),
            *self._section("lose", _("You lose when")),
            Rule(),
            *self._section("medals", _("Medals")),
        ]
