"""What awaits a ship where it ends its move: terrain, its own triggers, and enemies' lookouts."""

from dataclasses import replace
from typing import NamedTuple

from spacewar_arcade.games.spacewar.bots.appraisal.forecast import Forecast, expected_gain
from spacewar_arcade.games.spacewar.bots.ship_values import missing_shields
from spacewar_arcade.games.spacewar.rules.data.checks import Check
from spacewar_arcade.games.spacewar.rules.data.references import parts_in
from spacewar_arcade.games.spacewar.rules.effects.field_verbs import course_of_current
from spacewar_arcade.games.spacewar.rules.geometry.bearings import points_toward
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.observation import SeenShip
from spacewar_arcade.games.spacewar.rules.state import Position


class CourseEnd(NamedTuple):
    damage: int = 0  # before its armour
    repair: int = 0
    gain: float = 0  # the worth of all else
    carried_to: Hex | None = None  # by a current


class CourseEnds:
    """Foresees the ends of one ship's courses, with one action."""

    def __init__(self, forecast: Forecast, ship: SeenShip, action: str) -> None:
        self._forecast = forecast
        self._ship = ship
        self._action = action
        self._terrain = forecast.seen.ground.terrain
        abilities = forecast.abilities_of(ship)
        triggers = [trigger for ability in abilities for trigger in ability.all_triggers]
        triggers = [trigger for trigger in triggers if trigger.after == "turn"]
        self._has_triggers = bool(triggers)
        conditions = tuple(effect.checks for trigger in triggers for effect in trigger.effects)
        checks = [check for _keys, check in parts_in(conditions, Check)]
        self._bearings = sorted({check.heading for check in checks if check.heading})
        self._speeds = sorted({check.speed for check in checks if check.speed})
        self._known: dict[object, CourseEnd] = {}
        self._lookouts = [
            (enemy.known.at, ability.sees)
            for enemy in forecast.seen.ships
            if enemy.alive and enemy.side != ship.side
            for ability in forecast.abilities_of(enemy)
            if ability.sees
        ]

    def is_spotted_at(self, place: Hex) -> bool:
        return any(distance(post, place) <= sight for post, sight in self._lookouts)

    def at(self, position: Position, jumps: bool, is_unseen: bool) -> CourseEnd:
        theme = self._forecast.seen.theme
        place = position.at
        terrain = self._terrain.get(place)
        if not (self._has_triggers or (terrain and terrain.all_effects)):
            return CourseEnd()
        # All hexes of one kind are taken to be alike, unless a current runs there.
        facing = tuple(points_toward(theme, position.heading, way) for way in self._bearings)
        speed = tuple(position.speed >= least for least in self._speeds)
        key = self._forecast.seen.ground.ids.get(place), speed, facing, jumps, is_unseen
        if key in self._known:
            return self._known[key]
        end = self._foreseen(replace(self._ship, position=position, cloaked=is_unseen), jumps)
        if end.carried_to is None:
            self._known[key] = end
        return end

    def _foreseen(self, ship: SeenShip, jumps: bool) -> CourseEnd:
        forecast = self._forecast
        seen = forecast.seen
        place = ship.known.at
        impacts = forecast.of_trigger(ship, "turn", action=self._action, jumps=jumps)
        # An aura is judged elsewhere, together with the other ship's courses.
        impacts = [impact for impact in impacts if impact.within is None]
        if terrain := self._terrain.get(place):
            impacts = forecast.of_terrain(ship, terrain, jumps) + impacts
        own = [impact for impact in impacts if impact.is_on(ship)]
        others = [impact for impact in impacts if not impact.is_on(ship)]
        carried_to = None
        for impact in own:
            if impact.effect.toward:
                start = carried_to or place
                carried_to, _is_aground = course_of_current(
                    seen.theme, seen.ground, start, impact.effect
                )
        own_gain = sum(impact.worth.points for impact in own)
        return CourseEnd(
            damage=sum(impact.worth.damage for impact in own),
            repair=min(sum(impact.worth.repair for impact in own), missing_shields(ship)),
            gain=own_gain + expected_gain(others, ship.side),
            carried_to=carried_to,
        )
