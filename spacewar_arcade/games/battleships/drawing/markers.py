"""Paints what lies over a chart: the cursor, the gun's sight, captions and banners."""

from arcade import LBWH, XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.battleships.drawing.grid import SeaGrid
from spacewar_arcade.games.battleships.drawing.painting import FRAME, SIGHT
from spacewar_arcade.games.battleships.rules.sea import Cell
from spacewar_arcade.i18n import percent
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, XY, Canvas
from spacewar_arcade.ui.render.fonts import HEADING
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets.base import window

_BANNER_RADIUS = 10


def paint_brackets(canvas: Canvas, box: Rect, colour: RGB, alpha: float = 1) -> None:
    """Marks the four corners of a square."""
    arm = box.width * 0.22
    width = max(1.5, box.width * 0.055)
    for x, right in ((box.left, arm), (box.right, -arm)):
        for y, up in ((box.bottom, arm), (box.top, -arm)):
            canvas.line((x, y), (x + right, y), width, colour, alpha=alpha)
            canvas.line((x, y), (x, y + up), width, colour, alpha=alpha)


def paint_sight(canvas: Canvas, at: XY, radius: float, colour: RGB, alpha: float = 1) -> None:
    """Paints a gun's sight: a ring with four ticks across it, over a dark outline."""
    x, y = at
    width = max(1.5, radius * 0.11)
    tick_start = radius * 0.66
    tick_end = radius * 1.22
    for ink, outline in ((FRAME, 2), (colour, 0)):
        canvas.disc(at, radius + outline / 2, ink, alpha=alpha, stroke=width + outline)
        for right, up in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            near = x + right * tick_start, y + up * tick_start
            far = x + right * tick_end, y + up * tick_end
            canvas.line(near, far, width + outline, ink, alpha=alpha)


def paint_bearing(canvas: Canvas, grid: SeaGrid, cell: Cell) -> None:
    """Lights a square's row and column up to their labels."""
    box = grid.box(cell)
    frame = grid.frame
    water = grid.water
    canvas.box(LBWH(frame.left, box.bottom, water.right - frame.left, box.height), SIGHT, alpha=0.1)
    canvas.box(LBWH(box.left, water.bottom, box.width, frame.top - water.bottom), SIGHT, alpha=0.1)


def paint_caption(canvas: Canvas, grid: SeaGrid, cell: Cell, chance: float = 0) -> None:
    """Names a square for large text, with any odds, since the labels can grow no larger."""
    if not look().is_text_large:
        return
    text = str(cell)
    if chance:
        text = f"{text}, {percent(max(0.01, chance))}"  # A 0 would say that no ship can lie there.
    # It stands at the head of the column, where it hides no square.
    look().paint_caption(canvas, text, grid.box(Cell(0, cell.column)), window().area)


def paint_note(canvas: Canvas, grid: SeaGrid, text: object, beside: Rect) -> None:
    look().paint_bubble(canvas, str(text), beside, grid.frame, "danger")


def paint_banner(canvas: Canvas, text: str, at: XY, within: Rect, edge: RGB) -> None:
    block = look().typeset(text, HEADING, within.width - 6 * GAP)
    scale = look().scale
    rect = XYWH(*at, block.width / scale + 4 * GAP, block.height / scale + 1.5 * GAP)
    rect = rect.align_left(max(within.left, min(rect.left, within.right - rect.width)))
    canvas.box(rect.move(dy=-2), BLACK, _BANNER_RADIUS, alpha=0.5, soft=8)
    canvas.box(rect, FRAME, _BANNER_RADIUS)
    canvas.box(rect, edge, _BANNER_RADIUS, stroke=2)
    canvas.text(block, rect, WHITE, "centre")
