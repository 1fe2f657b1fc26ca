"""Puts a round into words, for a player who listens."""

from collections.abc import Sequence

from spacewar_arcade.games.hangman.rules.observation import Observation, RoundBoard
from spacewar_arcade.games.hangman.rules.state import Dealt, Event, Guessed, HintBought
from spacewar_arcade.i18n import _, ngettext, pgettext
from spacewar_arcade.ui.access.outline import sentences
from spacewar_arcade.ui.match.readings import Reading


def place_words(shown: str | None) -> str:
    if shown is None:
        return pgettext("hidden letter", "blank")
    if shown == " ":
        return pgettext("in a word", "space")
    if shown == "-":  # A voice would pass over it.
        return pgettext("in a word", "hyphen")
    return shown


def pattern_words(board: RoundBoard) -> str:
    if board.is_over:
        return board.word or ""
    return ", ".join(map(place_words, board.pattern))


def hint_aloud(board: RoundBoard) -> str:
    """Returns the hint with a pause where the word is blanked out."""
    if board.picture and not board.hint:  # Its file's name would tell the word.
        return _("A picture")
    return (board.hint or "").replace("___", "…")


def hint_words(board: RoundBoard) -> str:
    return _("{name}: {text}", name=_("Hint"), text=hint_aloud(board))


def letter_by_letter(seen: Observation, text: str) -> str:
    letters = map(place_words, seen.alphabet.shown_letters(text))
    return ", ".join(letters) or pgettext("letters", "None")


def spelling_verdict(seen: Observation) -> list[str]:
    board = seen.board
    if board.is_solved:
        return position_words(board)
    return [
        _("Not quite. You spelt:"),
        letter_by_letter(seen, board.wrong_guesses[0]),
        _("The word was {word}.", word=board.word),
        letter_by_letter(seen, board.word or ""),
    ]


def _guesses_left_words(board: RoundBoard) -> str:
    return ngettext("{count} wrong guess left", "{count} wrong guesses left", board.guesses_left)


def _letters_words(seen: Observation, keys: Sequence[str]) -> str:
    return ", ".join(map(seen.alphabet.upper, keys)) or pgettext("letters", "None")


def position_words(board: RoundBoard) -> list[str]:
    """Tells of a round that is new to the listener, or of how it ended."""
    if board.is_solved:
        return [_("That is the word!"), board.word or ""]
    if board.is_over:
        return [_("Out of guesses"), _("The word was {word}.", word=board.word)]
    if all(shown is None for shown in board.pattern):
        word = ngettext("{count} letter", "{count} letters", len(board.pattern))
    else:
        word = pattern_words(board)
    return [word, _guesses_left_words(board)]


def _verdict_words(seen: Observation, guess: Guessed) -> str:
    letter = seen.alphabet.upper(guess.letter)
    if guess.places:
        return _("Yes, {letter}.", letter=letter)
    if len(guess.letter) > 1:
        return _("“{word}” is not the word.", word=guess.letter)
    return _("No {letter}.", letter=letter)


def _words_after_guess(board: RoundBoard, guess: Guessed) -> list[str]:
    if board.is_over:
        return position_words(board)
    if guess.places:
        return [pattern_words(board)]
    return [_guesses_left_words(board)]


def event_words(seen: Observation, events: Sequence[Event]) -> list[str]:
    board = seen.board
    told = []
    for event in events:
        if isinstance(event, Guessed):
            told += [_verdict_words(seen, event), *_words_after_guess(board, event)]
        elif isinstance(event, HintBought):
            told.append(hint_words(board))
        elif isinstance(event, Dealt):
            told += [_("Round {round}", round=event.round), *position_words(board)]
    return told


def round_readings(seen: Observation) -> list[Reading]:
    board = seen.board

    def wrong_letters() -> str:
        return sentences([_letters_words(seen, board.wrong_guesses), _guesses_left_words(board)])

    def untried_letters() -> str:
        untried = [key for key in seen.alphabet.letters if key not in board.guessed]
        return _letters_words(seen, untried)

    return [
        Reading("1", _("The word so far"), lambda: pattern_words(board)),
        Reading("2", _("Wrong letters"), wrong_letters),
        Reading("3", _("Untried letters"), untried_letters),
        _hint_reading(board),
    ]


def spelling_readings(seen: Observation, written: str) -> list[Reading]:
    so_far = Reading("1", _("The word so far"), lambda: letter_by_letter(seen, written))
    return [so_far, _hint_reading(seen.board)]


def _hint_reading(board: RoundBoard) -> Reading:
    def hint() -> str:
        if board.shows_hint:
            return hint_aloud(board)
        return _("The hint is still hidden.") if board.has_hint else _("This word has no hint.")

    return Reading("4", _("Hint"), hint)
