"""The pictures of the list “First words”, drawn from simple shapes on a grid of 100."""

import cmath
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from scripts.assets.art.paint import Pictures
from scripts.environment import ROOT
from spacewar_arcade.games.hangman.content.stroke_paths import trace

FOLDER = ROOT / "assets/wordlists/first-words"
SIDE = 400
SCALE = 12  # pixels for each unit, before the picture is scaled down
OUTLINE = 1.7
SHADE_DEPTH = 3  # A shape is darker within this distance of its lower right edge.

INK = "#33293d"
WHITE = "#ffffff"
CREAM = "#ffeec2"
GREY = "#aab4c4"
RED = "#ee4b4b"
PINK = "#ffaec4"
ORANGE = "#ff9838"
YELLOW = "#ffd93d"
GREEN = "#58bd5a"
SKY = "#b4e4ff"
BLUE = "#4594ee"
PURPLE = "#9d72e0"
BROWN = "#a96d3c"


class Part(NamedTuple):
    colour: str
    lines: list[list[complex]]
    width: float = 0  # A part with no width is filled.
    is_outlined: bool = True


def shape(colour: str, path: str) -> Part:
    """The path is written as in the game's chalk pictures."""
    return Part(colour, trace(path))


def patch(colour: str, path: str) -> Part:
    return Part(colour, trace(path), is_outlined=False)


def line(path: str, colour: str = INK, width: float = OUTLINE) -> Part:
    return Part(colour, trace(path), width)


def box(colour: str, left: float, top: float, right: float, bottom: float) -> Part:
    return shape(colour, f"M {left} {top} L {right} {top} L {right} {bottom} L {left} {bottom} Z")


def oval(colour: str, x: float, y: float, across: float, down: float) -> Part:
    circle = [cmath.rect(1, cmath.tau * step / 60) for step in range(61)]
    return Part(colour, [[complex(x + at.real * across, y + at.imag * down) for at in circle]])


def around(centre: complex, radius: float, count: int) -> list[complex]:
    """Returns that many points of a circle, clockwise from its top."""
    return [centre + cmath.rect(radius, cmath.tau * (n / count - 0.25)) for n in range(count)]


def star(colour: str, centre: complex, outer: float, inner: float, points: int) -> Part:
    corners = around(centre, outer, 2 * points)
    corners[1::2] = around(centre, inner, 2 * points)[1::2]
    return Part(colour, [[*corners, corners[0]]])


def dots(colour: str, places: list[complex], radius: float) -> Part:
    return shape(colour, " ".join(f"O {at.real:.1f} {at.imag:.1f} {radius}" for at in places))


