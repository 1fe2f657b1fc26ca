"""Makes the setup of a game or a tournament."""

from collections.abc import Iterable, Sequence

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.numbers_file import read_numbers
from spacewar_arcade.games.hangman.content.tables.batches import thinned
from spacewar_arcade.games.hangman.rules.dealing import by_difficulty, still_used
from spacewar_arcade.games.hangman.rules.state import Setup, Word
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
    places = words.places  # where each word is in the list, by its spelling
    if not places:
        places = {alphabet.lower(word.text): place for place, word in enumerate(words.words)}
    used_spellings = still_used(map(alphabet.lower, played), places)
    used_places = {places[spelling] for spelling in used_spellings}
    ranked = tuple(by_difficulty(_words_to_keep(words.words, used_places), alphabet))
    used = {words.words[place] for place in used_places}
    return Setup(
        numbers=read_numbers(library),
        list_id=words.id,
        title=words.title,
        alphabet=alphabet,
        words=ranked,
        used=tuple(index for index, word in enumerate(ranked) if word in used),
        names=tuple(names),
        rounds=rounds,
        pictures=words.pictures,
    )


def _words_to_keep(words: Sequence[Word], used_places: set[int]) -> Sequence[Word]:
    """Thins a long list out evenly. Used words stay in it, so that it counts them."""
    if len(words) <= MOST_WORDS:
        return words
    unused = [word for place, word in enumerate(words) if place not in used_places]
    used = [words[place] for place in sorted(used_places)]
    return [*thinned(unused, MOST_WORDS), *used][:MOST_WORDS]
