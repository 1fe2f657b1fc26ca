"""Making and restoring a backup, from the launcher's settings."""

from datetime import date
from functools import partial
from pathlib import Path

from spacewar_arcade.engine.background import in_slices
from spacewar_arcade.engine.game import Preparation
from spacewar_arcade.household.backup import write_backup
from spacewar_arcade.household.restore import restore_backup
from spacewar_arcade.household.restore_report import RestoreReport
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.storage.files import free_name
from spacewar_arcade.ui.dialogs.common import Announcement, tell_exported
from spacewar_arcade.ui.dialogs.file_picker import FilePicker
from spacewar_arcade.ui.screen import Screen, Window
from spacewar_arcade.ui.waiting import show_after
from spacewar_arcade.ui.widgets import Button, Row, Widget, heading


def _back_up(window: Window) -> None:
    folder = window.home.folders.backups
    path = free_name(folder, f"spacewar-arcade-{date.today()}-", ".zip")

    def tell() -> None:
        window.go_home()
        text = msg(
            "All players’ games, results, settings and mods are in {name}. "
            "Copy it to a safe place, or to the new computer.",
            name=path.name,
        )
        tell_exported(window.showing, text, folder)

    job = in_slices(write_backup(window.home, path))
    slow = Preparation(msg("Making a backup"), msg("One moment…"), job)
    show_after(window, slow, tell, None)


def _show_restored(window: Window, report: RestoreReport) -> None:
    window.workshop.reload()
    window.turn_to(window.home.player)
    text = " ".join(str(sentence) for sentence in report.sentences())
    window.showing.open(Announcement(msg("Restored"), text))


def _restore(window: Window, path: Path) -> None:
    job = in_slices(restore_backup(window.home, path))
    slow = Preparation(msg("Restoring a backup"), msg("Nothing that is here is lost."), job)
    show_after(window, slow, lambda: _show_restored(window, job.result), None)


def backup_settings(screen: Screen) -> list[Widget]:
    window = screen.window

    def pick_backup() -> None:
        backups = window.home.folders.backups
        folder = backups if backups.is_dir() else Path.home() / "Downloads"
        screen.open(
            FilePicker(msg("Restore a backup"), folder, [".zip"], partial(_restore, window))
        )

    return [
        heading(_("Backup")),
        Row(
            Button("backup", _("Back up"), partial(_back_up, window), icon="save").growing(),
            Button("restore", _("Restore"), pick_backup, icon="folder").growing(),
            align="fill",
        ),
    ]
