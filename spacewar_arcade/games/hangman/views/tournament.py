"""Lets the players choose a tournament's seats and rounds."""

from arcade import Rect

from spacewar_arcade.engine.options import PERSON
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.drawing.podium import PodiumPlayer, paint_podium
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.games.hangman.views.base import HangmanScreen
from spacewar_arcade.games.hangman.views.figures import figure_button
from spacewar_arcade.i18n import _, msg, ngettext
from spacewar_arcade.storage.players import LONGEST_NAME
from spacewar_arcade.ui.dialogs.common import NameDialog
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.match.setup_screen import SetupScreen
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Button,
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
    offers_continue = False

    def __init__(self, flow: LocalFlow[HangmanOptions], words: WordList) -> None:
        super().__init__(flow)
        self._words = words
        rules = self.numbers.tournament
        rounds = min(self.options.rounds or rules.rounds, rules.most_rounds)
        flow.options = self.options.but(rounds=rounds, is_solo=False)

    def back(self) -> None:
        self.flow.show_menu()

    def _paint_players(self, canvas: Canvas, rect: Rect) -> None:
        options = self.options
        seats = zip(options.taken, self.seat_names, options.figures, strict=True)
        players = [
            PodiumPlayer(name, is_robot=choice.who != PERSON, figure=figure)
            for choice, name, figure in seats
        ]
        paint_podium(canvas, rect, self._words.title, players)

    def _robot_name_button(self, seat: int) -> Widget:
        def keep(name: str) -> None:
            self.change(**{f"name_{seat + 1}": name})

        def ask() -> None:
            self.open(NameDialog(title, name, msg("Keep it"), keep, LONGEST_NAME))

        name = self._name_in(seat)
        title = msg("Change the name")
        button = Button(f"robot-name-{seat}", "", ask, icon="edit", small=True, tip=title)
        return button.named(_("{name}, {text}", name=title, text=name))

    def _name_in(self, seat: int) -> str:
        return self.seat_names[self.taken_seats.index(seat)]

    def _seat(self, seat: int) -> Widget:
        key = f"figure_{seat + 1}"
        figure = figure_button(
            self, key, getattr(self.options, key), lambda n: self.change(**{key: n})
        )
        figure.named(_("{name}, {text}", name=_("Pick a figure"), text=self._name_in(seat)))
        if self.options.seats[seat].who == PERSON:
            return self.seat_row(seat, beside=[figure])
        return self.seat_row(seat, beside=[self._robot_name_button(seat), figure])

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
                *map(self._seat, self.taken_seats),
                self.add_seat_button(),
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
            _("Choose who plays, then start."),
        )
