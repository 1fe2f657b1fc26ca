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
# These are in the units of a stroke's path.
_WIDE = 36  # a player's column
_FEET = 52  # where the figure ends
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
        return 0 if self.place is None else 46 - 7 * self.place


def _strokes(player: PodiumPlayer) -> tuple[Stroke, ...]:
    shirt = player.shirt
    won = player.is_crowned
    head = "M 11 12.5 L 25 12.5 L 25 26 L 11 26 Z M 9 17 L 9 21 M 27 17 L 27 21"
    arms = "M 13 30 Q 6 29 4 22 M 23 30 Q 30 29 32 22"
    if not won:
        arms = "M 13 30 Q 8 33 7 39 M 23 30 Q 30 31 32 25"
    strokes = [
        Stroke(path=head if player.is_robot else "O 18 19 7.5", width=1),
        Stroke(path="O 15 19 0.4 O 21 19 0.4 M 14.5 22 Q 18 25.5 21.5 22", width=0.8),
        Stroke(path="M 13.5 27.5 L 22.5 27.5 L 24 40 L 12 40 Z", colour=shirt, width=1, shade=True),
        Stroke(path=f"{arms} M 15 40 L 14.5 51 L 11 51 M 21 40 L 21.5 51 L 25 51", width=1),
    ]
    if won:
        crown = "M 12 11 L 11 3 L 15 7 L 18 2 L 21 7 L 25 3 L 24 11 Z"
        strokes.append(Stroke(path=crown, colour=YELLOW, width=0.9, shade=True))
    else:
        hair = (
            "M 18 12 L 18 9 O 18 7.6 1.2" if player.is_robot else _HAIR[player.figure % len(_HAIR)]
        )
        strokes.append(Stroke(path=hair, colour=shirt, width=0.9))
    foot = _FEET + 1 + player.height
    block = f"M 1 53 L 35 53 L 35 {foot} L 1 {foot} Z" if player.height else "M 3 53 L 33 53"
    return (*strokes, Stroke(path=block, colour=YELLOW if player.place == 1 else CHALK, width=0.8))


def paint_player(canvas: Canvas, room: Rect, player: PodiumPlayer) -> None:
    zoom = min(room.width / _WIDE, room.height / (_FEET + 3))
    corner = room.x - _WIDE * zoom / 2, room.y + (_FEET + 3) * zoom / 2
    slate.paint_grains(canvas, grains(_strokes(player)), corner, zoom)


def paint_podium(
    canvas: Canvas, rect: Rect, title: object, players: Sequence[PodiumPlayer]
) -> None:
    slate.paint_slate(canvas, rect)
    room = slate.surface(rect)
    line = room.resize(height=room.height * 0.14).align_top(room.top)
    write(canvas, title, line, 30, YELLOW, verbatim=True)
    tall = _FEET + 12 + max((player.height for player in players), default=0)
    zoom = min(room.width / (_WIDE * max(2, len(players))), room.height * 0.84 / tall)
    floor = room.bottom + (room.height * 0.86 - tall * zoom) / 2 + 11 * zoom
    for index, player in enumerate(players):
        left = room.x + (index - len(players) / 2) * _WIDE * zoom
        top = floor + player.height * zoom
        slate.paint_grains(canvas, grains(_strokes(player)), (left, top + (_FEET + 1) * zoom), zoom)

        name = LBWH(left, floor - 11 * zoom, _WIDE * zoom, 10 * zoom)
        write(canvas, player.name, inset(name, 2, 0), 6 * zoom, player.shirt, verbatim=True)
        if player.place:
            place = LBWH(left, top - 11 * zoom, _WIDE * zoom, 10.5 * zoom)
            write(
                canvas,
                number(player.place),
                place,
                8 * zoom,
                YELLOW if player.place == 1 else CHALK,
            )
            score = LBWH(left + 2 * zoom, top - 17.5 * zoom, (_WIDE - 4) * zoom, 6.5 * zoom)
            write(canvas, number(player.score), score, 5 * zoom)
