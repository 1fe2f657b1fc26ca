"""A backup: all that the user has but the caches, in one zip file.

Unpacked, it is a home folder as `Folders.under` lays one out, wherever its parts lay before.
"""

import json
import os
import re
import stat
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from pathvalidate import sanitize_filename

from spacewar_arcade.engine.background import Steps
from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage import files, scratch
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import (
    InputError,
    ProblemError,
    file_error,
    newer_release,
)
from spacewar_arcade.workshop import archives

MANIFEST = "backup.json"
FORMAT = "spacewar-arcade-backup"
VERSION = 1
MAX_BYTES = 2_000_000_000  # unpacked
MAX_FILES = 100_000

_LONGEST_MANIFEST = 10_000  # bytes
_CHUNK = 1_000_000  # bytes that are copied between two looks at the clock
# Finder and Explorer leave these in any folder that they show or zip.
_LITTER = re.compile(r"__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini")
_NO_BACKUP = msg("this is no backup of Spacewar Arcade")


def clear_leftovers(folders: Folders) -> None:
    """Removes what a backup or a restore that was killed has left."""
    scratch.clear_abandoned(scratch.system_folder())
    scratch.clear_abandoned(folders.backups)
    for folder in {folders.config, folders.data, folders.all_saves, folders.mods}:
        scratch.clear_half_written(folder)


def _check_size(path: Path, sizes: list[int]) -> None:
    if len(sizes) > MAX_FILES or sum(sizes) > MAX_BYTES:
        why = cmsg(
            "a backup may hold at most {files} files and {limit} bytes",
            limit=MAX_BYTES,
            files=MAX_FILES,
        )
        raise file_error(path, why)


# Writing one


def _files_under(folder: Path, left_out: frozenset[Path]) -> Iterator[Path]:
    """Yields every file, also through links, since a mod's author may link it from elsewhere."""
    if not folder.is_dir():
        return
    left_out |= {folder.resolve()}  # A link back to here must not be followed for ever.
    for path in sorted(folder.iterdir()):
        if path.resolve() in left_out or scratch.is_temporary(path):
            continue
        if path.is_file():
            yield path
        else:
            yield from _files_under(path, left_out)


def _files_by_name(folders: Folders, backup: Path) -> dict[str, Path]:
    """Returns what belongs in a backup, by its name there."""
    places = [
        ("saves/", folders.all_saves),
        ("mods/", folders.mods),
        ("", folders.config),
        ("", folders.data),
    ]
    # A server's folder holds other people's matches, and its key.
    left_out = [folders.cache, folders.backups, folders.server, backup]
    # One of the places may lie within another, and must not be taken twice.
    left_out += [folder for _prefix, folder in places]
    real_left_out = frozenset(path.resolve() for path in left_out)
    found = {}
    for prefix, folder in dict.fromkeys(places):
        for path in _files_under(folder, real_left_out):
            name = prefix + path.relative_to(folder).as_posix()
            if not prefix and name.startswith(("saves/", "mods/")):
                name = f"unused-{name}"  # It stayed behind when a setting moved that folder.
            found[name] = path
    found.pop(MANIFEST, None)  # It is there if this home was unpacked by hand.
    return found


def _add_files(archive: zipfile.ZipFile, home: Home, by_name: dict[str, Path]) -> Steps[None]:
    archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "version": VERSION}))
    for done, (name, path) in enumerate(by_name.items()):
        if path == home.scores.path:
            archive.writestr(name, home.scores.snapshot())
        else:
            archive.write(path, name.encode(errors="replace").decode())
        yield done / len(by_name)


def _write_zip(path: Path, home: Home, by_name: dict[str, Path]) -> Steps[None]:
    path.touch(0o600)  # It holds children's names, and the secrets of matches.
    with path.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            yield from _add_files(archive, home, by_name)
        file.flush()
        os.fsync(file.fileno())


def _file_at_fault(error: OSError, backup: Path) -> Path:
    """Returns the file to name to the player. The backup stands for its temporary files."""
    if error.filename is None:
        return backup
    named = Path(error.filename)
    is_temporary = any(scratch.is_temporary(path) for path in (named, *named.parents))
    return backup if is_temporary else named


