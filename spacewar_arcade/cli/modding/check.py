"""`check` validates files, folders, or everything installed."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from spacewar_arcade.cli.context import CommandContext, print_json
from spacewar_arcade.cli.flags import json_flag, kind_flag
from spacewar_arcade.cli.modding.reading import (
    STILL_ZIPPED,
    distinct_problems,
    readings,
)
from spacewar_arcade.content.kinds import Reading
from spacewar_arcade.content.library import CONTENT_FOLDERS
from spacewar_arcade.i18n import _, ngettext
from spacewar_arcade.storage.folders import DISPLAY_SETTINGS, GENERAL_SETTINGS
from spacewar_arcade.storage.problems import Problem
from spacewar_arcade.workshop.all_content import files_in


def _installed(context: CommandContext) -> list[Path]:
    """Lists every content file, character and settings file that the game would read."""
    library = context.library
    home = context.home
    names = {name for kind in context.kinds for name in library.names(kind.pattern)}
    paths = {path for name in names for path in library.copies(name)}
    known = {kind.loose for kind in context.kinds}
    for player in home.players.present:
        folders = home.folders.of_player(player.id)
        paths |= {path for path in files_in(folders.characters) if path.suffix.lower() == ".chr"}
        # The settings of a game that has been uninstalled are left alone.
        paths |= {path for path in folders.game_settings.glob("*.cfg") if path.name in known}
        for name in (GENERAL_SETTINGS, DISPLAY_SETTINGS):
            if os.path.isfile(folders.own_config / name):
                paths.add(folders.own_config / name)
    if os.path.isfile(home.general.path):  # It counts even if the first player has been removed.
        paths.add(home.general.path)
    return sorted(paths)


def _overlooked(context: CommandContext) -> Iterator[Problem]:
    """Warns of the user's files that look like content, but lie where the game does not look."""
    from spacewar_arcade.workshop.placement import misplaced

    found = [Problem(path, 1, STILL_ZIPPED) for path in context.home.folders.mods.glob("*.zip")]
    for root in context.library.roots[1:]:  # The first root is the built-in content.
        for folder in CONTENT_FOLDERS:
            for path in files_in(root / folder):
                found += misplaced(path.relative_to(root).as_posix(), path)
    return (replace(problem, severity="warning") for problem in found)


def _totals(files: int, problems: Sequence[Problem]) -> str:
    errors = [problem for problem in problems if problem.severity == "error"]
    return ngettext(
        "Checked {count} file. Errors: {errors}. Warnings: {warnings}.",
        "Checked {count} files. Errors: {errors}. Warnings: {warnings}.",
        files,
        errors=len(errors),
        warnings=len(problems) - len(errors),
    )


def add_to(app: typer.Typer, context: CommandContext) -> None:
    @app.command(help=_("Look for faults in content files, or in all installed content."))
    def check(
        paths: Annotated[
            list[Path] | None, typer.Argument(help=_("Files, folders or ids."))
        ] = None,
        kind: Annotated[str | None, kind_flag()] = None,
        as_json: Annotated[bool, json_flag()] = False,
    ) -> None:
        from spacewar_arcade.cli.modding.translation_report import language_reports

        if kind and not paths:
            raise typer.BadParameter(_("Name the files to read as that kind."), param_hint="--kind")
        named = [context.path_of(path, kind) for path in paths or ()]
        paths = [path for path, _kind in named]
        if not named:
            named = [(path, None) for path in _installed(context)]
        read: list[Reading] = []
        for path, kind_of_path in named:
            read += readings(context, path, kind_of_path)
        problems = distinct_problems(read)
        if not paths:
            problems += _overlooked(context)
        reports = language_reports(context.library, paths)
        if as_json:
            listed = [problem.to_json() for problem in problems]
            languages = [report.to_json() for report in reports]
            print_json({"files": len(read), "problems": listed, "coverage": languages})
        else:
            for problem in problems:
                print(problem)
            for report in reports:
                print("\n".join(report.lines()))
            print(_totals(len(read), problems))
        if any(problem.severity == "error" for problem in problems):
            raise typer.Exit(1)
