"""Starts a game from a position of a review."""

from dataclasses import replace

from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.options import PERSON
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.games.words.options import WordOptions
from spacewar_arcade.games.words.review.game_record import GameRecord
from spacewar_arcade.games.words.rules.state import Opening, Setup
from spacewar_arcade.ui.match.local_flow import LocalFlow


def play_on(flow: LocalFlow[WordOptions], setup: Setup, record: GameRecord, index: int) -> None:
    """The player takes the rack of that turn, against the bot that is chosen in the menu."""
    turn = record.turns[index]
    seats = range(max(2, len(record.names)))
    chosen_bots = [seat.who for seat in flow.options.taken if seat.who != PERSON]
    bot = chosen_bots[0] if chosen_bots else "master"
    racks = tuple(turn.rack if seat == turn.seat else "" for seat in seats)
    names = tuple(record.names[seat] if seat == turn.seat else "" for seat in seats)
    opening = Opening(record.turns[:index], racks, turn.seat)
    setup = replace(setup, names=names, first=record.turns[0].seat, opening=opening)
    players = [HUMAN if seat == turn.seat else Player(bot) for seat in seats]
    flow.start(Match(flow.game, setup, players, names=names))
