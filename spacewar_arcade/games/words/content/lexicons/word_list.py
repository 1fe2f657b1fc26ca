"""Reads a plain word list, however it was saved."""

import lzma
import re
from pathlib import Path

from spacewar_arcade.games.words.rules.letters import ENGLISH, LONGEST_WORD, capital, fold
from spacewar_arcade.i18n import cmsg, msg, nmsg
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.storage.text import decode, read_bytes

MAX_BYTES = 64_000_000
_MOST_WARNINGS = 10
# A word with what lists put around it: a number, quotes, and then a count, a note or a meaning.
_DRESSED = re.compile(
    r"""(?:\d+[.):]?[\s,;]+|[-*•]\s+)?["']?([^\W\d_]+)["']?\s*(?:[\t,;#/].*|[$+^]+(?:\s.*)?|\s\d.*)?"""
)
_WITH_MEANING = re.compile(r"([A-Z]+) .*[a-z].*")  # as Zyzzyva's lists are


def read_list_text(path: Path, warnings: list[Problem]) -> str:
    data = read_bytes(path, MAX_BYTES)
    if path.suffix.lower() == ".xz":
        unpacker = lzma.LZMADecompressor(memlimit=2 * MAX_BYTES)
        try:
            data = unpacker.decompress(data, MAX_BYTES)
        except lzma.LZMAError:
            data = b""
        if not unpacker.eof:
            why = cmsg(
                "the file is damaged, or unpacks to more than {limit} bytes", limit=MAX_BYTES
            )
            raise ProblemError(Problem(path, 1, why))
    return decode(data, path, warnings)


def read_words(
    path: Path, alphabet: str, warnings: list[Problem], longest: int = LONGEST_WORD
) -> list[str]:
    """The words that can be played, folded into the alphabet. Some may come twice."""
    text = read_list_text(path, warnings).strip("\x1a")
    is_one_line = "\n" not in text.strip() and not text.lstrip().startswith("#")
    if is_one_line:
        text = re.sub(r"[\s,;\[\]]+", "\n", text)
    letters = re.escape(alphabet)
    folded, lines = fold(text, alphabet), None
    words = re.findall(f"^[{letters}]{{2,{longest}}}$", folded, re.MULTILINE)
    skipped: list[Problem] = []
    rows: dict[int, list[str]] = {}  # lines of several words, by their numbers
    noted = 0  # lines with a count or a meaning
    line, counted = 0, 0
    for odd in re.finditer(f"^[{letters}]*[^{letters}\n].*", folded, re.MULTILINE):
        line, counted = line + folded.count("\n", counted, odd.start()), odd.start()
        lines = lines or text.split("\n")
        written = lines[line].strip()
        if not written.strip(",;\t") or written.startswith(("#", ";", "//")):
            continue
        if (cells := _cells(odd[0], alphabet))[1:] and all(cells):
            rows[line + 1] = cells
        else:
            noted += len(cells) > 1
        found = _DRESSED.fullmatch(written) or _WITH_MEANING.fullmatch(written)
        word = fold(found[1], alphabet) if found else ""
        if word and not word.strip(alphabet):
            words += [word] * (2 <= len(word) <= longest)
        else:
            why = msg("“{word}” is skipped: it is not one word of the alphabet", word=written[:40])
            skipped.append(Problem(path, 1 if is_one_line else line + 1, why, "warning"))
    if len(rows) > noted:
        words += _later_cells(rows, path, warnings)
    warnings += skipped[:_MOST_WARNINGS]
    if more := skipped[_MOST_WARNINGS:]:
        why = nmsg("{count} more line is skipped", "{count} more lines are skipped", len(more))
        warnings.append(Problem(path, more[0].line, why, "warning"))
    return words


def _cells(line: str, alphabet: str) -> list[str]:
    """What stands between commas, semicolons or tabs. What is not one word comes back empty."""
    cells = (cell.strip(" \"'") for cell in re.split(r"[,;\t]", line.strip(",;\t ")))
    return ["" if cell.strip(alphabet) else cell for cell in cells]


def _later_cells(rows: dict[int, list[str]], path: Path, warnings: list[Problem]) -> list[str]:
    """Uneven rows of words are all words. Even ones may be words with their meanings."""
    if len(set(map(len, rows.values()))) > 1:
        later = (word for cells in rows.values() for word in cells[1:])
        return [word for word in later if 2 <= len(word) <= LONGEST_WORD]
    why = msg("only the first word of each line is read; to play them all, give each its own line")
    warnings.append(Problem(path, min(rows), why, "warning"))
    return []


def describe(path: Path, warnings: list[Problem]) -> dict[str, object]:
    """For `check` and `show`, which know no rule file: the alphabet is the list's own letters."""
    letters = {capital(letter) for letter in set(read_list_text(path, [])) if letter.isalpha()}
    alphabet = "".join(sorted(letters)) or ENGLISH
    words = sorted(set(read_words(path, alphabet, warnings)))
    if not words:
        raise no_words(path)
    return {
        "count": len(words),
        "letters": "".join(sorted(set("".join(words)))),
        "first": words[:20],
    }


def no_words(path: Path) -> ProblemError:
    why = cmsg(
        "no word here can be played; a list has a word a line, of 2 to {most} letters",
        most=LONGEST_WORD,
    )
    return ProblemError(Problem(path, 1, why))
