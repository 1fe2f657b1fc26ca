"""`play GAME` opens one game."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from spacewar_arcade.cli.context import CommandContext
from spacewar_arcade.cli.flags import language_flag, player_flag, seed_flag
from spacewar_arcade.cli.game_commands import add_game_commands, given_flags
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.games.registry import GAMES
from spacewar_arcade.i18n import _


def add_to(app: typer.Typer, context: CommandContext) -> None:
    def command_for(info: GameInfo) -> Callable[..., None]:
        def play(
            seed: Annotated[int | None, seed_flag()] = None,
            language: Annotated[str | None, language_flag()] = None,
            player: Annotated[str | None, player_flag()] = None,
            **flags: Any,
        ) -> None:
            context.use_language(language)
            context.use_player(player)
            if given := given_flags(info, flags):
                GAMES[info.id].check(context.library, info.options.of(given))
            context.open_window(info.id, given, seed)

        return play

    add_game_commands(app, "play", _("Open one game."), command_for)
