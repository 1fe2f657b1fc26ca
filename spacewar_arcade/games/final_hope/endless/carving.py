"""Carves a level's mask out of rock. Places are pixels, as in a level's file."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface

ROCK, BUILDING, ROAD, ICE, BRITTLE, DRAIN, MUD, SOIL = Surface
XY = tuple[int, int]


class MaskCarver:
    """Starts as solid rock. Soil and roads carve it; the other kinds lie only on open ground."""

    def __init__(self, width: int, height: int, seed: int) -> None:
        self.size = width, height
        self.pixels = np.zeros((height, width), np.uint8)
        rng = np.random.default_rng(seed)
        places = np.indices((height, width))
        wobble = [2.6 * np.clip(_ripples(self.size, rng), -2, 2) for _axis in range(2)]
        # Natural shapes are drawn through this warp, which gives each pixel a nearby one to copy.
        self._warp = tuple(
            np.clip(place + shift, 0, side - 1).round().astype(int)
            for place, shift, side in zip(places, wobble, (height, width), strict=True)
        )

    def _paint(self, kind: Surface, shape: Image.Image) -> None:
        if kind not in (ROAD, BUILDING, BRITTLE):
            shape = Image.fromarray(np.asarray(shape)[self._warp]).filter(ImageFilter.BoxBlur(1.5))
        covered = np.asarray(shape) > 127
        if kind not in (SOIL, ROAD, BUILDING):
            covered &= self.pixels > BUILDING  # That leaves out rock and buildings.
        self.pixels[covered] = kind

    def path(self, kind: Surface, width: int, *places: XY) -> None:
        shape = Image.new("L", self.size)
        pen = ImageDraw.Draw(shape)
        half = width / 2
        pen.line(places, 255, width)
        for x, y in places:
            pen.ellipse((x - half, y - half, x + half - 0.5, y + half - 0.5), 255)
        self._paint(kind, shape)

    def blobs(self, kind: Surface, *ovals: tuple[int, int, int, int]) -> None:
        """Paints ovals. Each is given as the x and y of its middle, and two radii."""
        shape = Image.new("L", self.size)
        for x, y, across, down in ovals:
            ImageDraw.Draw(shape).ellipse((x - across, y - down, x + across, y + down), 255)
        self._paint(kind, shape)

    def boxes(self, kind: Surface, *boxes: tuple[int, int, int, int]) -> None:
        shape = Image.new("L", self.size)
        for box in boxes:
            ImageDraw.Draw(shape).rectangle(box, 255)
        self._paint(kind, shape)


def _ripples(size: XY, rng: np.random.Generator) -> NDArray[np.float64]:
    """Returns smooth noise with a deviation of 1.

    Its long waves are filtered out, since they would carry whole corridors away from their sparks.
    """
    width, height = size
    waves = np.hypot(np.fft.fftfreq(height)[:, None], np.fft.rfftfreq(width)[None, :])
    band = np.exp(-((waves * 14) ** 2)) * (1 - np.exp(-((waves * 55) ** 2)))
    spectrum = np.fft.rfft2(rng.normal(size=(height, width))) / (waves + 1.5 / width) ** 1.2
    field = np.fft.irfft2(spectrum * band, (height, width))
    return np.asarray(field / field.std())
