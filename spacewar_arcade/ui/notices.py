"""Short messages that show at the foot of the window until they time out or are clicked."""

from collections.abc import Callable

from arcade import XYWH, Rect

from spacewar_arcade.i18n import Message
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL, Block
from spacewar_arcade.ui.render.look import GAP, look

_MOST_SHOWN = 2
_LEAST_SECONDS = 2  # A message shows for this long, and for the time that its letters take.
_LETTERS_PER_SECOND = 25
_NOTICED_AFTER = 1.5  # A message that has shown for this many seconds counts as seen.
_MARGIN = 3  # A message stands this many points from the window's edge.


def _time_to_read(message: Message) -> float:
    return _LEAST_SECONDS + len(str(message)) / _LETTERS_PER_SECOND


def _size_around(block: Block) -> tuple[float, float]:
    return block.width / look().scale + 4 * GAP, block.height / look().scale + 2 * GAP


class Notices:
    def __init__(self, announce: Callable[[Message], None]) -> None:
        self._announce = announce
        self.seconds_left: dict[Message, float] = {}
        self.standing: Message | None = None  # It shows at the top until it is set to None.
        self._changed = False
        self._places: dict[Message, Rect] = {}  # The last frame showed the messages here.

    def add(self, message: Message) -> None:
        self._announce(message)
        self.seconds_left[message] = _time_to_read(message)
        self._changed = True

    def drop_those_read(self) -> None:
        """Removes the messages that have shown long enough to be noticed."""
        for message, left in list(self.seconds_left.items()):
            if _time_to_read(message) - left > _NOTICED_AFTER:
                del self.seconds_left[message]

    def dismiss_at(self, point: tuple[float, float]) -> None:
        for message, rect in self._places.items():
            if rect.point_in_rect(point):
                self.seconds_left.pop(message, None)
                self._changed = True

    def advance(self, seconds: float) -> bool:
        """Returns whether what is shown has changed."""
        for message in list(self.seconds_left)[:_MOST_SHOWN]:
            self.seconds_left[message] -= seconds
            if self.seconds_left[message] <= 0:
                del self.seconds_left[message]
                self._changed = True
        changed = self._changed
        self._changed = False
        return changed

    def paint(self, canvas: Canvas, area: Rect) -> None:
        if self.standing:
            block = look().typeset(str(self.standing), SMALL.strong, area.width * 0.7, most_lines=5)
            width, height = _size_around(block)
            rect = XYWH(area.x, area.top - _MARGIN - height / 2, width, height)
            look().paint_panel(canvas, rect, "danger")
            canvas.text(block, rect, look().skin.text, "centre")
        bottom = area.bottom + _MARGIN
        self._places = {}
        for message in list(self.seconds_left)[:_MOST_SHOWN]:
            block = look().typeset(str(message), SMALL.strong, area.width - 80)
            width, height = _size_around(block)
            rect = XYWH(area.x, bottom + height / 2, width, height)
            look().paint_panel(canvas, rect, "warning")
            canvas.text(block, rect, look().skin.text, "centre")
            self._places[message] = rect
            bottom = rect.top + 4
