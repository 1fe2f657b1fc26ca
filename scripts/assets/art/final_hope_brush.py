"""Paints a sprite from shaded, outlined parts. Places are points from its top left corner."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from scripts.assets.art.paint import Layer, rgb, to_image, to_layer

_OUTLINE = "#120e24"


class Brush:
    def __init__(self, width: float, height: float, pixels: int = 3) -> None:
        """`pixels` to a point in the finished picture; it is painted at twice that."""
        self._zoom = 2 * pixels
        self._size = round(width * self._zoom), round(height * self._zoom)
        self._paint = np.zeros((*self._size[::-1], 4))  # premultiplied

    def _shape(self, draw: Callable[[ImageDraw.ImageDraw], object]) -> Image.Image:
        shape = Image.new("L", self._size)
        draw(ImageDraw.Draw(shape))
        return shape

    def _scaled(self, values: Sequence[float]) -> list[float]:
        return [value * self._zoom for value in values]

    def oval(self, x: float, y: float, across: float, down: float = 0) -> Image.Image:
        box = self._scaled((x - across, y - (down or across), x + across, y + (down or across)))
        return self._shape(lambda pen: pen.ellipse(box, 255))

    def box(self, x: float, y: float, width: float, height: float, round_: float) -> Image.Image:
        box = self._scaled((x - width / 2, y - height / 2, x + width / 2, y + height / 2))
        return self._shape(lambda pen: pen.rounded_rectangle(box, round_ * self._zoom, 255))

    def polygon(self, *corners: float) -> Image.Image:
        return self._shape(lambda pen: pen.polygon(self._scaled(corners), 255))

    def star(self, x: float, y: float, tips: int, outer: float, inner: float) -> Image.Image:
        arms = [(inner if n % 2 else outer, math.pi * n / tips) for n in range(2 * tips)]
        return self.polygon(
            *(v for r, a in arms for v in (x + r * math.sin(a), y - r * math.cos(a)))
        )

    def stroke(self, width: float, *places: float) -> Image.Image:
        points, half = self._scaled(places), width * self._zoom / 2

        def draw(pen: ImageDraw.ImageDraw) -> None:
            pen.line(points, 255, round(2 * half))
            for x, y in zip(points[::2], points[1::2], strict=True):
                pen.ellipse((x - half, y - half, x + half, y + half), 255)

        return self._shape(draw)

    def _soft(self, shape: Image.Image, radius: float) -> Layer:
        return to_layer(shape.filter(ImageFilter.GaussianBlur(radius * self._zoom)))

    def _cover(self, alpha: Layer, colour: Layer) -> None:
        self._paint *= 1 - alpha[..., None]
        self._paint[..., :3] += np.clip(colour, 0, 1) * alpha[..., None]
        self._paint[..., 3] += alpha

    def part(
        self, shape: Image.Image, colour: str, depth: float = 1.6, grain: Layer | float = 0
    ) -> None:
        """Outlined, and lit from the top left."""
        self._cover(np.clip(self._soft(shape, 0.55) * 9 - 0.4, 0, 1), rgb(_OUTLINE))
        down, across = np.gradient(self._soft(shape, depth) * depth * self._zoom)
        light = np.asarray(1.25 * down + 0.7 * across + grain)[..., None]
        shade = np.minimum(light, 0) * np.array([1.15, 1.2, 0.8])  # shadows lean to blue
        self._cover(to_layer(shape), rgb(colour) * (1 + shade) + 0.45 * np.maximum(light, 0))

    def flat(self, shape: Image.Image, colour: str, alpha: float = 1) -> None:
        self._cover(to_layer(shape) * alpha, rgb(colour))

    def glow(self, shape: Image.Image, colour: str, radius: float = 1.5) -> None:
        self._cover(np.clip(self._soft(shape, radius) * 1.5, 0, 1), rgb(colour))
        self._cover(self._soft(shape, 0.25), rgb(colour) * 0.45 + 0.62)

    @property
    def size(self) -> tuple[int, int]:
        return self._size

    def image(self) -> Image.Image:
        painted = Image.frombytes("RGBa", self._size, to_image(self._paint).tobytes())
        return painted.reduce(2).convert("RGBA")
