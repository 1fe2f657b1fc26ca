"""What the tabs for goals and for events share: the controls of a condition."""

from functools import partial

from spacewar_arcade.content.yaml.yaml_editing import YamlData
from spacewar_arcade.games.spacewar.content import mission_edits as edits
from spacewar_arcade.games.spacewar.rules.data.mission import Condition
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.views.editor.tab import (
    EditorTab,
    list_entry,
    list_heading,
    removable,
)
from spacewar_arcade.games.spacewar.wording.goal_words import condition_text
from spacewar_arcade.games.spacewar.wording.labels import term
from spacewar_arcade.i18n import Message, _
from spacewar_arcade.ui.widgets import Choice, Widget

_LARGEST_COUNT = 999


class ConditionTab(EditorTab):
    chosen: tuple[str, int]  # the key of a list of goals or events, and an index into it

    def conditions(self, key: str) -> list[Condition]:
        if key == "events":
            return [event.when for event in self.mission.events]
        return list(getattr(self.mission, key))

    @property
    def condition(self) -> Condition | None:
        key, index = self.chosen
        conditions = self.conditions(key)
        return conditions[index] if index < len(conditions) else None

    def marked(self) -> list[Hex]:
        condition = self.condition
        return [Hex(*condition.place)] if condition and condition.place else []

    def pick(self, place: Hex, joins: bool) -> Message | None:
        condition = self.condition
        if condition and condition.place:
            return self._set(edits.kind_of(condition), place, joins)
        return None

    def choose(self, key: str, index: int) -> None:
        self.chosen = (key, index)
        self.editor.changed()

    def details(self) -> list[Widget]:
        """Returns the controls that stand below the chosen entry."""
        condition = self.condition
        assert condition
        rows = [self._kind_choice(condition)]
        if condition.ship_id:
            seat = self.mission.seat_of(condition.ship_id)
            ships = dict(enumerate(self.names))
            rows.append(
                Choice("about", ships, seat, self._set_ship, verbatim=True).named(_("Ship"))
            )
        return rows + self._steppers(condition)

    def section(self, key: str, title: str, usual_kind: str) -> list[Widget]:
        """Lists the entries under a key, with the details of the chosen one."""
        conditions = self.conditions(key)
        rows = [list_heading(key, title, partial(self._put, key, len(conditions), usual_kind))]
        for index, condition in enumerate(conditions):
            is_chosen = self.chosen == (key, index)
            text = condition_text(self.document.theme, self.mission, self.names, condition)
            entry = list_entry(f"{key}-{index}", text, partial(self.choose, key, index), is_chosen)
            rows.append(removable(f"{key}-{index}", entry, partial(self._remove, key, index)))
            if is_chosen:
                rows += self.details()
        return rows

    def _set(self, name: str, value: object, joins: bool = False) -> Message | None:
        def edit(data: YamlData) -> None:
            edits.update(edits.condition_at(data, *self.chosen), {name: value})

        return self.edit(edit, joins)

    def _set_ship(self, seat: int) -> None:
        condition = self.condition
        assert condition
        name = "ship" if condition.ship else edits.kind_of(condition)

        def edit(data: YamlData) -> None:
            edits.condition_at(data, *self.chosen)[name] = edits.id_of(data, self.mission, seat)

        self.edit(edit)

    def _put(self, key: str, index: int, kind: str) -> None:
        """Makes that condition one of that kind, about the likeliest ship."""
        self.choose(key, index)
        mission = self.mission
        at = next(iter(self.marked()), self.middle)
        seat = edits.usual_seat(mission, key, kind)
        self.edit(lambda data: edits.put_condition(data, mission, key, index, kind, seat, at))

    def _remove(self, key: str, index: int) -> None:
        self.edit(lambda data: edits.put(data, key, index, None))

    def _kind_choice(self, condition: Condition) -> Widget:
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
        key, index = self.chosen
        kind = edits.kind_of(condition)
        offered = edits.MEDALS if key == "medals" else edits.GOALS
        kinds = {name: titles.get(name, _("As it was written")) for name in (*offered, kind)}
        return Choice("kind", kinds, kind, partial(self._put, key, index))

    def _steppers(self, condition: Condition) -> list[Widget]:
        """Returns a control for each number that the condition has."""
        list_key, _index = self.chosen
        first_turn = 0 if list_key == "events" else 1  # An event can precede the first orders.
        numbers = (
            ("side", _("Side"), condition.side, 1),
            ("defeated", _("Side"), condition.defeated, 1),
            ("for", _("Turns"), condition.lasting, 1),
            ("turns", _("Turns"), condition.turns, first_turn),
            ("within", _("Turns"), condition.within, 1),
            ("below", term(self.document.theme, "shields"), condition.below, 1),
        )
        return [
            self.editor.stepper(key, name, value, (least, _LARGEST_COUNT), partial(self._set, key))
            for key, name, value, least in numbers
            if value is not None
        ]
