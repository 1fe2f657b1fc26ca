"""The players' figures: a face on a coloured disc. Each is drawn on a grid of 100."""

from collections.abc import Callable

from PIL import Image, ImageChops, ImageDraw

_SCALE = 8  # pixels to a step of the grid, before the picture is scaled down
_SIDE = 100 * _SCALE
_SIZE = 160
_INK = "#1b2036"
_WHITE = "#f7f9ff"
_PINK = "#ff9db4"
_OUTLINE = 1.6
_SIDES = (-1, 1)  # left and right of the middle


class Pen:
    """Draws outlined shapes. Ovals and boxes are given by their middle and half their size."""

    def __init__(self, image: Image.Image) -> None:
        self._draw = ImageDraw.Draw(image)

    def oval(self, x: float, y: float, rx: float, ry: float, fill: str, edged: bool = True) -> None:
        box = [value * _SCALE for value in (x - rx, y - ry, x + rx, y + ry)]
        self._draw.ellipse(box, fill, _INK if edged else None, round(_OUTLINE * _SCALE))

    def box(self, x: float, y: float, rx: float, ry: float, corner: float, fill: str) -> None:
        box = [value * _SCALE for value in (x - rx, y - ry, x + rx, y + ry)]
        self._draw.rounded_rectangle(box, corner * _SCALE, fill, _INK, round(_OUTLINE * _SCALE))

    def shape(self, corners: list[tuple[float, float]], fill: str, edged: bool = True) -> None:
        points = [(x * _SCALE, y * _SCALE) for x, y in corners]
        self._draw.polygon(points, fill, _INK if edged else None, round(_OUTLINE * _SCALE))

    def line(self, corners: list[tuple[float, float]], width: float = 2) -> None:
        points = [(x * _SCALE, y * _SCALE) for x, y in corners]
        self._draw.line(points, _INK, round(width * _SCALE), joint="curve")

    def smile(self, y: float, half_width: float) -> None:
        box = (50 - half_width, y - half_width * 0.7, 50 + half_width, y + half_width * 0.7)
        self._draw.arc([value * _SCALE for value in box], 20, 160, _INK, round(2.4 * _SCALE))

    def eyes(self, apart: float, y: float, radius: float) -> None:
        for side in _SIDES:
            x = 50 + side * apart
            self.oval(x, y, radius, radius * 1.15, _INK)
            self.oval(
                x - radius * 0.3,
                y - radius * 0.4,
                radius * 0.35,
                radius * 0.35,
                _WHITE,
                edged=False,
            )


def _robot(pen: Pen) -> None:
    pen.line([(50, 30), (50, 17)], width=3)
    pen.oval(50, 16, 6, 6, "#ff6b6b")
    pen.box(50, 56, 37, 9, 4, "#8fa3c8")
    pen.box(50, 56, 30, 27, 10, "#d6e0f5")
    pen.box(50, 50, 23, 11, 8, _INK)
    for side in _SIDES:
        pen.oval(50 + side * 11, 50, 5, 5, "#5ff0ff", edged=False)
    pen.box(50, 71, 12, 4, 3, "#8fa3c8")


def _cat(pen: Pen) -> None:
    for side in _SIDES:
        pen.shape([(50 + side * 31, 52), (50 + side * 30, 15), (50 + side * 6, 32)], "#ffb454")
        pen.shape(
            [(50 + side * 26, 40), (50 + side * 26, 24), (50 + side * 15, 32)], _PINK, edged=False
        )
    pen.oval(50, 57, 34, 28, "#ffb454")
    pen.eyes(14, 53, 5)
    pen.shape([(45, 62), (55, 62), (50, 68)], _PINK)
    pen.smile(69, 8)
    for side in _SIDES:
        pen.line([(50 + side * 20, 64), (50 + side * 40, 61)], width=1.5)
        pen.line([(50 + side * 20, 68), (50 + side * 39, 72)], width=1.5)


def _owl(pen: Pen) -> None:
    for side in _SIDES:
        pen.shape([(50 + side * 30, 46), (50 + side * 31, 16), (50 + side * 8, 30)], "#a9774b")
    pen.oval(50, 60, 34, 36, "#a9774b")
    pen.oval(50, 88, 22, 18, "#ecd2a8", edged=False)
    for side in _SIDES:
        pen.oval(50 + side * 14, 50, 15, 15, "#fff3d1")
    pen.eyes(14, 50, 6.5)
    pen.shape([(43, 60), (57, 60), (50, 74)], "#ffc53d")


def _alien(pen: Pen) -> None:
    for side in _SIDES:
        pen.line([(50 + side * 12, 32), (50 + side * 21, 17)], width=2.5)
        pen.oval(50 + side * 21, 17, 5, 5, "#fff06b")
    pen.oval(50, 57, 31, 31, "#8cf07a")
    pen.oval(50, 49, 13, 13, _WHITE)
    pen.oval(50, 49, 6.5, 6.5, _INK)
    pen.oval(48, 46, 2.2, 2.2, _WHITE, edged=False)
    pen.smile(67, 14)


