"""`backup FILE` and `restore FILE` move a household to another computer."""

import os
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from spacewar_arcade.cli.context import CommandContext
from spacewar_arcade.cli.flags import force_flag
from spacewar_arcade.engine.background import Steps, in_slices
from spacewar_arcade.i18n import _, ngettext
from spacewar_arcade.storage.terminal import progress_bar

T = TypeVar("T")

_SECONDS_BETWEEN_UPDATES = 0.1


def _with_progress_bar(label: str, steps: Steps[T]) -> T:
    job = in_slices(steps)
    with progress_bar(label) as show:
        while not job.advance(_SECONDS_BETWEEN_UPDATES):
            show(job.progress)
    return job.result


def add_to(app: typer.Typer, context: CommandContext) -> None:

    @app.command(help=_("Write all players’ games, results, settings and mods to one zip file."))
    def backup(
        file: Annotated[Path, typer.Argument(help=_("The zip file."))],
        force: Annotated[bool, force_flag()] = False,
    ) -> None:
        from spacewar_arcade.household.backup import write_backup
        from spacewar_arcade.workshop.staging import AlreadyThere

        if os.path.lexists(file) and not force:
            raise AlreadyThere(file)
        count = _with_progress_bar(_("Making a backup"), write_backup(context.home, file))
        print(file)
        print(ngettext("It holds {count} file.", "It holds {count} files.", count))

    @app.command(help=_("Add what a backup holds. Nothing that is here is lost."))
    def restore(file: Annotated[Path, typer.Argument(help=_("The zip file."))]) -> None:
        from spacewar_arcade.household.restore import restore_backup

        report = _with_progress_bar(_("Restoring a backup"), restore_backup(context.home, file))
        for sentence in report.sentences():
            print(sentence)
