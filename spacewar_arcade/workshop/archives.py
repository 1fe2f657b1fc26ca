"""Reads and writes zip files, and refuses any that could reach outside its mod."""

import io
import lzma
import re
import stat
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from spacewar_arcade.content.scaffolds import Files
from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.files import reason, safe_name
from spacewar_arcade.storage.problems import file_error

MAX_BYTES = 200_000_000  # unpacked
MAX_FILES = 5_000
_MAX_DEPTH = 16  # folders within folders
LONGEST_QUOTED = 200  # A message shows no more of a name than this.
_MODE_SHIFT = 16  # A member's Unix mode is in the upper half of its attributes.
_NAME_IS_UTF8 = 0x800  # a bit of a member's flags


@contextmanager
def reporting_faults(path: Path) -> Iterator[None]:
    """Turns whatever goes wrong in unpacking a zip file into a ProblemError."""
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError):
        raise file_error(path, msg("this zip file is damaged, or needs a password")) from None
    except OSError as error:
        why = msg("this zip file cannot be unpacked: {reason}", reason=reason(error))
        raise file_error(path, why) from None


def check_size(path: Path, sizes: Iterable[int]) -> None:
    total = 0
    for count, size in enumerate(sizes, 1):
        total += size
        if total > MAX_BYTES or count > MAX_FILES:
            why = cmsg(
                "a mod may hold at most {files} files and {limit} bytes",
                limit=MAX_BYTES,
                files=MAX_FILES,
            )
            raise file_error(path, why)


def is_litter(parts: Iterable[str]) -> bool:
    """Whether a path holds something that systems and editors leave in folders."""
    litter = ("__macosx", "thumbs.db", "desktop.ini")
    return any(
        part.startswith(".") or part.endswith("~") or part.lower() in litter for part in parts
    )


def name_of(member: zipfile.ZipInfo) -> str:
    """Returns a member's name as it was meant, with forward slashes."""
    name = member.orig_filename.replace("\\", "/")
    # Some archivers write UTF-8 without saying so.
    if not member.flag_bits & _NAME_IS_UTF8 and _is_utf8(name):
        return name.encode("cp437").decode("utf-8")
    return name


def parts_of(name: str) -> list[str]:
    return [part for part in name.split("/") if part not in ("", ".")]


def leads_outside(name: str) -> bool:
    """Says whether a member of that name would be unpacked outside the folder meant for it."""
    has_drive = re.match("[A-Za-z]:", name) is not None
    return has_drive or name.startswith("/") or ".." in parts_of(name)


def is_folder(member: zipfile.ZipInfo) -> bool:
    return member.orig_filename.endswith(("/", "\\"))


def unix_mode(member: zipfile.ZipInfo) -> int:
    return member.external_attr >> _MODE_SHIFT


def _checked_parts(path: Path, member: zipfile.ZipInfo) -> list[str]:
    """Splits a member's name into its parts, and refuses one that is not safe to unpack."""
    name = name_of(member)
    parts = parts_of(name)
    quoted = name[:LONGEST_QUOTED]
    if leads_outside(name):
        raise file_error(path, msg("“{name}” leads outside the mod", name=quoted))
    if stat.S_IFMT(unix_mode(member)) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise file_error(path, msg("“{name}” is a link, which a mod may not hold", name=quoted))
    is_portable = len(parts) <= _MAX_DEPTH and all(safe_name(part) == part for part in parts)
    if not (is_portable or is_litter(parts)):
        raise file_error(path, msg("“{name}” is not a name that every system allows", name=quoted))
    return parts


def _is_utf8(name: str) -> bool:
    try:
        return bool(name.encode("cp437").decode("utf-8"))
    except UnicodeError:
        return False


def _extract(archive: zipfile.ZipFile, path: Path, folder: Path) -> None:
    members = archive.infolist()
    # zipfile reads no more of a member than the size that it declares.
    check_size(path, (member.file_size for member in members))
    taken: set[str] = set()
    # Every name is checked before anything is written.
    named_members = [(member, _checked_parts(path, member)) for member in members]
    for member, parts in named_members:
        if not parts or is_litter(parts) or is_folder(member):
            continue
        name = "/".join(parts)
        if name.casefold() in taken:
            raise file_error(path, msg("“{name}” is in the archive twice", name=name))
        taken.add(name.casefold())
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as packed:
            (folder / name).write_bytes(packed.read(member.file_size + 1))


def unpack(path: Path, folder: Path) -> None:
    with reporting_faults(path), zipfile.ZipFile(path) as archive:
        _extract(archive, path, folder)


def zipped(files: Files) -> bytes:
    """Returns a zip file's bytes. The same files always give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in sorted(files.items()):
            member = zipfile.ZipInfo(name)
            member.external_attr = (stat.S_IFREG | 0o644) << _MODE_SHIFT
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
