"""Shows the players' figures, and the dialog for picking one."""

from collections.abc import Callable
from functools import partial

from arcade import Rect

from spacewar_arcade.games.hangman.drawing import slate
from spacewar_arcade.games.hangman.drawing.podium import paint_figure
from spacewar_arcade.games.hangman.options import FIGURES
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.canvas import Canvas, inset
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.screen import Dialog, Screen
from spacewar_arcade.ui.widgets import CardButton, Label, Painted, Scroll, Widget, rows_of

_FIGURES_PER_ROW = 4


def portrait(figure: int) -> Widget:
    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, slate.SLATE, radius=6)
        paint_figure(canvas, inset(rect, 1), figure)

    return Painted(paint)


class FigureDialog(Dialog):
    width = 520

    def __init__(self, figure: int, pick: Callable[[int], object]) -> None:
        super().__init__()
        self._figure = figure
        self._pick = pick
        self.layer.focus_key = f"figure-{figure}"

    def _choose(self, figure: int) -> None:
        self.close()
        self._pick(figure)

    def _tile(self, figure: int) -> Widget:
        return CardButton(
            f"figure-{figure}",
            partial(self._choose, figure),
            portrait(figure).sized(height=100),
            Label(FIGURES[figure], SMALL, align="centre"),
            selected=figure == self._figure,
        )

    def build(self) -> Widget:
        tiles = [self._tile(figure).growing() for figure in range(len(FIGURES))]
        rows = rows_of(tiles, _FIGURES_PER_ROW, align="fill")
        return frame(self, _("Pick a figure"), Scroll("figures", *rows))


def figure_button(screen: Screen, key: str, figure: int, pick: Callable[[int], object]) -> Widget:
    choose = partial(screen.open, FigureDialog(figure, pick))
    face = portrait(figure).sized(height=32)
    return CardButton(key, choose, face, pad=2, tip=_("Pick a figure")).sized(36)
