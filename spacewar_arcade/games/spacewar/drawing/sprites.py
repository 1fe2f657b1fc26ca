"""How ships and the marks on them are drawn."""

import math

from arcade import LBWH, XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import Chart
from spacewar_arcade.games.spacewar.labels import action_icon, action_name
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.field import Point, quarter_turns
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.i18n import number
from spacewar_arcade.ui.render import fonts
from spacewar_arcade.ui.render.canvas import XY, Canvas, blend, inset
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.render.textures import PIXEL_ART
from spacewar_arcade.ui.widgets import Painted, Widget
from spacewar_arcade.ui.widgets.display import paint_bar

LOW_SHIELDS = 0.3
_LEGIBLE = 30  # the smallest hex, in points, that has room for figures


def side_colour(seen: Observation, seat: int) -> RGB:
    """Returns a ship's colour. The theme's first is the viewer's, and allies have it paler."""
    board = seen.theme.board
    ship = seen.ships[seat]
    sides = [other.identity.side for other in seen.ships if not other.identity.is_sentry]
    if ship.identity.side not in sides:
        return blend(board.ink, board.ground, 0.35)
    if seen.seat >= 0:
        sides.insert(0, seen.ships[seen.seat].identity.side)
    if place := list(dict.fromkeys(sides)).index(ship.identity.side):
        others = board.sides[1:] or [board.threat]
        return others[(place - 1) % len(others)]
    is_ally = seen.seat not in (seat, ship.identity.commander) and seen.seat >= 0
    return blend(board.sides[0], board.ink, 0.55 if is_ally else 0)


def write(canvas: Canvas, text: str, at: XY, size: float, colour: RGB, alpha: float = 1) -> None:
    """Writes figures on the field, whose size follows the hexes and not the font setting."""
    block = fonts.set_text(text, max(6, round(size * canvas.scale)), True, math.inf, 1)
    # Ships may share a hex, so their figures stay out of the record of texts that must not overlap.
    transcript = canvas.transcript
    canvas.transcript = None
    canvas.text(block, XYWH(*at, 1, 1), colour, "centre", alpha=alpha)
    canvas.transcript = transcript


def paint_badge(canvas: Canvas, seen: Observation, seat: int, at: XY, radius: float) -> None:
    """Paints the seat's number, so that colour is not the only way to tell ships apart."""
    canvas.disc(at, radius, side_colour(seen, seat))
    write(
        canvas, number(seat + 1), at, radius * (1.45 if seat < 9 else 1.1), seen.theme.board.ground
    )


