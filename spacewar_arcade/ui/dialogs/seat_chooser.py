"""Chooses who sits in a seat, wherever several people play at this computer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from spacewar_arcade.engine.people import is_nameless, player_in, take_name, with_name_in
from spacewar_arcade.i18n import _
from spacewar_arcade.storage.players import LONGEST_NAME, Profile, tidy_name
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import BODY
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog, Screen
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Centre,
    Icon,
    Label,
    Picture,
    Row,
    Scroll,
    TextBuffer,
    TextField,
    Widget,
    heading,
    rows_of,
)

_FIGURE_IN_SEAT = 30
_FIGURE_IN_DIALOG = 40
_PLAYERS_ACROSS = 2


def _face(player: Profile | None, name: str, size: float) -> Widget:
    figure: Widget = Centre(Icon("person", "muted", size * 0.6), size)
    if player:
        figure = Picture(player.picture)
    label = Label(name, BODY.strong, lines=1, verbatim=True)
    return Row(figure.sized(size, size), label.growing(), gap=6)


@dataclass(frozen=True)
class PeopleSeats:
    """Makes the controls for the people's seats. `change` is called with all their names."""

    screen: Screen
    names: Sequence[str]
    change: Callable[[Sequence[str]], object]

    def chooser(self, key: str, place: int, unnamed: str) -> Widget:
        """Returns a button that shows who has that place among the people, and changes it."""
        player = player_in(self.screen.window.home, self.names, place)
        face = _face(player, self.names[place] or unnamed, _FIGURE_IN_SEAT)
        ask = partial(self.ask, place)
        return CardButton(key, ask, face, pad=4, tip=_("Who sits here?"))

    def ask(self, place: int) -> None:
        self.screen.open(SeatChooser(self, place))


class SeatChooser(Dialog):
    """Offers the players, and a field for a guest. A player with no name yet is asked for it."""

    width = 480

    def __init__(self, seats: PeopleSeats, place: int) -> None:
        super().__init__()
        self._seats = seats
        self._place = place
        self._home = seats.screen.window.home
        self._sitting = player_in(self._home, seats.names, place)
        self._asks_own_name = is_nameless(self._home) and self._sitting is not None
        if self._sitting and not self._asks_own_name:
            self.typed = TextBuffer("", LONGEST_NAME)
            self.layer.focus_key = f"player-{self._sitting.id}"
        else:
            self.typed = TextBuffer(seats.names[place], LONGEST_NAME)
            self.layer.focus_key = "name"

    def _seat(self, name: str) -> None:
        self.close()
        self._seats.change(with_name_in(self._seats.names, self._place, name))

    def _seat_typed(self) -> None:
        name = tidy_name(self.typed.text)
        if self._asks_own_name:
            take_name(self._home, name)
        player = self._home.players.find(name)
        self._seat(player.shown_name if player else name)

    def _player_tile(self, player: Profile) -> Widget:
        tile = CardButton(
            f"player-{player.id}",
            partial(self._seat, player.shown_name),
            _face(player, player.shown_name, _FIGURE_IN_DIALOG),
            selected=player == self._sitting,
            pad=4,
        )
        return tile.growing()

    def build(self) -> Widget:
        players = None
        if not is_nameless(self._home):
            tiles = [self._player_tile(player) for player in self._home.players.present]
            players = Scroll("players", *rows_of(tiles, _PLAYERS_ACROSS, gap=6), gap=6)
        name = TextField("name", self.typed, self._seat_typed, _("Name"))
        sit = Button("sit", _("Sit down"), self._seat_typed, icon="check", primary=True)
        return frame(
            self,
            _("Who sits here?"),
            players,
            heading(_("Your name") if self._asks_own_name else _("A guest")),
            Row(name.growing(), sit, gap=GAP),
        )
