"""Paints a word's hint on the board: its text in chalk, and its picture on a card."""

from arcade import LRBT, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.hangman.drawing.slate import BLUE, PINK, write
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Align, Canvas, inset
from spacewar_arcade.ui.render.shaping import reads_rtl

_PAPER: RGB = (255, 250, 240)


def paint_written_hint(canvas: Canvas, hint: str, box: Rect, size: float) -> None:
    canvas.box(box, BLUE, radius=10, stroke=1.5, alpha=0.55)
    canvas.icon("hangman-bulb", (box.left + 22, box.y), size=24, colour=BLUE)
    beside_bulb = LRBT(box.left + 42, box.right - 8, box.bottom + 3, box.top - 3)
    align: Align = "right" if reads_rtl(hint) else "left"
    write(canvas, hint, beside_bulb, size, BLUE, align=align, bold=False, verbatim=True)


def paint_picture_card(canvas: Canvas, name: str, card: Rect) -> None:
    """Paints a card that a magnet holds to the board."""
    canvas.box(card.move(2, -3), BLACK, radius=6, alpha=0.35, soft=5)
    canvas.box(card, _PAPER, radius=6)
    canvas.picture(name, inset(card, card.width * 0.06))
    magnet = (card.x, card.top)
    canvas.disc(magnet, radius=card.width * 0.04, colour=PINK)
    canvas.disc(magnet, radius=card.width * 0.04, colour=WHITE, stroke=1, alpha=0.7)
