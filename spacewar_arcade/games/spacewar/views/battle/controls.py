"""Which of the battle screen's controls are there. A lesson shows only those that it has taught."""

from spacewar_arcade.games.spacewar.rules.data.mission import ControlName
from spacewar_arcade.games.spacewar.rules.observation import Observation


def is_shown(seen: Observation, control: ControlName) -> bool:
    mission = seen.mission
    return mission is None or mission.controls is None or control in mission.controls
