"""What every lobby shows: who sits where, and the rules."""

from collections.abc import Sequence

from spacewar_arcade.app.network import chat, seats
from spacewar_arcade.app.network.chat import TableChat
from spacewar_arcade.app.network.help_pages import help_pages
from spacewar_arcade.app.screens import MATCH_SCREENS
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.parts.hosting import PickCard
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.net.protocol import SeatStatus
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.setup_screen import side_name
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, Ink
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Column,
    Icon,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Widget,
)

_RULES_WIDTH = 490  # points, in a window of the usual size
_MOST_UNDER_ART = 320  # Rules that are taller would leave only a sliver of the game's picture.


class Lobby(Screen):
    shows_sides = False
    is_at_server = False  # There it is usual to be away.

    def __init__(self, game: TurnGame, table_chat: TableChat | None = None) -> None:
        super().__init__()
        self.chat = table_chat
        self.game = game
        self.game_id = game.id

    def help_pages(self) -> Sequence[Page]:
        return help_pages()

    @property
    def _speaking_seat(self) -> int | None:
        return None

    def _hints_matter(self, statuses: Sequence[SeatStatus]) -> bool:
        people = [status for status in statuses if status.occupant != "bot"]
        return len(people) > 1 and MATCH_SCREENS[self.game.id].has_hints

    def _occupant_row(self, seat: int, status: SeatStatus, note: str = "") -> Widget:
        name = seats.name_of(self.game, status, seat)
        icon = "bot" if status.occupant == "bot" else "person"
        ink: Ink = "text"
        if not status.is_taken:
            name = _("Waiting for a guest…")
            icon = "clock"
            ink = "muted"
        elif not (status.is_here or self.is_at_server):
            icon = "warning"
            ink = "muted"
            note = pgettext("seat", "Away")
        elif status.wants_rematch:
            note = _("Wants a rematch")
        remark: Widget | None = Label(note, SMALL, "muted") if note else None
        if self.chat and (said := self.chat.by_seat.get(seat)):
            remark = Row(Icon(chat.ICON, "accent", 16), Label(said, SMALL.strong, "accent"), gap=4)
        side = None
        if status.side and self.shows_sides:
            side = Label(side_name(status.side), SMALL.strong)
        return Row(
            Label(number(seat + 1), HEADING, "accent"),
            Icon(icon, ink, 18),
            Label(name, BODY.strong, ink, verbatim=True).growing(),
            remark,
            side,
        )

    def _card(self, *rows: Widget | None) -> Widget:
        return Panel(*rows, pad=GAP if self.is_compact else 1.5 * GAP, gap=6)

    def _pick_card(self, card: PickCard | None) -> Widget | None:
        """Shows what a seat has picked, without its picture if this computer lacks that."""
        if card is None:
            return None
        size = 32 if self.is_compact else 48
        picture = None
        if self.window.library.find(card.picture):
            picture = Picture(card.picture).sized(size, size)
        traits = Label(" · ".join(map(str, card.traits)), SMALL, "muted", verbatim=True)
        return Row(picture, traits.growing())

    def _page(
        self,
        cards: Sequence[Widget],
        above: Widget,
        rules: Sequence[Widget],
        foot: Widget,
        prompt: object,
    ) -> Widget:
        space = GAP if self.is_compact else 2 * GAP
        rules_height = sum(rule.wanted_height(_RULES_WIDTH) + GAP for rule in rules)
        art = None
        if not self.is_compact and rules_height <= _MOST_UNDER_ART:
            art = Picture(self.game.info.picture, cover=True).growing()
        left = Column(Panel(above, pad=space), Scroll("seats", *cards).growing(), gap=GAP)
        lines = Scroll("rules", Label(_("Rules"), SMALL.strong, "accent"), *rules)
        right = Panel(art, lines if art else lines.growing(), foot, pad=space, gap=space)
        body = Row(left.growing(6), right.growing(5), gap=space, align="fill")
        speak = self.chat.button(self, self._speaking_seat) if self.chat else None
        return page(self, self.game.info.title, body, prompt, speak)
