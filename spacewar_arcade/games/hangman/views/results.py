"""Shows the end of a game: the best scores, or a tournament's ranking."""

import math
from collections.abc import Callable
from typing import Any

from arcade import LBWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.engine.rules import HUMAN
from spacewar_arcade.games.hangman.drawing import slate
from spacewar_arcade.games.hangman.drawing.podium import (
    PodiumPlayer,
    paint_figure,
    paint_podium,
)
from spacewar_arcade.games.hangman.info import INFO
from spacewar_arcade.games.hangman.options import seat_name
from spacewar_arcade.games.hangman.parts.record import words_note
from spacewar_arcade.games.hangman.rules.observation import Observation, places
from spacewar_arcade.games.hangman.rules.state import Event, Move
from spacewar_arcade.games.hangman.views.base import HangmanScreen
from spacewar_arcade.i18n import _, join, ngettext, number
from spacewar_arcade.ui.access.outline import sentences
from spacewar_arcade.ui.match.flow import MatchFlow
from spacewar_arcade.ui.match.result_screen import ResultScreen
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Column, Label, Painted, Panel, Row, Scroll, Widget
from spacewar_arcade.ui.widgets.score_table import place_among, score_table

_MOST_WORDS = 24  # written on the board at the end
_ROWS_IN_SIGHT = 5  # of the best scores, even in a small window


def _solved(count: int) -> str:
    return ngettext("{count} word solved", "{count} words solved", count)


def end_screen(flow: MatchFlow[Move, Event, Observation]) -> Screen:
    if flow.table.observe().rounds is None:
        return GameOverScreen(flow)
    return RankingScreen(flow)


class _EndScreen(ResultScreen[Move, Event, Observation], HangmanScreen):
    def _beside_board(
        self, paint: Callable[[Canvas, Rect], None], words: str, *side: Widget
    ) -> Widget:
        """`words` say what the board shows, to those who cannot see it."""
        panel = Panel(*side, pad=GAP * (1.5 if self.is_compact else 2))
        board = Painted(paint).named(words).growing(1 if self.is_compact else 1.6)
        return Row(board, panel.growing(), gap=2 * GAP, align="fill")


class GameOverScreen(_EndScreen):
    """Ends a game played alone.

    Each of those ends with a missed word, so it is not shown as a defeat.
    """

    def __init__(self, flow: MatchFlow[Move, Event, Observation]) -> None:
        super().__init__(flow)
        scores = self.window.home.scores
        self._best = scores.top(INFO.id, self.seen.list_id, self.seen.numbers.top_scores)
        self.place = place_among(self._best, self.table.match_id)
        if self.place:
            self._cheer()

    def _cheer(self) -> None:
        area = self.window.area
        self.window.speaker.effect("assets/sounds/fanfare.wav")
        if confetti := self.window.emitter("confetti"):
            for share in (0.25, 0.75):
                self.confetti.emit(confetti, (area.width * share, area.height * 0.55))

    def _paint_score(self, canvas: Canvas, rect: Rect) -> None:
        slate.paint_slate(canvas, rect)
        room = slate.surface(rect)
        has_room_for_figure = room.width > room.height * 0.9
        if has_room_for_figure:
            side = room.resize(width=room.width * 0.3).align_left(room.left + 8)
            paint_figure(canvas, side, self.seen.figure(0), is_crowned=self.place == 1)
            room = room.resize(width=room.width * 0.66).align_right(room.right)
        self._paint_lines(canvas, room)

    def _paint_lines(self, canvas: Canvas, room: Rect) -> None:
        def line(
            text: str, colour: RGB, size: float, start: float, height: float, **style: Any
        ) -> None:
            """`start` and `height` are shares of the room's height, from its top."""
            top = room.top - room.height * start
            band = LBWH(room.left, top - room.height * height, room.width, room.height * height)
            slate.write(canvas, text, band, size * look().font_scale, colour, **style)

        mine = self.seen.standings[0]
        line(_("Your score"), slate.FAINT, size=24, start=0.02, height=0.1)
        line(number(mine.score), slate.YELLOW, size=84, start=0.12, height=0.24)
        line(_solved(mine.solved), slate.GREEN, size=26, start=0.37, height=0.1)
        solved = mine.words[: mine.solved]
        words = " · ".join(solved[-_MOST_WORDS:])
        if len(solved) > _MOST_WORDS:
            words = f"… · {words}"
        if words:
            line(words, slate.CHALK, size=22, start=0.49, height=0.3, bold=False, verbatim=True)
        line(_("The one that got away"), slate.FAINT, size=16, start=0.8, height=0.07)
        line(mine.words[-1], slate.PINK, size=30, start=0.87, height=0.12, verbatim=True)

    def sound(self) -> None:
        return None

    def title(self) -> str:
        return _("Game over")

    def prompt(self) -> str:
        return _("You are among the best!") if self.place else _("Good try! Have another go.")

    def body(self) -> Widget:
        best = self._best
        scores = score_table("best", best, self.table.match_id, words_note)
        is_in_lower_half = self.place and self.place > len(best) / 2
        if isinstance(scores, Scroll) and is_in_lower_half and len(best) > _ROWS_IN_SIGHT:
            scores.offset = math.inf  # This scrolls to the end.
        mine = self.seen.standings[0]
        score = _("{name}: {text}", name=_("Your score"), text=mine.score)
        return self._beside_board(
            self._paint_score,
            sentences([score, _solved(mine.solved)]),
            Label(_("Best scores"), BODY.strong if self.is_compact else HEADING),
            Label(self.seen.title, SMALL.strong, "accent", verbatim=True),
            Column(scores).growing(),
        )