def write_backup(home: Home, path: Path) -> Steps[int]:
    """Returns the number of files in it. Raises InputError or ProblemError, and leaves no part."""
    home.writes.retry()
    clear_leftovers(home.folders)
    scratch.clear_abandoned(path.parent)
    try:
        by_name = _files_by_name(home.folders, path)
        _check_size(path, [file.stat().st_size for file in by_name.values()])
        path.parent.mkdir(parents=True, exist_ok=True)
        # It is made on the same disk, so that one rename puts it in place.
        with scratch.scratch_folder(path.parent) as folder:
            unfinished = folder / "backup.tmp"
            yield from _write_zip(unfinished, home, by_name)
            files.move(unfinished, path)
    except OSError as error:
        culprit = _file_at_fault(error, path)
        why = msg("No backup was made. {path}: {reason}", path=culprit, reason=files.reason(error))
        raise InputError(why) from None
    return len(by_name)


# Unpacking one


def _check_manifest(path: Path, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> None:
    try:
        with archive.open(member) as file:
            manifest = json.loads(file.read(_LONGEST_MANIFEST))
        is_ours = manifest["format"] == FORMAT
        is_newer = manifest["version"] > VERSION
    except (LookupError, TypeError, ValueError, RecursionError):
        raise file_error(path, _NO_BACKUP) from None
    if not is_ours:
        raise file_error(path, _NO_BACKUP)
    if is_newer:
        raise ProblemError(newer_release(path))


def _place_of(path: Path, member: zipfile.ZipInfo) -> Path:
    """Returns where a member lies within the zip. It refuses one that would lie outside."""
    name = archives.name_of(member)
    parts = archives.parts_of(name)
    is_link = stat.S_ISLNK(archives.unix_mode(member))
    if is_link or not parts or archives.leads_outside(name):
        quoted = name[: archives.LONGEST_QUOTED]
        raise file_error(path, msg("“{name}” leads outside the game’s folder", name=quoted))
    # The other computer's system may have allowed names that this one does not.
    return Path(*(sanitize_filename(part, "_", platform="auto") or "_" for part in parts))


def _is_litter(place: Path) -> bool:
    return any(_LITTER.fullmatch(part) for part in place.parts)


def _members_of_home(path: Path, archive: zipfile.ZipFile) -> list[tuple[zipfile.ZipInfo, Path]]:
    """Checks a backup, and returns its files, each with its place in a home.

    A backup that was unzipped and zipped again may lie inside a folder, and hold litter.
    """
    # zipfile reads no more of a member than the size that it declares.
    members = [member for member in archive.infolist() if not archives.is_folder(member)]
    _check_size(path, [member.file_size for member in members if member.filename != MANIFEST])
    places = {member: _place_of(path, member) for member in members}
    members = [member for member in members if not _is_litter(places[member])]
    manifests = [member for member in members if places[member].name == MANIFEST]
    if not manifests:
        raise file_error(path, _NO_BACKUP)
    manifest = min(manifests, key=lambda member: len(places[member].parts))
    _check_manifest(path, archive, manifest)
    top = places[manifest].parent
    # With two backups in one zip, restoring either would silently leave out the other.
    if not all(places[member].is_relative_to(top) for member in manifests):
        raise file_error(path, _NO_BACKUP)
    return [
        (member, places[member].relative_to(top))
        for member in members
        if member is not manifest and top in places[member].parents
    ]


def _unpack_members(path: Path, archive: zipfile.ZipFile, folder: Path) -> Steps[None]:
    members = _members_of_home(path, archive)
    for done, (member, place) in enumerate(members):
        target = folder / place
        if target.exists():  # On this system, two names that differ in case are one.
            target = files.name_to_keep(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as packed, target.open("wb") as file:
            while chunk := packed.read(_CHUNK):
                file.write(chunk)
                yield done / len(members)
        _date_as_packed(target, member)


def _date_as_packed(path: Path, member: zipfile.ZipInfo) -> None:
    """Lists of matches and replays go by their files' times."""
    with suppress(OverflowError, ValueError):
        written_at = datetime(*member.date_time).timestamp()
        os.utime(path, (written_at, written_at))


def unpack_backup(path: Path, folder: Path) -> Steps[None]:
    """Unpacks all of a backup into a new folder, or raises ProblemError."""
    if os.path.isdir(path):  # Safari unpacks what it downloads.
        raise file_error(path, msg("this is a folder; zip it again, and restore the zip file"))
    with archives.reporting_faults(path):
        _check_size(path, [path.stat().st_size])
        with zipfile.ZipFile(path) as archive:
            yield from _unpack_members(path, archive, folder)
