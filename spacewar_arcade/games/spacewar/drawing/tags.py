"""The tags beside ships.

A ship's tag has its number, its shield bar and its figure, and under those a row of chips for its
statuses. What it is about to lose stands in place of the figure. A chip is a small pill with a
mark, a few figures, or both.
"""

from collections.abc import Sequence
from typing import NamedTuple

from arcade import LBWH, XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.sprites import (
    LOW_SHIELDS,
    paint_badge,
    side_colour,
    text_width,
    write,
)
from spacewar_arcade.games.spacewar.drawing.statuses import paint_status, status_colour
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.wording.labels import action_icon, action_name, turns_left
from spacewar_arcade.games.spacewar.wording.status_marks import is_harmful
from spacewar_arcade.i18n import _, number
from spacewar_arcade.ui.render.canvas import XY, Canvas, blend

_MOST_CHIPS = 4  # A ship with more statuses shows how many more it has.
_GAP = 1.5  # points between things that stand side by side


class Chip(NamedTuple):
    mark: Ability | str | None  # a status, or the name of an icon
    text: str
    colour: RGB
    is_filled: bool = False


class Loss(NamedTuple):
    """What a preview says that a ship may lose."""

    most: int
    chip: Chip
    is_lit: bool  # This is the phase in which that part of its bar blinks.


def _fits_in_line(chips: Sequence[Chip]) -> bool:
    """One bare mark needs no row of its own."""
    return not chips or (len(chips) == 1 and not chips[0].text)


