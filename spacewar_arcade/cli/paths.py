"""`paths` says where the game's files are."""

from typing import Annotated

import typer

from spacewar_arcade.cli.context import CommandContext, print_json
from spacewar_arcade.cli.flags import json_flag, player_flag
from spacewar_arcade.i18n import _
from spacewar_arcade.storage.folders import BUILT_IN


def add_to(app: typer.Typer, context: CommandContext) -> None:
    @app.command(help=_("Print where content, settings and saves are kept."))
    def paths(
        as_json: Annotated[bool, json_flag()] = False,
        player: Annotated[str | None, player_flag()] = None,
    ) -> None:
        context.use_player(player)
        home = context.home
        folders = home.folders
        places = {
            "built_in": (_("Built-in content"), BUILT_IN),
            "mods": (_("Mods"), folders.mods),
            "user": (_("Your own content"), folders.data),
            "general_settings": (_("General settings"), home.general.path),
            "computer_settings": (_("Display and sound"), home.display.path),
            "saves": (_("Saves"), folders.saves),
            "characters": (_("Characters"), folders.characters),
            "scores": (_("Scores"), folders.scores),
            "replays": (_("Replays"), folders.replays),
            "screenshots": (_("Screenshots"), folders.screenshots),
            "logs": (_("Error logs"), folders.logs),
        }
        if as_json:
            by_key = {key: str(path) for key, (_name, path) in places.items()}
            search_path = [str(root) for root in context.library.roots]
            print_json({**by_key, "search_path": search_path})
            return
        width = max(len(name) for name, _path in places.values())
        for name, path in places.values():
            print(f"{name:{width}}  {path}")
