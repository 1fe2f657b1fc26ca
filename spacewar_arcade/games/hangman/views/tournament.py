"""Choosing a tournament's players and rounds."""

from functools import partial

from arcade import LBWH, Rect

from spacewar_arcade.engine.match import HUMAN, Player
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.setup import SEATS
from spacewar_arcade.games.hangman.drawing.podium import Step, paint_podium
from spacewar_arcade.games.hangman.settings import preferences, remember
from spacewar_arcade.games.hangman.views.base import HangmanScreen, seat_name
from spacewar_arcade.games.hangman.views.results import LONGEST_NAME
from spacewar_arcade.games.hangman.views.starting import start
from spacewar_arcade.i18n import _, ngettext
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Choice,
    Icon,
    Label,
    Painted,
    Panel,
    Row,
    Rule,
    Scroll,
    Space,
    TextField,
    Typed,
    Widget,
)


class _NameField(TextField):
    """Shows the name that the seat has while none is typed."""

    unnamed = ""

    def paint_live(self, canvas: Canvas) -> None:
        super().paint_live(canvas)
        if not self.typed.text:
            room = LBWH(
                self.rect.left + 13, self.rect.bottom, self.rect.width - 20, self.rect.height
            )
            canvas.text(look().set(self.unnamed, BODY, room.width, 1), room, look().skin.muted)


class TournamentSetup(HangmanScreen):
    def __init__(self, words: WordList, seed: int | None) -> None:
        super().__init__()
        self._words = words
        self._seed = seed
        last, rules = preferences(self.window.home).model_dump(), self.numbers.tournament
        self.sitters: list[str] = [last[f"seat{seat + 1}"] for seat in range(SEATS)]
        self.names = [
            Typed(last[f"name{n + 1}"][:LONGEST_NAME], LONGEST_NAME) for n in range(SEATS)
        ]
        self.rounds: int = min(last["rounds"] or rules.rounds, rules.most_rounds)
        self._most_rounds = rules.most_rounds
        self.layer.focus_key = "name-0"

    @property
    def _seated(self) -> list[int]:
        return [seat for seat, sitter in enumerate(self.sitters) if sitter != "nobody"]

    def _player(self, seat: int) -> Player:
        return HUMAN if self.sitters[seat] == "human" else Player(self.sitters[seat])

    def _name(self, seat: int) -> str:
        return " ".join(self.names[seat].text.split())

    def _unnamed(self, seat: int) -> str:
        return seat_name("", self._seated.index(seat), self._player(seat))

    def _remember(self) -> None:
        seats = {f"seat{seat + 1}": sitter for seat, sitter in enumerate(self.sitters)}
        names = {f"name{seat + 1}": self._name(seat) for seat in range(SEATS)}
        remember(self.window.home, rounds=self.rounds, **seats, **names)

    def back(self) -> None:
        self._remember()
        self.show_menu(self._words.id)

    def _start(self) -> None:
        self._remember()
        names, players = list(map(self._name, self._seated)), list(map(self._player, self._seated))
        start(self, self._words, self._seed, names, players, self.rounds)

    def _seat(self, seat: int, sitter: str) -> None:
        self.sitters[seat] = sitter
        self.refresh()

    def _set_rounds(self, rounds: int) -> None:
        self.rounds = rounds
        self.refresh()

    def _named(self, seat: int) -> None:
        later = [other for other in self._seated if other > seat]
        self.layer.focus_key = f"name-{later[0]}" if later else "start"
        self.refresh()

    def _row(self, seat: int) -> Widget:
        sitters = {
            "human": _("Person"),
            "easy": _("Easy robot"),
            "hard": _("Hard robot"),
            "nobody": _("Nobody"),
        }
        sitter = self.sitters[seat]
        name: Widget = Space()
        if sitter != "nobody":
            name = _NameField(f"name-{seat}", self.names[seat], partial(self._named, seat))
            name.unnamed = self._unnamed(seat)
        icon = {"human": "person", "nobody": "minus"}.get(sitter, "hangman-bot")
        return Row(
            Icon(icon, "muted" if sitter == "nobody" else "accent", 20),
            Choice(f"seat-{seat}", sitters, sitter, partial(self._seat, seat)).growing(),
            name.growing(),
        )

    def _paint_players(self, canvas: Canvas, rect: Rect) -> None:
        steps = [
            Step(self._name(seat) or self._unnamed(seat), self.sitters[seat] != "human", order)
            for order, seat in enumerate(self._seated)
        ]
        paint_podium(canvas, rect, self._words.title, steps)

    def build(self) -> Widget:
        offered = {*range(1, 11), *range(15, 55, 5), *range(100, 1001, 100), self._most_rounds}
        rounds = {
            count: ngettext("{count} round", "{count} rounds", count)
            for count in sorted(offered | {self.rounds})
            if count <= self._most_rounds
        }
        why_not = None if self._seated else _("Choose at least one player.")
        compact, needed = self.is_compact, self.rounds * len(self._seated)
        too_short = _("This list is too short for so many rounds, so words may come twice.")
        form = Panel(
            Scroll(
                "form",
                Label(_("Players, in order"), SMALL.strong, "accent"),
                *map(self._row, range(SEATS)),
                Rule(),
                Choice("rounds", rounds, self.rounds, self._set_rounds),
                Label(too_short, SMALL, "warning") if needed > len(self._words.words) else None,
                gap=GAP / 2 if compact else 2 * GAP,
            ).growing(),
            Button("start", _("Start"), self._start, icon="play", primary=True, why_not=why_not),
            pad=GAP if compact else 2 * GAP,
        )
        board = Painted(self._paint_players, live=True).growing(0.6 if compact else 1)
        body = Row(form.growing(), board, gap=2 * GAP, align="fill")
        return page(
            self,
            _("Tournament"),
            Centre(body, 1100, 460),
            _("Type the players’ names, then start."),
        )
