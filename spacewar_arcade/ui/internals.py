"""All that we use of Arcade's and pyglet's private names. A test fails when one moves."""

import sys
from typing import Any

# pyglet goes on without what it cannot import. Looking for these runs other programs, slowly.
UNUSED_CODECS = ("pyglet.media.codecs.ffmpeg_lib", "pyglet.image.codecs.gdkpixbuf2")


def skip_unused_codecs() -> None:
    """Before Arcade is imported."""
    sys.modules.update(dict.fromkeys(UNUSED_CODECS))  # type: ignore[arg-type]


class TakesFileDrops:
    """For a window. Arcade does not hand that option on to pyglet."""

    def _create(self) -> None:
        self._file_drops = True
        super()._create()  # type: ignore[misc]


def forget_held_keys(window: Any) -> None:
    """Only X11 keeps them."""
    getattr(window, "pressed_keys", set()).clear()


def stop_frames(window: Any) -> None:
    """Arcade leaves a closed window's frames on the clock."""
    import pyglet

    pyglet.clock.unschedule(window._dispatch_frame)
