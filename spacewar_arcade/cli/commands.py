"""Puts all the commands together into one Typer application."""

import sys
from typing import Annotated

import typer

from spacewar_arcade import __version__
from spacewar_arcade.cli import analyze, backup, judge, matches, paths, play, replay, sim
from spacewar_arcade.cli.context import CommandContext
from spacewar_arcade.cli.flags import language_flag, player_flag
from spacewar_arcade.cli.modding import check, merge, mods, new, show
from spacewar_arcade.cli.network import host, join, serve
from spacewar_arcade.games import registry
from spacewar_arcade.i18n import _


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"spacewar-arcade {__version__}")
        raise typer.Exit


def build(context: CommandContext) -> typer.Typer:
    """Builds the commands. It is called once the language is known, so that help is translated."""
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,  # brackets in a translation are text
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    version_flag = typer.Option(
        "--version", callback=_print_version, is_eager=True, help=_("Print the version.")
    )

    @app.callback(
        invoke_without_command=True,
        help=_("A moddable collection of classic games. With no command, opens the launcher."),
    )
    def launcher(
        call: typer.Context,
        language: Annotated[str | None, language_flag()] = None,
        player: Annotated[str | None, player_flag()] = None,
        version: Annotated[bool, version_flag] = False,
    ) -> None:
        context.use_language(language)
        context.use_player(player)
        if call.invoked_subcommand is None:
            context.open_window()
            return
        for why in registry.installed().left_out:
            print(why, file=sys.stderr)

    for command in (
        play,
        host,
        join,
        serve,
        replay,
        matches,
        sim,
        check,
        show,
        analyze,
        judge,
        new,
        mods,
        merge,
        backup,
        paths,
    ):
        command.add_to(app, context)
    for listed in app.registered_commands:
        listed.short_help = listed.help  # or the list of commands would cut it short
    return app
