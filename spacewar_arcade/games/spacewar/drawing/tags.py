"""The tags beside ships.

A ship's tag has its number, its shield bar and its figure, and under those a row of chips for its
statuses. What it is about to lose stands beside the figure. A chip is a small pill with a mark, a
few figures, or both.
"""

from collections.abc import Sequence
from typing import NamedTuple

from arcade import LBWH, XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.field_text import text_width, write
from spacewar_arcade.games.spacewar.drawing.sides import paint_badge, side_colour
from spacewar_arcade.games.spacewar.drawing.sprites import LOW_SHIELDS
from spacewar_arcade.games.spacewar.drawing.statuses import paint_status, status_colour
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Status
from spacewar_arcade.games.spacewar.wording.labels import action_icon, action_name, turns_left
from spacewar_arcade.games.spacewar.wording.status_marks import PLAIN_ICON, is_harmful, status_icon
from spacewar_arcade.i18n import _, number
from spacewar_arcade.ui.render.canvas import XY, Canvas, blend
from spacewar_arcade.ui.render.look import look

_MOST_CHIPS = 4  # A ship with more statuses shows how many more it has.
_LONGEST_NAME = 12  # letters of a status that has no picture
_SHORTEST_BAR = 8  # points
_GAP = 1.5  # points between things that stand side by side


class Chip(NamedTuple):
    mark: Ability | str | None  # a status, or the name of an icon
    text: str
    colour: RGB
    is_filled: bool = False
    turns: int | None = None  # that are left. They stand last, after a clock.
    is_label: bool = False  # It names a plan, and is square so as not to pass for a figure.


class ExpectedLoss(NamedTuple):
    """What a preview says that a ship may lose."""

    most: int
    chip: Chip
    is_lit: bool  # This is the phase in which that part of its bar blinks.


def _fits_in_line(chips: Sequence[Chip]) -> bool:
    """One bare mark needs no row of its own."""
    return not chips or (len(chips) == 1 and not (chips[0].text or chips[0].turns))


