"""Makes the setup of a game or a tournament."""

from collections.abc import Iterable, Sequence

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.numbers_file import read_numbers
from spacewar_arcade.games.hangman.rules.dealing import by_difficulty, still_used
from spacewar_arcade.games.hangman.rules.state import Setup
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError

SEATS = 4
MOST_WORDS = 5000  # in one setup, which is saved after every move


def make_setup(
    library: Library,
    words: WordList,
    names: Sequence[str] = ("",),
    rounds: int | None = None,
    *,
    played: Iterable[str] = (),
) -> Setup:
    """Makes a setup. `played` are the words of earlier games, in order. Raises InputError."""
    if not 1 <= len(names) <= SEATS:
        raise InputError(msg("Hangman is for one to four players."))
    if rounds is not None and rounds < 1:
        raise InputError(msg("A tournament needs at least one round."))
    alphabet = words.alphabet
    places = words.places or {alphabet.lower(word.text): n for n, word in enumerate(words.words)}
    used_spellings = still_used(map(alphabet.lower, played), places)
    used_places = {places[spelling] for spelling in used_spellings}
    chosen = list(words.words)
    if len(chosen) > MOST_WORDS:
        # A long list is thinned out evenly. Used words stay in it, so that it counts them.
        unused = [word for place, word in enumerate(chosen) if place not in used_places]
        spread = unused[:: max(1, len(unused) // MOST_WORDS)]
        chosen = [*spread, *(chosen[place] for place in sorted(used_places))][:MOST_WORDS]
    ranked = tuple(by_difficulty(chosen, alphabet))
    used = {words.words[place] for place in used_places}
    indexes = tuple(index for index, word in enumerate(ranked) if word in used)
    numbers = read_numbers(library)
    return Setup(numbers, words.id, words.title, alphabet, ranked, indexes, tuple(names), rounds)
