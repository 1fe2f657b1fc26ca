"""Paints boards and tiles."""

from collections.abc import Container, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from arcade import LBWH, XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.words.rules.board import Square, Tile, Word, column_name, is_square
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.rule_file import PREMIUMS, RuleFile
from spacewar_arcade.i18n import number, pgettext
from spacewar_arcade.ui.render import fonts
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Canvas, blend, inset
from spacewar_arcade.ui.render.look import look

TILE_PICTURE = "assets/images/words/tile.png"
# By square type. Letters are cool and words warm; each carries its label too.
PREMIUM_COLOURS: dict[int, RGB] = {
    2: (44, 104, 152),
    4: (36, 72, 190),
    6: (10, 116, 108),
    3: (156, 70, 104),
    5: (186, 40, 48),
    7: (122, 52, 190),
}
PLAYED: RGB = (244, 224, 184)
FRESH: RGB = (255, 204, 104)  # the last move
IN_HAND: RGB = WHITE
INK: RGB = (52, 34, 16)
BLANK_INK: RGB = (150, 24, 40)
_GAPS_FROM, _LABELS_FROM = 10, 17  # points a square


class Face(NamedTuple):
    """A tile as it is painted. A blank that stands for nothing yet has no letter."""

    rect: Rect
    letter: str
    blank: bool = False
    tint: RGB = PLAYED
    alpha: float = 1


def rack_face(rect: Rect, tile: str, tint: RGB = IN_HAND, alpha: float = 1) -> Face:
    return Face(rect, tile.replace(BLANK, ""), tile == BLANK, tint, alpha)


def premium_label(kind: int) -> str:
    letter, word = PREMIUMS[kind]
    if word > 1:
        # Translators: on a small square that multiplies a word's score. Keep it to one letter.
        return pgettext("premium", "{times}W", times=word)
    # Translators: on a small square that multiplies a letter's score. Keep it to one letter.
    return pgettext("premium", "{times}L", times=letter)


def _sized(text: str, points: float, width: float) -> fonts.Block:
    """Set by the size of what it is written on, whatever the font setting."""
    scale = look().scale
    size = max(4, round(points * scale))
    size = max(4, min(size, int(size * width * scale / max(1, fonts.text_width(text, size, True)))))
    return fonts.set_text(text, size, True, 1e6, None)


def paint_faces(canvas: Canvas, rules: RuleFile, faces: Sequence[Face]) -> None:
    """A layer at a time and letter by letter, because each change of texture costs a draw."""
    for face in faces:
        side = face.rect.width
        shadow = inset(face.rect, side * 0.03).move(0, -side * 0.04)
        canvas.box(shadow, BLACK, side * 0.14, alpha=0.45 * face.alpha, soft=side * 0.05)
    for face in faces:
        canvas.picture(TILE_PICTURE, face.rect, tint=face.tint, alpha=face.alpha, cover=True)
    for face in faces:
        if face.blank and face.letter:  # a ring, so that colour is not the only sign
            at, side = (face.rect.x, face.rect.y + face.rect.width * 0.03), face.rect.width
            canvas.disc(at, side * 0.39, BLANK_INK, stroke=max(1, side * 0.035), alpha=face.alpha)
    marks = []
    for rect, letter, blank, _tint, alpha in faces:
        side, value = rect.width, rules.value_of[BLANK if blank else letter]
        if letter:
            block = _sized(rules.spelt(letter), side * (0.48 if blank else 0.6), side * 0.62)
            at = (0, 0.03) if blank else (-0.05 - 0.04 * (value > 9), 0.06)
            marks.append((block, rect.move(at[0] * side, at[1] * side), blank, "centre", alpha))
        if value or not blank:
            corner = XYWH(rect.x - side * 0.08, rect.y - side * 0.24, side, side)
            marks.append(
                (_sized(str(value), side * 0.28, side * 0.34), corner, False, "right", alpha)
            )
    # A tile's face is a picture, not text to be laid out or translated.
    transcript, canvas.transcript = canvas.transcript, None
    for block, rect, blank, side_name, alpha in sorted(marks, key=lambda mark: mark[0].lines):
        ink = BLANK_INK if blank else INK
        canvas.text(block, rect, ink, "right" if side_name == "right" else "centre", alpha=alpha)
    canvas.transcript = transcript


