"""The one reader of text files, however they were saved."""

import codecs
import os
import unicodedata
from pathlib import Path

from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import Problem, ProblemError

MAX_BYTES = 4_000_000


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe or a device
            data = b"" if size > limit else file.read(size or limit + 1)
    except OSError as error:
        # Translators: {reason} comes from the operating system.
        why = msg("the file cannot be read: {reason}", reason=error.strerror)
        raise ProblemError(Problem(path, 1, why)) from error
    if max(size, len(data)) > limit:
        why = msg("the file is larger than the limit of {limit} bytes", limit=limit)
        raise ProblemError(Problem(path, 1, why))
    return data


def read_text(path: Path, warnings: list[Problem], limit: int = MAX_BYTES) -> str:
    """The file's text, composed (NFC) and with plain line feeds."""
    return decode(read_bytes(path, limit), path, warnings)


def decode(data: bytes, path: Path, warnings: list[Problem]) -> str:
    marked_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    not_text = msg("this is not readable text; save it as UTF-8")
    try:
        text = data.decode("utf-16" if marked_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        if marked_utf16:
            raise ProblemError(Problem(path, line, not_text)) from error
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
        guess = msg("the file is not UTF-8, so it was read as Windows-1252")
        warnings.append(Problem(path, line, guess, "warning"))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise ProblemError(Problem(path, text.count("\n", 0, text.index("\0")) + 1, not_text))
    return unicodedata.normalize("NFC", text)
