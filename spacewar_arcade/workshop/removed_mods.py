"""What becomes of a mod that is replaced or uninstalled.

It is deleted only if a receipt shows that nobody has edited it, and is otherwise kept aside.
"""

import hashlib
import os
import shutil
from contextlib import suppress
from pathlib import Path

from spacewar_arcade.content.mods import Mod
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.files import free_name, move, write_atomically
from spacewar_arcade.storage.folders import Folders


def set_aside(mod: Mod, folders: Folders) -> Path:
    folders.removed_mods.mkdir(parents=True, exist_ok=True)
    path = folders.removed_mods / mod.folder.name
    if os.path.lexists(path):
        path = free_name(folders.removed_mods, f"{path.name} (", ")")
    is_one_disk = mod.folder.lstat().st_dev == folders.removed_mods.stat().st_dev
    if is_one_disk:
        return move(mod.folder, path)
    return Path(shutil.move(mod.folder, path))


def drop_unless_edited(path: Path, folders: Folders) -> list[Message]:
    """Deletes a mod that was set aside, or else says where it is kept."""
    if path.is_symlink():
        path.unlink()
    elif os.path.isfile(_receipt(path, folders)):
        shutil.rmtree(path, ignore_errors=True)
    else:
        return [msg("It may hold your own work, so its files are kept in {path}.", path=path)]
    with suppress(OSError):
        folders.removed_mods.rmdir()
    return []


def _receipt(folder: Path, folders: Folders) -> Path:
    """Returns the path of a marker that exists if exactly these files were once installed."""
    digest = hashlib.sha256()
    for path in sorted(filter(os.path.isfile, folder.rglob("*"))):
        if path.name != ".DS_Store":
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
            digest.update(os.fsencode(path.relative_to(folder)) + b"\0")
    return folders.cache / "mods" / digest.hexdigest()


def note_as_unedited(folder: Path, folders: Folders) -> None:
    with suppress(OSError):  # without it, the mod is only kept when it need not be
        write_atomically(_receipt(folder, folders), b"")
