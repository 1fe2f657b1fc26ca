"""Draws players in chalk, alone or on the steps of a tournament's podium."""

from collections.abc import Sequence
from dataclasses import dataclass

from arcade import LBWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.games.hangman.content.pictures import Stroke
from spacewar_arcade.games.hangman.drawing import slate
from spacewar_arcade.games.hangman.drawing.chalk import grains
from spacewar_arcade.games.hangman.drawing.slate import BLUE, CHALK, GREEN, PINK, YELLOW, write
from spacewar_arcade.i18n import number
from spacewar_arcade.ui.render.canvas import Canvas, inset

_SHIRTS: tuple[RGB, ...] = (
    BLUE,
    PINK,
    GREEN,
    (205, 180, 255),
    (255, 180, 110),
    YELLOW,
    (130, 225, 215),
    CHALK,
)
# Lengths are in the units of a stroke's path, in which y runs down from the top of a figure.
_COLUMN_WIDTH = 36  # of one player
_FEET = 52  # where the figure ends
_GROUND = _FEET + 1  # what the figure stands on
_PORTRAIT_HEIGHT = _FEET + 3
_NAME_HEIGHT = 11  # under the floor of the podium
_PLACE_HEIGHT = 11  # at the top of a step
_STEP_HEIGHT = 46  # less `_STEP_DROP` for each place
_STEP_DROP = 7
_NAME_SIZE = 6
_PLACE_SIZE = 8
_SCORE_SIZE = 5
_SCORE_HEIGHT = 6.5  # under the place
# These are shares of the slate's height.
_TITLE_SHARE = 0.14
_BELOW_TITLE_SHARE = 0.86
_PODIUM_SHARE = 0.84

# In a path, M moves, L draws a line, Q a curve and O a circle, and Z closes the shape.
_HEAD = "O 18 19 7.5"
_ROBOT_HEAD = "M 11 12.5 L 25 12.5 L 25 26 L 11 26 Z M 9 17 L 9 21 M 27 17 L 27 21"
_FACE = "O 15 19 0.4 O 21 19 0.4 M 14.5 22 Q 18 25.5 21.5 22"
_BODY = "M 13.5 27.5 L 22.5 27.5 L 24 40 L 12 40 Z"
_CHEERING_ARMS = "M 13 30 Q 6 29 4 22 M 23 30 Q 30 29 32 22"
_WAVING_ARMS = "M 13 30 Q 8 33 7 39 M 23 30 Q 30 31 32 25"
_LEGS = "M 15 40 L 14.5 51 L 11 51 M 21 40 L 21.5 51 L 25 51"
_CROWN = "M 12 11 L 11 3 L 15 7 L 18 2 L 21 7 L 25 3 L 24 11 Z"
_ANTENNA = "M 18 12 L 18 9 O 18 7.6 1.2"
_FLOOR = "M 3 53 L 33 53"
_HAIR = (
    "M 11 15 Q 15 17 17 13 Q 20 17 25 15",
    "M 11 16 Q 16 16 18 12 Q 20 16 25 16 O 8.5 17 1.8 O 27.5 17 1.8",
    "O 12 13 1.6 O 15.5 11 1.6 O 20.5 11 1.6 O 24 13 1.6",
    "M 10.5 16 Q 19 17 23 13 M 10.5 16 L 9.5 25 M 25.5 16 L 26.5 25",
    "M 10.5 15.5 Q 18 7 25.5 15.5 Z M 25.5 15.5 L 31 16.5",
    "O 14.8 19 2.3 O 21.2 19 2.3 M 11 15 Q 18 10 25 15",
    "M 18 28.5 Q 8 27 9 18 Q 10 9.5 18 9.5 Q 26 9.5 27 18 Q 28 27 18 28.5",
    "M 11 15 L 11 10 L 14 12 L 15.5 7.5 L 18 11 L 20.5 7.5 L 22 12 L 25 10 L 25 15",
)


@dataclass(frozen=True)
class PodiumPlayer:
    name: str
    is_robot: bool
    figure: int
    place: int | None = None  # none before the tournament
    score: int = 0
    is_crowned: bool = False
    seat: int = 0

    @property
    def shirt(self) -> RGB:
        return _SHIRTS[self.figure % len(_SHIRTS)]

    @property
    def height(self) -> int:
        """Returns the height of the player's step, which is lower for each later place."""
        return 0 if self.place is None else _STEP_HEIGHT - _STEP_DROP * self.place


