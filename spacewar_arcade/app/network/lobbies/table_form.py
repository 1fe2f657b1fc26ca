"""The form in which a table's seats and rules are chosen."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.app.network.chat import TableChat
from spacewar_arcade.app.network.lobbies.base import Lobby
from spacewar_arcade.engine.options import NOBODY
from spacewar_arcade.engine.people import is_nameless, seated_names
from spacewar_arcade.i18n import _, msg, pmsg
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.hosting.seating import HostedSeat
from spacewar_arcade.net.joining.planned_table import PlannedTable
from spacewar_arcade.net.protocol import SeatStatus
from spacewar_arcade.ui.dialogs.common import Question, attempt
from spacewar_arcade.ui.dialogs.seat_chooser import PeopleSeats
from spacewar_arcade.ui.match.setup_screen import option_line, side_choice
from spacewar_arcade.ui.widgets import Button, Choice, Row, Switch, Widget


class TableForm(Lobby):
    def __init__(self, table: Host | PlannedTable, table_chat: TableChat | None = None) -> None:
        super().__init__(table.game, table_chat)
        self.editing = table
        self.layer.focus_key = "start"

    def content_changed(self) -> None:
        self._choose()

    def _choose(self, **changes: object) -> None:
        attempt(self, partial(self.editing.choose, **changes))
        self.refresh()

    def _give_seat(self, seat: int, who: str) -> None:
        """Gives a seat to "guest", "local" or "bot:NAME", or removes it for `NOBODY`."""
        occupant: HostedSeat | None
        if who == NOBODY:
            occupant = None
        elif who == "guest":
            occupant = HostedSeat("guest")
        elif who == "local":
            occupant = HostedSeat("local")
        else:
            occupant = HostedSeat("bot", bot=who.removeprefix("bot:"))

        def give() -> None:
            local_before = self._local_seats
            self.editing.seat(seat, occupant)
            if len(self._local_seats) != len(local_before):
                self._name_local_seats(seated_names(self.window.home, self._people.names))
            self.refresh()

        status = (
            self.editing.seat_statuses[seat] if seat < len(self.editing.seat_statuses) else None
        )
        if status and status.occupant == "guest" and status.is_here:
            text = msg("Its guest moves to a free seat, or is sent away if there is none.")
            self.open(Question(msg("Take this seat back?"), text, pmsg("a seat", "Take it"), give))
        else:
            give()

    @property
    def _local_seats(self) -> list[int]:
        return [
            seat
            for seat, status in enumerate(self.editing.seat_statuses)
            if status.occupant == "local"
        ]

    @property
    def _people(self) -> PeopleSeats:
        names = [self.editing.seat_statuses[seat].name for seat in self._local_seats]
        return PeopleSeats(self, names, self._name_local_seats)

    def _name_local_seats(self, names: Sequence[str]) -> None:
        for seat, name in zip(self._local_seats, names, strict=True):
            self.editing.rename(seat, name)
        self.refresh()

    def _pick(self, seat: int, pick: str) -> None:
        self.editing.pick(seat, pick)
        self.refresh()

    def _put_on_side(self, seat: int, side: int) -> None:
        self.editing.put_on_side(seat, side)
        self.refresh()

    def _is_openers(self, status: SeatStatus) -> bool:
        """Whether it is the one seat that a table at a server must have at this computer."""
        return self.is_at_server and status.occupant == "local"

    def _seat_tools(self, seat: int, status: SeatStatus) -> list[Widget]:
        table = self.editing
        tools = []
        most_sides = self.game.options.most_sides
        if most_sides and table.lobby.picks:
            put_on_side = partial(self._put_on_side, seat)
            side = side_choice(f"side-{seat}", most_sides, status.side, put_on_side)
            tools.append(side.named(_("Side of seat {number}", number=seat + 1)))
        has_choice = len(self._local_seats) > 1 or is_nameless(self.window.home)
        if status.occupant == "local" and has_choice:
            ask = partial(self._people.ask, self._local_seats.index(seat))
            tip = _("Who sits here?")
            tools.append(Button(f"name-{seat}", "", ask, icon="edit", small=True, tip=tip))
        if len(table.seat_statuses) > table.lobby.seat_range[0] and not self._is_openers(status):
            remove = partial(self._give_seat, seat, NOBODY)
            tip = _("Remove the seat")
            button = Button(f"remove-{seat}", "", remove, icon="cross", small=True, tip=tip)
            occupant = self._occupant_row(seat, status).face_texts()
            tools.append(button.acting_on(", ".join(occupant)))
        return tools

    def _occupant_choices(self, seat: int) -> dict[str, object]:
        """Returns who can have the seat, by the words that `_give_seat` takes."""
        kinds: dict[str, object] = {"guest": _("A guest")}
        if not self.is_at_server:
            kinds["local"] = _("At this computer")
        kinds |= {f"bot:{bot}": name for bot, name in self.game.bots.titles.items()}
        if seat > 0:
            kinds |= {f"bot:{who}": name for who, name in self.game.options.followers.items()}
        return kinds

    def _seat_card(self, seat: int, status: SeatStatus) -> Widget:
        table = self.editing
        kinds = self._occupant_choices(seat)
        kind = f"bot:{status.bot}" if status.occupant == "bot" else status.occupant
        heading = Row(self._occupant_row(seat, status).growing(), *self._seat_tools(seat, status))
        pick = Choice(f"pick-{seat}", table.lobby.picks, status.pick, partial(self._pick, seat))
        occupant = Choice(f"seat-{seat}", kinds, kind, partial(self._give_seat, seat))
        pick.named(_("Choice of seat {number}", number=seat + 1))
        occupant.named(_("Seat {number}", number=seat + 1))
        offered = [] if self._is_openers(status) else [occupant.growing()]
        if table.lobby.picks:
            offered.append(pick.growing())
        choices = Row(*offered) if offered else None
        card = table.lobby.cards.get(status.pick) if table.lobby.picks else None
        return self._card(heading, choices, self._pick_card(card))

    def _seat_cards(self) -> list[Widget]:
        table = self.editing
        count = len(table.seat_statuses)
        cards = [self._seat_card(seat, status) for seat, status in enumerate(table.seat_statuses)]
        if count + 1 in table.lobby.seat_range:
            add = partial(self._give_seat, count, "guest")
            cards.append(Button("add-seat", _("Add a seat"), add, icon="plus"))
        return cards

    def _allow_hints(self, are_allowed: bool) -> None:
        self.editing.allow_hints(are_allowed)
        self.refresh()

    def _rule_lines(self) -> list[Widget]:
        table = self.editing
        chosen = table.lobby.options
        lines = [
            option_line(chosen, name, table.lobby.offer, self._choose) for name in chosen.lines()
        ]
        if self._hints_matter(table.seat_statuses):
            tip = _("Whether the players may ask the computer for help.")
            lines.append(Switch("hints", table.plan.hints, self._allow_hints, _("Hints"), tip=tip))
        return lines
