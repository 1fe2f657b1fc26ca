"""Starts a new game, after asking about the one under way."""

from collections.abc import Sequence

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.engine.match import HUMAN, Match, Player
from spacewar_arcade.engine.tables.local import Table
from spacewar_arcade.games.hangman.content.lists.reader import WordList
from spacewar_arcade.games.hangman.content.setup import make_setup
from spacewar_arcade.games.hangman.records import results_of, words_played
from spacewar_arcade.games.hangman.settings import remember
from spacewar_arcade.games.hangman.spec import HANGMAN
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, Question
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.window import Window


def saved_game(window: Window) -> Table | None:
    autosave = Autosave(window.home, HANGMAN)
    try:
        return autosave.resume() if autosave.exists() else None
    except ProblemError:  # the next save sets it aside, and says so
        return None


def is_worth_keeping(table: Table | None) -> bool:
    if table is None or table.outcome:
        return False
    seen = table.observe()
    return bool(seen.board.guessed or seen.standings[0].words)


def new_game(
    window: Window,
    words: WordList,
    seed: int | None = None,
    names: Sequence[str] = ("",),
    players: Sequence[Player] = (HUMAN,),
    rounds: int | None = None,
) -> Screen:
    """Replaces the saved game. Raises ProblemError when the rules cannot be read."""
    # The screens that end a game start the next one.
    from spacewar_arcade.games.hangman.views.game import Game

    home = window.home
    if old := saved_game(window):
        home.scores.record(results_of(old))
    # A seed repeats a game only if earlier games have no say in its words.
    played = words_played(home.scores, words.id) if seed is None else ()
    setup = make_setup(window.library, words, names, rounds, played=played)
    remember(home, words=words.id)
    autosave = Autosave(home, HANGMAN)
    return Game(autosave.begin(Match(HANGMAN, setup, players, seed)), autosave)


def start(
    screen: Screen,
    words: WordList,
    seed: int | None = None,
    names: Sequence[str] = ("",),
    players: Sequence[Player] = (HUMAN,),
    rounds: int | None = None,
) -> None:
    def begin() -> None:
        try:
            screen.window.show(new_game(screen.window, words, seed, names, players, rounds))
        except ProblemError as error:
            screen.open(ProblemsDialog(msg("This cannot be opened"), error.problems))

    if is_worth_keeping(saved_game(screen.window)):
        text = msg("The game under way will be given up.")
        screen.open(Question(msg("Start a new game?"), text, msg("Start"), begin))
    else:
        begin()