def _place_colour(player: PodiumPlayer) -> RGB:
    return YELLOW if player.place == 1 else CHALK


def _headwear(player: PodiumPlayer) -> Stroke:
    if player.is_crowned:
        return Stroke(path=_CROWN, colour=YELLOW, width=0.9, shade=True)
    path = _ANTENNA if player.is_robot else _HAIR[player.figure % len(_HAIR)]
    return Stroke(path=path, colour=player.shirt, width=0.9)


def _step(player: PodiumPlayer) -> Stroke:
    path = _FLOOR
    if player.height:
        foot = _GROUND + player.height
        path = f"M 1 {_GROUND} L 35 {_GROUND} L 35 {foot} L 1 {foot} Z"
    return Stroke(path=path, colour=_place_colour(player), width=0.8)


def _strokes(player: PodiumPlayer) -> tuple[Stroke, ...]:
    arms = _CHEERING_ARMS if player.is_crowned else _WAVING_ARMS
    return (
        Stroke(path=_ROBOT_HEAD if player.is_robot else _HEAD, width=1),
        Stroke(path=_FACE, width=0.8),
        Stroke(path=_BODY, colour=player.shirt, width=1, shade=True),
        Stroke(path=f"{arms} {_LEGS}", width=1),
        _headwear(player),
        _step(player),
    )


def paint_figure(canvas: Canvas, room: Rect, figure: int, is_crowned: bool = False) -> None:
    """Paints a person's figure by itself."""
    player = PodiumPlayer(name="", is_robot=False, figure=figure, is_crowned=is_crowned)
    zoom = min(room.width / _COLUMN_WIDTH, room.height / _PORTRAIT_HEIGHT)
    top_left = room.x - _COLUMN_WIDTH * zoom / 2, room.y + _PORTRAIT_HEIGHT * zoom / 2
    slate.paint_grains(canvas, grains(_strokes(player)), top_left, zoom)


def paint_podium(
    canvas: Canvas, rect: Rect, title: object, players: Sequence[PodiumPlayer]
) -> None:
    slate.paint_slate(canvas, rect)
    room = slate.surface(rect)
    title_room = room.resize(height=room.height * _TITLE_SHARE).align_top(room.top)
    write(canvas, title, title_room, size=30, colour=YELLOW, verbatim=True)

    # The podium is zoomed to fit, and centred in what the title leaves.
    highest_step = max((player.height for player in players), default=0)
    podium_height = _GROUND + highest_step + _NAME_HEIGHT
    podium_width = _COLUMN_WIDTH * max(2, len(players))  # One alone is drawn no larger than two.
    zoom = min(room.width / podium_width, room.height * _PODIUM_SHARE / podium_height)
    margin = (room.height * _BELOW_TITLE_SHARE - podium_height * zoom) / 2
    floor = room.bottom + margin + _NAME_HEIGHT * zoom
    for index, player in enumerate(players):
        left = room.x + (index - len(players) / 2) * _COLUMN_WIDTH * zoom
        _paint_column(canvas, player, left, floor, zoom)


def _paint_column(
    canvas: Canvas, player: PodiumPlayer, left: float, floor: float, zoom: float
) -> None:
    """Paints a player on a step, with the place and the score on it and the name under it."""
    width = _COLUMN_WIDTH * zoom
    step_top = floor + player.height * zoom
    slate.paint_grains(canvas, grains(_strokes(player)), (left, step_top + _GROUND * zoom), zoom)

    name_room = LBWH(left, floor - _NAME_HEIGHT * zoom, width, 10 * zoom)
    name_room = inset(name_room, 2, 0)
    write(canvas, player.name, name_room, _NAME_SIZE * zoom, player.shirt, verbatim=True)
    if player.place:
        place_room = LBWH(left, step_top - _PLACE_HEIGHT * zoom, width, 10.5 * zoom)
        write(canvas, number(player.place), place_room, _PLACE_SIZE * zoom, _place_colour(player))
        score_width = (_COLUMN_WIDTH - 4) * zoom
        score_bottom = step_top - (_PLACE_HEIGHT + _SCORE_HEIGHT) * zoom
        score_room = LBWH(left + 2 * zoom, score_bottom, score_width, _SCORE_HEIGHT * zoom)
        write(canvas, number(player.score), score_room, _SCORE_SIZE * zoom)
