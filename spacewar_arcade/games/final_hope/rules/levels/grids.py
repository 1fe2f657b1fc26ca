"""Operations on grids of yes and no."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Flags = NDArray[np.bool_]


def spread(flags: Flags, radius: float) -> Flags:
    """Every cell within that many cells of a flagged one."""
    reach, (height, width) = int(radius), flags.shape
    padded, grown = np.pad(flags, reach), flags.copy()
    for down, across in np.ndindex(2 * reach + 1, 2 * reach + 1):
        if (down - reach) ** 2 + (across - reach) ** 2 <= radius**2:
            grown |= padded[down : down + height, across : across + width]
    return grown


def softened(flags: Flags, radius: float) -> NDArray[np.uint8]:
    image = Image.fromarray(flags * np.uint8(255))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(radius)))


def rounded(flags: Flags) -> NDArray[np.uint8]:
    """A field that crosses half way on a smooth outline, yet keeps every cell on its own side."""
    soft = softened(flags, 1.1)
    return np.where(flags, np.maximum(soft, 140), np.minimum(soft, 115))


def patches(flags: Flags) -> NDArray[np.int32]:
    """Numbers each connected patch from 1; the other cells are 0."""
    starts = flags & ~np.pad(flags, ((0, 0), (1, 0)))[:, :-1]
    runs = np.cumsum(starts, dtype=np.int64).reshape(flags.shape) * flags
    parents = list(range(int(runs.max()) + 1))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    touching = flags[1:] & flags[:-1]
    for pair in np.unique(runs[1:][touching] * len(parents) + runs[:-1][touching]).tolist():
        upper, lower = divmod(pair, len(parents))
        parents[root(upper)] = root(lower)
    numbers = np.unique([root(run) for run in range(len(parents))], return_inverse=True)[1]
    return np.asarray(numbers[runs], np.int32)
