"""`pack`, `install` and `uninstall` share mods."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from spacewar_arcade.cli.context import CommandContext
from spacewar_arcade.cli.flags import force_flag, kind_flag
from spacewar_arcade.i18n import _


def add_to(app: typer.Typer, context: CommandContext) -> None:
    output_flag = typer.Option(
        "--output", "-o", help=_("The zip file to write, or a folder for it.")
    )

    @app.command(help=_("Check a mod, a theme or a content file, and make a zip file of it."))
    def pack(
        path: Annotated[Path, typer.Argument(help=_("A content file, a folder, or an id."))],
        output: Annotated[Path | None, output_flag] = None,
        kind: Annotated[str | None, kind_flag()] = None,
        force: Annotated[bool, force_flag()] = False,
    ) -> None:
        from spacewar_arcade.workshop import bundles, packing

        path, kind = context.path_of(path, kind)
        bundle = bundles.gather(path, context.kind(kind))
        if output is None:
            output = Path.cwd()
        if os.path.isdir(output):
            output /= f"{bundle.name}.zip"
        for warning in packing.pack(bundle, output, context.library, force):
            print(warning, file=sys.stderr)
        print(output.absolute())

    @app.command(help=_("Install a mod, a content file, or a theme of the original SpaceWar."))
    def install(
        path: Annotated[Path, typer.Argument(help=_("A zip file, a folder or a content file."))],
        kind: Annotated[str | None, kind_flag()] = None,
        force: Annotated[bool, force_flag()] = False,
    ) -> None:
        from spacewar_arcade.workshop import bundles, installing

        bundle = bundles.gather(path, context.kind(kind))
        done = installing.install(bundle, context.home, context.library, force)
        print(done.path, flush=True)
        for warning in done.warnings:
            print(warning, file=sys.stderr)
        for news in done.news:
            print(news)
        if done.folder.name in context.home.folders.switched_off:
            print(_("This mod is switched off. Switch it on in the Mods screen."))

    @app.command(help=_("Remove a mod. One that you have changed is kept in another folder."))
    def uninstall(name: Annotated[str, typer.Argument(help=_("Its name or its id."))]) -> None:
        from spacewar_arcade.workshop import installing

        for news in installing.uninstall(name, context.home):
            print(news)
