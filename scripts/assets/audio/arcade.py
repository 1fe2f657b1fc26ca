"""The sounds that all games share."""

from collections.abc import Iterator

from scripts.assets.audio import quiet_music
from scripts.assets.audio.synth import Samples, mix, noise, shaped, tone, tune


def _effects() -> dict[str, tuple[float, Samples]]:
    return {
        "click": (0.35, shaped(tone(0.07, 880, 660, 0.2), 50)),
        "move": (0.18, shaped(tone(0.04, 1320), 80)),
        "confirm": (0.4, mix((0, shaped(tone(0.1, 660), 25)), (0.06, shaped(tone(0.16, 990), 22)))),
        "refuse": (0.35, mix(*((at, shaped(tone(0.09, 170, 140, 0.6), 18)) for at in (0, 0.1)))),
        "shutter": (
            0.4,
            mix((0, shaped(noise(0.05, 5000), 70)), (0.07, shaped(noise(0.08, 3000), 50))),
        ),
        "victory": (0.5, tune((-2, 2, 5, 10, 5, 10, 14), 0.12)),
        "defeat": (0.45, tune((0, -2, -5, -9), 0.24)),
        "fanfare": (
            0.55,
            mix((0, tune((-2, -2, -2, 2, 5), 0.13)), (0.8, tune((2, 5, 10, 14), 0.02))),
        ),
    }


def sounds() -> Iterator[tuple[str, float, Samples]]:
    for name, (level, sound) in _effects().items():
        yield f"assets/sounds/{name}.wav", level, sound
    yield "assets/music/launcher.ogg", 0.3, quiet_music.launcher()
