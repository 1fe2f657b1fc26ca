"""The panel beside the sea while a fleet is laid out, and the strip under both."""

from functools import partial

import arcade
from arcade import Rect
from arcade.gui import UIEvent, UIMousePressEvent

from spacewar_arcade.games.battleships.drawing.painting import paint_ship
from spacewar_arcade.games.battleships.rules.fleet import FleetShip
from spacewar_arcade.games.battleships.views import spoken
from spacewar_arcade.games.battleships.views.placing.ship_placer import ShipPlacer
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Column,
    Icon,
    Keycap,
    Label,
    Painted,
    Panel,
    Row,
    Scroll,
    Space,
    Strip,
    Widget,
)

_MOST_ROOMY_SHIPS = 6  # A larger fleet gets small tiles.
_USUAL_SHIPS = 5  # A smaller fleet's tiles stay the size that this many would have.
_TALLEST_PICTURE = 1.4  # A bent ship's picture takes at most this many squares of height.


class _ShipTile(CardButton):
    """Shows a ship in the list. It answers a press, so that the ship can be dragged out of it."""

    def __init__(self, placing: ShipPlacer, index: int, face: Widget, pad: float) -> None:
        held = placing.placement.held == index
        select = partial(placing.select, index)
        super().__init__(f"ship-{index}", select, face, selected=held, pad=pad)
        self._grab = partial(placing.grab, index)

    def on_event(self, event: UIEvent) -> bool | None:
        if not isinstance(event, UIMousePressEvent):
            return super().on_event(event)
        if event.button != arcade.MOUSE_BUTTON_LEFT or not self.rect.point_in_rect(event.pos):
            return False
        self._grab()
        return True


def _paint_ship(ship: FleetShip, side: float, placed: bool, canvas: Canvas, rect: Rect) -> None:
    """Paints a ship at the right of the rectangle. A bent one shrinks to fit its height."""
    side = min(side, max(side, rect.height) / ship.extent.height)
    at = rect.right - side * ship.extent.width / 2, rect.y
    paint_ship(canvas, ship, at, side, alpha=0.4 if placed else 1)


def _tile(placing: ShipPlacer, index: int, roomy: bool) -> Widget:
    placement = placing.placement
    ship = placement.fleet.ships[index]
    placed = placement.berths[index] is not None
    longest = max(placement.sea.lengths)
    # All ships are drawn at one scale, at which the longest fits the room for a picture.
    largest_side = 36 if roomy else 24
    picture_room = 180 if roomy else 110
    side = min(largest_side, picture_room / longest)
    state: Widget
    if placed:
        state = Icon("check", "good", 16)
    else:
        state = Label(number(ship.length), SMALL.strong, "muted", "centre")
    face = Row(
        Row(Keycap(f"⇧{ship.letter}")).sized(38 * look().font_scale),
        Label(ship.name, BODY.strong if roomy else SMALL.strong, lines=2).growing(),
        Painted(partial(_paint_ship, ship, side, placed)).sized(
            side * ship.extent.width, side * min(_TALLEST_PICTURE, ship.extent.height)
        ),
        state.sized(16, state.fixed_height),
    )
    tile = _ShipTile(placing, index, face.growing(), pad=10 if roomy else 5)
    return tile.named(spoken.placed_ship_words(placement, index)).growing()


def _tools(placing: ShipPlacer) -> Widget:
    is_empty = not any(placing.placement.berths)
    no_clearing = _("No ship is placed yet.") if is_empty else None
    rotate = Button("rotate", _("Rotate"), placing.rotate, icon="battleships-rotate", small=True)
    scatter = Button("random", _("Random"), placing.scatter, icon="battleships-dice", small=True)
    clear = Button(
        "clear", _("Clear"), placing.clear, icon="cross", small=True, why_not=no_clearing
    )
    return Row(rotate.growing(), scatter.growing(), clear.growing(), gap=6, align="fill")


def dock(placing: ShipPlacer, heading: Widget, note: object, compact: bool) -> Widget:
    """Returns the panel that lists the ships to be placed."""
    placement = placing.placement
    count = len(placement.fleet.ships)
    roomy = not compact and count <= _MOST_ROOMY_SHIPS
    tiles = [_tile(placing, index, roomy) for index in range(count)]
    spare = Space().growing(_USUAL_SHIPS - count) if count < _USUAL_SHIPS else None
    unready = _("Every ship needs a place.") if placement.waiting else None
    return Panel(
        Column(heading, None if compact else Label(note, SMALL, "muted"), gap=2),
        Scroll("ships", *tiles, spare, gap=4 if compact else 6).growing(),
        _tools(placing),
        Button(
            "deploy",
            _("To battle"),
            placing.deploy_if_ready,
            icon="play",
            primary=True,
            why_not=unready,
        ),
        pad=GAP if compact else 1.5 * GAP,
    )


def placing_strip(placing: ShipPlacer, using_keys: bool) -> Strip:
    placement = placing.placement
    all_at_random = (
        pgettext("key", "Shift+{letter}", letter="R"),
        pgettext("key does", "All at random"),
    )
    hints = [
        all_at_random,
        (keys.ARROWS, pgettext("key does", "Point")),
        ("F1", pgettext("key does", "Help")),
    ]
    if placement.held is not None:
        name = placement.fleet.ships[placement.held].name
        prompt = _("{ship}: put it on the sea. A right click turns it.", ship=name)
        if using_keys:
            prompt = _("{ship}: press a direction to lay it.", ship=name)
        hints = [
            (keys.ARROWS, pgettext("key does", "Lay")),
            ("r", pgettext("key does", "At random")),
            (keys.escape(), pgettext("key does", "Put back")),
            all_at_random,
        ]
    elif placement.waiting:
        prompt = _("Drag a ship onto the sea, or type its capital letter.")
        hints.insert(1, (keys.enter(), pgettext("key does", "Next")))
    else:
        prompt = _("Drag a ship to move it, or click to turn it.")
        hints.insert(0, (keys.enter(), pgettext("key does", "To battle")))
    if placing.refusal:
        return Strip(placing.refusal, hints, "danger")
    return Strip(prompt, hints)