class Grid:
    """Where each square of a board is, within a rectangle."""

    def __init__(self, rules: RuleFile, rect: Rect, coordinates: bool = False) -> None:
        self.rules = rules
        scale, size = look().scale, rules.board_size
        self._margin = 15.0 if coordinates else 0.0
        room = min(rect.width, rect.height) - self._margin
        # Whole pixels, so that all squares are alike.
        self.pitch = max(1, int(room * scale / (size + 0.24))) / scale
        middle = rect.x + self._margin / 2, rect.y - self._margin / 2
        left, bottom = (round((v - self.pitch * size / 2) * scale) / scale for v in middle)
        self.rect = LBWH(left, bottom, self.pitch * size, self.pitch * size)

    def cell(self, square: Square) -> Rect:
        left, top = self.rect.left + square[1] * self.pitch, self.rect.top - square[0] * self.pitch
        return LBWH(left, top - self.pitch, self.pitch, self.pitch)

    def square_at(self, x: float, y: float, holes_too: bool = False) -> Square | None:
        square = int((self.rect.top - y) // self.pitch), int((x - self.rect.left) // self.pitch)
        is_inside = all(0 <= n < self.rules.board_size for n in square)
        return square if is_square(self.rules, *square) or (holes_too and is_inside) else None

    def around(self, word: Word) -> Rect:
        return self.cell(word.squares[0]) | self.cell(word.squares[-1])

    def clear_spot(self, word: Word, taken: Container[Square | None]) -> Rect:
        """A square beside a word on which a bubble hides no tile, if there is one."""
        down, right = (1, 0) if word.down else (0, 1)
        (top, left), (bottom, end) = word.squares[0], word.squares[-1]
        sides = ((-right, down), (right, -down))
        near = [(r + dr, c + dc) for r, c in reversed(word.squares) for dr, dc in sides]
        near[2:2] = (bottom + down, end + right), (top - down, left - right)
        inside = [s for s in near if all(0 <= n < self.rules.board_size for n in s)]
        return self.cell(next((s for s in inside if s not in taken), inside[0]))

    def face(self, tile: Tile, tint: RGB = PLAYED) -> Face:
        rect = inset(self.cell(tile.square), 1 / look().scale)
        return Face(rect, tile.letter, tile.blank, tint)

    def paint(self, canvas: Canvas, tiles: Iterable[Tile] = (), fresh: Iterable[Tile] = ()) -> None:
        """`fresh` tiles are added to the others, and stand out."""
        faces = {tile.square: self.face(tile) for tile in tiles}
        faces |= {tile.square: self.face(tile, FRESH) for tile in fresh}
        alike = self.rules, self.cell((0, 0)), look()
        canvas.keep("squares", alike, partial(self._paint_squares, canvas))
        canvas.settle()
        paint_faces(canvas, self.rules, list(faces.values()))
        for face in faces.values():
            if face.tint == FRESH:
                mark = face.rect.left + self.pitch * 0.17, face.rect.top - self.pitch * 0.17
                canvas.disc(mark, max(1.2, self.pitch * 0.05), INK)

    def _paint_squares(self, canvas: Canvas) -> None:
        rules, skin, pitch = self.rules, look().skin, self.pitch
        kinds = {(r, c): k for r, row in enumerate(rules.board) for c, k in enumerate(row) if k}
        cells = {square: self.cell(square) for square in kinds}
        is_large, gap = (
            pitch >= _LABELS_FROM,
            max(0.5, round(pitch * 0.03 * look().scale)) / look().scale,
        )
        plate, plain = skin.ground, blend(skin.control, skin.text, 0.05)
        if sum(skin.edge) > 3 * 128:  # in a light or stark skin, only lines tell squares apart
            plate, plain = blend(skin.edge, BLACK, 0.15), skin.panel
        if pitch < _GAPS_FROM:
            gap, plain = 0, blend(skin.ground, skin.text, 0.35)
        if is_large:  # a frame that follows the board's outline, so that holes are real
            sides = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1)]
            rim = [s for s in kinds if any((s[0] + r, s[1] + c) not in kinds for r, c in sides)]
            frame = blend(skin.edge, look().accent, 0.45)
            for colour, reach in ((frame, 0.12), (plate, 0.07)):
                for square in rim:
                    canvas.box(inset(cells[square], -pitch * reach), colour, pitch * reach)
            for square in kinds.keys() - rim:
                canvas.box(cells[square], plate)
        for square, kind in kinds.items():
            colour = PREMIUM_COLOURS.get(kind, plain)
            lit = blend(colour, WHITE, 0.05)
            canvas.box(inset(cells[square], gap), lit, pitch * 0.12 * bool(gap), foot=colour)
        centre = cells[rules.centre]
        ink = WHITE if kinds[rules.centre] in PREMIUM_COLOURS else look().accent
        is_labelled = is_large and kinds[rules.centre] in PREMIUM_COLOURS
        at = centre.x, centre.y + pitch * 0.17 * is_labelled
        canvas.icon("star", at, pitch * (0.44 if is_labelled else 0.6), ink)
        for kind in PREMIUM_COLOURS if is_large else ():
            for square in (s for s, k in kinds.items() if k == kind):
                is_centre = square == rules.centre
                block = _sized(
                    premium_label(kind), pitch * (0.28 if is_centre else 0.35), pitch * 0.8
                )
                canvas.text(
                    block, cells[square].move(0, -pitch * 0.22 * is_centre), WHITE, "centre"
                )
        if self._margin:
            self._paint_coordinates(canvas)

    def _paint_coordinates(self, canvas: Canvas) -> None:
        ink, away = look().skin.muted, self.pitch * 0.62 + self._margin / 2 + 1
        for n in range(self.rules.board_size):
            for text, rect in (
                (column_name(n), self.cell((0, n)).move(0, away)),
                (number(n + 1), self.cell((n, 0)).move(-away, 0)),
            ):
                canvas.text(_sized(text, 10, 14), rect, ink, "centre", verbatim=True)


def paint_score(
    canvas: Canvas, spot: Rect, text: str, icon: str, ink: RGB, alpha: float = 1
) -> None:
    block = look().set(text, fonts.SMALL.strong)
    height = block.height / look().scale + 6
    width = block.width / look().scale + 14 + 14 * bool(icon)
    rect = XYWH(spot.x, spot.y, width, height)
    canvas.box(rect.move(0, -2), BLACK, height / 2, alpha=0.5 * alpha, soft=3)
    canvas.box(rect, ink, height / 2, alpha=alpha)
    written = look().skin.on_accent
    if icon:
        canvas.icon(icon, (rect.left + 13, rect.y), 12, written, alpha)
    transcript, canvas.transcript = canvas.transcript, None  # it covers labels on purpose
    canvas.text(block, inset(rect, 7, 0), written, "right", alpha=alpha)
    canvas.transcript = transcript
