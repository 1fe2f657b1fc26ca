"""How ships are drawn. Sizes are shares of a hex's width, so they follow the zoom."""

import math
from collections import Counter
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.badge_shapes import SIDE_SHAPES, paint_shape
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.rules.data.theme import Race, Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import Point, quarter_turns
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.i18n import number
from spacewar_arcade.ui.render import fonts
from spacewar_arcade.ui.render.canvas import WHITE, XY, Canvas, blend, inset
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.render.textures import PIXEL_ART
from spacewar_arcade.ui.widgets import Painted, Widget

T = TypeVar("T")

LOW_SHIELDS = 0.3  # Below this share of its shields, a ship's bar turns to the colour of danger.
_RING_RADIUS = 0.42  # in hexes, for a ship of the usual size
_HULL_SIZE = 0.88
# A ship is drawn at its size beside the usual one's, within these limits.
_LEAST_BULK = 0.6
_MOST_BULK = 2.2
_LEAST_BOSS_BULK = 1.5
_PIXEL_ART_SIZE = 0.66  # Pixel art has no margin of its own, so it is drawn smaller.
_CLOAK_FADE = 0.6  # A ship with no picture for its cloak loses this much of its opacity.
_MOST_IN_CLUSTER = 5
_BEATEN_TINT = (110, 70, 60)


def _remembered(of_ship: Callable[[Observation, int], T]) -> Callable[[Observation, int], T]:
    """Keeps the answers for the latest Observation, since every frame asks for them many times."""
    latest: Observation | None = None
    answers: dict[int, T] = {}

    @wraps(of_ship)
    def answer(seen: Observation, seat: int) -> T:
        nonlocal latest
        if seen is not latest:
            latest = seen
            answers.clear()
        if seat not in answers:
            answers[seat] = of_ship(seen, seat)
        return answers[seat]

    return answer


def opacity_under_cloak(race: Race, cloak: float) -> float:
    """Returns the alpha of a ship's usual picture. `cloak` goes from 0 to 1 as it cloaks."""
    fade = 1 if race.cloaked_picture else _CLOAK_FADE
    return 1 - cloak * fade


def _rival_index(seen: Observation, seat: int) -> int:
    """Counts the seats of a ship's side that come before it. A spawned one goes by its owner."""
    who = seen.ships[seat].identity
    if who.spawning and who.spawning.owner is not None:
        seat = who.spawning.owner
    return sum(other.identity.side == who.side for other in seen.seated_ships[:seat])


def _viewers_side(seen: Observation) -> int:
    """An onlooker stands with a mission's own side, or else with the first captain."""
    if seen.seat >= 0:
        return seen.ships[seen.seat].identity.side
    if seen.mission:
        return seen.mission.own_side
    captained = (ship for ship in seen.ships if not ship.identity.is_sentry)
    return next(captained, seen.ships[0]).identity.side


@_remembered
def side_colour(seen: Observation, seat: int) -> RGB:
    """Returns a ship's colour. The theme's first is the viewer's, and allies have it paler.

    Where all enemies are on one side, each has a colour of its own, which its plans share.
    """
    board = seen.theme.board
    ship = seen.ships[seat]
    sides = [other.identity.side for other in seen.ships if not other.identity.is_sentry]
    if ship.identity.side not in sides:
        return blend(board.ink, board.ground, 0.35)
    sides = list(dict.fromkeys([_viewers_side(seen), *sides]))
    side_index = sides.index(ship.identity.side)
    if side_index > 0:
        others = board.sides[1:] or [board.threat]
        is_only_enemy = len(sides) == 2 and (seen.seat >= 0 or seen.mission)
        index = _rival_index(seen, seat) if is_only_enemy else side_index - 1
        return others[index % len(others)]
    is_ally = seen.seat not in (seat, ship.identity.commander) and seen.seat >= 0
    return blend(board.sides[0], board.ink, 0.55) if is_ally else board.sides[0]


def is_boss(seen: Observation, seat: int) -> bool:
    entry = seen.plan_of(seat)
    return entry is not None and entry.boss


@_remembered
def _bulk(seen: Observation, seat: int) -> float:
    usual_size = seen.theme.rules.ship.size
    size = seen.theme.size_of(seen.ships[seat].identity.race)
    least = _LEAST_BOSS_BULK if is_boss(seen, seat) else _LEAST_BULK
    return min(_MOST_BULK, max(least, size / usual_size))


def _set_text(canvas: Canvas, text: str, size: float) -> fonts.Block:
    return fonts.set_text(text, max(6, round(size * canvas.scale)), True, math.inf, 1)


def text_width(canvas: Canvas, text: str, size: float) -> float:
    """Returns how wide `write` makes that text, in points."""
    return _set_text(canvas, text, size).width / canvas.scale


def write(canvas: Canvas, text: str, at: XY, size: float, colour: RGB, alpha: float = 1) -> None:
    """Writes figures on the field. `size` is in points, with any font setting already in it."""
    block = _set_text(canvas, text, size)
    # Ships may share a hex, so their figures stay out of the record of texts that must not overlap.
    transcript = canvas.transcript
    canvas.transcript = None
    canvas.text(block, XYWH(*at, 1, 1), colour, "centre", alpha=alpha)
    canvas.transcript = transcript


