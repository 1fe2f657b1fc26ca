"""The editor's tabs. Each has a page of controls, and its own use for a click on the field."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from arcade import Rect

from spacewar_arcade.games.spacewar.content import mission_edits as edits
from spacewar_arcade.games.spacewar.content.maps import SIZES
from spacewar_arcade.games.spacewar.drawing.scenery import terrain_look
from spacewar_arcade.games.spacewar.drawing.sprites import portrait
from spacewar_arcade.games.spacewar.labels import (
    choice_name,
    condition_text,
    explain_terrain,
    labelled,
    term,
)
from spacewar_arcade.games.spacewar.options import BOT_NAMES
from spacewar_arcade.games.spacewar.rules import upgrades
from spacewar_arcade.games.spacewar.rules.data.mission import (
    MOST_SHIPS,
    NO_PILOT,
    PLAYER,
    Condition,
    Mission,
)
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN, Terrain
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, field_of
from spacewar_arcade.games.spacewar.rules.geometry.ground import ground_of
from spacewar_arcade.games.spacewar.views.objectives import numbered
from spacewar_arcade.i18n import Message, _, msg, number
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Choice,
    Icon,
    Label,
    Painted,
    Row,
    Rule,
    Switch,
    TextField,
    Tile,
    Typed,
    Widget,
    field,
    heading,
    rows_of,
)

if TYPE_CHECKING:
    from spacewar_arcade.games.spacewar.views.editor.screen import Editor

_STARTS = "1234"


class Tab:
    title: Message
    prompt: Message

    def __init__(self, editor: "Editor") -> None:
        self.editor, self.design = editor, editor.design

    def page(self) -> Sequence[Widget | None]:
        raise NotImplementedError

    def pick(self, place: Hex, joins: bool) -> Message | None:
        return None

    def marked(self) -> list[Hex]:
        return []

    def setter(self, name: str) -> Callable[[object], None]:
        """For a choice that is the tab's own, and no part of the design."""

        def set_to(value: object) -> None:
            setattr(self, name, value)
            self.editor.changed()

        return set_to

    @property
    def mission(self) -> Mission:
        assert self.design.mission
        return self.design.mission

    @property
    def names(self) -> list[str]:
        return numbered(
            s.name or choice_name(self.design.theme, s.race) for s in self.mission.ships
        )


def _paint_swatch(kind: Terrain, canvas: Canvas, rect: Rect) -> None:
    if kind.picture:
        canvas.picture(kind.picture, rect)
    else:
        icon, colour = terrain_look(kind)
        canvas.icon(icon, (rect.x, rect.y), rect.height * 0.7, colour)


class MapTab(Tab):
    title, prompt = (
        msg("Map"),
        msg("Choose a brush, and paint on the field. A right click clears a hex."),
    )
    mirrored = False

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor)
        self.brush = next((kind.symbol for kind in self.design.theme.terrain.values()), OPEN)

    def pick(self, place: Hex, joins: bool) -> Message | None:
        return self.design.paint(place, self.brush, self.mirrored, joins)

    def page(self) -> Sequence[Widget | None]:
        design, stepper = self.design, self.editor.stepper
        brushes: dict[str, tuple[Widget, str]] = {
            OPEN: (Centre(Icon("hex", size=26), 26), _("Open field"))
        }
        for kind in design.theme.terrain.values():
            brushes[kind.symbol] = (
                Painted(partial(_paint_swatch, kind)),
                labelled(kind.name, explain_terrain(kind)),
            )
        for side in _STARTS * (not design.mission):
            brushes[side] = (
                Label(number(int(side)), BODY.strong, align="centre"),
                _("A start for side {number}", number=int(side)),
            )
        tiles: list[Widget] = [
            Tile(
                f"brush-{symbol}",
                partial(self.setter("brush"), symbol),
                face.sized(height=36),
                selected=symbol == self.brush,
                pad=3,
                tip=about,
            ).growing()
            for symbol, (face, about) in brushes.items()
        ]
        rows, columns, ends = len(design.grid), len(design.grid[0]), (SIZES[0], SIZES[-1])
        return [
            *rows_of(tiles, 4, gap=4),
            Label(brushes[self.brush][1], SMALL, "muted"),
            Switch(
                "mirror", self.mirrored, self.setter("mirrored"), _("Paint the opposite hex too")
            )
            if rows % 2
            else None,
            stepper("rows", _("Rows"), rows, ends, lambda n: design.resize(n, columns)),
            stepper("columns", _("Columns"), columns, ends, partial(design.resize, rows)),
        ]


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
        pilots = {PLAYER: _("The player"), **BOT_NAMES, NO_PILOT: _("Nobody: it follows a route")}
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


