"""Hangman's entry in the registry."""

from collections.abc import Sequence

from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.tally import SHARED_GAME, by_match, games_played, with_opponents
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.i18n import Message, msg, nmsg, pmsg
from spacewar_arcade.storage.scores import Result, Scores

PRACTICE_SCORED_AS = "hangman-practice"  # The results of practice are stored under this game id.


def finished_games(results: Sequence[Result]) -> list[Result]:
    """Picks a player's finished games. Results are also stored for the words that they hold."""
    games = []
    for seats in by_match(results):
        if "is_finished" in seats[0].detail:
            games += [result for result in seats if result.detail.get("is_finished")]
            continue
        # An earlier release stored the robots' seats and the unfinished games too, as assisted.
        # It named no opponent, as the result of a forfeited match does.
        scored = [result for result in seats if result.opponent or not result.assisted]
        games += with_opponents(scored) if len(seats) > 1 else scored
    return games


def words_solved(games: Sequence[Result]) -> int:
    counts = [game.detail.get("solved") for game in games if game.opponent != SHARED_GAME]
    return sum(count for count in counts if isinstance(count, int))


def _progress(scores: Scores, game_id: str) -> Message | None:
    games = finished_games(scores.results(game_id) + scores.results(PRACTICE_SCORED_AS))
    if solved := words_solved(games):
        return nmsg("{count} word solved", "{count} words solved", solved)
    return games_played(games)


CLASS_SLOTS = "class-"  # A class's lesson is saved in a slot that adds the class's id to this.

INFO = GameInfo(
    id="hangman",
    title=pmsg("game", "Hangman"),
    pitch=msg("Find the word before the picture is finished."),
    picture="assets/images/cards/hangman.jpg",
    options=HangmanOptions,
    sim_bots="hard,easy",
    shared_slots=CLASS_SLOTS,
    record_line=_progress,
)
