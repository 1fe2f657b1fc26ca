"""Reads the files that `check` and `show` are given."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from spacewar_arcade.cli.context import CommandContext
from spacewar_arcade.content.kinds import Reading, is_stray, read_file
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.problems import Problem
from spacewar_arcade.workshop.all_content import files_in, why_unrecognised

if TYPE_CHECKING:
    pass

STILL_ZIPPED = msg("this is still zipped; “spacewar-arcade install” checks and unpacks it")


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
        yield _unreadable(path, STILL_ZIPPED)
        return
    kinds = context.kinds
    as_kind = context.kind(kind)
    attempts = (read_file(file, kinds, context.library, as_kind) for file in files)
    if found := [reading for reading in attempts if reading]:
        yield from found
    else:
        why = why_unrecognised(file.name for file in files)
        yield _unreadable(path, why)


def distinct_problems(read: Sequence[Reading]) -> list[Problem]:
    """Lists each problem once, although every file that extends a faulty one reports it."""
    return list(dict.fromkeys(problem for reading in read for problem in reading.problems))
