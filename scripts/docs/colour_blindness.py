"""Saves pictures of screens as players with the three kinds of colour blindness see them.

Each sheet has the usual picture and protanopia above, and deuteranopia and tritanopia below.
"""

import argparse
import os
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from tests.support.display import virtual_display
from tests.support.driver import Driver
from tests.support.tour import legs

# These act on linear RGB. They are those for full severity in Machado, Oliveira and Fernandes,
# "A Physiologically-based Model for Simulation of Color Vision Deficiency", 2009.
MATRICES = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
_WIDTH = 1024
_HEIGHT = 640


def as_seen_with(kind: str, picture: Image.Image) -> Image.Image:
    # The figures are those of sRGB's transfer curve, and of its inverse.
    coded = np.asarray(picture.convert("RGB"), np.float32) / 255
    linear = np.where(coded <= 0.04045, coded / 12.92, ((coded + 0.055) / 1.055) ** 2.4)
    seen = np.clip(linear @ np.array(MATRICES[kind], np.float32).T, 0, 1)
    coded = np.where(seen <= 0.0031308, seen * 12.92, 1.055 * seen ** (1 / 2.4) - 0.055)
    return Image.fromarray(np.round(coded * 255).astype(np.uint8))


def sheet_of(picture: Image.Image) -> Image.Image:
    width, height = picture.size
    sheet = Image.new("RGB", (2 * width, 2 * height))
    views = [picture, *(as_seen_with(kind, picture) for kind in MATRICES)]
    for index, view in enumerate(views):
        row, column = divmod(index, 2)
        sheet.paste(view, (column * width, row * height))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stops", nargs="*", help="the tour's stops to save; by default, all")
    parser.add_argument("--game", help="only this game's screens, or the shared ones of `arcade`")
    parser.add_argument("--leg", action="append", help="only the tour's function of this name")
    parser.add_argument("--skin", default="night")
    parser.add_argument("--out", type=Path, default=Path("gallery/colours"))
    asked = parser.parse_args()
    asked.out.mkdir(parents=True, exist_ok=True)
    chosen = [leg for leg in legs(asked.game) if not asked.leg or leg.__name__ in asked.leg]
    with (
        virtual_display(_WIDTH + 100, _HEIGHT + 100) as display,
        tempfile.TemporaryDirectory() as home,
    ):
        os.environ.update(DISPLAY=display, PYGLET_AUDIO="silent")
        driver = Driver(Path(home), width=_WIDTH, height=_HEIGHT, skin=asked.skin)
        for leg in chosen:
            for stop in leg(driver):
                if stop in asked.stops or not asked.stops:
                    driver.window._fade = 0
                    path = asked.out / f"{stop}.png"
                    sheet_of(driver.picture()).save(path, compress_level=1)
                    print(path)
        driver.close()


if __name__ == "__main__":
    main()
