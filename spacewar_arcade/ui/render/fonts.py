"""Measures, wraps and rasterises text at the exact pixel size it is shown in."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import uharfbuzz
from PIL import Image

from spacewar_arcade import i18n
from spacewar_arcade.content.appearance.typefaces import EM, Fonts
from spacewar_arcade.ui.render import isolates, shaping

LINE_HEIGHT = 1.3
LEAST_SHRINK = 0.72
PIECE_WIDTH = 1024  # A picture of text has at most this many pixels across.
_NEARLY_FULL = 0.9  # From this share of its room, a line is measured whole.
_SHRINKS = (1.0, 0.93, 0.86, 0.79, LEAST_SHRINK)
_LARGE_TYPE = 18  # From this many pixels on, type can spare one.
_BASELINE_DROP = 0.36  # The baseline lies this many ems below the middle of a line.
_SOFT_HYPHEN = "\u00ad"
_FIRST_TALL = "\u0590"  # From Hebrew on, scripts stack marks far above and below the line.
_LAST_TALL = "\u1cff"
_fonts = Fonts()


@dataclass(frozen=True)
class Type:
    """A size of type, in points, and its weight."""

    size: float
    bold: bool = False

    @property
    def strong(self) -> "Type":
        return Type(self.size, bold=True)


SMALL = Type(12.5)
BODY = Type(15)
HEADING = Type(20, bold=True)
TITLE = Type(32, bold=True)


@dataclass(frozen=True)
class Block:
    """Text set in lines. Sizes are in pixels."""

    lines: tuple[str, ...]
    size: int
    bold: bool
    width: float
    cut: bool  # A word had to be split or left out.
    is_rtl: bool
    is_shrunk: bool = False  # It is smaller than was asked for, so that it fits.
    text: str = ""  # This is what was set. It is kept only while texts are traced.

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_HEIGHT


def use(fonts: Fonts) -> None:
    global _fonts
    if fonts != _fonts:
        _fonts = fonts
        for cached in (_shaped, _ems, _set_text):
            cached.cache_clear()


def _language() -> str:
    return i18n.current().locale


@lru_cache(maxsize=256)
def _shaped(line: str, bold: bool, is_rtl: bool, language: str) -> list[shaping.GlyphRun]:
    return shaping.shape(line, is_rtl, _fonts, bold, language)


@lru_cache(maxsize=8192)
def _ems(line: str, bold: bool, language: str) -> float:
    """Returns a line's width in ems, which is the same in either direction."""
    is_rtl = False
    return sum(run.width for run in _shaped(line, bold, is_rtl, language))


def text_width(text: str, size: int, bold: bool) -> float:
    return size * _ems(text, bold, _language())


def caret_places(line: str, size: int) -> list[float]:
    """Returns the pixels from the left to each place in the text, and to its end."""
    is_rtl = shaping.reads_rtl(line, i18n.current().is_rtl)
    runs = _shaped(line, bold=False, is_rtl=is_rtl, language=_language())
    return [size * ems for ems in shaping.caret_places(runs, len(line))]


def _encodable(text: str) -> str:
    """Replaces the bytes that are no text, which a file's name can hold."""
    return text.encode(errors="replace").decode()


def graphemes(text: str) -> list[str]:
    """Splits text into what a reader takes for single letters."""
    from icu4py.breakers import CharacterBreaker

    return list(CharacterBreaker(_encodable(text), ""))


def _pieces(paragraph: str) -> Iterator[str]:
    """Yields the pieces after which a line may end.

    These follow Unicode's rules, but a backslash ends one too, or a Windows path would never wrap.
    """
    from icu4py.breakers import LineBreaker

    for piece in LineBreaker(_encodable(paragraph), ""):
        if "\\" in piece:
            yield from filter(None, re.split(r"(?<=\\)", piece))
        else:
            yield piece


def _as_line_end(line: str) -> str:
    return line[:-1] + "-" if line.endswith(_SOFT_HYPHEN) else line.rstrip()


def widest_word(text: str, size: int, bold: bool) -> float:
    text = i18n.current().up_to_date(text)
    return max((text_width(_as_line_end(piece), size, bold) for piece in _pieces(text)), default=0)


