"""The command line. Exit 0 is success, 1 a fault in the input, 2 wrong usage."""

import io
import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from spacewar_arcade import __version__
from spacewar_arcade.cli import (
    analyze,
    check,
    merge,
    mods,
    network,
    new,
    paths,
    play,
    replay,
    show,
    sim,
)
from spacewar_arcade.cli.context import Context, print_json
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.problems import InputError, ProblemError


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"spacewar-arcade {__version__}")
        raise typer.Exit


def build(context: Context) -> typer.Typer:
    """Built once the language is known, so that its help is translated."""
    app = typer.Typer(
        add_completion=False,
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
        language: Annotated[str | None, play.language_flag()] = None,
        version: Annotated[bool, version_flag] = False,
    ) -> None:
        context.speak(language)
        if call.invoked_subcommand is None:
            play.open_window(context)

    for command in (play, network, replay, sim, check, show, analyze, new, mods, merge, paths):
        command.add_to(app, context)
    return app


def _as_json(error: ProblemError | InputError) -> list[dict[str, object]]:
    if isinstance(error, ProblemError):
        return [problem.to_json() for problem in error.problems]
    return [{"path": None, "line": None, "severity": "error", "message": str(error)}]


def _run(arguments: Sequence[str] | None) -> None:
    try:
        build(Context())(args=arguments, prog_name="spacewar-arcade")
    except (ProblemError, InputError):
        raise
    except Exception as error:
        from spacewar_arcade.storage.logs import write_log

        log = write_log(error, Folders.of_user(), "On the command line")
        raise InputError(msg("Something went wrong. {problem}", problem=log)) from error


def main(arguments: Sequence[str] | None = None) -> None:
    # Our matrices are small: threads for them only slow the start, and crowd `sim`'s processes.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack some letters
    try:
        _run(arguments)
    except (ProblemError, InputError) as error:
        print(error, file=sys.stderr)
        if "--json" in (sys.argv if arguments is None else arguments):
            print_json({"problems": _as_json(error)})
        sys.exit(1)
