"""Play a friend: one screen on which a table is opened, or another's is joined."""

from collections.abc import Sequence

from spacewar_arcade.app.network.flows.guest import GuestFlow
from spacewar_arcade.app.network.help_pages import help_pages
from spacewar_arcade.app.network.hosting import HostPanel
from spacewar_arcade.app.network.joining import JoinPanel, is_paste
from spacewar_arcade.engine.saved_games import SavedGame
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.i18n import _
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen, Window
from spacewar_arcade.ui.widgets import Row, Widget


class FriendMenu(Screen):
    def __init__(self, address: str = "", code: str = "", name: str | None = None) -> None:
        super().__init__()
        self.hosting = HostPanel(self)
        self.joining = JoinPanel(self, address, code, name)
        self.layer.focus_key = "code" if address else f"host-{next(iter(TURN_GAMES))}"

    def help_pages(self) -> Sequence[Page]:
        return help_pages()

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if not is_paste(symbol, modifiers):
            return False
        self.joining.paste_invitation()
        return True

    def keep_time(self, seconds: float) -> None:
        self.joining.look_around()

    def on_hide_view(self) -> None:
        self.joining.stop_looking()
        super().on_hide_view()

    def build(self) -> Widget:
        space = GAP if self.is_compact else 2 * GAP
        body = Row(
            self.hosting.build(space).growing(3),
            self.joining.build(space).growing(2),
            gap=space,
            align="fill",
        )
        prompt = self.joining.prompt or _("Pick a game to open a table, or join a friend’s.")
        return page(self, _("Play a friend"), body, prompt)


def join_at_once(window: Window, address: str, code: str, name: str | None) -> None:
    menu = FriendMenu(address, code, name)
    window.show(menu)
    menu.joining.join()


def reopen_at_once(window: Window, saved: SavedGame) -> None:
    """If the table cannot be opened, the menu says why and offers another address."""
    menu = FriendMenu()
    window.show(menu)
    menu.hosting.reopen(TURN_GAMES[saved.game_id], saved.path.parent)


def follow_at_once(window: Window, guest: Guest) -> None:
    """Shows the table of a guest who has called already. If that fails, the menu says why."""
    menu = FriendMenu()
    window.show(menu)
    GuestFlow(window, guest, menu.joining.refuse)
