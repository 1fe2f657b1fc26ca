"""Laying a fleet out by mouse and keys."""

from collections.abc import Callable
from functools import partial

import arcade
from arcade import XYWH, Rect
from arcade.gui import (
    UIMouseDragEvent,
    UIMouseEvent,
    UIMousePressEvent,
    UIMouseReleaseEvent,
    UIMouseScrollEvent,
)

from spacewar_arcade.games.battleships.drawing import markers, painting
from spacewar_arcade.games.battleships.drawing.grid import SeaGrid
from spacewar_arcade.games.battleships.drawing.impacts import ImpactEffects
from spacewar_arcade.games.battleships.drawing.painting import ALARM, FOAM, FRAME, SIGHT
from spacewar_arcade.games.battleships.drawing.sounds import play_sound
from spacewar_arcade.games.battleships.labels import ship_size_words
from spacewar_arcade.games.battleships.rules.fleet_placement import FleetPlacement
from spacewar_arcade.games.battleships.rules.refusals import explain_clash
from spacewar_arcade.games.battleships.rules.sea import Berth, Cell, Clash, Heading, Layout
from spacewar_arcade.games.battleships.rules.typed_move import read_berth
from spacewar_arcade.games.battleships.views import spoken
from spacewar_arcade.games.battleships.views.steering import Step, step_of
from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.ui.match.typed_move import TypedMoveDialog
from spacewar_arcade.ui.render.canvas import WHITE, Canvas, inset
from spacewar_arcade.ui.screen import Screen

_HEADINGS = {heading.step: heading for heading in Heading}
_OUTLINE_ROUNDING = 0.16  # A ship's outline has corners of this share of a square.


