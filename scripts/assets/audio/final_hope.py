"""Final Hope's sounds and music."""

from collections.abc import Iterator

from scripts.assets.audio.final_hope_music import chase, theme
from scripts.assets.audio.synth import Samples, mix, noise, shaped, square, tone, tune

_SCALE = (0, 3, 5, 7, 10, 12)  # A minor's pentatonic, so that sparks ring in tune with the music


def _ping(pitch: float) -> Samples:
    return shaped(tone(0.22, pitch, bright=0.3), 16)


def _thud(seconds: float, pitch: float, cutoff: float, decay: float) -> Samples:
    return shaped(tone(seconds, pitch, pitch / 2.5) + 1.2 * noise(seconds, cutoff), decay)


def _effects() -> Iterator[tuple[str, float, Samples]]:
    for n, note in enumerate(_SCALE):
        pitch = 440 * 2 ** (note / 12)
        yield f"spark-{n}", 0.28, _ping(2 * pitch)
        hum = tone(0.15, pitch / 2, bright=0.6, wobble=190) + 0.25 * noise(0.15, 5000)
        yield f"charge-{n}", 0.2, shaped(hum, 7, 0.02)
    yield "step", 0.07, _thud(0.06, 150, 1400, 60)
    yield "run", 0.28, shaped(noise(0.3, 2200) + 0.35 * tone(0.3, 180, 620, 0.4), 9, 0.06)
    yield "bump", 0.35, _thud(0.14, 150, 600, 26)
    yield "shove", 0.45, _thud(0.22, 110, 900, 17)
    yield (
        "crash",
        0.6,
        mix((0, _thud(0.35, 130, 2200, 11)), (0.04, 0.4 * tune((19, 15, 12, 7), 0.05, _ping))),
    )
    pieces = ((0.06 * n, 0.75**n * _thud(0.3, 120 + 23 * n, 1500 + 400 * n, 14)) for n in range(6))
    yield "break", 0.7, mix(*pieces)
    yield "theft", 0.4, shaped(square(0.35, 900, 110) + 0.5 * noise(0.35, 4000), 6)
    yield "zap", 0.4, shaped(square(0.3, 160, 1500) * (1 + noise(0.3, 300)), 8)
    yield "drain", 0.2, shaped(tone(0.15, 190, 95, 0.8) + 0.4 * noise(0.15, 3000), 6, 0.02)
    yield "well-empty", 0.3, tune((7, 0), 0.1, _ping)
    yield "power-up", 0.42, tune((0, 7, 12, 15, 19), 0.055, _ping)
    yield "hurry", 0.3, shaped(square(0.09, 880), 18)
    rise = shaped(tone(1.4, 55, 220, 0.6), 2.2, 0.2)
    yield "won", 0.6, mix((0, 0.7 * rise), (0.1, tune((0, 4, 7, 12, 16, 19, 24), 0.09)))
    yield "lost", 0.5, shaped(tone(1.2, 330, 35, 0.6, 40), 2)
    yield "lit", 0.4, tune((0, 7, 12), 0.08, _ping)
    yield "dark", 0.4, shaped(tone(0.5, 330, 80, 0.6), 4)
    yield "opened", 0.4, tune((12, 16, 19, 24), 0.07, _ping)
    yield "dive", 0.45, shaped(tone(0.6, 700, 120, 0.7) + 0.6 * noise(0.6, 1800), 3, 0.05)
    yield "blast", 0.6, _thud(0.6, 80, 700, 6)
    yield (
        "strike",
        0.7,
        mix((0, _thud(0.5, 140, 2600, 8)), (0.05, 0.5 * tune((12, 19), 0.09, _ping))),
    )


def _tools() -> Iterator[tuple[str, float, Samples]]:
    yield "dash", 0.4, shaped(noise(0.28, 5200) + 0.6 * tone(0.28, 1300, 260, 0.5), 8, 0.015)
    yield "throw", 0.3, shaped(tone(0.4, 320, 980, 0.3) + 0.3 * noise(0.4, 2600), 5, 0.04)
    crackle = shaped(square(0.25, 1400, 200) * noise(0.25, 900), 12)
    yield "burst", 0.55, mix((0, _thud(0.4, 120, 1800, 10)), (0.02, 0.4 * crackle))
    yield "draw", 0.3, tune((7, 12, 19), 0.04, _ping)
    yield "drop", 0.4, mix((0, _thud(0.12, 190, 1200, 30)), (0.1, 0.6 * tune((0, 7), 0.09, _ping)))
    yield "surge", 0.4, shaped(tone(0.5, 220, 1320, 0.6, 60), 4, 0.03)
    yield "ready", 0.12, shaped(tone(0.08, 1320, bright=0.2), 30)


def sounds() -> Iterator[tuple[str, float, Samples]]:
    for name, level, sound in (*_effects(), *_tools()):
        yield f"assets/sounds/final_hope/{name}.wav", level, sound
    yield "assets/music/final-hope-theme.ogg", 0.6, theme()
    yield "assets/music/final-hope-chase.ogg", 0.55, chase()
