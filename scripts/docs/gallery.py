"""Saves a picture of every screen, at a chosen size, skin and language."""

import argparse
import os
import tempfile
from pathlib import Path

from tests.support.display import virtual_display
from tests.support.driver import Driver
from tests.support.tour import tour


def size(text: str) -> tuple[int, int]:
    width, height = map(int, text.lower().replace("×", "x").split("x"))
    return width, height


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=size, default=(1280, 800), help="such as 800x480")
    parser.add_argument("--skin", default="night")
    parser.add_argument("--language", default="en")
    parser.add_argument("--font-size", type=int, default=100, help="in percent")
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    parser.add_argument("--game", help="only this game's screens")
    asked = parser.parse_args()
    width, height = asked.size
    asked.out.mkdir(parents=True, exist_ok=True)
    with (
        virtual_display(width + 100, height + 100) as display,
        tempfile.TemporaryDirectory() as home,
    ):
        os.environ.update(DISPLAY=display, PYGLET_AUDIO="silent")
        driver = Driver(
            Path(home),
            width=width,
            height=height,
            skin=asked.skin,
            language=asked.language,
            font_size=asked.font_size,
        )
        for name in tour(driver, asked.game):
            driver.window._fade = 0
            driver.picture().save(asked.out / f"{name}.png", compress_level=3)
            print(asked.out / f"{name}.png")
        driver.close()


if __name__ == "__main__":
    main()
