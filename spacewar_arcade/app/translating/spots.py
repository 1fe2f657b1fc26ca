"""Lists the translatable texts on the screen, and marks those that are still English."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from arcade import Rect

from spacewar_arcade.app.translating.tracing import Source, TextTracer, key_of_source
from spacewar_arcade.content.fields import RGB
from spacewar_arcade.content.translation.po_files import Key
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.ui.render.canvas import Canvas, DrawnText, inset
from spacewar_arcade.ui.render.fonts import Block
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets import Control

_SAME_ROW = 12  # Texts whose middles lie within about this many points are read as one row.
_BADGE_RADIUS = 5


@dataclass(frozen=True)
class TextSpot:
    """A place where translatable text shows."""

    sources: tuple[Source, ...]
    rect: Rect
    is_cut: bool = False
    is_shrunk: bool = False
    tip: str = ""  # If set, this is a control's tip, and the rectangle is the control's.

    @property
    def keys(self) -> list[Key]:
        return list(dict.fromkeys(map(key_of_source, self.sources)))


class TextSpots:
    """Watches the canvas for one frame."""

    def __init__(self, canvas: Canvas, tracer: TextTracer, is_done: Callable[[Key], bool]) -> None:
        self.all: list[TextSpot] = []
        self._canvas = canvas
        self._tracer = tracer
        self._is_done = is_done

    def _needs_work(self, spot: TextSpot) -> bool:
        return not all(map(self._is_done, spot.keys))

    def see(self, drawn: DrawnText, block: Block, colour: RGB, alpha: float) -> None:
        visible = drawn.rect & drawn.clip if drawn.clip else drawn.rect
        sources = self._tracer.sources_of(block.text, drawn.verbatim)
        if not (visible and sources):
            return
        spot = TextSpot(tuple(sources), visible, drawn.cut, block.is_shrunk)
        self.all.append(spot)
        if self._needs_work(spot):
            rect = drawn.rect
            tint = look().skin.warning
            self._canvas.box(inset(rect, -2, 0), tint, radius=3, alpha=0.1 * alpha)
            # The dashes have the text's colour, which is sure to show on what is behind it.
            self._canvas.dashes(rect.bottom_left, rect.bottom_right, 1.5, colour, alpha)

    def forget_covered(self) -> None:
        self.all.clear()

    def see_tips(self, controls: Iterable[Control]) -> None:
        """Adds the tips, which are out of sight. An English one gets a dot on its control."""
        for control in controls:
            view = control.viewport
            if not control.tip or (view and not view.point_in_rect(control.rect.center)):
                continue
            tip = str(control.tip)
            spot = TextSpot(tuple(self._tracer.sources_of(tip)), control.rect, tip=tip)
            if spot.sources:
                self.all.append(spot)
            if self._needs_work(spot):
                corner = control.rect.right - 2, control.rect.top - 2
                self._canvas.disc(corner, _BADGE_RADIUS + 1.5, look().skin.ground)
                self._canvas.disc(corner, _BADGE_RADIUS, look().skin.warning)

    def at(self, x: float, y: float) -> TextSpot | None:
        """Returns the text at a point, or else the tip of the control there."""
        near = [spot for spot in self.all if inset(spot.rect, -3).point_in_rect((x, y))]
        texts = [spot for spot in near if not spot.tip]
        found = texts or near
        return found[-1] if found else None

    def keys_in_order(self, is_rtl: bool) -> list[Key]:
        """Returns the keys of all the texts, as one would read the screen."""

        def place(spot: TextSpot) -> tuple[int, float]:
            across = -spot.rect.right if is_rtl else spot.rect.left
            return -round(spot.rect.y / _SAME_ROW), across

        in_order = sorted(self.all, key=place)
        return list(dict.fromkeys(key for spot in in_order for key in spot.keys))

    def showing(self, key: Key) -> list[TextSpot]:
        return [spot for spot in self.all if key in spot.keys]

    def misfit(self, key: Key, area: Rect) -> Message | None:
        """Says what is wrong with the way that a text fits, at any of its places."""
        texts = [spot for spot in self.all if not spot.tip]
        own = [spot for spot in texts if key in spot.keys]
        for spot in own:
            is_outside = spot.rect.union(area) != area
            is_on_another = any(_overlap(spot, other) for other in texts if other is not spot)
            if spot.is_cut or is_outside or is_on_another:
                return msg("It does not fit. Try fewer or shorter words.")
        if any(spot.is_shrunk for spot in own):
            return msg("It fits only in smaller letters.")
        return None


def _overlap(one: TextSpot, other: TextSpot) -> bool:
    """Says whether two texts run into each other. A text and its own shadow do not."""
    both = one.rect & other.rect
    return bool(both and min(both.width, both.height) > 2 and one.sources != other.sources)
