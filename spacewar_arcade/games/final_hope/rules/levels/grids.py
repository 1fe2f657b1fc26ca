"""Operations on two-dimensional arrays of booleans."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Flags = NDArray[np.bool_]
_ROUNDING_BLUR = 1.1  # This many cells of blur take the steps out of an outline.
# In a rounded picture, flagged cells stay this bright and the others this dark. Half way is 127.
_DARKEST_INSIDE = 140
_BRIGHTEST_OUTSIDE = 115


def spread(flags: Flags, radius: float) -> Flags:
    """Flags every cell that is within `radius` cells of a flagged one."""
    reach = int(radius)
    height, width = flags.shape
    padded = np.pad(flags, reach)
    grown = flags.copy()
    # The flags are laid over themselves, shifted by each offset that lies within the radius.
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
    soft = softened(flags, _ROUNDING_BLUR)
    return np.where(flags, np.maximum(soft, _DARKEST_INSIDE), np.minimum(soft, _BRIGHTEST_OUTSIDE))


def patches(flags: Flags) -> NDArray[np.int32]:
    """Numbers each connected patch from 1, and the other cells 0.

    It numbers the unbroken runs of each row, and then joins those that touch by union-find.
    """
    left_is_flagged = np.pad(flags, ((0, 0), (1, 0)))[:, :-1]
    starts = flags & ~left_is_flagged
    # `runs` has the number of each cell's run, from 1, and 0 for a cell that is not flagged.
    runs = np.cumsum(starts, dtype=np.int64).reshape(flags.shape) * flags
    parents = list(range(int(runs.max()) + 1))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    touching = flags[1:] & flags[:-1]
    # Each pair of runs that touch is packed into one number, so that it is joined only once.
    pairs = runs[1:][touching] * len(parents) + runs[:-1][touching]
    for pair in np.unique(pairs).tolist():
        upper, lower = divmod(pair, len(parents))
        parents[root(upper)] = root(lower)
    roots = [root(run) for run in range(len(parents))]
    # The roots are numbered anew, so that the patches' numbers have no gaps.
    _distinct, patch_of_run = np.unique(roots, return_inverse=True)
    return np.asarray(patch_of_run[runs], np.int32)
