"""The half of Play a friend that opens a table. Nothing listens until a table is opened."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from spacewar_arcade.app.form_fault import FormFault
from spacewar_arcade.app.network.flows.host import HostFlow
from spacewar_arcade.app.network.listen_dialog import ListenDialog
from spacewar_arcade.app.network.server_dialog import ServerDialog
from spacewar_arcade.app.network.server_form import ServerForm
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.i18n import _, counted, msg, ngettext
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.hosting import join_codes, seating
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.hosting.seating import HostedSeat, Seating
from spacewar_arcade.net.joining import usual_server
from spacewar_arcade.net.joining.planned_table import PlannedTable
from spacewar_arcade.net.joining.usual_server import UsualServer
from spacewar_arcade.net.settings import name_at_tables, network
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui.dialogs.common import Question, tell_failure
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Choice,
    Column,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Widget,
    rows_of,
)

_CARDS_ACROSS = 2
_MOST_CARD_ROWS = 3  # With more games than fit into these, the cards scroll.
_CARD_HEIGHT = 104
_SAVED_TABLES_HEIGHT = 88


class HostPanel:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._window = screen.window
        self._fault = FormFault()
        self._is_address_new = False
        self._is_at_server = False

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except ProblemError as error:
            tell_failure(self._screen, error)
        except InputError as error:
            self._fault.tell(self._screen, error.message)

    def _ask_where_to_listen(self) -> None:
        def changed() -> None:
            self._is_address_new = True
            self._fault.clear()

        self._screen.open(ListenDialog(self._window.home, changed))

    def _ask_for_server(self, then: Callable[[UsualServer], None] = lambda _server: None) -> None:
        self._screen.open(ServerDialog(self._window.home, then))

    def _choose_place(self, is_at_server: bool) -> None:
        self._is_at_server = is_at_server
        self._fault.clear()
        self._screen.refresh()

    def _first_plan(self, game: TurnGame) -> Seating:
        window = self._window
        where = network(window.home)
        seats = [HostedSeat("local", name_at_tables(window.home)), HostedSeat("guest")]
        options = game.hosting.first_options(window.library) or game.options()
        return Seating(game.id, join_codes.new_code(), where.bind, where.port, seats, dict(options))

    def _plan_at(self, game: TurnGame, server: UsualServer) -> None:
        def show_form() -> None:
            table = PlannedTable(self._window.library, game, self._first_plan(game))
            self._window.show(ServerForm(table, server, origin=self._screen))

        self._attempt(show_form)

    def _open(self, game: TurnGame) -> None:
        window = self._window
        if not self._is_at_server:
            HostFlow(window, Host(window.home, window.library, game, self._first_plan(game)))
        elif server := usual_server.read(window.home):
            window.connect(None)  # A table may be being called, from the other half of the screen.
            self._plan_at(game, server)
        else:
            self._ask_for_server(then=partial(self._plan_at, game))

    def reopen(self, game: TurnGame, folder: Path) -> None:
        self._attempt(partial(self._continue, game, folder))

    def _continue(self, game: TurnGame, folder: Path) -> None:
        """Reopens a saved table where its guests still look for it, or at a newly typed address."""
        window = self._window
        plan = seating.load_seating(folder)
        if self._is_address_new:
            plan.bind = network(window.home).bind
            plan.port = network(window.home).port
        plan.give_local_seats_to(None)
        HostFlow(window, Host(window.home, window.library, game, plan, resume=True))

    def _give_up(self, folder: Path) -> None:
        text = msg("The game under way will be lost.")
        forget = partial(seating.forget, self._window.home, folder)
        self._screen.open(Question(msg("Give this match up?"), text, msg("Give it up"), forget))

    def _saved_table_row(self, index: int, folder: Path) -> Widget | None:
        game = TURN_GAMES.get(seating.game_of(folder))
        if game is None:
            return None
        try:
            plan = seating.load_seating(folder)
            names = (seat.name for seat in plan.chairs if seat.name)
            about = " · ".join([str(Address(plan.bind, plan.port)), plan.code, *names])
        except ProblemError:
            about = _("Has problems")
        resume = partial(self.reopen, game, folder)
        give_up = partial(self._give_up, folder)
        words = Column(
            Label(game.info.title, BODY.strong, lines=1),
            Label(about, SMALL, "muted", verbatim=True),
            gap=0,
        )
        which = f"{game.info.title}, {about}"
        go_on = Button(f"continue-{index}", _("Continue"), resume, icon="play", small=True)
        end = Button(f"give-up-{index}", "", give_up, icon="cross", small=True, tip=_("Give it up"))
        return Row(words.growing(), go_on.acting_on(which), end.acting_on(which))

    def _saved_tables(self) -> Widget | None:
        folders = seating.under_way(self._window.home)
        rows = [self._saved_table_row(index, folder) for index, folder in enumerate(folders)]
        if not any(rows):
            return None
        tables = Scroll("saved", *rows, gap=4)
        return tables.sized(height=_SAVED_TABLES_HEIGHT) if len(rows) > 1 else tables

    def _card(self, game: TurnGame) -> Widget:
        seats = game.seats
        if len(seats) == 1:
            players = ngettext("{count} player", "{count} players", seats[0])
        else:
            players = counted("{least} to {most} players", most=seats[-1], least=seats[0])
        is_compact = self._screen.is_compact
        return CardButton(
            f"host-{game.id}",
            partial(self._attempt, partial(self._open, game)),
            Picture(game.info.picture, cover=True).growing(),
            Label(game.info.title, BODY.strong, look().accent_of(game.id), "centre", lines=1),
            None if is_compact else Label(players, SMALL, "muted", "centre"),
            pad=4 if is_compact else GAP,
            gap=2,
        ).growing()

    def _place_settings(self) -> Widget:
        if self._is_at_server:
            tip = _("Your server")
            return Button("server", "", self._ask_for_server, icon="settings", small=True, tip=tip)
        tip = _("Address and port")
        return Button("listen", "", self._ask_where_to_listen, icon="settings", small=True, tip=tip)

    def build(self, space: float) -> Widget:
        cards = [self._card(game) for game in TURN_GAMES.values()]
        rows = rows_of(cards, _CARDS_ACROSS, align="fill")
        if len(rows) > _MOST_CARD_ROWS:
            rows = [Scroll("games", *(row.sized(height=_CARD_HEIGHT) for row in rows))]
        places = {False: _("At this computer"), True: _("At a server")}
        place = Choice("place", places, self._is_at_server, self._choose_place)
        return Panel(
            Row(Label(_("Open a table"), HEADING, lines=1).growing(), self._place_settings()),
            place,
            *(row.growing() for row in rows),
            self._fault.label(),
            self._saved_tables(),
            pad=space,
        )
