"""Brushes shared by the painters. Pictures are arrays of floats from 0 to 1."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageFilter

from scripts.environment import ROOT

Layer = NDArray[np.float64]
Pictures = Iterator[tuple[Path, Image.Image]]
IMAGES = ROOT / "assets" / "images"
BACKDROP = (1920, 1200)
CARD = (720, 1000)  # the launcher crops it, so its subject belongs in the middle


def rgb(colour: str) -> Layer:
    return np.asarray(np.divide(ImageColor.getrgb(colour)[:3], 255))


def to_image(layer: Layer) -> Image.Image:
    return Image.fromarray((np.clip(layer, 0, 1) * 255 + 0.5).astype(np.uint8))


def to_layer(image: Image.Image) -> Layer:
    return np.asarray(image, dtype=np.float64) / 255


def blur(layer: Layer, radius: float) -> Layer:
    return to_layer(to_image(layer).filter(ImageFilter.GaussianBlur(radius)))


def clouds(size: tuple[int, int], rng: np.random.Generator, roughness: float = 1.7) -> Layer:
    """Fractal noise with a mean of 0 and a spread of 1."""
    width, height = size
    waves = np.hypot(np.fft.fftfreq(height)[:, None], np.fft.rfftfreq(width)[None, :])
    spectrum = np.fft.rfft2(rng.normal(size=(height, width))) / (waves + 1.5 / width) ** roughness
    field = np.fft.irfft2(spectrum, (height, width))
    return np.asarray((field - field.mean()) / field.std())


def spot(size: tuple[int, int], x: float, y: float, radius: float) -> Layer:
    """A soft round light; x and y are shares of the size, the radius a share of the height."""
    rows, columns = np.ogrid[: size[1], : size[0]]
    away = np.hypot(columns - x * size[0], rows - y * size[1]) / (radius * size[1])
    return np.asarray(np.exp(-(away**2)))
