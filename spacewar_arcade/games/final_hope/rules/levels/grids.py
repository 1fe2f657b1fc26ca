"""Operations on two-dimensional arrays of booleans."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Flags = NDArray[np.bool_]


def spread(flags: Flags, radius: float) -> Flags:
    """Flags every cell that is within `radius` cells of a flagged one."""
    reach = int(radius)
    (height, width) = flags.shape
    padded = np.pad(flags, reach)
    grown = flags.copy()
    for down, across in np.ndindex(2 * reach + 1, 2 * reach + 1):
        if (down - reach) ** 2 + (across - reach) ** 2 <= radius**2:
            grown |= padded[down : down + height, across : across + width]
    return grown


def softened(flags: Flags, radius: float) -> NDArray[np.uint8]:
    """Returns the flags as a blurred picture, from 0 to 255."""
    image = Image.fromarray(flags * np.uint8(255))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(radius)))


def rounded(flags: Flags) -> NDArray[np.uint8]:
    """Returns a picture that crosses half way on a smooth outline.

    Every cell stays on its own side of half way, so no gap opens or closes.
    """
    soft = softened(flags, 1.1)
    return np.where(flags, np.maximum(soft, 140), np.minimum(soft, 115))


def patches(flags: Flags) -> NDArray[np.int32]:
    """Numbers each connected patch from 1, and the other cells 0.

    It numbers the unbroken runs of each row, and then joins those that touch by union-find.
    """
    left_is_flagged = np.pad(flags, ((0, 0), (1, 0)))[:, :-1]
    starts = flags & ~left_is_flagged
    runs = np.cumsum(starts, dtype=np.int64).reshape(flags.shape) * flags
    parents = list(range(int(runs.max()) + 1))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    touching = flags[1:] & flags[:-1]
    # Each pair of runs that touch is packed into one number, so that it is joined only once.
    for pair in np.unique(runs[1:][touching] * len(parents) + runs[:-1][touching]).tolist():
        upper, lower = divmod(pair, len(parents))
        parents[root(upper)] = root(lower)
    roots = [root(run) for run in range(len(parents))]
    _distinct, patch_of_run = np.unique(roots, return_inverse=True)
    return np.asarray(patch_of_run[runs], np.int32)
