"""Hangman's entry in the registry."""

from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.i18n import msg, pmsg

INFO = GameInfo(
    id="hangman",
    title=pmsg("game", "Hangman"),
    pitch=msg("Find the word before the picture is finished."),
    picture="assets/images/cards/hangman.jpg",
    options=HangmanOptions,
    sim_bots="hard,easy",
)
