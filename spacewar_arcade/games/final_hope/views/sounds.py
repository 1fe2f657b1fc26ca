"""What the world sounds like."""

import math
from collections.abc import Sequence

from spacewar_arcade.games.final_hope.drawing.gauges import HURRY_SECONDS
from spacewar_arcade.games.final_hope.drawing.inks import BOOSTS
from spacewar_arcade.games.final_hope.rules.events import WorldEvent
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.ui.sound import Speaker

NOTES = 6  # A sound that rises in pitch has this many files.
_CHAIN_TICKS = 40  # A spark that follows another within this time sounds a note higher.
_HUM_TICKS = 8  # While power flows, its sound starts again after this many ticks.
_STEP_LENGTH = 52  # A footstep sounds once in this many points.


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

    def hear(self, events: Sequence[WorldEvent]) -> None:
        for what in dict.fromkeys(event.what for event in events):  # Each sounds once in a frame.
            if what == "spark":
                self._play_spark()
            elif what in BOOSTS:
                self._play("power-up")
            elif what in ("not-ready", "no-well"):
                self._speaker.interface("refuse")
            else:
                self._play(what)
        self._play_hum_if_due()
        self._play_step_if_due()
        self._play_countdown_if_due()

    def _play_spark(self) -> None:
        is_in_chain = self._world.ticks - self._spark_at < _CHAIN_TICKS
        self._note = self._note + 1 if is_in_chain else 0
        self._spark_at = self._world.ticks
        self._play(f"spark-{min(self._note, NOTES - 1)}")

    def _play_hum_if_due(self) -> None:
        hum = self._hum()
        if hum and self._world.ticks - self._hummed_at >= _HUM_TICKS:
            self._hummed_at = self._world.ticks
            self._play(hum)

    def _play_step_if_due(self) -> None:
        runner = self._world.runner
        if runner.striding and runner.at.get_distance(self._stepped_at) > _STEP_LENGTH:
            self._stepped_at = runner.at
            self._play("step")

    def _play_countdown_if_due(self) -> None:
        """Sounds each of the last few seconds as it begins."""
        world = self._world
        before = self._second
        self._second = math.ceil(world.seconds_left)
        is_new_second = self._second < before
        if world.is_timed and is_new_second and 0 < self._second <= HURRY_SECONDS:
            self._play("hurry")

    def _hum(self) -> str | None:
        """Returns the sound of power flowing, if any does. It rises as the pack or relay fills."""
        world = self._world
        if world.delivering:
            return f"charge-{int((NOTES - 1) * world.relay_share)}"
        if world.charging or world.goals.feeding:
            return f"charge-{round((NOTES - 1) * world.pack_share)}"
        if world.draining and world.power:
            return "drain"
        return None
