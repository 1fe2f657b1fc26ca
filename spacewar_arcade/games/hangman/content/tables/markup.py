"""Takes Anki's HTML and chat programs' Markdown off a line."""

import html
import re

_BREAKS = re.compile(r"</?(br|div|p|li|ul|ol|hr)\b[^<>]*>", re.IGNORECASE)
_TAGS = re.compile(
    r"</?(a|b|i|u|s|em|strong|span|font|sub|sup|img|small|big|mark)\b[^<>]*>|\[sound:[^\[\]]*\]",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w+;")
# Anki writes a gap to fill in as {{c1::word}}.
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)[^{}]*\}\}")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|`)(\w[^*_`]*)(?<!\s)\1(?![\w*])")


def plain(line: str) -> str:
    if not re.search(r"[<&\[{*_`|]", line):
        return line
    line = _BREAKS.sub(" ", line)
    line = _TAGS.sub("", line)
    line = _CLOZE.sub(r"\1", line)
    line = _ENTITY.sub(lambda name: html.unescape(name[0]), line)
    line = _EMPHASIS.sub(r"\2", line)
    row = line.strip()
    if len(row) > 2 and row[0] == row[-1] == "|":  # It is a row of a Markdown table.
        return "\t".join(cell.strip() for cell in row[1:-1].split("|"))
    return line
