"""Every game in the arcade, in the launcher's order: ours, and then those of installed packages.

One of ours has `info.INFO`, `game.GAME` and, for the window, `views.screens.SCREENS`. Its code
loads only when it is asked for.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.packaged.faults import (
    BrokenGame,
    describe_package_error,
    place_in_package,
)
from spacewar_arcade.i18n import Message
from spacewar_arcade.storage import plugins

if TYPE_CHECKING:  # The launcher needs none of these.
    from spacewar_arcade.engine.game import Game, TurnGame
    from spacewar_arcade.engine.packaged.games import PackagedGame

T = TypeVar("T")

_OUR_PACKAGES = {
    "spacewar": "spacewar_arcade.games.spacewar",
    "words": "spacewar_arcade.games.words",
    "battleships": "spacewar_arcade.games.battleships",
    "hangman": "spacewar_arcade.games.hangman",
    "final-hope": "spacewar_arcade.games.final_hope",
}
BUILT_IN_INFOS: Mapping[str, GameInfo] = {
    game_id: import_module(f"{package}.info").INFO for game_id, package in _OUR_PACKAGES.items()
}


@dataclass
class InstalledGames:
    """What installed packages offer. `left_out` names each broken game, with its cause."""

    games: dict[str, "PackagedGame"] = field(default_factory=dict)
    packages: dict[str, str] = field(default_factory=dict)  # by the game's id
    left_out: list[Message] = field(default_factory=list)

    def leave_out(self, broken: BrokenGame) -> None:
        self.games.pop(broken.game_id, None)
        self.left_out.append(broken.message)

    def to_blame_for(self, error: BaseException) -> BrokenGame | None:
        """Names the game through whose code an error has come, if there is one."""
        if isinstance(error, BrokenGame):
            return error
        for game_id in self.games:
            package = self.packages[game_id]
            if place_in_package(error, package):
                return BrokenGame(game_id, describe_package_error(error, package))
        return None


@cache
def installed() -> InstalledGames:
    """Loads them on first use, and not on import, since their own code imports ours."""
    found = InstalledGames()
    entries = plugins.installed(plugins.GAMES_GROUP)
    if not entries:
        return found
    from spacewar_arcade.engine.packaged import checks, loading

    for entry in entries:
        try:
            if fault := checks.id_fault(entry.name, BUILT_IN_INFOS):
                raise BrokenGame(entry.name, fault)
            if entry.name in found.packages:
                raise BrokenGame(entry.value, checks.id_taken(entry.name))
            found.packages[entry.name] = plugins.package_of(entry)
            found.games[entry.name] = loading.load(entry)
        except BrokenGame as broken:
            found.left_out.append(broken.message)
    return found


def _infos() -> dict[str, GameInfo]:
    of_packages = {game_id: game.info for game_id, game in installed().games.items()}
    return {**BUILT_IN_INFOS, **of_packages}


class LazyParts(Mapping[str, T]):
    """Maps each game's id to one part of it.

    In one of our games that is a name in a module, which is imported on first use. For a package's
    game it is what `of_packaged` returns.
    """

    def __init__(
        self,
        module: str,
        name: str,
        of_packaged: Callable[["PackagedGame"], Any],
        *,
        only_turn_based: bool = False,
    ) -> None:
        self._module = module
        self._name = name
        self._of_packaged = of_packaged
        self._only_turn_based = only_turn_based

    def _has_part(self, info: GameInfo) -> bool:
        return not self._only_turn_based or info.is_turn_based

    def _game_ids(self) -> list[str]:
        infos = _infos().values()
        return [info.id for info in infos if self._has_part(info)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._game_ids())

    def __len__(self) -> int:
        return len(self._game_ids())

    def __contains__(self, game_id: object) -> bool:
        return game_id in self._game_ids()

    def __getitem__(self, game_id: str) -> T:
        part: T
        if game_id in BUILT_IN_INFOS:
            if not self._has_part(BUILT_IN_INFOS[game_id]):
                raise KeyError(game_id)
            part = getattr(import_module(f"{_OUR_PACKAGES[game_id]}.{self._module}"), self._name)
        elif game_id in self:
            part = self._of_packaged(installed().games[game_id])
        else:
            raise KeyError(game_id)
        return part


INFOS: Mapping[str, GameInfo] = LazyParts("info", "INFO", lambda game: game.info)
GAMES: Mapping[str, "Game"] = LazyParts("game", "GAME", lambda game: game)
TURN_GAMES: Mapping[str, "TurnGame"] = LazyParts(
    "game", "GAME", lambda game: game, only_turn_based=True
)


def turn_based() -> list[GameInfo]:
    """Returns the games that can be hosted and watched again."""
    return [INFOS[game_id] for game_id in TURN_GAMES]
