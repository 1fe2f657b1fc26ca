"""The launcher's row of games."""

from collections.abc import Mapping, Sequence
from functools import partial

from spacewar_arcade.app.screens import SCREENS, resume
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.saved_games import SavedGame
from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.household.under_way import latest_of
from spacewar_arcade.i18n import Message, _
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
    Widget,
)

_BUTTON_HEIGHT = 42  # All are as tall as the lit one, so that the cards line up.


def _card_text(info: GameInfo, record: Message | None, is_compact: bool) -> Widget:
    """Returns a game's name, and under it the player's progress or else what the game is."""
    title = Label(info.title, BODY.strong if is_compact else HEADING, look().accent_of(info.id))
    if record is None:
        return Column(title, Label(info.pitch, SMALL), gap=2)
    progress = Row(Icon("star", "warning", 14), Label(record, SMALL).growing(), gap=5, align="top")
    return Column(title, progress, gap=2)


def _buttons(window: Window, info: GameInfo, latest: SavedGame | None, is_lit: bool) -> Widget:
    def open_game() -> None:
        SCREENS[info.id].open(window, {})

    key = f"play-{info.id}"
    if latest is None:
        return Button(key, _("Play"), open_game, icon="play", primary=is_lit)
    menu = Button(key, "", open_game, icon="menu", tip=_("Open the game’s menu"))
    go_on = partial(resume, window, latest)
    return Row(
        Button(f"continue-{info.id}", _("Continue"), go_on, primary=is_lit).growing(),
        menu.sized(36, _BUTTON_HEIGHT),
        gap=4,
        align="fill",
    )


def game_cards(
    screen: Screen,
    records: Mapping[str, Message | None],
    under_way: Sequence[SavedGame],
    gap: float,
) -> Widget:
    window = screen.window
    infos = list(INFOS.values())
    # Enter leads to the game that was played last, or to the latest match under way.
    lit_id = window.last_game or (under_way[0].game_id if under_way else infos[0].id)
    cards = []
    for index, info in enumerate(infos):
        # Each card holds every text and shows its own, so that the pictures line up.
        texts = [_card_text(other, records[other.id], screen.is_compact) for other in infos]
        buttons = _buttons(window, info, latest_of(under_way, info.id), info.id == lit_id)
        card = Panel(
            Picture(info.picture, cover=True).growing(),
            Column(OneOf(texts, index), pad=2),
            buttons.sized(height=_BUTTON_HEIGHT),
            pad=GAP * (0.5 if screen.is_compact else 1),
            gap=4,
            edge=look().accent_of(info.id),
        )
        cards.append(card.growing())
    return Row(*cards, gap=gap, align="fill")
