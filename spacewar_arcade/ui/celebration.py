"""A screen that can open with confetti."""

from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.particles import Particles
from spacewar_arcade.ui.screen import Screen

# The confetti bursts from these points, given as shares of the window's width and height.
_BURSTS = ((0.2, 0.55), (0.8, 0.55))


class Celebration(Screen):
    def __init__(self, celebrate: bool = True) -> None:
        super().__init__()
        self.confetti = Particles()
        area = self.window.area
        if celebrate and (emitter := self.window.emitter("confetti")):
            for across, up in _BURSTS:
                self.confetti.emit(emitter, (area.width * across, area.height * up))

    def advance(self, seconds: float) -> None:
        if len(self.confetti) > 0:
            self.confetti.advance(seconds)
            self.window.redraw()

    def paint_live(self, canvas: Canvas) -> None:
        canvas.dots(self.confetti.points())
