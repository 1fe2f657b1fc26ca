"""The frames of an animated GIF, APNG or WebP picture."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate

from PIL import Image, ImageSequence

MOST_FRAMES = 300
MOST_PIXELS = 12_000_000  # A picture with more in all its frames together stands still.
# These are milliseconds. As in browsers, a frame that is too short gets the usual length.
_SHORTEST = 20
_USUAL = 100


@dataclass(frozen=True)
class AnimatedPicture:
    frames: tuple[Image.Image, ...]
    ends: tuple[float, ...]  # Each frame gives way to the next at this many seconds.

    @classmethod
    def of(cls, image: Image.Image) -> "AnimatedPicture | None":
        """Returns the picture's animation, or None if it is still or too large to animate."""
        if image.format == "MPO":  # A camera's JPEG can hold several views, which are no frames.
            return None
        count = getattr(image, "n_frames", 1)
        if not 1 < count <= MOST_FRAMES or count * image.width * image.height > MOST_PIXELS:
            return None
        frames = []
        lengths = []
        for frame in ImageSequence.Iterator(image):
            frames.append(frame.convert("RGBA"))
            length = frame.info.get("duration") or 0
            lengths.append((length if length >= _SHORTEST else _USUAL) / 1000)
        skipped = int(image.info.get("default_image", 0))  # An APNG may start with a still one.
        return cls(tuple(frames[skipped:]), tuple(accumulate(lengths[skipped:])))

    def at(self, time: float) -> tuple[int, float]:
        """Returns the index of the frame that shows at that time, and how long it still stays."""
        time %= self.ends[-1]
        index = min(bisect_right(self.ends, time), len(self.ends) - 1)
        return index, self.ends[index] - time
