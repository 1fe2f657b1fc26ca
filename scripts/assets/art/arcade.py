"""The pictures that all games share."""

from PIL import Image, ImageDraw

from scripts.assets.art import space, stock_cards
from scripts.assets.art.figures import FIGURES, paint_figure
from scripts.assets.art.icons import ICONS, paint_icon
from scripts.assets.art.paint import BACKDROP, IMAGES, Pictures, to_image
from scripts.assets.art.ships import paint_ship
from scripts.assets.art.spacewar import blueprints
from scripts.environment import ROOT


def pictures() -> Pictures:
    night = space.nebula(BACKDROP, ("#2b3fa0", "#5a2a9a"), 12, 0.32)
    space.add_planet(night, 0.82, 1.62, 0.85, "#27408f", 2)
    yield IMAGES / "night.jpg", to_image(night)

    hero = paint_ship(
        next(iter(blueprints(ROOT / "themes/academy/blueprints.yaml")["ships"].values())), 768
    )
    icon = Image.new("RGBA", (768, 768))
    ImageDraw.Draw(icon).rounded_rectangle((16, 16, 752, 752), 160, "#151c33", "#35d6f2", 28)
    icon.alpha_composite(hero.resize((608, 608), Image.Resampling.LANCZOS), (80, 72))
    yield IMAGES / "icon.png", icon.resize((128, 128), Image.Resampling.LANCZOS)
    mask = Image.new("RGB", (400, 300), "white")
    pen = ImageDraw.Draw(mask)
    pen.ellipse((150, 75, 250, 165), "black")
    pen.ellipse((265, 85, 385, 175), "#00ffff")
    pen.ellipse((25, 185, 125, 270), "#ffff00")
    pen.rectangle((186, 175, 214, 290), "#00ff00")
    yield ROOT / "assets/examples/level.png", mask
    yield from stock_cards.pictures()
    for name in ICONS:
        yield IMAGES / "icons" / f"{name}.png", paint_icon(name)
    for name in FIGURES:
        yield IMAGES / "figures" / f"{name}.png", paint_figure(name)
