"""`check` validates files, folders, or everything installed."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spacewar_arcade.cli.context import CommandContext, print_json
from spacewar_arcade.cli.options import json_flag, kind_flag
from spacewar_arcade.content.kinds import Reading, is_stray, read_file
from spacewar_arcade.content.library import CONTENT_FOLDERS
from spacewar_arcade.content.translation.languages import language_codes, with_catalog
from spacewar_arcade.i18n import Message, _, counted, msg, ngettext, percent
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.problems import Problem
from spacewar_arcade.workshop.catalogue import files_in, why_unrecognised

if TYPE_CHECKING:
    from spacewar_arcade.workshop.translating.coverage import Count, Coverage

_STILL_ZIPPED = msg("this is still zipped; “spacewar-arcade install” checks and unpacks it")


def _is_output(file: Path, folder: Path, folders: Folders) -> bool:
    """Whether a file met in a folder is one that the game put aside, such as a class's results."""
    outputs = (
        folders.exports,
        folders.cache,
        folders.logs,
        folders.removed_mods,
        folders.not_restored,
    )
    return any(
        file.absolute().is_relative_to(output) and not folder.absolute().is_relative_to(output)
        for output in outputs
    )


def _content_files(context: CommandContext, folder: Path) -> list[Path]:
    """Lists the files in a folder that may be content, leaving out what the game itself wrote."""
    patterns = [kind.pattern for kind in context.kinds]
    files = []
    for file in files_in(folder):
        lies_where_content_does = any(file.absolute().match(pattern) for pattern in patterns)
        if is_stray(file, folder) and not lies_where_content_does:
            continue
        if not _is_output(file, folder, context.home.folders):
            files.append(file)
    return files


def _unreadable(path: Path, why: Message) -> Reading:
    return Reading(content=None, problems=(Problem(path, 1, why),))


def readings(context: CommandContext, path: Path, kind: str | None = None) -> Iterator[Reading]:
    """Yields a reading of a file, or of each content file in a folder. There is at least one."""
    files = [path]
    if os.path.isdir(path):
        files = _content_files(context, path)
    elif not os.path.exists(path):
        yield _unreadable(path, msg("there is no such file"))
        return
    elif path.suffix.lower() == ".zip" and not kind:
        yield _unreadable(path, _STILL_ZIPPED)
        return
    kinds = context.kinds
    as_kind = context.kind(kind) if kind else None
    attempts = (read_file(file, kinds, context.library, as_kind) for file in files)
    if found := [reading for reading in attempts if reading]:
        yield from found
    else:
        why = why_unrecognised(file.name for file in files)
        yield _unreadable(path, why)


def distinct_problems(read: Sequence[Reading]) -> list[Problem]:
    """Lists each problem once, although every file that extends a faulty one reports it."""
    return list(dict.fromkeys(problem for reading in read for problem in reading.problems))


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
        settings = (folders.own_config / "spacewar.ini", folders.own_config / "settings.cfg")
        paths |= set(filter(os.path.isfile, settings))
    return sorted(paths | set(filter(os.path.isfile, [home.general.path])))


def _overlooked(context: CommandContext) -> Iterator[Problem]:
    """Warns of the user's files that look like content, but lie where the game does not look."""
    from spacewar_arcade.workshop.bundles import misplaced

    found = [Problem(path, 1, _STILL_ZIPPED) for path in context.home.folders.mods.glob("*.zip")]
    for root in context.library.roots[1:]:  # The first root is the built-in content.
        for folder in CONTENT_FOLDERS:
            for path in files_in(root / folder):
                found += misplaced(path.relative_to(root).as_posix(), path)
    return (replace(problem, severity="warning") for problem in found)


def _catalogs_at(path: Path) -> list[Path]:
    files = list(files_in(path)) if os.path.isdir(path) else [path]
    return [file for file in files if os.path.isfile(file) and file.suffix.lower() == ".po"]


def _coverage(context: CommandContext, paths: Sequence[Path] | None) -> list["Coverage"]:
    """Measures the languages whose catalogs were named, or all languages if no path was."""
    from spacewar_arcade.workshop.translating.coverage import coverage, texts_by_part

    library = context.library
    codes = []
    if paths:
        for path in paths:
            for catalog in _catalogs_at(path):
                library, code = with_catalog(library, catalog.absolute())
                codes.append(code)
    else:
        codes = [code for code in language_codes(library) if code != "en"]
    if not codes:
        return []
    texts = texts_by_part(library)
    return [coverage(library, code, texts) for code in dict.fromkeys(codes)]


def _coverage_as_json(covered: "Coverage") -> dict[str, object]:
    return {
        "language": covered.language,
        "translated": covered.translated,
        "total": covered.total,
        "parts": [
            {"part": count.part.id, "translated": count.translated, "total": count.total}
            for count in covered.parts
        ],
    }


def _count_line(name: str, count: "Count") -> str:
    return counted(
        "{language}: {translated} of {total} texts translated ({share})",
        total=count.total,
        share=percent(count.share),
        language=name,
        translated=count.translated,
    )


def _report(files: int, problems: Sequence[Problem], covered: Sequence["Coverage"]) -> None:
    for problem in problems:
        print(problem)
    for language in covered:
        print(_count_line(language.language, language))
        if language.translated < language.total:  # Otherwise every part is whole.
            for count in language.parts:
                print("  " + _count_line(count.part.id, count))
    print(
        ngettext(
            "Checked {count} file. Errors: {errors}. Warnings: {warnings}.",
            "Checked {count} files. Errors: {errors}. Warnings: {warnings}.",
            files,
            errors=sum(problem.severity == "error" for problem in problems),
            warnings=sum(problem.severity == "warning" for problem in problems),
        )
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
        covered = _coverage(context, paths)
        if as_json:
            listed = [problem.to_json() for problem in problems]
            languages = [_coverage_as_json(language) for language in covered]
            print_json({"files": len(read), "problems": listed, "coverage": languages})
        else:
            _report(len(read), problems, covered)
        if any(problem.severity == "error" for problem in problems):
            raise typer.Exit(1)