class ShipPlacer:
    """Turns the player's mouse and keys into changes to a placement, and paints it."""

    def __init__(
        self,
        screen: Screen,
        placement: FleetPlacement,
        effects: ImpactEffects,
        deploy: Callable[[Layout], None],
    ) -> None:
        self.placement = placement
        self.cursor = Cell(0, 0)
        self.refusal: Message | None = None
        self._screen = screen
        self._window = screen.window
        self._effects = effects
        self._deploy = deploy
        self._announced_berths = list(placement.berths)  # A listener has heard of these.
        self._hovered: Cell | None = None
        self._grid: SeaGrid | None = None
        self._pressed_at: Cell | None = None  # A ship was picked up here and has not moved yet.
        self._dragging = False  # The button that picked up the ship in hand is still down.
        self._from_list = False  # That ship came from the list, and not from the sea.

    def _acknowledge(self, refusal: Message | None) -> None:
        """Answers a try to lay or turn a ship: with a splash, or with why it was refused."""
        self.refusal = refusal
        if refusal:
            self._window.speaker.interface("refuse")
            self._window.narrator.announce(refusal)
        else:
            play_sound(self._window, "place")
            self._splash()
            self._announce_changes()
        self._refresh_board()

    def _acknowledge_with_click(self) -> None:
        """Answers an action that lays no ship, such as picking one up."""
        self.refusal = None
        self._window.speaker.interface("click")
        self._announce_changes()
        self._refresh_board()

    def _announce_changes(self) -> None:
        """Announces the ships that have new places, and what to do next."""
        placement = self.placement
        before = self._announced_berths
        self._announced_berths = list(placement.berths)
        if not self._window.narrator.is_heard:
            return
        moved = [ship for ship, berth in enumerate(placement.berths) if berth != before[ship]]
        laid = [ship for ship in moved if placement.berths[ship]]
        told = [spoken.placed_ship_words(placement, ship) for ship in laid]
        self._window.narrator.announce(*told, self._next_step_words())

    def _next_step_words(self) -> str:
        placement = self.placement
        if placement.held is not None and not self._headings_that_fit(self.cursor):
            name = placement.fleet.ships[placement.held].name
            return _("{ship}: no room here. Move on with the arrows.", ship=name)
        return spoken.next_step_words(placement)

    def square_words(self, cell: Cell) -> str:
        return spoken.placing_square_words(self.placement, cell)

    def _refresh_board(self) -> None:
        self._screen.layer.focus_key = "board"
        self._screen.refresh()

    def _splash(self) -> None:
        grid = self._grid
        if grid is None:
            return
        for cell in self.placement.last_laid_hull:
            self._effects.burst(
                "battleships-splash", grid.centre(cell), grid.square * 0.6, seconds=0.25
            )

    # Buttons

    def select(self, ship: int) -> None:
        """Picks a ship up by key. It will be laid with its stern on the cursor."""
        self.placement.lift(ship)
        self._acknowledge_with_click()

    def grab(self, ship: int) -> None:
        """Picks a ship up by its middle, with the mouse."""
        self.placement.lift(ship, (self.placement.sea.lengths[ship] - 1) // 2)
        self._dragging = True
        self._from_list = True
        self._pressed_at = None
        self._acknowledge_with_click()

    def rotate(self) -> None:
        """Turns the ship in hand, or else the one that was laid last."""
        placement = self.placement
        if placement.held is not None:
            placement.heading = placement.heading.turned()
            self._pressed_at = None
            self._acknowledge_with_click()
        elif hull := placement.last_laid_hull:
            self._acknowledge(placement.turn_at(hull[(len(hull) - 1) // 2]))
        else:
            self._acknowledge(msg("Pick a ship first."))

    def scatter(self) -> None:
        self._acknowledge(self.placement.scatter_rest())

    def clear(self) -> None:
        self.placement.clear()
        self._acknowledge_with_click()

    def let_go(self) -> bool:
        """Puts back the ship in hand, and returns whether there was one."""
        if self.placement.held is None:
            return False
        self.placement.put_back()
        self._acknowledge_with_click()
        return True

    def deploy_if_ready(self) -> None:
        if layout := self.placement.layout:
            self._deploy(layout)

    def type_move(self) -> None:
        """Asks where the ship in hand is to lie, or else the next one that waits."""
        placement = self.placement
        ship = placement.held
        if ship is None and placement.waiting:
            ship = placement.waiting[0]
        if ship is None:
            self._acknowledge(msg("Pick a ship first."))
            return
        how = msg("Type where the ship starts and a square that it points to: B0 B3.")
        explanation = f"{ship_size_words(placement.fleet.ships[ship])}\n{how}"
        read = partial(read_berth, placement=placement, ship=ship)
        self._screen.open(TypedMoveDialog(explanation, read, partial(self._lay_typed, ship)))

    def _lay_typed(self, ship: int, berth: Berth) -> None:
        self.placement.lift(ship)
        self._acknowledge(self.placement.lay(berth))

    # Keys

    def point_at(self, cell: Cell) -> None:
        self.cursor = cell
        self._window.redraw()

    def steer(self, step: Step) -> None:
        """Lays the ship in hand in that direction, or moves the cursor if it fits in none."""
        placement = self.placement
        if placement.held is None or not self._headings_that_fit(self.cursor):
            self.cursor = placement.sea.stepped(self.cursor, step)
            self._window.speaker.interface("move")
            if placement.held is not None and self._headings_that_fit(self.cursor):
                self._window.narrator.announce(self._next_step_words())  # The next arrow lays it.
            if self.refusal:
                self.refusal = None
                self._screen.refresh()
            self._window.redraw()
        elif step in _HEADINGS:
            placement.heading = _HEADINGS[step]
            placement.grip = 0
            self._acknowledge(placement.lay(placement.berth_at(self.cursor)))
        else:
            self._acknowledge(msg("Ships lie along a row or a column, never diagonally."))

    def _headings_that_fit(self, stern: Cell) -> list[Heading]:
        """Returns the directions in which the ship in hand can be laid from that square."""
        return [heading for heading in Heading if not self.placement.clash(Berth(*stern, heading))]

    def press_enter(self) -> None:
        placement = self.placement
        if placement.held is not None:
            self._acknowledge(placement.lay(placement.berth_at(self.cursor)))
        elif placement.waiting:
            self.select(placement.waiting[0])
        else:
            self.deploy_if_ready()

    def handle_letter(self, text: str) -> None:
        letters = [ship.letter for ship in self.placement.fleet.ships]
        if text in letters:
            self.select(letters.index(text))
        elif text == "R":
            self.scatter()
        elif text == "r":
            self._acknowledge(self.placement.scatter_held())
        elif step := step_of(text):
            self.steer(step)
        elif text.isalpha():
            self._acknowledge(
                msg("Select a ship with its capital letter: {letters}.", letters=", ".join(letters))
            )

    # The mouse

    def handle_mouse(self, event: UIMouseEvent, grid: SeaGrid) -> bool:
        placement = self.placement
        cell = grid.cell_at(event.x, event.y)
        if cell != self._hovered or placement.held is not None:
            self._window.redraw()
        self._hovered = cell
        if cell:
            self.cursor = cell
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
            # The other buttons and the wheel turn a ship.
            if placement.held is not None and (cell or isinstance(event, UIMousePressEvent)):
                self.rotate()
            elif cell and placement.ship_at(cell) is not None:
                self._acknowledge(placement.turn_at(cell))
        return False

    def _press(self, cell: Cell) -> None:
        placement = self.placement
        if placement.held is not None:
            self._acknowledge(placement.lay(placement.berth_at(cell)))
        elif placement.lift_at(cell):
            self._dragging = True
            self._from_list = False
            self._pressed_at = cell
            self._acknowledge_with_click()
        elif placement.waiting:
            self.grab(placement.waiting[0])

    def _release(self, cell: Cell | None, event: UIMouseEvent) -> None:
        """Ends a drag by laying the ship down, or by taking it off the sea.

        A ship that is refused stays in hand, as does one that was clicked in the list.
        """
        placement = self.placement
        dragging = self._dragging
        self._dragging = False
        if not dragging or placement.held is None:
            return
        tile = self._screen.layer.controls[f"ship-{placement.held}"]
        if cell and cell == self._pressed_at:  # A click without a drag turns the ship.
            placement.put_back()
            self._acknowledge(placement.turn_at(cell))
        elif cell:
            self._acknowledge(placement.lay(placement.berth_at(cell)))
        elif not (self._from_list and tile.rect.point_in_rect(event.pos)):
            placement.stow()
            self._acknowledge_with_click()

    # Painting

    def paint(self, canvas: Canvas, grid: SeaGrid) -> None:
        placement = self.placement
        self._grid = grid
        painting.paint_water(canvas, grid)
        if not placement.sea.close_pack:
            for cell in self._squares_beside_ships():
                canvas.box(inset(grid.box(cell), 0.5), FRAME, alpha=0.3)
                canvas.disc(grid.centre(cell), max(1.3, grid.square * 0.04), FOAM, alpha=0.45)
        painting.paint_ships(canvas, grid, placement.fleet, placement.berths)

    def _squares_beside_ships(self) -> set[Cell]:
        sea = self.placement.sea
        squares: set[Cell] = set()
        for ship in range(len(self.placement.berths)):
            squares.update(sea.around(self.placement.hull_of(ship)))
        return squares.difference(sea.islands)

    def paint_live(self, canvas: Canvas, grid: SeaGrid) -> None:
        placement = self.placement
        window = self._window
        has_keys = self._screen.layer.focus_key == "board"
        cell = self._hovered
        if window.using_keys:
            cell = self.cursor if has_keys else None
        if cell:
            markers.paint_bearing(canvas, grid, cell)
        if placement.held is None:
            if cell:
                self._paint_cursor(canvas, grid, cell)
        elif cell:
            self._paint_preview(canvas, grid, placement.held, cell)
        elif window.pointer and self._dragging:
            ship = placement.fleet.ships[placement.held]
            angle = painting.angle_of(placement.heading)
            painting.paint_ship(canvas, ship, window.pointer, grid.square, alpha=0.85, angle=angle)

    def _paint_cursor(self, canvas: Canvas, grid: SeaGrid, cell: Cell) -> None:
        markers.paint_brackets(canvas, inset(grid.box(cell), 1.5), SIGHT)
        if self.refusal and self.placement.ship_at(cell) is not None:
            markers.paint_note(canvas, grid, self.refusal, grid.box(cell))
        else:
            markers.paint_caption(canvas, grid, cell)

    def _paint_preview(self, canvas: Canvas, grid: SeaGrid, held: int, cell: Cell) -> None:
        """Paints the ship in hand where it would lie, and what is wrong with that place."""
        placement = self.placement
        ship = placement.fleet.ships[held]
        berth = placement.berth_at(cell)
        rounding = grid.square * _OUTLINE_ROUNDING
        clash = placement.clash(berth)
        span = grid.span(berth.covers(ship.squares))
        colour = ALARM if clash else SIGHT
        with canvas.clipped(grid.frame):
            for patch in painting.patches(grid, ship, berth):
                canvas.box(inset(patch, 1), colour, rounding, alpha=0.26)
                canvas.box(inset(patch, 1), colour, rounding, stroke=2)
            painting.paint_hull(canvas, grid, ship, berth, alpha=0.65 if clash else 0.95)
            if clash:
                if blamed := self._span_of_blamed_ship(grid, clash):
                    canvas.box(inset(blamed, 1), ALARM, rounding, stroke=1.5, alpha=0.8)
                    span |= blamed  # The note must not hide that ship.
                for square in clash.cells:
                    painting.paint_cross(canvas, grid.centre(square), grid.square * 0.15, ALARM)
            if self._window.using_keys:
                self._paint_directions(canvas, grid, cell)
        if clash:
            why = explain_clash(placement.fleet, clash)
            visible = span & grid.frame
            markers.paint_note(canvas, grid, why, beside=visible or span)

    def _span_of_blamed_ship(self, grid: SeaGrid, clash: Clash) -> Rect | None:
        if clash.other is None:
            return None
        return grid.span(self.placement.hull_of(clash.other))

    def _paint_directions(self, canvas: Canvas, grid: SeaGrid, cell: Cell) -> None:
        """Paints an arrow for each direction in which the ship fits."""
        side = grid.square
        markers.paint_brackets(canvas, inset(grid.box(cell), 1.5), WHITE)
        for heading in self._headings_that_fit(cell):
            _stern, next_cell = Berth(*cell, heading).cells(2)
            at = grid.centre(next_cell)
            canvas.disc(at, side * 0.27, FRAME, alpha=0.9)
            canvas.disc(at, side * 0.27, SIGHT, stroke=1.5)
            arrow = XYWH(*at, side * 0.36, side * 0.36)
            angle = painting.angle_of(heading)
            canvas.picture("assets/images/icons/right.png", arrow, tint=SIGHT, angle=angle)
