from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.bots import play_out
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.games.battleships.game import GAME

AGAINST_EASY = (HUMAN, Player("easy"))


def new_battle(library, players=AGAINST_EASY, names=()):
    return Match(GAME, GAME.setups(library, 2)[0], players, names=names)


def finished_battle(library, players=AGAINST_EASY, names=()):
    match = new_battle(library, players, names)
    play_out(match, [GAME.bot("easy")] * 2)
    return match


def start_battle(home, library, players=AGAINST_EASY, names=()):
    """Saves a new match as the window does."""
    match = new_battle(library, players, names)
    Autosave.unused(home, GAME.id).begin(match)
    return match
