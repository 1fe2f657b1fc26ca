"""The colours and pictures of things in the world, which is dark in every skin."""

from typing import NamedTuple

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.rules.gear import ToolName
from spacewar_arcade.games.final_hope.rules.levels.model import Boost, DroneType

POWER: RGB = (190, 130, 255)
WELL: RGB = (110, 215, 255)
RELAY: RGB = (255, 205, 110)
HARM: RGB = (255, 110, 105)
BOOSTS: dict[Boost, RGB] = {
    "time": (255, 210, 94),
    "magnet": (255, 122, 138),
    "overdrive": (92, 240, 160),
    "insulation": (98, 212, 255),
}
TOOLS: dict[ToolName, RGB] = {"dash": (150, 240, 255), "throw": (255, 170, 90), "field": RELAY}
WELL_CORE: RGB = (190, 240, 255)
RELAY_CORE: RGB = (255, 245, 215)
UNDER_STORM: RGB = (22, 16, 52)
STORM: RGB = (96, 84, 150)
GOLDEN: RGB = (255, 214, 92)


class DroneLook(NamedTuple):
    picture: str
    glow: RGB


DRONES: dict[DroneType, DroneLook] = {
    "thief": DroneLook("drone", HARM),
    "listener": DroneLook("listener", (255, 205, 80)),
    "leech": DroneLook("leech", (130, 255, 150)),
}


def picture(name: str) -> str:
    return f"assets/images/final_hope/{name}.png"


def tool_icon(tool: ToolName) -> str:
    return f"final-hope-{tool}"
