"""The parts of the side panel: scores, moves, unseen tiles, and what words mean."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from arcade import Rect

from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.content.lexicons.definitions import define
from spacewar_arcade.games.words.content.lexicons.store import lexicon_of
from spacewar_arcade.games.words.drawing.painter import PLAYED, paint_faces, rack_face
from spacewar_arcade.games.words.judging import fit_definition
from spacewar_arcade.games.words.review.gcg import spelling
from spacewar_arcade.games.words.rules.board import Word
from spacewar_arcade.games.words.rules.leaves import is_vowel
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.pending_move import Verdict
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Setup, Turn
from spacewar_arcade.i18n import _, ngettext, number, pgettext, signed
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink, look
from spacewar_arcade.ui.widgets import (
    Column,
    Icon,
    Label,
    Painted,
    Panel,
    Row,
    Space,
    Tile,
    Widget,
    rows_of,
)
from spacewar_arcade.ui.widgets.base import window

_MOVES_SHOWN = 100
_UNSEEN_A_ROW = 7
_MARKS: dict[bool | None, tuple[str, Ink]] = {
    True: ("check", "good"),
    False: ("cross", "danger"),
    None: ("help", "warning"),
}


def score_cards(
    seen: Observation, names: Sequence[str], scores: Sequence[int], to_move: int | None
) -> Widget:
    def card(seat: int) -> Widget:
        is_out, is_up = seat not in seen.playing, seat == to_move
        ink: Ink = "accent" if is_up else "muted" if is_out else "text"
        parts = (
            Icon("play", "accent", 11) if is_up else Icon("flag", "muted", 12) if is_out else None,
            Label(names[seat], SMALL.strong, ink, lines=1, verbatim=True).growing(),
            Icon("hint", "muted", 13) if seat in seen.assisted else None,
            Label(number(scores[seat]), HEADING if len(names) == 2 else BODY.strong, ink),
        )
        pad = GAP if len(names) == 2 else 5
        return Panel(Row(*parts, gap=5), pad=pad, edge="accent" if is_up else "edge").growing()

    pairs = (range(start, min(start + 2, len(names))) for start in range(0, len(names), 2))
    return Column(*(Row(*map(card, pair), gap=6, align="fill") for pair in pairs), gap=4)


def move_row(turn: Turn, alphabet: str, name: str | None = None) -> Widget:
    if turn.words:
        what = Label(spelling(turn, alphabet), SMALL.strong, lines=1, verbatim=True)
    else:
        what = Label(labels.deed(turn), SMALL, "muted", verbatim=turn.kind in ("rack", "place"))
    width = 30 * look().font_scale
    return Row(
        Label(name, SMALL, "muted", lines=1, verbatim=True).growing(2) if name else None,
        Label(turn.words[0].place, SMALL, "muted", verbatim=True).sized(width)
        if turn.words
        else None,
        what.growing(3),
        Label(signed(turn.score), SMALL.strong, "accent", "right", lines=1).sized(width + 8),
        gap=4,
    )


def move_list(
    turns: Sequence[Turn],
    alphabet: str,
    names: Sequence[str],
    chosen: int | None,
    choose: Callable[[int], object],
) -> list[Widget]:
    """The latest first."""
    rows: list[Widget] = [
        Tile(
            f"move-{n}",
            partial(choose, n),
            move_row(turn, alphabet, names[turn.seat]),
            selected=n == chosen,
            pad=5,
        )
        for n, turn in list(enumerate(turns))[: -_MOVES_SHOWN - 1 : -1]
    ]
    return rows or [Label(_("No move yet."), SMALL, "muted")]


def small_tiles(rules: RuleFile, tiles: str, side: float, alpha: float = 1) -> Widget:
    def paint(canvas: Canvas, rect: Rect) -> None:
        first = rect.resize(side, side).align_left(rect.left)
        faces = [
            rack_face(first.move(n * (side + 2), 0), t, PLAYED, alpha) for n, t in enumerate(tiles)
        ]
        paint_faces(canvas, rules, faces)

    return Painted(paint).sized(len(tiles) * (side + 2), side + 2)


def racks(seen: Observation, names: Sequence[str]) -> Widget:
    """For someone who only watches: each rack, if they may see it."""

    def rack(seat: int) -> Widget:
        if (tiles := seen.racks[seat]) is not None:
            return small_tiles(seen.rules, tiles, 24 if len(names) > 2 else 30)
        return Label(
            ngettext("{count} tile", "{count} tiles", seen.rack_sizes[seat]), SMALL, "muted"
        )

    rows = (
        Row(Label(name, SMALL.strong, lines=1, verbatim=True).growing(), rack(seat))
        for seat, name in enumerate(names)
    )
    return Panel(*rows, pad=GAP, gap=3)


def unseen_tiles(seen: Observation) -> list[Widget]:
    rules, left = seen.rules, Counter(seen.unseen)
    cells: list[Widget] = [
        Row(
            small_tiles(rules, tile, 23, 1 if left[tile] else 0.5),
            Label(
                number(left[tile]), SMALL.strong, "text" if left[tile] else "muted", lines=1
            ).growing(),
            gap=1,
        ).growing()
        for tile, count in zip(rules.tiles, rules.distribution, strict=True)
        if count
    ]
    rows = rows_of(cells, _UNSEEN_A_ROW, gap=1)
    vowels = sum(count for tile, count in left.items() if is_vowel(tile))
    tally = _(
        "In the bag or on other racks. Vowels: {vowels}. Consonants: {consonants}.",
        vowels=vowels,
        consonants=left.total() - vowels - left[BLANK],
    )
    return [*rows, Label(tally, SMALL, "muted")]


def verdict_rows(verdict: Verdict) -> list[Widget]:
    def chip(icon: str, ink: Ink, text: str, points: int, verbatim: bool = True) -> Widget:
        name = Label(text, SMALL.strong, ink, lines=1, verbatim=verbatim)
        return Row(
            Icon(icon, ink, 13), name.growing(), Label(number(points), SMALL, "muted"), gap=4
        ).growing()

    chips = [chip(*_MARKS[good], word.text, word.score) for word, good in verdict.words]
    if verdict.bonus:
        chips.append(chip("star", "accent", pgettext("bonus", "Full rack"), verdict.bonus, False))
    chips += [Space()] * (len(chips) % 2)
    rows: list[Widget] = [Row(*chips[n : n + 2], gap=2 * GAP) for n in range(0, len(chips), 2)]
    return rows or [Label(verdict.fault, SMALL, "warning")]


def meanings(setup: Setup, words: Sequence[Word]) -> list[Widget]:
    lexicon, rows = lexicon_of(setup.lexicon), list[Widget]()
    for text in dict.fromkeys(word.text for word in words):
        if setup.family_filter:
            found = fit_definition(window().library, setup.lexicon.id, lexicon, text)
        else:
            found = define(window().library, setup.lexicon.id, text)
        if found:
            root = f" ({found.root})" if found.root else ""
            rows.append(Label(f"{text}{root}: {found.meaning}", SMALL, verbatim=True))
        elif text in lexicon or setup.lexicon.stands_in:
            line = _("{word}: in the word list, but with no definition.", word=text)
            rows.append(Label(line, SMALL, "muted", verbatim=True))
        else:
            rows.append(
                Label(
                    _("{word}: not in the word list.", word=text), SMALL, "warning", verbatim=True
                )
            )
    return rows
