"""The parts of the side panel: scores, moves, unseen tiles, and what words mean."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from arcade import Rect

from spacewar_arcade.games.words import labels
from spacewar_arcade.games.words.content.lexicons.definitions import define
from spacewar_arcade.games.words.content.lexicons.store import lexicon_of
from spacewar_arcade.games.words.drawing.tiles import PLAYED, paint_faces, rack_face
from spacewar_arcade.games.words.judging import family_definition
from spacewar_arcade.games.words.review.gcg_writer import shown_word
from spacewar_arcade.games.words.rules.board import score_breakdown
from spacewar_arcade.games.words.rules.leaves import is_vowel
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.pending_move import PendingMove
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Setup, Turn
from spacewar_arcade.games.words.views import spoken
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
    Widget,
    rows_of,
)
from spacewar_arcade.ui.widgets.base import window

_UNSEEN_PER_ROW = 7
_USUAL_RACK_SIZE = 7
_LOW_CLOCK = 60  # seconds, below which a clock turns red
# These are in points.
_TILE_GAP = 2
_RACK_TILE = 30
_CROWDED_RACK_TILE = 24
_UNSEEN_TILE = 23
_PLACE_WIDTH = 30  # of the column that says where a word lies, such as 8H
# A word's icon and ink, by whether it is valid. None means that nobody knows yet.
VALIDITY_MARKS: dict[bool | None, tuple[str, Ink]] = {
    True: ("check", "good"),
    False: ("cross", "danger"),
    None: ("help", "warning"),
}


def score_cards(
    seen: Observation,
    names: Sequence[str],
    scores: Sequence[int],
    to_move: int | None,
    seconds_left: Callable[[int], float] | None = None,
) -> Widget:
    def paint_clock(seat: int, canvas: Canvas, rect: Rect) -> None:
        assert seconds_left
        left = seconds_left(seat)
        skin = look().skin
        ink = skin.text if seat == to_move else skin.muted
        if left < _LOW_CLOCK:
            ink = skin.danger
        canvas.text(look().typeset(labels.clock_face(left), SMALL.strong), rect, ink, verbatim=True)

    def card(seat: int) -> Widget:
        is_up = seat == to_move
        ink: Ink = "text"
        icon = None
        if is_up:
            ink = "accent"
            icon = Icon("play", "accent", 11)
        elif seat not in seen.playing:
            ink = "muted"
            icon = Icon("flag", "muted", 12)
        name: Widget = Label(names[seat], SMALL.strong, ink, lines=1, verbatim=True)
        if seconds_left:
            clock = Painted(partial(paint_clock, seat), live=True)
            name = Column(name, clock.sized(height=look().height_of("0", SMALL)), gap=0)
        parts = (
            icon,
            name.growing(),
            Icon("hint", "muted", 13) if seat in seen.assisted else None,
            Label(number(scores[seat]), HEADING if len(names) == 2 else BODY.strong, ink),
        )
        pad = GAP if len(names) == 2 and not seconds_left else 5
        panel = Panel(Row(*parts, gap=5), pad=pad, edge="accent" if is_up else "edge")
        return panel.named(_("{name}: {text}", name=names[seat], text=scores[seat])).growing()

    cards = [card(seat) for seat in range(len(names))]
    rows = [
        Row(*cards[start : start + 2], gap=6, align="fill") for start in range(0, len(cards), 2)
    ]
    return Column(*rows, gap=4)


def figure(text: str, ink: Ink, digits: float = 4) -> Widget:
    """Shows a figure in a column that is as wide as that many digits."""
    width = look().width_of("0", SMALL.strong) * digits + 4
    return Label(text, SMALL.strong, ink, "right", lines=1, verbatim=True).sized(width)


def move_row(turn: Turn, rules: RuleFile, name: str | None = None, *more: Widget | None) -> Widget:
    """Shows a turn: who made it, where, what it was and its score, and then any `more`."""
    if turn.words:
        what = Label(shown_word(turn, rules), SMALL.strong, lines=1, verbatim=True)
        what.named(rules.spelt(turn.words[0].text))  # A voice needs plain letters.
        place = Label(turn.words[0].place, SMALL, "muted", verbatim=True)
        place.sized(_PLACE_WIDTH * look().font_scale)
    else:
        deed = labels.describe_turn(turn, rules)
        what = Label(deed, SMALL, "muted", verbatim=turn.kind in ("rack", "place"))
        place = None
    score = figure(signed(turn.score), "accent")
    if not name:
        return Row(place, what.growing(3), score, *more, gap=4)
    who = Label(name, SMALL, "muted", lines=2, verbatim=True)
    if look().is_text_large:
        return Column(Row(who.growing(), *more), Row(place, what.growing(), score, gap=4), gap=0)
    return Row(who.growing(2), place, what.growing(3), score, *more, gap=4)


def small_tiles(rules: RuleFile, tiles: str, side: float, alpha: float = 1) -> Widget:
    def paint(canvas: Canvas, rect: Rect) -> None:
        first = rect.resize(side, side).align_left(rect.left)
        faces = [
            rack_face(first.move(n * (side + _TILE_GAP), 0), tile, PLAYED, alpha)
            for n, tile in enumerate(tiles)
        ]
        paint_faces(canvas, rules, faces)

    picture = Painted(paint).named(spoken.rack_words(rules, tiles))
    return picture.sized(len(tiles) * (side + _TILE_GAP), side + _TILE_GAP)


def racks(seen: Observation, names: Sequence[str]) -> Widget:
    """Shows the racks to someone who only watches, or their sizes where they are secret."""

    def rack(seat: int) -> Widget:
        tiles = seen.racks[seat]
        if tiles is None:
            size = ngettext("{count} tile", "{count} tiles", seen.rack_sizes[seat])
            return Label(size, SMALL, "muted")
        is_crowded = len(names) > 2 or len(tiles) > _USUAL_RACK_SIZE
        return small_tiles(seen.rules, tiles, _CROWDED_RACK_TILE if is_crowded else _RACK_TILE)

    rows = (
        Row(Label(name, SMALL.strong, lines=1, verbatim=True).growing(), rack(seat))
        for seat, name in enumerate(names)
    )
    return Panel(*rows, pad=GAP, gap=3)


def _unseen_cell(rules: RuleFile, tile: str, count: int) -> Widget:
    """Shows a tile with how many are left. It is faded when there are none."""
    picture = small_tiles(rules, tile, _UNSEEN_TILE, alpha=1 if count else 0.5)
    label = Label(number(count), SMALL.strong, "text" if count else "muted", lines=1)
    return Row(picture, label.growing(), gap=1).growing()


def unseen_tiles(seen: Observation) -> list[Widget]:
    rules = seen.rules
    left = Counter(seen.unseen)
    cells = []
    for tile, in_full_bag in zip(rules.tiles, rules.distribution, strict=True):
        if in_full_bag:
            cells.append(_unseen_cell(rules, tile, left[tile]))
    rows = rows_of(cells, _UNSEEN_PER_ROW, gap=1)
    vowels = sum(count for tile, count in left.items() if is_vowel(tile))
    tally = _(
        "In the bag or on other racks. Vowels: {vowels}. Consonants: {consonants}.",
        vowels=vowels,
        consonants=left.total() - vowels - left[BLANK],
    )
    return [*rows, Label(tally, SMALL, "muted")]


def verdict_rows(pending: PendingMove) -> list[Widget]:
    """Shows each word that the laid tiles make with its score, or why they make none."""

    def row(icon: str, ink: Ink, name: Widget, sum_of: str, points: int) -> Widget:
        wrappable = sum_of.replace("+", "+\u200b")  # A line may end after a plus.
        items = Label(wrappable, SMALL, "muted", "right", verbatim=True)
        total = figure(number(points), ink, digits=3)
        return Row(Icon(icon, ink, 13), name, items.growing(), total, gap=4)

    verdict = pending.verdict
    rules = pending.seen.rules
    rows: list[Widget] = []
    for word, is_word in verdict.words:
        icon, ink = VALIDITY_MARKS[is_word]
        name = Label(rules.spelt(word.text), SMALL.strong, ink, lines=1, verbatim=True)
        working = score_breakdown(rules, pending.seen.board, pending.tiles, word)
        rows.append(row(icon, ink, name, working, word.score))
    if verdict.bonus:
        name = Label(pgettext("bonus", "Full rack"), SMALL.strong, "accent", lines=1)
        rows.append(row("star", "accent", name, "", verdict.bonus))
    return rows or [Label(verdict.fault, SMALL, "warning")]


def meanings(setup: Setup, words: Iterable[str]) -> list[Widget]:
    lexicon = lexicon_of(setup.lexicon)
    look_up = family_definition if setup.family_filter else define
    rows: list[Widget] = []
    for tiles in dict.fromkeys(words):
        text = setup.rules.spelt(tiles)
        found = look_up(window().library, setup.lexicon, text)
        if found:
            root = f" ({found.root})" if found.root else ""
            rows.append(Label(f"{text}{root}: {found.meaning}", SMALL, verbatim=True))
        elif tiles in lexicon or setup.lexicon.stands_in:
            line = _("{word}: in the word list, but with no definition.", word=text)
            rows.append(Label(line, SMALL, "muted", verbatim=True))
        else:
            line = _("{word}: not in the word list.", word=text)
            rows.append(Label(line, SMALL, "warning", verbatim=True))
    return rows
