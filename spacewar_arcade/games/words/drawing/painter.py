"""Paints a board, with the tiles that lie on it."""

from collections.abc import Container, Iterable
from functools import partial
from itertools import groupby, product
from operator import itemgetter

from arcade import LBWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.words.drawing.tiles import (
    FRESH,
    INK,
    PLAYED,
    Face,
    fitted_text,
    paint_faces,
)
from spacewar_arcade.games.words.rules.board import (
    BoardWord,
    Square,
    Tile,
    column_name,
    is_square,
)
from spacewar_arcade.games.words.rules.rule_file import HOLE, PREMIUMS, RuleFile
from spacewar_arcade.i18n import number, pgettext
from spacewar_arcade.ui.render.canvas import BLACK, WHITE, Canvas, blend, inset
from spacewar_arcade.ui.render.look import look

# By square type. Letters are cool and words warm; each carries its label too.
PREMIUM_COLOURS: dict[int, RGB] = {
    2: (44, 104, 152),
    4: (36, 72, 190),
    6: (10, 116, 108),
    3: (156, 70, 104),
    5: (186, 40, 48),
    7: (122, 52, 190),
}
# Squares get gaps between them, and then labels, from these widths in points.
_GAPS_FROM = 10
_LABELS_FROM = 17
# These are in points.
_COORDINATES_MARGIN = 15.0
_COORDINATES_SIZE = 10
_OUTLINE_GAP = 2  # between a word's tiles and its outline
_OUTLINE_STROKE = 2.5
# These are shares of a square's side.
_MOST_COORDINATES_SHARE = 0.75
_LABEL_SIZE = 0.35
_LARGEST_LABEL = 0.5
_FRAME_WIDTH = 0.12
_PLATE_WIDTH = 0.07  # of the inner part of the frame, in the colour that lies under the squares
_SQUARE_GAP = 0.03
_SQUARE_RADIUS = 0.12
_OUTLINE_RADIUS = 0.2
_FRESH_DOT_INSET = 0.17
_FRESH_DOT_RADIUS = 0.05


def premium_label(kind: int) -> str:
    letter, word = PREMIUMS[kind]
    if word > 1:
        # Translators: on a small square that multiplies a word's score. Keep it to one letter.
        return pgettext("premium", "{times}W", times=word)
    # Translators: on a small square that multiplies a letter's score. Keep it to one letter.
    return pgettext("premium", "{times}L", times=letter)


def _squares_beside(word: BoardWord) -> list[Square]:
    """Lists the squares that touch a word, with the best ones for its score first."""
    down, right = word.step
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
        tinted = {tile.square: (tile, PLAYED) for tile in tiles}
        tinted |= {tile.square: (tile, FRESH) for tile in fresh}
        cache_key = self.rules, self.cell((0, 0)), look()
        canvas.keep("squares", cache_key, partial(self._paint_squares, canvas))
        canvas.settle()
        # A move changes few rows, so each is kept by itself. Shadows fall on the row below.
        for row, squares in groupby(sorted(tinted), key=itemgetter(0)):
            laid = [tinted[square] for square in squares]
            canvas.keep(("tiles", row), (cache_key, laid), partial(self._paint_tiles, canvas, laid))

    def _paint_tiles(self, canvas: Canvas, tinted: Iterable[tuple[Tile, RGB]]) -> None:
        faces = [self.face(tile, tint) for tile, tint in tinted]
        paint_faces(canvas, self.rules, faces)
        for face in faces:
            if face.tint == FRESH:
                self._paint_fresh_dot(canvas, face)

    def paint_outline(self, canvas: Canvas, word: BoardWord, ink: RGB, alpha: float = 1) -> None:
        outline = inset(self.around(word), -_OUTLINE_GAP)
        radius = self.pitch * _OUTLINE_RADIUS
        canvas.box(outline, ink, radius, stroke=_OUTLINE_STROKE, alpha=alpha)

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
        for square, kind in kinds.items():
            if kind not in PREMIUM_COLOURS:
                continue
            rect = self.cell(square)
            size = self.pitch * min(_LABEL_SIZE * look().font_scale, _LARGEST_LABEL)
            if square == self.rules.centre:  # The label makes room for the star.
                rect = rect.move(0, -self.pitch * 0.22)
                size = self.pitch * 0.28
            block = fitted_text(premium_label(kind), size, width=self.pitch * 0.86)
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
                canvas.text(fitted_text(text, size, width), rect, ink, "centre", verbatim=True)
