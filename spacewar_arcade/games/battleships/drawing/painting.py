"""Paints a chart, the same in every skin: water, ships, wrecks, shots and the coach's odds.

`side` is the width of one square. Most sizes are shares of it, so that any sea looks alike.
"""

import math
from collections.abc import Sequence
from functools import partial

from arcade import LBWH, XYWH, Rect
from PIL import Image

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.battleships.bots.coach import AS_GOOD, heat_map
from spacewar_arcade.games.battleships.drawing.bent_ships import bent_ship
from spacewar_arcade.games.battleships.drawing.grid import SeaGrid
from spacewar_arcade.games.battleships.drawing.islands import islands
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark, swept
from spacewar_arcade.games.battleships.rules.fleet import Fleet, FleetShip
from spacewar_arcade.games.battleships.rules.sea import Berth, Cell, Heading, row_name
from spacewar_arcade.i18n import number
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, XY, Canvas, blend, inset
from spacewar_arcade.ui.render.fonts import SMALL, Type
from spacewar_arcade.ui.render.look import look

ART = "assets/images/battleships/"
FRAME: RGB = (7, 22, 40)
FOAM: RGB = (190, 228, 244)
SIGHT: RGB = (93, 255, 208)
ALARM: RGB = (255, 112, 100)
EMBER: RGB = (255, 150, 50)
GOLD: RGB = (255, 222, 120)
RUST: RGB = (164, 134, 128)
_OIL: RGB = (6, 8, 14)
_SOOT: RGB = (30, 26, 40)
_WATER_RADIUS = 3
_WRECK_SWING = 0.26  # Each half of a wreck turns by this many radians, divided by its length.
# These are the pictures of ships that have none of their own, for lengths from 1 up.
_STOCK_PICTURES = ("launch", "pt-boat", "destroyer", "battleship", "carrier", "flagship")
# The coach's squares go through these colours as their chance rises. The best get the last.
_HEAT: tuple[RGB, ...] = ((26, 52, 104), (84, 54, 148), (172, 52, 110))
_HOTTEST: RGB = (255, 200, 96)


def _picture_of(ship: FleetShip) -> str:
    if ship.picture:
        return ship.picture
    stock = _STOCK_PICTURES[min(ship.length, len(_STOCK_PICTURES)) - 1]
    return f"{ART}{stock}.png"


def paint_ship(
    canvas: Canvas,
    ship: FleetShip,
    at: XY,
    side: float,
    tint: RGB = WHITE,
    alpha: float = 1,
    angle: float = 0,
) -> None:
    """Paints a ship centred on `at`. `side` is the size of one square."""
    rect = XYWH(*at, side * ship.extent.width, side * ship.extent.height)
    fits_stock_picture = ship.is_one_row and ship.length <= len(_STOCK_PICTURES)
    if ship.picture or fits_stock_picture:
        canvas.picture(_picture_of(ship), rect, tint=tint, alpha=alpha, angle=angle)
        return
    width = max(1, round(rect.width * canvas.scale))
    height = max(1, round(rect.height * canvas.scale))
    size = width, height
    texture = canvas.textures.made(
        ("bent", ship.squares, size),
        lambda: bent_ship(ship.squares).resize(size, Image.Resampling.LANCZOS),
    )
    canvas.image(texture, rect, tint=tint, alpha=alpha, angle=angle)


def paint_portrait(ship: FleetShip, canvas: Canvas, rect: Rect) -> None:
    """Paints a ship as large as fits."""
    side = min(rect.width / ship.extent.width, rect.height / ship.extent.height)
    paint_ship(canvas, ship, (rect.x, rect.y), side)


def angle_of(heading: Heading) -> float:
    down, right = heading.step
    return math.atan2(-down, right)


def paint_deep(canvas: Canvas, area: Rect) -> None:
    """Paints deep water behind a screen, unless the skin wants a plain ground."""
    if look().skin.backdrop:
        canvas.picture(f"{ART}deep.jpg", area, cover=True)


def _paint_chart_text(canvas: Canvas, text: str, at: XY, size: float, colour: RGB) -> None:
    """Writes on a chart. The size goes by its squares, not by the font setting."""
    block = look().typeset(text, Type(size / look().font_scale, bold=True))
    canvas.text(block, XYWH(*at, 3 * size, 2 * size), colour, "centre", verbatim=True)


