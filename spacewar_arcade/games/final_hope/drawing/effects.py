"""Turns what happens in the world into particles, floating words and shakes."""

import math
from dataclasses import dataclass

import numpy as np
from arcade import XYWH
from pymunk import Vec2d

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.drawing.labels import boost_name
from spacewar_arcade.games.final_hope.rules.events import WorldEvent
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
# Each of these events shakes the camera by this many points.
_SHAKES = {
    "bump": 2.5,
    "shove": 3,
    "crash": 8,
    "break": 9,
    "theft": 6,
    "zap": 5,
    "blast": 7,
    "strike": 12,
    "dash": 2,
    "burst": 5,
}
_SPRAY: dict[Surface, RGB] = {Surface.ICE: (210, 235, 255), Surface.MUD: (130, 92, 55)}
_DUST: RGB = (130, 122, 150)
_STONE_CHIPS: RGB = (150, 145, 170)
_WALL_CHIPS: RGB = (230, 160, 95)
_LEAST_SPEED_FOR_DUST = 50
_HEELS = Vec2d(0, -8)
# Words last this many seconds, and rise from this height at this many points a second.
_WORDS_SECONDS = 1.1
_WORDS_HEIGHT = 62
_WORDS_SPEED = 30
# A ring lasts this many seconds, and grows from this radius by this many points.
_RING_SECONDS = 0.45
_RING_RADIUS = 12
_RING_GROWTH = 50
_RUBBLE_HEAPS = 9  # A wall that breaks throws up rubble at this many of its cells.
_SHAKE_FADING = 9  # A shake dies away at this rate a second.


@dataclass(frozen=True)
class _Popup:
    """Words that rise from a place, or a ring that grows if there are no words."""

    at: Vec2d
    colour: RGB
    born: float
    words: str = ""
    growth: float = _RING_GROWTH


