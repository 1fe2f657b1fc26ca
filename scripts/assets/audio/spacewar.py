"""SpaceWar's sounds, and its themes'."""

from collections.abc import Iterator

import numpy as np

from scripts.assets.audio import quiet_music
from scripts.assets.audio.synth import Samples, beep, mix, noise, shaped, square, tone, tune


def _effects() -> dict[str, tuple[float, Samples]]:
    rumble = shaped(noise(1.5, 260), 2.6) + 0.5 * shaped(tone(1.5, 90, 28), 3)
    return {
        "phasers": (0.45, shaped(tone(0.5, 1500, 420, 0.6, 260) + 0.3 * noise(0.5, 4000), 4)),
        "torpedo": (0.5, shaped(tone(0.45, 520, 110, 0.4) + 0.6 * noise(0.45, 1200), 7)),
        "hit": (0.6, shaped(noise(0.3, 1500) + 0.6 * tone(0.3, 210, 70), 14)),
        "intercept": (0.45, shaped(noise(0.22, 4200) + 0.5 * tone(0.22, 1200, 500), 20)),
        "collision": (0.65, shaped(noise(0.45, 600) + 0.3 * tone(0.45, 97, bright=0.8), 9)),
        "explosion": (0.85, rumble + 0.5 * shaped(noise(1.5, 2400), 9)),
        "cloak": (0.3, shaped(tone(0.7, 900, 220, 0.2, 70), 3, 0.12)),
        "jump": (0.4, shaped(tone(0.4, 140, 2200, 0.4, 150), 4, 0.15)),
        "regeneration": (0.25, tune((10, 14, 17), 0.06)),
        "engines": (0.25, shaped(noise(1.3, 200) + 0.25 * tone(1.3, 55, 75, 0.5), 2, 0.3)),
    }


def _theme_effects() -> dict[str, dict[str, tuple[float, Samples]]]:
    bubbles = ((0.07 * n, shaped(tone(0.12, 200 + 70 * n, 520 + 120 * n), 22)) for n in range(4))
    boom = shaped(noise(0.7, 420) + 0.7 * tone(0.7, 110, 45), 7)
    return {
        "lantern-deep": {
            "song": (0.45, shaped(tone(0.7, 380, 820, 0.35, 45), 3, 0.03)),
            "bubble": (0.5, mix(*bubbles)),
        },
        "sail": {
            "cannon": (0.7, mix(*((0.05 * n, boom) for n in range(3)))),
            "muskets": (
                0.4,
                mix(*((0.045 * n, shaped(noise(0.12, 3000 + n), 35)) for n in range(6))),
            ),
            "splinters": (0.55, shaped(noise(0.35, 2200) + 0.5 * tone(0.35, 160, 90, 0.7), 13)),
            "swell": (0.2, shaped(noise(1.6, 900), 1.6, 0.6)),
        },
        "pocket": {
            "zap": (0.2, shaped(square(0.25, 1800, 900), 3)),
            "pew": (0.2, shaped(square(0.2, 700, 200), 4)),
            "tick": (0.2, shaped(square(0.06, 300), 10)),
            "crunch": (0.28, shaped(np.sign(noise(0.6, 700)), 5)),
            "warble": (0.16, tune((15, 8, 15, 8), 0.11, beep)),
            "blip": (0.12, beep(1047)),
            "win": (0.2, tune((3, 7, 10, 15, 10, 15), 0.12, beep)),
            "lose": (0.2, tune((3, 2, 1, -9), 0.18, beep)),
        },
    }


def sounds() -> Iterator[tuple[str, float, Samples]]:
    for name, (level, sound) in _effects().items():
        yield f"assets/sounds/{name}.wav", level, sound
    for theme, own in _theme_effects().items():
        for name, (level, sound) in own.items():
            yield f"themes/{theme}/sounds/{name}.wav", level, sound
    yield "assets/music/spacewar.ogg", 0.3, quiet_music.spacewar()
    yield "themes/sail/sounds/shanty.ogg", 0.3, quiet_music.shanty()
