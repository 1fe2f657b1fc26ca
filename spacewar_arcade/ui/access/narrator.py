"""Keeps screen readers and the voice in step with the window. With neither, it does nothing."""

from collections import deque
from itertools import count

from spacewar_arcade import i18n
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.ui.access import outline
from spacewar_arcade.ui.access.readers import ScreenReaders
from spacewar_arcade.ui.access.voice import NoVoice, Voice
from spacewar_arcade.ui.items import Item
from spacewar_arcade.ui.render.look import look
from spacewar_arcade.ui.screen import Window

NO_VOICE = msg("This computer has no voice that the game can use.")
_ANNOUNCEMENTS_KEPT = 3  # A reader's user can go back to these.


def _change_in(before: Item, now: Item) -> str:
    """Returns what to say of a control that has kept the focus."""
    words = outline.state_words(now)
    if words == outline.state_words(before):
        return ""
    if now.role == "field":
        return words.removeprefix(before.value)  # What was typed is echoed, and not all before it.
    return words


class Narrator:
    def __init__(self, window: Window) -> None:
        self.readers = ScreenReaders(window)
        self.is_stale = True  # The window sets this whenever something may have changed.
        self._window = window
        self._voice: Voice | None = None
        self._has_no_voice = False
        self._news: list[str] = []
        self._numbers = count()
        self._said: deque[tuple[int, str]] = deque(maxlen=_ANNOUNCEMENTS_KEPT)
        self._screen: object = None
        self._top: object = None
        self._focused: Item | None = None
        self._may_interrupt = False

    @property
    def _is_speaking(self) -> bool:
        return self._window.home.display.values.speech and not self._has_no_voice

    @property
    def is_heard(self) -> bool:
        return self.readers.is_listening or self._is_speaking

    def announce(self, *texts: object) -> None:
        if self.is_heard:
            self._news += filter(None, map(str, texts))
            self._window.wake()

    def note_input(self) -> None:
        """A player who presses a key has heard enough."""
        self._may_interrupt = True
        self.is_stale = True

    def read_screen(self) -> None:
        self.announce(outline.whole_text(outline.outline_of(self._window.showing)))

    def switch_speech(self, is_on: bool) -> None:
        self._has_no_voice = False
        self._window.change_settings(speech=is_on)
        if is_on:
            self._focused = None
            self.announce(_("Speech is on. Tab moves on, and the key 0 reads the whole screen."))
        elif self._voice:
            self._voice.hush()

    def _started_voice(self) -> Voice:
        """Raises NoVoice."""
        if self._voice is None:
            self._voice = Voice()
        return self._voice

    def _speak(self, text: str, language: str, interrupts: bool) -> None:
        try:
            rate = self._window.home.display.values.speech_rate
            self._started_voice().say(text, language, rate, interrupts)
        except NoVoice:
            self._voice = None
            self._has_no_voice = True
            self._window.notices.add(NO_VOICE)

    def can_say(self, language: str) -> bool:
        try:
            voice = self._started_voice()
        except NoVoice:
            return False
        return voice.knows(language)

    def say_in(self, language: str, text: str) -> None:
        try:
            voice = self._started_voice()
        except NoVoice:
            self._window.notices.add(NO_VOICE)
            return
        if voice.knows(language):
            self._speak(text, language, interrupts=True)
        else:  # In another language's voice, a word would teach a child the wrong sounds.
            self._window.notices.add(msg("This computer has no voice for that language."))

    def tick(self) -> None:
        if not self.is_heard:
            self._screen = None
            self._top = None
            return
        window = self._window
        # An action may replace the screen, and so each waits for the tree after the last.
        if not self.is_stale and window.input_blocked_for <= 0 and self.readers.obey_one():
            window.use_keys(True)
            window.wake()
            self.note_input()
        if not window.closed and (self.is_stale or self._news or self.readers.wants_tree):
            self._tell()

    def _tell(self) -> None:
        screen = self._window.showing
        tree = outline.outline_of(screen)
        news = self._news
        self._news = []
        self.is_stale = False
        if screen is not self._screen:
            news.insert(0, outline.introduction(screen, tree))
        opening = []
        if screen.top is not self._top:
            self.readers.writer.start_anew()
            self._focused = None
            if screen.dialogs:  # A screen reader reads a dialog by itself.
                dialog = tree.children[0]
                opening = [dialog.name, dialog.description]
        self._screen = screen
        self._top = screen.top
        if self.readers.is_listening:
            if text := outline.sentences(news):
                self._said.append((next(self._numbers), text))
            self.readers.publish(tree, self._said, look().scale)
        if self._is_speaking:
            self._speak_of(tree, [*news, *opening])

    def _speak_of(self, tree: Item, news: list[str]) -> None:
        focused = tree.focused
        before = self._focused
        self._focused = focused
        if focused and before and focused.key == before.key:
            news.append(_change_in(before, focused))
        elif focused:
            news.append(outline.spoken(focused))
        if text := outline.sentences(news):
            self._speak(text, i18n.current().code, self._may_interrupt)
            self._may_interrupt = False

    def close(self) -> None:
        self.readers.close()
        if self._voice:
            self._voice.hush()
        self._voice = None
