"""Loads the game behind an entry point. Nothing else ever leads to a package's code."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from importlib.metadata import EntryPoint

from spacewar_arcade.engine.packaged.checks import description_fault
from spacewar_arcade.engine.packaged.contract import TurnBasedGame
from spacewar_arcade.engine.packaged.faults import BrokenGame, describe_package_error
from spacewar_arcade.engine.packaged.games import (
    PackagedGame,
    PackagedRealTimeGame,
    PackagedTurnGame,
)
from spacewar_arcade.storage import plugins


@contextmanager
def running_code_of(game_id: str, package: str) -> Iterator[None]:
    """Turns whatever a package's code raises into BrokenGame."""
    try:
        # What a package prints as it is imported would spoil a command's JSON.
        with redirect_stdout(sys.stderr):
            yield
    except BrokenGame:
        raise
    except (Exception, SystemExit) as error:
        raise BrokenGame(game_id, describe_package_error(error, package)) from error


@cache
def load(entry: EntryPoint) -> PackagedGame:
    """Raises BrokenGame."""
    package = plugins.package_of(entry)
    with running_code_of(entry.name, package):
        description = entry.load()
        if fault := description_fault(description, entry.value):
            raise BrokenGame(entry.name, fault)
        data = plugins.data_folder(package)
        if isinstance(description, TurnBasedGame):
            return PackagedTurnGame(entry.name, description, data)
        return PackagedRealTimeGame(entry.name, description, data)


def installed_game(game_id: str) -> PackagedGame:
    """Gives another of our processes the game that this one has."""
    entries = plugins.installed(plugins.GAMES_GROUP)
    return load(next(entry for entry in entries if entry.name == game_id))
