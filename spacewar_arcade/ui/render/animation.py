"""The frames of an animated GIF, APNG or WebP picture."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate

from PIL import Image, ImageSequence

MOST_FRAMES = 300
MOST_PIXELS = 12_000_000  # of all frames together; a larger picture stands still
_SHORTEST, _USUAL = 20, 100  # milliseconds; browsers slow a shorter frame down too


@dataclass(frozen=True)
class Animation:
    frames: tuple[Image.Image, ...]
    ends: tuple[float, ...]  # when each gives way to the next, in seconds

    @classmethod
    def of(cls, image: Image.Image) -> "Animation | None":
        count = getattr(image, "n_frames", 1) if image.format != "MPO" else 1
        if not 1 < count <= MOST_FRAMES or count * image.width * image.height > MOST_PIXELS:
            return None
        frames, lengths = [], []
        for frame in ImageSequence.Iterator(image):
            frames.append(frame.convert("RGBA"))
            length = frame.info.get("duration") or 0
            lengths.append((length if length >= _SHORTEST else _USUAL) / 1000)
        skipped = int(image.info.get("default_image", 0))  # an APNG's picture for old viewers
        return cls(tuple(frames[skipped:]), tuple(accumulate(lengths[skipped:])))

    def at(self, time: float) -> tuple[int, float]:
        """The frame that shows then, and how long it stays."""
        time %= self.ends[-1]
        index = min(bisect_right(self.ends, time), len(self.ends) - 1)
        return index, self.ends[index] - time
