"""`play GAME` opens one game."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from spacewar_arcade.cli.context import Context
from spacewar_arcade.cli.options import add_game_commands, refuse_clashes
from spacewar_arcade.engine.spec import GameSpec
from spacewar_arcade.i18n import _


def language_flag() -> Any:
    return typer.Option("--language", help=_("A language code such as de, or pseudo."))


def add_to(app: typer.Typer, context: Context) -> None:
    def command_for(spec: GameSpec) -> Callable[..., None]:
        def play(
            seed: Annotated[int | None, typer.Option(help=_("Repeats the same luck."))] = None,
            language: Annotated[str | None, language_flag()] = None,
            **options: Any,
        ) -> None:
            context.speak(language)
            refuse_clashes(spec, options)
            if spec.with_defaults(options) != spec.with_defaults({}):
                spec.setups(context.library, 2, options)  # a bad flag is told before a window opens
            context.open_window(spec, options, seed)

        return play

    add_game_commands(app, "play", _("Open one game."), command_for)
