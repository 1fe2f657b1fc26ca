"""The controls for an event's `if`, and for the variables that it reads and its effects change."""

from collections.abc import Callable
from functools import partial
from itertools import count

from spacewar_arcade.content.yaml.yaml_editing import YamlData
from spacewar_arcade.games.spacewar.content import mission_edits as edits
from spacewar_arcade.games.spacewar.rules.data.checks import Check
from spacewar_arcade.games.spacewar.views.editor.tab import (
    EditorTab,
    hand_written,
    list_heading,
    removable,
)
from spacewar_arcade.games.spacewar.wording.labels import term
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.widgets import Button, Choice, Row, Switch, Widget

VARIABLE_ENDS = (-999, 999)
_EDITABLE = ({"variable"}, {"variable", "at_least"}, {"has"}, {"below"})  # a check's keys


def variable_names(tab: EditorTab) -> dict[str, object]:
    declared = tab.document.theme.variables | tab.mission.variables
    return {key: variable.name or key for key, variable in declared.items()}


def new_variable(tab: EditorTab) -> str:
    """Returns an id that no variable has yet."""
    taken = variable_names(tab)
    numbered = (f"count-{number}" for number in count(1))
    return next(name for name in numbered if name not in taken)


def usual_variable(tab: EditorTab) -> str:
    """Returns the variable that something new starts with. It may have yet to be declared."""
    return next(iter(variable_names(tab)), None) or new_variable(tab)


def declare(tab: EditorTab, data: YamlData, variable: str) -> None:
    if variable not in variable_names(tab):
        if not data.get("variables"):
            data["variables"] = {}
        edits.update(data["variables"], {variable: {"start": 0}})


def variable_choice(
    tab: EditorTab, key: str, chosen: str, choose: Callable[[str], object]
) -> Widget:
    """Offers the variables that there are, beside a button that chooses a new one."""
    choice = Choice(key, variable_names(tab), chosen, choose, verbatim=True)
    make_new = partial(choose, new_variable(tab))
    new = Button(f"{key}-new", "", make_new, icon="plus", small=True, tip=_("A new variable"))
    return Row(choice.growing(), new, gap=4)


def _keys_of(check: Check) -> dict[str, object]:
    return check.model_dump(exclude_defaults=True)


class CheckList:
    """Lists the conditions under one event's `if`. `index` is the event's."""

    def __init__(self, tab: EditorTab, index: int) -> None:
        self._tab = tab
        self._index = index

    def _put(self, position: int, keys: dict[str, object] | None, is_negated: bool = False) -> None:
        """Replaces the condition at that position, adds one, or with None removes it."""

        def edit(data: YamlData) -> None:
            if keys and "variable" in keys:
                declare(self._tab, data, str(keys["variable"]))
            event = edits.entry(data, "events", self._index)
            edits.put(event, "if", position, {"not": keys} if is_negated else keys)
            if not event["if"]:
                del event["if"]

        self._tab.edit(edit)

    def _new_checks(self) -> dict[str, dict[str, object]]:
        checks: dict[str, dict[str, object]] = {
            "variable": {"variable": usual_variable(self._tab), "at_least": 1},
            "below": {"below": 20},
        }
        if abilities := self._tab.document.theme.abilities:
            checks["has"] = {"has": next(iter(abilities))}
        return checks

    def _controls(self, position: int, check: Check, is_negated: bool) -> list[Widget]:
        tab = self._tab
        theme = tab.document.theme
        key = f"if-{position}"
        keys = _keys_of(check)
        new_checks = self._new_checks()

        def set_key(name: str, value: object) -> None:
            self._put(position, keys | {name: value}, is_negated)

        def stepper(name: str, title: str, value: int, ends: tuple[int, int]) -> Widget:
            return tab.editor.stepper(f"{key}-{name}", title, value, ends, partial(set_key, name))

        titles = {
            "variable": _("A variable is high enough"),
            "below": _("It is weakened"),
            "has": _("It has a status"),
        }
        kinds = {kind: titles[kind] for kind in new_checks}
        kind = next(kind for kind in kinds if kind in keys)
        choice = Choice(
            key, kinds, kind, lambda new: self._put(position, new_checks[new], is_negated)
        )
        rows = [removable(key, choice, partial(self._put, position, None))]
        if check.variable:
            choose = partial(set_key, "variable")
            rows.append(variable_choice(tab, f"{key}-variable", check.variable, choose))
            rows.append(stepper("at_least", _("How much"), check.threshold, VARIABLE_ENDS))
        elif check.has:
            names = {name: ability.name for name, ability in theme.abilities.items()}
            rows.append(Choice(f"{key}-has", names, check.has, partial(set_key, "has")))
        else:
            rows.append(stepper("below", term(theme, "shields"), check.below or 0, (1, 999)))
        negate = partial(self._put, position, keys)
        return [*rows, Switch(f"{key}-not", is_negated, negate, _("The opposite"))]

    def rows(self) -> list[Widget]:
        checks = self._tab.mission.events[self._index].checks
        add = partial(self._put, len(checks), self._new_checks()["variable"])
        rows = [list_heading("if", _("Only if"), add)]
        for position, check in enumerate(checks):
            is_negated = set(_keys_of(check)) == {"unless"} and len(check.unless) == 1
            plain = check.unless[0] if is_negated else check
            is_known = not plain.has or plain.has in self._tab.document.theme.abilities
            if set(_keys_of(plain)) in _EDITABLE and is_known:
                rows += self._controls(position, plain, is_negated)
            else:
                remove = partial(self._put, position, None)
                rows.append(removable(f"if-{position}", hand_written(), remove))
        return rows
