"""Paints the danger of hexes: a tick where it is safe, and else the damage and who deals it."""

from collections.abc import Collection

from arcade import XYWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.danger.choice import DangerMarks
from spacewar_arcade.games.spacewar.drawing.sides import paint_badge, side_colour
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
    """Returns a hex's figure. Sure damage is on a filled chip, and the rest has a “?”."""
    least, most = danger.total
    mark = "cross" if danger.may_destroy else None
    if not least:
        return Chip(mark, f"{signed(-most)}?" if most else "", colour)
    if least == most or mark:
        return Chip(mark, signed(-most), colour, is_filled=True)
    return Chip(mark, f"{signed(-least)}…{number(most)}", colour, is_filled=True)


def _shortened(chip: Chip, danger: Danger) -> Chip:
    """Shortens a chip for a small hex, to just the cross or the most damage."""
    if chip.mark:
        return chip._replace(text="")
    doubt = "" if danger.total.least else "?"
    return chip._replace(text=number(danger.total.most) + doubt)


def _paint_tick(canvas: Canvas, seen: Observation, at: XY, size: float, danger: Danger) -> None:
    """Marks a safe hex. One that has had only a first look gets a ring in place of the tick."""
    board = seen.theme.board
    canvas.disc(at, size * 0.55, board.ground, alpha=0.7)
    if danger.is_rough:
        canvas.disc(at, size * 0.3, board.ink, alpha=0.5, stroke=1)
    else:
        canvas.icon("check", at, size, board.aim)


def _spot(chart: FieldChart, place: Hex, occupied: Collection[Hex]) -> XY:
    x, y = chart.centre(place)
    return (x, y + chart.hex * _LIFT) if place in occupied else (x, y)


def _fitting_chip(tags: Tags, chart: FieldChart, danger: Danger, colour: RGB) -> Chip:
    chip = danger_chip(danger, colour)
    return _shortened(chip, danger) if tags.chip_width(chip) > chart.hex * chart.stretch else chip


def _warm_colour(seen: Observation, seat: int, dealers: list[int]) -> RGB:
    """Returns the colour of the worst dealer, if that is an enemy."""
    if dealers and seen.ships[dealers[0]].side != seen.ships[seat].side:
        return side_colour(seen, dealers[0])
    return seen.theme.board.threat


def figure_rooms(
    tags: Tags, chart: FieldChart, dangers: DangerMarks, occupied: Collection[Hex]
) -> list[Rect]:
    """Returns the room that each figure takes, with that for its dealers' numbers."""
    rooms = []
    for place, danger in dangers.marks.items():
        if not danger.is_harmless:
            x, y = _spot(chart, place, occupied)
            width = tags.chip_width(_fitting_chip(tags, chart, danger, (0, 0, 0)))
            above = 0 if place in dangers.best else tags.height * 0.84
            rooms.append(XYWH(x, y + above / 2, width, tags.height + above))
    return rooms


def paint_dangers(
    canvas: Canvas,
    chart: FieldChart,
    seen: Observation,
    seat: int,
    dangers: DangerMarks,
    occupied: Collection[Hex],
) -> None:
    """Paints the marks. A figure is green on one of the best hexes, else in its dealer's colour.

    Where several ships deal damage, the warm figures have their numbers.
    """
    board = seen.theme.board
    tags = Tags(canvas, chart, seen)
    edge = board.threat if dangers.subject == "hurtful" else board.aim
    chart.shape(canvas, dangers.outlined, edge, alpha=0, size=_OUTLINE_SIZE)
    dealers = {place: dealers_of(seen, seat, danger) for place, danger in dangers.marks.items()}
    needs_badges = len(set().union(*dealers.values())) > 1
    for place, danger in dangers.marks.items():
        x, y = _spot(chart, place, occupied)
        if danger.is_harmless:
            _paint_tick(canvas, seen, (x, y), tags.height, danger)
            continue
        if place in dangers.best:
            tags.paint_chip(_fitting_chip(tags, chart, danger, board.aim), (x, y))
            continue
        colour = _warm_colour(seen, seat, dealers[place])
        tags.paint_chip(_fitting_chip(tags, chart, danger, colour), (x, y))
        named = dealers[place][:_MOST_BADGES] if needs_badges else []
        radius = tags.height * 0.42
        for index, dealer in enumerate(named):
            across = (2 * index + 1 - len(named)) * radius
            paint_badge(canvas, seen, dealer, (x + across, y + tags.height / 2 + radius), radius)
