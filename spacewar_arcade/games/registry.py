"""Every game in the arcade, in the launcher's order. Its code loads only when it is asked for.

A game's package has `info.INFO`, `game.GAME` and, for the window, `views.screens.SCREENS`.
"""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, TypeVar

from spacewar_arcade.engine.info import GameInfo

if TYPE_CHECKING:  # the launcher needs none of it
    from spacewar_arcade.engine.game import Game, TurnGame

T = TypeVar("T")

INFOS: dict[str, GameInfo] = {}
_packages: dict[str, str] = {}


def register(package: str) -> None:
    info = import_module(f"{package}.info").INFO
    INFOS[info.id] = info
    _packages[info.id] = package


register("spacewar_arcade.games.spacewar")
register("spacewar_arcade.games.words")
register("spacewar_arcade.games.battleships")
register("spacewar_arcade.games.hangman")
register("spacewar_arcade.games.final_hope")


class LazyParts(Mapping[str, T]):
    """Maps each game's id to one name in one of its modules, which is imported on first use."""

    def __init__(self, module: str, name: str, *, only_turn_based: bool = False) -> None:
        self._module = module
        self._name = name
        self._only_turn_based = only_turn_based

    def _game_ids(self) -> list[str]:
        if self._only_turn_based:
            return [info.id for info in INFOS.values() if info.is_turn_based]
        return list(INFOS)

    def __iter__(self) -> Iterator[str]:
        return iter(self._game_ids())

    def __len__(self) -> int:
        return len(self._game_ids())

    def __contains__(self, game_id: object) -> bool:
        return game_id in self._game_ids()

    def __getitem__(self, game_id: str) -> T:
        if game_id not in self:
            raise KeyError(game_id)
        part: T = getattr(import_module(f"{_packages[game_id]}.{self._module}"), self._name)
        return part


GAMES: Mapping[str, "Game"] = LazyParts("game", "GAME")
TURN_GAMES: Mapping[str, "TurnGame"] = LazyParts("game", "GAME", only_turn_based=True)


def turn_based() -> list[GameInfo]:
    """Returns the games that can be hosted and watched again."""
    return [INFOS[game_id] for game_id in TURN_GAMES]