def _wrap(text: str, size: int, bold: bool, width: float) -> tuple[list[str], bool]:
    """Returns the lines of a text at that width, and whether a word had to be split."""
    lines = []
    split = False
    for paragraph in text.split("\n"):
        if text_width(paragraph, size, bold) <= width:
            lines.append(paragraph.rstrip())
            continue
        line = ""
        used = 0.0
        for piece in _pieces(paragraph):
            needed = text_width(_as_line_end(piece), size, bold)
            whole = used + needed
            if line and whole > _NEARLY_FULL * width:
                # Where scripts meet, a line can be wider than the sum of its pieces.
                whole = max(whole, text_width(_as_line_end(line + piece), size, bold))
            if line and whole > width:
                lines.append(_as_line_end(line))
                line = ""
                used = 0.0
            if needed <= width:
                line += piece
                used += text_width(piece, size, bold)
                continue
            for letter in graphemes(piece):  # The piece is wider than a whole line.
                if line and used + text_width(letter.rstrip(), size, bold) > width:
                    lines.append(line)
                    line = ""
                    used = 0.0
                    split = True
                line += letter
                used += text_width(letter, size, bold)
        lines.append(line.rstrip())
    return lines, split


def set_text(text: str, size: int, bold: bool, width: float, most_lines: int | None) -> Block:
    """Fits text to a width. It wraps, then shrinks, and only then splits a word or cuts it off."""
    language = i18n.current()
    text = language.up_to_date(text)
    block = _set_text(i18n.with_isolates(text), size, bold, width, most_lines, language)
    return replace(block, text=text) if language.is_tracing else block


def _shrunk(size: int, shrink: float) -> int:
    """Large type is rounded down, or what fits a coarse screen could be cut off on a dense one."""
    if size >= _LARGE_TYPE:
        return math.floor(size * shrink)
    return max(1, round(size * shrink))


@lru_cache(maxsize=2048)
def _set_text(
    text: str, size: int, bold: bool, width: float, most_lines: int | None, language: i18n.Language
) -> Block:
    for shrink in _SHRINKS:
        shrunk_size = _shrunk(size, shrink)
        lines, cut = _wrap(text, shrunk_size, bold, width + 1)
        is_too_long = bool(most_lines and len(lines) > most_lines)
        if not cut and not is_too_long:
            break
    if most_lines and is_too_long:
        # The last line that is kept takes what it can of the next one.
        rest = " ".join(lines[most_lines - 1 : most_lines + 1])
        lines = [*lines[: most_lines - 1], _with_ellipsis(rest, shrunk_size, bold, width)]
        cut = True
    if not text.isascii():
        lines = isolates.carried_over(lines)
    widest = max(text_width(line, shrunk_size, bold) for line in lines)
    is_rtl = shaping.reads_rtl(text, language.is_rtl)
    return Block(tuple(lines), shrunk_size, bold, widest, cut, is_rtl, is_shrunk=shrunk_size < size)


def _with_ellipsis(text: str, size: int, bold: bool, width: float) -> str:
    """Returns as much of the text as fits that width with an ellipsis after it."""
    letters = graphemes(text)
    while letters and text_width("".join(letters) + "…", size, bold) > width:
        letters.pop()
    return "".join(letters) + "…"


def picture_width(line: str, size: int, bold: bool) -> int:
    return round(text_width(line, size, bold)) + 2 * margin(line, size)


def rasterise(
    line: str, size: int, bold: bool, is_rtl: bool = False, piece: int = 0
) -> Image.Image:
    """Draws a line in premultiplied white, with its `margin` spare on each side for accents.

    A long line is cut into pieces of `PIECE_WIDTH`, and `piece` counts those from the left.
    """
    spare = margin(line, size)
    height = round(size * LINE_HEIGHT)
    skipped = piece * PIECE_WIDTH
    width = min(PIECE_WIDTH, picture_width(line, size, bold) - skipped)
    box = width, height + 2 * spare
    baseline = spare + round(height / 2 + size * _BASELINE_DROP)
    unit = size / EM
    pen = uharfbuzz.RasterDraw()
    left = float(spare - skipped)
    pen.extents = uharfbuzz.RasterExtents(0, 0, *box, 0)
    for run in _shaped(line, bold, is_rtl, _language()):
        font = run.face.font
        glyphs = run.glyphs
        for glyph, at in zip(glyphs.glyph_infos, glyphs.glyph_positions or (), strict=True):
            x = left + at.x_offset * unit
            y = baseline - at.y_offset * unit
            if -PIECE_WIDTH < x < 2 * PIECE_WIDTH:  # No glyph reaches in from farther off.
                pen.transform = unit, 0, 0, -unit, x, y
                pen.draw_glyph(font, glyph.codepoint)
            left += at.x_advance * unit
    drawn = pen.render()
    mask = Image.frombytes("L", box, drawn.buffer, "raw", "L", drawn.extents.stride)
    return Image.merge("RGBa", (mask,) * 4)


def margin(line: str, size: int) -> int:
    """Returns the pixels to leave around a line, for marks that reach beyond it."""
    is_tall = not line.isascii() and any(_FIRST_TALL <= letter <= _LAST_TALL for letter in line)
    return size // (2 if is_tall else 6) + 1
