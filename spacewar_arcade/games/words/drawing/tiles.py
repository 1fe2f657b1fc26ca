"""Paints tiles, on a board or off it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.ui.render import fonts
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Align, Canvas, inset
from spacewar_arcade.ui.render.look import look

TILE_PICTURE = "assets/images/words/tile.png"
PLAYED: RGB = (244, 224, 184)
FRESH: RGB = (255, 204, 104)  # the last move
IN_HAND: RGB = WHITE
INK: RGB = (52, 34, 16)
BLANK_INK: RGB = (150, 24, 40)
_SMALLEST_TEXT = 4  # in pixels
# These are shares of a tile's side.
_LETTER_SIZE = 0.6
_BLANK_LETTER_SIZE = 0.55  # It has to fit inside its ring.
_LETTER_WIDTH = 0.62  # at most
_VALUE_SIZE = 0.28
_VALUE_WIDTH = 0.34  # at most
_BLANK_RING_RADIUS = 0.39
_BLANK_RISE = 0.03  # of a blank's letter and ring, above the middle


class Face(NamedTuple):
    """A tile as it is painted. A blank that stands for nothing yet has no letter."""

    rect: Rect
    letter: str
    blank: bool = False
    tint: RGB = PLAYED
    alpha: float = 1


def rack_face(rect: Rect, tile: str, tint: RGB = IN_HAND, alpha: float = 1) -> Face:
    return Face(rect, letter=tile.replace(BLANK, ""), blank=tile == BLANK, tint=tint, alpha=alpha)


def fitted_text(text: str, points: float, width: float) -> fonts.Block:
    """Sets text at a size in points, or smaller to fit the width, whatever the font setting."""
    scale = look().scale
    size = max(_SMALLEST_TEXT, round(points * scale))
    full_width = max(1, fonts.text_width(text, size, bold=True))  # Empty text has no width.
    fitting_size = int(size * width * scale / full_width)
    size = max(_SMALLEST_TEXT, min(size, fitting_size))
    return fonts.set_text(text, size, bold=True, width=1e6, most_lines=None)


class _Lettering(NamedTuple):
    """A letter or a value, as it is written on a tile."""

    block: fonts.Block
    rect: Rect
    ink: RGB
    align: Align
    alpha: float


def _lettering_on(face: Face, rules: RuleFile) -> Iterator[_Lettering]:
    side = face.rect.width
    value = rules.value_of[BLANK if face.blank else face.letter]
    if face.letter and face.blank:
        block = fitted_text(
            rules.spelt(face.letter), side * _BLANK_LETTER_SIZE, side * _LETTER_WIDTH
        )
        yield _Lettering(
            block, face.rect.move(0, _BLANK_RISE * side), BLANK_INK, "centre", face.alpha
        )
    elif face.letter:
        block = fitted_text(rules.spelt(face.letter), side * _LETTER_SIZE, side * _LETTER_WIDTH)
        shift = -0.09 if value > 9 else -0.05  # It moves left and up, to make room for the value.
        yield _Lettering(
            block, face.rect.move(shift * side, 0.06 * side), INK, "centre", face.alpha
        )
    if value or not face.blank:
        corner = XYWH(face.rect.x - side * 0.08, face.rect.y - side * 0.24, side, side)
        block = fitted_text(str(value), side * _VALUE_SIZE, side * _VALUE_WIDTH)
        yield _Lettering(block, corner, INK, "right", face.alpha)


def paint_faces(canvas: Canvas, rules: RuleFile, faces: Sequence[Face]) -> None:
    """Paints tiles a layer at a time, since each change of texture costs a draw."""
    for face in faces:
        _paint_shadow(canvas, face)
    for face in faces:
        canvas.picture(TILE_PICTURE, face.rect, tint=face.tint, alpha=face.alpha, cover=True)
    for face in faces:
        if face.blank and face.letter:
            _paint_blank_ring(canvas, face)
    _paint_lettering(canvas, rules, faces)


def _paint_shadow(canvas: Canvas, face: Face) -> None:
    side = face.rect.width
    shadow = inset(face.rect, side * 0.03).move(0, -side * 0.04)
    canvas.box(shadow, BLACK, radius=side * 0.14, alpha=0.45 * face.alpha, soft=side * 0.05)


def _paint_blank_ring(canvas: Canvas, face: Face) -> None:
    """Rings a blank's letter, so that colour is not the only sign of a blank."""
    side = face.rect.width
    at = (face.rect.x, face.rect.y + side * _BLANK_RISE)
    stroke = max(1, side * 0.035)  # A thinner line would vanish.
    canvas.disc(at, side * _BLANK_RING_RADIUS, BLANK_INK, stroke=stroke, alpha=face.alpha)


def _paint_lettering(canvas: Canvas, rules: RuleFile, faces: Sequence[Face]) -> None:
    # A tile's face is a picture, not text to be laid out or translated.
    with canvas.untranscribed():
        for face in faces:
            for mark in _lettering_on(face, rules):
                canvas.text(mark.block, mark.rect, mark.ink, mark.align, alpha=mark.alpha)
