"""After a clear run of wins or of losses against one bot, the next one up or down is offered."""

from dataclasses import dataclass

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.options import MatchOptionsT
from spacewar_arcade.engine.table import Table
from spacewar_arcade.storage.scores import BOT_OPPONENT, Result, Scores

_STREAK = 3  # So many wins or losses in a row are a clear run.


@dataclass(frozen=True)
class BotStep:
    old: str
    new: str
    is_up: bool

    def applied_to(self, options: MatchOptionsT) -> MatchOptionsT:
        """Returns the options with the new bot in each of the old one's seats."""
        seats = [
            seat._replace(who=self.new) if seat.who == self.old else seat for seat in options.seats
        ]
        return options.seated(seats)


def _only_bot_at(game: TurnGame, table: Table) -> str | None:
    """Returns the bot if one person has played against it, and with no other bot or person."""
    if len(table.humans) != 1:
        return None
    own_seat = table.humans[0]
    opponents = game.scoring.opponents(table, own_seat)
    bots = set()
    for seat, player in enumerate(table.players):
        if player is None or seat == own_seat:
            continue
        if seat not in opponents:
            return None
        bots.add(player.bot)
    return bots.pop() if len(bots) == 1 else None


def _latest_against_bots(game: TurnGame, scores: Scores) -> list[Result]:
    games = game.record.own_games(scores.results(game.id))
    against_bots = [
        result
        for result in games
        if result.opponent.startswith(BOT_OPPONENT) and game.record.has_chosen_bot(result)
    ]
    return against_bots[-_STREAK:]


def bot_step_after(game: TurnGame, table: Table, scores: Scores) -> BotStep | None:
    """Returns the step to offer after a match whose result has just been stored, if any."""
    bot = _only_bot_at(game, table)
    if bot is None:
        return None
    latest = _latest_against_bots(game, scores)
    if len(latest) < _STREAK or latest[-1].match_id != table.match_id:
        return None
    if any(result.opponent != BOT_OPPONENT + bot for result in latest):
        return None
    if all(result.won and not result.assisted for result in latest):
        is_up = True
    elif not any(result.won or result.is_draw for result in latest):
        is_up = False
    else:
        return None
    neighbour = game.bots.neighbour(bot, is_up)
    return BotStep(bot, neighbour, is_up) if neighbour else None
