"""The word game's sounds."""

from collections.abc import Iterator

from scripts.assets.audio.synth import Samples, mix, noise, shaped, tone, tune


def _clack(pitch: float) -> Samples:
    wood = tone(0.09, pitch, pitch * 0.9) + 0.5 * tone(0.09, pitch * 2.7)
    return shaped(wood + 0.8 * noise(0.09, 3 * pitch), 70, 0.001)


def sounds() -> Iterator[tuple[str, float, Samples]]:
    rattle = ((0.045 * n + 0.012 * (n % 3), _clack(620 + 137 * (n * 3 % 5))) for n in range(7))
    effects = {
        "tile": (0.5, _clack(540)),
        "lift": (0.25, _clack(900)),
        "shuffle": (0.35, mix(*rattle)),
        "score": (0.35, tune((7, 14), 0.08)),
        "full-rack": (0.5, tune((2, 7, 11, 14, 19, 23, 26), 0.07)),
        "pass": (0.25, tune((0, -5), 0.11)),
        "hint": (0.25, tune((19, 24), 0.05)),
    }
    for name, (level, sound) in effects.items():
        yield f"assets/sounds/words/{name}.wav", level, sound
