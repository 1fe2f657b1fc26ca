"""`replay FILE` opens a finished match."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spacewar_arcade.cli.context import Context
from spacewar_arcade.cli.play import language_flag
from spacewar_arcade.games.registry import turn_based
from spacewar_arcade.i18n import _

if TYPE_CHECKING:
    from spacewar_arcade.ui.window import Window


def add_to(app: typer.Typer, context: Context) -> None:
    @app.command(help=_("Watch a finished match."))
    def replay(
        file: Annotated[Path, typer.Argument(help=_("A file from a replays folder."))],
        language: Annotated[str | None, language_flag()] = None,
    ) -> None:
        from spacewar_arcade.app.start import run_from
        from spacewar_arcade.engine.replays import load_replay

        context.speak(language)
        loaded = load_replay(turn_based(), file)

        def begin(window: "Window") -> None:
            from spacewar_arcade.app.replay_viewer import Viewer

            Viewer(window, loaded, window.go_home)

        run_from(context.home, context.library, begin)
