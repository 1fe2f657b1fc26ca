"""Turns a line of text into glyphs, in the order in which they stand on the screen.

Unicode's bidirectional algorithm orders the letters, and each gets a typeface that has it. The line
is then cut into stretches of one typeface and one direction, which HarfBuzz shapes one by one.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

import uharfbuzz

from spacewar_arcade.content.appearance.typefaces import EM, Fonts, Typeface
from spacewar_arcade.ui.render import isolates

_FEATURES = {"calt": False}  # Inter would turn “->” into an arrow and the x of “9x9” into a cross
_REORDERING = ("R", "AL", "AN", "RLO", "RLE", "RLI")  # Only these bidi classes change the order.
_STRAY_SIGNS = dict.fromkeys(range(0x2066, 0x206A), "\u200b")  # They open or close no isolate.
# The library's levels follow the algorithm as it was before it had isolates and paired brackets.
# So a closing bracket after Latin text, as in “Ada (B2)”, is marked as left-to-right by hand.
_LATIN_IN_BRACKETS = re.compile(r"[A-Za-z] ?[(\[][ -'*-Z^-~]*[A-Za-z0-9][)\]]")


@dataclass(frozen=True)
class GlyphRun:
    """Glyphs of one font and one direction, from left to right."""

    face: Typeface
    glyphs: uharfbuzz.Buffer
    end: int  # It ends at this place in the line's text.
    is_rtl: bool

    @property
    def width(self) -> float:
        """Returns the width in ems."""
        return sum([position.x_advance for position in self.glyphs.glyph_positions or ()]) / EM


def _directions(text: str) -> set[str]:
    return set(map(unicodedata.bidirectional, set(text)))


def reads_rtl(text: str, language_is_rtl: bool = False) -> bool:
    """Says whether text reads from the right. It follows the player's language if it is mixed."""
    if text.isascii():
        return False
    directions = _directions(isolates.outside(text))
    if directions.isdisjoint(("L", "R", "AL")):  # All its letters are in isolated names.
        directions = _directions(text)
    return bool(directions & {"R", "AL"}) and (language_is_rtl or "L" not in directions)


def _visual_order(line: str, is_rtl: bool) -> list[tuple[int, bool]]:
    """Lists the letters from left to right: each one's index, and whether it reads leftward."""
    if not is_rtl and _directions(line).isdisjoint(_REORDERING):
        return [(place, False) for place in range(len(line))]
    # Each letter outside the isolates is ordered as usual, and each isolate as if it were one.
    found = {isolate.start: isolate for isolate in isolates.outermost(line)}
    places = []
    place = 0
    while place < len(line):
        places.append(place)
        place = found[place].end + 1 if place in found else place + 1
    order = []
    for index, to_left in _order_without_isolates(isolates.outside(line), is_rtl):
        if isolate := found.get(places[index]):
            inner = _visual_order(isolate.inside(line), isolate.is_rtl(line))
            order += [(isolate.start + 1 + place, leftward) for place, leftward in inner]
        else:
            order.append((places[index], to_left))
    return order


def _order_without_isolates(line: str, is_rtl: bool) -> list[tuple[int, bool]]:
    from bidi import algorithm

    state = algorithm.get_empty_storage()
    state["base_level"] = 1 if is_rtl else 0
    state["base_dir"] = "R" if is_rtl else "L"
    algorithm.get_embedding_levels(line.translate(_STRAY_SIGNS), state)
    for place, letter in enumerate(state["chars"]):
        letter["place"] = place
        letter["type"] = letter["type"] or "L"
    for pair in _LATIN_IN_BRACKETS.finditer(line):
        state["chars"][pair.end() - 1]["type"] = "L"
    algorithm.explicit_embed_and_overrides(state)
    algorithm.resolve_weak_types(state)
    algorithm.resolve_neutral_types(state, debug=False)
    algorithm.resolve_implicit_levels(state, debug=False)
    algorithm.reorder_resolved_levels(state, debug=False)
    # An odd level reads from the right.
    return [(letter["place"], letter["level"] % 2 == 1) for letter in state["chars"]]


