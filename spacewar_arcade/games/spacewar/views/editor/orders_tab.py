"""The tab that writes a ship's orders, turn by turn, from clicks on the field."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.content.yaml.yaml_editing import YamlData
from spacewar_arcade.games.spacewar.content import mission_edits as edits
from spacewar_arcade.games.spacewar.content.scenario_document import ScenarioDocument
from spacewar_arcade.games.spacewar.content.scripted_course import ScriptedCourse
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.field_text import write
from spacewar_arcade.games.spacewar.rules.data.mission import NO_PILOT, PLAYER, MissionShip, Step
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.views.editor.ships_tab import ShipsTab
from spacewar_arcade.games.spacewar.views.editor.tab import EditorTab, list_entry, removable
from spacewar_arcade.games.spacewar.wording.labels import action_name
from spacewar_arcade.i18n import Message, _, msg, number, pgettext
from spacewar_arcade.ui.editor import EditorScreen
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import Button, Choice, Label, Widget


class OrdersTab(EditorTab):
    title = msg("Orders")

    def __init__(self, editor: EditorScreen[ScenarioDocument], ships: ShipsTab) -> None:
        super().__init__(editor)
        self._ships = ships  # The two tabs have the same ship chosen.
        self._chosen: int | None = None  # the index of an order; None is a new one at the end
        self._action = HOLD_FIRE
        self._is_aiming = False

    @property
    def ship(self) -> MissionShip:
        return self.mission.ships[self._ships.seat]

    @property
    def index(self) -> int:
        count = len(self.ship.orders)
        return count if self._chosen is None else min(self._chosen, count)

    @property
    def _actions(self) -> list[str]:
        return [HOLD_FIRE, *self._ships.weapon_ids(), SELF_DESTRUCT]

    @property
    def action(self) -> str:
        return self._action if self._action in self._actions else HOLD_FIRE

    @property
    def _needs_target(self) -> bool:
        weapon = self.document.theme.weapons.get(self.action)
        return bool(weapon and weapon.is_aimed)

    @property
    def is_aiming(self) -> bool:
        """Whether the next click is for the target. An undo may have taken the move away."""
        return self._is_aiming and self._needs_target and self.index < len(self.ship.orders)

    @property
    def _takes_orders(self) -> bool:
        return self.ship.pilot == NO_PILOT and self.ship.at is not None

    def instruction(self) -> object:
        if self.ship.pilot != NO_PILOT:
            return _("Pick a ship that is to follow orders which everyone sees.")
        if self.ship.at is None:
            return self._ships.prompt
        if self.is_aiming:
            return _("Turn {number}: click the hex that it fires at.", number=self.index + 1)
        return _("Turn {number}: click the hex that it moves to.", number=self.index + 1)

    def _edit_orders(self, changes: dict[str, object]) -> Message | None:
        """Changes the chosen order, which is first added if it is new."""
        index = self.index

        def edit(data: YamlData) -> None:
            ship = edits.entry(data, "ships", self._ships.seat)
            if index == len(self.ship.orders):
                edits.put(ship, "orders", index, {})
            edits.alter(ship, "orders", index, changes)

        return self.edit(edit)

    def _unaimed_fire(self) -> dict[str, object]:
        return {"fire": None if self.action == HOLD_FIRE else self.action, "at": None}

    def pick(self, place: Hex, joins: bool) -> Message | None:
        if joins or not self._takes_orders:
            return None
        index = self.index
        course = ScriptedCourse(self.document, self.ship)
        helm = course.helm(index, self.action)
        if self.is_aiming:
            why = helm.why_not_aim(course.end_of(index), place)
            why = why or self._edit_orders({"fire": self.action, "at": place})
            if why is None:
                self._choose(index + 1)
            return why
        changes: dict[str, object] = {"to": place}
        if not self._needs_target:
            changes |= self._unaimed_fire()
        if why := helm.why_not_go(place) or self._edit_orders(changes):
            return why
        if self._needs_target:
            self._chosen = index
            self._is_aiming = True
        else:
            self._choose(index + 1)
        return None

    def _choose(self, index: int) -> None:
        orders = self.ship.orders
        self._is_aiming = False
        self._chosen = None
        if index < len(orders):
            self._chosen = index
            self._action = orders[index].fire or HOLD_FIRE
        self.editor.changed()

    def _choose_ship(self, seat: int) -> None:
        self._ships.chosen = seat
        self._choose(len(self.ship.orders))

    def _set_action(self, action: str) -> None:
        self._action = action
        self.editor.changed()
        if self.index == len(self.ship.orders):
            return
        if not self._needs_target:
            self._edit_orders(self._unaimed_fire())
        elif self.ship.orders[self.index].at:
            self._edit_orders({"fire": action})
        else:
            self._is_aiming = True

    def _remove(self, index: int) -> None:
        seat = self._ships.seat
        self.edit(lambda data: edits.put(edits.entry(data, "ships", seat), "orders", index, None))
        self._choose(len(self.ship.orders))

    def paint(self, canvas: Canvas, chart: FieldChart) -> None:
        """Paints the ship's course and its shots, and dots where the next click can go."""
        if not self._takes_orders:
            return
        theme = self.document.theme
        board = theme.board
        course = ScriptedCourse(self.document, self.ship)
        helm = course.helm(self.index, self.action)
        here = course.end_of(self.index) if self.is_aiming else helm.at
        chart.fill(canvas, [here], board.aim, stroke=3)
        places = helm.targets(here) if self.is_aiming else helm.flights
        if len(places) < len(helm.field.hexes):
            for place in places:
                canvas.disc(chart.centre(place), chart.hex * 0.07, board.reach)
        for index, step in enumerate(self.ship.orders):
            helm = course.helm(index, step.fire or HOLD_FIRE)
            end = chart.centre(course.end_of(index))
            canvas.line(chart.centre(helm.at), end, 2, board.ink, alpha=0.8)
            if helm.weapon and step.at:
                muzzle = helm.muzzle(course.end_of(index), helm.weapon.tick)
                target = chart.centre(Hex(*step.at))
                canvas.dashes(chart.at(muzzle), target, 2, board.threat)
                canvas.icon("target", target, chart.hex * 0.6, board.threat)
        for index in range(len(self.ship.orders)):
            end = chart.centre(course.end_of(index))
            canvas.disc(end, chart.hex * 0.22, board.ink)
            write(canvas, number(index + 1), end, chart.hex * 0.3, board.ground)

    def _order_text(self, index: int, step: Step) -> str:
        action = step.fire if step.fire in self._actions else None
        name = action_name(self.document.theme, action or HOLD_FIRE)
        return _("Turn {number}: {name}", number=index + 1, name=name)

    def _order_rows(self) -> list[Widget]:
        theme = self.document.theme
        orders = self.ship.orders
        rows: list[Widget] = []
        for index in range(len(orders) + 1):
            key = f"order-{index}"
            choose = partial(self._choose, index)
            is_chosen = index == self.index
            if index < len(orders):
                entry = list_entry(key, self._order_text(index, orders[index]), choose, is_chosen)
                rows.append(removable(key, entry, partial(self._remove, index)))
            else:
                rows.append(list_entry(key, _("A new turn"), choose, is_chosen))
            if is_chosen:
                names = {action: action_name(theme, action) for action in self._actions}
                choice = Choice("action", names, self.action, self._set_action)
                rows.append(choice.named(pgettext("key does", "Action")))
        return rows

    def page(self) -> Sequence[Widget | None]:
        rows = self.portraits(self._ships.seat, self._choose_ship)
        if self.ship.pilot == NO_PILOT:
            return [*rows, *self._order_rows()]
        script = partial(self._ships.set_key, "pilot", NO_PILOT)
        is_last_of_player = [ship.pilot for ship in self.mission.ships].count(PLAYER) == 1
        why_not = None
        if self.ship.pilot == PLAYER and is_last_of_player:
            why_not = _("The player needs a ship.")
        return [
            *rows,
            Label(_("This ship has a pilot, who gives its orders."), SMALL, "muted"),
            Button("script", _("Write its orders"), script, icon="edit", why_not=why_not),
        ]
