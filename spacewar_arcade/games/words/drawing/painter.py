"""Paints boards and tiles."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from arcade import LBWH, XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.words.rules.board import (
    ACROSS,
    DOWN,
    BoardWord,
    Square,
    Tile,
    column_name,
    is_square,
)
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.rule_file import HOLE, PREMIUMS, RuleFile
from spacewar_arcade.i18n import number, pgettext
from spacewar_arcade.ui.render import fonts
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Align, Canvas, blend, inset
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
# Squares get gaps between them, and then labels, from these widths in points.
_GAPS_FROM = 10
_LABELS_FROM = 17
# These are in points.
_COORDINATES_MARGIN = 15.0
_COORDINATES_SIZE = 10
_BUBBLE_PADDING = 7  # on each side of a score
_BUBBLE_ICON_ROOM = 14
_SMALLEST_TEXT = 4  # in pixels
# These are shares of a tile's side.
_LETTER_SIZE = 0.6
_BLANK_LETTER_SIZE = 0.48  # It has to fit inside its ring.
_LETTER_WIDTH = 0.62  # at most
_VALUE_SIZE = 0.28
_VALUE_WIDTH = 0.34  # at most
_BLANK_RING_RADIUS = 0.39
_BLANK_RISE = 0.03  # of a blank's letter and ring, above the middle
# These are shares of a square's side.
_MOST_COORDINATES_SHARE = 0.75
_LABEL_SIZE = 0.35
_LARGEST_LABEL = 0.5
_FRAME_WIDTH = 0.12
_PLATE_WIDTH = 0.07  # of the inner part of the frame, in the colour that lies under the squares
_SQUARE_GAP = 0.03
_SQUARE_RADIUS = 0.12
_FRESH_DOT_INSET = 0.17
_FRESH_DOT_RADIUS = 0.05


class Face(NamedTuple):
    """A tile as it is painted. A blank that stands for nothing yet has no letter."""

    rect: Rect
    letter: str
    blank: bool = False
    tint: RGB = PLAYED
    alpha: float = 1


def rack_face(rect: Rect, tile: str, tint: RGB = IN_HAND, alpha: float = 1) -> Face:
    return Face(rect, letter=tile.replace(BLANK, ""), blank=tile == BLANK, tint=tint, alpha=alpha)


def premium_label(kind: int) -> str:
    letter, word = PREMIUMS[kind]
    if word > 1:
        # Translators: on a small square that multiplies a word's score. Keep it to one letter.
        return pgettext("premium", "{times}W", times=word)
    # Translators: on a small square that multiplies a letter's score. Keep it to one letter.
    return pgettext("premium", "{times}L", times=letter)


def _sized(text: str, points: float, width: float) -> fonts.Block:
    """Sets text at a size in points, or smaller to fit the width, whatever the font setting."""
    scale = look().scale
    size = max(_SMALLEST_TEXT, round(points * scale))
    full_width = max(1, fonts.text_width(text, size, bold=True))  # Empty text has no width.
    fitting_size = int(size * width * scale / full_width)
    size = max(_SMALLEST_TEXT, min(size, fitting_size))
    return fonts.set_text(text, size, bold=True, width=1e6, most_lines=None)


class _Mark(NamedTuple):
    """A letter or a value, as it is written on a tile."""

    block: fonts.Block
    rect: Rect
    ink: RGB
    align: Align
    alpha: float


def _marks_on(face: Face, rules: RuleFile) -> Iterator[_Mark]:
    side = face.rect.width
    value = rules.value_of[BLANK if face.blank else face.letter]
    if face.letter and face.blank:
        block = _sized(rules.spelt(face.letter), side * _BLANK_LETTER_SIZE, side * _LETTER_WIDTH)
        yield _Mark(block, face.rect.move(0, _BLANK_RISE * side), BLANK_INK, "centre", face.alpha)
    elif face.letter:
        block = _sized(rules.spelt(face.letter), side * _LETTER_SIZE, side * _LETTER_WIDTH)
        shift = -0.09 if value > 9 else -0.05  # It moves left and up, to make room for the value.
        yield _Mark(block, face.rect.move(shift * side, 0.06 * side), INK, "centre", face.alpha)
    if value or not face.blank:
        corner = XYWH(face.rect.x - side * 0.08, face.rect.y - side * 0.24, side, side)
        block = _sized(str(value), side * _VALUE_SIZE, side * _VALUE_WIDTH)
        yield _Mark(block, corner, INK, "right", face.alpha)


def paint_faces(canvas: Canvas, rules: RuleFile, faces: Sequence[Face]) -> None:
    """Paints tiles a layer at a time and by letter, since each change of texture costs a draw."""
    for face in faces:
        _paint_shadow(canvas, face)
    for face in faces:
        canvas.picture(TILE_PICTURE, face.rect, tint=face.tint, alpha=face.alpha, cover=True)
    for face in faces:
        if face.blank and face.letter:
            _paint_blank_ring(canvas, face)
    _paint_marks(canvas, rules, faces)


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


def _paint_marks(canvas: Canvas, rules: RuleFile, faces: Sequence[Face]) -> None:
    marks = [mark for face in faces for mark in _marks_on(face, rules)]
    # A tile's face is a picture, not text to be laid out or translated.
    transcript = canvas.transcript
    canvas.transcript = None
    for mark in sorted(marks, key=lambda mark: mark.block.lines):
        canvas.text(mark.block, mark.rect, mark.ink, mark.align, alpha=mark.alpha)
    canvas.transcript = transcript


def _squares_beside(word: BoardWord) -> list[Square]:
    """Lists the squares that touch a word, with the best ones for its score first."""
    down, right = DOWN if word.down else ACROSS
    sides = []
    for row, column in reversed(word.squares):
        sides.append((row - right, column + down))
        sides.append((row + right, column - down))
    first_row, first_column = word.squares[0]
    last_row, last_column = word.squares[-1]
    after = (last_row + down, last_column + right)
    before = (first_row - down, first_column - right)
    # The word's two ends come right after the two sides of its last letter.
    return [*sides[:2], after, before, *sides[2:]]


def _is_on_rim(square: Square, squares: Container[Square]) -> bool:
    """Tells whether a square touches a hole or the board's edge, if only with a corner."""
    row, column = square
    steps = product((-1, 0, 1), repeat=2)
    return any((row + down, column + right) not in squares for down, right in steps)


