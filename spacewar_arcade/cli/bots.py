"""Reads a bot as it is typed. Only here can a name lead to a file or a module."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from spacewar_arcade.engine.bot_registry import no_such_bot
from spacewar_arcade.engine.outside_bots import places
from spacewar_arcade.storage.problems import InputError

if TYPE_CHECKING:
    from spacewar_arcade.engine.game import TurnGame


def _check_loads(name: str, place: places.BotPlace) -> None:
    from spacewar_arcade.engine.bot_process import OutsideBot

    OutsideBot(None, name, place).check()


def bot_name(game: "TurnGame", typed: str, other_words: Iterable[str] = ()) -> str:
    """Returns the name under which the game now knows that bot. Raises InputError."""
    if places.is_place(typed):
        name = game.bots.add_place(places.parse_place(typed))
    elif typed in game.bots:
        name = typed
    else:
        known = [*other_words, *game.bots]
        raise InputError(no_such_bot(typed, known))
    if place := game.bots.place_of(name):
        _check_loads(typed, place)
    return name


def names_by_game(games: "Iterable[TurnGame]", typed: str) -> dict[str, str]:
    """Returns the bot's name in each of the games that can have it. Raises InputError."""
    games = list(games)
    able = [game for game in games if places.is_place(typed) or typed in game.bots]
    if not able:
        known = sorted({name for game in games for name in game.bots})
        raise InputError(no_such_bot(typed, known))
    return {game.id: bot_name(game, typed) for game in able}