class RankingScreen(_EndScreen):
    def sound(self) -> str | None:
        return "assets/sounds/fanfare.wav" if self.has_won else None

    def title(self) -> str:
        return super().title() if len(self.table.players) > 1 else _("Ranking")

    @property
    def podium_players(self) -> list[PodiumPlayer]:
        """Returns the players for the podium, the best first."""
        standings = self.seen.standings
        ranks = places([standing.score for standing in standings])
        podium_players = []
        for seat, controller in enumerate(self.table.players):
            player = PodiumPlayer(
                name=seat_name(standings[seat].name, seat, controller),
                is_robot=controller != HUMAN,
                figure=self.seen.figure(seat),
                place=ranks[seat],
                score=standings[seat].score,
                is_crowned=ranks[seat] == 1,
                seat=seat,
            )
            podium_players.append(player)
        return sorted(podium_players, key=lambda player: -player.score)

    def _winners_words(self) -> str:
        winners = [player.name for player in self.podium_players if player.place == 1]
        return ngettext(
            "{names} wins!", "{names} share first place!", len(winners), names=join(winners)
        )

    def _paint_podium(self, canvas: Canvas, rect: Rect) -> None:
        podium_players = self.podium_players
        title = self._winners_words()
        # The winner stands in the middle, with the even places to the left.
        even_places = podium_players[1::2]
        odd_places = podium_players[::2]
        paint_podium(canvas, rect, title, [*reversed(even_places), *odd_places])

    def _row(self, player: PodiumPlayer) -> Widget:
        solved = _solved(self.seen.standings[player.seat].solved)
        who = Column(
            Label(player.name, BODY.strong, verbatim=True), Label(solved, SMALL, "muted"), gap=0
        )
        return Row(
            Label(number(player.place or 0), HEADING, "accent" if player.place == 1 else "muted"),
            who.growing(),
            Label(number(player.score), BODY.strong),
            gap=1.5 * GAP,
        )

    def body(self) -> Widget:
        return self._beside_board(
            self._paint_podium,
            self._winners_words(),
            Label(self.seen.title, SMALL.strong, "accent", verbatim=True),
            Scroll("ranking", *map(self._row, self.podium_players), gap=1.5 * GAP).growing(),
        )
