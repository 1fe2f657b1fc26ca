"""Says the word or the hint in the list's language, for children who cannot yet read.

These buttons say only what the board shows, so listening is no way to a better score.
"""

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.hangman.content.lists.languages import guess_code, read_alphabets
from spacewar_arcade.games.hangman.content.lists.shelf import look_up
from spacewar_arcade.games.hangman.lessons.observation import LessonObservation
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.views.play.spoken import hint_aloud
from spacewar_arcade.i18n import _
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.widgets import Button
from spacewar_arcade.ui.widgets.base import window


def language_of(seen: Observation, library: Library) -> str:
    """Returns the language of the match's list, or nothing if it is none that we know."""
    if isinstance(seen, LessonObservation) and seen.language:
        return seen.language
    try:
        language = look_up(library, seen.list_id).language
    except (InputError, ProblemError):  # The list is a host's, or has gone since the game began.
        language = ""
    return language or guess_code(seen.vocabulary, read_alphabets(library).languages) or ""


def _say(seen: Observation, text: str) -> None:
    window().narrator.say_in(language_of(seen, window().library), text)


def say_word_button(seen: Observation) -> Button:
    """Makes the button for a round that is over."""
    word = seen.board.word or ""
    return Button("say-word", _("Say the word"), lambda: _say(seen, word), icon="hangman-speech")


def say_hint_button(seen: Observation, small: bool) -> Button:
    """Makes the button that takes the place of the hint's own, once the hint shows."""
    hint = hint_aloud(seen.board)
    return Button(
        "hint", _("Say the hint"), lambda: _say(seen, hint), icon="hangman-speech", small=small
    )
