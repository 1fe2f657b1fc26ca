import json

import pytest
from PIL import Image, ImageDraw

from spacewar_arcade.games.final_hope.content.levels import find_level_map
from spacewar_arcade.games.final_hope.rules.world import World


@pytest.fixture
def level(write):
    """Writes a level on a mask of 300 by 200 pixels; each key is on a line of its own."""

    def level(paint=lambda pen: None, folder="drafts", **keys):
        fields = {
            "kind": "level",
            "name": "Yard",
            "mask": "yard.png",
            "time": 60,
            "quota": 120,
            "start": [50, 100],
            "relay": [30, 30],
            "wells": [{"at": [270, 30], "power": 300}],
        } | keys
        text = "".join(f"{key}: {json.dumps(value)}\n" for key, value in fields.items())
        path = write(f"{folder}/yard.yaml", text)
        mask = Image.new("RGB", (300, 200), "white")
        paint(ImageDraw.Draw(mask))
        mask.save(path.with_suffix(".png"))
        return path

    return level


@pytest.fixture
def make_world(level, library):
    def make_world(*paint, power=None, **keys):
        world = World(find_level_map(library, str(level(*paint, **keys)))[0])
        world.power = world.power if power is None else power
        return world

    return make_world
