"""The runner's tools, and what they have put into the world: thrown charges and field relays."""

from dataclasses import dataclass
from typing import Literal

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.rules.controls import TICK, Keys
from spacewar_arcade.games.final_hope.rules.things import WellState
from spacewar_arcade.games.final_hope.rules.tuning import Tuning

ToolName = Literal["dash", "throw", "field"]
TOOL_KEYS: dict[ToolName, Keys] = {"dash": Keys.DASH, "throw": Keys.THROW, "field": Keys.DROP}
FLIGHT_SECONDS = 0.45  # A thrown charge is in the air for this long.


class Tool:
    """Holds up to `most` uses. Those that are spent return one by one, each after `wait`."""

    def __init__(self, most: int, wait: float) -> None:
        self.most = most
        self.wait = wait
        self.haste = 1.0  # For now, uses return this many times as fast.
        self.stock = float(most)  # Its fraction is how far the next use has returned.

    @property
    def is_ready(self) -> bool:
        return self.stock >= 1

    @property
    def seconds_until_ready(self) -> float:
        return max(0, 1 - self.stock) * self.wait / self.haste

    def recharge(self) -> None:
        self.stock = min(self.most, self.stock + self.haste * TICK / self.wait)


@dataclass(eq=False)
class ThrownCharge:
    start: Vec2d
    end: Vec2d
    seconds: float = 0  # It has flown for this long.


@dataclass(eq=False)
class FieldRelay:
    at: Vec2d
    well: WellState
    is_sending: bool = False


class Gear:
    """Holds the state of the runner's tools. The world moves it on, in each of its ticks."""

    def __init__(self, rules: Tuning) -> None:
        every_tool: dict[ToolName, Tool] = {
            "dash": Tool(rules.dashes, rules.dash_wait),
            "throw": Tool(rules.throws, rules.throw_wait),
            "field": Tool(rules.field_relays, rules.field_wait),
        }
        self.tools = {name: tool for name, tool in every_tool.items() if tool.most}
        self.charges: list[ThrownCharge] = []
        self.field_relays: list[FieldRelay] = []
        self.is_on_rail = False  # The runner is in a beam that hastens its dashes.
        self.keys_before = Keys.NONE  # A key that stays down uses its tool only once.

    def is_ready(self, name: ToolName) -> bool:
        return name in self.tools and self.tools[name].is_ready

    def field_relay_at(self, well: WellState) -> FieldRelay | None:
        return next((relay for relay in self.field_relays if relay.well is well), None)
