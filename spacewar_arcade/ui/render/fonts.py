"""Measures, wraps and rasterises text at the exact pixel size it is shown in."""

import re
import shutil
import tempfile
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from spacewar_arcade.content import typefaces

LINE_HEIGHT = 1.3
_SHRINKS = (1.0, 0.93, 0.86, 0.79, 0.72)
# A line may break after a space, a hyphen, a path's slash, or a letter of a spaceless script.
_PIECES = re.compile(r"[^ /\\\-\u2e80-\ud7ff]*(?:[/\\\-\u2e80-\ud7ff]| |$) *")
_coverage: dict[Path, frozenset[int]] = {}  # empty unless there are fallbacks


@dataclass(frozen=True)
class Type:
    size: float
    bold: bool = False

    @property
    def strong(self) -> "Type":
        return Type(self.size, True)


SMALL = Type(12.5)
BODY = Type(15)
HEADING = Type(20, True)
TITLE = Type(32, True)


@dataclass(frozen=True)
class Block:
    """Text set in lines. Sizes are in pixels."""

    lines: tuple[str, ...]
    size: int
    bold: bool
    width: float
    cut: bool  # a word had to be split or left out

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_HEIGHT


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(ignore_cleanup_errors=True)


@cache
def _copy_of(path: Path) -> Path:
    """FreeType keeps a font's file open, and Windows then cannot replace the mod that it is in."""
    if path in (typefaces.REGULAR, typefaces.BOLD):
        return path
    return Path(shutil.copyfile(path, Path(_scratch().name, uuid.uuid4().hex)))


@lru_cache(maxsize=96)
def _font(path: Path, size: int) -> ImageFont.FreeTypeFont:
    # The basic engine is the one every installation of Pillow has.
    return ImageFont.truetype(_copy_of(path), size, layout_engine=ImageFont.Layout.BASIC)


def use_fallbacks(paths: Sequence[Path]) -> None:
    """Fonts for the letters that ours lacks."""
    found = typefaces.coverage([typefaces.REGULAR, *paths]) if paths else {}
    if found != _coverage:
        _coverage.clear()
        _coverage.update(found)
        for remembering in (_copy_of, _font, text_width, set_text):
            remembering.cache_clear()


def _runs(text: str, size: int, bold: bool) -> Iterator[tuple[str, ImageFont.FreeTypeFont]]:
    """Each stretch of the text with the font that shows it."""
    ours = typefaces.BOLD if bold else typefaces.REGULAR

    def path_for(letter: str) -> Path:
        path = next((path for path, has in _coverage.items() if ord(letter) in has), ours)
        return ours if path == typefaces.REGULAR else path

    for path, letters in groupby(text, path_for) if _coverage else [(ours, text)]:
        try:
            yield "".join(letters), _font(path, size)
        except OSError:  # it was deleted, or has no such size
            yield "", _font(ours, size)


@lru_cache(maxsize=8192)
def text_width(text: str, size: int, bold: bool) -> float:
    return sum(font.getlength(run) for run, font in _runs(text, size, bold))


def _wrap(text: str, size: int, bold: bool, width: float) -> tuple[list[str], bool]:
    lines, split = [], False
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for piece in _PIECES.findall(paragraph):
            if line and piece and used + text_width(piece.rstrip(), size, bold) > width:
                lines.append(line.rstrip())
                line, used = "", 0.0
            too_wide = text_width(piece.rstrip(), size, bold) > width
            for part in piece if too_wide else (piece,):
                if too_wide and line and used + text_width(part, size, bold) > width:
                    lines.append(line)
                    line, used, split = "", 0.0, True
                line += part
                used += text_width(part, size, bold)
        lines.append(line.rstrip())
    return lines, split


@lru_cache(maxsize=2048)
def set_text(text: str, size: int, bold: bool, width: float, most_lines: int | None) -> Block:
    """Wraps first; then shrinks; and only then splits a word or ends in an ellipsis."""
    for shrink in _SHRINKS:
        small = max(1, round(size * shrink))
        lines, cut = _wrap(text, small, bold, width + 1)
        if not cut and len(lines) <= (most_lines or len(lines)):
            break
    if most_lines and len(lines) > most_lines:
        last = " ".join(lines[most_lines - 1 : most_lines + 1])
        while last and text_width(last + "…", small, bold) > width:
            last = last[:-1]
        lines, cut = [*lines[: most_lines - 1], last + "…"], True
    widest = max(text_width(line, small, bold) for line in lines)
    return Block(tuple(lines), small, bold, widest, cut)


def rasterise(line: str, size: int, bold: bool) -> Image.Image:
    """White on clear, premultiplied, with `margin(size)` spare on each side for accents."""
    spare, height = margin(size), round(size * LINE_HEIGHT)
    mask = Image.new("L", (round(text_width(line, size, bold)) + 2 * spare, height + 2 * spare))
    baseline = spare + round(height / 2 + size * 0.36)
    left: float = spare
    for run, font in _runs(line, size, bold):
        ImageDraw.Draw(mask).text((left, baseline), run, 255, font, "ls")
        left += font.getlength(run)
    return Image.merge("RGBa", (mask,) * 4)


def margin(size: int) -> int:
    return size // 6 + 1