def paint_water(canvas: Canvas, grid: SeaGrid) -> None:
    """Paints an empty sea: its frame, water, islands, lines and labels."""
    sea = grid.sea
    rounding = min(look().skin.radius * 0.8, grid.square / 3)
    canvas.box(grid.frame, FRAME, rounding)
    canvas.box(grid.frame, FOAM, rounding, alpha=0.14, stroke=1)
    canvas.picture(f"{ART}sea.jpg", grid.water, cover=True, radius=_WATER_RADIUS)
    if sea.islands:
        key = (sea.rows, sea.columns), sea.islands
        land = canvas.textures.made(key, partial(islands, sea))
        canvas.image(land, grid.water, radius=_WATER_RADIUS)
    _paint_grid_lines(canvas, grid)
    _paint_labels(canvas, grid)


def _paint_grid_lines(canvas: Canvas, grid: SeaGrid) -> None:
    water = grid.water
    side = grid.square
    hair = max(1, round(look().scale * 0.8)) / look().scale  # It is a whole number of pixels.
    for column in range(1, grid.sea.columns):
        line = LBWH(water.left + column * side, water.bottom, hair, water.height)
        canvas.box(line, FOAM, alpha=0.2)
    for row in range(1, grid.sea.rows):
        line = LBWH(water.left, water.bottom + row * side, water.width, hair)
        canvas.box(line, FOAM, alpha=0.2)
    canvas.box(water, FOAM, _WATER_RADIUS, alpha=0.4, stroke=1)


def _paint_labels(canvas: Canvas, grid: SeaGrid) -> None:
    water = grid.water
    sea = grid.sea
    # They are about as large as small text, as far as a square and the margin have room.
    wanted_size = SMALL.size * look().font_scale + grid.square / 40
    share = 0.56 if sea.columns > 10 else 0.75  # Two digits need more of a square's width.
    size = min(wanted_size, grid.square * share, grid.margin * 0.68)
    for column in range(sea.columns):
        at = grid.box(Cell(0, column)).x, (water.top + grid.frame.top) / 2
        _paint_chart_text(canvas, str(column), at, size, FOAM)
    for row in range(sea.rows):
        at = (water.left + grid.frame.left) / 2, grid.box(Cell(row, 0)).y
        _paint_chart_text(canvas, row_name(row), at, size, FOAM)


def paint_hull(
    canvas: Canvas,
    grid: SeaGrid,
    ship: FleetShip,
    berth: Berth,
    tint: RGB = WHITE,
    alpha: float = 1,
) -> None:
    span = grid.span(berth.covers(ship.squares))
    paint_ship(canvas, ship, (span.x, span.y), grid.square, tint, alpha, angle_of(berth.heading))


def patches(grid: SeaGrid, ship: FleetShip, berth: Berth) -> list[Rect]:
    """Returns the rectangles that a ship covers: one if it is straight, or else one a square."""
    hull = berth.covers(ship.squares)
    if math.prod(ship.extent) == len(hull):
        return [grid.span(hull)]
    return [grid.box(cell) for cell in hull]


def paint_ships(
    canvas: Canvas, grid: SeaGrid, fleet: Fleet, berths: Sequence[Berth | None]
) -> None:
    side = grid.square
    for ship, berth in zip(fleet.ships, berths, strict=True):
        if berth:
            for patch in patches(grid, ship, berth):
                canvas.box(inset(patch, side * 0.17), FOAM, side / 3, alpha=0.3, soft=side * 0.2)
            paint_hull(canvas, grid, ship, berth)


def paint_cross(canvas: Canvas, at: XY, reach: float, colour: RGB) -> None:
    x, y = at
    thickness = reach * 0.42
    for ink, width in ((BLACK, thickness + 2), (colour, thickness)):  # The black is its outline.
        for way in (-reach, reach):
            canvas.line((x - reach, y - way), (x + reach, y + way), width, ink)


def _half_of(span: Rect, heading: Heading, end: int, crack: float) -> Rect:
    """Returns the half at the bow for an `end` of 1, or at the stern for -1, moved off a crack."""
    down, right = heading.step
    if right:
        half = span.resize(width=span.width / 2)
        return half.move(dx=end * right * (half.width / 2 + crack))
    half = span.resize(height=span.height / 2)
    return half.move(dy=-end * down * (half.height / 2 + crack))


