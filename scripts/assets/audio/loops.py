"""Music that can be looped. Notes are semitones from A4."""

from collections.abc import Sequence

import numpy as np

from scripts.assets.audio.synth import RATE, Samples, shaped, tone

Bar = Sequence[tuple[int | None, float]]  # notes or rests, each with its length in beats


def hertz(note: int) -> float:
    return float(440 * 2 ** (note / 12))


class Loop:
    """What rings past the end comes round to the start, so that the join cannot be heard."""

    def __init__(self, bars: int, tempo: float) -> None:
        self.beat = 60 / tempo
        self.samples = np.zeros(round(4 * bars * self.beat * RATE))

    def add(self, beat: float, level: float, sound: Samples, echoes: int = 0) -> None:
        for n in range(echoes + 1):
            start = round((beat + 0.75 * n) * self.beat * RATE)
            self.samples[(start + np.arange(len(sound))) % len(self.samples)] += (
                level * 0.35**n * sound
            )

    def pad(self, bar: int, chord: Sequence[int], level: float) -> None:
        seconds = 5.5 * self.beat
        swell = np.sin(np.linspace(0, np.pi, int(seconds * RATE))) ** 1.2
        for note in chord:
            for detuned in (0.997, 1.003):
                self.add(
                    4 * bar - 0.5, level, swell * tone(seconds, hertz(note) * detuned, bright=0.3)
                )

    def sing(self, bar: int, notes: Bar, level: float, bright: float, decay: float) -> None:
        beat = 4.0 * bar
        for note, length in notes:
            if note is not None:
                voice = tone((length + 0.4) * self.beat, hertz(note), bright=bright)
                self.add(beat, level, shaped(voice, decay, 0.012), 3)
            beat += length

    def calm(self, bar: int, chord: Sequence[int], steps: Sequence[int]) -> None:
        """A pad, a bass note, and the chord's notes plucked in that order."""
        self.pad(bar, chord, 0.07)
        bass = tone(4 * self.beat, hertz(chord[0] - 12), bright=0.15)
        self.add(4 * bar, 0.22, shaped(bass, 0.5, 0.08))
        for n, step in enumerate(steps):
            pluck = shaped(tone(1.2, hertz(chord[step] + 12), bright=0.2), 4.5)
            self.add(4 * bar + 4 * n / len(steps), 0.08, pluck, 2)
