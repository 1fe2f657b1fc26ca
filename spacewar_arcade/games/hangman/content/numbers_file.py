"""Reads the file that holds the numbers of Hangman's rules."""

from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import body, validate
from spacewar_arcade.games.hangman.rules.numbers import HangmanNumbers

FILE = "rules/hangman/standard.yaml"


def read_numbers(library: Library, name: str = FILE) -> HangmanNumbers:
    return validate(body(load_yaml(library, name), "hangman-rules"), HangmanNumbers, library)
