"""A screen that can open with confetti."""

from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.particles import Particles
from spacewar_arcade.ui.screen import Screen


class Celebration(Screen):
    def __init__(self, celebrate: bool = True) -> None:
        super().__init__()
        self.confetti = Particles()
        area = self.window.area
        if celebrate and (emitter := self.window.emitter("confetti")):
            for share in (0.2, 0.8):
                self.confetti.emit(emitter, (area.width * share, area.height * 0.55))

    def advance(self, seconds: float) -> None:
        if len(self.confetti) > 0:
            self.confetti.advance(seconds)
            self.window.redraw()

    def paint_live(self, canvas: Canvas) -> None:
        canvas.dots(self.confetti.points())
