"""What the board of a round and the board of a spelling turn have in common."""

from arcade import LRBT, Rect

from spacewar_arcade.games.hangman.rules.observation import RoundBoard
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.widgets.base import window

# Text has the sizes given below on a board with this much room, and scales with the board.
_USUAL_WIDTH = 560
_USUAL_HEIGHT = 300


def band_of(rect: Rect, start: float, end: float) -> Rect:
    """Returns a band of a rectangle, from one share of its height to another, from the top."""
    return LRBT(rect.left, rect.right, rect.top - rect.height * end, rect.top - rect.height * start)


def text_zoom(room: Rect) -> float:
    zoom = min(room.height / _USUAL_HEIGHT, room.width / _USUAL_WIDTH)
    return max(1, zoom) if look().is_text_large else zoom


def drawn_picture(board: RoundBoard) -> str | None:
    """Returns the hint's picture, unless this computer lacks it, as it may for a shared replay."""
    if board.picture and not window().drawing.textures.is_missing(board.picture):
        return board.picture
    return None
