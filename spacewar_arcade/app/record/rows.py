"""The tiles and rows that the record's screen is made of."""

from collections.abc import Sequence
from functools import partial

from arcade import LBWH, Rect

from spacewar_arcade.content.fields import RGB
from spacewar_arcade.engine.parts.record import MedalCount, RecordFact
from spacewar_arcade.engine.tally import SHARED_GAME, UNKNOWN_OPPONENT, Tally, won_of_games
from spacewar_arcade.household.record import Rivalry
from spacewar_arcade.i18n import _, ngettext, number, pgettext
from spacewar_arcade.storage.scores import BOT_OPPONENT, PERSON_OPPONENT, Result
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import Column, Icon, Label, Painted, Panel, Picture, Row, Widget

_MARK = 28  # This is the side of the picture before an opponent's name.
_BAR_HEIGHT = 6
_BAR_GAP = 2


def medal_mark(medal: MedalCount, size: float) -> Widget:
    if medal.picture:
        return Picture(medal.picture).sized(size, size)
    return Icon("star", "warning", size * 0.8)


def fact_tiles(
    facts: Sequence[RecordFact], medals: Sequence[MedalCount], colour: RGB, is_compact: bool
) -> Widget:
    """Returns a row with a tile for each fact, and one for all the medals."""
    font = BODY.strong if is_compact else HEADING
    pad = GAP * (0.75 if is_compact else 1.25)

    def tile(title: object, figure: Widget) -> Widget:
        panel = Panel(figure, Label(title, SMALL, "muted", lines=2), gap=0, pad=pad)
        # A tile with more to say gets more of the row.
        return panel.growing(max(panel.natural_width(), 80))

    tiles = [tile(fact.title, Label(fact.text, font, colour, verbatim=True)) for fact in facts]
    counts: list[Widget] = []
    for medal in medals:
        counts.append(medal_mark(medal, 18 if is_compact else 24))
        counts.append(Label(number(medal.count), font, colour))
    if counts:
        tiles.append(tile(_("Medals"), Row(*counts, gap=4)))
    return Row(*tiles, gap=GAP * (0.5 if is_compact else 1), align="fill")


def _paint_tally(tally: Tally, is_exact: bool, canvas: Canvas, rect: Rect) -> None:
    """Paints wins, draws and losses side by side. The words above it say the same."""
    skin = look().skin
    lost_colour = skin.danger if is_exact else skin.edge
    parts = [(tally.won, skin.good), (tally.drawn, skin.muted), (tally.lost, lost_colour)]
    parts = [(count, colour) for count, colour in parts if count]
    room = rect.width - _BAR_GAP * (len(parts) - 1)
    left = rect.left
    for count, colour in parts:
        width = room * count / tally.played
        canvas.box(LBWH(left, rect.bottom, width, rect.height), colour, min(width, rect.height) / 2)
        left += width + _BAR_GAP


def _tally_words(rivalry: Rivalry) -> str:
    tally = rivalry.tally
    if rivalry.opponent == UNKNOWN_OPPONENT:  # A draw cannot be told from a loss here.
        return str(won_of_games(tally))
    if rivalry.opponent == SHARED_GAME:
        return ngettext(
            "The first seat won {won} of {count} game",
            "The first seat won {won} of {count} games",
            tally.played,
            won=tally.won,
        )
    words = [
        ngettext("{count} win", "{count} wins", tally.won),
        ngettext("{count} loss", "{count} losses", tally.lost),
    ]
    if tally.drawn:
        words.append(ngettext("{count} draw", "{count} draws", tally.drawn))
    return " · ".join(words)


def _mark_of(rivalry: Rivalry) -> Widget:
    if rivalry.player:
        return Picture(rivalry.player.picture).sized(_MARK, _MARK)
    if rivalry.opponent.startswith(BOT_OPPONENT):
        return Icon("bot", size=_MARK)
    if rivalry.opponent == UNKNOWN_OPPONENT:
        return Icon("flag", size=_MARK)
    return Icon("person", size=_MARK)


def rivalry_row(rivalry: Rivalry) -> Widget:
    is_exact = rivalry.opponent.startswith((BOT_OPPONENT, PERSON_OPPONENT))
    name = Label(rivalry.title, SMALL.strong, verbatim=isinstance(rivalry.title, str))
    best = None
    if rivalry.best:
        best = Label(pgettext("record", "Best: {value}", value=rivalry.best), SMALL, "muted")
    words = Column(
        Row(name.growing(), best, align="top"),
        Label(_tally_words(rivalry), SMALL, "muted"),
        Painted(partial(_paint_tally, rivalry.tally, is_exact)).sized(height=_BAR_HEIGHT),
        gap=2,
    )
    return Row(_mark_of(rivalry), words.growing())


def own_result_row(place: int, result: Result, note: str, figure: str) -> Widget:
    words = Column(
        Label(_("{date}", date=result.day), SMALL, verbatim=True),
        Label(note, SMALL, "muted", verbatim=True) if note else None,
        gap=0,
    )
    place_label = Label(number(place), SMALL.strong, "muted", "centre")
    return Row(
        place_label.sized(_MARK * max(1, look().font_scale)),
        words.growing(),
        Label(figure, BODY.strong, verbatim=True),
    )
