"""Draws what a level's goals put in it: outlying relays, the cart, the boss and the storm.

Sizes and offsets are in points, and were matched by eye to the pictures.
"""

from itertools import pairwise
from random import Random

from arcade import LBWH, XYWH
from pymunk import Vec2d

from spacewar_arcade.games.final_hope.drawing import inks
from spacewar_arcade.games.final_hope.drawing.effects import CHEST, ORB
from spacewar_arcade.games.final_hope.drawing.figure_painter import DIM, FigurePainter
from spacewar_arcade.games.final_hope.drawing.minimap import storm_area
from spacewar_arcade.games.final_hope.rules.boss import BLAST_RADIUS, BOSS_RADIUS, Boss
from spacewar_arcade.games.final_hope.rules.goals import CART_REACH
from spacewar_arcade.games.final_hope.rules.levels.level_map import RUNNER_RADIUS
from spacewar_arcade.games.final_hope.rules.things import Cart, Outpost, Storm
from spacewar_arcade.ui.render.canvas import BLACK, WHITE

_OUTPOST_SCALE = 0.66  # An outlying relay is this share of the main one's size.
_CLOUD_SPACING = 90  # The clouds along the storm's front are this many points apart.
_CLOUDS_EACH_WAY = 7  # This many on each side of the middle one are enough to cross the window.
_BOLT_CHANCE = 0.16  # In each half second, a cloud has this chance of lightning.
_DOT_SPACING = 46  # The dots that mark the cart's way are this many points apart.


class GoalFigures(FigurePainter):
    def paint_below(self) -> None:
        goals = self._world.goals
        if goals.boss:
            self._paint_warning(goals.boss)
        if goals.cart:
            self._paint_cart(goals.cart)
        for outpost in goals.outposts:
            if self._is_in_view(outpost.at):
                self._paint_outpost(outpost)

    def paint_above(self) -> None:
        goals = self._world.goals
        if goals.feeding:
            self._paint_lightning(self._runner_at + CHEST, goals.feeding + CHEST, inks.POWER)
        if goals.boss and self._is_in_view(goals.boss.at):
            self._paint_boss(goals.boss)
        if goals.storm:
            self._paint_storm(goals.storm)

    def _paint_outpost(self, outpost: Outpost) -> None:
        at = outpost.at
        is_fed = self._world.goals.feeding == at
        self._paint_reach_ring(at, inks.RELAY, is_fed, self._world.rules.reach)
        tint = WHITE if outpost.is_lit else self._lighting(at)
        middle = at + Vec2d(0, 38 * _OUTPOST_SCALE)
        self._paint_sprite("relay", middle, width=80 * _OUTPOST_SCALE, tint=tint)
        if outpost.is_lit:
            orb = at + ORB * _OUTPOST_SCALE
            self._paint_glow(orb, radius=52, colour=inks.RELAY, alpha=0.9)
            self._canvas.disc(orb - self._camera, radius=5, colour=inks.RELAY_CORE, soft=2)
        share = outpost.charge / outpost.plan.holds
        self._paint_gauge(at - (0, 28), share, inks.RELAY, width=48, height=7)

    def _paint_cart(self, cart: Cart) -> None:
        self._paint_way_ahead(cart)
        if cart.ahead:
            is_fed = self._world.goals.feeding is not None
            self._paint_reach_ring(cart.at, inks.RELAY, is_fed, CART_REACH)
        self._paint_shadow(cart.at - (0, 6), across=60, down=44)
        self._paint_sprite("cart", cart.at, width=72, angle=cart.facing.angle)

    def _paint_way_ahead(self, cart: Cart) -> None:
        """Dots the cart's way. It is measured from the far end, so that the dots stay put."""
        for start, end in pairwise([*reversed(cart.ahead), cart.at]):
            for along in range(0, int(start.get_distance(end)), _DOT_SPACING):
                at = start + (end - start).normalized() * along
                if self._is_in_view(at):
                    self._canvas.disc(at - self._camera, radius=3, colour=inks.RELAY, alpha=0.55)

    def _paint_warning(self, boss: Boss) -> None:
        """Shows the red ring that the boss's next dive or blast will hit. It fills up till then."""
        if not boss.is_attacking:
            return
        is_blast = boss.phase == "swell"
        at = (boss.at if is_blast else boss.target) - self._camera
        radius = BLAST_RADIUS if is_blast else BOSS_RADIUS + RUNNER_RADIUS
        filled_share = 1 if boss.phase == "dive" else boss.share
        self._canvas.disc(at, radius * filled_share, inks.HARM, alpha=0.25)
        # To some eyes red is as grey as the ground, so the ring has a dark rim.
        self._canvas.disc(at, radius + 2, BLACK, alpha=0.8, stroke=7)
        self._canvas.disc(at, radius, inks.HARM, stroke=3)
        self._canvas.line(boss.at - self._camera, at, width=3, colour=inks.HARM, alpha=0.6)

    def _paint_boss(self, boss: Boss) -> None:
        self._paint_shadow(boss.at - (0, 14), across=110, down=70)
        if boss.phase in ("spent", "beaten"):
            self._paint_sprite("boss", boss.at, width=132, tint=DIM)
        else:  # It hovers and turns.
            at = boss.at + Vec2d(0, 22 + 4 * self._wave(rate=4))
            self._paint_glow(at, radius=130, colour=inks.HARM, alpha=0.6)
            self._paint_sprite("boss", at, width=132, angle=1.5 * self._time)
        if boss.phase == "spent":  # Its core throbs, over the time that is left to ram it.
            self._paint_glow(
                boss.at, radius=44 + 8 * self._wave(rate=12), colour=inks.WELL, alpha=1
            )
            self._paint_gauge(boss.at - (0, 76), 1 - boss.share, inks.WELL, width=48, height=7)

    def _paint_storm(self, storm: Storm) -> None:
        view = LBWH(0, 0, *self._view)
        covered = storm_area(storm, lambda at: at - self._camera, view)
        if covered:
            self._canvas.box(covered, inks.UNDER_STORM, alpha=0.72)
        # The clouds are numbered along the front, so each keeps its place as the camera moves.
        middle = self._camera + self._view / 2
        nearest = round(middle.dot(storm.way.perpendicular()) / _CLOUD_SPACING)
        for number in range(nearest - _CLOUDS_EACH_WAY, nearest + _CLOUDS_EACH_WAY + 1):
            self._paint_cloud(storm, number)

    def _paint_cloud(self, storm: Storm, number: int) -> None:
        along = storm.way.perpendicular()
        swirl = self._wave(rate=2, phase=2.1 * number)  # Neighbours swirl out of step.
        depth = storm.front - 36 + 16 * swirl
        at = along * number * _CLOUD_SPACING + storm.way * depth
        if not self._is_in_view(at):
            return
        rect = XYWH(*(at - self._camera), width=280 + 50 * swirl, height=280)
        self._canvas.image(self._halo_texture, rect, tint=inks.STORM)
        half_seconds = int(self._time * 2)
        chance = Random(half_seconds * 99 + number)  # Each cloud and moment has its own seed.
        if chance.random() < _BOLT_CHANCE:
            self._paint_lightning(at + storm.way * 30, at - storm.way * 150 + along * 70, inks.WELL)
