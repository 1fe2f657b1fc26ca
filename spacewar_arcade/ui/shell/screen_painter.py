"""Paints a screen in the quickest way that suits it, and loads a new one before it shows."""

from spacewar_arcade.ui.render.cached_layer import CachedLayer
from spacewar_arcade.ui.screen import Screen, Window


class ScreenPainter:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._canvas = window.drawing
        self.cached_layer = CachedLayer(window.drawing)
        self.is_loading = False
        self._has_asked_for_pictures = False

    def begin_screen(self, loads_first: bool) -> None:
        self.is_loading = loads_first
        self._has_asked_for_pictures = False

    def load(self, screen: Screen) -> None:
        """Shows the bare ground from which a screen fades in, and readies its texts and pictures.

        To paint them in the same frame would take several frames' time.
        """
        canvas = self._canvas
        if not self._has_asked_for_pictures:  # An animated picture would ask for ever more.
            self._has_asked_for_pictures = True
            with canvas.textures.decoding_afterwards():
                canvas.record(screen.paint_still)
                canvas.record(screen.paint_frame)
        canvas.ctx.screen.clear(color=self._window.skin.ground)
        self.is_loading = canvas.textures.is_decoding
        canvas.is_unfinished = True

    def paint(self, screen: Screen, has_changed: bool, is_first_frame: bool) -> None:
        if screen.has_moving_backdrop and not screen.dialogs:
            self._paint_over_moving_backdrop(screen, has_changed)
        elif is_first_frame:
            self._paint_first_frame(screen)
        else:
            self._paint_over_still_picture(screen, has_changed)
        self.is_loading = False

    def _paint_first_frame(self, screen: Screen) -> None:
        """Paints straight to the screen, and leaves it to the next frame to keep a picture."""
        canvas = self._canvas
        canvas.ctx.screen.clear(color=self._window.skin.ground)
        with canvas.textures.decoding_afterwards():
            backdrop, widgets = canvas.record(screen.paint_still)
        canvas.replay(backdrop)
        canvas.send_ahead()  # The widgets may yet have to wait for their pictures.
        canvas.replay(widgets)
        screen.paint_frame(canvas)
        canvas.is_unfinished = True

    def _paint_over_still_picture(self, screen: Screen, has_changed: bool) -> None:
        window = self._window
        pixels = window.get_framebuffer_size()
        self.cached_layer.update(pixels, window.skin.ground, screen.paint_still, has_changed)
        # What goes on top is listed while the driver is busy with that picture.
        settled, rest = self._canvas.record(screen.paint_frame)
        self.cached_layer.show()
        self._canvas.replay(settled + rest)

    def _paint_over_moving_backdrop(self, screen: Screen, has_changed: bool) -> None:
        """Paints everything afresh but the strip at the foot, which alone can be kept."""
        window = self._window
        canvas = self._canvas
        pixels = window.get_framebuffer_size()
        *moving, strip = screen.layer.root.parts
        self.cached_layer.update(pixels, window.skin.ground, strip.paint, has_changed)
        self.cached_layer.show(strip.rect)
        with canvas.clipped(window.area.align_bottom(strip.rect.top)):
            screen.paint_backdrop(canvas)
            for widget in moving:
                widget.paint(canvas)
        screen.paint_frame(canvas)
