"""Draws what a level's goals put in it: outlying relays, the cart, the boss and the storm."""

import math
from itertools import pairwise
from random import Random

from arcade import LBWH, XYWH
from pymunk import Vec2d

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.drawing.effects import CHEST, ORB
from spacewar_arcade.games.final_hope.drawing.figure_painter import DIM, FigurePainter
from spacewar_arcade.games.final_hope.drawing.minimap import storm_area
from spacewar_arcade.games.final_hope.rules.boss import BLAST_RADIUS, BOSS_RADIUS, Boss
from spacewar_arcade.games.final_hope.rules.goals import CART_REACH
from spacewar_arcade.games.final_hope.rules.things import Cart, Outpost, Storm
from spacewar_arcade.ui.render.canvas import BLACK, WHITE

_OUTPOST_SCALE = 0.66  # An outlying relay is this share of the main one's size.
_CLOUD_SPACING = 90  # The clouds along the storm's front are this many points apart.


class GoalFigures(FigurePainter):
    def paint_below(self) -> None:
        goals = self._world.goals
        if goals.boss:
            self._warning(goals.boss)
        if goals.cart:
            self._cart(goals.cart)
        for outpost in goals.outposts:
            if self._is_in_view(outpost.at):
                self._outpost(outpost)

    def paint_above(self) -> None:
        goals = self._world.goals
        if goals.feeding:
            self._lightning(self._runner_at + CHEST, goals.feeding + CHEST, inks.POWER)
        if goals.boss and self._is_in_view(goals.boss.at):
            self._boss(goals.boss)
        if goals.storm:
            self._storm(goals.storm)

    def _gauge(self, at: Vec2d, share: float, colour: RGB) -> None:
        gauge = XYWH(*(at - self._camera), 48, 7)
        self._canvas.box(gauge, BLACK, 3, alpha=0.7)
        self._canvas.box(gauge.resize(max(4, 48 * share), 5).align_left(gauge.left), colour, 2)

    def _outpost(self, outpost: Outpost) -> None:
        at = outpost.at
        orb = outpost.at + ORB * _OUTPOST_SCALE
        self._reach_ring(at, inks.RELAY, self._world.goals.feeding == at)
        self._sprite(
            "relay",
            at + Vec2d(0, 38 * _OUTPOST_SCALE),
            80 * _OUTPOST_SCALE,
            self._lighting(at, 1 if outpost.is_lit else 0),
        )
        if outpost.is_lit:
            self._glow(orb, 52, inks.RELAY, 0.9)
            self._canvas.disc(orb - self._camera, 5, (255, 245, 215), soft=2)
        self._gauge(at - (0, 28), outpost.charge / outpost.plan.holds, inks.RELAY)

    def _cart(self, cart: Cart) -> None:
        for start, end in pairwise([*reversed(cart.ahead), cart.at]):
            for along in range(0, int(start.get_distance(end)), 46):
                at = start + (end - start).normalized() * along
                if self._is_in_view(at):
                    self._canvas.disc(at - self._camera, 3, inks.RELAY, alpha=0.55)
        if cart.ahead:
            self._reach_ring(cart.at, inks.RELAY, self._world.goals.feeding is not None, CART_REACH)
        self._shadow(cart.at - (0, 6), 60, 44)
        self._sprite("cart", cart.at, 72, angle=cart.facing.angle)

    def _warning(self, boss: Boss) -> None:
        """Shows the red ring that the boss's next dive or blast will hit."""
        if boss.act not in ("aim", "dive", "swell"):
            return
        is_blast = boss.act == "swell"
        at = (boss.at if is_blast else boss.target) - self._camera
        radius = BLAST_RADIUS if is_blast else BOSS_RADIUS + 12
        self._canvas.disc(
            at, radius * (1 if boss.act == "dive" else boss.share), inks.HARM, alpha=0.25
        )
        self._canvas.disc(at, radius, inks.HARM, stroke=3)
        self._canvas.line(boss.at - self._camera, at, 3, inks.HARM, alpha=0.6)

    def _boss(self, boss: Boss) -> None:
        is_down = boss.act in ("spent", "beaten")
        at = boss.at + Vec2d(0, 0 if is_down else 22 + 4 * math.sin(4 * self._time))
        self._shadow(boss.at - (0, 14), 110, 70)
        if not is_down:
            self._glow(at, 130, inks.HARM, 0.6)
        self._sprite("boss", at, 132, DIM if is_down else WHITE, 0 if is_down else 1.5 * self._time)
        if boss.act == "spent":
            self._glow(at, 44 + 8 * math.sin(12 * self._time), inks.WELL, 1)
            self._gauge(at - (0, 76), 1 - boss.share, inks.WELL)

    def _storm(self, storm: Storm) -> None:
        view = LBWH(0, 0, *self._view)
        canvas = self._canvas
        if covered := storm_area(storm, lambda at: at - self._camera, view):
            canvas.box(covered, (22, 16, 52), alpha=0.72)
        middle = self._camera + self._view / 2
        along = storm.way.perpendicular()
        first = round(middle.dot(along) / _CLOUD_SPACING)
        for n in range(first - 7, first + 8):
            swirl = math.sin(2 * self._time + 2.1 * n)
            at = along * n * _CLOUD_SPACING + storm.way * (storm.front - 36 + 16 * swirl)
            if self._is_in_view(at):
                rect = XYWH(*(at - self._camera), 280 + 50 * swirl, 280)
                canvas.image(self._halo_texture, rect, tint=inks.STORM)
                if Random(int(self._time * 2) * 99 + n).random() < 0.16:
                    self._lightning(
                        at + storm.way * 30, at - storm.way * 150 + along * 70, inks.WELL
                    )