def portrait(theme: Theme, choice: str, size: float | None = None, faded: bool = False) -> Widget:
    """Shows a race's ship on its theme's ground, or a cluster of a random group's ships."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        side = min(rect.width, rect.height)
        plate = XYWH(rect.x, rect.y, side, side)
        board = theme.board
        canvas.box(plate, blend(board.ground, board.grid, 0.16), side * 0.2, foot=board.ground)
        if choice not in theme.groups:
            picture = theme.race(choice).picture
            if colour := theme.race(choice).plate:
                canvas.box(plate, colour, side * 0.2, alpha=0.4 if faded else 1)
            margin = 0.17 if _is_pixel_art(canvas, picture) else 0.05
            canvas.picture(picture, inset(plate, side * margin), alpha=0.3 if faded else 1)
            return
        pictures = (theme.race(race).picture for race in theme.races_in(choice))
        shown = [picture for picture in pictures if not _is_pixel_art(canvas, picture)][:5]
        for index, picture in enumerate(shown):
            turn = 2 * math.pi * index / len(shown)
            x = rect.x - math.sin(turn + 1) * side * 0.27
            y = rect.y + math.cos(turn + 1) * side * 0.27
            canvas.picture(picture, XYWH(x, y, side * 0.38, side * 0.38), alpha=0.8)
        canvas.disc((rect.x, rect.y), side * 0.19, board.ground, alpha=0.9)
        canvas.icon("help", (rect.x, rect.y), side * (0.3 if shown else 0.6), board.ink)

    return Painted(paint).sized(size, size)


def _is_pixel_art(canvas: Canvas, picture: str) -> bool:
    return max(canvas.textures.size(picture)) <= PIXEL_ART


class Sprites:
    """Paints the ships of one Observation. It is cheap, and is made anew for each frame."""

    def __init__(self, canvas: Canvas, chart: Chart, seen: Observation) -> None:
        self._canvas = canvas
        self._chart = chart
        self._seen = seen
        self._theme = seen.theme
        self._me = seen.me

    def hull(self, seat: int, at: XY, angle: float, alpha: float = 1, cloak: float = 0) -> None:
        canvas = self._canvas
        race = self._theme.race(self._seen.ships[seat].identity.race)
        bulk = (race.size or self._theme.rules.ship.size) / self._theme.rules.ship.size
        size = self._chart.hex * 1.04 * min(2, max(0.6, bulk))
        if _is_pixel_art(canvas, race.picture):
            size = size * 0.66
            pixel = max(canvas.textures.size(race.picture)) / canvas.scale
            if size > 2 * pixel:  # a whole number of screen pixels for each of its own
                size = round(size / pixel) * pixel
        rect = XYWH(*at, size, size)
        if race.plate:
            canvas.disc(at, self._chart.hex * 0.45, race.plate, alpha=alpha * (1 - 0.5 * cloak))
        if race.cloaked_picture and cloak:
            canvas.picture(race.cloaked_picture, rect, angle=angle, alpha=alpha * cloak)
        solid = 1 - cloak * (1 if race.cloaked_picture else 0.6)
        canvas.picture(race.picture, rect, angle=angle, alpha=alpha * solid)

    def ship(
        self, seat: int, at: XY, angle: float, shields: int, alpha: float = 1, cloak: float = 0
    ) -> None:
        self._body(seat, at, angle, alpha, cloak)
        if alpha > 0.5:
            self._figures(seat, at, shields)

    def _body(self, seat: int, at: XY, angle: float, alpha: float, cloak: float) -> None:
        canvas = self._canvas
        unit = self._chart.hex
        board = self._theme.board
        colour = side_colour(self._seen, seat)
        if not board.retro:
            canvas.disc(at, unit * 0.4, colour, alpha=0.22 * alpha, soft=unit * 0.25, glow=True)
        ring = 3 if self._me and seat == self._me.seat else 1.4
        canvas.disc(at, unit * 0.52, colour, alpha=alpha * (0.9 - 0.5 * cloak), stroke=ring)
        self.hull(seat, at, angle, alpha, cloak)

    def _figures(self, seat: int, at: XY, shields: int) -> None:
        unit = self._chart.hex
        size = min(self._chart.hex, 64)
        self._shields(seat, (at[0], at[1] - unit * 0.5), shields)
        corner = (at[0] - unit * 0.4, at[1] + unit * 0.3)
        paint_badge(self._canvas, self._seen, seat, corner, max(6, size * 0.15))

    def _mission_marks(self, seat: int, at: XY) -> None:
        """Marks a ship on which the mission hangs, and names the next action of a `cycle`."""
        canvas = self._canvas
        seen = self._seen
        unit = self._chart.hex
        board = self._theme.board
        if not seen.mission or seat == seen.seat:
            return
        plan = seen.mission.ships[seat]
        size = min(16, unit * 0.3)
        if seat in seen.marks:
            spot = (at[0] - unit * 0.55, at[1] - unit * 0.05)
            canvas.disc(spot, size * 0.62, board.ground, alpha=0.88)
            canvas.icon(
                "shield" if plan.side == seen.mission.own_side else "target", spot, size, board.aim
            )
        if plan.cycle:
            action = plan.cycle[(seen.turn - 1) % len(plan.cycle)]
            idle = [
                ability.name
                for ability in self._theme.abilities_of(seen.ships[seat].identity.race)
                if ability.when == "idle"
            ]
            text = (
                str(idle[0]) if idle and action == HOLD_FIRE else action_name(self._theme, action)
            )
            label = XYWH(
                at[0],
                at[1] + unit * 0.78 * (1 if at[1] + unit < self._chart.rect.top else -1.15),
                size * (0.52 * len(text) + 1),
                size + 2,
            )
            canvas.box(label, board.aim if action == HOLD_FIRE else board.threat, size / 2)
            write(canvas, text, (label.x, label.y), size * 0.8, board.ground)

    def _shields(self, seat: int, at: XY, shields: int) -> None:
        canvas = self._canvas
        unit = self._chart.hex
        board = self._theme.board
        share = shields / max(1, self._seen.ships[seat].identity.stats.shields)
        colour = board.threat if share < LOW_SHIELDS else side_colour(self._seen, seat)
        size = min(14, unit * 0.24)
        text = number(max(0, shields))
        text_width = size * 0.62 * (len(text) + 0.4) if unit >= _LEGIBLE else 0
        length = min(unit, 64) * 0.6
        plate = XYWH(*at, length + 2 + text_width, size + 2 if text_width else 5)
        canvas.box(inset(plate, -2, 0), board.ground, plate.height / 2, alpha=0.88)
        bar = LBWH(plate.left + 1, plate.y - length / 12, length, max(3, length / 6))
        paint_bar(canvas, bar, share, colour, board.ink)
        if text_width:
            write(canvas, text, (plate.right - text_width / 2, plate.y), size, board.ink)

    def speed(self, at: XY, speed: int, alpha: float = 1) -> None:
        """Writes the speed beside a ship or a ghost that stands there."""
        canvas = self._canvas
        unit = self._chart.hex
        board = self._theme.board
        size = min(14, unit * 0.26)
        x = at[0] + unit * 0.46
        y = at[1] + unit * 0.4
        if unit >= _LEGIBLE:
            canvas.box(XYWH(x, y, size * 2, size + 2), board.ground, size, alpha=0.88 * alpha)
            canvas.icon("speed", (x - size * 0.42, y), size * 0.8, board.ink, 0.7 * alpha)
            write(canvas, number(speed), (x + size * 0.42, y), size, board.ink, alpha)

    def _weapons(self, seat: int, at: XY) -> None:
        """Paints a lamp for each weapon, which is lit if it can fire this turn."""
        canvas = self._canvas
        unit = self._chart.hex
        board = self._theme.board
        ready = self._seen.ready(seat)
        radius = min(8, unit * 0.115)
        for n, weapon in enumerate(self._seen.weapons(seat)):
            pip = (at[0] + unit * 0.62, at[1] + unit * 0.14 - 2.1 * radius * n)
            canvas.disc(pip, radius, board.aim if weapon in ready else board.ground, alpha=0.95)
            ink = board.ground if weapon in ready else blend(board.ground, board.ink, 0.4)
            canvas.icon(action_icon(self._theme, weapon), pip, radius * 1.5, ink)

    def angle(self, seat: int, heading: Point) -> float:
        who = self._seen.ships[seat].identity
        if who.is_sentry:
            return 0
        # Pixel-perfect hits follow the four facings, so the picture must too.
        is_pixels = _is_pixel_art(self._canvas, self._theme.race(who.race).picture)
        if is_pixels or self._theme.board.retro or self._seen.pixel_perfect:
            return -quarter_turns(heading) * math.pi / 2
        return self._chart.angle(heading)

    def standing(self) -> None:
        """Paints every ship where it stands between turns."""
        canvas = self._canvas
        chart = self._chart
        placed = []
        for ship in sorted(self._seen.ships, key=lambda ship: ship.seat == self._seen.seat):
            if not ship.alive:
                continue
            if ship.position is None:
                at = (
                    chart.at(ship.glimpse.at)
                    if ship.glimpse
                    else chart.centre(ship.last_seen.position.at)
                )
                colour = side_colour(self._seen, ship.seat)
                canvas.icon("hidden", at, chart.hex * 0.55, colour, 0.75)
                continue
            x, y = chart.centre(ship.position.at)
            sharing = [other.seat for other in self._seen.ships_at(ship.position.at)]
            x += (sharing.index(ship.seat) - (len(sharing) - 1) / 2) * chart.hex * 0.3
            angle = self.angle(ship.seat, ship.position.heading)
            self._body(ship.seat, (x, y), angle, 1, ship.cloaked)
            placed.append((ship, (x, y)))
        for ship, at in placed:  # over all hulls, so that no neighbour hides them
            self._weapons(ship.seat, at)
            if ship.identity.stats.engine:
                self.speed(at, ship.known.speed)
        for ship, at in placed:
            self._figures(ship.seat, at, ship.shields)
            self._mission_marks(ship.seat, at)


def shield_ink(share: float) -> RGB:
    return look().colour("danger" if share < LOW_SHIELDS else "good")
