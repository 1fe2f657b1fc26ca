"""The anagram quiz."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from spacewar_arcade.engine.background import Job, in_slices
from spacewar_arcade.engine.game import Preparation
from spacewar_arcade.games.words.drawing.arrival import sound
from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.rules.state import Setup
from spacewar_arcade.games.words.study import deck as decks
from spacewar_arcade.games.words.study.anagrams import likeliest_racks
from spacewar_arcade.games.words.study.own_games import add_misses, search_new_games
from spacewar_arcade.games.words.views import panels
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.i18n import Message, _, counted, msg, ngettext
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.waiting import show_after
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Choice,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    Space,
    TextBuffer,
    TextField,
    Widget,
)

_RACK_WIDTH = 560  # points that the rack's tiles take at most


class Quiz(Screen):
    """Raises ProblemError for a deck that cannot be used."""

    game_id = INFO.id

    def __init__(self, setup: Setup, origin: Screen) -> None:
        super().__init__()
        self._setup = setup
        self.origin = origin
        rules = setup.rules
        self.stored = decks.StoredDeck(self.window.home, setup.lexicon)
        self._lengths = range(2, min(rules.board_size, rules.rack_size + 1) + 1)
        self.length = min(rules.board_size, rules.rack_size)
        self._racks: list[str] = []
        self.card: decks.QuizCard | None = None
        self._typed = TextBuffer()
        self._is_from_a_game = False
        self._refusal: Message | None = None

    @property
    def deck(self) -> decks.Deck:
        return self.stored.deck

    def _wait_for(self, job: Job[Any], then: Callable[[], object]) -> None:
        note = msg("Finding racks, and what your games missed.")
        show_after(self.window, Preparation(msg("Anagram quiz"), note, job), then, self.origin)

    def begin(self) -> None:
        """Adds what the player missed in new games to the deck, and then shows the quiz."""
        search = search_new_games(self.window.home, self._setup, self.deck)
        if search is None:
            self._start_length(self.length)
            return

        def go_on() -> None:
            if search.result:
                self.stored.change(partial(add_misses, search.result))
            self._start_length(self.length)

        self._wait_for(search, go_on)

    def _start_length(self, length: int) -> None:
        setup = self._setup
        job = in_slices(likeliest_racks(setup.rules, setup.lexicon.words, length, setup.vocabulary))

        def show() -> None:
            self.length = length
            self._racks = job.result
            self._next()
            self.window.show(self)

        self._wait_for(job, show)

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self._setup.rules)

    def _next(self) -> None:
        setup = self._setup
        deck = self.deck
        self.card = None
        while rack := deck.next_rack(self._racks):
            self._is_from_a_game = rack in deck.missed and deck.missed[rack].in_a_game
            card = decks.QuizCard(setup.lexicon.words, rack, setup.vocabulary)
            if card.words:
                self.card = card
                break
            del deck.missed[rack]  # The list or the filter has changed since it was missed.
        self._changed()

    def _changed(self, refusal: Message | None = None) -> None:
        if refusal:
            self.window.narrator.announce(refusal)
        self._refusal = refusal
        self._typed = TextBuffer(self._typed.text if refusal else "")
        self.layer.focus_key = "next" if self.card and self.card.is_over else "answer"
        self.refresh()

    def _guess(self, card: decks.QuizCard) -> None:
        refusal = card.guess(self._setup.lexicon.tiles_for("".join(self._typed.text.split())))
        if refusal:
            self.window.speaker.interface("refuse")
        else:
            sound("full-rack" if card.is_solved else "score")
        self._count(card, refusal)

    def _show_answers(self, card: decks.QuizCard) -> None:
        card.is_shown = True
        self._count(card)

    def _count(self, card: decks.QuizCard, refusal: Message | None = None) -> None:
        if card.is_over:
            self.stored.change(lambda deck: deck.answer(card.rack, card.is_solved))
        self._changed(refusal)

    def _answer_row(self, card: decks.QuizCard, word: str) -> Widget:
        icon, ink = panels.MARKS[word in card.found]
        tiles = panels.small_tiles(self._setup.rules, word, side=22 if self.is_compact else 30)
        [meaning] = panels.meanings(self._setup, [word])
        return Row(Icon(icon, ink, 16), tiles, meaning.growing())

    def _controls(self, card: decks.QuizCard) -> Widget:
        if card.is_over:
            onward = Button("next", _("Next rack"), self._next, icon="right", primary=True)
            return Row(Space(), onward, Space())
        guess = partial(self._guess, card)
        return Row(
            TextField("answer", self._typed, guess).growing(),
            Button("guess", _("Enter it"), guess, icon="check", primary=True),
            Button("reveal", _("Show answers"), partial(self._show_answers, card)),
        )

    def _asking(self, card: decks.QuizCard) -> list[Widget]:
        shown_words = card.words if card.is_over else card.found
        answers = [self._answer_row(card, word) for word in shown_words]
        count = ngettext(
            "Found {found} of {count} word",
            "Found {found} of {count} words",
            len(card.words),
            found=len(card.found),
        )
        largest_side = 44 if self.is_compact else 64
        side = min(largest_side, _RACK_WIDTH // len(card.rack))
        return [
            Row(Space(), panels.small_tiles(self._setup.rules, card.rack, side), Space()),
            Label(count, BODY.strong, align="centre"),
            self._controls(card),
            Scroll("answers", *answers, gap=5).growing(),
        ]

    def _prompt(self) -> object:
        card = self.card
        if self._refusal:
            return self._refusal
        if not card:
            return _("Try another length.")
        if card.is_over:
            return _("All found!") if card.is_solved else _("This rack will come back.")
        if self._is_from_a_game:
            return _("You could have played these tiles in one of your games.")
        if card.rack in self.deck.missed:
            return _("You missed this one before.")
        return _("Type each word that uses all the tiles.")

    def build(self) -> Widget:
        lengths = {n: ngettext("{count} tile", "{count} tiles", n) for n in self._lengths}
        known = len([rack for rack in self.deck.known if len(rack) == self.length])
        progress = counted(
            "Known: {known} of {count}. To repeat: {missed}.",
            count=len(self._racks),
            known=known,
            missed=len(self.deck.missed),
        )
        top = Row(
            Label(progress, SMALL, "muted").growing(2),
            Choice("length", lengths, self.length, self._start_length).growing(),
        )
        done = Label(_("You know every rack of this length."), BODY, align="centre").growing()
        body = Panel(
            top,
            *(self._asking(self.card) if self.card else [done]),
            pad=GAP if self.is_compact else 2 * GAP,
            gap=GAP if self.is_compact else 2 * GAP,
        )
        return page(
            self, _("Anagram quiz"), Centre(body.growing(), width=720, height=560), self._prompt()
        )
