"""The two strips under the launcher's cards: today's challenges, and what is under way."""

from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.app.screens import SCREENS, resume
from spacewar_arcade.engine.saved_games import SavedGame
from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.household import match_words
from spacewar_arcade.household.today import Challenge, Today
from spacewar_arcade.household.under_way import summary_of
from spacewar_arcade.i18n import _, msg, ngettext
from spacewar_arcade.ui.dialogs.common import attempt
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import Ink, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Column,
    Icon,
    Label,
    Panel,
    Row,
    Space,
    Widget,
)

_TITLE_WIDTH = 116
_LEAST_MATCH_WIDTH = 400  # The window needs this much width for each match that is shown.


def _strip(title: str, note: str | None, *parts: Widget | None) -> Widget:
    words = Column(
        Label(title, BODY.strong, lines=1),
        Label(note, SMALL, "muted", lines=1) if note else None,
        gap=0,
    )
    margin = Widget().sized(2)
    width = max(_TITLE_WIDTH * look().font_scale, words.natural_width() + 2)
    return Panel(Row(margin, words.sized(width), *parts, gap=6), pad=4)


def _tile(
    key: str,
    action: Callable[[], object],
    icon: Widget,
    ink: Ink,
    title: object,
    note: object,
    is_marked: bool = False,
) -> Widget:
    words = Column(
        Label(title, SMALL.strong, ink, lines=1, verbatim=True),
        Label(note, SMALL.strong if is_marked else SMALL, lines=1, verbatim=True),
        gap=0,
    )
    face = Row(Widget().sized(1), icon, words.growing(), gap=6)
    return CardButton(
        key, action, face, selected=is_marked, pad=3, tip=f"{title}\n{note}"
    ).growing()


def _challenge_tile(screen: Screen, challenge: Challenge) -> Widget:
    window = screen.window
    info = challenge.info

    def play() -> None:
        if challenge.under_way:
            resume(window, challenge.under_way)
        else:
            attempt(screen, lambda: SCREENS[info.id].start_daily(window))

    note: object
    if challenge.result:
        icon = Icon("check", "good")
        note = challenge.daily.describe(challenge.result)
    elif challenge.under_way:
        icon = Icon("clock", "warning")
        note = _("Continue")
    else:
        icon = Icon("play", look().accent_of(info.id))
        note = challenge.daily.title
    return _tile(f"daily-{info.id}", play, icon, look().accent_of(info.id), info.title, note)


def today_strip(screen: Screen, today: Today) -> Widget:
    window = screen.window
    text = today.text_to_share

    def copy() -> None:
        window.set_clipboard_text(text or "")
        window.notices.add(msg("Your results are copied. Paste them to a friend."))

    why_not = None if text else _("Finish a challenge, and you can copy your result.")
    return _strip(
        _("Today"),
        today.streak_text,
        *(_challenge_tile(screen, challenge) for challenge in today.challenges),
        Button("copy-today", "", copy, icon="copy", tip=_("Copy my results"), why_not=why_not),
    )


def _match_tile(screen: Screen, index: int, saved: SavedGame) -> Widget:
    window = screen.window
    info = INFOS[saved.game_id]
    summary = summary_of(window.home, saved)
    game = info.title if saved.is_served else match_words.game(saved)  # Its state tells the rest.
    title = match_words.joined(game, match_words.against_or_title(summary))
    note = match_words.joined(match_words.state(summary), match_words.day(saved))
    ink = look().accent_of(info.id)
    icon = Icon("play", ink)
    if saved.is_calling:
        icon = Icon("star", "warning")
    elif saved.is_served:
        icon = Icon("clock", "muted")
    go_on = partial(resume, window, saved)
    return _tile(f"match-{index}", go_on, icon, ink, title, note, is_marked=saved.is_calling)


def under_way_strip(
    screen: Screen, under_way: Sequence[SavedGame], show_all: Callable[[], object]
) -> Widget:
    """Shows the latest matches, and a button that leads to all of them."""
    list_all = Button("matches", "", show_all, icon="list", tip=_("All matches"))
    width = screen.window.area.width / max(1, look().font_scale)
    places = max(1, int(width // _LEAST_MATCH_WIDTH))
    tiles = [_match_tile(screen, index, saved) for index, saved in enumerate(under_way[:places])]
    empty_places = [Space() for _place in range(places - len(tiles))]
    count = ngettext("{count} match", "{count} matches", len(under_way))
    return _strip(_("Under way"), count, *tiles, *empty_places, list_all)
