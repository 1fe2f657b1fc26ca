"""The tab that places a mission's ships."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from spacewar_arcade.games.spacewar.content import mission_edits as edits
from spacewar_arcade.games.spacewar.drawing.sprites import portrait
from spacewar_arcade.games.spacewar.labels import (
    choice_name,
    term,
)
from spacewar_arcade.games.spacewar.options import BOTS
from spacewar_arcade.games.spacewar.rules import upgrades
from spacewar_arcade.games.spacewar.rules.data.mission import (
    MOST_SHIPS,
    NO_PILOT,
    PLAYER,
)
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.geometry.ground import ground_of
from spacewar_arcade.games.spacewar.views.editor.tab import Tab
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Choice,
    Row,
    Switch,
    Tile,
    Widget,
    field,
    rows_of,
)

if TYPE_CHECKING:
    pass


class ShipsTab(Tab):
    title, prompt = msg("Ships"), msg("Pick a ship, and then the hex that it starts on.")
    chosen, draws_route = 0, False

    @property
    def seat(self) -> int:
        return min(self.chosen, len(self.mission.ships) - 1)

    def marked(self) -> list[Hex]:
        ship = self.mission.ships[self.seat]
        return [Hex(*at) for at in (ship.at, *ship.route) if at]

    def _alter(self, joins: bool = False, **changes: object) -> Message | None:
        return self.design.change(
            lambda file: edits.alter(file, "ships", self.seat, changes), joins
        )

    def pick(self, place: Hex, joins: bool) -> Message | None:
        ship, places = self.mission.ships[self.seat], [one.at for one in self.mission.ships]
        if self.draws_route and ship.pilot == NO_PILOT:
            return self._alter(joins, route=(*ship.route, place))
        if place not in places:
            return self._alter(joins, at=place)
        self.chosen = self.chosen if joins else places.index(place)
        return None

    def _add(self) -> None:
        mission, theme = self.mission, self.design.theme
        ground, taken = ground_of(theme, self.design.grid), {ship.at for ship in mission.ships}
        free = (at for at in ground.field.hexes[::-1] if ground.is_open(at) and at not in taken)
        side = next(
            (s.side for s in mission.ships if s.side != mission.own_side),
            (mission.own_side + 1) % 100,
        )
        ship = {
            "race": next(iter(theme.races)),
            "side": side,
            "pilot": "easy",
            "at": next(free, (1, 1)),
        }
        self.chosen = len(mission.ships)
        self.editor.changed(
            self.design.change(lambda file: edits.put(file, "ships", self.chosen, ship))
        )

    def _remove(self) -> None:
        self.editor.changed(
            self.design.change(lambda file: edits.put(file, "ships", self.seat, None))
        )

    def page(self) -> Sequence[Widget | None]:
        mission, theme, stepper = self.mission, self.design.theme, self.editor.stepper
        ship = mission.ships[self.seat]
        tiles: list[Widget] = [
            Tile(
                f"ship-{n}",
                partial(self.setter("chosen"), n),
                Centre(portrait(theme, one.race, 30), 30),
                selected=n == self.seat,
                pad=3,
                tip=name,
            ).growing()
            for n, (one, name) in enumerate(zip(mission.ships, self.names, strict=True))
        ]
        races = {
            own: choice_name(theme, own) for own in dict.fromkeys((*theme.ship_ids, *theme.groups))
        }
        pilots = {PLAYER: _("The player"), **BOTS.titles, NO_PILOT: _("On a route")}
        usual = upgrades.fitted(
            theme, theme.races_in(ship.race)[0], upgrades.base_stats(theme.rules)
        )
        usual = upgrades.sentry_stats(theme) if ship.race == SENTRY else usual
        shields = usual.shields if ship.shields is None else ship.shields
        is_full = (
            _("A battle has room for twelve ships.") if mission.ships[MOST_SHIPS - 1 :] else None
        )

        def choice(key: str, names: dict[str, object], value: str) -> Widget:
            return Choice(
                key, names, value, lambda own: self.editor.changed(self._alter(False, **{key: own}))
            )

        route = Row(
            Switch(
                "route", self.draws_route, self.setter("draws_route"), _("Draw its route")
            ).growing(),
            Button(
                "no-route",
                "",
                lambda: self.editor.changed(self._alter(route=None)),
                icon="cross",
                tip=_("Clear the route"),
            ),
        )
        return [
            *rows_of(tiles, 6, gap=3),
            Row(
                Button(
                    "add", _("Add a ship"), self._add, icon="plus", small=True, why_not=is_full
                ).growing(),
                Button("remove", _("Remove"), self._remove, icon="cross", small=True),
            ),
            field(term(theme, "race"), choice("race", dict(races), ship.race)),
            field(_("Flown by"), choice("pilot", dict(pilots), ship.pilot)),
            route if ship.pilot == NO_PILOT else None,
            stepper("side", _("Side"), ship.side, (0, 99), lambda n: self._alter(side=n)),
            stepper(
                "shields",
                term(theme, "shields"),
                shields,
                (0, 9999),
                lambda n: self._alter(shields=n),
                10,
            ),
            stepper(
                "arrives",
                _("Arrives on turn"),
                ship.arrives,
                (1, 99),
                lambda n: self._alter(arrives=n),
            ),
        ]
