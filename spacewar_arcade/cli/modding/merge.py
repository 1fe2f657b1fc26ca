"""`merge` brings translators' catalogs up to date."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from spacewar_arcade.cli.context import CommandContext
from spacewar_arcade.content.translation import languages
from spacewar_arcade.content.translation.codes import tidy
from spacewar_arcade.i18n import _, counted, msg
from spacewar_arcade.storage.problems import InputError, ProblemError


def _catalogs(root: Path) -> list[Path]:
    patterns = languages.PATTERN, f"themes/*/{languages.PATTERN}"
    return sorted(path for pattern in patterns for path in root.glob(pattern))


def _language_of(catalog: Path) -> str:
    """Returns the CODE of locale/CODE/LC_MESSAGES/NAME.po."""
    return tidy(catalog.parts[-3])


def _catalogs_meant_by(named: Path, context: CommandContext) -> list[Path]:
    """Takes a path as it is, and a code for the user's catalogs of that language or a mod's."""
    if os.path.isfile(named) or named.suffix == ".po" or len(named.parts) != 1:
        return [named]
    for root in reversed(context.library.roots[1:]):  # The first root is the built-in content.
        found = [path for path in _catalogs(root) if _language_of(path) == tidy(named.name)]
        if found:
            return found
    why = msg(
        "you have no catalog for “{name}”; start one with: spacewar-arcade new language {name}",
        name=named.name,
    )
    raise InputError(why)


def add_to(app: typer.Typer, context: CommandContext) -> None:
    part_flag = typer.Option(
        "--part", help=_("Add this part too, or “all”, to a catalog that has only some.")
    )

    @app.command(help=_("Add this release’s new text to your catalogs, keeping every translation."))
    def merge(
        paths: Annotated[
            list[Path] | None,
            typer.Argument(help=_("Catalogs or language codes; by default all that are yours.")),
        ] = None,
        parts: Annotated[list[str] | None, part_flag] = None,
    ) -> None:
        from spacewar_arcade.workshop.translating import merging
        from spacewar_arcade.workshop.translating.parts import parts_named

        more_parts = parts_named(parts or ())
        if paths:
            paths = [path for named in paths for path in _catalogs_meant_by(named, context)]
        else:
            paths = _catalogs(context.home.folders.data)
        if not paths:
            print(_("You have no catalog yet. Start one with: spacewar-arcade new language CODE"))
        has_failed = False
        for path in paths:
            try:
                done, total = merging.merge(path, context.library, more_parts=more_parts)
            except ProblemError as error:
                print(error, file=sys.stderr)
                has_failed = True
                continue
            print(
                counted("{path}: {done} of {total} translated", total=total, path=path, done=done)
            )
        if has_failed:
            raise typer.Exit(1)