DRAWINGS = {
    "apple": [
        line("M 50 32 Q 48 20 44 12", BROWN, 4),
        shape(GREEN, "M 51 23 Q 56 7 74 10 Q 69 26 51 23"),
        shape(RED, "M 50 32 Q 84 16 87 52 Q 84 98 50 87 Q 16 98 13 52 Q 16 16 50 32"),
        line("M 23 52 Q 24 40 33 38", WHITE, 3),
    ],
    "ball": [
        shape(WHITE, "O 50 50 40"),
        shape(RED, "M 50 10 Q 14 14 10 50 Q 14 86 50 90 Q 8 50 50 10"),
        shape(BLUE, "M 50 10 Q 86 14 90 50 Q 86 86 50 90 Q 92 50 50 10"),
        shape(YELLOW, "M 50 10 Q 68 50 50 90 Q 32 50 50 10"),
    ],
    "balloon": [
        line("M 50 72 Q 40 80 50 85 Q 58 90 48 96"),
        shape(PURPLE, "M 50 64 L 56 73 L 44 73 Z"),
        oval(PURPLE, 50, 36, 26, 31),
        line("M 32 32 Q 33 19 43 14", WHITE, 3),
    ],
    "banana": [
        shape(BROWN, "M 76 22 L 76 10 L 85 10 L 86 24 Z"),
        shape(YELLOW, "M 76 21 L 86 21 Q 98 66 56 83 Q 26 92 8 72 L 10 66 Q 70 70 76 21"),
        line("M 18 72 Q 76 84 82 32", ORANGE),
    ],
    "bed": [
        box(BROWN, 7, 26, 15, 82),
        box(BROWN, 85, 44, 93, 82),
        box(BROWN, 15, 63, 85, 72),
        box(WHITE, 15, 53, 85, 63),
        oval(WHITE, 27, 47, 12, 6),
        shape(BLUE, "M 38 68 L 38 48 Q 60 42 85 48 L 85 68 Z"),
        line("M 45 48 L 45 66", WHITE, 3),
    ],
    "bee": [
        oval(SKY, 44, 28, 11, 17),
        oval(SKY, 61, 30, 10, 14),
        shape(INK, "M 82 56 L 96 61 L 82 66 Z"),
        oval(YELLOW, 50, 60, 35, 23),
        line("M 46 40 Q 52 60 46 80 M 64 42 Q 70 60 64 78", width=7),
        line("M 28 42 Q 24 30 17 28 M 23 66 Q 28 71 34 66"),
        patch(INK, "O 28 55 3 O 17 28 2.5"),
    ],
    "bell": [
        line("O 50 14 6", ORANGE, 4),
        shape(ORANGE, "O 50 82 9"),
        shape(YELLOW, "M 50 18 Q 73 19 74 48 Q 75 65 87 78 L 13 78 Q 25 65 26 48 Q 27 19 50 18"),
        line("M 23 67 L 77 67", ORANGE, 3),
        line("M 35 50 Q 34 34 42 29", WHITE, 3),
    ],
    "boat": [
        line("M 48 8 L 48 68", BROWN, 3),
        shape(WHITE, "M 52 10 Q 78 32 82 60 L 52 60 Z"),
        shape(YELLOW, "M 44 22 L 44 60 L 18 60 Z"),
        shape(RED, "M 10 66 L 90 66 Q 84 82 74 85 L 26 85 Q 16 82 10 66"),
        line("M 6 87 Q 17 80 28 87 Q 39 94 50 87 Q 61 80 72 87 Q 83 94 94 87", BLUE, 5),
    ],
    "book": [
        box(RED, 6, 29, 94, 81),
        shape(WHITE, "M 50 28 Q 32 16 11 22 L 11 74 Q 32 68 50 79 Z"),
        shape(WHITE, "M 50 28 Q 68 16 89 22 L 89 74 Q 68 68 50 79 Z"),
        *(line(f"M 18 {y} Q 31 {y - 2} 43 {y + 4}", GREY) for y in (33, 43, 53, 63)),
        *(line(f"M 82 {y} Q 69 {y - 2} 57 {y + 4}", GREY) for y in (33, 43, 53, 63)),
    ],
    "bus": [
        shape(YELLOW, "M 5 72 L 5 30 Q 5 24 12 24 L 84 24 Q 94 25 95 46 L 95 72 Z"),
        *(box(SKY, x, 32, x + 13, 47) for x in (11, 28, 45, 62)),
        box(SKY, 79, 32, 89, 62),
        line("M 8 55 L 74 55", RED, 3),
        shape(INK, "O 25 73 10 O 68 73 10"),
        shape(GREY, "O 25 73 5 O 68 73 5"),
    ],
    "cake": [
        oval(SKY, 50, 84, 44, 7),
        box(BROWN, 16, 46, 84, 83),
        line("M 19 72 L 81 72", CREAM, 4),
        shape(PINK, "M 16 42 L 84 42 L 84 54 Q 73 68 61 54 Q 50 68 39 54 Q 27 68 16 54 Z"),
        *(box(BLUE, x - 2.5, 25, x + 2.5, 42) for x in (32, 50, 68)),
        *(oval(YELLOW, x, 18, 3.5, 6) for x in (32, 50, 68)),
    ],
    "candle": [
        line("O 80 77 7", BROWN, 3),
        oval(ORANGE, 50, 86, 30, 7),
        box(RED, 39, 40, 61, 86),
        shape(CREAM, "M 39 40 L 61 40 L 61 47 Q 55 53 51 47 Q 45 64 39 47 Z"),
        shape(YELLOW, "M 50 5 Q 70 33 50 35 Q 30 33 50 5"),
        line("M 50 28 L 50 40"),
    ],
    "car": [
        shape(RED, "M 5 70 L 6 52 L 18 48 Q 26 26 46 26 Q 64 25 74 47 Q 96 50 95 70 Z"),
        shape(SKY, "M 26 47 Q 31 33 44 32 L 44 47 Z M 50 32 Q 61 33 66 47 L 50 47 Z"),
        shape(YELLOW, "O 88 58 3"),
        shape(INK, "O 26 71 11 O 73 71 11"),
        shape(GREY, "O 26 71 5 O 73 71 5"),
    ],
    "carrot": [
        shape(GREEN, "M 66 34 Q 56 14 70 4 Q 77 20 66 34 M 66 34 Q 84 22 96 31 Q 84 44 66 34"),
        shape(GREEN, "M 66 34 Q 71 11 91 9 Q 89 29 66 34"),
        shape(ORANGE, "M 10 90 Q 24 54 49 30 Q 60 24 69 32 Q 76 42 70 51 Q 46 76 10 90"),
        line("M 42 39 L 50 47 M 53 65 L 46 58 M 27 59 L 33 65"),
    ],
    "cat": [
        shape(ORANGE, "M 16 48 L 16 12 L 44 30 Z M 84 48 L 84 12 L 56 30 Z"),
        patch(PINK, "M 21 38 L 21 21 L 35 30 Z M 79 38 L 79 21 L 65 30 Z"),
        oval(ORANGE, 50, 56, 38, 31),
        patch(INK, "O 35 50 4.5 O 65 50 4.5"),
        shape(PINK, "M 45 60 L 55 60 L 50 66 Z"),
        line("M 40 71 Q 47 76 50 66 Q 53 76 60 71"),
        line("M 4 56 L 30 62 M 5 72 L 30 67 M 96 56 L 70 62 M 95 72 L 70 67", width=1.2),
        line("M 43 29 L 44 37 M 50 28 L 50 39 M 57 29 L 56 37", BROWN, 2.5),
    ],
    "cheese": [
        shape(CREAM, "M 8 48 L 62 18 Q 86 24 92 44 Z"),
        shape(YELLOW, "M 8 48 L 92 44 L 92 78 L 8 82 Z"),
        shape(ORANGE, "O 25 63 7 O 48 71 5 O 57 55 4 O 76 64 8"),
        oval(ORANGE, 60, 34, 8, 3.5),
    ],
    "clock": [
        shape(BLUE, "O 50 50 43"),
        shape(WHITE, "O 50 50 35"),
        dots(INK, around(50 + 50j, 28, 12), 0.9),
        line("M 50 27 L 50 50 L 65 58", width=3.5),
        shape(RED, "O 50 50 3"),
    ],
    "cloud": [
        shape(
            SKY,
            "M 22 74 Q 5 72 6 58 Q 8 45 22 45 Q 23 22 45 22 Q 60 22 66 37 Q 82 34 84 50 "
            "Q 96 53 94 64 Q 92 74 80 74 Z",
        ),
        line("M 30 44 Q 32 31 44 30", WHITE, 3),
    ],
    "crown": [
        shape(YELLOW, "M 16 72 L 9 32 L 32 50 L 50 20 L 68 50 L 91 32 L 84 72 Z"),
        box(ORANGE, 16, 70, 84, 81),
        shape(YELLOW, "O 9 30 4.5 O 50 18 4.5 O 91 30 4.5"),
        shape(RED, "M 50 46 L 57 55 L 50 64 L 43 55 Z"),
        shape(BLUE, "O 28 61 3.5 O 72 61 3.5"),
    ],
    "cup": [
        oval(SKY, 46, 83, 38, 7),
        line("M 72 44 Q 94 40 90 56 Q 86 68 66 68", BLUE, 6),
        shape(BLUE, "M 15 36 L 77 36 Q 76 80 56 82 L 36 82 Q 16 80 15 36"),
        oval(BROWN, 46, 36, 31, 6),
        line("M 38 24 Q 32 19 38 15 Q 43 11 38 7 M 54 24 Q 48 19 54 15 Q 59 11 54 7", GREY, 3),
    ],
    "door": [
        box(BROWN, 22, 6, 78, 92),
        box(GREEN, 28, 12, 72, 92),
        box(SKY, 36, 20, 64, 44),
        line("M 50 20 L 50 44 M 36 32 L 64 32"),
        box(GREEN, 36, 64, 64, 84),
        shape(YELLOW, "O 65 54 3.5"),
    ],
    "drum": [
        shape(RED, "M 14 42 L 86 42 L 86 78 Q 50 100 14 78 Z"),
        line("M 17 52 L 27 81 L 39 56 L 50 86 L 61 56 L 73 81 L 83 52", YELLOW, 2.5),
        oval(CREAM, 50, 42, 36, 12),
        line("M 12 12 L 40 36 M 88 12 L 60 36", BROWN, 3.5),
        shape(WHITE, "O 41 37 4 O 59 37 4"),
    ],
    "duck": [
        shape(ORANGE, "M 20 27 L 4 34 Q 10 42 22 39 Z"),
        shape(YELLOW, "M 28 46 Q 56 60 91 42 Q 96 84 54 85 Q 6 86 28 46"),
        shape(YELLOW, "O 35 31 18"),
        line("M 46 62 Q 58 80 76 60"),
        patch(INK, "O 29 27 3"),
        line("M 6 86 Q 17 79 28 86 Q 39 93 50 86 Q 61 79 72 86 Q 83 93 94 86", BLUE, 5),
    ],
    "egg": [
        shape(CREAM, "M 26 52 Q 29 9 50 8 Q 71 9 74 52 Q 50 84 26 52"),
        shape(
            BLUE, "M 24 52 L 76 52 Q 74 76 56 80 Q 56 87 68 92 L 32 92 Q 44 87 44 80 Q 26 76 24 52"
        ),
        patch(WHITE, "O 37 62 3 O 50 68 3 O 63 62 3"),
        line("M 35 37 Q 37 22 45 18", WHITE, 3),
    ],
    "fish": [
        shape(
            RED, "M 70 50 L 94 28 Q 87 50 94 72 Z M 34 32 Q 48 10 62 36 Z M 40 68 L 54 82 L 58 64 Z"
        ),
        shape(ORANGE, "M 6 50 Q 38 4 78 50 Q 38 96 6 50"),
        shape(WHITE, "O 23 46 5"),
        patch(INK, "O 22 46 2.3"),
        line("M 33 36 Q 42 50 33 64 M 49 41 Q 55 46 49 50 Q 55 55 49 59"),
    ],
    "flag": [
        box(BROWN, 16, 12, 21, 94),
        shape(YELLOW, "O 18.5 10 4.5"),
        shape(BLUE, "M 21 18 Q 38 8 55 18 Q 72 28 90 18 L 90 58 Q 72 68 55 58 Q 38 48 21 58 Z"),
        line("M 24 37 Q 38 28 55 38 Q 72 48 87 39", WHITE, 5),
    ],
    "flower": [
        line("M 50 50 L 50 94", GREEN, 4),
        shape(GREEN, "M 50 88 Q 56 68 78 70 Q 72 90 50 88 M 50 88 Q 44 68 22 70 Q 28 90 50 88"),
        dots(PINK, around(50 + 36j, 19, 6), 11.5),
        shape(YELLOW, "O 50 36 11"),
    ],
    "frog": [
        oval(GREEN, 20, 72, 13, 15),
        oval(GREEN, 80, 72, 13, 15),
        oval(GREEN, 50, 67, 26, 21),
        oval(CREAM, 50, 73, 14, 13),
        *(oval(GREEN, x, 88, 14, 4.5) for x in (26, 74)),
        oval(GREEN, 50, 42, 34, 20),
        shape(GREEN, "O 32 23 12 O 68 23 12"),
        shape(WHITE, "O 32 23 7 O 68 23 7"),
        patch(INK, "O 33 24 3.5 O 67 24 3.5"),
        line("M 28 44 Q 50 62 72 44"),
    ],
    "hat": [
        oval(PURPLE, 50, 73, 44, 12),
        shape(PURPLE, "M 25 22 L 75 22 L 72 70 Q 50 80 28 70 Z"),
        oval(PURPLE, 50, 22, 25, 6),
        shape(YELLOW, "M 27.3 58 Q 50 68 72.7 58 L 72 70 Q 50 80 28 70 Z"),
    ],
    "heart": [
        shape(
            RED,
            "M 50 30 Q 60 10 78 15 Q 96 23 90 46 Q 82 68 50 90 "
            "Q 18 68 10 46 Q 4 23 22 15 Q 40 10 50 30",
        ),
        line("M 18 38 Q 17 26 28 23", WHITE, 3),
    ],
    "house": [
        box(BROWN, 66, 14, 77, 38),
        box(CREAM, 17, 46, 83, 90),
        shape(RED, "M 6 48 L 50 10 L 94 48 Z"),
        box(BLUE, 26, 60, 44, 90),
        box(SKY, 54, 58, 74, 76),
        line("M 64 58 L 64 76 M 54 67 L 74 67"),
        patch(YELLOW, "O 40 76 1.8"),
    ],
    "key": [
        shape(
            YELLOW,
            "M 40 45 L 94 45 L 94 70 L 86 70 L 86 62 L 79 62 L 79 70 L 71 70 L 71 55 L 40 55 Z",
        ),
        shape(YELLOW, "O 26 50 20"),
        shape(WHITE, "O 22 50 7"),
    ],
    "kite": [
        line("M 42 68 Q 44 88 28 84 Q 14 80 8 94"),
        shape(RED, "M 68 5 L 60 31 L 32 24 Z"),
        shape(YELLOW, "M 68 5 L 88 40 L 60 31 Z"),
        shape(BLUE, "M 88 40 L 42 70 L 60 31 Z"),
        shape(GREEN, "M 32 24 L 60 31 L 42 70 Z"),
        shape(PINK, "M 32 77 L 44 88 L 36 91 L 38 75 Z M 14 78 L 22 90 L 15 92 L 21 77 Z"),
    ],
    "leaf": [
        shape(GREEN, "M 22 76 Q 4 18 88 10 Q 90 90 22 76"),
        line("M 10 90 Q 40 54 74 24", width=2.5),
        line("M 35 62 L 33 42 M 35 62 L 56 66 M 52 45 L 51 29 M 52 45 L 70 48"),
    ],
    "moon": [
        shape(
            YELLOW, "M 56 8 Q 14 10 11 50 Q 14 90 54 92 Q 76 91 88 72 Q 44 78 40 44 Q 39 22 56 8"
        ),
        patch(ORANGE, "O 24 44 3.5 O 33 68 5 O 52 82 3"),
    ],
    "pig": [
        shape(PINK, "M 16 42 Q 8 24 14 12 Q 32 12 42 24 Z M 84 42 Q 92 24 86 12 Q 68 12 58 24 Z"),
        oval(PINK, 50, 55, 39, 35),
        oval("#ff86a6", 50, 63, 16, 11),
        patch(INK, "O 33 45 4 O 67 45 4 O 44 63 2.8 O 56 63 2.8"),
        line("M 41 79 Q 50 84 59 79"),
    ],
    "sock": [
        shape(
            BLUE,
            "M 46 10 L 78 10 L 78 58 Q 82 74 66 80 L 34 92 Q 16 94 15 81 Q 15 72 26 68 L 46 56 Z",
        ),
        box(RED, 44, 7, 80, 19),
        line("M 49 30 L 75 30 M 49 42 L 75 42", WHITE, 4),
        shape(
            RED,
            "M 26 68 Q 38 76 36 91 Q 16 95 15 81 Q 15 72 26 68 M 78 58 Q 82 74 66 80 Q 58 60 78 58",
        ),
    ],
    "star": [star(YELLOW, 50 + 54j, 46, 20, points=5)],
    "sun": [
        star(ORANGE, 50 + 50j, 46, 30, points=12),
        shape(YELLOW, "O 50 50 27"),
        patch(INK, "O 41 45 3 O 59 45 3"),
        line("M 38 57 Q 50 69 62 57"),
    ],
    "tree": [
        shape(BROWN, "M 43 56 L 57 56 Q 56 82 64 93 L 36 93 Q 44 82 43 56"),
        shape(
            GREEN,
            "M 28 64 Q 8 62 11 46 Q 12 36 22 32 Q 20 14 38 14 Q 50 0 62 14 Q 80 14 78 32 "
            "Q 88 36 89 46 Q 92 62 72 64 Q 50 74 28 64",
        ),
        line("M 28 46 Q 33 53 40 48 M 48 28 Q 54 34 60 28 M 58 52 Q 65 57 70 50"),
    ],
}


