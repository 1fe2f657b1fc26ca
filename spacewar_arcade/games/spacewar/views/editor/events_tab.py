"""The tab for a mission's events: when each happens, what is said, who arrives, and its effects."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from spacewar_arcade.content.yaml.yaml_editing import YamlData
from spacewar_arcade.games.spacewar.content import mission_edits as edits
from spacewar_arcade.games.spacewar.rules.data.effects import OPEN_TERRAIN, VERB_KEYS, Effect
from spacewar_arcade.games.spacewar.rules.data.mission import Event
from spacewar_arcade.games.spacewar.rules.effects.spawning import is_copy
from spacewar_arcade.games.spacewar.rules.geometry.bearings import BEARINGS
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.views.editor import event_checks
from spacewar_arcade.games.spacewar.views.editor.condition_tab import ConditionTab
from spacewar_arcade.games.spacewar.views.editor.tab import (
    hand_written,
    list_entry,
    list_heading,
    removable,
)
from spacewar_arcade.games.spacewar.wording.effect_words import effect_text
from spacewar_arcade.games.spacewar.wording.labels import choice_name
from spacewar_arcade.i18n import Message, _, msg, number, signed
from spacewar_arcade.ui.widgets import Choice, Rule, Switch, Widget, field, heading

_VERB_TITLES = {
    "damage": msg("Do damage"),
    "repair": msg("Mend damage"),
    "give": msg("Give a status"),
    "take": msg("End a status"),
    "push": msg("Push"),
    "reload": msg("Reload all weapons"),
    "spawn": msg("Bring in a newcomer"),
    "terrain": msg("Change a hex"),
    "set": msg("Set a variable"),
    "add": msg("Add to a variable"),
}
_LARGEST_AMOUNT = 9995


class EventsTab(ConditionTab):
    title = msg("Events")
    prompt = msg("Pick an event or an effect. If it has a place, a click on the field moves it.")
    chosen = ("events", 0)
    effect_index: int | None = None

    @property
    def event(self) -> Event:
        return self.mission.events[self.chosen[1]]

    @property
    def effect(self) -> Effect | None:
        index = self.effect_index
        if self.condition is None or index is None or index >= len(self.event.effects):
            return None
        return self.event.effects[index]

    def choose(self, key: str, index: int) -> None:
        self.effect_index = None
        super().choose(key, index)

    def marked(self) -> list[Hex]:
        effect = self.effect
        return [Hex(*effect.at)] if effect and effect.at else super().marked()

    def pick(self, place: Hex, joins: bool) -> Message | None:
        if self.effect and "at" in VERB_KEYS[self.effect.verb]:
            return self._alter_effect({"at": place}, joins)
        return super().pick(place, joins)

    def _edit_event(
        self, edit: Callable[[YamlData], object], joins: bool = False
    ) -> Message | None:
        return self.edit(lambda data: edit(edits.entry(data, *self.chosen)), joins)

    def _set_repeats(self, repeats: bool) -> None:
        self._edit_event(lambda event: edits.update(event, {"repeats": repeats or None}))

    def _set_arrival(self, seat: int, arrives: bool) -> None:
        def edit(data: YamlData) -> None:
            ship_id = edits.id_of(data, self.mission, seat)
            ids = [other for other in self.event.arrives if other != ship_id]
            if arrives:
                ids.append(ship_id)
            edits.alter(data, *self.chosen, {"arrives": ids or None})

        self.edit(edit)

    def _put_effect(self, index: int, new: dict[str, object] | None) -> None:
        self.effect_index = index if new else None
        self._edit_event(lambda event: edits.put(event, "effects", index, new))

    def _alter_effect(
        self, changes: dict[str, object], joins: bool = False, variable: str | None = None
    ) -> Message | None:
        """Sets keys of the chosen effect. A new `variable` is declared in the same step."""
        index = self.effect_index
        assert index is not None

        def edit(data: YamlData) -> None:
            if variable:
                event_checks.declare(self, data, variable)
            edits.alter(edits.entry(data, *self.chosen), "effects", index, changes)

        return self.edit(edit, joins)

    def _set_in_effect(self, key: str, value: object) -> Message | None:
        return self._alter_effect({key: value})

    def _set_target(self, target: int | str) -> None:
        """Aims the chosen effect at a ship's seat, or at a word such as `enemies`."""
        index = self.effect_index
        assert index is not None

        def edit(data: YamlData) -> None:
            to = edits.id_of(data, self.mission, target) if isinstance(target, int) else target
            edits.alter(edits.entry(data, *self.chosen), "effects", index, {"to": to})

        self.edit(edit)

    def _new_effects(self) -> dict[str, dict[str, object]]:
        """Returns an effect to start from for each verb that can be edited in this theme."""
        theme = self.document.theme
        side = self.mission.enemy_side
        if side is None:
            side = self.mission.own_side
        effects: dict[str, dict[str, object]] = {
            "damage": {"damage": 10},
            "repair": {"repair": 10},
            "push": {"push": 1, "toward": "east"},
            "reload": {"reload": True},
            "spawn": {"spawn": next(iter(theme.races)), "side": side, "at": self.middle},
            "terrain": {"terrain": next(iter(theme.terrain), OPEN_TERRAIN), "at": self.middle},
        }
        if theme.abilities:
            effects["give"] = {"give": next(iter(theme.abilities)), "turns": 3}
            effects["take"] = {"take": next(iter(theme.abilities))}
        for verb in ("set", "add"):
            effects[verb] = {verb: {event_checks.usual_variable(self): 1}}
        return effects

    def _set_verb(self, verb: str) -> None:
        """Changes the effect's verb, and keeps whom it reaches and on what condition."""
        assert self.effect
        old_keys = (self.effect.verb, *VERB_KEYS[self.effect.verb])
        variable = event_checks.usual_variable(self) if verb in ("set", "add") else None
        self._alter_effect(dict.fromkeys(old_keys) | self._new_effects()[verb], variable=variable)

    def _variable_controls(self, verb: str, variable: str, value: int) -> list[Widget]:
        def choose(other: str) -> None:
            self._alter_effect({verb: {other: value}}, variable=other)

        def change(amount: int) -> Message | None:
            return self._alter_effect({verb: {variable: amount}})

        ends = event_checks.VARIABLE_ENDS
        return [
            event_checks.variable_choice(self, "effect-variable", variable, choose),
            self.editor.stepper("effect-value", _("How much"), value, ends, change),
        ]

    def _target_choice(self, effect: Effect) -> Widget:
        targets: dict[int | str, object] = {
            "self": _("The player"),
            "allies": _("The player’s side"),
            "enemies": _("All enemies"),
            "all": _("Everyone"),
        }
        if self.event.when.ship_id or effect.to == "other":
            targets["other"] = _("The ship that is named above")
        targets |= dict(enumerate(self.names))
        target: int | str = effect.to or "self"
        if target not in targets and any(ship.id == target for ship in self.mission.ships):
            target = self.mission.seat_of(effect.to)
        targets.setdefault(target, _("As it was written"))
        return field(_("To"), Choice("to", targets, target, self._set_target, verbatim=True))

    def _verb_controls(self, effect: Effect) -> list[Widget]:
        theme = self.document.theme

        def stepper(key: str, name: str, ends: tuple[int, int], step: int = 1) -> Widget:
            change = partial(self._set_in_effect, key)
            value = getattr(effect, key)
            return self.editor.stepper(f"effect-{key}", name, value, ends, change, step)

        def choice(key: str, names: Mapping[str, object]) -> Widget:
            change = partial(self._set_in_effect, key)
            return Choice(f"effect-{key}", names, getattr(effect, key), change)

        rows = []
        if effect.verb in ("damage", "repair"):
            rows.append(stepper(effect.verb, _("How much"), (0, _LARGEST_AMOUNT), step=5))
        if effect.push is not None:
            rows.append(stepper("push", _("How much"), (-40, 40)))
        if effect.toward:
            rows.append(choice("toward", {key: name for key, (_way, name) in BEARINGS.items()}))
        if effect.verb in ("give", "take"):
            statuses = {key: ability.name for key, ability in theme.abilities.items()}
            rows.append(choice(effect.verb, statuses))
        if effect.spawn and not is_copy(theme, effect):
            races = (*theme.ship_ids, *theme.groups)
            rows.append(choice("spawn", {race: choice_name(theme, race) for race in races}))
        if effect.terrain:
            kinds = {key: kind.name for key, kind in theme.terrain.items()}
            rows.append(choice("terrain", {OPEN_TERRAIN: _("Open field"), **kinds}))
        if effect.side is not None:
            rows.append(stepper("side", _("Side"), (0, 99)))
        if effect.turns:
            rows.append(stepper("turns", _("Turns"), (1, 99)))
        return rows

    def _effect_controls(self, effect: Effect) -> list[Widget]:
        verbs = {verb: _VERB_TITLES[verb] for verb in self._new_effects()}
        values = effect.set or effect.add or {}
        if effect.verb not in verbs or len(values) > 1:
            return [hand_written()]
        verb_choice = Choice("verb", verbs, effect.verb, self._set_verb)
        if values:
            [(variable, value)] = values.items()
            return [verb_choice, *self._variable_controls(effect.verb, variable, value)]
        rows = [verb_choice, *self._verb_controls(effect)]
        return rows if effect.at else [*rows, self._target_choice(effect)]

    def _effect_text(self, effect: Effect) -> str:
        """Words an effect for its author, who also reads of variables that players never see."""
        names = event_checks.variable_names(self)
        changes = [
            f"{names.get(key, key)} = {number(value)}" for key, value in (effect.set or {}).items()
        ]
        changes += [
            f"{names.get(key, key)} {signed(gain)}" for key, gain in (effect.add or {}).items()
        ]
        text = ", ".join(changes) or effect_text(self.document.theme, effect)
        return text or _("As it was written")

    def _effects(self) -> list[Widget]:
        effects = self.event.effects
        add = partial(self._put_effect, len(effects), self._new_effects()["damage"])
        rows = [list_heading("effect", _("What happens"), add)]
        for index, effect in enumerate(effects):
            key = f"effect-{index}"
            is_chosen = index == self.effect_index
            text = self._effect_text(effect)
            entry = list_entry(key, text, partial(self.setter("effect_index"), index), is_chosen)
            rows.append(removable(key, entry, partial(self._put_effect, index, None)))
            if is_chosen:
                rows += self._effect_controls(effect)
        return rows

    def _speech(self) -> Widget:
        """Returns a field for what is said, unless that has several lines or a speaker."""
        lines = self.event.say
        if len(lines) > 1 or any(line.speaker or line.picture for line in lines):
            return hand_written()
        words = lines[0].say if lines else None
        return self.text_field("say", (*self.chosen, "say"), words, then="add-effect")

    def _arrivals(self) -> list[Widget]:
        return [
            Switch(
                f"arrives-{seat}",
                ship.id in self.event.arrives,
                partial(self._set_arrival, seat),
                self.names[seat],
            )
            for seat, ship in enumerate(self.mission.ships)
        ]

    def details(self) -> list[Widget]:
        return [
            *super().details(),
            Switch("repeats", self.event.repeats, self._set_repeats, _("Again and again")),
            *event_checks.CheckList(self, self.chosen[1]).rows(),
            heading(_("What is said")),
            self._speech(),
            *self._effects(),
            heading(_("Who arrives")),
            *self._arrivals(),
            Rule(),
        ]

    def page(self) -> Sequence[Widget | None]:
        return self.section("events", _("Something happens when"), "turns")
