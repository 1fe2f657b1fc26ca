"""Puts the numbers of an upgrade into words, from the rules before it and after it."""

from collections.abc import Iterable
from typing import NamedTuple

from spacewar_arcade.games.final_hope.endless.run import UpgradeOffer
from spacewar_arcade.games.final_hope.rules.gear import ToolName
from spacewar_arcade.i18n import Message, _, number, percent, pmsg, signed

# This names each number of the rules.
NAMES: dict[str, Message] = {
    "pack": pmsg("figure", "Pack"),
    "reserve": pmsg("figure", "Reserve"),
    "wind_rate": pmsg("figure", "Winding, a second"),
    "walk_speed": pmsg("figure", "Walking speed"),
    "walk_grip": pmsg("figure", "Grip at a walk"),
    "run_speed": pmsg("figure", "Running speed"),
    "run_grip": pmsg("figure", "Grip at a run"),
    "run_cost": pmsg("figure", "Cost of running, a second"),
    "bounce": pmsg("figure", "Bounce"),
    "break_speed": pmsg("figure", "Speed that breaks walls"),
    "crash_speed": pmsg("figure", "Speed that spills"),
    "crash_spill": pmsg("figure", "Spilt in a crash"),
    "ice_grip": pmsg("figure", "Grip on ice"),
    "mud_speed": pmsg("figure", "Speed in mud"),
    "road_speed": pmsg("figure", "Speed on roads"),
    "drain_rate": pmsg("figure", "Drain, a second"),
    "spark_power": pmsg("figure", "Power of a spark"),
    "charge_rate": pmsg("figure", "Charging, a second"),
    "relay_rate": pmsg("figure", "Delivering, a second"),
    "reach": pmsg("figure", "Reach"),
    "theft": pmsg("figure", "Stolen at a touch"),
    "extra_time": pmsg("figure", "Extra time"),
    "magnet_time": pmsg("figure", "Magnet"),
    "magnet_reach": pmsg("figure", "Magnet’s reach"),
    "overdrive_time": pmsg("figure", "Overdrive"),
    "insulation_time": pmsg("figure", "Insulation"),
    "dashes": pmsg("figure", "Dashes"),
    "dash_length": pmsg("figure", "Length of a dash"),
    "dash_wait": pmsg("figure", "Ready again in"),
    "throws": pmsg("figure", "Charges"),
    "throw_range": pmsg("figure", "Range"),
    "throw_wait": pmsg("figure", "Ready again in"),
    "burst_radius": pmsg("figure", "Radius of a burst"),
    "burst_draw": pmsg("figure", "Power from a well"),
    "burst_stun": pmsg("figure", "Stuns for"),
    "field_relays": pmsg("figure", "Field relays"),
    "field_rate": pmsg("figure", "Power a second"),
    "field_wait": pmsg("figure", "Ready again in"),
    "dash_burst": pmsg("figure", "Radius of a burst"),
    "beam_haste": pmsg("figure", "Faster by"),
    "field_surge": pmsg("figure", "Power at once"),
    "delivered_points": pmsg("figure", "Points for power delivered"),
    "spare_points": pmsg("figure", "Points for power left"),
    "second_points": pmsg("figure", "Points for a second left"),
}
_SHARES = ("bounce", "ice_grip", "mud_speed", "road_speed", "beam_haste")
_DURATIONS = ("_time", "_wait", "_stun")  # A key with such an ending counts seconds.
_DISTANCES = (
    "reach",
    "magnet_reach",
    "dash_length",
    "throw_range",
    "burst_radius",
    "dash_burst",
)
_SPEEDS = ("walk_speed", "run_speed", "break_speed", "crash_speed")
_METRE = 25  # The rules count in points, and the runner is about a metre wide.
# The first key of each tool counts its uses, and the others describe it.
_TOOL_NUMBERS: dict[ToolName, tuple[str, ...]] = {
    "dash": ("dashes", "dash_length", "dash_wait"),
    "throw": ("throws", "throw_range", "burst_radius", "burst_draw", "burst_stun", "throw_wait"),
    "field": ("field_relays", "field_rate", "field_wait"),
}


class NamedNumber(NamedTuple):
    name: Message
    value: str


def _shown(key: str, value: float) -> str:
    if key in _SHARES:
        return percent(value)
    if key.endswith(_DURATIONS):
        return _("{gain} s", gain=number(value))
    if key in _DISTANCES:
        return _("{size} m", size=number(round(value / _METRE, 1)))
    if key in _SPEEDS:
        return _("{size} m/s", size=number(round(value / _METRE, 1)))
    return number(value)


def changed_numbers(offer: UpgradeOffer, keys: Iterable[str]) -> list[NamedNumber]:
    """Returns each number as it is and as it would be. One that was 0 shows only the new value."""
    numbers = []
    for key in keys:
        before = getattr(offer.before, key)
        value = _shown(key, getattr(offer.after, key))
        if before:
            value = f"{_shown(key, before)} → {value}"
        numbers.append(NamedNumber(NAMES[key], value))
    return numbers


def _new_tools(offer: UpgradeOffer) -> list[ToolName]:
    tools = []
    for tool, (count, *_others) in _TOOL_NUMBERS.items():
        if getattr(offer.after, count) and not getattr(offer.before, count):
            tools.append(tool)
    return tools


def upgrade_numbers(offer: UpgradeOffer) -> list[NamedNumber]:
    """Returns all the numbers of each new tool, and then whatever else the upgrade changes."""
    upgrade = offer.upgrade
    numbers = []
    told: list[str] = []
    for tool in _new_tools(offer):
        count, *keys = _TOOL_NUMBERS[tool]
        told += [count, *keys]
        if getattr(offer.after, count) > 1:
            keys.insert(0, count)
        numbers += [NamedNumber(NAMES[key], _shown(key, getattr(offer.after, key))) for key in keys]
    numbers += changed_numbers(offer, (key for key in upgrade.adds if key not in told))
    if upgrade.seconds:
        seconds = _("{gain} s", gain=signed(upgrade.seconds))
        numbers.append(NamedNumber(pmsg("figure", "Every timer"), seconds))
    if upgrade.lives:
        numbers.append(NamedNumber(pmsg("figure", "Spare fuses"), signed(upgrade.lives)))
    return numbers
