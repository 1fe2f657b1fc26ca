"""SpaceWar at a table between computers."""

from collections.abc import Sequence
from dataclasses import replace

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.noting_library import NotingLibrary
from spacewar_arcade.engine.parts.hosting import Hosting, PickCard
from spacewar_arcade.games.spacewar.content.maps import load_map, load_maps
from spacewar_arcade.games.spacewar.content.missions import load_mission
from spacewar_arcade.games.spacewar.content.stand_ins import with_stand_ins
from spacewar_arcade.games.spacewar.content.themes import (
    load_shelf,
    load_theme,
    offered_first,
    theme_asked_for,
)
from spacewar_arcade.games.spacewar.options import BattleOptions
from spacewar_arcade.games.spacewar.parts import validation
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.map_maker import RANDOM
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Order, Setup
from spacewar_arcade.i18n import Text

_MOST_TRAITS = 16  # The protocol allows a card no more.


class BattleHosting(Hosting[BattleOptions, Setup, Order, Turn, Observation]):
    def first_options(self, library: Library) -> BattleOptions:
        shelf = load_shelf(library)
        theme_id = offered_first(shelf)
        maps = load_maps(library, theme_id, shelf.playable[theme_id]).playable if theme_id else {}
        return BattleOptions(theme=theme_id, map=next(iter(maps), ""))

    def pick_cards(self, library: Library, options: BattleOptions) -> dict[str, PickCard]:
        _theme_id, theme = theme_asked_for(library, options.theme)

        def traits(race: str) -> tuple[Text, ...]:
            abilities = tuple(ability.name for ability in theme.abilities_of(race))
            return (*abilities, *(weapon.name for weapon in theme.weapons_of(race).values()))

        return {
            race_id: PickCard(race.picture, traits(race_id)[:_MOST_TRAITS])
            for race_id, race in theme.races.items()
        }

    def note_rule_files(self, library: NotingLibrary, options: BattleOptions) -> BattleOptions:
        theme_id, _theme = theme_asked_for(library.plain, options.theme)
        theme = load_theme(library, theme_id)
        map_id = options.map
        if options.mission:
            map_id = load_mission(library, theme_id, theme, options.mission).mission.map or ""
        if map_id not in ("", RANDOM):
            load_map(library, theme_id, theme, map_id)
        return options.but(theme=theme_id)

    def is_out(self, seen: Observation, seat: int) -> bool:
        fleet = (ship for ship in seen.ships if seat in (ship.seat, ship.identity.commander))
        return all(ship.shields < 0 for ship in fleet)

    def is_valid_position(
        self, seen: Observation, events: Sequence[Turn], seats: int, is_due: bool
    ) -> bool:
        return validation.is_valid_position(seen, events, seats, is_due)

    def received(self, library: Library, seen: Observation) -> Observation:
        return replace(seen, theme=with_stand_ins(library, seen.theme))
