"""The tab that places a mission's ships."""

from collections.abc import Mapping, Sequence
from functools import partial

from spacewar_arcade.games.spacewar.content import mission_edits as edits
from spacewar_arcade.games.spacewar.options import BOTS
from spacewar_arcade.games.spacewar.rules.data.characters import MOST_PLANS
from spacewar_arcade.games.spacewar.rules.data.effects import MOST_CARRIED
from spacewar_arcade.games.spacewar.rules.data.mission import (
    MOST_SHIPS,
    NO_PILOT,
    PLAYER,
    MissionShip,
)
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.geometry.ground import ground_of
from spacewar_arcade.games.spacewar.rules.ships import upgrades
from spacewar_arcade.games.spacewar.views.editor.tab import (
    LONGEST_NAME,
    EditorTab,
    list_heading,
    removable,
)
from spacewar_arcade.games.spacewar.wording.labels import (
    choice_name,
    term,
)
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.ui.widgets import (
    Button,
    Choice,
    Row,
    Rule,
    Switch,
    Widget,
    field,
)

_SIDES = 100  # A side is a number below this.


class ShipsTab(EditorTab):
    title = msg("Ships")
    prompt = msg("Pick a ship, and then the hex that it starts on.")
    chosen = 0
    draws_route = False

    @property
    def seat(self) -> int:
        return min(self.chosen, len(self.mission.ships) - 1)

    def marked(self) -> list[Hex]:
        ship = self.mission.ships[self.seat]
        return [Hex(*at) for at in (ship.at, *ship.route) if at]

    def _alter(self, joins: bool = False, **changes: object) -> Message | None:
        return self.edit(lambda data: edits.alter(data, "ships", self.seat, changes), joins)

    def pick(self, place: Hex, joins: bool) -> Message | None:
        """A click moves the chosen ship, or chooses the ship that is there."""
        ship = self.mission.ships[self.seat]
        starts = [other.at for other in self.mission.ships]
        if self.draws_route and ship.pilot == NO_PILOT:
            return self._alter(joins, route=(*ship.route, place))
        if place not in starts:
            return self._alter(joins, at=place)
        if not joins:  # A drag passes over other ships.
            self.chosen = starts.index(place)
        return None

    def _add(self) -> None:
        """Adds an enemy, on the last hex that is free."""
        mission = self.mission
        theme = self.document.theme
        ground = ground_of(theme, self.document.grid)
        taken = {ship.at for ship in mission.ships}
        free = (at for at in reversed(ground.field.hexes) if ground.is_open(at) and at not in taken)
        side = mission.enemy_side
        if side is None:
            side = (mission.own_side + 1) % _SIDES
        new_ship = {
            "race": next(iter(theme.races)),
            "side": side,
            "pilot": "easy",
            "at": next(free, (1, 1)),
        }
        self.chosen = len(mission.ships)
        self._put(self.chosen, new_ship)

    def _put(self, seat: int, ship: dict[str, object] | None) -> None:
        """Puts a ship in that seat, or with None removes the one that is there."""
        self.edit(lambda data: edits.put(data, "ships", seat, ship))

    def set_key(self, key: str, value: object) -> Message | None:
        return self._alter(joins=False, **{key: value})

    def weapon_ids(self) -> list[str]:
        """Returns what the chosen ship carries. Of a random group, its first race stands in."""
        theme = self.document.theme
        ship = self.mission.ships[self.seat]
        if ship.weapons is None:
            return list(theme.weapons_of(theme.races_in(ship.race)[0]))
        return list(ship.weapons)

    def _put_weapon(self, index: int, weapon_id: str | None) -> None:
        """Puts a weapon in that place, or with None removes the one that is there."""
        weapon_ids = self.weapon_ids()
        weapon_ids[index : index + 1] = [weapon_id] if weapon_id else []
        self.set_key("weapons", weapon_ids)

    def _weapons(self) -> list[Widget]:
        weapons = self.document.theme.weapons
        carried = self.weapon_ids()
        spare = [key for key in weapons if key not in carried]
        has_room = spare and len(carried) < MOST_CARRIED
        add = partial(self._put_weapon, len(carried), next(iter(spare), None))
        why_not = None if has_room else _("It can carry no more.")
        rows = [list_heading("weapon", _("Weapons"), add, why_not)]
        for index, weapon_id in enumerate(carried):
            key = f"weapon-{index}"
            names = {
                other: weapons[other].name for other in weapons if other in (weapon_id, *spare)
            }
            choice = Choice(key, names, weapon_id, partial(self._put_weapon, index))
            choice.named(_("Weapon {number}", number=index + 1))
            rows.append(removable(key, choice, partial(self._put_weapon, index, None)))
        return rows

    def _add_and_remove(self) -> Widget:
        why_not = None
        if len(self.mission.ships) >= MOST_SHIPS:
            why_not = _("A battle has room for twelve ships.")
        add = Button("add", _("Add a ship"), self._add, icon="plus", small=True, why_not=why_not)
        remove = partial(self._put, self.seat, ship=None)
        return Row(add.growing(), Button("remove", _("Remove"), remove, icon="cross", small=True))

    def _route(self) -> Widget:
        switch = Switch("route", self.draws_route, self.setter("draws_route"), _("Draw its route"))
        clear = partial(self.set_key, "route", None)
        return Row(
            switch.growing(), Button("no-route", "", clear, icon="cross", tip=_("Clear the route"))
        )

    def _shields_of(self, ship: MissionShip) -> int:
        theme = self.document.theme
        if ship.shields is not None:
            return ship.shields
        return upgrades.stats_of(theme, theme.races_in(ship.race)[0]).shields

    def _temperament(self, ship: MissionShip) -> list[Widget]:
        """Returns the controls for a ship's plans and character, and for making it a boss."""
        if ship.pilot == PLAYER:
            return []
        theme = self.document.theme
        boss = Switch(
            "boss", ship.boss, lambda is_on: self.set_key("boss", is_on or None), _("Boss")
        )
        if ship.pilot == NO_PILOT and ship.race != SENTRY:  # Its orders are known anyway.
            return [boss]
        race = theme.race(theme.races_in(ship.race)[0])
        count = race.plans if ship.plans is None else ship.plans
        set_count = partial(self.set_key, "plans")
        rows = [self.editor.stepper("plans", _("Plans shown"), count, (0, MOST_PLANS), set_count)]
        if count:
            names: dict[str | None, object] = {None: _("As usual")}
            names |= {key: character.name for key, character in theme.characters.items()}
            choice = Choice("character", names, ship.character, partial(self.set_key, "character"))
            rows.append(field(_("How it fights"), choice))
        return [*rows, boss]

    def page(self) -> Sequence[Widget | None]:
        theme = self.document.theme
        ship = self.mission.ships[self.seat]
        races = {race: choice_name(theme, race) for race in (*theme.ship_ids, *theme.groups)}
        bots = {name: BOTS.title(name) for name in BOTS.own_names}
        pilots = {PLAYER: _("The player"), **bots, NO_PILOT: _("Its route or orders")}

        def choice(key: str, names: Mapping[str, object], value: str) -> Widget:
            return Choice(key, names, value, partial(self.set_key, key))

        def stepper(
            key: str, title: str, value: int, ends: tuple[int, int], step: int = 1
        ) -> Widget:
            return self.editor.stepper(key, title, value, ends, partial(self.set_key, key), step)

        path = ("ships", self.seat, "name")
        name = self.text_field("ship-name", path, ship.name, "race", LONGEST_NAME)
        speed = theme.rules.ship.speed if ship.speed is None else ship.speed
        return [
            *self.portraits(self.seat, self.setter("chosen")),
            self._add_and_remove(),
            field(_("Its name"), name),
            field(term(theme, "race"), choice("race", races, ship.race)),
            field(_("Flown by"), choice("pilot", pilots, ship.pilot)),
            self._route() if ship.pilot == NO_PILOT else None,
            stepper("side", _("Side"), ship.side, (0, _SIDES - 1)),
            stepper("shields", term(theme, "shields"), self._shields_of(ship), (0, 9999), step=10),
            stepper("arrives", _("Arrives on turn"), ship.arrives, (1, 99)),
            stepper("speed", term(theme, "speed"), speed, (0, 80)),
            *self._temperament(ship),
            Rule(),
            *self._weapons(),
        ]
