"""SpaceWar's pictures, and each theme's from its blueprints.yaml."""

from pathlib import Path
from typing import Any

from PIL import Image
from ruamel.yaml import YAML

from scripts.assets.art import space
from scripts.assets.art.emblems import paint_emblem
from scripts.assets.art.insignia import paint_insignia
from scripts.assets.art.paint import BACKDROP, CARD, IMAGES, Pictures, to_image
from scripts.assets.art.ships import cloaked, paint_ship, pixel_parade
from scripts.assets.art.terrain import paint_sea, paint_terrain
from scripts.environment import ROOT


def blueprints(path: Path) -> Any:
    return YAML(typ="safe").load(path)


def paint_theme(folder: Path) -> Pictures:
    plan = blueprints(folder / "blueprints.yaml")
    if "nebula" in plan:
        yield folder / "backdrop.jpg", to_image(space.nebula(BACKDROP, plan["nebula"], 21, 0.45))
    if "sea" in plan:
        yield folder / "backdrop.jpg", paint_sea(BACKDROP, plan["sea"])
    for name in plan.get("terrain", ()):
        yield folder / "terrain" / f"{name}.png", paint_terrain(name)
    for name, blueprint in plan.get("things", {}).items():
        yield folder / f"{name}.png", paint_ship(blueprint, 96)
    for name, blueprint in plan.get("speakers", {}).items():
        yield folder / "speakers" / f"{name}.png", paint_ship(blueprint, 288)
    for colour, motifs in plan.get("emblems", {}).items():
        for name, motif in motifs.items():
            emblem = paint_emblem(motif, colour, is_upgrade=name.endswith("-2"))
            yield folder / "rewards" / f"{name}.png", emblem
    for seed, (name, blueprint) in enumerate(plan["ships"].items()):
        ship = paint_ship(blueprint, 256)
        yield folder / "ships" / f"{name}.png", ship
        if blueprint.get("cloaked"):
            yield folder / "ships" / f"{name}-cloaked.png", cloaked(ship)
        if blueprint.get("victory") == "pixels":
            yield folder / "victory" / f"{name}.png", pixel_parade(ship)
        elif "victory" in blueprint:
            scene = space.victory_scene(paint_ship(blueprint, 768), blueprint["victory"], seed)
            yield folder / "victory" / f"{name}.jpg", scene


def paint_modes(hero: Image.Image, rival: Image.Image, badge: Image.Image) -> Pictures:
    """The pictures of SpaceWar's menu."""
    size = (880, 480)
    instant = space.nebula(size, ("#1487d8", "#c9355a", "#8a35c9"), 31, 0.8)
    space.add_ship(instant, rival, 0.68, 0.33, 0.35, 250, "#ff8a5c")
    space.add_beam(instant, (0.43, 0.54, 0.66, 0.35), "#35d6f2", 0.011)
    space.add_flare(instant, 0.65, 0.36, 0.06, "#ff9a3c")
    space.add_ship(instant, hero, 0.36, 0.6, 0.49, 62, "#35d6f2")
    career = space.nebula(size, ("#c98a22", "#5a35c9", "#1487d8"), 32, 0.7)
    space.add_planet(career, 0.5, 1.9, 1.1, "#d89a3f", 6)
    for x in (0.33, 0.67):
        space.add_ship(career, hero, x, 0.69, 0.16, 0, "#35d6f2")
    space.add_ship(career, badge, 0.5, 0.43, 0.54, 0, None)
    missions = space.nebula(size, ("#b8622a", "#1c6f9c", "#5a35a0"), 34, 0.75)
    rock = paint_terrain("asteroid")
    for x, y, bulk in ((0.27, 0.24, 0.24), (0.78, 0.66, 0.3), (0.66, 0.84, 0.14), (0.4, 0.14, 0.1)):
        space.add_ship(missions, rock, x, y, bulk, 900 * x, None)
    space.add_flare(missions, 0.7, 0.27, 0.045, "#ffc857")
    for x, y, bulk in ((0.33, 0.5, 0.16), (0.5, 0.72, 0.16), (0.5, 0.52, 0.26)):
        space.add_ship(missions, hero, x, y, bulk * 1.3, 60, "#35d6f2")
    campaigns = space.nebula(size, ("#8a35c9", "#c9355a", "#1c6f9c"), 35, 0.75)
    space.add_planet(campaigns, 0.83, 0.42, 0.2, "#d8583f", 7)
    stops = ((0.37, 0.55), (0.48, 0.42), (0.5, 0.62), (0.59, 0.5), (0.68, 0.45))
    for start, end in ((0, 1), (0, 2), (1, 3), (2, 3), (3, 4)):
        space.add_beam(campaigns, (*stops[start], *stops[end]), "#35d6f2", 0.003)
    for x, y in stops[1:]:
        space.add_flare(campaigns, x, y, 0.025, "#ffc857")
    space.add_ship(campaigns, hero, 0.3, 0.56, 0.32, 84, "#35d6f2")
    scenes = {"instant": instant, "missions": missions, "career": career, "campaigns": campaigns}
    for name, scene in scenes.items():
        yield IMAGES / "spacewar" / f"{name}.jpg", to_image(scene)


def pictures() -> Pictures:
    ships = blueprints(ROOT / "themes/academy/blueprints.yaml")["ships"]
    hero, rival = (paint_ship(blueprint, 768) for blueprint in ships.values())
    badges = paint_insignia()
    for rank, badge in enumerate(badges, 1):
        yield IMAGES / "insignia" / f"{rank}.png", badge
    yield from paint_modes(hero, rival, badges[-1])
    sky = space.nebula(BACKDROP, ("#1e6fd0", "#8a35c9", "#15a5b8"), 7, 0.45)
    yield IMAGES / "nebula.jpg", to_image(sky)
    card = space.nebula(CARD, ("#1487d8", "#8a35c9", "#15a5b8"), 5, 0.85)
    space.add_planet(card, 0.75, 1.12, 0.42, "#3fb6e8", 4)
    space.add_ship(card, rival, 0.65, 0.27, 0.22, 215, "#ff8a5c")
    space.add_beam(card, (0.47, 0.5, 0.63, 0.3), "#35d6f2", 0.009)
    space.add_flare(card, 0.625, 0.305, 0.05, "#ff9a3c")
    space.add_ship(card, hero, 0.41, 0.575, 0.36, 30, "#35d6f2")
    yield IMAGES / "cards" / "spacewar.jpg", to_image(card)
    for name, ship in zip(("comet", "shade"), (hero, rival), strict=True):
        yield (
            ROOT / "assets/examples/theme" / f"{name}.png",
            ship.resize((128, 128), Image.Resampling.LANCZOS),
        )
    for found in sorted(ROOT.glob("themes/*/blueprints.yaml")):
        yield from paint_theme(found.parent)
