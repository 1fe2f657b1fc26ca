"""Battleships' sounds."""

from collections.abc import Iterator

from scripts.assets.audio.synth import Samples, bell, mix, noise, shaped, tone


def _blast(seconds: float, decay: float) -> Samples:
    return mix(
        (0, shaped(noise(seconds, 420), decay)),
        (0, 0.5 * shaped(noise(0.3, 3200), 16)),
        (0, 0.8 * shaped(tone(seconds, 95, 34), decay * 1.3)),
    )


def _bubbles(start: float, count: int, gap: float) -> list[tuple[float, Samples]]:
    pitches = (260 + 137 * n % 330 for n in range(count))
    return [
        (start + gap * n, 0.16 * shaped(tone(0.08, pitch, pitch * 1.9), 34))
        for n, pitch in enumerate(pitches)
    ]


def sounds() -> Iterator[tuple[str, float, Samples]]:
    whistle = 0.07 * shaped(tone(0.36, 1900, 950), 1, 0.15)
    spray = shaped(noise(0.65, 2600), 6.5, 0.035)
    groan = 0.22 * shaped(tone(1.2, 88, 52, 0.7, 21), 2, 0.25)
    effects = {
        "cannon": (0.5, mix((0, _blast(0.4, 13)), (0.08, whistle))),
        "splash": (
            0.36,
            mix((0, spray), (0, 0.5 * shaped(tone(0.16, 300, 90), 22)), *_bubbles(0.2, 3, 0.09)),
        ),
        "hit": (0.65, mix((0, _blast(0.8, 5.5)), (0, 0.14 * shaped(tone(0.3, 431, 415, 0.9), 14)))),
        "sink": (
            0.75,
            mix((0, _blast(1.2, 3.5)), (0.22, _blast(1, 4)), (0.4, groan), *_bubbles(0.8, 8, 0.1)),
        ),
        "place": (
            0.35,
            mix(
                (0, shaped(tone(0.14, 190, 110, 0.3), 26)),
                (0.02, 0.25 * shaped(noise(0.28, 1900), 13, 0.02)),
            ),
        ),
        "bell": (0.36, mix((0, bell(1175)), (0.2, bell(1175)))),
    }
    for name, (level, sound) in effects.items():
        yield f"assets/sounds/battleships/{name}.wav", level, sound
