"""A lesson under way, large enough for a projector."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cached_property, partial

from arcade import key

from spacewar_arcade.games.hangman.lessons.observation import LessonObservation
from spacewar_arcade.games.hangman.lessons.rules import NOTHING_TO_UNDO
from spacewar_arcade.games.hangman.lessons.spelling import extra_keys
from spacewar_arcade.games.hangman.lessons.state import (
    End,
    MarkAbsent,
    Secret,
    SkipPupil,
    Spell,
    Undo,
)
from spacewar_arcade.games.hangman.rules.state import LONGEST_WORD, BuyHint, Dealt, Event
from spacewar_arcade.games.hangman.views.lessons import scoreboard
from spacewar_arcade.games.hangman.views.lessons.dictation import ReadOutDialog, task_words
from spacewar_arcade.games.hangman.views.lessons.register import RegisterDialog
from spacewar_arcade.games.hangman.views.play import spoken
from spacewar_arcade.games.hangman.views.play.board_parts import drawn_picture
from spacewar_arcade.games.hangman.views.play.board_view import BoardView
from spacewar_arcade.games.hangman.views.play.chalkboard import Chalkboard
from spacewar_arcade.games.hangman.views.play.keyboard import guessing_keyboard, writing_keyboard
from spacewar_arcade.games.hangman.views.play.saying import language_of, say_hint_button
from spacewar_arcade.games.hangman.views.play.spelling_board import SpellingBoard
from spacewar_arcade.i18n import _, msg, pgettext, pmsg
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.access.outline import sentences
from spacewar_arcade.ui.dialogs.common import NameDialog, Question
from spacewar_arcade.ui.dialogs.pause import PauseAction
from spacewar_arcade.ui.match.readings import Reading
from spacewar_arcade.ui.match.typed_move import TYPING_KEYS
from spacewar_arcade.ui.render.look import GAP, Ink, look
from spacewar_arcade.ui.widgets import Button, Centre, Column, Row, Strip, Widget
from spacewar_arcade.ui.widgets.base import ENTER

_BEFORE_SAYING = 0.7  # seconds, in which the board is wiped
_BESIDE_KEYS = 140  # points, which grow with large text
_MOST_TYPED = 3 * LONGEST_WORD  # Korean is typed with up to three keys for a syllable.


class HangmanLessonView(BoardView[LessonObservation]):
    picture_setting = "lesson_picture"
    _turn_told = ""
    _typed = ""  # of a whole word, until it is handed in
    _is_guessing_word = False  # in an ordinary round
    _seconds_to_saying: float | None = _BEFORE_SAYING

    @property
    def _is_writing(self) -> bool:
        return (self.seen.is_spelling or self._is_guessing_word) and not self.seen.board.is_over

    # The voice

    @cached_property
    def _language(self) -> str:
        return language_of(self.seen, self.window.library)

    @cached_property
    def _has_voice(self) -> bool:
        return self.window.narrator.can_say(self._language)

    def _say_word(self) -> None:
        self.window.narrator.say_in(self._language, self.seen.dictation)

    def _say_new_word(self, seconds: float) -> None:
        if self._seconds_to_saying is None or not (self.seen.is_spelling and self._is_writing):
            return
        self.window.wake()
        self._seconds_to_saying -= seconds
        if self._seconds_to_saying <= 0:
            self._seconds_to_saying = None
            # It would cut a screen reader short, whose user is told of the key instead.
            if self._has_voice and not self.window.narrator.is_heard:
                self._say_word()

    # Writing a whole word

    def _set_typed(self, typed: str) -> None:
        self._typed = unicodedata.normalize("NFC", typed)[:_MOST_TYPED]
        self.refusal = None
        if not (self.window.using_keys or self.seen.board.is_over):
            self.layer.focus_key = "board"  # Enter must not press a key that was clicked again.
        self.refresh()

    def _add_sign(self, sign: str) -> None:
        if sign == " " and self._typed[-1:] in ("", " "):
            return
        self._set_typed(self._typed + sign)
        self.window.speaker.interface("click")
        self.window.narrator.announce(spoken.place_words(self.seen.alphabet.upper(sign)))

    def _erase(self) -> None:
        self._set_typed(self._typed[:-1])
        self.window.narrator.announce(spoken.letter_by_letter(self.seen, self._typed))

    def _hand_in(self) -> None:
        if self._is_writing:
            self.play(Spell(self._typed))
        if not self.refusal:
            self._set_guessing_word(False)

    def _set_guessing_word(self, is_on: bool) -> None:
        self._is_guessing_word = is_on
        self._set_typed("")
        if not self.seen.board.is_over:
            self.layer.focus_key = "board"
        if is_on:
            self.window.narrator.announce(self._prompt())

    def _undo(self) -> None:
        taken_back = self.seen.last_guess
        self.effects.finish()
        self.play(Undo())
        if taken_back:
            self.last_guess = None
            self.layer.focus_key = "board"
            self.window.narrator.announce(_("“{text}” is taken back.", text=taken_back))
            if self.seen.is_spelling:  # Only the slip need be mended.
                self._set_typed(taken_back)

    def handle_letter(self, letter: str) -> bool:
        if not self._is_writing:
            if letter in TYPING_KEYS and not self.seen.board.is_over:
                self._set_guessing_word(True)
                return True
            return super().handle_letter(letter)
        is_for_a_button = letter == " " and self.layer.focus_key != "board"
        if letter.isprintable() and not (letter.isdigit() or is_for_a_button):
            self.layer.focus_key = "board"  # Enter then hands the word in.
            self._add_sign(letter.replace("i\u0307", "i"))  # İ arrives as i and a dot.
        return True

    def catch_key(self, symbol: int) -> bool:
        if self._is_writing and self.layer.focus_key == "board" and symbol in (*ENTER, key.SPACE):
            if symbol in ENTER:
                self._hand_in()
            return True
        return super().catch_key(symbol)

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.BACKSPACE and self._is_writing:
            self._erase()
        elif symbol == key.BACKSPACE:
            self._undo()
        elif symbol == key.F2 and self.seen.is_spelling:
            self._hear_word()
        elif symbol == key.SPACE and self._is_writing:
            return False  # It presses the button that has the focus.
        else:
            return super().handle_key(symbol, modifiers)
        return True

    def _hear_word(self) -> None:
        if self._has_voice:
            self._say_word()
        else:
            self._read_out()

    def _read_out(self) -> None:
        self.reset_focus()
        self.open(ReadOutDialog(self.seen))

    def back(self) -> None:
        if self._is_guessing_word:
            self._set_guessing_word(False)
        else:
            super().back()

    # Following the lesson

    def table_changed(self) -> None:
        before = self.seen
        super().table_changed()
        if (self.seen.pupil, self.seen.dictation) != (before.pupil, before.dictation):
            self._typed = ""  # One pupil's letters must not count for the next.
            self._is_guessing_word = False
            self._seconds_to_saying = _BEFORE_SAYING

    def animate(self, events: Sequence[Event]) -> None:
        super().animate(events)
        if any(isinstance(event, Dealt) for event in events):
            self._set_guessing_word(False)
            self._seconds_to_saying = _BEFORE_SAYING

    def advance(self, seconds: float) -> None:
        if self.table.outcome:
            self.flow.show_result()
        else:
            self._say_new_word(seconds)
            super().advance(seconds)

    # What is announced

    def hint_key_words(self) -> str:
        return pgettext("key does", "Hint")

    def _task(self) -> str:
        board = self.seen.board
        return task_words(self.seen, self._has_voice, bool(board.hint or drawn_picture(board)))

    def _position_words(self) -> list[str]:
        seen = self.seen
        if not seen.is_spelling:
            return spoken.position_words(seen.board)
        if seen.board.is_over:
            return spoken.spelling_verdict(seen)
        told = [self._task()]
        if seen.board.shows_hint:
            told.append(spoken.hint_words(seen.board))
        if self._has_voice:
            told.append(_("F2 says the word."))
        return told

    def words_for(self, events: Sequence[Event]) -> Sequence[object]:
        if self.seen.is_spelling:
            return self._position_words()
        return spoken.event_words(self.seen, events)

    def words_on_sitting_down(self) -> Sequence[object]:
        self._turn_told = self._turn_words()
        return [*self._position_words(), self._turn_told]

    def _turn_words(self) -> str:
        pupil = self.seen.pupil
        if pupil is None or self.seen.board.is_over:
            return ""
        return _("{player}’s turn", player=pupil.name)

    def follow_table(self, was_handing_over: bool = False) -> None:
        """Announces whose turn it is here, since skipping a pupil makes no event."""
        super().follow_table(was_handing_over)
        turn = self._turn_words()
        if turn != self._turn_told:
            self._turn_told = turn
            self.window.narrator.announce(turn)

    def readings(self) -> Sequence[Reading]:
        seen = self.seen

        def scores() -> str:
            teams = [_("{name}: {text}", name=name, text=points) for name, points in seen.teams]
            return sentences([scoreboard.solved_words(seen), *teams, self._turn_words()])

        readings = spoken.round_readings(seen)
        if seen.is_spelling:
            readings = spoken.spelling_readings(seen, seen.board.word or self._typed)
        return [*readings, Reading("5", _("Score"), scores)]

    # What is shown

    def build_table(self) -> Widget:
        seen = self.seen
        compact = self.is_compact
        space = GAP * (0.75 if compact else 1.25)
        banner = scoreboard.banner(seen, compact)
        body = Column(
            Row(banner.growing(), *self._tools(), *self.help_and_pause(), gap=4),
            scoreboard.scores(seen, compact),
            self.board_and_keys(self._below_board(), space).growing(),
            gap=space,
            pad=space,
        )
        return Column(
            Centre(body, width=1300, height=800).growing(), self.footer(self._strip()), gap=0
        )

    def make_board(self) -> Chalkboard | SpellingBoard:
        if self.seen.is_spelling:
            return SpellingBoard(self.seen, self._typed, self._task(), self._hand_in)
        typed = self._typed if self._is_writing else None
        return Chalkboard(
            self.seen, self.picture, self.effects, self._hurry, is_lesson=True, typed=typed
        )

    def _below_board(self) -> Widget:
        seen = self.seen
        why_no_undo = None if seen.last_guess else NOTHING_TO_UNDO
        undo = Button("undo", _("Undo"), self._undo, icon="replay", why_not=why_no_undo)
        if seen.board.is_over:
            onward = _("Next word") if seen.has_next_word else _("See the results")
            return self.go_on_button(onward, undo)
        if self._is_writing:
            extra = extra_keys(seen.alphabet, (*seen.vocabulary, seen.dictation))
            keyboard = writing_keyboard(seen.alphabet, extra, self._add_sign)
            buttons = self._writing_buttons()
        else:
            keyboard = guessing_keyboard(seen, self.guess)
            whole = Button(
                "whole",
                _("Whole word"),
                partial(self._set_guessing_word, True),
                icon="edit",
                small=look().is_text_large,
            )
            buttons = [undo, whole]
        beside = Column(*(button.growing() for button in buttons), gap=4)
        width = _BESIDE_KEYS * max(1, look().font_scale)
        return Row(keyboard.growing(), beside.sized(width), align="fill")

    def _writing_buttons(self) -> list[Button]:
        why_not = None if self._typed else _("Spell the whole word.")
        erase = Button("erase", _("Rub out"), self._erase, icon="left", why_not=why_not)
        if self._is_guessing_word and not self._typed:
            erase = Button(
                "erase", _("Cancel"), partial(self._set_guessing_word, False), icon="cross"
            )
        text = pgettext("a spelling", "Check")
        check = Button("check", text, self._hand_in, icon="check", primary=True, why_not=why_not)
        return [erase, check]

    def _tools(self) -> list[Widget]:
        board = self.seen.board

        def tool(key: str, icon: str, tip: str, action: Callable[[], object]) -> Widget:
            return Button(key, "", action, icon=icon, small=True, tip=tip)

        skip = _("Skip the next pupil") if board.is_over else _("Skip this pupil")
        tools = self._word_help_buttons()
        if self.seen.pupil is not None:
            tools.append(tool("pass", "skip", skip, partial(self.play, SkipPupil())))
            tools.append(tool("register", "person", _("Who is here?"), self._open_register))
        return tools

    def pause_actions(self) -> list[PauseAction]:
        actions = []
        if self.seen.pupil is not None:
            secret = _("Type a secret word")
            actions.append(PauseAction("secret", secret, "hidden", self._ask_for_secret))
        actions.append(PauseAction("end", _("End the lesson"), "flag", self._ask_to_end))
        return actions

    def _ask_to_end(self) -> None:
        text = msg("The results so far are shown.")
        yes = pmsg("a lesson", "End it")
        self.open(Question(msg("End the lesson?"), text, yes, partial(self.play, End())))

    def _word_help_buttons(self) -> list[Widget]:
        """Returns the buttons that tell more about the word."""
        board = self.seen.board
        if self.seen.is_spelling:
            return [] if board.is_over else self._dictation_buttons()
        if board.hint:
            return [say_hint_button(seen=self.seen, small=True)]
        if board.picture:
            return []
        why_not = None if board.has_hint else _("This word has no hint.")
        buy = partial(self.play, BuyHint())
        return [Button("hint", _("Hint"), buy, icon="hangman-bulb", small=True, why_not=why_not)]

    def _dictation_buttons(self) -> list[Widget]:
        """Offers ways to hear the word. Only the first has a text, and only if there is room."""
        ways = [("read-out", _("Read the word out"), self._read_out, "eye")]
        if self._has_voice:
            ways.insert(0, ("say-word", _("Say the word"), self._say_word, "hangman-speech"))
        buttons: list[Widget] = []
        for name, text, action, icon in ways:
            if buttons or look().is_text_large:
                buttons.append(Button(name, "", action, icon=icon, small=True, tip=text))
            else:
                buttons.append(Button(name, text, action, icon=icon, small=True))
        return buttons

    def _open_register(self) -> None:
        def mark(names: tuple[str, ...]) -> None:
            self.play(MarkAbsent(names))

        self.reset_focus()
        self.open(RegisterDialog(self.seen.pupils, self.seen.absent, mark))

    def _ask_for_secret(self, typed: str = "") -> None:
        title = self.refusal if typed else msg("Type a secret word")
        self.layer.focus_key = "board"
        yes = msg("Play it next")
        self.open(NameDialog(title, typed, yes, self._set_secret, LONGEST_WORD, is_secret=True))

    def _set_secret(self, word: str) -> None:
        is_under_way = bool(self.seen.last_guess)
        self.refusal = None
        self.play(Secret(word))
        if self.refusal:
            self._ask_for_secret(word)
        elif is_under_way:
            self.window.notices.add(msg("The secret word comes next."))

    def _prompt(self) -> str:
        board = self.seen.board
        if board.is_solved:
            return _("That is the word!")
        if board.is_over and self.seen.has_next_word:
            return _("This word will come back.")
        if board.is_over:
            return _("This word is kept for the next lesson.")
        if self.seen.is_spelling:
            return _("Type all of the word, then check it.")
        if self._is_guessing_word:
            return _("Type all of the word. A wrong one costs a star.")
        if self.seen.last_guess in board.wrong_words:
            return _("“{word}” is not the word.", word=self.seen.last_guess)
        return _("Type a letter, or click one.")

    def _key_hints(self) -> list[tuple[str, str]]:
        board = self.seen.board
        pause = (keys.escape(), pgettext("key does", "Pause"))
        undo = (keys.backspace(), _("Undo"))
        if board.is_over:
            return [(keys.enter(), pgettext("key does", "Go on")), undo, pause]
        check = (keys.enter(), pgettext("a spelling", "Check"))
        if self.seen.is_spelling:
            hear = _("Say the word") if self._has_voice else _("Read the word out")
            return [check, ("F2", hear), pause]
        if self._is_guessing_word:
            return [check, (keys.escape(), _("Cancel"))]
        hints = [(TYPING_KEYS[0], _("Whole word")), undo]
        if board.has_hidden_hint:
            hints.append(("F2", self.hint_key_words()))
        return [*hints, pause]

    def _strip(self) -> Widget:
        quotes_a_guess = bool(self.seen.board.wrong_words)
        ink: Ink = "warning" if self.refusal else "text"
        return Strip(
            self.refusal or self._prompt(), self._key_hints(), ink, verbatim=quotes_a_guess
        )
