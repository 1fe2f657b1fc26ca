"""`replay FILE` opens a finished match."""

from pathlib import Path
from typing import Annotated

import typer

from spacewar_arcade.cli.context import CommandContext
from spacewar_arcade.cli.flags import language_flag, player_flag
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.i18n import _


def add_to(app: typer.Typer, context: CommandContext) -> None:
    @app.command(help=_("Watch a finished match."))
    def replay(
        file: Annotated[Path, typer.Argument(help=_("A file from a replays folder."))],
        language: Annotated[str | None, language_flag()] = None,
        player: Annotated[str | None, player_flag()] = None,
    ) -> None:
        from spacewar_arcade.app.start import run_with
        from spacewar_arcade.engine.replays import load_replay

        context.use_language(language)
        context.use_player(player)
        loaded = load_replay(TURN_GAMES, file)
        run_with(context.home, context.library, "replay_list:watch", loaded)
