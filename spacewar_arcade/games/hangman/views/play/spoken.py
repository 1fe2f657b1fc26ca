"""Puts a round into words, for a player who listens."""

from collections.abc import Sequence

from spacewar_arcade.games.hangman.rules.observation import Observation, RoundBoard
from spacewar_arcade.games.hangman.rules.state import Dealt, Event, Guessed, HintBought
from spacewar_arcade.i18n import _, ngettext, pgettext
from spacewar_arcade.ui.access.outline import sentences
from spacewar_arcade.ui.match.readings import Reading


def _place_words(shown: str | None) -> str:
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
    return ", ".join(map(_place_words, board.pattern))


def hint_aloud(board: RoundBoard) -> str:
    """Returns the hint with a pause where the word is blanked out."""
    return (board.hint or "").replace("___", "…")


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


def event_words(seen: Observation, events: Sequence[Event]) -> list[str]:
    board = seen.board
    told = []
    for event in events:
        if isinstance(event, Guessed):
            letter = seen.alphabet.upper(event.letter)
            if event.places:
                told.append(_("Yes, {letter}.", letter=letter))
            else:
                told.append(_("No {letter}.", letter=letter))
            if board.is_over:
                told += position_words(board)
            elif event.places:
                told.append(pattern_words(board))
            else:
                told.append(_guesses_left_words(board))
        elif isinstance(event, HintBought):
            told.append(_("{name}: {text}", name=_("Hint"), text=hint_aloud(board)))
        elif isinstance(event, Dealt):
            told += [_("Round {round}", round=event.round), *position_words(board)]
    return told


def round_readings(seen: Observation) -> list[Reading]:
    board = seen.board

    def wrong_letters() -> str:
        return sentences([_letters_words(seen, board.wrong), _guesses_left_words(board)])

    def untried_letters() -> str:
        untried = [key for key in seen.alphabet.letters if key not in board.guessed]
        return _letters_words(seen, untried)

    def hint() -> str:
        if board.hint:
            return hint_aloud(board)
        return _("The hint is still hidden.") if board.has_hint else _("This word has no hint.")

    return [
        Reading("1", _("The word so far"), lambda: pattern_words(board)),
        Reading("2", _("Wrong letters"), wrong_letters),
        Reading("3", _("Untried letters"), untried_letters),
        Reading("4", _("Hint"), hint),
    ]
