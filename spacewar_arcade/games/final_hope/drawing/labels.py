"""What the power-ups and the tools are called."""

from spacewar_arcade.games.final_hope.rules.gear import ToolName
from spacewar_arcade.games.final_hope.rules.levels.model import Boost
from spacewar_arcade.i18n import pgettext


def boost_name(boost: Boost) -> str:
    return {
        "time": pgettext("power-up", "Extra time"),
        "magnet": pgettext("power-up", "Magnet"),
        "overdrive": pgettext("power-up", "Overdrive"),
        "insulation": pgettext("power-up", "Insulation"),
    }[boost]


def tool_verb(tool: ToolName) -> str:
    return {
        "dash": pgettext("key does", "Dash"),
        "throw": pgettext("key does", "Throw a charge"),
        "field": pgettext("key does", "Drop a relay"),
    }[tool]
