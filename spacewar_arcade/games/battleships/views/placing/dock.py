"""The panel beside the sea while a fleet is laid out, and the strip under both."""

from functools import partial

import arcade
from arcade import Rect
from arcade.gui import UIEvent, UIMousePressEvent

from spacewar_arcade.games.battleships.drawing.painting import paint_ship
from spacewar_arcade.games.battleships.rules.fleet import Ship
from spacewar_arcade.games.battleships.views.placing.ship_placer import ShipPlacer
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Button,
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
    Tile,
    Widget,
)


class _ShipTile(Tile):
    """It answers the press, not the click, so that a ship can be dragged out of it."""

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


def _paint_ship(ship: Ship, side: float, placed: bool, canvas: Canvas, rect: Rect) -> None:
    side = min(side, max(side, rect.height) / ship.extent[1])
    at = rect.right - side * ship.extent[0] / 2, rect.y
    paint_ship(canvas, ship, at, side, alpha=0.4 if placed else 1)


def _tile(placing: ShipPlacer, index: int, roomy: bool) -> Widget:
    placement = placing.placement
    ship = placement.fleet.ships[index]
    placed = placement.berths[index] is not None
    longest = max(placement.sea.lengths)
    side = min(36, 180 / longest) if roomy else min(24, 110 / longest)
    state: Widget
    if placed:
        state = Icon("check", "good", 16)
    else:
        state = Label(number(ship.length), SMALL.strong, "muted", "centre")
    face = Row(
        Row(Keycap(f"⇧{ship.letter}")).sized(38 * look().font_scale),
        Label(ship.name, BODY.strong if roomy else SMALL.strong, lines=2).growing(),
        Painted(partial(_paint_ship, ship, side, placed)).sized(
            side * ship.extent[0], side * min(1.4, ship.extent[1])
        ),
        state.sized(16, state.fixed_height),
    )
    return _ShipTile(placing, index, face.growing(), 10 if roomy else 5).growing()


def dock(placing: ShipPlacer, heading: Widget, note: object, compact: bool) -> Widget:
    placement = placing.placement
    count = len(placement.fleet.ships)
    tiles = (_tile(placing, n, not compact and count <= 6) for n in range(count))
    # A small fleet's tiles stay the size that five would have.
    spare = Space().growing(5 - count) if count < 5 else None
    empty = _("No ship is placed yet.") if len(placement.waiting) == count else None
    tools = Row(
        Button(
            "rotate", _("Rotate"), placing.rotate, icon="battleships-rotate", small=True
        ).growing(),
        Button(
            "random", _("Random"), placing.scatter, icon="battleships-dice", small=True
        ).growing(),
        Button(
            "clear", _("Clear"), placing.clear, icon="cross", small=True, why_not=empty
        ).growing(),
        gap=6,
        align="fill",
    )
    unready = _("Every ship needs a place.") if placement.waiting else None
    return Panel(
        Column(heading, None if compact else Label(note, SMALL, "muted"), gap=2),
        Scroll("ships", *tiles, spare, gap=4 if compact else 6).growing(),
        tools,
        Button("deploy", _("To battle"), placing.ready, icon="play", primary=True, why_not=unready),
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
    return Strip(placing.refusal or prompt, hints, "danger" if placing.refusal else "text")