def _fox(pen: Pen) -> None:
    for side in _SIDES:
        pen.shape([(50 + side * 33, 50), (50 + side * 28, 12), (50 + side * 5, 32)], "#ff7a3d")
        pen.shape([(50 + side * 27, 38), (50 + side * 25, 22), (50 + side * 15, 32)], _INK)
    pen.shape([(10, 58), (24, 34), (50, 28), (76, 34), (90, 58), (50, 87)], "#ff7a3d")
    for side in _SIDES:
        pen.shape([(50 + side * 36, 59), (50 + side * 12, 61), (50, 84)], _WHITE, edged=False)
    pen.eyes(15, 51, 4.5)
    pen.oval(50, 80, 6, 5, _INK)


def _frog(pen: Pen) -> None:
    for side in _SIDES:
        pen.oval(50 + side * 19, 35, 15, 15, "#4fcf6a")
    pen.oval(50, 61, 38, 25, "#4fcf6a")
    for side in _SIDES:
        pen.oval(50 + side * 19, 35, 10, 10, _WHITE)
        pen.oval(50 + side * 28, 62, 5, 3.5, _PINK, edged=False)
    pen.eyes(19, 35, 5)
    pen.smile(59, 21)


def _panda(pen: Pen) -> None:
    for side in _SIDES:
        pen.oval(50 + side * 25, 29, 12, 12, _INK)
    pen.oval(50, 56, 34, 31, _WHITE)
    for side in _SIDES:
        pen.oval(50 + side * 14, 52, 9, 11, _INK)
        pen.oval(50 + side * 13, 50, 3.2, 3.2, _WHITE, edged=False)
    pen.oval(50, 66, 5.5, 4, _INK)
    pen.smile(71, 8)


def _ghost(pen: Pen) -> None:
    pen.box(50, 64, 29, 46, 29, _WHITE)
    pen.eyes(11, 47, 5.5)
    pen.oval(50, 66, 5.5, 7, _INK)
    for side in _SIDES:
        pen.oval(50 + side * 20, 59, 4.5, 3, _PINK, edged=False)


def _penguin(pen: Pen) -> None:
    pen.oval(50, 64, 35, 46, "#303a5c")
    for side in _SIDES:
        pen.oval(50 + side * 12, 52, 15, 19, _WHITE, edged=False)
    pen.oval(50, 80, 26, 24, _WHITE, edged=False)
    pen.eyes(12, 50, 4.5)
    pen.shape([(39, 61), (50, 56), (61, 61), (50, 72)], "#ffa53d")


def _rabbit(pen: Pen) -> None:
    for side in _SIDES:
        pen.oval(50 + side * 13, 29, 10, 23, "#f1e9e0")
        pen.oval(50 + side * 13, 29, 4, 15, _PINK, edged=False)
    pen.oval(50, 66, 29, 25, "#f1e9e0")
    pen.eyes(12, 62, 4.2)
    pen.box(50, 79, 4.5, 5, 1.5, _WHITE)
    pen.oval(50, 72, 5, 3.8, _PINK)


def _astronaut(pen: Pen) -> None:
    pen.box(50, 95, 30, 16, 12, "#c9d4ee")
    pen.box(50, 52, 38, 9, 4, "#ff8a4d")
    pen.oval(50, 51, 33, 33, _WHITE)
    pen.box(50, 52, 24, 18, 16, "#26336b")
    pen.oval(39, 45, 6, 4, "#9fe3ff", edged=False)
    pen.oval(61, 60, 2.2, 2.2, "#fff06b", edged=False)


def _octopus(pen: Pen) -> None:
    for x in (20, 80, 35, 65, 50):
        pen.box(x, 76 - abs(x - 50) * 0.25, 8, 14, 8, "#ff7fb0")
    pen.oval(50, 46, 30, 29, "#ff7fb0")
    pen.oval(37, 28, 4, 3, "#ffc2d9", edged=False)
    pen.eyes(12, 47, 5)
    pen.smile(58, 9)


# Each figure has its painter, and the colour of its disc.
FIGURES: dict[str, tuple[Callable[[Pen], None], str]] = {
    "robot": (_robot, "#3d7bff"),
    "cat": (_cat, "#8a4fe0"),
    "owl": (_owl, "#1fa89a"),
    "alien": (_alien, "#c23fa6"),
    "fox": (_fox, "#2f9e58"),
    "frog": (_frog, "#f2b632"),
    "panda": (_panda, "#e5544f"),
    "ghost": (_ghost, "#5a55c9"),
    "penguin": (_penguin, "#52c4f0"),
    "rabbit": (_rabbit, "#6fae3a"),
    "astronaut": (_astronaut, "#b3622e"),
    "octopus": (_octopus, "#1f6fa8"),
}


def paint_figure(name: str) -> Image.Image:
    paint, colour = FIGURES[name]
    image = Image.new("RGB", (_SIDE, _SIDE), colour)
    paint(Pen(image))
    # The light comes from above, so the lower part is a little darker.
    shade = Image.linear_gradient("L").resize(image.size).point(lambda down: 255 - down // 5)
    image = ImageChops.multiply(image, shade.convert("RGB"))
    disc = Image.new("L", image.size)
    ImageDraw.Draw(disc).ellipse((0, 0, _SIDE - 1, _SIDE - 1), 255)
    image.putalpha(disc)
    return image.resize((_SIZE, _SIZE), Image.Resampling.LANCZOS)