def _stroke(
    picture: Image.Image, points: list[tuple[float, float]], colour: str, width: float
) -> None:
    pen = ImageDraw.Draw(picture)
    pen.line(points, colour, round(width * SCALE))
    for point in points:  # This rounds the ends and the corners.
        pen.circle(point, width * SCALE / 2 - 0.5, colour)


def _shade(picture: Image.Image, points: list[tuple[float, float]]) -> None:
    inside = Image.new("L", picture.size)
    ImageDraw.Draw(inside).polygon(points, 255)
    lit = ImageChops.offset(inside, -SHADE_DEPTH * SCALE)
    rim = ImageChops.subtract(inside, lit).point(lambda value: value // 8)
    picture.paste(INK, mask=rim)


def paint(parts: list[Part]) -> Image.Image:
    picture = Image.new("RGBA", (100 * SCALE, 100 * SCALE))
    for part in parts:
        for corners in part.lines:
            points = [(at.real * SCALE, at.imag * SCALE) for at in corners]
            if part.width:
                _stroke(picture, points, part.colour, part.width)
                continue
            ImageDraw.Draw(picture).polygon(points, part.colour)
            if part.is_outlined:
                _shade(picture, points)
                _stroke(picture, points, INK, OUTLINE)
    small = picture.resize((SIDE, SIDE), Image.Resampling.LANCZOS)
    return small.quantize(128, Image.Quantize.FASTOCTREE)


def pictures() -> Pictures:
    for word, parts in DRAWINGS.items():
        yield FOLDER / f"{word}.png", paint(parts)
