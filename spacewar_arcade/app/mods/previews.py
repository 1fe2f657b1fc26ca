"""Previews of the content that belongs to no one game."""

import math

from arcade import LBWH, XYWH, Rect

from spacewar_arcade.content.appearance.skins import Skin, read_skin
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.codes import tidy
from spacewar_arcade.i18n import counted, percent
from spacewar_arcade.ui.content_preview import Painter
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets.display import paint_bar
from spacewar_arcade.workshop.inventory import ContentItem
from spacewar_arcade.workshop.translating.coverage import PartCoverage, coverage, texts_by_part

_LINES = 8  # A skin's sample card is measured in lines, and is this many high.
_SPACING = 1.4  # lines from one bar or dot to the next
_MOST_DOTS = 9


def shared_preview(library: Library, item: ContentItem) -> Painter | None:
    if item.kind.name == "skin":
        return _skin_painter(read_skin(library, item.name))
    if item.kind.name == "catalog":
        *_root, code, _folder, _file = item.name.split("/")  # It ends in CODE/LC_MESSAGES/NAME.po.
        return _coverage_painter(library, code)
    return None


def _skin_painter(skin: Skin) -> Painter:
    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, skin.ground, 8)
        if skin.backdrop:
            canvas.picture(skin.backdrop, rect, cover=True, radius=8)
        card = XYWH(rect.x, rect.y, min(340, rect.width * 0.8), min(190, rect.height * 0.86))
        canvas.box(card, skin.panel, skin.radius)
        canvas.box(card, skin.edge, skin.radius, stroke=max(0.01, skin.edge_width))
        inner = inset(card, card.height * 0.1)
        _paint_text_sample(canvas, skin, inner)
        _paint_colour_dots(canvas, skin, inner)
        _paint_button_samples(canvas, skin, inner)

    return paint


def _paint_text_sample(canvas: Canvas, skin: Skin, card: Rect) -> None:
    """Paints three bars at the top of the card, which stand for lines of text."""
    line = card.height / _LINES
    bars = ((skin.text, 0.6), (skin.muted, 0.9), (skin.muted, 0.75))
    for index, (ink, share_of_width) in enumerate(bars):
        bottom = card.top - (_SPACING * index + 0.8) * line
        canvas.box(LBWH(card.left, bottom, card.width * share_of_width, 0.7 * line), ink, radius=4)


def _paint_colour_dots(canvas: Canvas, skin: Skin, card: Rect) -> None:
    line = card.height / _LINES
    colours = (skin.good, skin.warning, skin.danger, *skin.accents.values())
    for index, ink in enumerate(colours[:_MOST_DOTS]):
        x = card.left + (_SPACING * index + 0.5) * line
        canvas.disc((x, card.bottom + 3.3 * line), line / 2, ink)


def _paint_button_samples(canvas: Canvas, skin: Skin, card: Rect) -> None:
    """Paints a plain button and a primary one, side by side at the bottom of the card."""
    line = card.height / _LINES
    plain = LBWH(card.left, card.bottom, card.width * 0.48, 2.1 * line)
    primary = plain.align_right(card.right)
    canvas.box(plain, skin.control, skin.radius * 0.8)
    canvas.icon("left", (plain.x, plain.y), 1.1 * line, skin.text)
    canvas.box(primary, skin.accent, skin.radius * 0.8)
    canvas.icon("play", (primary.x, primary.y), 1.1 * line, skin.on_accent)


def _coverage_painter(library: Library, code: str) -> Painter:
    covered = coverage(library, tidy(code), texts_by_part(library))

    def paint(canvas: Canvas, rect: Rect) -> None:
        """Paints the sum, and under it a line for each part, in two columns if room is short."""
        least_height = look().height_of("A", SMALL)
        fits_one_column = rect.height >= least_height * (len(covered.parts) + 1)
        columns = 1 if fits_one_column else 2
        rows = math.ceil(len(covered.parts) / columns)
        height = min(2 * least_height, rect.height / (rows + 1))
        width = (rect.width - (columns - 1) * 2 * GAP) / columns
        told = counted(
            "{done} of {total} texts translated", total=covered.total, done=covered.translated
        )
        top_line = LBWH(rect.left, rect.top - height, rect.width, height)
        block = look().typeset(told, SMALL.strong, rect.width, most_lines=1)
        canvas.text(block, top_line, look().skin.text, "centre")
        for index, count in enumerate(covered.parts):
            column, row = divmod(index, rows)
            left = rect.left + column * (width + 2 * GAP)
            line = LBWH(left, top_line.bottom - (row + 1) * height, width, height)
            _paint_part(canvas, line, count)

    return paint


def _paint_part(canvas: Canvas, line: Rect, count: PartCoverage) -> None:
    """Paints a part's title, its bar and its percentage, side by side."""
    skin = look().skin
    title = line.resize(width=0.5 * line.width).align_left(line.left)
    number_width = look().width_of(percent(1), SMALL) + GAP
    number = line.resize(width=number_width).align_right(line.right)
    bar = LBWH(title.right, line.y - 3, number.left - title.right, 6)
    block = look().typeset(str(count.part.title), SMALL, title.width - GAP, most_lines=1)
    canvas.text(block, title, skin.text, "left")
    paint_bar(canvas, bar, count.share, look().accent, skin.muted)
    canvas.text(look().typeset(percent(count.share), SMALL), number, skin.muted, "right")
