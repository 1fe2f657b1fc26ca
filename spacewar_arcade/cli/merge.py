"""`merge` brings translators' catalogs up to date."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from spacewar_arcade.cli.context import Context
from spacewar_arcade.content.translation import languages
from spacewar_arcade.i18n import _
from spacewar_arcade.storage.problems import ProblemError


def add_to(app: typer.Typer, context: Context) -> None:
    @app.command(help=_("Add this release’s new text to your catalogs, keeping every translation."))
    def merge(
        paths: Annotated[
            list[Path] | None,
            typer.Argument(help=_("Catalogs; by default those in your own folder.")),
        ] = None,
    ) -> None:
        from spacewar_arcade.workshop import translating

        own = context.home.folders.data
        patterns = languages.PATTERN, f"themes/*/{languages.PATTERN}"
        paths = paths or sorted(path for pattern in patterns for path in own.glob(pattern))
        if not paths:
            print(_("You have no catalog yet. Start one with: spacewar-arcade new language CODE"))
        failed = False
        for path in paths:
            try:
                done, total = translating.merge(path, context.library)
                print(_("{path}: {done} of {total} translated", path=path, done=done, total=total))
            except ProblemError as error:
                print(error, file=sys.stderr)
                failed = True
        if failed:
            raise typer.Exit(1)
