"""The anagram quiz."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from spacewar_arcade.engine.background import Job, Steps, in_slices
from spacewar_arcade.engine.game import Preparation
from spacewar_arcade.games.words.drawing.sounds import play_sound
from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.rules.letters import LARGEST_RACK
from spacewar_arcade.games.words.rules.state import Setup
from spacewar_arcade.games.words.study import deck as decks
from spacewar_arcade.games.words.study.own_games import add_misses, search_new_games
from spacewar_arcade.games.words.study.selection import (
    ANY_LENGTH,
    SelectedRacks,
    Selection,
    select_racks,
)
from spacewar_arcade.games.words.views import panels
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.games.words.views.study.narrowing import NarrowingDialog, describe
from spacewar_arcade.i18n import Message, _, counted, msg, ngettext, number
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.dialogs.common import Announcement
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
    Column,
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
_LEFT_OUT_SHOWN = 5  # of the words in a player's own list that cannot be asked


class QuizScreen(Screen):
    """Asks one rack after another. Making it raises ProblemError if the deck cannot be used."""

    game_id = INFO.id

    def __init__(self, setup: Setup, origin: Screen) -> None:
        super().__init__()
        self._setup = setup
        self.origin = origin
        rules = setup.rules
        self.stored = decks.StoredDeck(self.window.home, setup.lexicon)
        self._lengths = range(2, min(rules.board_size, rules.rack_size + 1) + 1)
        self._usual_length = min(rules.board_size, rules.rack_size)
        self.length = self._usual_length
        self.selection = Selection()
        self.selected = SelectedRacks()
        self.card: decks.QuizCard | None = None
        self._typed = TextBuffer()
        self._is_from_a_game = False
        self._refusal: Message | None = None

    @property
    def deck(self) -> decks.Deck:
        return self.stored.deck

    def _wait_for(self, job: Job[Any], then: Callable[[], object], origin: Screen | None) -> None:
        note = msg("Finding racks, and what your games missed.")
        show_after(self.window, Preparation(msg("Anagram quiz"), note, job), then, origin)

    def begin(self) -> None:
        """Adds what the player missed in new games to the deck, and then shows the quiz."""
        search = search_new_games(self.window.home, self._setup, self.deck)
        if search is None:
            self._resume()
            return

        def go_on() -> None:
            if search.result:
                self.stored.change(partial(add_misses, search.result))
            self._resume()

        self._wait_for(search, go_on, self.origin)

    def _length_for(self, selection: Selection, wanted: int | None) -> int:
        """Returns the wanted length, unless these rules or this selection do not offer it."""
        if selection.own_list:
            return wanted or ANY_LENGTH
        return wanted if wanted and wanted in self._lengths else self._usual_length

    def _resume(self) -> None:
        """Goes on as the quiz was left. An own list that cannot be read now is dropped."""
        selection = self.deck.selection
        length = self._length_for(selection, self.deck.length)

        def work() -> Steps[tuple[Selection, int, SelectedRacks]]:
            try:
                selected = yield from select_racks(self._setup, selection, length)
                return selection, length, selected
            except ProblemError as error:
                why = error.problems[0].message
                notice = msg("Your own words cannot be read: {problem}", problem=why)
                self.window.notices.add(notice)
            rest = replace(selection, own_list="")
            selected = yield from select_racks(self._setup, rest, self._usual_length)
            return rest, self._usual_length, selected

        job = in_slices(work())
        self._wait_for(job, lambda: self._ask(*job.result), self.origin)

    def _select(self, selection: Selection, length: int) -> None:
        """Asks other racks. If an own list cannot be read, it says why and changes nothing."""
        is_new_list = selection.own_list != self.selection.own_list
        job = in_slices(select_racks(self._setup, selection, length))

        def show() -> None:
            if is_new_list:
                self._tell_of_own_list(job.result)
            self._ask(selection, length, job.result)

        self._wait_for(job, show, origin=self)

    def _choose_length(self, length: int) -> None:
        self._select(self.selection, length)

    def _narrow(self, selection: Selection) -> None:
        is_same_list = selection.own_list == self.selection.own_list
        wanted = self.length if is_same_list else None
        self._select(selection, self._length_for(selection, wanted))

    def _open_narrowing(self) -> None:
        self.open(NarrowingDialog(self._setup.rules, self.selection, self._narrow))

    def _tell_of_own_list(self, selected: SelectedRacks) -> None:
        lines = [
            _("Line {line}: {problem}", line=str(warning.line), problem=warning.message)
            for warning in selected.warnings
        ]
        if left_out := selected.left_out:
            words = ", ".join(left_out[:_LEFT_OUT_SHOWN])
            if len(left_out) > _LEFT_OUT_SHOWN:
                words += f" … ({number(len(left_out))})"
            why = _(
                "These are not asked, since the word list, the tiles or the family filter do not "
                "allow them: {words}",
                words=words,
            )
            lines.insert(0, why)
        if lines:
            self.open(Announcement(msg("Your own words"), "\n".join(lines)))

    def _ask(self, selection: Selection, length: int, selected: SelectedRacks) -> None:
        stored_length = self._length_for(self.deck.selection, self.deck.length)
        if (selection, length) != (self.deck.selection, stored_length):
            self.stored.change(lambda deck: deck.select(selection, length))
        self.selection = selection
        self.length = length
        self.selected = selected
        self._next_card()
        self.window.show(self)

    def _ask_again(self) -> None:
        self.stored.change(lambda deck: deck.forget(self.selected.racks))
        self._next_card()

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self._setup.rules)

    def _next_card(self) -> None:
        setup = self._setup
        deck = self.deck
        self.card = None
        while rack := deck.next_rack(self.selected.racks, self.selection.is_narrowed):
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
            play_sound("full-rack" if card.is_solved else "score")
        self._record_answer(card, refusal)

    def _show_answers(self, card: decks.QuizCard) -> None:
        card.is_shown = True
        self._record_answer(card)

    def _record_answer(self, card: decks.QuizCard, refusal: Message | None = None) -> None:
        if card.is_over:
            self.stored.change(lambda deck: deck.answer(card.rack, card.is_solved))
        self._changed(refusal)

    def _answer_row(self, card: decks.QuizCard, word: str) -> Widget:
        icon, ink = panels.VALIDITY_MARKS[word in card.found]
        is_crowded = self.is_compact or len(word) > LARGEST_RACK + 1
        tiles = panels.small_tiles(self._setup.rules, word, side=22 if is_crowded else 30)
        [meaning] = panels.meanings(self._setup, [word])
        return Row(Icon(icon, ink, 16), tiles, meaning.growing())

    def _controls(self, card: decks.QuizCard) -> Widget:
        if card.is_over:
            onward = Button("next", _("Next rack"), self._next_card, icon="right", primary=True)
            return Row(Space(), onward, Space())
        guess = partial(self._guess, card)
        return Row(
            TextField("answer", self._typed, guess).growing(),
            Button("guess", _("Enter it"), guess, icon="check", primary=True),
            Button("reveal", _("Show answers"), partial(self._show_answers, card)),
        )

    def _card_rows(self, card: decks.QuizCard) -> list[Widget]:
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
        if not card and self.selection.is_narrowed:
            return _("Try another length, or narrow the quiz in another way.")
        if not card:
            return _("Try another length.")
        if card.is_over:
            return _("All found!") if card.is_solved else _("This rack will come back.")
        if self._is_from_a_game:
            return _("You could have played these tiles in one of your games.")
        if card.rack in self.deck.missed:
            return _("You missed this one before.")
        return _("Type each word that uses all the tiles.")

    def _length_choice(self) -> Widget:
        names = {}
        lengths = list(self._lengths)
        if self.selection.own_list:
            names[ANY_LENGTH] = _("Any length")
            lengths = sorted({*self.selected.lengths, self.length} - {ANY_LENGTH})
        names |= {n: ngettext("{count} tile", "{count} tiles", n) for n in lengths}
        return Choice("length", names, self.length, self._choose_length).named(_("Length"))

    def _heading_row(self) -> Widget:
        racks = self.selected.racks
        progress = counted(
            "Known: {known} of {count}. To repeat: {missed}.",
            count=len(racks),
            known=len(self.deck.known.intersection(racks)),
            missed=len(self.deck.to_repeat(racks, self.selection.is_narrowed)),
        )
        narrowing = describe(self.selection, self._setup.rules)
        summary = Column(
            Label(narrowing, SMALL.strong, "accent", lines=2, verbatim=True) if narrowing else None,
            Label(progress, SMALL, "muted"),
            gap=0,
        )
        narrow = Button(
            "narrow",
            _("Narrow"),
            self._open_narrowing,
            icon="target",
            selected=self.selection.is_narrowed,
        )
        return Row(summary.growing(3), self._length_choice().growing(2), narrow)

    def _nothing_to_ask(self) -> list[Widget]:
        if not self.selected.racks:
            return [Label(_("No rack fits."), BODY, align="centre").growing()]
        if not self.selection.is_narrowed:
            return [Label(_("You know every rack of this length."), BODY, align="centre").growing()]
        again = Button("again", _("Ask them again"), self._ask_again, icon="replay", primary=True)
        return [
            Label(_("You know all of these racks."), BODY, align="centre").growing(),
            Row(Space(), again, Space()),
        ]

    def build(self) -> Widget:
        body = Panel(
            self._heading_row(),
            *(self._card_rows(self.card) if self.card else self._nothing_to_ask()),
            pad=GAP if self.is_compact else 2 * GAP,
            gap=GAP if self.is_compact else 2 * GAP,
        )
        return page(
            self, _("Anagram quiz"), Centre(body.growing(), width=720, height=560), self._prompt()
        )
