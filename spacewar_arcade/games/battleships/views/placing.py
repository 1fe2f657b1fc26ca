"""Laying a fleet out by mouse and keys."""

from collections.abc import Callable

import arcade
from arcade import XYWH
from arcade.gui import (
    UIMouseDragEvent,
    UIMouseEvent,
    UIMousePressEvent,
    UIMouseReleaseEvent,
    UIMouseScrollEvent,
)

from spacewar_arcade.games.battleships.drawing import painting
from spacewar_arcade.games.battleships.drawing.effects import Aftermath, sound
from spacewar_arcade.games.battleships.drawing.grid import Grid
from spacewar_arcade.games.battleships.drawing.painting import ALARM, FOAM, FRAME, SIGHT
from spacewar_arcade.games.battleships.rules.fleet_placement import Draft
from spacewar_arcade.games.battleships.rules.refusals import explain_clash
from spacewar_arcade.games.battleships.rules.sea import Berth, Cell, Heading, Layout
from spacewar_arcade.games.battleships.views.steering import Step, step_of
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.ui.render.canvas import WHITE, Canvas, inset
from spacewar_arcade.ui.screen import Screen

_HEADINGS = {heading.step: heading for heading in Heading}


class Placing:
    def __init__(
        self, screen: Screen, draft: Draft, spray: Aftermath, deploy: Callable[[Layout], None]
    ) -> None:
        self.draft = draft
        self.cursor = Cell(0, 0)
        self.refusal: Message | None = None
        self._screen = screen
        self._window = screen.window
        self._spray = spray
        self._deploy = deploy
        self._hovered: Cell | None = None
        self._grid: Grid | None = None
        self._pressed_at: Cell | None = None  # where a ship was picked up and not moved from
        self._dragging = self._from_list = False

    def _answer(self, why: Message | None, laid: bool = True) -> None:
        self.refusal = why
        if why:
            self._window.speaker.interface("refuse")
        elif laid:
            sound(self._window, "place")
            self._splash()
        else:
            self._window.speaker.interface("click")
        self._screen.layer.focus_key = "board"
        self._screen.refresh()

    def _splash(self) -> None:
        ship, grid = self.draft.last, self._grid
        if grid and ship is not None and (berth := self.draft.berths[ship]):
            for cell in self.draft.sea.hull(ship, berth):
                self._spray.burst("battleships-splash", grid.centre(cell), grid.square * 0.6, 0.25)

    # Buttons

    def select(self, ship: int) -> None:
        """By key: the ship will run from the cursor."""
        self.draft.lift(ship)
        self._answer(None, laid=False)

    def grab(self, ship: int) -> None:
        """By mouse, from the list of ships."""
        self.draft.lift(ship, (self.draft.sea.lengths[ship] - 1) // 2)
        self._dragging, self._from_list, self._pressed_at = True, True, None
        self._answer(None, laid=False)

    def rotate(self) -> None:
        """The ship in hand, or else the one laid last."""
        draft = self.draft
        if draft.held is not None:
            draft.heading, self._pressed_at = draft.heading.turned(), None
            self._answer(None, laid=False)
        elif draft.last is not None and (berth := draft.berths[draft.last]):
            hull = draft.sea.hull(draft.last, berth)
            self._answer(draft.turn_at(hull[(len(hull) - 1) // 2]))
        else:
            self._answer(msg("Pick a ship first."))

    def scatter(self) -> None:
        self._answer(self.draft.scatter_rest())

    def clear(self) -> None:
        self.draft.clear()
        self._answer(None, laid=False)

    def let_go(self) -> bool:
        """Returns whether a ship was in hand."""
        if self.draft.held is None:
            return False
        self.draft.put_back()
        self._answer(None, laid=False)
        return True

    def ready(self) -> None:
        if layout := self.draft.layout:
            self._deploy(layout)

    # Keys

    def steer(self, step: Step) -> None:
        draft = self.draft
        if draft.held is None or all(draft.clash(Berth(*self.cursor, way)) for way in Heading):
            self.cursor = draft.sea.wrapped(self.cursor.row + step[0], self.cursor.column + step[1])
            self._window.speaker.interface("move")
            if self.refusal:
                self.refusal = None
                self._screen.refresh()
            self._window.redraw()
        elif step in _HEADINGS:
            draft.heading, draft.grip = _HEADINGS[step], 0
            self._answer(draft.lay(draft.berth_at(self.cursor)))
        else:
            self._answer(msg("Ships lie along a row or a column, never diagonally."))

    def enter(self) -> None:
        draft = self.draft
        if draft.held is not None:
            self._answer(draft.lay(draft.berth_at(self.cursor)))
        elif draft.waiting:
            self.select(draft.waiting[0])
        else:
            self.ready()

    def letter(self, text: str) -> None:
        letters = [ship.letter for ship in self.draft.fleet.ships]
        if text in letters:
            self.select(letters.index(text))
        elif text == "R":
            self.scatter()
        elif text == "r":
            self._answer(self.draft.scatter_held())
        elif step := step_of(text):
            self.steer(step)
        elif text.isalpha():
            self._answer(
                msg("Select a ship with its capital letter: {letters}.", letters=", ".join(letters))
            )

    # The mouse

    def mouse(self, event: UIMouseEvent, grid: Grid) -> bool:
        draft, cell = self.draft, grid.cell_at(event.x, event.y)
        if cell != self._hovered or draft.held is not None:
            self._window.redraw()
        self._hovered, self.cursor = cell, cell or self.cursor
        if isinstance(event, UIMouseDragEvent) and cell != self._pressed_at:
            self._pressed_at = None
        elif isinstance(event, UIMouseReleaseEvent) and event.button == arcade.MOUSE_BUTTON_LEFT:
            self._release(cell, event)
        elif isinstance(event, UIMousePressEvent) and event.button == arcade.MOUSE_BUTTON_LEFT:
            if cell is None:
                return False
            self._press(cell)
            return True
        elif isinstance(event, UIMousePressEvent | UIMouseScrollEvent):
            if draft.held is not None and (cell or isinstance(event, UIMousePressEvent)):
                self.rotate()
            elif cell and draft.sea.ship_at(cell, draft.berths) is not None:
                self._answer(draft.turn_at(cell))
        return False

    def _press(self, cell: Cell) -> None:
        draft = self.draft
        if draft.held is not None:
            self._answer(draft.lay(draft.berth_at(cell)))
        elif draft.lift_at(cell):
            self._dragging, self._from_list, self._pressed_at = True, False, cell
            self._answer(None, laid=False)
        elif draft.waiting:
            self.grab(draft.waiting[0])

    def _release(self, cell: Cell | None, event: UIMouseEvent) -> None:
        """A ship that is refused stays in hand, as does one that was clicked in the list."""
        draft, dragging, self._dragging = self.draft, self._dragging, False
        if not dragging or draft.held is None:
            return
        tile = self._screen.layer.controls[f"ship-{draft.held}"]
        if cell and cell == self._pressed_at:
            draft.put_back()
            self._answer(draft.turn_at(cell))
        elif cell:
            self._answer(draft.lay(draft.berth_at(cell)))
        elif not (self._from_list and tile.rect.point_in_rect(event.pos)):
            draft.stow()
            self._answer(None, laid=False)

    # Painting

    def paint(self, canvas: Canvas, grid: Grid) -> None:
        draft, self._grid = self.draft, grid
        painting.paint_water(canvas, grid)
        hulls = [draft.sea.hull(ship, berth) for ship, berth in enumerate(draft.berths) if berth]
        if not draft.sea.close_pack:
            for cell in {cell for hull in hulls for cell in draft.sea.around(hull)}:
                canvas.box(inset(grid.box(cell), 0.5), FRAME, alpha=0.3)
                canvas.disc(grid.centre(cell), max(1.3, grid.square * 0.04), FOAM, alpha=0.45)
        painting.paint_ships(canvas, grid, draft.fleet, draft.berths)

    def paint_live(self, canvas: Canvas, grid: Grid) -> None:
        draft, window = self.draft, self._window
        has_keys = self._screen.layer.focus_key == "board"
        cell = (self.cursor if has_keys else None) if window.using_keys else self._hovered
        if cell:
            painting.paint_bearing(canvas, grid, cell)
        if draft.held is None:
            if cell:
                painting.paint_brackets(canvas, inset(grid.box(cell), 1.5), SIGHT)
            if cell and self.refusal and draft.sea.ship_at(cell, draft.berths) is not None:
                painting.paint_note(canvas, grid, self.refusal, grid.box(cell))
        elif cell:
            self._paint_preview(canvas, grid, draft.held, cell)
        elif window.pointer and self._dragging:
            ship, angle = draft.fleet.ships[draft.held], painting.angle_of(draft.heading)
            painting.paint_ship(canvas, ship, window.pointer, grid.square, WHITE, 0.85, angle)

    def _paint_preview(self, canvas: Canvas, grid: Grid, held: int, cell: Cell) -> None:
        draft = self.draft
        ship, berth, side = draft.fleet.ships[held], draft.berth_at(cell), grid.square
        clash, span = draft.clash(berth), grid.span(berth.covers(ship.squares))
        colour = ALARM if clash else SIGHT
        with canvas.clipped(grid.frame):
            for patch in painting.patches(grid, ship, berth):
                canvas.box(inset(patch, 1), colour, side * 0.16, alpha=0.26)
                canvas.box(inset(patch, 1), colour, side * 0.16, stroke=2)
            painting.paint_hull(canvas, grid, ship, berth, WHITE, 0.65 if clash else 0.95)
            if clash and clash.other >= 0 and (other := draft.berths[clash.other]):
                blamed = grid.span(draft.sea.hull(clash.other, other))
                canvas.box(inset(blamed, 1), ALARM, side * 0.16, stroke=1.5, alpha=0.8)
                span |= blamed  # the note must not hide it
            for square in clash.cells if clash else ():
                painting.paint_cross(canvas, grid.centre(square), side * 0.15, ALARM)
            if self._window.using_keys:
                self._paint_ways(canvas, grid, cell)
        if clash:
            why = explain_clash(draft.fleet, clash)
            painting.paint_note(canvas, grid, why, span & grid.frame or span)

    def _paint_ways(self, canvas: Canvas, grid: Grid, cell: Cell) -> None:
        """An arrow for each direction in which the ship fits."""
        side = grid.square
        painting.paint_brackets(canvas, inset(grid.box(cell), 1.5), WHITE)
        for heading in Heading:
            if not self.draft.clash(Berth(*cell, heading)):
                at = grid.centre(Berth(*cell, heading).cells(2)[1])
                canvas.disc(at, side * 0.27, FRAME, alpha=0.9)
                canvas.disc(at, side * 0.27, SIGHT, stroke=1.5)
                arrow, angle = XYWH(*at, side * 0.36, side * 0.36), painting.angle_of(heading)
                canvas.picture("assets/images/icons/right.png", arrow, tint=SIGHT, angle=angle)
