"""Draws what the runner's tools put into the world: field relays, beams and thrown charges."""

import math

from pymunk import Vec2d

from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.drawing.effects import CHEST
from spacewar_arcade.games.final_hope.drawing.figure_painter import DIM, FigurePainter
from spacewar_arcade.games.final_hope.rules.gear import FLIGHT_SECONDS, FieldRelay, ThrownCharge
from spacewar_arcade.games.final_hope.rules.gear_rules import throw_target
from spacewar_arcade.ui.render.canvas import WHITE

_DISH = Vec2d(0, 30)  # A field relay's dish is this far from its foot.
# Pulses run along a beam this many points apart, at this many points a second.
_PULSE_GAP = 70
_PULSE_SPEED = 220
_ARC_HEIGHT = 90  # A thrown charge rises this high.
_SIGHT_RADIUS = 40


class GearFigures(FigurePainter):
    def paint_below(self) -> None:
        for relay in self._world.gear.field_relays:
            if relay.is_sending and self._world.phase == "playing":
                self._paint_beam(relay)
            if self._is_in_view(relay.at):
                self._paint_field_relay(relay)

    def paint_above(self) -> None:
        world = self._world
        if world.phase != "playing":
            return
        for charge in world.gear.charges:
            self._paint_charge(charge)
        target = throw_target(world) if world.gear.is_ready("throw") else None
        if target:
            self._paint_sight(target)

    def _paint_field_relay(self, relay: FieldRelay) -> None:
        self._paint_shadow(relay.at - (0, 4), across=26, down=12)
        tint = WHITE if relay.is_sending else DIM
        self._paint_sprite("field-relay", relay.at + Vec2d(0, 16), width=40, tint=tint)
        if relay.is_sending:
            self._paint_glow(relay.at + _DISH, 24 + 4 * self._wave(rate=6), inks.RELAY, alpha=0.8)
            self._paint_lightning(relay.well.at, relay.at + CHEST, inks.WELL)

    def _paint_beam(self, relay: FieldRelay) -> None:
        """Draws the beam in short pulses: one long line is slow without a graphics card."""
        start = relay.at + _DISH
        way, length = (self._world.level_map.relay - relay.at).normalized_and_length()
        width = 5 if self._world.gear.is_on_rail else 2.5
        first = int(self._time * _PULSE_SPEED) % _PULSE_GAP - _PULSE_GAP
        for along in range(first, int(length), _PULSE_GAP):
            tail = start + way * max(0, along)
            head = start + way * min(length, max(0, along + 0.6 * _PULSE_GAP))
            if self._is_in_view(tail):
                ends = tail - self._camera, head - self._camera
                self._canvas.line(*ends, width, inks.RELAY, alpha=0.7, glow=True)

    def _paint_charge(self, charge: ThrownCharge) -> None:
        share = max(0, charge.seconds - self._lag) / FLIGHT_SECONDS
        ground = charge.start.interpolate_to(charge.end, share)
        at = ground + CHEST + Vec2d(0, _ARC_HEIGHT * math.sin(math.pi * share))
        self._paint_reach_ring(
            charge.end, inks.TOOLS["throw"], True, self._world.rules.burst_radius
        )
        self._paint_shadow(ground, across=16, down=9)
        self._paint_glow(at, radius=34, colour=inks.TOOLS["throw"], alpha=0.9)
        self._paint_sprite("thrown-charge", at, width=26, angle=14 * self._time)

    def _paint_sight(self, target: Vec2d) -> None:
        """Puts four corners round what a charge would fly to."""
        middle = target - self._camera
        radius = _SIGHT_RADIUS + 2 * self._wave(rate=6)
        for degrees in (45, 135, 225, 315):
            outward = Vec2d(1, 0).rotated_degrees(degrees)
            corner = middle + outward * radius
            for turn in (-45, 45):
                arm = outward.rotated_degrees(turn) * 11
                self._canvas.line(corner, corner - arm, 3, inks.TOOLS["throw"])