class Tags:
    """Measures and paints the tags of one Observation."""

    def __init__(self, canvas: Canvas, chart: FieldChart, seen: Observation) -> None:
        self._canvas = canvas
        self._seen = seen
        self._board = seen.theme.board
        self._size = min(14, max(10, chart.hex * 0.2))  # of the text
        self.height = self._size + 3
        self._bar_length = min(36, max(16, chart.hex * 0.4))

    def chip_width(self, chip: Chip) -> float:
        if not chip.text:
            return self.height
        width = text_width(self._canvas, chip.text, self._size) + self.height * 0.6
        return width + self.height * 0.8 if chip.mark else width

    def paint_chip(self, chip: Chip, at: XY, alpha: float = 1) -> None:
        canvas = self._canvas
        board = self._board
        plate = XYWH(*at, self.chip_width(chip), self.height)
        radius = self.height / 2
        if chip.is_filled:
            canvas.box(plate, chip.colour, radius, alpha=alpha)
        else:
            canvas.box(plate, board.ground, radius, alpha=0.9 * alpha)
            canvas.box(plate, chip.colour, radius, alpha=alpha, stroke=1)
        ink = board.ground if chip.is_filled else chip.colour
        text_x = plate.x
        if chip.mark:
            mark_at = (plate.left + radius, plate.y)
            text_x += self.height * 0.4
            if isinstance(chip.mark, Ability):
                paint_status(canvas, chip.mark, mark_at, self._size, ink)
            else:
                canvas.icon(chip.mark, mark_at, self._size * 0.85, ink, alpha)
        if chip.text:
            text_ink = ink if chip.is_filled else blend(ink, board.ink, 0.4)
            write(canvas, chip.text, (text_x, plate.y), self._size, text_ink, alpha)

    def _mission_chips(self, ship: SeenShip) -> list[Chip]:
        """Marks a ship on which the mission hangs, and names the next action of a `cycle`."""
        seen = self._seen
        entry = seen.plan_of(ship.seat)
        if not (seen.mission and entry) or ship.seat == seen.seat:
            return []
        chips = []
        if ship.seat in seen.marks:
            icon = "shield" if entry.side == seen.mission.own_side else "target"
            chips.append(Chip(icon, "", self._board.aim))
        if entry.cycle and not ship.plans:
            action = entry.action_in_cycle(seen.turn)
            colour = self._board.aim if action == HOLD_FIRE else self._board.threat
            name = self._action_text(ship.seat, action)
            chips.append(Chip(action_icon(seen.theme, action), name, colour))
        return chips

    def _action_text(self, seat: int, action: str) -> str:
        """Holding fire goes by the name of the ability that it switches on, if there is one."""
        if action == HOLD_FIRE:
            for ability in self._seen.abilities(seat):
                if ability.when == "idle":
                    return str(ability.name)
        return action_name(self._seen.theme, action)

    def _status_colour(self, ship: SeenShip, ability: Ability) -> RGB:
        """What helps a ship is in its own colour, so that an enemy's help never looks friendly."""
        if is_harmful(ability):
            return status_colour(self._board, ability)
        return side_colour(self._seen, ship.seat)

    def _chips_of(self, ship: SeenShip) -> list[Chip]:
        board = self._board
        chips = self._mission_chips(ship)
        if ship.shields == 0:
            # Translators: a few letters on a ship's tag. It is destroyed only below 0 shields.
            chips.insert(0, Chip(None, _("Alive at 0"), board.ink))
        if self._seen.is_spotted(ship.seat):
            chips.append(Chip("eye", "", board.aim))
        if turns := turns_left(self._seen, ship):
            chips.append(Chip("clock", number(turns), board.ink))
        # What runs out comes first, since what lasts the whole battle is no news.
        for status in sorted(ship.outfit.statuses, key=lambda status: status.turns is None):
            ability = self._seen.theme.abilities[status.ability]
            figures = []
            if status.turns:
                figures.append(number(status.turns))
            if status.stacks > 1:
                figures.append(f"×{number(status.stacks)}")
            chips.append(Chip(ability, " ".join(figures), self._status_colour(ship, ability)))
        if len(chips) > _MOST_CHIPS:
            shown = _MOST_CHIPS - 1
            return [*chips[:shown], Chip("plus", number(len(chips) - shown), board.ink)]
        return chips

    def _row_width(self, chips: Sequence[Chip]) -> float:
        return sum(self.chip_width(chip) + _GAP for chip in chips) - _GAP

    def _plate_width(self, seat: int) -> float:
        widest_figure = "0" * len(number(self._seen.ships[seat].identity.stats.shields))
        figure_width = text_width(self._canvas, max(widest_figure, "-00", key=len), self._size)
        return self.height + self._bar_length + figure_width + self.height * 0.8

    def size_of(self, ship: SeenShip) -> tuple[float, float]:
        chips = self._chips_of(ship)
        plate_width = self._plate_width(ship.seat)
        if _fits_in_line(chips):
            return plate_width + len(chips) * self.height, self.height
        return max(plate_width, self._row_width(chips)), 2 * self.height + _GAP

    def paint(self, ship: SeenShip, room: Rect, loss: Loss | None) -> None:
        chips = self._chips_of(ship)
        plate_x = room.x
        left = room.x - self._row_width(chips) / 2
        if _fits_in_line(chips):
            plate_x = room.left + self._plate_width(ship.seat) / 2
            left = room.right - self.height
        self.paint_plate(ship.seat, (plate_x, room.top - self.height / 2), ship.shields, loss)
        for chip in chips:
            width = self.chip_width(chip)
            self.paint_chip(chip, (left + width / 2, room.bottom + self.height / 2))
            left += width + _GAP

    def paint_plate(self, seat: int, at: XY, shields: int, loss: Loss | None = None) -> None:
        canvas = self._canvas
        board = self._board
        plate = XYWH(*at, self._plate_width(seat), self.height)
        radius = self.height / 2
        canvas.box(plate, board.ground, radius, alpha=0.92)
        paint_badge(canvas, self._seen, seat, (plate.left + radius, plate.y), radius)
        thickness = self.height * 0.45
        left = plate.left + self.height + _GAP
        bar = LBWH(left, plate.y - thickness / 2, self._bar_length, thickness)
        paint_shield_bar(canvas, bar, self._seen, seat, shields, loss)
        figure_at = ((bar.right + plate.right) / 2 - _GAP / 2, plate.y)
        if loss:
            half_width = self.chip_width(loss.chip) / 2
            self.paint_chip(loss.chip, (min(figure_at[0], plate.right - half_width), plate.y))
        elif shields < 0:
            canvas.icon("cross", figure_at, self._size, board.threat)
        else:
            write(canvas, number(shields), figure_at, self._size, board.ink)


def paint_shield_bar(
    canvas: Canvas, bar: Rect, seen: Observation, seat: int, shields: int, loss: Loss | None
) -> None:
    """Paints what a ship has. The part that it may lose blinks between white and red."""
    board = seen.theme.board
    whole = max(1, seen.ships[seat].identity.stats.shields)
    share = min(1, max(0, shields) / whole)
    kept = min(share, max(0, shields - loss.most) / whole) if loss else share
    colour = board.threat if share < LOW_SHIELDS else side_colour(seen, seat)
    canvas.box(bar, board.ink, 1, alpha=0.2)
    if kept:
        canvas.box(LBWH(bar.left, bar.bottom, max(1, bar.width * kept), bar.height), colour, 1)
    if loss and share > kept:
        width = max(2, bar.width * (share - kept))
        lost = LBWH(bar.left + bar.width * kept, bar.bottom, width, bar.height)
        canvas.box(lost, board.ink if loss.is_lit else blend(board.threat, board.ground, 0.4), 1)
