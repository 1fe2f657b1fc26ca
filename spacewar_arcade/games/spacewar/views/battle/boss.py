"""A boss's entrance, and its wide bar above the field."""

from collections.abc import Callable, Sequence

from arcade import LBWH, XYWH, Rect

from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.effects import FieldEffects
from spacewar_arcade.games.spacewar.drawing.field_text import write
from spacewar_arcade.games.spacewar.drawing.portraits import looks_of
from spacewar_arcade.games.spacewar.drawing.sides import side_colour
from spacewar_arcade.games.spacewar.drawing.sprites import is_boss
from spacewar_arcade.games.spacewar.drawing.tags import ExpectedLoss, paint_shield_bar
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.i18n import number
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, TITLE
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Window
from spacewar_arcade.ui.widgets import Label, Painted, Panel, Row, Widget

_SECONDS = 3.2  # An entrance takes this long.
_FADE = 0.35  # The banner fades in and out for this many seconds.
_BANNER_SHARE = 0.3  # of the field's height
_WAVES = ((2, 0.7), (3.5, 1.1), (5, 1.5))  # Each has a radius in hexes, and seconds.

# It gives a ship's shields at this moment, and what it is about to lose.
Gauge = Callable[[SeenShip], tuple[int, ExpectedLoss | None]]


def bosses_in(seen: Observation) -> list[SeenShip]:
    return [ship for ship in seen.ships if is_boss(seen, ship.seat) and not ship.is_waiting]


def newly_arrived(seen: Observation, turns: Sequence[Turn]) -> list[SeenShip]:
    """Returns the bosses for which the coming turn is the first."""
    arrivals = turns[-1].arrivals if turns else range(len(seen.ships))
    return [ship for ship in bosses_in(seen) if ship.alive and ship.seat in arrivals]


def boss_bar(seen: Observation, boss: SeenShip, gauge: Gauge) -> Widget:
    def paint(canvas: Canvas, rect: Rect) -> None:
        shields, loss = gauge(boss)
        figure_width = 44 * look().font_scale
        bar = LBWH(rect.left, rect.y - 5, rect.width - figure_width, 10)
        paint_shield_bar(canvas, bar, seen, boss.seat, shields, loss)
        figure_at = (rect.right - figure_width / 2, rect.y)
        size = BODY.size * look().font_scale
        write(canvas, number(max(0, shields)), figure_at, size, seen.theme.board.ink)

    def paint_plate(canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, seen.theme.board.ground, rect.height / 2)
        paint(canvas, rect.resize(rect.width - GAP).align_right(rect.right))

    name = Label(boss.identity.ship, BODY.strong, "danger", lines=1, verbatim=True)
    plate = Painted(paint_plate, live=True).sized(height=20 * look().font_scale).growing()
    return Panel(Row(Widget().sized(0), name, plate), pad=4).growing()


class Entrance:
    """Shock waves spread from the boss, and a banner with its name crosses the field."""

    def __init__(
        self, window: Window, seen: Observation, boss: SeenShip, chart: FieldChart
    ) -> None:
        self._window = window
        self._seen = seen
        self._boss = boss
        self._age = 0.0
        self._effects = FieldEffects(window, seen.theme)
        if boss.position:
            at = chart.centre(boss.position.at)
            colour = side_colour(seen, boss.seat)
            self._effects.emit("shimmer", chart, at, colour)
            for radius, life in _WAVES:
                self._effects.wave(at, chart.hex * radius, colour, life)
        window.speaker.effect(seen.theme.sounds.jump)

    def advance(self, seconds: float) -> bool:
        """Returns whether there is more to show."""
        self._age += seconds
        self._effects.advance(seconds)
        return self._age < _SECONDS

    def paint(self, canvas: Canvas, chart: FieldChart) -> None:
        seen = self._seen
        boss = self._boss
        board = seen.theme.board
        area = chart.rect
        alpha = max(0, min(1, self._age / _FADE, (_SECONDS - self._age) / _FADE))
        # The banner takes the half of the field that the boss is not in.
        is_boss_high = chart.centre(boss.known.at)[1] > area.y
        y = area.y + area.height * (-0.25 if is_boss_high else 0.25)
        height = area.height * _BANNER_SHARE
        side = height * 0.9
        if look().is_text_large:
            height = area.height / 2
        band = XYWH(area.x, y, area.width, height)
        with canvas.clipped(area):
            self._effects.paint(canvas, chart)
            canvas.box(band, look().skin.panel, alpha=0.96 * alpha)
            for edge in (band.top, band.bottom):
                canvas.line((band.left, edge), (band.right, edge), 3, board.threat, alpha=alpha)
            slide = 0 if self._window.reduced_motion else max(0, 1 - self._age / _FADE) ** 2
            picture = XYWH(band.left + side * (0.75 - slide), band.y, side, side)
            canvas.picture(looks_of(seen.theme, boss).picture, picture, alpha=alpha)
            left = band.left + 1.5 * side
            self._paint_words(
                canvas, LBWH(left, band.bottom, band.right - left - GAP, band.height), alpha
            )

    def _paint_words(self, canvas: Canvas, room: Rect, alpha: float) -> None:
        seen = self._seen
        who = self._boss.identity
        about = seen.theme.race(who.race).description
        if not about and (character := seen.character_of(self._boss.seat)):
            about = character.description
        most_lines = 4 if look().is_text_large else 2
        name = look().typeset(str(who.ship), TITLE, room.width, 1)
        line = look().typeset(str(about or ""), BODY, room.width, most_lines)
        name_height = name.height / canvas.scale
        line_height = line.height / canvas.scale
        bottom = room.y - (name_height + line_height) / 2
        name_room = LBWH(room.left, bottom + line_height, room.width, name_height)
        line_room = LBWH(room.left, bottom, room.width, line_height)
        canvas.text(name, name_room, look().colour("danger"), alpha=alpha, verbatim=True)
        canvas.text(line, line_room, look().skin.text, alpha=alpha)
