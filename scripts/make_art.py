#!/usr/bin/env python3
"""Paints assets/images/, and each theme's pictures from its blueprints.yaml."""

from pathlib import Path
from typing import Any

import bootstrap  # noqa: F401

from PIL import Image, ImageDraw
from ruamel.yaml import YAML

from art import space
from art.icons import ICONS, paint_icon
from art.paint import to_image
from art.ships import paint_ship
from environment import ROOT

IMAGES = ROOT / "assets" / "images"
BACKDROP = (1920, 1200)


def save(image: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True, quality=90, subsampling=0)


def blueprints(path: Path) -> Any:
    return YAML(typ="safe").load(path)


def paint_theme(folder: Path) -> None:
    plan = blueprints(folder / "blueprints.yaml")
    if "nebula" in plan:
        save(to_image(space.nebula(BACKDROP, plan["nebula"], 21, 0.45)), folder / "backdrop.jpg")
    for seed, (name, blueprint) in enumerate(plan["ships"].items()):
        save(paint_ship(blueprint, 256), folder / "ships" / f"{name}.png")
        if "victory" in blueprint:
            scene = space.victory_scene(paint_ship(blueprint, 768), blueprint["victory"], seed)
            save(scene, folder / "victory" / f"{name}.jpg")


def paint_arcade() -> None:
    hero, rival = (paint_ship(b, 768) for b in blueprints(ROOT / "scripts/art/poster.yaml"))
    sky = space.nebula(BACKDROP, ("#1e6fd0", "#8a35c9", "#15a5b8"), 7, 0.45)
    save(to_image(sky), IMAGES / "nebula.jpg")
    night = space.nebula(BACKDROP, ("#2b3fa0", "#5a2a9a"), 12, 0.32)
    space.add_planet(night, 0.82, 1.62, 0.85, "#27408f", 2)
    save(to_image(night), IMAGES / "night.jpg")

    card = space.nebula((1200, 750), ("#1487d8", "#8a35c9", "#15a5b8"), 5, 0.85)
    space.add_planet(card, 0.8, 1.2, 0.62, "#3fb6e8", 4)
    space.add_ship(card, rival, 0.72, 0.3, 0.3, 205, "#ff8a5c")
    space.add_beam(card, (0.42, 0.53, 0.69, 0.335), "#35d6f2", 0.012)
    space.add_flare(card, 0.685, 0.34, 0.07, "#ff9a3c")
    space.add_ship(card, hero, 0.34, 0.59, 0.52, 65, "#35d6f2")
    save(to_image(card), IMAGES / "cards" / "spacewar.jpg")

    icon = Image.new("RGBA", (768, 768))
    ImageDraw.Draw(icon).rounded_rectangle((16, 16, 752, 752), 160, "#151c33", "#35d6f2", 28)
    icon.alpha_composite(hero.resize((608, 608), Image.Resampling.LANCZOS), (80, 72))
    save(icon.resize((128, 128), Image.Resampling.LANCZOS), IMAGES / "icon.png")
    for name in ICONS:
        save(paint_icon(name), IMAGES / "icons" / f"{name}.png")


if __name__ == "__main__":
    paint_arcade()
    for found in sorted(ROOT.glob("themes/*/blueprints.yaml")):
        paint_theme(found.parent)
