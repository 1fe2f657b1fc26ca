"""Measures, wraps and rasterises text at the exact pixel size it is shown in."""

import re
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from spacewar_arcade.storage.folders import BUILT_IN

LINE_HEIGHT = 1.3
_FILES = {False: "Inter-Regular.otf", True: "Inter-SemiBold.otf"}
_SHRINKS = (1.0, 0.93, 0.86, 0.79, 0.72)
# A line may break after a space, a hyphen, a path's slash, or a letter of a spaceless script.
_PIECES = re.compile(r"[^ /\\\-\u2e80-\ud7ff]*(?:[/\\\-\u2e80-\ud7ff]| |$) *")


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


@lru_cache(maxsize=64)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    path = BUILT_IN / "assets" / "fonts" / _FILES[bold]
    # The basic engine is the one every installation of Pillow has.
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def text_width(text: str, size: int, bold: bool) -> float:
    return _font(size, bold).getlength(text)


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
    ImageDraw.Draw(mask).text((spare, baseline), line, 255, _font(size, bold), "ls")
    return Image.merge("RGBa", (mask,) * 4)


def margin(size: int) -> int:
    return size // 6 + 1
