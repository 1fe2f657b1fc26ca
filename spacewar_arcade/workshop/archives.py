"""Reads and writes zip files, and refuses any that could reach outside its mod."""

import io
import lzma
import re
import stat
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

from spacewar_arcade.content.scaffolds import Files
from spacewar_arcade.i18n import Message, cmsg, msg
from spacewar_arcade.storage.files import reason, safe_name
from spacewar_arcade.storage.problems import Problem, ProblemError

MAX_BYTES = 200_000_000  # unpacked
MAX_FILES = 5_000
_MAX_DEPTH = 16  # folders within folders
_LONGEST_QUOTED = 200  # A message shows no more of a name than this.
_MODE_SHIFT = 16  # A member's Unix mode is in the upper half of its attributes.
_NAME_IS_UTF8 = 0x800  # a bit of a member's flags


def refusal(path: Path, why: Message) -> ProblemError:
    return ProblemError(Problem(path, 1, why))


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
            raise refusal(path, why)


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


def _parts(path: Path, member: zipfile.ZipInfo) -> list[str]:
    """Splits a member's name into its parts, and refuses one that is not safe to unpack."""
    name = name_of(member)
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if name.startswith("/") or re.match("[A-Za-z]:", name) or ".." in parts:
        raise refusal(path, msg("“{name}” leads outside the mod", name=name[:_LONGEST_QUOTED]))
    unix_mode = member.external_attr >> _MODE_SHIFT
    if stat.S_IFMT(unix_mode) not in (0, stat.S_IFREG, stat.S_IFDIR):
        raise refusal(
            path, msg("“{name}” is a link, which a mod may not hold", name=name[:_LONGEST_QUOTED])
        )
    is_portable = len(parts) <= _MAX_DEPTH and all(safe_name(part) == part for part in parts)
    if not (is_portable or is_litter(parts)):
        raise refusal(
            path,
            msg("“{name}” is not a name that every system allows", name=name[:_LONGEST_QUOTED]),
        )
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
    named_members = [(member, _parts(path, member)) for member in members]
    for member, parts in named_members:
        is_folder = member.orig_filename.endswith(("/", "\\"))
        if not parts or is_litter(parts) or is_folder:
            continue
        name = "/".join(parts)
        if name.casefold() in taken:
            raise refusal(path, msg("“{name}” is in the archive twice", name=name))
        taken.add(name.casefold())
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as packed:
            (folder / name).write_bytes(packed.read(member.file_size + 1))


def unpack(path: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            _extract(archive, path, folder)
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError):
        raise refusal(path, msg("this zip file is damaged, or needs a password")) from None
    except OSError as error:
        raise refusal(
            path, msg("this zip file cannot be unpacked: {reason}", reason=reason(error))
        ) from None


def zipped(files: Files) -> bytes:
    """Returns a zip file's bytes. The same files always give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in sorted(files.items()):
            member = zipfile.ZipInfo(name)
            member.external_attr = (stat.S_IFREG | 0o644) << _MODE_SHIFT
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
