"""Finds the view that a package names, and what its help says."""

from contextlib import AbstractContextManager
from pkgutil import resolve_name
from typing import TypeVar

from spacewar_arcade.engine.packaged.checks import must_be
from spacewar_arcade.engine.packaged.faults import BrokenGame
from spacewar_arcade.engine.packaged.games import PackagedGame
from spacewar_arcade.engine.packaged.loading import running_code_of
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.help_page import Page, Topic

T = TypeVar("T")


def running_view_of(game: PackagedGame) -> AbstractContextManager[None]:
    """Turns whatever the view's code raises into BrokenGame."""
    module = game.description.view.partition(":")[0]
    return running_code_of(game.id, package=module.partition(".")[0])


def view_class(game: PackagedGame, base: type[T]) -> type[T]:
    """Imports the game's view. Raises BrokenGame."""
    place = game.description.view
    with running_view_of(game):
        found = resolve_name(place)
    if not (isinstance(found, type) and issubclass(found, base)):
        raise BrokenGame(game.id, must_be(place, f"class …({base.__name__})"))
    return found


def help_pages(game: PackagedGame) -> list[Page]:
    text = game.description.help or game.info.pitch
    return [Page(_("How to play"), [Topic("hint", game.info.title, text)])]
