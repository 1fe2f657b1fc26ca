"""Settles a word list's language and its keyboard, from its settings and its words."""

from dataclasses import replace

from spacewar_arcade.games.hangman.content.lists import languages as list_languages
from spacewar_arcade.games.hangman.content.lists.languages import LEAST_COVERAGE, Languages
from spacewar_arcade.games.hangman.content.tables.sheet import Sheet
from spacewar_arcade.games.hangman.rules.alphabet import Alphabet, bare
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import suggest


def choose_language(sheet: Sheet, words: list[str], languages: Languages) -> str:
    """Returns the language that the list names if its words fit that, and otherwise a guess."""
    written = sheet.settings.get("language")
    path = sheet.path
    code = list_languages.known_code(written.value, languages) if written else None
    if path.suffix.lower() == ".kvtml" and code in (None, "en"):
        # KHangMan keeps a folder a language, and its converter marks files of any language "en".
        code = list_languages.known_code(path.absolute().parent.name, languages) or code
    if written and not code and "alphabet" not in sheet.settings:
        why = msg("the alphabet of “{name}” is not known, so it was guessed", name=written.value)
        sheet.warn(written.line, suggest(why, written.value, languages))
    if code:
        counts = list_languages.letter_counts(words)
        if list_languages.coverage(languages[code], counts) >= LEAST_COVERAGE:
            return code
    if written and code:
        why = msg("the words are not in the alphabet of “{name}”, so it was guessed", name=code)
        sheet.warn(written.line, why)
    return list_languages.guess_code(words, languages) or ""


def _distinct_letters(text: str) -> str:
    return "".join(dict.fromkeys(filter(str.isalpha, text)))


def choose_alphabet(sheet: Sheet, usual: Alphabet | None) -> Alphabet:
    """Returns the language's alphabet, with any keys and vowels that the list itself sets."""
    alphabet = usual or Alphabet(letters="", vowels="")
    # Python lowers İ to two characters.
    if keys := _distinct_letters(sheet.setting("alphabet").replace("İ", "i").lower()):
        alphabet = _with_own_keys(alphabet, keys)
    if vowels := _distinct_letters(alphabet.lower(sheet.setting("vowels"))):
        alphabet = replace(alphabet, vowels=vowels)
    return alphabet


def _with_own_keys(alphabet: Alphabet, keys: str) -> Alphabet:
    vowels = "".join(letter for letter in keys if bare(letter) in alphabet.vowels)
    # A letter that has a key of its own is no longer played as another.
    spelled = tuple(
        (letter, spelling) for letter, spelling in alphabet.spelled if letter not in keys
    )
    alike = tuple(group for group in alphabet.alike if set(group) & set(keys) == {group[0]})
    return Alphabet(keys, vowels, spelled, alphabet.capitals, alike)
