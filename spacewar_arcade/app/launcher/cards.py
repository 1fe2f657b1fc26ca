"""The launcher's row of games."""

from collections.abc import Mapping, Sequence
from functools import partial

from spacewar_arcade.app.screens import SCREENS, resume
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.saved_games import SavedGame
from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.household.under_way import latest_of
from spacewar_arcade.i18n import Message, _, join
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen, Window
from spacewar_arcade.ui.widgets import (
    Button,
    Column,
    Icon,
    Label,
    OneOf,
    Panel,
    Picture,
    Row,
    Scroll,
    Widget,
)

_BUTTON_HEIGHT = 42  # All are as tall as the lit one, so that the cards line up.
_FEWEST_SHOWN = 4
_ALWAYS_ROOM_FOR = 5
_LEAST_WIDTH = 138  # A card and its gap need this many points.
_ROOM_FOR_LARGER_TITLES = 1.15  # In a large window, a card needs this many times that width.
_ARROW_WIDTH = 30
_MOST_LINES = 6  # A package's pitch may be of any length, and must not crowd the buttons out.


def _card_title(info: GameInfo, is_compact: bool) -> Widget:
    return Label(info.title, BODY.strong if is_compact else HEADING, look().accent_of(info.id))


def _card_note(info: GameInfo, record: Message | None) -> Widget:
    """Returns the player's progress, or else what the game is."""
    if record is None:
        return Label(info.pitch, SMALL, lines=_MOST_LINES)
    return Row(Icon("star", "warning", 14), Label(record, SMALL).growing(), gap=5, align="top")


def _card_text(
    infos: Sequence[GameInfo], records: Mapping[str, Message | None], shown: int, is_compact: bool
) -> Widget:
    """Returns a card's texts. It holds every game's and shows one, so that the pictures line up."""
    titles = [_card_title(info, is_compact) for info in infos]
    notes = [_card_note(info, records[info.id]) for info in infos]
    if look().is_text_large:  # Even without its picture, a card may be too short for its note.
        note = Scroll(f"about-{infos[shown].id}", OneOf(notes, shown))
        return Column(OneOf(titles, shown), note, gap=2, pad=2)
    texts = [Column(title, note, gap=2) for title, note in zip(titles, notes, strict=True)]
    return Column(OneOf(texts, shown), pad=2)


def _buttons(window: Window, info: GameInfo, latest: SavedGame | None, is_lit: bool) -> Widget:
    def open_game() -> None:
        SCREENS[info.id].open(window, {})

    key = f"play-{info.id}"
    if latest is None:
        return Button(key, _("Play"), open_game, icon="play", primary=is_lit).acting_on(info.title)
    menu = Button(key, "", open_game, icon="menu", tip=_("Open the game’s menu"))
    menu.acting_on(info.title)
    go_on = partial(resume, window, latest)
    go_on_button = Button(f"continue-{info.id}", _("Continue"), go_on, primary=is_lit)
    return Row(
        go_on_button.acting_on(info.title).growing(),
        menu.sized(36, _BUTTON_HEIGHT),
        gap=4,
        align="fill",
    )


class GameCards:
    """The row of cards. If there is no room for them all, an arrow at each end moves it along."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._first: int | None = None  # Until an arrow is pressed, the lit card is kept in sight.

    def _arrow(self, side: str, hidden: Sequence[GameInfo], first_after: int) -> Widget:
        def move() -> None:
            self._first = first_after
            self._screen.refresh()

        arrow = Button(
            f"cards-{side}",
            "",
            move,
            icon=side,
            selected=bool(hidden),
            tip=join(info.title for info in hidden),
            why_not=None if hidden else _("There are no more games this way."),
        )
        name = _("Earlier games") if side == "left" else _("More games")
        return arrow.named(name).sized(_ARROW_WIDTH)

    def _cards(
        self,
        infos: Sequence[GameInfo],
        records: Mapping[str, Message | None],
        under_way: Sequence[SavedGame],
        lit_id: str,
    ) -> list[Widget]:
        screen = self._screen
        cards: list[Widget] = []
        for index, info in enumerate(infos):
            latest = latest_of(under_way, info.id)
            buttons = _buttons(screen.window, info, latest, info.id == lit_id)
            card = Panel(
                Picture(info.picture, cover=True).growing(),
                _card_text(infos, records, index, screen.is_compact),
                buttons.sized(height=_BUTTON_HEIGHT),
                pad=GAP * (0.5 if screen.is_compact else 1),
                gap=4,
                edge=look().accent_of(info.id),
            )
            cards.append(card.growing())
        return cards

    def _lit_game(self, under_way: Sequence[SavedGame]) -> str:
        """Returns where Enter leads: the game that was open last, or that of the latest match."""
        wanted = [self._screen.window.last_game, *(saved.game_id for saved in under_way), *INFOS]
        return next(game_id for game_id in wanted if game_id in INFOS)

    def build(
        self,
        records: Mapping[str, Message | None],
        under_way: Sequence[SavedGame],
        width: float,
        gap: float,
    ) -> Widget:
        infos = list(INFOS.values())
        ids = [info.id for info in infos]
        lit_id = self._lit_game(under_way)
        card_width = _LEAST_WIDTH * max(1, look().font_scale)
        if not self._screen.is_compact:
            card_width *= _ROOM_FOR_LARGER_TITLES
        if len(infos) <= max(_ALWAYS_ROOM_FOR, width // card_width):
            return Row(*self._cards(infos, records, under_way, lit_id), gap=gap, align="fill")

        places = max(_FEWEST_SHOWN, int((width - 2 * _ARROW_WIDTH) // card_width))
        first = self._first
        if first is None:
            first = ids.index(lit_id) // places * places
        first = max(0, min(first, len(infos) - places))
        end = first + places
        if lit_id not in ids[first:end]:
            lit_id = ids[first]
        return Row(
            self._arrow("left", infos[:first], first - places),
            *self._cards(infos[first:end], records, under_way, lit_id),
            self._arrow("right", infos[end:], end),
            gap=gap,
            align="fill",
        )
