import pytest

from spacewar_arcade.content.appearance.skins import load_skin, skin_ids
from spacewar_arcade.content.library import Library


def luminance(colour):
    parts = [v / 12.92 if v < 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in colour]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def contrast(*colours):
    dark, light = sorted(luminance([part / 255 for part in colour]) for colour in colours)
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("skin_id", skin_ids(Library()))
def test_all_text_has_a_contrast_of_four_and_a_half(skin_id):
    skin = load_skin(Library(), skin_id)
    accents = [skin.accent, *skin.accents.values()]
    inks = [skin.text, skin.muted, skin.good, skin.warning, skin.danger, *accents]
    pairs = [(ink, under) for ink in inks for under in (skin.ground, skin.panel, skin.control)]
    pairs += [(skin.on_accent, accent) for accent in accents]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
