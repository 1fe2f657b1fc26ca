"""Reads the alphabets of the languages, and guesses which of them a list is in."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from spacewar_arcade.content.fields import Id
from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import Model, body, validate
from spacewar_arcade.games.hangman.rules.alphabet import Alphabet
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault

FILE = "rules/hangman/alphabets.yaml"
_LOANWORDS = 0.02  # a café among many plain words does not make a list French
LEAST_COVERAGE = 0.5  # the share of a list's letters that its language must have
_LONGEST_CODE = 3  # Anything longer may be a language's name.


def _letters(text: str) -> str:
    if not text.isalpha() or text != text.lower():
        raise Fault(msg("write small letters only, with nothing between them"))
    return text


def _single(text: str) -> str:
    if len(text) != 1:
        raise Fault(msg("one letter is needed here"))
    return text


_Letters = Annotated[str, AfterValidator(_letters)]
_Letter = Annotated[_Letters, AfterValidator(_single)]


class ListLanguage(Model):
    letters: _Letters = Field(description="The keyboard, in order.")
    vowels: _Letters = Field(description="The letters that score as vowels.")
    accented: _Letters = Field(
        "", description="Its letters that have no key of their own. They help to recognise it."
    )
    spelled: dict[_Letter, _Letters] = Field(
        {}, description="Letters that are played as others, such as `œ: oe`."
    )
    capitals: dict[_Letter, Annotated[str, AfterValidator(_single)]] = Field(
        {}, description="Capitals that are not the usual ones, such as `i: İ`."
    )
    alike: list[_Letters] = Field(
        [],
        description="Groups of letters that the key of the first reveals, such as `[כך, מם]`.",
    )
    typical: list[_Letters] = Field(
        [],
        description="For the first language: groups of letters that mark its words, so that a "
        "borrowed word does not make a list foreign.",
    )

    @model_validator(mode="after")
    def _vowels_are_letters(self) -> Self:
        if set(self.vowels) - set(self.letters):
            raise Fault(msg("every vowel must be among the letters"), "vowels")
        return self

    @property
    def all_letters(self) -> set[str]:
        return {
            *self.letters,
            *self.accented,
            *self.spelled,
            *self.capitals.values(),
            *"".join(self.alike),
        }

    @property
    def alphabet(self) -> Alphabet:
        letters = "".join(dict.fromkeys(self.letters))
        spelled = tuple(self.spelled.items())
        capitals = tuple(self.capitals.items())
        return Alphabet(letters, self.vowels, spelled, capitals, tuple(self.alike))


class Alphabets(Model):
    languages: dict[Id, ListLanguage] = Field(min_length=1, description="By language code.")


Languages = Mapping[str, ListLanguage]


def read_alphabets(library: Library, name: str = FILE) -> Alphabets:
    return validate(body(load_yaml(library, name), "hangman-alphabets"), Alphabets, library)


def known_code(written: str, languages: Languages) -> str | None:
    """Finds a language by a code such as pt-BR or sr@latin, or by a name such as Deutsch."""
    code = re.sub("@.*latin", "_latn", written.strip().lower().replace("-", "_"))
    for candidate in (code, re.split("[_@]", code)[0]):
        if candidate in languages:
            return candidate
    if len(code) <= _LONGEST_CODE:
        return None
    for known in languages:
        if any(language_name(known, spoken).lower() == code for spoken in ("en", known)):
            return known
    return None


def language_name(code: str, spoken: str) -> str:
    from babel import Locale, UnknownLocaleError

    try:
        return str(Locale.parse(spoken).languages.get(code.split("_")[0], code))
    except (UnknownLocaleError, ValueError):
        return code


def letter_counts(words: Sequence[str]) -> Counter[str]:
    # İ stays a capital, since it gives Turkish away.
    parts = "".join(words).split("İ")
    text = "İ".join(part.lower() for part in parts)
    return Counter(filter(str.isalpha, text))


def coverage(language: ListLanguage, counts: Counter[str]) -> float:
    """Returns the share of a list's letters that the language has."""
    letters = language.all_letters
    alphabet = language.alphabet
    covered = 0
    for letter, count in counts.items():
        if letter in letters or _is_written_in(letter, alphabet):
            covered += count
    return covered / counts.total() if counts else 0


def _is_written_in(letter: str, alphabet: Alphabet) -> bool:
    """Tells whether a letter has no case and has keys in the alphabet, whatever its marks."""
    return letter == letter.upper() and set(alphabet.keys(letter)) <= set(alphabet.letters)


def _are_loanwords(words: Sequence[str], counts: Counter[str], language: ListLanguage) -> bool:
    """Tells whether the words with letters from outside a language are few enough to be loans."""
    foreign = {letter for letter in counts if letter not in language.letters}
    borrowed = len([word for word in words if not foreign.isdisjoint(word.lower())])
    has_one_accent = borrowed == 1 and len(words) > 1 and foreign == {"é"}
    if borrowed < _LOANWORDS * len(words) or has_one_accent:
        return True
    typical = [word for word in words if any(group in word.lower() for group in language.typical)]
    return borrowed < len(typical)


def guess_code(words: Sequence[str], languages: Languages) -> str | None:
    """Picks the first language if it will do, or else the one that has most of the letters."""
    counts = letter_counts(words)
    first = next(iter(languages))
    if _are_loanwords(words, counts, languages[first]):
        return first

    def merit(code: str) -> tuple[float, int]:
        language = languages[code]
        # Turkish has a key for ş, where Romanian only puts up with it, so Turkish wins a tie.
        respelled = sum(counts[letter] for letter in "şţ" if letter in language.spelled)
        return coverage(language, counts), -respelled

    best = max(languages, key=merit)
    return best if coverage(languages[best], counts) >= LEAST_COVERAGE else None


def with_keys_for(alphabet: Alphabet, words: Sequence[str]) -> Alphabet:
    """Adds a key for each letter that no key reveals, so that every word can be won."""
    used = "".join(set(alphabet.lower(" ".join(words))))
    missing = set(alphabet.keys(used)) - {" ", *alphabet.letters}
    return replace(alphabet, letters=alphabet.letters + "".join(sorted(missing)))
