"""How ships are drawn. Sizes are shares of a hex's width, so they follow the zoom."""

import math

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.portraits import (
    is_pixel_art,
    looks_of,
)
from spacewar_arcade.games.spacewar.drawing.sides import (
    remembered,
    side_colour,
)
from spacewar_arcade.games.spacewar.rules.data.theme import Race
from spacewar_arcade.games.spacewar.rules.geometry.field import Point, quarter_turns
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.ui.render.canvas import WHITE, XY, Canvas, inset
from spacewar_arcade.ui.render.look import look

LOW_SHIELDS = 0.3  # Below this share of its shields, a ship's bar turns to the colour of danger.
_RING_RADIUS = 0.42  # in hexes, for a ship of the usual size
_HULL_SIZE = 0.88
# A ship is drawn at its size beside the usual one's, within these limits.
_LEAST_BULK = 0.6
_MOST_BULK = 2.2
_LEAST_BOSS_BULK = 1.5
_PIXEL_ART_SIZE = 0.66  # Pixel art has no margin of its own, so it is drawn smaller.
_CLOAK_FADE = 0.6  # A ship with no picture for its cloak loses this much of its opacity.
_BEATEN_TINT = (110, 70, 60)


def opacity_under_cloak(race: Race, cloak: float) -> float:
    """Returns the alpha of a ship's usual picture. `cloak` goes from 0 to 1 as it cloaks."""
    fade = 1 if race.cloaked_picture else _CLOAK_FADE
    return 1 - cloak * fade


def is_boss(seen: Observation, seat: int) -> bool:
    entry = seen.entry_of(seat)
    return entry is not None and entry.boss


@remembered
def _bulk(seen: Observation, seat: int) -> float:
    usual_size = seen.theme.rules.ship.size
    size = seen.theme.size_of(seen.ships[seat].identity.race)
    least = _LEAST_BOSS_BULK if is_boss(seen, seat) else _LEAST_BULK
    return min(_MOST_BULK, max(least, size / usual_size))


class Sprites:
    """Paints the ships of one Observation. It is cheap, and is made anew for each frame."""

    def __init__(self, canvas: Canvas, chart: FieldChart, seen: Observation) -> None:
        self._canvas = canvas
        self._chart = chart
        self._seen = seen
        self._theme = seen.theme
        self._me = seen.me

    def radius(self, seat: int) -> float:
        """Returns that of the ring around a ship, in points."""
        return self._chart.hex * _RING_RADIUS * _bulk(self._seen, seat)

    def _hull_size(self, seat: int, race: Race) -> float:
        canvas = self._canvas
        size = self._chart.hex * _HULL_SIZE * _bulk(self._seen, seat)
        if is_pixel_art(canvas, race.picture):
            size *= _PIXEL_ART_SIZE
            # It stays crisp at a whole number of screen pixels for each of its own.
            unscaled = max(canvas.textures.size(race.picture)) / canvas.scale
            if size > 2 * unscaled:
                size = round(size / unscaled) * unscaled
        return size

    def hull(
        self,
        seat: int,
        at: XY,
        angle: float,
        alpha: float = 1,
        cloak: float = 0,
        scale: float = 1,
        tint: RGB = WHITE,
    ) -> None:
        """Paints only the ship's picture. `cloak` goes from 0 to 1 as it cloaks."""
        canvas = self._canvas
        race = looks_of(self._theme, self._seen.ships[seat])
        size = self._hull_size(seat, race) * scale
        rect = XYWH(*at, size, size)
        if race.plate:
            radius = self.radius(seat) * 0.9 * scale
            canvas.disc(at, radius, race.plate, alpha=alpha * (1 - 0.5 * cloak))
        if race.cloaked_picture and cloak:
            canvas.picture(race.cloaked_picture, rect, angle=angle, alpha=alpha * cloak)
        opacity = opacity_under_cloak(race, cloak)
        canvas.picture(race.picture, rect, tint=tint, angle=angle, alpha=alpha * opacity)

    def body(
        self,
        seat: int,
        at: XY,
        angle: float,
        alpha: float = 1,
        cloak: float = 0,
        flash: float = 0,
        is_beaten: bool = False,
    ) -> None:
        """Paints the hull in a ring of its colour, which is thick for the player's ship.

        One that is beaten has lost its ring, and is charred.
        """
        at = self._within_field(seat, at)
        canvas = self._canvas
        board = self._theme.board
        radius = self.radius(seat)
        colour = side_colour(self._seen, seat)
        if is_beaten:
            self.hull(seat, at, angle, alpha, cloak, tint=_BEATEN_TINT)
            canvas.icon("burst", at, radius, board.threat, alpha)
        else:
            canvas.disc(at, radius, board.ground, alpha=0.6 * alpha * (1 - cloak))
            if not board.retro:
                canvas.disc(
                    at, radius * 0.8, colour, alpha=0.25 * alpha, soft=radius / 2, glow=True
                )
            ring_width = 3 if self._me and seat == self._me.seat else 1.8
            canvas.disc(at, radius, colour, alpha=alpha * (1 - 0.6 * cloak), stroke=ring_width)
            self.hull(seat, at, angle, alpha, cloak)
        if flash:
            canvas.disc(at, radius * 0.8, WHITE, alpha=0.8 * flash, soft=radius / 3, glow=True)

    def angle(self, seat: int, heading: Point) -> float:
        who = self._seen.ships[seat].identity
        if who.is_sentry:
            return 0
        # Pixel-perfect hits follow the four facings, so the picture must too.
        is_pixels = is_pixel_art(self._canvas, self._theme.race(who.race).picture)
        if is_pixels or self._theme.board.retro or self._seen.pixel_perfect:
            return -quarter_turns(heading) * math.pi / 2
        return self._chart.angle(heading)

    def standing(self) -> None:
        """Paints every ship where it stands between turns. The viewer's own comes on top."""
        for ship in sorted(self._seen.ships, key=lambda ship: ship.seat == self._seen.seat):
            if not ship.alive:
                continue
            at = self._spot_of(ship)
            if ship.position:
                angle = self.angle(ship.seat, ship.position.heading)
                self.body(ship.seat, at, angle, cloak=1 if ship.cloaked else 0)
            else:
                colour = side_colour(self._seen, ship.seat)
                self._canvas.icon("hidden", at, self._chart.hex * 0.55, colour, alpha=0.75)

    def room_of(self, ship: SeenShip) -> Rect:
        """Returns the box that a standing ship takes, or the mark where it was last seen."""
        side = 2 * self.radius(ship.seat) if ship.position else self._chart.hex * 0.55
        return XYWH(*self._spot_of(ship), side, side)

    def _spot_of(self, ship: SeenShip) -> XY:
        """Ships that share a hex stand side by side."""
        chart = self._chart
        if ship.position is None:
            return chart.at(ship.glimpse.at) if ship.glimpse else chart.centre(ship.known.at)
        x, y = chart.centre(ship.position.at)
        sharing = [other.seat for other in self._seen.ships_at(ship.position.at)]
        from_middle = sharing.index(ship.seat) - (len(sharing) - 1) / 2
        return self._within_field(ship.seat, (x + from_middle * chart.hex * 0.3, y))

    def _within_field(self, seat: int, at: XY) -> XY:
        """A ship that is larger than its edge hex stands a little inward, clear of the panels."""
        chart = self._chart
        if chart.clip:
            return at
        room = inset(chart.rect, self.radius(seat))
        return min(max(at[0], room.left), room.right), min(max(at[1], room.bottom), room.top)


def shield_ink(share: float) -> RGB:
    return look().colour("danger" if share < LOW_SHIELDS else "good")
