"""Aiming by mouse and keys."""

from collections.abc import Callable, Mapping

import arcade
from arcade.gui import UIMouseEvent, UIMousePressEvent

from spacewar_arcade.games.battleships.bots.coach import heat_map
from spacewar_arcade.games.battleships.drawing import markers, painting
from spacewar_arcade.games.battleships.drawing.grid import SeaGrid
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.refusals import why_not_fire
from spacewar_arcade.games.battleships.rules.sea import Cell, Sea
from spacewar_arcade.games.battleships.views.steering import Step, step_of
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.screen import Screen


class Aiming:
    """Keeps one player's cursor and marks on the enemy's sea.

    `fire` is given the square that was pressed, or None for a click beside the sea, which can still
    skip an animation. `commands` says what each letter does.
    """

    def __init__(
        self,
        screen: Screen,
        sea: Sea,
        fire: Callable[[Cell | None], bool],
        commands: Mapping[str, Callable[[], None]],
    ) -> None:
        self.cursor = Cell(0, 0)
        self.refusal: Message | None = None
        self.marks: list[Cell] = []  # These are the squares of a blind salvo.
        self.is_sweeping = False
        self._screen = screen
        self._sea = sea
        self._fire = fire
        self._commands = commands
        self._hovering = False

    def point_at(self, cell: Cell) -> None:
        if cell != self.cursor:
            self.cursor = cell
            self._screen.window.redraw()
            self._forget_refusal()

    def _forget_refusal(self) -> None:
        if self.refusal:
            self.refusal = None
            self._screen.refresh()

    def handle_mouse(self, event: UIMouseEvent, grid: SeaGrid) -> bool:
        cell = grid.cell_at(event.x, event.y)
        is_over_sea = cell is not None
        if self._hovering != is_over_sea:
            self._hovering = is_over_sea
            self._screen.window.redraw()
            self._forget_refusal()
        if cell:
            self.point_at(cell)
        is_click = isinstance(event, UIMousePressEvent) and event.button == arcade.MOUSE_BUTTON_LEFT
        # The buttons above the seas keep their clicks.
        return is_click and event.y < grid.frame.top and self._fire(cell)

    def steer(self, step: Step) -> None:
        self.point_at(self._sea.stepped(self.cursor, step))
        self._screen.window.speaker.interface("move")

    def press_enter(self) -> None:
        self._fire(self.cursor)

    def toggle_mark(self, chart: Chart, cell: Cell, most: int) -> Message | None:
        """Marks a square or takes its mark back. Returns the reason if it is refused."""
        if cell in self.marks:
            self.marks.remove(cell)
            return None
        if why := why_not_fire(chart, cell):
            return why
        if len(self.marks) == most:
            return msg("Every shot is marked. Fire, or take a mark back.")
        self.marks.append(cell)
        return None

    def handle_letter(self, text: str) -> None:
        if step := step_of(text.lower()):
            self.steer(step)
        elif command := self._commands.get(text.lower()):
            command()

    def paint_live(
        self, canvas: Canvas, grid: SeaGrid, chart: Chart, may_fire: bool, has_odds: bool
    ) -> None:
        screen = self._screen
        cell = self.cursor
        for mark in self.marks:
            canvas.disc(grid.centre(mark), grid.square * 0.12, painting.GOLD)
            markers.paint_sight(canvas, grid.centre(mark), grid.square * 0.33, painting.GOLD)
        has_keys = screen.layer.focus_key == "board"
        shows_cursor = has_keys if screen.window.using_keys else self._hovering
        if not shows_cursor:
            return
        if may_fire and self.is_sweeping:
            painting.paint_sweep(canvas, grid, cell)
            return
        if may_fire:
            markers.paint_bearing(canvas, grid, cell)
        is_live = may_fire and chart.at(cell) == Mark.OPEN
        colour = painting.SIGHT if is_live else painting.FOAM
        alpha = 1 if is_live else 0.55
        markers.paint_sight(canvas, grid.centre(cell), grid.square * 0.4, colour, alpha)
        if self.refusal:
            markers.paint_note(canvas, grid, self.refusal, grid.box(cell))
        else:
            chance = heat_map(chart).get(cell, 0) if has_odds else 0
            markers.paint_caption(canvas, grid, cell, chance)