@_remembered
def badge_shape(seen: Observation, seat: int) -> str:
    """The viewer's side is round, and a sole enemy side is square. Of several, each has a shape.

    Sentries stay square, as do the sides that are left over when the shapes run out.
    """
    side = seen.ships[seat].identity.side
    own_side = _viewers_side(seen)
    if side == own_side:
        return "round"
    sides = [ship.identity.side for ship in seen.ships if not ship.identity.is_sentry]
    enemies = [other for other in dict.fromkeys(sides) if other != own_side]
    if len(enemies) < 2:
        return "square"
    # Teams are served first, since a ship that fights alone is told by its number.
    seats = Counter(ship.identity.side for ship in seen.seated_ships)
    enemies.sort(key=lambda other: seats[other] < 2)
    shapes = dict(zip(enemies, SIDE_SHAPES, strict=False))
    return shapes.get(side, "square")


def paint_badge(canvas: Canvas, seen: Observation, seat: int, at: XY, radius: float) -> None:
    """Paints the seat's number, so that colour is not the only way to tell ships apart.

    Its shape tells the side. A spawned ship's is hollow.
    """
    colour = side_colour(seen, seat)
    ink = seen.theme.board.ground
    shape = badge_shape(seen, seat)
    paint_shape(canvas, shape, at, radius, colour)
    if seen.ships[seat].identity.spawning:
        paint_shape(canvas, shape, at, radius - 1.2, ink)
        ink = colour
    figure = seat + 1
    size = radius * (1.45 if figure < 10 else 1.1)  # Two digits must be smaller to fit.
    write(canvas, number(figure), at, size, ink)


def looks_of(theme: Theme, ship: SeenShip) -> Race:
    """Returns the ship's race, with the picture of the latest status that has one for it."""
    race = theme.race(ship.identity.race)
    for status in reversed(ship.outfit.statuses):
        if picture := theme.abilities[status.ability].ship_picture:
            return race.model_copy(update={"picture": picture, "cloaked_picture": None})
    return race


def portrait(theme: Theme, choice: str, size: float | None = None, faded: bool = False) -> Widget:
    """Shows a race's ship on its theme's ground, or a cluster of a random group's ships."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        plate = _paint_plate(canvas, rect, theme)
        if choice in theme.groups:
            _paint_group(canvas, plate, theme, choice)
        else:
            _paint_race(canvas, plate, theme.race(choice), faded)

    return Painted(paint).sized(size, size)


def ship_portrait(theme: Theme, ship: SeenShip, size: float, faded: bool = False) -> Widget:
    """Shows a ship of a battle as it looks now."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        _paint_race(canvas, _paint_plate(canvas, rect, theme), looks_of(theme, ship), faded)

    return Painted(paint).sized(size, size)


def _paint_plate(canvas: Canvas, rect: Rect, theme: Theme) -> Rect:
    side = min(rect.width, rect.height)
    plate = XYWH(rect.x, rect.y, side, side)
    board = theme.board
    canvas.box(plate, blend(board.ground, board.grid, 0.16), side * 0.2, foot=board.ground)
    return plate


def _paint_race(canvas: Canvas, plate: Rect, race: Race, faded: bool) -> None:
    if race.plate:
        canvas.box(plate, race.plate, radius=plate.width * 0.2, alpha=0.4 if faded else 1)
    margin = 0.17 if _is_pixel_art(canvas, race.picture) else 0.05
    canvas.picture(race.picture, inset(plate, plate.width * margin), alpha=0.3 if faded else 1)


def _paint_group(canvas: Canvas, plate: Rect, theme: Theme, group: str) -> None:
    """Paints a ring of the group's ships around a question mark. Pixel art is too small for it."""
    side = plate.width
    middle = (plate.x, plate.y)
    pictures = [theme.race(race).picture for race in theme.races_in(group)]
    shown = [picture for picture in pictures if not _is_pixel_art(canvas, picture)]
    shown = shown[:_MOST_IN_CLUSTER]
    for index, picture in enumerate(shown):
        angle = 2 * math.pi * index / len(shown) + 1  # The first is at the upper left.
        x = plate.x - math.sin(angle) * side * 0.27
        y = plate.y + math.cos(angle) * side * 0.27
        canvas.picture(picture, XYWH(x, y, side * 0.38, side * 0.38), alpha=0.8)
    canvas.disc(middle, side * 0.19, theme.board.ground, alpha=0.9)
    canvas.icon("help", middle, side * (0.3 if shown else 0.6), theme.board.ink)


def _is_pixel_art(canvas: Canvas, picture: str) -> bool:
    return max(canvas.textures.size(picture)) <= PIXEL_ART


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
        if _is_pixel_art(canvas, race.picture):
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
        is_pixels = _is_pixel_art(self._canvas, self._theme.race(who.race).picture)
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
