"""Final Hope's pictures."""

import numpy as np
from PIL import Image

from scripts.assets.art.final_hope_act_two import masks as second_act
from scripts.assets.art.final_hope_foes import foes
from scripts.assets.art.final_hope_masks import masks
from scripts.assets.art.final_hope_sprites import sprites
from scripts.assets.art.final_hope_story import banner, card, scenes
from scripts.assets.art.final_hope_tools import tool_icons, tool_sprites
from scripts.assets.art.paint import IMAGES, Layer, Pictures, clouds, to_image
from scripts.environment import ROOT

_GRAIN = 384


def _facets(rng: np.random.Generator) -> tuple[Layer, Layer]:
    """Tilted plates that tile, and the distance to the crack between two of them."""
    seeds, slopes = rng.random((110, 2)), rng.normal(size=(110, 2))
    places = np.moveaxis(np.indices((_GRAIN, _GRAIN)), 0, 2) / _GRAIN
    places += 0.006 * np.dstack([clouds((_GRAIN, _GRAIN), rng, 1.6) for _axis in range(2)])
    offsets = (places[:, :, None] - seeds + 0.5) % 1 - 0.5
    distances = np.linalg.norm(offsets, axis=3)
    nearest, ordered = distances.argmin(axis=2), np.sort(distances, axis=2)
    own = np.take_along_axis(offsets, nearest[..., None, None], 2)[:, :, 0]
    lit = 0.5 + 0.1 * slopes[nearest, 0] + 2.6 * (own[..., 0] - own[..., 1])
    return lit, (ordered[..., 1] - ordered[..., 0]) * 16


def _grain() -> Image.Image:
    """The noise that the scenery is textured with: clouds, facets and cracks, one a channel."""
    rng = np.random.default_rng(5)
    return to_image(np.dstack((0.5 + 0.16 * clouds((_GRAIN, _GRAIN), rng, 1.35), *_facets(rng))))


def pictures() -> Pictures:
    folder = IMAGES / "final_hope"
    for name, image in (*masks(), *second_act()):
        yield ROOT / "assets" / "levels" / f"{name}.png", image
    for name, image in (*sprites(), *foes(), *tool_sprites()):
        yield folder / f"{name}.png", image
    for name, image in tool_icons():
        yield IMAGES / "icons" / f"{name}.png", image
    yield folder / "grain.png", _grain()
    for name, image in scenes():
        yield folder / f"story-{name}.jpg", image
    yield folder / "banner.jpg", banner()
    yield IMAGES / "cards" / "final-hope.jpg", card()