def _faces(line: str, fonts: Fonts, bold: bool, language: str) -> list[Typeface]:
    """Returns the typeface of each letter. An accent or a joiner keeps that of the one before."""
    faces = [fonts.ours(bold)]  # This one stands before the first letter, and is dropped below.
    for letter in line:
        kind = unicodedata.category(letter)
        is_joiner = kind == "Cf"
        is_mark = kind[0] == "M"
        stays = is_joiner or (is_mark and faces[-1].has(letter))
        if stays:
            faces.append(faces[-1])
        elif found := fonts.find(letter, bold, language):
            faces.append(found)
        else:  # No font has it, so ours draws its sign for a missing letter.
            faces.append(faces[0])
    faces = faces[1:]
    for word in re.finditer(r"\S+", line):
        _join_marks(line, range(*word.span()), faces)
    return faces


def _join_marks(line: str, word: range, faces: list[Typeface]) -> None:
    """Moves a word to its mark's font, since a font can place marks only on its own letters."""
    for place in word[1:]:
        of_letter = faces[place - 1]
        of_mark = faces[place]
        is_apart = of_mark is not of_letter and unicodedata.category(line[place])[0] == "M"
        if is_apart and of_mark.has(line[place - 1]):
            for other in word:
                is_joiner = unicodedata.category(line[other]) == "Cf"
                if faces[other] is of_letter and (is_joiner or of_mark.has(line[other])):
                    faces[other] = of_mark


def _stretches(
    line: str, is_rtl: bool, fonts: Fonts, bold: bool, language: str
) -> Iterator[tuple[Typeface, int, int, bool]]:
    """Yields the typeface, start, end and direction of each stretch that is shaped as one."""
    if line.isascii() and not is_rtl:
        yield fonts.ours(bold), 0, len(line), False
        return
    faces = _faces(line, fonts, bold, language)
    # Each letter's place in the text and its direction, as they are shown from left to right.
    order = _visual_order(line, is_rtl)
    # The bidirectional algorithm leaves joiners out, and they must not end a stretch.
    ranks = {place: rank for rank, (place, _to_left) in enumerate(sorted(order))}

    def stretch_of(shown: tuple[int, tuple[int, bool]]) -> tuple[int, bool, int]:
        """Returns a key that letters share while they follow each other in the text too."""
        column, (place, to_left) = shown
        # Along a stretch the rank changes by one with each column, so this offset stays the same.
        offset = ranks[place] + column if to_left else ranks[place] - column
        return id(faces[place]), to_left, offset

    for (_face, to_left, _shift), shown in groupby(enumerate(order), stretch_of):
        places = [place for _column, (place, _to_left) in shown]
        yield faces[places[0]], min(places), max(places) + 1, to_left


def shape(line: str, is_rtl: bool, fonts: Fonts, bold: bool, language: str) -> list[GlyphRun]:
    runs = []
    codes = list(map(ord, line))
    for face, start, end, to_left in _stretches(line, is_rtl, fonts, bold, language):
        glyphs = uharfbuzz.Buffer()
        glyphs.add_codepoints(codes, start, end - start)
        glyphs.direction = "rtl" if to_left else "ltr"
        glyphs.language = language.replace("_", "-")
        glyphs.guess_segment_properties()
        uharfbuzz.shape(face.font, glyphs, _FEATURES if face is fonts.ours(bold) else None)
        runs.append(GlyphRun(face, glyphs, end, to_left))
    return runs


def caret_places(runs: list[GlyphRun], length: int) -> list[float]:
    """Returns the ems from the left to each place in the text, and to its end."""
    places = [0.0] * (length + 1)
    left = 0.0
    for run in runs:
        placed = list(zip(run.glyphs.glyph_infos, run.glyphs.glyph_positions or (), strict=True))
        # A cluster is the glyphs of one or more letters, and is named by the first one's place.
        starts = sorted({info.cluster for info, _position in placed})
        ends = dict(zip(starts, [*starts[1:], run.end], strict=False))
        for start, glyphs in groupby(placed, lambda glyph: glyph[0].cluster):
            width = sum(position.x_advance for _info, position in glyphs) / EM
            count = ends[start] - start  # The letters of a ligature share its width.
            first_step = 0 if start == 0 else 1  # The cluster before has set the place between.
            for step in range(first_step, count + 1):
                share = 1 - step / count if run.is_rtl else step / count
                places[start + step] = left + width * share
            left += width
    return places
