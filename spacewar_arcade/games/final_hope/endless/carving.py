"""Carves a level's mask out of rock. Places are pixels, as in a level's file."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from spacewar_arcade.games.final_hope.rules.levels.surfaces import Surface

ROCK = Surface.ROCK
BUILDING = Surface.BUILDING
ROAD = Surface.ROAD
ICE = Surface.ICE
BRITTLE = Surface.BRITTLE
DRAIN = Surface.DRAIN
MUD = Surface.MUD
SOIL = Surface.SOIL
MaskPoint = tuple[int, int]

_WOBBLE = 2.6  # A natural shape's edge strays by about this many pixels, and at most twice that.
_HALF_COVERED = 127  # A shape is drawn in 255 on 0.
# The ripples of that edge are mostly between these lengths, in pixels.
_SHORTEST_WAVE = 14
_LONGEST_WAVE = 55


class MaskCarver:
    """Starts as solid rock. Soil and roads carve it; the other kinds lie only on open ground."""

    def __init__(self, width: int, height: int, seed: int) -> None:
        self.size = width, height
        self.pixels = np.zeros((height, width), np.uint8)
        rng = np.random.default_rng(seed)
        rows, columns = np.indices((height, width))
        down = _WOBBLE * np.clip(_ripples(self.size, rng), -2, 2)
        across = _WOBBLE * np.clip(_ripples(self.size, rng), -2, 2)
        # Natural shapes are drawn through this warp, which gives each pixel a nearby one to copy.
        self._warp = (
            np.clip(rows + down, 0, height - 1).round().astype(int),
            np.clip(columns + across, 0, width - 1).round().astype(int),
        )

    def _paint(self, kind: Surface, shape: Image.Image) -> None:
        is_natural = kind not in (ROAD, BUILDING, BRITTLE)
        if is_natural:
            warped = Image.fromarray(np.asarray(shape)[self._warp])
            shape = warped.filter(ImageFilter.BoxBlur(1.5))
        covered = np.asarray(shape) > _HALF_COVERED
        if kind not in (SOIL, ROAD, BUILDING):
            covered &= self.pixels > BUILDING  # That leaves out rock and buildings.
        self.pixels[covered] = kind

    def path(self, kind: Surface, width: int, *places: MaskPoint) -> None:
        shape = Image.new("L", self.size)
        pen = ImageDraw.Draw(shape)
        half = width / 2
        pen.line(places, fill=255, width=width)
        for x, y in places:  # Discs round off the ends and the bends.
            pen.ellipse((x - half, y - half, x + half - 0.5, y + half - 0.5), fill=255)
        self._paint(kind, shape)

    def blobs(self, kind: Surface, *ovals: tuple[int, int, int, int]) -> None:
        """Paints ovals. Each is given as the x and y of its middle, and two radii."""
        shape = Image.new("L", self.size)
        for x, y, across, down in ovals:
            ImageDraw.Draw(shape).ellipse((x - across, y - down, x + across, y + down), fill=255)
        self._paint(kind, shape)

    def boxes(self, kind: Surface, *boxes: tuple[int, int, int, int]) -> None:
        shape = Image.new("L", self.size)
        for box in boxes:
            ImageDraw.Draw(shape).rectangle(box, fill=255)
        self._paint(kind, shape)


def _ripples(size: MaskPoint, rng: np.random.Generator) -> NDArray[np.float64]:
    """Returns smooth noise with a deviation of 1.

    Its long waves are filtered out, since they would carry whole corridors away from their sparks.
    """
    width, height = size
    # These arrays have an entry for each wave of the picture's Fourier transform.
    frequency = np.hypot(np.fft.fftfreq(height)[:, None], np.fft.rfftfreq(width)[None, :])
    without_short = np.exp(-((frequency * _SHORTEST_WAVE) ** 2))
    without_long = 1 - np.exp(-((frequency * _LONGEST_WAVE) ** 2))
    band = without_short * without_long
    white_noise = np.fft.rfft2(rng.normal(size=(height, width)))
    # Within the band, longer waves are stronger. The addition keeps the divisor above zero.
    spectrum = white_noise / (frequency + 1.5 / width) ** 1.2
    noise = np.fft.irfft2(spectrum * band, (height, width))
    return np.asarray(noise / noise.std())
