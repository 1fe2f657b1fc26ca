"""The launcher's pictures for games that bring none: pieces that glow on a tilted board."""

from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from scripts.assets.art import space
from scripts.assets.art.paint import IMAGES, Pictures, to_image

_SIZE = (720, 1000)
_SQUARE = 300  # The board is drawn twice as large as it is shown.
_SQUARES = 9
# Each card has two colours for its sky, and two for its pieces.
_PALETTES = (
    (("#a02b6f", "#3a2a9a"), ("#ff7ab8", "#ffd9a0")),
    (("#2b8fa0", "#1f3f9a"), ("#6fe8ff", "#f4f7ff")),
    (("#a0562b", "#7a1f4a"), ("#ff9a52", "#ffe27a")),
    (("#3f9a2b", "#1f5f7a"), ("#a6f06a", "#7ad8ff")),
)


def _board(colours: tuple[str, str], rng: Random) -> Image.Image:
    board = Image.new("RGB", (_SQUARE * _SQUARES,) * 2)
    pen = ImageDraw.Draw(board)
    for row in range(_SQUARES):
        for column in range(_SQUARES):
            left = column * _SQUARE
            top = row * _SQUARE
            square = (left + 14, top + 14, left + _SQUARE - 14, top + _SQUARE - 14)
            pen.rounded_rectangle(square, 40, "#0c1024", "#2c3660", 6)
            piece = (left + 70, top + 70, left + _SQUARE - 70, top + _SQUARE - 70)
            toss = rng.random()
            if toss < 0.24:
                pen.ellipse(piece, colours[0])
            elif toss < 0.44:
                pen.rounded_rectangle(piece, 36, outline=colours[1], width=26)
    tilted = board.rotate(rng.choice((-18, 14, 22)), Image.Resampling.BICUBIC)
    width, height = _SIZE
    middle = board.width // 2
    return tilted.crop((middle - width, middle - height, middle + width, middle + height)).reduce(2)


def pictures() -> Pictures:
    for number, (sky_colours, piece_colours) in enumerate(_PALETTES, 1):
        sky = to_image(space.nebula(_SIZE, sky_colours, number, 0.5)).convert("RGB")
        board = _board(piece_colours, Random(number))
        glow = board.filter(ImageFilter.GaussianBlur(22))
        card = ImageChops.screen(ImageChops.screen(sky, board), glow)
        yield IMAGES / "cards" / "stock" / f"{number}.jpg", card
