"""`show PATH` prints what the game understood from a content file."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from spacewar_arcade.cli.context import CommandContext, print_json
from spacewar_arcade.cli.flags import json_flag, kind_flag
from spacewar_arcade.cli.modding.reading import distinct_problems, readings
from spacewar_arcade.content.kinds import MOD_KIND, Reading
from spacewar_arcade.i18n import _


def _sources(reading: Reading) -> dict[str, dict[str, object]]:
    return {key: {"path": str(at.path), "line": at.line} for key, at in reading.sources.items()}


def _as_document(read: list[Reading]) -> dict[str, object]:
    """Returns one file's content as it is, and several as a folder. A manifest goes under `mod`."""
    contents = [(reading.content or {}) | {"sources": _sources(reading)} for reading in read]
    if len(contents) == 1:
        return contents[0]
    manifests = [content for content in contents if content["kind"] == MOD_KIND.name]
    others = [content for content in contents if content["kind"] != MOD_KIND.name]
    document: dict[str, object] = {"kind": "folder", "contents": others}
    if len(others) == 1:
        document = dict(others[0])
    if manifests:
        document["mod"] = manifests[0]
    return document


def add_to(app: typer.Typer, context: CommandContext) -> None:
    @app.command(help=_("Print, as JSON, what the game understood from a file or folder."))
    def show(
        path: Annotated[Path, typer.Argument(help=_("A content file, a folder, or an id."))],
        kind: Annotated[str | None, kind_flag()] = None,
        as_json: Annotated[bool, json_flag()] = False,
    ) -> None:
        path, kind = context.path_of(path, kind)
        theme_file = path / "theme.yaml"
        if os.path.isfile(theme_file):
            path = theme_file
        read = list(readings(context, path, kind))
        problems = distinct_problems(read)
        for problem in problems:
            print(problem, file=sys.stderr)
        if any(reading.content is None for reading in read):
            if as_json:
                print_json({"problems": [problem.to_json() for problem in problems]})
            raise typer.Exit(1)
        print_json(_as_document(read))
