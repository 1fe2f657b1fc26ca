"""A side's ships in a row under its chart, and the panel that holds both."""

from arcade import LBWH, XYWH

from spacewar_arcade.games.battleships.drawing.painting import RUST, paint_cross, paint_ship
from spacewar_arcade.games.battleships.labels import ship_size_words
from spacewar_arcade.games.battleships.rules.chart import Chart, Mark
from spacewar_arcade.games.battleships.rules.fleet import Fleet, FleetShip
from spacewar_arcade.games.battleships.rules.sea import Layout
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.render.canvas import WHITE, Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink, look
from spacewar_arcade.ui.widgets import Control, Label, Panel, Row, Widget

_SQUARE = 19  # A square of a ship's picture is at most this large.
_PIPS = 8  # This much height is kept for the marks of damage under it.
_BENT_HEIGHT = 2 * _SQUARE  # A bent ship shrinks to this height, where its shape still shows.


class _RosterShip(Control):
    """Shows one ship. `damage` says of each square, stern first, whether it is hit."""

    takes_focus = False
    takes_clicks = False

    def __init__(self, key: str, ship: FleetShip, damage: list[bool]) -> None:
        tip = _("{ship}: sunk", ship=ship.name) if all(damage) else ship_size_words(ship)
        super().__init__(key, tip=tip)
        self.ship = ship
        self.square: float = _SQUARE
        self.is_named = False
        self._damage = damage

    def items(self) -> list[Item]:
        return [Item("text", str(self.tip), self.rect)]

    @property
    def picture_height(self) -> float:
        return _SQUARE if self.ship.is_one_row else _BENT_HEIGHT

    def paint(self, canvas: Canvas) -> None:
        rect = self.rect
        side = self.square
        skin = look().skin
        sunk = all(self._damage)
        name_height = look().height_of("", SMALL) if self.is_named else 0
        pips_top = rect.bottom + name_height + _PIPS
        picture_side = min(side, self.picture_height / self.ship.extent.height)
        middle = (rect.x, pips_top + picture_side * self.ship.extent.height / 2)
        tint = RUST if sunk else WHITE
        paint_ship(canvas, self.ship, middle, picture_side, tint, alpha=0.6 if sunk else 1)
        left = rect.x - side * self.ship.length / 2
        for n, hit in enumerate(self._damage):
            pip = XYWH(left + (n + 0.5) * side, pips_top - 4, width=side - 3, height=4)
            if hit:  # It is hollow, so that more than its colour tells.
                canvas.box(pip, skin.danger, radius=2, stroke=1)
            else:
                canvas.box(pip, look().accent, radius=2)
        if sunk:
            paint_cross(canvas, middle, side * 0.3, skin.danger)
        if self.is_named:
            block = look().typeset(str(self.ship.name), SMALL)
            room = LBWH(*rect.bottom_left, rect.width, name_height)
            canvas.text(block, room, skin.muted if sunk else skin.text, "centre")


class FleetRoster(Widget):
    """Shows a side's ships in a row, with their names if those fit and as tips otherwise."""

    def __init__(self, key: str, fleet: Fleet, chart: Chart, layout: Layout | None) -> None:
        self._entries = []
        for index, ship in enumerate(fleet.ships):
            berth = chart.wrecks[index]
            if berth is None and layout:
                berth = layout[index]
            damage = [False] * ship.length  # Nobody knows which hidden ship a hit belongs to.
            if berth:
                damage = [chart.at(cell) != Mark.OPEN for cell in berth.covers(ship.squares)]
            self._entries.append(_RosterShip(f"{key}-{index}", ship, damage))
        super().__init__(*self._entries)

    def _named_widths(self, width: float) -> list[float] | None:
        """Returns the width of each ship with its name, or None if the names do not fit."""
        ships = [entry.ship for entry in self._entries]
        widths = [
            max(look().width_of(str(ship.name), SMALL), ship.length * _SQUARE) for ship in ships
        ]
        return widths if sum(widths) + GAP * len(widths) <= width else None

    def natural_height(self, width: float) -> float:
        name_height = look().height_of("", SMALL) if self._named_widths(width) else 0
        return max(entry.picture_height for entry in self._entries) + _PIPS + name_height

    def arrange(self) -> None:
        rect = self.rect
        lengths = [entry.ship.length for entry in self._entries]
        named = self._named_widths(rect.width)
        side = min(_SQUARE, (rect.width - GAP * len(lengths)) / sum(lengths))
        widths = named or [length * side for length in lengths]
        spare = (rect.width - sum(widths)) / len(widths)
        left = rect.left
        for entry, width in zip(self._entries, widths, strict=True):
            entry.square = side
            entry.is_named = bool(named)
            entry.place(LBWH(left, rect.bottom, width + spare, rect.height))
            left += width + spare


def sea_panel(
    title: str, note: str, ink: Ink, sea: Widget, roster: FleetRoster, *, edge: Ink, compact: bool
) -> Widget:
    font = SMALL if compact else BODY
    labels = Label(title, font.strong, lines=1), Label(note, font, ink, "right", lines=1)
    # The two share the width in proportion to their lengths. An empty one must grow too.
    heading = Row(*(label.growing(label.wanted_width() + 1) for label in labels), gap=4)
    return Panel(heading, sea, roster, gap=5, pad=6 if compact else GAP, edge=edge).growing()
