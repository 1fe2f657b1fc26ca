"""How ships and the marks on them are drawn.

Sizes and offsets are shares of a hex's width, so they follow the zoom. Most have a limit in points,
so that figures do not grow huge. Around a ship stand its seat's number (upper left), its speed
(upper right), its weapons' lamps (right), its shields (below) and under those its statuses.
"""

import math
from typing import NamedTuple

from arcade import LBWH, XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.statuses import paint_status, status_colour
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.theme import Race, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, Point, quarter_turns
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.wording.labels import action_icon, action_name, turns_left
from spacewar_arcade.i18n import number
from spacewar_arcade.ui.render import fonts
from spacewar_arcade.ui.render.canvas import XY, Canvas, blend, inset
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.render.textures import PIXEL_ART
from spacewar_arcade.ui.widgets import Painted, Widget
from spacewar_arcade.ui.widgets.display import paint_bar

LOW_SHIELDS = 0.3  # Below this share of its shields, a ship's bar turns to the colour of danger.
_LEGIBLE = 30  # the smallest hex, in points, that has room for figures
_LARGEST_MARKS = 64  # On a hex of more points than this, bars and badges grow no further.
# A ship is drawn at its size beside the usual one's, within these limits.
_LEAST_BULK = 0.6
_MOST_BULK = 2
_PIXEL_ART_SIZE = 0.66  # Pixel art has no margin of its own, so it is drawn smaller.
_CLOAK_FADE = 0.6  # A ship with no picture for its cloak loses this much of its opacity.
_MOST_IN_CLUSTER = 5
_MOST_CHIPS = 3  # A ship with more statuses shows how many more it has.
# A digit and a letter are about this wide, as shares of their size.
_DIGIT_WIDTH = 0.62
_LETTER_WIDTH = 0.52


class _Chip(NamedTuple):
    """A small mark under a ship. It has a status's picture or an icon, and a few figures."""

    mark: Ability | str
    text: str
    colour: RGB


def opacity_under_cloak(race: Race, cloak: float) -> float:
    """Returns the alpha of a ship's usual picture. `cloak` goes from 0 to 1 as it cloaks."""
    fade = 1 if race.cloaked_picture else _CLOAK_FADE
    return 1 - cloak * fade


def side_colour(seen: Observation, seat: int) -> RGB:
    """Returns a ship's colour. The theme's first is the viewer's, and allies have it paler."""
    board = seen.theme.board
    ship = seen.ships[seat]
    sides = [other.identity.side for other in seen.ships if not other.identity.is_sentry]
    if ship.identity.side not in sides:
        return blend(board.ink, board.ground, 0.35)
    if seen.seat >= 0:
        sides.insert(0, seen.ships[seen.seat].identity.side)
    side_index = list(dict.fromkeys(sides)).index(ship.identity.side)
    if side_index > 0:
        others = board.sides[1:] or [board.threat]
        return others[(side_index - 1) % len(others)]
    is_ally = seen.seat not in (seat, ship.identity.commander) and seen.seat >= 0
    return blend(board.sides[0], board.ink, 0.55) if is_ally else board.sides[0]


def _set_text(canvas: Canvas, text: str, size: float) -> fonts.Block:
    return fonts.set_text(text, max(6, round(size * canvas.scale)), True, math.inf, 1)


def text_width(canvas: Canvas, text: str, size: float) -> float:
    """Returns how wide `write` makes that text, in points."""
    return _set_text(canvas, text, size).width / canvas.scale


def write(canvas: Canvas, text: str, at: XY, size: float, colour: RGB, alpha: float = 1) -> None:
    """Writes figures on the field, whose size follows the hexes and not the font setting."""
    block = _set_text(canvas, text, size)
    # Ships may share a hex, so their figures stay out of the record of texts that must not overlap.
    transcript = canvas.transcript
    canvas.transcript = None
    canvas.text(block, XYWH(*at, 1, 1), colour, "centre", alpha=alpha)
    canvas.transcript = transcript


