"""Works out where a ship's written orders take it, for the editor. Nothing else is on the field."""

from random import Random

from spacewar_arcade.games.spacewar.content.missions import LoadedMission
from spacewar_arcade.games.spacewar.content.scenario_document import ScenarioDocument
from spacewar_arcade.games.spacewar.rules.data.mission import Mission, MissionShip
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.deployment import deploy
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.geometry.ground import ground_of
from spacewar_arcade.games.spacewar.rules.movement import Helm
from spacewar_arcade.games.spacewar.rules.state import Position


class ScriptedCourse:
    """An order's index counts from 0, for the battle's first turn."""

    def __init__(self, document: ScenarioDocument, entry: MissionShip) -> None:
        self._theme = document.theme
        mission = Mission(name=document.content.name, ships=(entry,))
        loaded = LoadedMission("", mission, document.theme_id, self._theme, document.grid)
        state = deploy(loaded.setup(captains=()), Random(0))
        self._ship = state.ships[0]
        self._ground = ground_of(self._theme, state.grid)
        self._positions = [self._ship.position]  # before each order, and after the last
        for index, step in enumerate(entry.orders):
            position = self._positions[index]
            if index + 1 >= entry.arrives:
                helm = self.helm(index, step.fire or HOLD_FIRE)
                position = _after_move(helm, Hex(*step.to) if step.to else helm.at)
            self._positions.append(position)

    def helm(self, index: int, action: str) -> Helm:
        ship = self._ship
        position = self._positions[index]
        return Helm(self._theme, self._ground, ship.identity, position, action, ship.outfit)

    def end_of(self, index: int) -> Hex:
        return self._positions[index + 1].at


def _after_move(helm: Helm, goal: Hex) -> Position:
    """As in a battle, a ship that cannot get to its goal goes as near as it can."""
    if not helm.can_reach(goal):
        return _after_move(helm, min(helm.flights, key=lambda place: distance(place, goal)))
    speed = 0 if helm.is_jump(goal) else distance(helm.at, goal)
    return Position(goal, speed, helm.heading(goal))
