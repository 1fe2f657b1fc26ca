"""Finds the weapons, statuses and effects that can turn up in a battle.

A theme may hold more, which only its puzzles or a campaign's rewards hand out.
"""

from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.mission import Mission
from spacewar_arcade.games.spacewar.rules.data.references import effects_in
from spacewar_arcade.games.spacewar.rules.data.theme import Theme


class Equipment:
    """Starts from what the ships, the terrain and the events have, and follows their effects."""

    def __init__(self, theme: Theme, mission: Mission | None) -> None:
        self._theme = theme
        self.weapons: list[str] = []
        self.statuses: list[str] = []
        self.effects: list[Effect] = []
        for weapon_id in theme.carried():
            self._add_weapon(weapon_id)
        for race_id in theme.ship_ids:
            for ability_id in theme.race(race_id).abilities:
                self._follow_ability(ability_id)
        self._follow(effects_in(theme.terrain, mission))
        for ship in mission.ships if mission else ():
            for weapon_id in ship.weapons or ():
                self._add_weapon(weapon_id)
            for ability_id in ship.abilities:
                self._add_status(ability_id)

    def _add_weapon(self, weapon_id: str) -> None:
        # A mission that is being checked may name what the theme lacks.
        if weapon_id in self._theme.weapons and weapon_id not in self.weapons:
            self.weapons.append(weapon_id)
            self._follow(effects_in(self._theme.weapons[weapon_id]))

    def _add_status(self, ability_id: str) -> None:
        if ability_id in self._theme.abilities and ability_id not in self.statuses:
            self.statuses.append(ability_id)
            self._follow_ability(ability_id)

    def _follow_ability(self, ability_id: str) -> None:
        ability = self._theme.abilities[ability_id]
        for weapon_id in ability.weapons or ():
            self._add_weapon(weapon_id)
        self._follow(effects_in(ability))

    def _follow(self, effects: list[Effect]) -> None:
        self.effects += effects
        for effect in effects:
            for weapon_id in effect.weapons or ():
                self._add_weapon(weapon_id)
            if effect.learn:
                self._add_weapon(effect.learn)
            if effect.give:
                self._add_status(effect.give)