def paint_badge(canvas: Canvas, seen: Observation, seat: int, at: XY, radius: float) -> None:
    """Paints the seat's number, so that colour is not the only way to tell ships apart.

    A spawned ship has its owner's, in a ring.
    """
    colour = side_colour(seen, seat)
    ink = seen.theme.board.ground
    canvas.disc(at, radius, colour)
    if spawning := seen.ships[seat].identity.spawning:
        canvas.disc(at, radius - 1.2, ink)
        if spawning.owner is None:
            return
        seat = spawning.owner
        ink = colour
    figure = seat + 1
    size = radius * (1.45 if figure < 10 else 1.1)  # Two digits must be smaller to fit.
    write(canvas, number(figure), at, size, ink)


def looks_of(theme: Theme, ship: SeenShip) -> Race:
    """Returns the ship's race, with the picture of the latest status that has one for it."""
    race = theme.race(ship.identity.race)
    for status in reversed(ship.outfit.statuses):
        if picture := theme.abilities[status.ability].ship_picture:
            return race.model_copy(update={"picture": picture, "cloaked_picture": None})
    return race


def portrait(theme: Theme, choice: str, size: float | None = None, faded: bool = False) -> Widget:
    """Shows a race's ship on its theme's ground, or a cluster of a random group's ships."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        plate = _paint_plate(canvas, rect, theme)
        if choice in theme.groups:
            _paint_group(canvas, plate, theme, choice)
        else:
            _paint_race(canvas, plate, theme.race(choice), faded)

    return Painted(paint).sized(size, size)


def ship_portrait(theme: Theme, ship: SeenShip, size: float, faded: bool = False) -> Widget:
    """Shows a ship of a battle as it looks now."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        _paint_race(canvas, _paint_plate(canvas, rect, theme), looks_of(theme, ship), faded)

    return Painted(paint).sized(size, size)


def _paint_plate(canvas: Canvas, rect: Rect, theme: Theme) -> Rect:
    side = min(rect.width, rect.height)
    plate = XYWH(rect.x, rect.y, side, side)
    board = theme.board
    canvas.box(plate, blend(board.ground, board.grid, 0.16), side * 0.2, foot=board.ground)
    return plate


def _paint_race(canvas: Canvas, plate: Rect, race: Race, faded: bool) -> None:
    if race.plate:
        canvas.box(plate, race.plate, radius=plate.width * 0.2, alpha=0.4 if faded else 1)
    margin = 0.17 if _is_pixel_art(canvas, race.picture) else 0.05
    canvas.picture(race.picture, inset(plate, plate.width * margin), alpha=0.3 if faded else 1)


def _paint_group(canvas: Canvas, plate: Rect, theme: Theme, group: str) -> None:
    """Paints a ring of the group's ships around a question mark. Pixel art is too small for it."""
    side = plate.width
    middle = (plate.x, plate.y)
    pictures = [theme.race(race).picture for race in theme.races_in(group)]
    shown = [picture for picture in pictures if not _is_pixel_art(canvas, picture)]
    shown = shown[:_MOST_IN_CLUSTER]
    for index, picture in enumerate(shown):
        angle = 2 * math.pi * index / len(shown) + 1  # The first is at the upper left.
        x = plate.x - math.sin(angle) * side * 0.27
        y = plate.y + math.cos(angle) * side * 0.27
        canvas.picture(picture, XYWH(x, y, side * 0.38, side * 0.38), alpha=0.8)
    canvas.disc(middle, side * 0.19, theme.board.ground, alpha=0.9)
    canvas.icon("help", middle, side * (0.3 if shown else 0.6), theme.board.ink)


def _is_pixel_art(canvas: Canvas, picture: str) -> bool:
    return max(canvas.textures.size(picture)) <= PIXEL_ART


