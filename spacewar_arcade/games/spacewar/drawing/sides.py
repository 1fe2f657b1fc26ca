"""Tells ships apart: the colour of each, and the badge with its number."""

from collections import Counter
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from arcade import Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.badge_shapes import SIDE_SHAPES, paint_shape
from spacewar_arcade.games.spacewar.drawing.field_text import write
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.i18n import number
from spacewar_arcade.ui.render.canvas import XY, Canvas, blend
from spacewar_arcade.ui.widgets import Painted, Widget

T = TypeVar("T")


def remembered(of_ship: Callable[[Observation, int], T]) -> Callable[[Observation, int], T]:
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


def _rival_index(seen: Observation, seat: int) -> int:
    """Counts the seats of a ship's side that come before it. A spawned one goes by its owner."""
    who = seen.ships[seat].identity
    if who.owner is not None:
        seat = who.owner
    return sum(other.side == who.side for other in seen.seated_ships[:seat])


def _crewed_sides(seen: Observation) -> list[int]:
    """Returns the sides that have more than sentries, in the order of their seats."""
    return list(dict.fromkeys(ship.side for ship in seen.ships if not ship.identity.is_sentry))


def _viewers_side(seen: Observation) -> int:
    """An onlooker stands with a mission's own side, or else with the first captain."""
    if seen.seat >= 0:
        return seen.ships[seen.seat].side
    if seen.mission:
        return seen.mission.own_side
    captained = (ship for ship in seen.ships if not ship.identity.is_sentry)
    return next(captained, seen.ships[0]).side


@remembered
def side_colour(seen: Observation, seat: int) -> RGB:
    """Returns a ship's colour. The theme's first is the viewer's, and allies have it paler.

    Where all enemies are on one side, each has a colour of its own, which its plans share.
    """
    board = seen.theme.board
    ship = seen.ships[seat]
    sides = _crewed_sides(seen)
    if ship.side not in sides:
        return blend(board.ink, board.ground, 0.35)
    sides = list(dict.fromkeys([_viewers_side(seen), *sides]))
    side_index = sides.index(ship.side)
    if side_index > 0:
        others = board.sides[1:] or [board.threat]
        is_only_enemy = len(sides) == 2 and (seen.seat >= 0 or seen.mission)
        index = _rival_index(seen, seat) if is_only_enemy else side_index - 1
        return others[index % len(others)]
    is_ally = seen.seat not in (seat, ship.identity.commander) and seen.seat >= 0
    return blend(board.sides[0], board.ink, 0.55) if is_ally else board.sides[0]


@remembered
def badge_shape(seen: Observation, seat: int) -> str:
    """The viewer's side is round, and a sole enemy side is square. Of several, each has a shape.

    Sentries stay square, as do the sides that are left over when the shapes run out.
    """
    side = seen.ships[seat].side
    own_side = _viewers_side(seen)
    if side == own_side:
        return "round"
    enemies = [other for other in _crewed_sides(seen) if other != own_side]
    if len(enemies) < 2:
        return "square"
    # Teams are served first, since a ship that fights alone is told by its number.
    seats = Counter(ship.side for ship in seen.seated_ships)
    enemies.sort(key=lambda other: seats[other] < 2)
    shapes = dict(zip(enemies, SIDE_SHAPES, strict=False))
    return shapes.get(side, "square")


def badge_widget(seen: Observation, seat: int | None, size: float) -> Widget:
    """Shows a ship's badge in a row of a panel. With no seat it only takes up the room."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        if seat is not None:
            paint_badge(canvas, seen, seat, (rect.x, rect.y), rect.width / 2)

    return Painted(paint).sized(size, size)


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
