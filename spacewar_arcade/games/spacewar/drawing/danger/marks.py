"""Paints the danger of hexes: a tick where it is safe, and else the damage and who deals it."""

from collections.abc import Collection

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.danger.choice import DangerMarks
from spacewar_arcade.games.spacewar.drawing.sprites import paint_badge, side_colour
from spacewar_arcade.games.spacewar.drawing.tags import Chip, Tags
from spacewar_arcade.games.spacewar.foresight.preview import Danger
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.i18n import number, signed
from spacewar_arcade.ui.render.canvas import XY, Canvas

_MOST_BADGES = 2  # Only the ships that deal the most are named on a hex.
_LIFT = 0.4  # A mark on a hex that has a ship or a ghost stands this many hexes above its centre.
_OUTLINE_SIZE = 0.9  # It runs inside the hexes' sides, and so apart from the line of the reach.


def dealers_of(seen: Observation, seat: int, danger: Danger) -> list[int]:
    """Returns the other ships that do the damage, the worst first."""
    dealers = [dealer for dealer in danger.damage if dealer != seat and dealer < len(seen.ships)]
    return sorted(dealers, key=lambda dealer: -danger.damage[dealer].most)


def danger_chip(danger: Danger, colour: RGB) -> Chip:
    """Damage that is sure is on a filled chip. What may not come is hollow, with a “?”."""
    least, most = danger.total
    mark = "cross" if danger.may_destroy else None
    if not least:
        return Chip(mark, f"{signed(-most)}?" if most else "", colour)
    if least == most or mark:
        return Chip(mark, signed(-most), colour, is_filled=True)
    return Chip(mark, f"{signed(-least)}…{number(most)}", colour, is_filled=True)


def _shortened(chip: Chip, danger: Danger) -> Chip:
    """A small hex has room only for the cross, or for the most that it may cost."""
    if chip.mark:
        return chip._replace(text="")
    doubt = "" if danger.total.least else "?"
    return chip._replace(text=number(danger.total.most) + doubt)


def _paint_tick(canvas: Canvas, seen: Observation, at: XY, size: float, danger: Danger) -> None:
    """A hex that has had only a first look gets a ring, so as not to pass for safe."""
    board = seen.theme.board
    canvas.disc(at, size * 0.55, board.ground, alpha=0.7)
    if danger.is_rough:
        canvas.disc(at, size * 0.3, board.ink, alpha=0.5, stroke=1)
    else:
        canvas.icon("check", at, size, board.aim)


def paint_dangers(
    canvas: Canvas,
    chart: FieldChart,
    seen: Observation,
    seat: int,
    dangers: DangerMarks,
    occupied: Collection[Hex],
) -> None:
    """A figure has its dealer's colour. Where several ships deal damage, it has their numbers."""
    board = seen.theme.board
    tags = Tags(canvas, chart, seen)
    edge = board.threat if dangers.subject == "hurtful" else board.aim
    chart.shape(canvas, dangers.outlined, edge, alpha=0, size=_OUTLINE_SIZE)
    dealers = {place: dealers_of(seen, seat, danger) for place, danger in dangers.marks.items()}
    needs_badges = len(set().union(*dealers.values())) > 1
    for place, danger in dangers.marks.items():
        x, y = chart.centre(place)
        if place in occupied:
            y += chart.hex * _LIFT
        if danger.is_harmless:
            _paint_tick(canvas, seen, (x, y), tags.height, danger)
            continue
        colour = side_colour(seen, dealers[place][0]) if dealers[place] else board.threat
        chip = danger_chip(danger, colour)
        if tags.chip_width(chip) > chart.hex * chart.stretch:
            chip = _shortened(chip, danger)
        tags.paint_chip(chip, (x, y))
        named = dealers[place][:_MOST_BADGES] if needs_badges else []
        radius = tags.height * 0.42
        for index, dealer in enumerate(named):
            across = (2 * index + 1 - len(named)) * radius
            paint_badge(canvas, seen, dealer, (x + across, y + tags.height / 2 + radius), radius)
