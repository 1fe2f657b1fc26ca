"""Reads the shape of a ship from its picture, for pixel-perfect hits."""

from pathlib import Path

from spacewar_arcade.games.spacewar.rules.geometry.hulls import Mask

_MAX_SIDE = 18  # cells
_WHOLE_BOX: Mask = ("#",)


def read_mask(path: Path) -> Mask:
    """Returns the picture's solid pixels as a square, or the whole box if it has none."""
    from PIL import Image

    try:
        with Image.open(path) as picture:
            alpha = picture.convert("RGBA").getchannel("A")
    except (OSError, SyntaxError, ValueError):
        return _WHOLE_BOX
    # A ship may be see-through all over, so "solid" is measured against its own densest pixel.
    solid = max(1, max(alpha.tobytes()) // 2)
    if max(alpha.size) > _MAX_SIDE:
        # Large art has margins for its glow, which are not ship.
        alpha = alpha.crop(alpha.point(lambda value: value >= solid).getbbox())
    side = min(_MAX_SIDE, max(alpha.size))
    cells = alpha.resize((side, side), Image.Resampling.BOX).tobytes()
    flat = "".join("#" if value >= solid else "." for value in cells)
    if "#" not in flat:
        return _WHOLE_BOX
    return tuple(flat[start : start + side] for start in range(0, len(flat), side))
