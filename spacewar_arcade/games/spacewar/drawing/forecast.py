"""Shows a preview on the field: what ships will lose, and where blows will fall.

A filled chip holds under every plan. A hollow one holds only under some, or goes by chance.
"""

from arcade import XYWH

from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.plan import paint_arrowhead
from spacewar_arcade.games.spacewar.drawing.sides import paint_badge, side_colour
from spacewar_arcade.games.spacewar.drawing.tags import Chip, ExpectedLoss
from spacewar_arcade.games.spacewar.foresight.digest import damage_to, survives_with_nothing
from spacewar_arcade.games.spacewar.foresight.happenings import Happening
from spacewar_arcade.games.spacewar.foresight.preview import Preview
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.i18n import _, percent, signed
from spacewar_arcade.ui.render.canvas import Canvas


def _loss_chip(seen: Observation, preview: Preview, seat: int) -> Chip:
    """Says what a ship loses or gains at most. A cross says that it is destroyed."""
    board = seen.theme.board
    least, most = preview.losses[seat]
    damage = damage_to(preview, [seat])
    is_sure = least == most and not preview.is_tentative
    doubt = "" if is_sure else "?"
    if not damage.most:
        return Chip(None, signed(-least) + doubt, board.reach, is_sure)
    is_ours = seen.ships[seat].side == seen.ships[preview.seat].side
    colour = board.threat if is_ours else board.aim
    wreck_chance = preview.chance_of(Happening("destroyed", seat))
    if wreck_chance == 1 and not preview.is_tentative:
        return Chip("cross", "", colour, is_filled=True)
    if wreck_chance:
        return Chip("cross", "?" if preview.is_tentative else percent(wreck_chance), colour)
    if is_sure and all(survives_with_nothing(seen, future, seat) for future in preview.futures):
        # Translators: a few letters on a ship's tag. It will survive with 0 shields.
        return Chip(None, _("0 left"), board.ink)
    # The figure is the panel's, so what the ship mends stands apart from it.
    text = signed(-damage.most) + doubt
    if mending := preview.prospects.get(Happening("repair", seat)):
        text += " " + signed(mending.amount.most)
    return Chip(None, text, colour, is_filled=damage.least > 0 and not preview.is_tentative)


def loss_of(
    seen: Observation, preview: Preview | None, seat: int, is_lit: bool
) -> ExpectedLoss | None:
    if preview is None or seat not in preview.losses:
        return None
    return ExpectedLoss(preview.losses[seat].most, _loss_chip(seen, preview, seat), is_lit)


def paint_blows(canvas: Canvas, chart: FieldChart, seen: Observation, preview: Preview) -> None:
    """Marks where ships are struck and pushed, and how far blasts reach, under any plan."""
    board = seen.theme.board
    own_side = seen.ships[preview.seat].side
    blasts = {(burst.at, burst.weapon, burst.seat) for burst in preview.bursts}
    for centre, weapon_id, seat in blasts:
        if radius := seen.theme.weapons[weapon_id].blast:
            chart.ring(canvas, centre, radius, side_colour(seen, seat), alpha=0.6)
    for push in preview.pushes:
        ends = chart.centre(push.start), chart.centre(push.end)
        canvas.line(*ends, 2.5, board.ink, alpha=0.6)
        paint_arrowhead(canvas, *ends, chart.hex * 0.2, board.ink, alpha=0.9)
    friends = seen.seats_on(own_side)
    # The pulses of a volley land close together, so one mark in a hex stands for them all.
    hits = {}
    for hit, _dealers_plan, _victims_plan in preview.hits:
        is_blow = hit.damage and hit.cause in ("weapon", "aground")
        if hit.at and is_blow and (hit.seat in friends or hit.by in friends):
            hits[hit.seat in friends, chart.field.hex_at(hit.at)] = hit.at
    size = chart.hex * 0.3
    for (is_ours, _place), point in hits.items():
        at = chart.at(point)
        canvas.disc(at, size / 2, board.ground, alpha=0.7, soft=size / 5)
        canvas.icon("burst", at, size, board.threat if is_ours else board.aim)
    _paint_rams(canvas, chart, seen, preview, friends)


def _paint_rams(
    canvas: Canvas, chart: FieldChart, seen: Observation, preview: Preview, friends: set[int]
) -> None:
    """Marks where one of our ships collides, with the badge of the other ship."""
    board = seen.theme.board
    rams = {}
    for hit, _dealers_plan, _victims_plan in preview.hits:
        is_by_another = hit.by != preview.seat and hit.by < len(seen.ships)
        if hit.at and hit.cause == "collision" and hit.seat in friends and is_by_another:
            rams[hit.by, chart.field.hex_at(hit.at)] = hit.at
    radius = max(9, chart.hex * 0.19)
    for (rammer, _place), point in rams.items():
        x, y = chart.at(point)
        canvas.disc((x, y), radius + 2, board.ground, alpha=0.9)
        canvas.disc((x, y), radius, board.threat)
        canvas.icon("speed", (x, y), radius * 1.5, board.ground)
        paint_badge(canvas, seen, rammer, (x + radius, y - radius * 0.7), radius * 0.55)


def paint_spawns(canvas: Canvas, chart: FieldChart, seen: Observation, preview: Preview) -> None:
    """Shows a faint ship with a plus on each hex where one may appear."""
    board = seen.theme.board
    for place, race, is_ally in preview.spawns:
        colour = board.reach if is_ally else board.threat
        x, y = chart.centre(place)
        side = chart.hex * 0.5
        chart.fill(canvas, [place], colour, alpha=0.8, size=0.8, stroke=1.5)
        canvas.picture(seen.theme.race(race).picture, XYWH(x, y, side, side), alpha=0.5)
        corner = (x + side / 2, y + side / 2)
        canvas.disc(corner, side / 4, colour)
        canvas.icon("plus", corner, side * 0.4, board.ground)
