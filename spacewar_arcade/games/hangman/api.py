"""Hangman's names for other programs; see docs/api.md."""

from spacewar_arcade.games.hangman.content.lists.shelf import list_ids, load_list
from spacewar_arcade.games.hangman.content.setup import make_setup
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.rules.state import BuyHint, GoOn, Guess

__all__ = ["BuyHint", "GoOn", "Guess", "Observation", "list_ids", "load_list", "make_setup"]
