"""The one reader of text files, however they were saved."""

import codecs
import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from spacewar_arcade.i18n import cmsg, msg
from spacewar_arcade.storage.problems import Problem, ProblemError, file_error

MAX_BYTES = 4_000_000
# As XML, gettext and GCG name their encoding.
_DECLARATION = re.compile(
    rb"""(?:<\?xml[^>]*encoding=["']|Content-Type:.*charset=|#character-encoding +)([\w-]+)"""
)
# What editors and spreadsheets save in. With chardet's rarer ones, short files are often misread.
_UNICODE = ("utf-8", "utf-16", "utf-16-le", "utf-16-be")
_OLD_EUROPEAN = ("mac-roman", "cp850", "koi8-r", "iso8859-2")
_ASIAN = ("cp874", "cp932", "euc-jp", "gb18030", "big5", "cp949")
_WINDOWS = tuple(f"cp{number}" for number in range(1250, 1259))
_USUAL_ENCODINGS = _UNICODE + _OLD_EUROPEAN + _ASIAN + _WINDOWS
_DECLARED_WITHIN = 4096  # bytes from a file's start
_NOT_ASCII = re.compile("[^\0-\x7f]")


def _too_large(path: Path, limit: int) -> ProblemError:
    why = cmsg("the file is larger than the limit of {limit} bytes", limit=limit)
    return file_error(path, why)


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            if size > limit:
                raise _too_large(path, limit)
            data = file.read(size or limit + 1)  # A pipe or a device has no size.
    except OSError as error:
        # Translators: {reason} comes from the operating system.
        why = msg("the file cannot be read: {reason}", reason=error.strerror)
        raise file_error(path, why) from error
    if len(data) > limit:
        raise _too_large(path, limit)
    return data


def read_text(path: Path, warnings: list[Problem], limit: int = MAX_BYTES) -> str:
    """Returns the file's text, composed (NFC) and with plain line feeds."""
    return decode(read_bytes(path, limit), path, warnings)


def encoding_of(data: bytes) -> str:
    with suppress(UnicodeError):  # chardet takes a quarter of a second to load, so UTF-8 skips it
        if "\0" not in data.decode():
            return "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
    for declared in _DECLARATION.findall(data[:_DECLARED_WITHIN]):
        with suppress(UnicodeError, LookupError):
            data.decode(declared.decode())
            return str(declared.decode())
    import chardet

    found = chardet.detect(data, max_bytes=len(data), include_encodings=_USUAL_ENCODINGS)
    return found["encoding"] or "utf-8"


def is_guessed(encoding: str, data: bytes) -> bool:
    """Whether the data does not say that this is its encoding."""
    is_unicode = encoding.lower().startswith("utf")
    is_declared = encoding.encode() in data[:_DECLARED_WITHIN]
    return not (is_unicode or is_declared)


def possible_readings(data: bytes, guessed: str) -> dict[str, str]:
    """Returns the different texts that the usual code pages make of the data, by encoding."""
    encodings: dict[str, str] = {}
    # Of those that give the same text, the first is named.
    for encoding in (guessed, "cp1252", *reversed(_USUAL_ENCODINGS)):
        if not encoding.startswith("utf"):
            with suppress(UnicodeError):
                encodings.setdefault(data.decode(encoding), codecs.lookup(encoding).name)
    return {encoding: text for text, encoding in encodings.items()}


def tidy_text(text: str) -> str:
    """Returns the text composed (NFC), and with plain line feeds."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def decode(data: bytes, path: Path, warnings: list[Problem], encoding: str = "") -> str:
    encoding = encoding or encoding_of(data)
    try:
        text = tidy_text(data.decode(encoding))
    except UnicodeError:
        text = None
    if text is None or "\0" in text:
        raise file_error(path, msg("this is not readable text; save it as UTF-8"))
    if is_guessed(encoding, data):
        # The warning points to the first letter that the guess could have changed.
        ascii_start = _NOT_ASCII.split(text, maxsplit=1)[0]
        line = 1 + ascii_start.count("\n")
        guess = msg("the file is not UTF-8, so it was read as {encoding}", encoding=encoding)
        warnings.append(Problem(path, line, guess, "warning"))
    return text
