"""The command line. Exit 0 is success, 1 a fault in the input, 2 wrong usage."""

import gc
import os
import sys
from collections.abc import Sequence

from spacewar_arcade.i18n import msg
from spacewar_arcade.partial_imports import standing_in_for
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.storage.terminal import plain_output


def _as_json(error: ProblemError | InputError) -> list[dict[str, object]]:
    if isinstance(error, ProblemError):
        return [problem.to_json() for problem in error.problems]
    return [{"path": None, "line": None, "severity": "error", "message": str(error)}]


def _load_pydantic_quickly() -> None:
    """Even with its plugins switched off, pydantic would import all that it takes to find them."""
    with standing_in_for(["importlib.metadata"]):
        from pydantic import TypeAdapter

        TypeAdapter(int)


def _run(arguments: Sequence[str] | None) -> None:
    """Opens the launcher or runs a command. An unexpected error is logged, and told briefly."""
    given = sys.argv[1:] if arguments is None else arguments
    if not given:
        gc.disable()  # Everything that is made before the window opens lasts anyway.
    try:
        _load_pydantic_quickly()
        from spacewar_arcade.cli.context import CommandContext

        if not given:  # the launcher should not wait for Typer
            CommandContext().open_window()
            sys.exit(0)
        from spacewar_arcade.cli.commands import build

        build(CommandContext())(args=arguments, prog_name="spacewar-arcade")
    except (ProblemError, InputError):
        raise
    except Exception as error:
        from spacewar_arcade.games.registry import installed
        from spacewar_arcade.storage.logs import write_log

        log = write_log(error, Folders.of_user(), "On the command line")
        if broken := installed().to_blame_for(error):
            print(broken, file=sys.stderr)
        raise InputError(msg("Something went wrong. {problem}", problem=log)) from error


def main(arguments: Sequence[str] | None = None) -> None:
    # Our matrices are small: threads for them only slow the start, and crowd `sim`'s processes.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it reads every installed package
    with plain_output():
        try:
            _run(arguments)
        except (ProblemError, InputError) as error:
            print(error, file=sys.stderr)
            if "--json" in (sys.argv if arguments is None else arguments):
                from spacewar_arcade.cli.context import print_json

                print_json({"problems": _as_json(error)})
            sys.exit(1)