class Tags:
    """Measures and paints the tags of one Observation."""

    def __init__(self, canvas: Canvas, chart: FieldChart, seen: Observation) -> None:
        self._canvas = canvas
        self._seen = seen
        self._board = seen.theme.board
        wanted_size = min(14, max(10, chart.hex * 0.2)) * look().font_scale
        # On small hexes, larger text would cover the neighbours. Zooming in lets it grow.
        self._size = min(wanted_size, max(10, chart.hex * 0.5))
        self.height = self._size + 3
        self._bar_length = min(36, max(16, chart.hex * 0.4))

    def _turns_width(self, chip: Chip) -> float:
        if not chip.turns:
            return 0
        return self.height + text_width(self._canvas, number(chip.turns), self._size)

    def chip_width(self, chip: Chip) -> float:
        width = self._turns_width(chip)
        if chip.text:
            width += text_width(self._canvas, chip.text, self._size)
        if not width:
            return self.height
        width += self.height * 0.6
        return width + self.height * 0.8 if chip.mark else width

    def paint_chip(self, chip: Chip, at: XY, alpha: float = 1) -> None:
        canvas = self._canvas
        board = self._board
        plate = XYWH(*at, self.chip_width(chip), self.height)
        radius = self.height / 2
        if chip.is_label:
            canvas.box(plate, blend(board.ground, chip.colour, 0.3), 2, alpha=0.92 * alpha)
        elif chip.is_filled:
            canvas.box(plate, chip.colour, radius, alpha=alpha)
        else:
            canvas.box(plate, board.ground, radius, alpha=0.9 * alpha)
            canvas.box(plate, chip.colour, radius, alpha=alpha, stroke=1)
        ink = board.ground if chip.is_filled else chip.colour
        text_ink = ink if chip.is_filled else blend(ink, board.ink, 0.4)
        if chip.is_label:
            text_ink = board.ink
        text_x = plate.x - self._turns_width(chip) / 2
        if chip.mark:
            mark_at = (plate.left + radius, plate.y)
            text_x += self.height * 0.4
            if isinstance(chip.mark, Ability):
                paint_status(canvas, chip.mark, mark_at, self._size, ink)
            else:
                canvas.icon(chip.mark, mark_at, self._size * 0.85, ink, alpha)
        if chip.text:
            write(canvas, chip.text, (text_x, plate.y), self._size, text_ink, alpha)
        if chip.turns:
            right = plate.right - self.height * 0.3
            clock_x = right - self._turns_width(chip) + self.height * 0.55
            canvas.icon("clock", (clock_x, plate.y), self._size * 0.85, board.ink, alpha)
            figure_x = right - (self._turns_width(chip) - self.height) / 2
            write(canvas, number(chip.turns), (figure_x, plate.y), self._size, board.ink, alpha)

    def _mission_chips(self, ship: SeenShip) -> list[Chip]:
        """Marks a ship on which the mission hangs, and names the next action of a `cycle`."""
        seen = self._seen
        entry = seen.entry_of(ship.seat)
        if not (seen.mission and entry) or ship.seat == seen.seat:
            return []
        chips = []
        if ship.seat in seen.key_seats:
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

    def _is_passive_gear(self, ship: SeenShip, status: Status) -> bool:
        """Whether it is part of the player's ship, and nothing about it changes or runs out."""
        ability = self._seen.theme.abilities[status.ability]
        if ship not in self._seen.fleet or status.turns or ability.absorbs or is_harmful(ability):
            return False
        entry = self._seen.entry_of(ship.seat)
        brought = entry.abilities.count(status.ability) if entry else 0
        # A mission's event gives a picture to a status that the player is meant to notice.
        is_from_an_event = status.by is None and ability.stacks == 1
        return status.stacks == brought or (is_from_an_event and not ability.picture)

    def _status_chip(self, ship: SeenShip, status: Status) -> Chip:
        """A status that has neither a picture nor a telling icon goes by its name."""
        ability = self._seen.theme.abilities[status.ability]
        mark: Ability | None = ability
        words = []
        if not ability.picture and status_icon(ability) == PLAIN_ICON:
            mark = None
            name = str(ability.name)
            words.append(name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…")
        if status.stacks > 1:
            words.append(f"×{number(status.stacks)}")
        return Chip(mark, " ".join(words), self._status_colour(ship, ability), turns=status.turns)

    def _is_extra(self, ship: SeenShip) -> bool:
        """Whether it is an ally or was spawned. Its statuses are then read by pointing at it."""
        seen = self._seen
        if ship in seen.fleet:
            return False
        is_ally = seen.me is not None and ship.side == seen.me.side
        return is_ally or ship.seat >= len(seen.seated_ships)

    def _chips_of(self, ship: SeenShip) -> list[Chip]:
        board = self._board
        chips = self._mission_chips(ship)
        if ship.shields == 0:
            # Translators: a few letters on a ship's tag. It is destroyed only below 0 shields.
            chips.insert(0, Chip(None, _("Alive at 0"), board.ink))
        if self._seen.is_spotted(ship.seat):
            chips.append(Chip("eye", "", board.aim))
        if self._is_extra(ship):
            return chips
        if turns := turns_left(self._seen, ship):
            chips.append(Chip("clock", number(turns), board.ink))
        # What runs out comes first, since what lasts the whole battle is no news.
        for status in sorted(ship.outfit.statuses, key=lambda status: status.turns is None):
            if not self._is_passive_gear(ship, status):
                chips.append(self._status_chip(ship, status))
        if len(chips) > _MOST_CHIPS:
            shown = _MOST_CHIPS - 1
            return [*chips[:shown], Chip("plus", number(len(chips) - shown), board.ink)]
        return chips

    def _row_width(self, chips: Sequence[Chip]) -> float:
        return sum(self.chip_width(chip) + _GAP for chip in chips) - _GAP

    def _plate_width(self, seat: int) -> float:
        widest_figure = "0" * len(number(self._seen.ships[seat].identity.stats.shields))
        figure_width = text_width(self._canvas, widest_figure, self._size)
        return self.height + self._bar_length + figure_width + self.height * 0.6

    def _rows_of(self, ship: SeenShip, loss: Chip | None) -> tuple[list[Chip], list[Chip]]:
        """Returns the chips that follow the plate, and those that stand under it."""
        chips = self._chips_of(ship)
        beside = [loss] if loss else []
        return ([*beside, *chips], []) if _fits_in_line(chips) else (beside, chips)

    def _size_with(self, ship: SeenShip, loss: Chip | None) -> tuple[float, float]:
        beside, below = self._rows_of(ship, loss)
        width = self._plate_width(ship.seat) + _GAP + self._row_width(beside)
        if not below:
            return width, self.height
        return max(width, self._row_width(below)), 2 * self.height + _GAP

    def size_of(self, ship: SeenShip) -> tuple[float, float]:
        """Returns the room that a tag needs, with that for a loss."""
        return self._size_with(ship, Chip(None, "-00?", self._board.ink))

    def part_used(
        self, ship: SeenShip, room: Rect, towards: float, loss: ExpectedLoss | None
    ) -> Rect:
        """Returns the part of its room that a tag fills. It keeps as near to that x as it can."""
        width, height = self._size_with(ship, loss.chip if loss else None)
        slack = max(0, room.width - width) / 2
        return XYWH(min(max(towards, room.x - slack), room.x + slack), room.y, width, height)

    def _paint_row(self, chips: Sequence[Chip], left: float, y: float) -> None:
        for chip in chips:
            width = self.chip_width(chip)
            self.paint_chip(chip, (left + width / 2, y))
            left += width + _GAP

    def paint(self, ship: SeenShip, room: Rect, loss: ExpectedLoss | None) -> None:
        beside, below = self._rows_of(ship, loss.chip if loss else None)
        plate_width = self._plate_width(ship.seat)
        left = room.x - (plate_width + _GAP + self._row_width(beside)) / 2
        y = room.top - self.height / 2
        self.paint_plate(ship.seat, (left + plate_width / 2, y), ship.shields, loss)
        self._paint_row(beside, left + plate_width + _GAP, y)
        self._paint_row(below, room.x - self._row_width(below) / 2, room.bottom + self.height / 2)

    def room_on_hull(self, seat: int, body: Rect) -> Rect:
        """Returns where a ship that is hemmed in wears its plate: on its own lower rim."""
        whole = self._plate_width(seat)
        shortest = whole - self._bar_length + _SHORTEST_BAR
        width = min(whole, max(shortest, body.width))
        # It stands a little high, since the ships in the row below reach into this box.
        return XYWH(body.x, body.bottom + self.height * 0.85, width, self.height)

    def paint_on_hull(self, ship: SeenShip, room: Rect, loss: ExpectedLoss | None) -> None:
        self._paint_plate_in(room, ship.seat, ship.shields, loss)
        if loss:
            self.paint_chip(loss.chip, (room.x, room.y + self.height))

    def paint_plate(
        self, seat: int, at: XY, shields: int, loss: ExpectedLoss | None = None
    ) -> None:
        self._paint_plate_in(XYWH(*at, self._plate_width(seat), self.height), seat, shields, loss)

    def _paint_plate_in(
        self, plate: Rect, seat: int, shields: int, loss: ExpectedLoss | None
    ) -> None:
        canvas = self._canvas
        board = self._board
        radius = self.height / 2
        canvas.box(plate, board.ground, radius, alpha=0.92)
        paint_badge(canvas, self._seen, seat, (plate.left + radius, plate.y), radius)
        thickness = self.height * 0.45
        left = plate.left + self.height + _GAP
        length = self._bar_length + plate.width - self._plate_width(seat)
        bar = LBWH(left, plate.y - thickness / 2, length, thickness)
        paint_shield_bar(canvas, bar, self._seen, seat, shields, loss)
        figure_at = ((bar.right + plate.right) / 2 - _GAP / 2, plate.y)
        if shields < 0:
            canvas.icon("cross", figure_at, self._size, board.threat)
        else:
            write(canvas, number(shields), figure_at, self._size, board.ink)


def paint_shield_bar(
    canvas: Canvas, bar: Rect, seen: Observation, seat: int, shields: int, loss: ExpectedLoss | None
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