class BoardPainter:
    """Fits a board into a rectangle, and paints it. `pitch` is the width of a square."""

    def __init__(self, rules: RuleFile, rect: Rect, coordinates: bool = False) -> None:
        self.rules = rules
        scale = look().scale
        size = rules.board_size
        self._margin = _COORDINATES_MARGIN * look().font_scale if coordinates else 0.0
        room = min(rect.width, rect.height) - self._margin
        # The pitch and the corner are whole pixels, so that all squares are alike.
        pixels = int(room * scale / (size + 2 * _FRAME_WIDTH))
        self.pitch = max(1, pixels) / scale
        side = self.pitch * size
        left = round((rect.x + self._margin / 2 - side / 2) * scale) / scale
        bottom = round((rect.y - self._margin / 2 - side / 2) * scale) / scale
        self.rect = LBWH(left, bottom, side, side)

    def cell(self, square: Square) -> Rect:
        row, column = square
        left = self.rect.left + column * self.pitch
        top = self.rect.top - row * self.pitch
        return LBWH(left, top - self.pitch, self.pitch, self.pitch)

    def _is_inside(self, square: Square) -> bool:
        return all(0 <= n < self.rules.board_size for n in square)

    def square_at(self, x: float, y: float, holes_too: bool = False) -> Square | None:
        row = int((self.rect.top - y) // self.pitch)
        column = int((x - self.rect.left) // self.pitch)
        if is_square(self.rules, row, column) or (holes_too and self._is_inside((row, column))):
            return row, column
        return None

    def around(self, word: BoardWord) -> Rect:
        return self.cell(word.squares[0]) | self.cell(word.squares[-1])

    def clear_spot(self, word: BoardWord, taken: Container[Square | None]) -> Rect:
        """Finds a square beside a word on which a bubble hides no tile, if there is one."""
        inside = [square for square in _squares_beside(word) if self._is_inside(square)]
        for square in inside:
            if square not in taken:
                return self.cell(square)
        return self.cell(inside[0])

    def nudged_from(self, word: BoardWord, spot: Rect) -> Rect:
        """Moves a spot sideways from a word, for a bubble that is two squares wide."""
        tiles = self.around(word)
        if tiles.right < spot.x < self.rect.right - self.pitch:
            return spot.move(dx=self.pitch / 2)
        if self.rect.left + self.pitch < spot.x < tiles.left:
            return spot.move(dx=-self.pitch / 2)
        return spot

    def face(self, tile: Tile, tint: RGB = PLAYED) -> Face:
        rect = inset(self.cell(tile.square), 1 / look().scale)
        return Face(rect, tile.letter, tile.blank, tint)

    def paint(self, canvas: Canvas, tiles: Iterable[Tile] = (), fresh: Iterable[Tile] = ()) -> None:
        """Paints the board with its tiles. The `fresh` ones are added to them, and stand out."""
        faces = {tile.square: self.face(tile) for tile in tiles}
        faces |= {tile.square: self.face(tile, FRESH) for tile in fresh}
        cache_key = self.rules, self.cell((0, 0)), look()
        canvas.keep("squares", cache_key, partial(self._paint_squares, canvas))
        canvas.settle()
        laid = list(faces.values())
        canvas.keep("tiles", (cache_key, laid), partial(paint_faces, canvas, self.rules, laid))
        for face in faces.values():
            if face.tint == FRESH:
                self._paint_fresh_dot(canvas, face)

    def _paint_fresh_dot(self, canvas: Canvas, face: Face) -> None:
        """Puts a dot on a tile of the last move, so that colour is not the only sign of it."""
        from_corner = self.pitch * _FRESH_DOT_INSET
        at = face.rect.left + from_corner, face.rect.top - from_corner
        radius = max(1.2, self.pitch * _FRESH_DOT_RADIUS)  # A smaller dot would vanish.
        canvas.disc(at, radius, INK)

    def _square_types(self) -> dict[Square, int]:
        """Returns the type of each square that is not a hole."""
        kinds = {}
        for row, squares in enumerate(self.rules.board):
            for column, kind in enumerate(squares):
                if kind != HOLE:
                    kinds[row, column] = kind
        return kinds

    def _paint_squares(self, canvas: Canvas) -> None:
        skin = look().skin
        pitch = self.pitch
        kinds = self._square_types()
        gap_pixels = round(pitch * _SQUARE_GAP * look().scale)
        gap = max(0.5, gap_pixels) / look().scale  # Two half pixels make the thinnest line.
        radius = pitch * _SQUARE_RADIUS
        plate = skin.ground  # This colour shows in the gaps.
        plain = blend(skin.control, skin.text, 0.05)
        has_bright_edges = sum(skin.edge) / 3 > 128
        if has_bright_edges:  # In a light or stark skin, only lines tell squares apart.
            plate = blend(skin.edge, BLACK, 0.15)
            plain = skin.panel
        if pitch < _GAPS_FROM:
            gap = 0
            radius = 0
            plain = blend(skin.ground, skin.text, 0.35)
        is_large = pitch >= _LABELS_FROM
        if is_large:
            self._paint_frame(canvas, kinds, plate)
        for square, kind in kinds.items():
            colour = PREMIUM_COLOURS.get(kind, plain)
            lit = blend(colour, WHITE, 0.05)
            canvas.box(inset(self.cell(square), gap), lit, radius, foot=colour)
        self._paint_star(canvas, kinds[self.rules.centre] in PREMIUM_COLOURS, is_large)
        if is_large:
            self._paint_labels(canvas, kinds)
        if self._margin:
            self._paint_coordinates(canvas)

    def _paint_frame(self, canvas: Canvas, kinds: dict[Square, int], plate: RGB) -> None:
        """Paints a frame that follows the board's outline, so that its holes look like holes."""
        rim = [square for square in kinds if _is_on_rim(square, kinds)]
        frame = blend(look().skin.edge, look().accent, 0.45)
        for colour, share in ((frame, _FRAME_WIDTH), (plate, _PLATE_WIDTH)):
            reach = self.pitch * share
            for square in rim:
                canvas.box(inset(self.cell(square), -reach), colour, reach)
        for square in kinds.keys() - rim:
            canvas.box(self.cell(square), plate)

    def _paint_star(self, canvas: Canvas, is_premium: bool, is_large: bool) -> None:
        centre = self.cell(self.rules.centre)
        ink = WHITE if is_premium else look().accent
        if is_premium and is_large:  # It shares its square with a label.
            canvas.icon("star", (centre.x, centre.y + self.pitch * 0.17), self.pitch * 0.44, ink)
        else:
            canvas.icon("star", (centre.x, centre.y), self.pitch * 0.6, ink)

    def _paint_labels(self, canvas: Canvas, kinds: dict[Square, int]) -> None:
        """Paints all labels of one kind together, since they share a texture."""
        for premium in PREMIUM_COLOURS:
            for square, kind in kinds.items():
                if kind != premium:
                    continue
                rect = self.cell(square)
                size = self.pitch * min(_LABEL_SIZE * look().font_scale, _LARGEST_LABEL)
                if square == self.rules.centre:  # The label makes room for the star.
                    rect = rect.move(0, -self.pitch * 0.22)
                    size = self.pitch * 0.28
                block = _sized(premium_label(premium), size, width=self.pitch * 0.86)
                canvas.text(block, rect, WHITE, "centre")

    def _paint_coordinates(self, canvas: Canvas) -> None:
        ink = look().skin.muted
        # This is the distance from the middle of an outer square to the middle of the margin.
        away = self.pitch * (0.5 + _FRAME_WIDTH) + self._margin / 2 + 1
        size = min(_COORDINATES_SIZE * look().font_scale, self.pitch * _MOST_COORDINATES_SHARE)
        width = min(self._margin - 1, self.pitch)
        for n in range(self.rules.board_size):
            for text, rect in (
                (column_name(n), self.cell((0, n)).move(0, away)),
                (number(n + 1), self.cell((n, 0)).move(-away, 0)),
            ):
                canvas.text(_sized(text, size, width), rect, ink, "centre", verbatim=True)


def paint_score(
    canvas: Canvas, spot: Rect, text: str, icon: str, ink: RGB, alpha: float = 1
) -> None:
    """Paints a score in a rounded bubble, centred on `spot`. An empty `icon` is none."""
    block = look().typeset(text, fonts.SMALL.strong)
    height = block.height / look().scale + 6
    width = block.width / look().scale + 2 * _BUBBLE_PADDING
    if icon:
        width += _BUBBLE_ICON_ROOM
    rect = XYWH(spot.x, spot.y, width, height)
    shadow = rect.move(0, -2)
    canvas.box(shadow, BLACK, height / 2, alpha=0.5 * alpha, soft=3)
    canvas.box(rect, ink, height / 2, alpha=alpha)
    written = look().skin.on_accent
    if icon:
        canvas.icon(icon, (rect.left + 13, rect.y), 12, written, alpha)
    transcript = canvas.transcript
    canvas.transcript = None  # The bubble covers labels on purpose, so that is no overlap.
    canvas.text(block, inset(rect, _BUBBLE_PADDING, 0), written, "right", alpha=alpha)
    canvas.transcript = transcript
