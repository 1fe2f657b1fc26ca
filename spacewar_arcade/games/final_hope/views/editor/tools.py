"""What a click on the editor's map does."""

from dataclasses import dataclass
from typing import Any

from spacewar_arcade.games.final_hope.content.level_draft import LevelDraft
from spacewar_arcade.games.final_hope.drawing.inks import BOOSTS
from spacewar_arcade.games.final_hope.drawing.labels import boost_name
from spacewar_arcade.games.final_hope.rules.levels.model import (
    LONGEST_ROUTE,
    BossPlan,
    CartRoute,
    OutlyingRelay,
    Patrol,
    Pixel,
    PowerUp,
    Sparks,
    Well,
)
from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface
from spacewar_arcade.i18n import _, pgettext

_DRONES: dict[str, dict[str, Any]] = {
    "drone": {},
    "hunter": {"speed": 165, "sight": 200},
    "listener": {"type": "listener", "speed": 150, "sight": 240},
    "leech": {"type": "leech", "speed": 80},
}
ROUTED = (*_DRONES, "cart", "boss")  # These things have a route, and not just a place.


def ground_names() -> dict[Surface, str]:
    return {
        Surface.SOIL: pgettext("ground", "Open ground"),
        Surface.ROCK: pgettext("ground", "Rock"),
        Surface.BUILDING: pgettext("ground", "Building"),
        Surface.BRITTLE: pgettext("ground", "Cracked wall"),
        Surface.ROAD: pgettext("ground", "Road"),
        Surface.ICE: _("Ice"),
        Surface.MUD: _("Mud"),
        Surface.DRAIN: pgettext("ground", "Drain field"),
    }


def thing_names() -> dict[str, str]:
    return {
        "well": pgettext("in a level", "Well"),
        "spark": pgettext("in a level", "Spark"),
        "start": pgettext("in a level", "Start"),
        "relay": _("Relay"),
        "outpost": pgettext("in a level", "Outlying relay"),
        **{boost: boost_name(boost) for boost in BOOSTS},
        "crate": pgettext("in a level", "Crate"),
        "boulder": pgettext("in a level", "Boulder"),
        "lamp": pgettext("in a level", "Lamp"),
        "drone": pgettext("in a level", "Drone"),
        "hunter": pgettext("in a level", "Hunter"),
        "listener": pgettext("in a level", "Listener"),
        "leech": pgettext("in a level", "Leech"),
        "cart": pgettext("in a level", "Cart"),
        "boss": pgettext("in a level", "Boss"),
        "eraser": pgettext("in a level", "Take away"),
    }


@dataclass
class EditorTools:
    ground: Surface = Surface.ROCK
    width: int = 24
    thing: Any = "well"
    power: int = 100
    is_routing: bool = False  # If set, a click makes the latest route longer.

    def place(self, draft: LevelDraft, at: Pixel, reach: float) -> LevelDraft:
        """Returns the draft with the chosen thing put there. Raises InputError."""
        match self.thing:
            case "eraser":
                return draft.without(at, reach)
            case "start" | "relay":
                return draft.but(**{self.thing: at})
            case "well":
                return draft.adding("wells", Well(at=at, power=self.power))
            case "spark":
                return draft.adding("sparks", Sparks(at=at))
            case "outpost":
                return draft.adding("relays", OutlyingRelay(at=at))
            case "crate" | "boulder" | "lamp":
                return draft.adding(f"{self.thing}s", at)
        if self.thing in BOOSTS:
            return draft.adding("power_ups", PowerUp(at=at, gives=self.thing))
        if self.is_routing:
            return self._lengthen(draft, at)
        self.is_routing = True
        return self._begin_route(draft, at)

    def _begin_route(self, draft: LevelDraft, at: Pixel) -> LevelDraft:
        if self.thing == "cart":
            return draft.but(cart=CartRoute(route=(at, at)))
        if self.thing == "boss":
            return draft.but(boss=BossPlan(route=(at,)))
        return draft.adding("drones", Patrol(route=(at,), **_DRONES[self.thing]))

    def _lengthen(self, draft: LevelDraft, at: Pixel) -> LevelDraft:
        drones = draft.level.drones
        latest = drones[-1] if self.thing in _DRONES else getattr(draft.level, self.thing)
        without_repeats = dict.fromkeys((*latest.route, at))
        route = tuple(without_repeats)[:LONGEST_ROUTE]
        # A route needs two places, and a second click on the first adds none.
        if len(route) < 2:
            route = latest.route
        longer = latest.model_copy(update={"route": route})
        if self.thing in _DRONES:
            return draft.but(drones=(*drones[:-1], longer))
        return draft.but(**{self.thing: longer})
