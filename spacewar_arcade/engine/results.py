"""Stores a match's results, each for the player who sat in that seat.

A seat is known by its name. A lone human is always whoever is playing, since a game may name that
seat for itself, as SpaceWar does after a captain.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.people import is_nameless
from spacewar_arcade.engine.rules import Outcome, Seat
from spacewar_arcade.engine.table import Table
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.players import Profile, is_same_name
from spacewar_arcade.storage.scores import BOT_OPPONENT, NO_PLAYER, PERSON_OPPONENT, Result


def _player_called(home: Home, name: str) -> Profile | None:
    """Finds a player by name, even one who was removed during the match and may come back."""
    if player := home.players.find(name):
        return player
    for player in home.players.removed:
        if name and is_same_name(name, player.name):
            return player
    return None


def players_by_seat(home: Home, table: Table) -> dict[Seat, Profile]:
    """Returns this computer's players at the table. Any other human here is a guest."""
    if len(table.humans) == 1:
        return {table.humans[0]: home.player}
    seated: dict[Seat, Profile] = {}
    for seat in table.humans:
        player = _player_called(home, table.names[seat])
        if player and player not in seated.values():
            seated[seat] = player
    if table.humans and home.player not in seated.values():
        first = table.humans[0]
        # A player with no name may sit under one that an earlier release remembered.
        if not table.names[first] or is_nameless(home):
            seated[first] = home.player
    return seated


def _opponent_of(game: TurnGame, table: Table, seat: Seat, seated: dict[Seat, Profile]) -> str:
    """Names whom the seat played against: the first other person, or else the strongest bot."""
    bots = []
    for other in game.scoring.opponents(table, seat):
        player = table.players[other]
        if player is None:
            continue
        if player.bot is None:
            name = seated[other].name if other in seated else ""
            return PERSON_OPPONENT + (name or table.names[other])
        bots.append(player.bot)
    if not bots:
        return ""
    return BOT_OPPONENT + max(bots, key=game.bots.strength)


def store_results(home: Home, game: TurnGame, table: Table) -> None:
    """Stores the results of a match that is over or given up. Doing it twice stores them once."""
    _store(home, game, table, game.results(table), table.outcome)


def store_forfeit(home: Home, game: TurnGame, table: Table, outcome: Outcome) -> None:
    """Stores a forfeited match as won or lost, with no points that could be among the best."""
    variant = game.scoring.variant(table.observe())
    results = [
        Result(
            match_id=table.match_id,
            seat=seat,
            game=game.id,
            variant=variant,
            points=0,
            won=seat in outcome.winners,
            day=date.today(),
            assisted=True,
        )
        for seat in table.humans
    ]
    _store(home, game, table, results, outcome)


def _store(
    home: Home, game: TurnGame, table: Table, results: Sequence[Result], outcome: Outcome | None
) -> None:
    seated = players_by_seat(home, table)
    to_store = []
    for result in results:
        player = seated.get(result.seat)
        opponent = _opponent_of(game, table, result.seat, seated)
        is_draw = bool(opponent and outcome and not outcome.winners)
        if player:  # Their result is shown under whatever name they have by then.
            credited = replace(result, name="", player_id=player.id)
        else:
            name = result.name or table.names[result.seat]
            credited = replace(result, name=name, player_id=NO_PLAYER)
        to_store.append(replace(credited, opponent=opponent, is_draw=is_draw))
    home.scores.record(to_store)
