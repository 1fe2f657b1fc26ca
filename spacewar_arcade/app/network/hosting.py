"""Choosing what to host. Nothing listens until a table is opened."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from spacewar_arcade.app.network.flows import HostFlow
from spacewar_arcade.app.network.help_pages import help_pages
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.i18n import _, counted, msg
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.hosting import join_codes, seating
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.hosting.seating import HostedSeat, Seating
from spacewar_arcade.net.protocol import plain_name
from spacewar_arcade.net.settings import network, remember
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.dialogs.common import Question, tell_failure
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Column,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    TextBuffer,
    TextField,
    Widget,
)

_FOLDER_SUFFIX_LENGTH = 9  # A table's folder is named for its game, then a dash and eight digits.


class HostMenu(Screen):
    def __init__(self) -> None:
        super().__init__()
        settings = network(self.window.home)
        self.port = TextBuffer(str(settings.port), 5)
        self.bind = TextBuffer(settings.bind, 45)
        self._why_not: object = None
        self.layer.focus_key = f"host-{next(iter(TURN_GAMES))}"

    def help_pages(self) -> Sequence[Page]:
        return help_pages()

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except ProblemError as error:
            tell_failure(self, error)
        except InputError as error:
            self._why_not = error.message
            self.window.speaker.interface("refuse")
            self.refresh()

    def _typed_address(self) -> tuple[str, int]:
        port = self.port.text.strip()
        if not (port.isascii() and port.isdigit() and int(port) < 65536):
            raise InputError(msg("A port is a number up to 65535."))
        return self.bind.text.strip() or network(self.window.home).bind, int(port)

    def _open(self, game: TurnGame) -> None:
        window = self.window
        bind, port = self._typed_address()
        seats = [HostedSeat("local", plain_name(network(window.home).name)), HostedSeat("guest")]
        options = game.hosting.first_options(window.library) or game.options()
        plan = Seating(game.id, join_codes.new_code(), bind, port, seats, dict(options))
        HostFlow(window, Host(window.home, window.library, game, plan))
        remember(window.home, bind=bind, port=port)

    def _continue(self, game: TurnGame, folder: Path) -> None:
        """Reopens a saved table where its guests still look for it, or at a newly typed address."""
        window = self.window
        plan = seating.load_seating(folder)
        usual = network(self.window.home)
        if self._typed_address() != (usual.bind, usual.port):
            plan.bind, plan.port = self._typed_address()
        plan.give_local_seats_to(None)
        HostFlow(window, Host(window.home, window.library, game, plan, resume=True))

    def _give_up(self, folder: Path) -> None:
        text = msg("The game under way will be lost.")
        forget = partial(seating.forget, self.window.home, folder)
        self.open(Question(msg("Give this match up?"), text, msg("Give it up"), forget))

    def _saved_table_row(self, index: int, folder: Path) -> Widget | None:
        game = TURN_GAMES.get(folder.name[:-_FOLDER_SUFFIX_LENGTH])
        if game is None:
            return None
        try:
            plan = seating.load_seating(folder)
            names = (seat.name for seat in plan.chairs if seat.name)
            about = " · ".join([str(Address(plan.bind, plan.port)), plan.code, *names])
        except ProblemError:
            about = _("Has problems")
        resume = partial(self._attempt, partial(self._continue, game, folder))
        give_up = partial(self._give_up, folder)
        return Row(
            Label(game.info.title, BODY.strong),
            Label(about, SMALL, "muted", verbatim=True).growing(),
            Button(
                f"continue-{index}",
                _("Continue"),
                resume,
                icon="play",
                primary=index == 0,
                small=True,
            ),
            Button(f"give-up-{index}", "", give_up, icon="cross", small=True, tip=_("Give it up")),
        )

    def _card(self, game: TurnGame) -> Widget:
        seats = game.seats
        accent = look().accent_of(game.id)
        players = counted("{least} to {most} players", most=seats[-1], least=seats[0])
        return CardButton(
            f"host-{game.id}",
            partial(self._attempt, partial(self._open, game)),
            Picture(game.info.picture, cover=True).growing(),
            Label(game.info.title, BODY.strong if self.is_compact else HEADING, accent, "centre"),
            Label(players if len(seats) > 1 else _("Two players"), SMALL, "muted", "centre"),
        ).growing()

    def build(self) -> Widget:
        folders = seating.under_way(self.window.home)
        saved = [self._saved_table_row(index, folder) for index, folder in enumerate(folders)]
        under_way = Scroll("saved", *saved, gap=4)
        if len(saved) > 2:
            under_way.sized(height=80)
        where = Row(
            Label(_("Listen on"), SMALL, "muted"),
            TextField("bind", self.bind, self.refresh).sized(170, 36 * look().font_scale),
            Label(_("Port"), SMALL, "muted"),
            TextField("port", self.port, self.refresh).sized(96, 36 * look().font_scale),
            Label(self._why_not or "", SMALL, "danger", verbatim=True).growing(),
        )
        body = Column(
            Row(*map(self._card, TURN_GAMES.values()), gap=1.5 * GAP, align="fill").growing(),
            Panel(under_way, pad=GAP) if saved else None,
            Panel(where, pad=GAP),
        )
        return page(self, _("Host a game"), body, _("Pick a game to open a table for it."))
