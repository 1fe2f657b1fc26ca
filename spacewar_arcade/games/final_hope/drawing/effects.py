"""Turns what happens in the world into particles, floating words and shakes."""

import math
from dataclasses import dataclass

import numpy as np
from arcade import XYWH
from pymunk import Vec2d

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.rules.events import Event
from spacewar_arcade.games.final_hope.rules.levels.surfaces import CELL, Surface
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.i18n import _, signed
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Canvas
from spacewar_arcade.ui.render.fonts import BODY
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.render.particles import Particles
from spacewar_arcade.ui.screen import Window

CHEST = Vec2d(0, 12)  # The runner's chest is this far from its feet.
ORB = Vec2d(0, 83)  # The relay's orb is this far from its foot.
_SHAKES = {
    "bump": 2.5,
    "shove": 3,
    "crash": 8,
    "break": 9,
    "theft": 6,
    "zap": 5,
    "blast": 7,
    "strike": 12,
}
_SPRAY: dict[Surface, RGB] = {Surface.ICE: (210, 235, 255), Surface.MUD: (130, 92, 55)}
_WORDS_SECONDS = 1.1
_RING_SECONDS = 0.45
_RUBBLE_HEAPS = 9  # A wall that breaks throws up rubble at this many of its cells.
_SHAKE_FADING = 9  # A shake dies away at this rate a second.


@dataclass(frozen=True)
class _Mark:
    """Words that rise from a place, or a ring that grows if there are no words."""

    at: Vec2d
    colour: RGB
    born: float
    words: str = ""


class WorldEffects:
    def __init__(self, window: Window, world: World) -> None:
        self._window = window
        self._world = world
        self.particles = Particles()
        self._marks: list[_Mark] = []
        self._time = 0.0
        self._shake = 0.0

    @property
    def shake(self) -> Vec2d:
        if self._window.reduced_motion:
            return Vec2d(0, 0)
        # Two unrelated frequencies make the shaking look irregular.
        return Vec2d(math.sin(71 * self._time), math.cos(53 * self._time)) * self._shake

    def _emit(
        self,
        name: str,
        at: Vec2d,
        tint: RGB = WHITE,
        seconds: float | None = None,
        angle: float = 0,
    ) -> None:
        if emitter := self._window.emitter(f"final-hope-{name}"):
            self.particles.emit(emitter, at, tint=tint, seconds=seconds, angle=angle)

    def _mark(self, at: Vec2d, colour: RGB, words: str = "") -> None:
        self._marks.append(_Mark(at, colour, self._time, words))

    def show(self, event: Event) -> None:
        what = event.what
        at = event.at
        self._shake = max(self._shake, _SHAKES.get(what, 0))
        match what:
            case "spark":
                self._emit("glint", at, inks.POWER)
            case "time" | "magnet" | "overdrive" | "insulation":
                gain = _("{gain} s", gain=signed(round(event.amount)))
                self._emit("burst", at, inks.BOOSTS[what])
                self._mark(at, inks.BOOSTS[what])
                words = gain if what == "time" else inks.boost_name(what)
                self._mark(self._world.runner.at, inks.BOOSTS[what], words)
            case "bump" | "shove":
                self._emit("rubble", at, (150, 145, 170))
            case "crash" | "theft":
                self._emit("burst", at, inks.HARM if what == "theft" else inks.POWER)
                self._mark(at, inks.HARM)
                if lost := round(event.amount):
                    self._mark(at, inks.HARM, signed(-lost))
            case "break":
                rows, columns = np.nonzero(self._world.level_map.brittle == event.amount)
                for n in np.linspace(0, len(rows) - 1, _RUBBLE_HEAPS, dtype=int):
                    self._emit("rubble", Vec2d(columns[n], rows[n]) * CELL, (230, 160, 95))
                self._emit("burst", at, inks.RELAY)
            case "zap" | "well-empty":
                self._emit("burst", at, inks.WELL)
                self._mark(at, inks.WELL)
            case "lit" | "strike" | "blast" | "dark":
                colour = inks.RELAY if what in ("lit", "strike") else inks.HARM
                self._emit("burst", at, colour)
                self._mark(at, colour)
            case "opened":
                self._mark(self._world.runner.at, inks.RELAY, _("The relay is open"))
            case "won":
                self._emit("surge", at + ORB)

    def advance(self, seconds: float) -> None:
        world = self._world
        runner = self._world.runner
        self._time += seconds
        self._shake *= math.exp(-_SHAKE_FADING * seconds)
        self._marks = [mark for mark in self._marks if self._time - mark.born < _WORDS_SECONDS]
        self.particles.advance(seconds)
        behind = (-runner.velocity).angle
        if runner.running:
            tint = inks.BOOSTS["overdrive"] if "overdrive" in world.boosts else inks.POWER
            self._emit("trail", runner.at + CHEST, tint, seconds, behind)
        surface = world.level_map.surface(runner.at)
        if runner.velocity.length > 50 and (runner.running or surface in _SPRAY):
            tint = _SPRAY.get(surface, (130, 122, 150))
            self._emit("dust", runner.at - (0, 8), tint, seconds, behind)
        if world.charging:
            self._emit("fountain", world.charging.at, inks.WELL, seconds)
        if world.delivering or world.phase == "won":
            self._emit("fountain", world.level_map.relay + ORB, inks.RELAY, seconds)
        if world.draining and world.power:
            self._emit("fountain", runner.at, inks.HARM, seconds)

    def paint(self, canvas: Canvas, camera: Vec2d) -> None:
        points = self.particles.points()
        points[:, :2] -= camera  # Each row is a particle, and begins with its x and y.
        canvas.dots(points)
        for mark in self._marks:
            age = self._time - mark.born
            (x, y) = mark.at - camera
            # Words are left out of a transcript, which would report their overlaps.
            if mark.words and canvas.transcript is None:
                block = look().typeset(mark.words, BODY.strong)
                alpha = min(1, 3 * (_WORDS_SECONDS - age))
                room = XYWH(x, y + 62 + 30 * age, 400, 40)
                canvas.text(block, room.move(1, -1), BLACK, "centre", alpha=alpha)
                canvas.text(block, room, mark.colour, "centre", alpha=alpha)
            elif not mark.words and (share := age / _RING_SECONDS) < 1:
                radius = 12 + 50 * math.sqrt(share)
                canvas.disc((x, y), radius, mark.colour, alpha=1 - share, stroke=3, glow=True)
