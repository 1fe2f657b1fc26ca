#!/usr/bin/env python3
"""Paints assets/images/, and each theme's pictures from its blueprints.yaml."""

from pathlib import Path
from typing import Any

import bootstrap  # noqa: F401

from PIL import Image, ImageDraw
from ruamel.yaml import YAML

from art import space
from art.icons import ICONS, paint_icon
from art.insignia import paint_insignia
from art.paint import to_image
from art.ships import cloaked, paint_ship, pixel_parade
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
        ship = paint_ship(blueprint, 256)
        save(ship, folder / "ships" / f"{name}.png")
        if blueprint.get("cloaked"):
            save(cloaked(ship), folder / "ships" / f"{name}-cloaked.png")
        if blueprint.get("victory") == "pixels":
            save(pixel_parade(ship), folder / "victory" / f"{name}.png")
        elif "victory" in blueprint:
            scene = space.victory_scene(paint_ship(blueprint, 768), blueprint["victory"], seed)
            save(scene, folder / "victory" / f"{name}.jpg")


def paint_modes(hero: Image.Image, rival: Image.Image, badge: Image.Image) -> None:
    """The three pictures of SpaceWar's menu."""
    size = (720, 800)
    instant = space.nebula(size, ("#1487d8", "#c9355a", "#8a35c9"), 31, 0.8)
    space.add_ship(instant, rival, 0.68, 0.33, 0.26, 250, "#ff8a5c")
    space.add_beam(instant, (0.43, 0.54, 0.66, 0.35), "#35d6f2", 0.011)
    space.add_flare(instant, 0.65, 0.36, 0.06, "#ff9a3c")
    space.add_ship(instant, hero, 0.36, 0.6, 0.36, 47, "#35d6f2")
    career = space.nebula(size, ("#c98a22", "#5a35c9", "#1487d8"), 32, 0.7)
    space.add_planet(career, 0.5, 1.42, 0.68, "#d89a3f", 6)
    for x in (0.33, 0.67):
        space.add_ship(career, hero, x, 0.69, 0.12, 0, "#35d6f2")
    space.add_ship(career, badge, 0.5, 0.43, 0.4, 0, None)
    tutorial = space.nebula(size, ("#15a5b8", "#2b5fd0", "#20a070"), 33, 0.7)
    for share in (0, 0.2, 0.4, 0.6):
        x, y = 0.5 + 0.24 * share, 0.5 - 0.2 * share
        space.add_beam(tutorial, (x, y, x + 0.02, y - 0.017), "#35d6f2", 0.007)
    space.add_flare(tutorial, 0.72, 0.315, 0.05, "#ffc857")
    space.add_ship(tutorial, hero, 0.36, 0.615, 0.34, 47, "#35d6f2")
    for name, scene in (("instant", instant), ("career", career), ("tutorial", tutorial)):
        save(to_image(scene), IMAGES / "spacewar" / f"{name}.jpg")


def paint_arcade() -> None:
    ships = blueprints(ROOT / "themes/academy/blueprints.yaml")["ships"]
    hero, rival = (paint_ship(blueprint, 768) for blueprint in ships.values())
    badges = paint_insignia()
    for rank, badge in enumerate(badges, 1):
        save(badge, IMAGES / "insignia" / f"{rank}.png")
    paint_modes(hero, rival, badges[-1])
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
