"""Hangman's names for other programs; see docs/api.md."""

from spacewar_arcade.games.hangman.lists.shelf import list_ids, load_list
from spacewar_arcade.games.hangman.observation import Observation
from spacewar_arcade.games.hangman.setup import make_setup
from spacewar_arcade.games.hangman.state import BuyHint, GoOn, Guess

__all__ = ["BuyHint", "GoOn", "Guess", "Observation", "list_ids", "load_list", "make_setup"]
