"""A screen that can open with confetti."""

from collections.abc import Sequence

from spacewar_arcade import i18n
from spacewar_arcade.ui.render.canvas import XY, Canvas
from spacewar_arcade.ui.render.particles import Particles
from spacewar_arcade.ui.screen import Screen


class Celebration(Screen):
    # The confetti bursts from these points, given as shares of the window's width and height.
    bursts: Sequence[XY] = ((0.2, 0.55), (0.8, 0.55))

    def __init__(self, celebrate: bool = True) -> None:
        super().__init__()
        self.confetti = Particles()
        area = self.window.area
        if celebrate and (emitter := self.window.emitter("confetti")):
            for across, up in self.bursts:
                if i18n.current().is_rtl:
                    across = 1 - across
                self.confetti.emit(emitter, (area.width * across, area.height * up))

    def advance(self, seconds: float) -> None:
        if len(self.confetti) > 0:
            self.confetti.advance(seconds)
            self.window.redraw()

    def paint_live(self, canvas: Canvas) -> None:
        canvas.dots(self.confetti.points())