class WorldEffects:
    def __init__(self, window: Window, world: World) -> None:
        self._window = window
        self._world = world
        self.particles = Particles()
        self._popups: list[_Popup] = []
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

    def _pop_up(self, at: Vec2d, colour: RGB, words: str = "") -> None:
        self._popups.append(_Popup(at, colour, self._time, words))

    def _emit_rubble_of_wall(self, wall: int) -> None:
        rows, columns = np.nonzero(self._world.level_map.brittle == wall)
        for cell in np.linspace(0, len(rows) - 1, _RUBBLE_HEAPS, dtype=int):
            self._emit("rubble", Vec2d(columns[cell], rows[cell]) * CELL, _WALL_CHIPS)

    def show(self, event: WorldEvent) -> None:
        what = event.what
        at = event.at
        self._shake = max(self._shake, _SHAKES.get(what, 0))
        match what:
            case "spark":
                self._emit("glint", at, inks.POWER)
            case "time" | "magnet" | "overdrive" | "insulation":
                gain = _("{gain} s", gain=signed(round(event.amount)))
                self._emit("burst", at, inks.BOOSTS[what])
                self._pop_up(at, inks.BOOSTS[what])
                words = gain if what == "time" else boost_name(what)
                self._pop_up(self._world.runner.at, inks.BOOSTS[what], words)
            case "bump" | "shove":
                self._emit("rubble", at, _STONE_CHIPS)
            case "crash" | "theft":
                self._emit("burst", at, inks.HARM if what == "theft" else inks.POWER)
                self._pop_up(at, inks.HARM)
                lost = round(event.amount)
                if lost:
                    self._pop_up(at, inks.HARM, signed(-lost))
            case "break":
                self._emit_rubble_of_wall(int(event.amount))
                self._emit("burst", at, inks.RELAY)
            case "zap" | "well-empty":
                self._emit("burst", at, inks.WELL)
                self._pop_up(at, inks.WELL)
            case "lit" | "strike" | "blast" | "dark":
                colour = inks.RELAY if what in ("lit", "strike") else inks.HARM
                self._emit("burst", at, colour)
                self._pop_up(at, colour)
            case "opened":
                self._pop_up(self._world.runner.at, inks.RELAY, _("The relay is open"))
            case "won":
                self._emit("surge", at + ORB)
            case _:
                self._show_tools_event(event)

    def _show_tools_event(self, event: WorldEvent) -> None:
        at = event.at
        match event.what:
            case "dash":
                self._pop_up(at, inks.TOOLS["dash"])
            case "burst":
                self._emit("burst", at, inks.TOOLS["throw"])
                growth = event.amount - _RING_RADIUS
                self._popups.append(_Popup(at, inks.TOOLS["throw"], self._time, growth=growth))
            case "draw":
                self._emit("burst", at, inks.WELL)
                self._emit("glint", self._world.runner.at + CHEST, inks.WELL)
                self._pop_up(self._world.runner.at, inks.WELL, signed(round(event.amount)))
            case "drop":
                self._pop_up(at, inks.RELAY)
            case "surge":
                self._emit("burst", at, inks.RELAY)
                self._pop_up(at, inks.RELAY, signed(round(event.amount)))
            case "no-well":
                self._pop_up(at, WHITE, _("Drop it inside the ring of a well with power"))

    def advance(self, seconds: float) -> None:
        self._time += seconds
        self._shake *= math.exp(-_SHAKE_FADING * seconds)
        self._popups = [popup for popup in self._popups if self._time - popup.born < _WORDS_SECONDS]
        self.particles.advance(seconds)
        self._emit_streams(seconds)

    def _emit_streams(self, seconds: float) -> None:
        """Emits the particles of what goes on for a while: running, and power that flows."""
        world = self._world
        runner = world.runner
        behind = (-runner.velocity).angle
        if runner.running:
            tint = inks.BOOSTS["overdrive"] if "overdrive" in world.boosts else inks.POWER
            self._emit("trail", runner.at + CHEST, tint, seconds, behind)
        if runner.is_dashing or world.gear.is_on_rail:
            self._emit("trail", runner.at + CHEST, inks.TOOLS["dash"], seconds, behind)
        surface = world.level_map.surface(runner.at)
        if runner.velocity.length > _LEAST_SPEED_FOR_DUST and (runner.running or surface in _SPRAY):
            tint = _SPRAY.get(surface, _DUST)
            self._emit("dust", runner.at + _HEELS, tint, seconds, behind)
        if world.charging:
            self._emit("fountain", world.charging.at, inks.WELL, seconds)
        if world.delivering or world.phase == "won":
            self._emit("fountain", world.level_map.relay + ORB, inks.RELAY, seconds)
        if world.draining and world.power:
            self._emit("fountain", runner.at, inks.HARM, seconds)

    def paint(self, canvas: Canvas, camera: Vec2d, view: Vec2d) -> None:
        points = self.particles.points()
        points[:, :2] -= camera  # Each row is a particle, and begins with its x and y.
        canvas.dots(points)
        for popup in self._popups:
            age = self._time - popup.born
            at = popup.at - camera
            if not popup.words:
                _paint_ring(canvas, popup, at, age)
            elif canvas.transcript is None:  # A transcript would report that words overlap.
                _paint_words(canvas, popup, at, age, view)


def _paint_words(canvas: Canvas, popup: _Popup, at: Vec2d, age: float, view: Vec2d) -> None:
    block = look().typeset(popup.words, BODY.strong)
    alpha = min(1, 3 * (_WORDS_SECONDS - age))  # They fade in their last third of a second.
    x = at.x
    if 0 <= x <= view.x:  # Words about something in view stay whole beside the window's edge.
        x = min(max(x, block.width / 2), view.x - block.width / 2)
    room = XYWH(x, at.y + _WORDS_HEIGHT + _WORDS_SPEED * age, width=block.width, height=40)
    shadow = room.move(1, -1)
    canvas.text(block, shadow, BLACK, "centre", alpha=alpha)
    canvas.text(block, room, popup.colour, "centre", alpha=alpha)


def _paint_ring(canvas: Canvas, popup: _Popup, at: Vec2d, age: float) -> None:
    share = age / _RING_SECONDS
    if share < 1:
        radius = _RING_RADIUS + popup.growth * math.sqrt(share)  # It grows fastest at first.
        canvas.disc(at, radius, popup.colour, alpha=1 - share, stroke=3, glow=True)
