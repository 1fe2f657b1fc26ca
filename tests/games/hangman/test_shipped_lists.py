import lzma
import re
from functools import cache

import pytest

from spacewar_arcade.api import Library
from spacewar_arcade.games.hangman.api import list_ids
from tests.games.hangman.helpers import shipped
from tests.helpers import ROOT

GENERAL = {"english": 2500, "german": 300, "french": 300, "spanish": 300}
THEMED = [name for name in list_ids(Library()) if name not in GENERAL]
DICTIONARIES = {"en": "english", "fr": "french", "es": "spanish"}
NAMES = {"jupiter", "neptune", "pluto", "saturn", "uranus"}  # which a dictionary leaves out
UNFIT = {"beer", "blood", "bomb", "dead", "die", "drunk", "gun", "hate", "kill", "stupid", "war"}


@cache
def dictionary(language):
    path = ROOT / "assets/lexicons" / DICTIONARIES[language] / "words.txt.xz"
    return set(lzma.decompress(path.read_bytes()).decode().split())


@pytest.mark.parametrize("name", [*GENERAL, *THEMED])
def test_a_list_is_long_enough_and_has_no_duplicate_or_fault(name):
    words = shipped(name)
    assert len({word.text.lower() for word in words.words}) == len(words.words)
    assert len(words.words) >= GENERAL.get(name, 40)
    assert words.warnings == ()  # a duplicate in the file would be one
    said = {part for word in words.words for part in re.findall(r"\w+", " ".join(word).lower())}
    assert words.language != "en" or not said & UNFIT


@pytest.mark.parametrize("name", ["english", "french", "spanish", *THEMED])
def test_every_word_is_in_the_dictionary(name):
    words = shipped(name)
    known = dictionary(words.language)
    # The French dictionary has no œ, and the Spanish one no accent but ñ.
    spell = words.alphabet.keys if words.language == "es" else words.alphabet.lower
    unknown = {
        text
        for text in (spell(word.text) for word in words.words)
        if text not in known and not known.issuperset(re.split("[ -]", text))
    }
    assert unknown <= NAMES


def test_every_first_word_has_a_picture_of_its_own():
    words = shipped("first-words")
    assert list(words.pictures) == [word.text for word in words.words]
    assert len({(ROOT / name).read_bytes() for name in words.pictures.values()}) == len(words.words)


def test_themed_words_have_hints_that_do_not_give_them_away():
    assert len(THEMED) >= 8
    for word in (word for name in THEMED for word in shipped(name).words):
        assert word.hint
        assert word.text.lower() not in word.hint.lower()
