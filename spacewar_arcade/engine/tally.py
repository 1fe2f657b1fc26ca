"""Counts a player's wins, losses and draws, and says them in a line for the launcher's card.

The earlier releases stored no opponent, no draw and no player. Their results count as far as is
known: as won or not won, against nobody in particular.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from spacewar_arcade.i18n import Message, nmsg
from spacewar_arcade.storage.scores import Result, Scores

# These two stand in a result's `opponent` once it has been read. They are never stored.
UNKNOWN_OPPONENT = "unknown"
# Several people sat at this computer, and nobody knows any more which seat was the player's.
SHARED_GAME = "shared"


@dataclass(frozen=True)
class Tally:
    won: int = 0
    lost: int = 0
    drawn: int = 0

    @classmethod
    def of(cls, games: Sequence[Result]) -> "Tally":
        won = len([game for game in games if game.won])
        drawn = len([game for game in games if game.is_draw])
        return cls(won=won, lost=len(games) - won - drawn, drawn=drawn)

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn


def by_match(results: Iterable[Result]) -> list[list[Result]]:
    """Groups results by their match, in the order in which they were stored."""
    matches: dict[str, list[Result]] = {}
    for result in results:
        matches.setdefault(result.match_id, []).append(result)
    return list(matches.values())


def one_for_each_match(results: Iterable[Result]) -> list[Result]:
    """Returns one player's results, where a match with several of theirs is a shared game.

    It is told from its first seat, and marked as assisted so that its points count for nobody.
    """
    games = []
    for seats in by_match(results):
        if len(seats) == 1:
            games.append(seats[0])
        else:
            first = min(seats, key=lambda result: result.seat)
            games.append(replace(first, opponent=SHARED_GAME, assisted=True))
    return games


def with_opponents(results: Iterable[Result]) -> list[Result]:
    """Like `one_for_each_match`, for a game that is always played against somebody."""
    return [
        game if game.opponent else replace(game, opponent=UNKNOWN_OPPONENT)
        for game in one_for_each_match(results)
    ]


def contests_among(games: Iterable[Result]) -> list[Result]:
    """Returns the games that the player is known to have won or not won against somebody."""
    return [game for game in games if game.opponent not in ("", SHARED_GAME)]


def games_played(games: Sequence[Result]) -> Message | None:
    if not games:
        return None
    return nmsg("{count} game played", "{count} games played", len(games))


def games_won(scores: Scores, game_id: str) -> Message | None:
    """Says how many games the player has won. Until the first win, it says how many were played."""
    games = with_opponents(scores.results_without_detail(game_id))
    tally = Tally.of(contests_among(games))
    if not tally.won:
        return games_played(games)
    return won_of_games(tally)


def won_of_games(tally: Tally) -> Message:
    return nmsg(
        "Won {won} of {count} game", "Won {won} of {count} games", tally.played, won=tally.won
    )


def won_of_battles(tally: Tally) -> Message:
    return nmsg(
        "Won {won} of {count} battle", "Won {won} of {count} battles", tally.played, won=tally.won
    )