class GoalsTab(Tab):
    title, prompt = (
        msg("Goals"),
        msg("Pick a goal. If it has a place, a click on the field moves it."),
    )
    chosen = ("win", 0)

    @property
    def goal(self) -> Condition | None:
        key, index = self.chosen
        return next(iter(getattr(self.mission, key)[index:]), None)

    def marked(self) -> list[Hex]:
        return [Hex(*self.goal.place)] if self.goal and self.goal.place else []

    def _alter(self, changes: dict[str, object], joins: bool = False) -> Message | None:
        return self.design.change(lambda file: edits.alter(file, *self.chosen, changes), joins)

    def pick(self, place: Hex, joins: bool) -> Message | None:
        goal = self.goal
        return self._alter({edits.kind_of(goal): place}, joins) if goal and goal.place else None

    def _put(self, chosen: tuple[str, int], kind: str, seat: int | None = None) -> None:
        self.chosen, mission = chosen, self.mission
        hexes = field_of(self.design.theme.rules.field).hexes
        at = (self.goal and self.goal.place) or hexes[len(hexes) // 2]
        about = edits.usual_seat(mission, chosen[0], kind) if seat is None else seat
        self.editor.changed(
            self.design.change(lambda file: edits.put_goal(file, mission, *chosen, kind, about, at))
        )

    def _remove(self, key: str, index: int) -> None:
        self.editor.changed(self.design.change(lambda file: edits.put(file, key, index, None)))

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
        kind, mission = edits.kind_of(goal), self.mission
        kinds = {
            own: titles[own]
            for own in (*(edits.MEDALS if self.chosen[0] == "medals" else edits.GOALS), kind)
        }
        rows: list[Widget] = [Choice("kind", kinds, kind, partial(self._put, self.chosen))]
        if goal.ship_id:
            ships, seat = dict(enumerate(self.names)), mission.seat_of(goal.ship_id)
            rows.append(
                Choice("about", ships, seat, partial(self._put, self.chosen, kind), verbatim=True)
            )
        numbers = (
            ("side", _("Side"), goal.side),
            ("defeated", _("Side"), goal.defeated),
            ("for", _("Turns"), goal.lasting),
            ("turns", _("Turns"), goal.turns),
            ("within", _("Turns"), goal.within),
            ("below", term(self.design.theme, "shields"), goal.below),
        )

        def count(key: str, value: int) -> Message | None:
            return self._alter({key: value})

        for key, name, value in numbers:
            if value is not None:
                rows.append(self.editor.stepper(key, name, value, (1, 999), partial(count, key)))
        return rows

    def page(self) -> Sequence[Widget | None]:
        rows: list[Widget] = []
        for key, title in (
            ("win", _("You win when")),
            ("lose", _("You lose when")),
            ("medals", _("Medals")),
        ):
            goals = getattr(self.mission, key)
            add = partial(self._put, (key, len(goals)), "destroyed")
            rows.append(
                Row(
                    heading(title).growing(),
                    Button(f"add-{key}", "", add, icon="plus", small=True, tip=_("Add one")),
                )
            )
            if key == "win" and not goals:
                rows.append(Label(_("Every enemy is destroyed"), SMALL, "muted"))
            for index, goal in enumerate(goals):
                is_chosen, text = (
                    self.chosen == (key, index),
                    condition_text(self.mission, self.names, goal),
                )
                tile = Tile(
                    f"{key}-{index}",
                    partial(self.setter("chosen"), (key, index)),
                    Label(text, SMALL),
                    selected=is_chosen,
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
                rows += [
                    Row(tile.growing(), remove, gap=4),
                    *(self._controls(goal) if is_chosen else ()),
                ]
            rows.append(Rule())
        return rows[:-1]


class TextTab(Tab):
    title, prompt = msg("Text"), msg("Give it a name, and tell players what it is about.")

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor)
        self._titles = {"name": msg("Its name"), "description": msg("A few words about it")}
        if self.design.mission:
            self._titles["brief"] = self._titles.pop("description")
            self._titles["praise"] = msg("What is said when it is won")
        self.read()

    def _written(self, key: str) -> str:
        words = getattr(self.design.found, key)
        return str(words.source).strip() if words else ""

    def read(self) -> None:
        self.typed = {
            key: Typed(self._written(key), 40 if key == "name" else 600) for key in self._titles
        }

    def write(self) -> None:
        for key, typed in self.typed.items():
            if typed.text.strip() != self._written(key):
                self.design.write_words(key, typed.text.strip())

    def page(self) -> Sequence[Widget | None]:
        def onward(key: str) -> None:
            self.editor.layer.focus_key = key
            self.editor.changed()

        rows: list[Widget] = []
        for key, following in pairwise([*self.typed, "save"]):
            rows += [
                heading(self._titles[key]),
                TextField(key, self.typed[key], partial(onward, following)),
            ]
        return rows