def _paint_wreck(canvas: Canvas, grid: SeaGrid, ship: FleetShip, berth: Berth) -> None:
    """Paints a ship broken in two on its oil, with each half swung a little off the line."""
    side = grid.square
    hull = berth.covers(ship.squares)
    span = grid.span(hull)
    for oil in patches(grid, ship, berth):
        canvas.box(inset(oil, side * 0.06), _OIL, side * 0.4, alpha=0.7, soft=side * 0.14)
    for end in (-1, 1):  # These are the stern and the bow.
        angle = angle_of(berth.heading) + end * _WRECK_SWING / max(2, ship.length)
        with canvas.clipped(_half_of(span, berth.heading, end, crack=side * 0.05)):
            paint_ship(canvas, ship, (span.x, span.y), side, tint=RUST, alpha=0.92, angle=angle)
    if ship.is_one_row:  # The middle of a bent ship may be open water.
        canvas.picture(f"{ART}fire.png", span.resize(side * 0.8, side * 0.8), tint=_SOOT)
    for cell in hull:
        paint_cross(canvas, grid.centre(cell), side * 0.1, ALARM)


def paint_chart(
    canvas: Canvas,
    grid: SeaGrid,
    fleet: Fleet,
    chart: Chart,
    layout: Sequence[Berth | None] | None,
    *,
    odds: bool = False,
) -> None:
    paint_water(canvas, grid)
    _paint_empty_squares(canvas, grid, chart)
    if odds:
        _paint_odds(canvas, grid, chart)
    for cell in chart.cells(Mark.MISS):
        canvas.picture(f"{ART}foam.png", grid.box(cell), alpha=0.8, angle=_twist(cell))
    if layout:
        afloat = [None if sunk else berth for berth, sunk in zip(layout, chart.wrecks, strict=True)]
        paint_ships(canvas, grid, fleet, afloat)
    for ship, wreck in zip(fleet.ships, chart.wrecks, strict=True):
        if wreck:
            _paint_wreck(canvas, grid, ship, wreck)
    for cell in chart.cells(Mark.HIT):
        _paint_fire(canvas, grid, cell)
    if chart.sweep:
        paint_sweep(canvas, grid, chart.sweep.middle, number(chart.sweep.echoes))


def _paint_empty_squares(canvas: Canvas, grid: SeaGrid, chart: Chart) -> None:
    """Darkens the squares that are known to hold no ship, and dots those never fired at."""
    for mark in (Mark.MISS, Mark.CLEAR):
        for cell in chart.cells(mark):
            canvas.box(inset(grid.box(cell), 0.5), FRAME, alpha=0.36)
    dot_radius = max(1.3, grid.square * 0.055)
    for cell in chart.cells(Mark.CLEAR):
        canvas.disc(grid.centre(cell), dot_radius, FOAM, alpha=0.6)


def _paint_fire(canvas: Canvas, grid: SeaGrid, cell: Cell) -> None:
    side = grid.square
    canvas.disc(grid.centre(cell), side * 0.36, EMBER, alpha=0.45, soft=side * 0.3, glow=True)
    canvas.picture(f"{ART}fire.png", grid.box(cell), angle=_twist(cell))


def paint_sweep(canvas: Canvas, grid: SeaGrid, middle: Cell, count: str = "") -> None:
    """Outlines the swept squares. The count stands on a corner, where it hides none."""
    area = grid.span(swept(grid.sea, middle))
    canvas.box(area, SIGHT, radius=4, alpha=0.07 if count else 0.2)
    canvas.box(area, SIGHT, radius=4, stroke=2)
    if count:
        radius = max(8, grid.square * 0.26)
        at = min(area.right, grid.water.right - radius), min(area.top, grid.water.top - radius)
        canvas.disc(at, radius, SIGHT)
        _paint_chart_text(canvas, count, at, radius * 1.4, FRAME)


def _twist(cell: Cell) -> float:
    """Returns an angle for a square's picture, so that no two neighbours look alike."""
    return cell.row * 2.4 + cell.column * 1.1


def _heat_colour(chance: float, best: float) -> RGB:
    if chance >= best * AS_GOOD:
        return _HOTTEST
    # The power keeps middling squares cool, so that the good ones stand out.
    along = (chance / best) ** 1.5 * (len(_HEAT) - 1)
    step = min(int(along), len(_HEAT) - 2)
    return blend(_HEAT[step], _HEAT[step + 1], along - step)


def _paint_odds(canvas: Canvas, grid: SeaGrid, chart: Chart) -> None:
    odds = heat_map(chart)
    side = grid.square
    best = max(odds.values(), default=1)
    for cell, chance in odds.items():
        tile = inset(grid.box(cell), side * 0.05)
        canvas.box(tile, _heat_colour(chance, best), side * 0.14, alpha=0.92)
    text_size = min(max(13, side * 0.28) * look().font_scale, side * 0.46)
    for cell, chance in odds.items():
        ink = FRAME if chance >= best * AS_GOOD else WHITE
        percentage = max(1, round(100 * chance))  # A 0 would say that no ship can lie there.
        _paint_chart_text(canvas, number(percentage), grid.centre(cell), text_size, ink)
