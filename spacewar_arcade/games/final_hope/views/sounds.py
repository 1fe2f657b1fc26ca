"""What the world sounds like."""

import math
from collections.abc import Sequence

from spacewar_arcade.games.final_hope.drawing.gauges import HURRY
from spacewar_arcade.games.final_hope.drawing.inks import BOOSTS
from spacewar_arcade.games.final_hope.rules.events import Event
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.ui.sound import Speaker

NOTES = 6  # A sound that rises in pitch has this many files.
_CHAIN_TICKS = 40  # A spark that follows another within this time sounds a note higher.
_HUM_TICKS = 8
_STEP_LENGTH = 52


class WorldSounds:
    def __init__(self, speaker: Speaker, world: World) -> None:
        self._speaker = speaker
        self._world = world
        self._note = 0
        self._spark_at = -_CHAIN_TICKS
        self._hummed_at = -_HUM_TICKS
        self._second = math.ceil(world.seconds_left)
        self._stepped_at = world.runner.at

    def _play(self, name: str) -> None:
        self._speaker.effect(f"assets/sounds/final_hope/{name}.wav")

    def hear(self, events: Sequence[Event]) -> None:
        world = self._world
        for what in dict.fromkeys(event.what for event in events):
            if what == "spark":
                self._note = self._note + 1 if world.ticks - self._spark_at < _CHAIN_TICKS else 0
                self._spark_at = world.ticks
                self._play(f"spark-{min(self._note, NOTES - 1)}")
            else:
                self._play("power-up" if what in BOOSTS else what)
        if world.ticks - self._hummed_at >= _HUM_TICKS and (hum := self._hum()):
            self._hummed_at = world.ticks
            self._play(hum)
        if world.runner.striding and world.runner.at.get_distance(self._stepped_at) > _STEP_LENGTH:
            self._stepped_at = world.runner.at
            self._play("step")
        before = self._second
        self._second = math.ceil(world.seconds_left)
        if 0 < self._second < before <= HURRY + 1:
            self._play("hurry")

    def _hum(self) -> str | None:
        """Returns the sound of power flowing, if any does. It rises as the pack or relay fills."""
        world = self._world
        if world.delivering:
            return f"charge-{int((NOTES - 1) * world.delivered / world.level_map.level.quota)}"
        if world.charging or world.goals.feeding:
            return f"charge-{round((NOTES - 1) * world.power / world.rules.pack)}"
        return "drain" if world.draining and world.power else None
