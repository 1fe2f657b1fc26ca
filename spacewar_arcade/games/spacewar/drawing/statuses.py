"""How a status looks: its picture, or else an icon that tells its main effect."""

from arcade import XYWH

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.theme import FieldLook
from spacewar_arcade.games.spacewar.wording.status_marks import is_harmful, status_icon
from spacewar_arcade.ui.render.canvas import XY, Canvas, blend


def status_colour(board: FieldLook, ability: Ability) -> RGB:
    return blend(board.threat, board.ink, 0.25) if is_harmful(ability) else board.reach


def paint_status(canvas: Canvas, ability: Ability, at: XY, size: float, colour: RGB) -> None:
    if ability.picture:
        canvas.picture(ability.picture, XYWH(*at, size, size))
    else:
        canvas.icon(status_icon(ability), at, size * 0.85, colour)