class Sprites:
    """Paints the ships of one Observation. It is cheap, and is made anew for each frame."""

    def __init__(self, canvas: Canvas, chart: FieldChart, seen: Observation) -> None:
        self._canvas = canvas
        self._chart = chart
        self._seen = seen
        self._theme = seen.theme
        self._me = seen.me

    def _bulk(self, race: Race) -> float:
        usual_size = self._theme.rules.ship.size
        return min(_MOST_BULK, max(_LEAST_BULK, (race.size or usual_size) / usual_size))

    def _hull_size(self, race: Race) -> float:
        canvas = self._canvas
        size = self._chart.hex * 1.04 * self._bulk(race)
        if _is_pixel_art(canvas, race.picture):
            size *= _PIXEL_ART_SIZE
            # It stays crisp at a whole number of screen pixels for each of its own.
            unscaled = max(canvas.textures.size(race.picture)) / canvas.scale
            if size > 2 * unscaled:
                size = round(size / unscaled) * unscaled
        return size

    def hull(self, seat: int, at: XY, angle: float, alpha: float = 1, cloak: float = 0) -> None:
        """Paints only the ship's picture. `cloak` goes from 0 to 1 as it cloaks."""
        canvas = self._canvas
        race = looks_of(self._theme, self._seen.ships[seat])
        size = self._hull_size(race)
        rect = XYWH(*at, size, size)
        if race.plate:
            canvas.disc(at, self._chart.hex * 0.45, race.plate, alpha=alpha * (1 - 0.5 * cloak))
        if race.cloaked_picture and cloak:
            canvas.picture(race.cloaked_picture, rect, angle=angle, alpha=alpha * cloak)
        opacity = opacity_under_cloak(race, cloak)
        canvas.picture(race.picture, rect, angle=angle, alpha=alpha * opacity)

    def ship(
        self, seat: int, at: XY, angle: float, shields: int, alpha: float = 1, cloak: float = 0
    ) -> None:
        self._body(seat, at, angle, alpha, cloak)
        if alpha > 0.5:
            self._figures(seat, at, shields)

    def _body(self, seat: int, at: XY, angle: float, alpha: float, cloak: float) -> None:
        """Paints the hull in a ring of its side's colour, which is thick for the player's ship."""
        canvas = self._canvas
        hex_width = self._chart.hex
        board = self._theme.board
        colour = side_colour(self._seen, seat)
        who = self._seen.ships[seat].identity
        if who.is_spawned:  # A small one gets a small ring, so that it reads as no full ship.
            hex_width *= min(1, self._bulk(self._theme.race(who.race)))
        if not board.retro:
            canvas.disc(
                at, hex_width * 0.4, colour, alpha=0.22 * alpha, soft=hex_width * 0.25, glow=True
            )
        ring_width = 3 if self._me and seat == self._me.seat else 1.4
        canvas.disc(
            at, hex_width * 0.52, colour, alpha=alpha * (0.9 - 0.5 * cloak), stroke=ring_width
        )
        self.hull(seat, at, angle, alpha, cloak)

    def _figures(self, seat: int, at: XY, shields: int) -> None:
        x, y = at
        hex_width = self._chart.hex
        self._shields(seat, (x, y - hex_width * 0.5), shields)
        upper_left = (x - hex_width * 0.4, y + hex_width * 0.3)
        radius = max(6, min(hex_width, _LARGEST_MARKS) * 0.15)
        paint_badge(self._canvas, self._seen, seat, upper_left, radius)

    def _mission_marks(self, seat: int, at: XY) -> None:
        """Marks a ship on which the mission hangs, and names the next action of a `cycle`."""
        seen = self._seen
        plan = seen.plan_of(seat)
        if not (seen.mission and plan) or seat == seen.seat:
            return
        size = min(16, self._chart.hex * 0.3)
        if seat in seen.marks:
            self._goal_mark(at, size, is_ours=plan.side == seen.mission.own_side)
        if plan.cycle:
            self._action_label(seat, at, size, plan.action_in_cycle(seen.turn))

    def _goal_mark(self, at: XY, size: float, is_ours: bool) -> None:
        x, y = at
        board = self._theme.board
        left = (x - self._chart.hex * 0.55, y - self._chart.hex * 0.05)
        self._canvas.disc(left, size * 0.62, board.ground, alpha=0.88)
        self._canvas.icon("shield" if is_ours else "target", left, size, board.aim)

    def _action_label(self, seat: int, at: XY, size: float, action: str) -> None:
        """Names an action above the ship, or below it at the top of the field."""
        x, y = at
        board = self._theme.board
        hex_width = self._chart.hex
        text = self._action_text(seat, action)
        has_room_above = y + hex_width < self._chart.rect.top
        y += hex_width * 0.78 * (1 if has_room_above else -1.15)
        label = XYWH(x, y, size * (_LETTER_WIDTH * len(text) + 1), size + 2)
        self._canvas.box(label, board.aim if action == HOLD_FIRE else board.threat, size / 2)
        write(self._canvas, text, (x, y), size * 0.8, board.ground)

    def _action_text(self, seat: int, action: str) -> str:
        """Holding fire goes by the name of the ability that it switches on, if there is one."""
        if action == HOLD_FIRE:
            for ability in self._seen.abilities(seat):
                if ability.when == "idle":
                    return str(ability.name)
        return action_name(self._theme, action)

    def _shields(self, seat: int, at: XY, shields: int) -> None:
        """Paints a bar on a dark plate, with the figure beside it if the hex has room."""
        canvas = self._canvas
        hex_width = self._chart.hex
        board = self._theme.board
        share = shields / max(1, self._seen.ships[seat].identity.stats.shields)
        colour = board.threat if share < LOW_SHIELDS else side_colour(self._seen, seat)
        size = min(14, hex_width * 0.24)
        text = number(max(0, shields))
        figure_width = size * _DIGIT_WIDTH * (len(text) + 0.4) if hex_width >= _LEGIBLE else 0
        length = min(hex_width, _LARGEST_MARKS) * 0.6
        plate = XYWH(*at, length + 2 + figure_width, size + 2 if figure_width else 5)
        canvas.box(inset(plate, -2, 0), board.ground, plate.height / 2, alpha=0.88)
        bar = LBWH(plate.left + 1, plate.y - length / 12, length, max(3, length / 6))
        paint_bar(canvas, bar, share, colour, board.ink)
        if figure_width:
            write(canvas, text, (plate.right - figure_width / 2, plate.y), size, board.ink)

    def _chips_of(self, ship: SeenShip) -> list[_Chip]:
        board = self._theme.board
        chips = []
        if self._seen.is_spotted(ship.seat):
            chips.append(_Chip("eye", "", board.aim))
        if turns := turns_left(self._seen, ship):
            chips.append(_Chip("clock", number(turns), board.ink))
        for status in ship.outfit.statuses:
            ability = self._theme.abilities[status.ability]
            figures = []
            if status.turns:
                figures.append(number(status.turns))
            if status.stacks > 1:
                figures.append(f"×{number(status.stacks)}")
            chips.append(_Chip(ability, " ".join(figures), status_colour(board, ability)))
        if len(chips) > _MOST_CHIPS:
            shown = _MOST_CHIPS - 1
            return [*chips[:shown], _Chip("plus", number(len(chips) - shown), board.ink)]
        return chips

    def _statuses(self, ship: SeenShip, at: XY) -> None:
        """Paints a row of chips under the shield bar, or above the ship at the field's foot."""
        canvas = self._canvas
        chart = self._chart
        board = self._theme.board
        chips = self._chips_of(ship)
        size = min(14, max(10, chart.hex * 0.25))
        height = size + 4
        widths = [height + 2 + text_width(canvas, chip.text, size) for chip in chips]
        x, y = at
        y -= chart.hex * 0.5 + height + 1
        if y - height / 2 < chart.rect.bottom:
            y = at[1] + chart.hex * 0.55 + height / 2
        left = max(chart.rect.left, min(x - sum(widths) / 2, chart.rect.right - sum(widths)))
        for chip, width in zip(chips, widths, strict=True):
            plate = LBWH(left, y - height / 2, width + (2 if chip.text else -2), height)
            canvas.box(plate, board.ground, height / 2, alpha=0.92)
            canvas.box(plate, chip.colour, height / 2, stroke=1)
            mark_at = (left + height / 2, y)
            if isinstance(chip.mark, Ability):
                paint_status(canvas, chip.mark, mark_at, size, chip.colour)
            else:
                canvas.icon(chip.mark, mark_at, size * 0.85, chip.colour)
            write(canvas, chip.text, (left + (height + width) / 2 - 2, y), size, board.ink)
            left = plate.right + 1

    def speed(self, at: XY, speed: int, alpha: float = 1) -> None:
        """Writes the speed beside a ship or a ghost that stands there."""
        canvas = self._canvas
        hex_width = self._chart.hex
        board = self._theme.board
        size = min(14, hex_width * 0.26)
        x = at[0] + hex_width * 0.46
        y = at[1] + hex_width * 0.4
        if hex_width >= _LEGIBLE:
            canvas.box(XYWH(x, y, size * 2, size + 2), board.ground, size, alpha=0.88 * alpha)
            canvas.icon("speed", (x - size * 0.42, y), size * 0.8, board.ink, 0.7 * alpha)
            write(canvas, number(speed), (x + size * 0.42, y), size, board.ink, alpha)

    def _weapons(self, seat: int, at: XY) -> None:
        """Paints a lamp for each weapon, which is lit if it can fire this turn."""
        canvas = self._canvas
        hex_width = self._chart.hex
        board = self._theme.board
        ready = self._seen.ready(seat)
        radius = min(8, hex_width * 0.115)
        for n, weapon in enumerate(self._seen.weapons(seat)):
            lamp = (at[0] + hex_width * 0.62, at[1] + hex_width * 0.14 - 2.1 * radius * n)
            canvas.disc(lamp, radius, board.aim if weapon in ready else board.ground, alpha=0.95)
            ink = board.ground if weapon in ready else blend(board.ground, board.ink, 0.4)
            canvas.icon(action_icon(self._theme, weapon), lamp, radius * 1.5, ink)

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
        """Paints every ship where it stands between turns. The viewer's own comes on top."""
        placed = []
        for ship in sorted(self._seen.ships, key=lambda ship: ship.seat == self._seen.seat):
            if not ship.alive:
                continue
            if ship.position is None:
                self._last_seen_mark(ship)
                continue
            at = self._spot_in_hex(ship.seat, ship.position.at)
            angle = self.angle(ship.seat, ship.position.heading)
            self._body(ship.seat, at, angle, alpha=1, cloak=1 if ship.cloaked else 0)
            placed.append((ship, at))
        # The marks go over all hulls, so that no neighbour hides them.
        for ship, at in placed:
            self._weapons(ship.seat, at)
            if ship.identity.stats.engine:
                self.speed(at, ship.known.speed)
        for ship, at in placed:
            self._figures(ship.seat, at, ship.shields)
            self._mission_marks(ship.seat, at)
            self._statuses(ship, at)

    def _last_seen_mark(self, ship: SeenShip) -> None:
        chart = self._chart
        at = chart.at(ship.glimpse.at) if ship.glimpse else chart.centre(ship.known.at)
        colour = side_colour(self._seen, ship.seat)
        self._canvas.icon("hidden", at, chart.hex * 0.55, colour, alpha=0.75)
        self._statuses(ship, at)

    def _spot_in_hex(self, seat: int, place: Hex) -> XY:
        """Ships that share a hex stand side by side."""
        x, y = self._chart.centre(place)
        sharing = [ship.seat for ship in self._seen.ships_at(place)]
        from_middle = sharing.index(seat) - (len(sharing) - 1) / 2
        return x + from_middle * self._chart.hex * 0.3, y


def shield_ink(share: float) -> RGB:
    return look().colour("danger" if share < LOW_SHIELDS else "good")
