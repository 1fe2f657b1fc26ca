"""Hangman's own settings, and the choices that it remembers."""

from typing import Literal

from pydantic import Field

from spacewar_arcade.games.hangman.spec import HANGMAN
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.settings import Settings

Sitter = Literal["human", "easy", "hard", "nobody"]


class Hangman(Settings):
    picture: str = Field("gallows", description="The name of a file in rules/hangman/pictures/.")
    words: str = Field("", description="The word list chosen last.")
    name: str = Field("", description="The name given last for the top ten.")
    rounds: int = Field(0, ge=0, le=1000, description="A tournament's rounds; 0 is the usual.")
    seat1: Sitter = Field("human", description="Who plays first in a tournament.")
    seat2: Sitter = Field("human", description="Who plays second.")
    seat3: Sitter = Field("nobody", description="Who plays third.")
    seat4: Sitter = Field("nobody", description="Who plays fourth.")
    name1: str = Field("", description="The first player's name.")
    name2: str = Field("", description="The second player's name.")
    name3: str = Field("", description="The third player's name.")
    name4: str = Field("", description="The fourth player's name.")


def preferences(home: Home) -> Hangman:
    return home.game_settings(HANGMAN.id, Hangman)


def remember(home: Home, **changes: object) -> None:
    home.change_game_settings(HANGMAN.id, Hangman, **changes)
