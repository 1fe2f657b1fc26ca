"""Lets the players choose a tournament's seats and rounds."""

from arcade import Rect

from spacewar_arcade.engine.options import NOBODY, PERSON
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.setup import SEATS
from spacewar_arcade.games.hangman.drawing.podium import PodiumPlayer, paint_podium
from spacewar_arcade.games.hangman.options import HangmanOptions, seat_name
from spacewar_arcade.games.hangman.views.base import HangmanScreen
from spacewar_arcade.games.hangman.views.figures import figure_button
from spacewar_arcade.i18n import _, ngettext
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.match.setup_screen import SetupScreen
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Centre,
    Choice,
    Label,
    Painted,
    Panel,
    Row,
    Rule,
    Scroll,
    Widget,
    heading,
)

# The choice of rounds goes in ever larger steps.
_ROUNDS_OFFERED = {*range(1, 11), *range(15, 55, 5), *range(100, 1001, 100)}


class TournamentSetup(SetupScreen[HangmanOptions], HangmanScreen):
    least_players = 1

    def __init__(self, flow: LocalFlow[HangmanOptions], words: WordList) -> None:
        super().__init__(flow)
        self._words = words
        rules = self.numbers.tournament
        rounds = min(self.options.rounds or rules.rounds, rules.most_rounds)
        flow.options = self.options.but(rounds=rounds, is_solo=False)
        self.layer.focus_key = "name-0"

    def back(self) -> None:
        self.change()
        self.flow.show_menu()

    def unnamed(self, seat: int) -> str | None:
        seats = self.options.seats
        order = len([choice for choice in seats[:seat] if choice.who != NOBODY])
        return None if seats[seat].who == NOBODY else seat_name("", order, seats[seat].player)

    def _paint_players(self, canvas: Canvas, rect: Rect) -> None:
        seats = self.options.seats
        taken = [seat for seat, choice in enumerate(seats) if choice.who != NOBODY]
        steps = []
        for seat, figure in zip(taken, self.options.figures, strict=True):
            name = self.names[seat].text.strip() or str(self.unnamed(seat))
            steps.append(PodiumPlayer(name, is_robot=seats[seat].who != PERSON, figure=figure))
        paint_podium(canvas, rect, self._words.title, steps)

    def _seat(self, seat: int) -> Widget:
        key = f"figure_{seat + 1}"
        figure = figure_button(
            self, key, getattr(self.options, key), lambda n: self.change(**{key: n})
        )
        return Row(self.seat_row(seat).growing(), figure if self.unnamed(seat) else None, gap=5)

    def _rounds_choice(self) -> Widget:
        most = self.numbers.tournament.most_rounds
        chosen = self.options.rounds
        rounds = {
            count: ngettext("{count} round", "{count} rounds", count)
            for count in sorted(_ROUNDS_OFFERED | {most, chosen})
            if count <= most
        }
        return Choice("rounds", rounds, chosen, lambda count: self.change(rounds=count))

    def build(self) -> Widget:
        compact = self.is_compact
        needed = self.options.rounds * len(self.options.taken)
        too_short = _("This list is too short for so many rounds, so words may come twice.")
        form = Panel(
            Scroll(
                "form",
                heading(_("Players, in order")),
                *map(self._seat, range(SEATS)),
                Rule(),
                self._rounds_choice(),
                Label(too_short, SMALL, "warning") if needed > len(self._words.words) else None,
                gap=GAP / 2 if compact else 2 * GAP,
            ).growing(),
            self.start_button(_("Start")),
            pad=GAP if compact else 2 * GAP,
        )
        board = Painted(self._paint_players, live=True).growing(0.6 if compact else 1)
        body = Row(form.growing(), board, gap=2 * GAP, align="fill")
        return page(
            self,
            _("Tournament"),
            Centre(body, width=1100, height=460),
            _("Type the players’ names, then start."),
        )
