"""Paints every picture, or those of the games named.

A module of art/ has `pictures()`, which yields each file's path and image.
"""

import sys
from importlib import import_module

from spacewar_arcade.games.registry import GAMES

if __name__ == "__main__":
    for part in sys.argv[1:] or ["arcade", *GAMES]:
        for path, image in import_module(f"scripts.assets.art.{part.replace('-', '_')}").pictures():
            path.parent.mkdir(parents=True, exist_ok=True)
            image.save(path, optimize=True, quality=90, subsampling=0)
