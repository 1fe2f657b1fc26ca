"""The form before a match. A game with more to show lays the same parts out in its own way."""

from collections.abc import Callable
from typing import Generic

from spacewar_arcade.engine.options import NOBODY, PERSON, MatchOptionsT, Offer, Options
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.storage.players import LONGEST_NAME
from spacewar_arcade.ui.match.local_flow import LocalFlow
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Choice,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    Switch,
    TextBuffer,
    TextField,
    Widget,
    field,
    heading,
    window,
)

_NAMED_SEATS = 4  # The options hold a name for this many seats.
_ARROWS_WIDTH = 60  # A choice is this much wider than its text.


def option_line(options: Options, name: str, offer: Offer, change: Callable[..., None]) -> Widget:
    """Returns the control for one option. `change` takes the field as a keyword."""
    line = options.lines()[name]
    value = getattr(options, name)

    def choose(value: object) -> None:
        change(**{name: value})

    if name not in offer:
        return Switch(name, value, choose, line.label, tip=line.tip)
    choice = Choice(name, offer[name], value, choose, verbatim=True)
    if window().showing.is_compact:  # A theme's name needs the whole width.
        return Column(Label(line.label, SMALL, "muted"), choice, gap=2)
    return field(line.label, choice)


def side_name(side: int) -> str:
    return _("Side {number}", number=side) if side else pgettext("side", "Alone")


def side_choice(
    key: str, most: int, side: int, choose: Callable[[int], None], why_not: object = None
) -> Widget:
    names = {offered: side_name(offered) for offered in range(max(most, side) + 1)}
    choice = Choice(key, names, side, choose, why_not=why_not)
    widest_name = max(look().width_of(name, BODY) for name in names.values())
    return choice.sized(widest_name + _ARROWS_WIDTH)


class SetupScreen(Screen, Generic[MatchOptionsT]):
    least_players = 2

    def __init__(self, flow: LocalFlow[MatchOptionsT]) -> None:
        super().__init__()
        self.flow = flow
        self.game_id = flow.game.id
        named_seats = flow.options.seats[:_NAMED_SEATS]
        self.names = [TextBuffer(seat.name, LONGEST_NAME) for seat in named_seats]
        self.content_changed()

    @property
    def options(self) -> MatchOptionsT:
        return self.flow.options

    def change(self, **changes: object) -> None:
        """Changes these options, and stores the names that were typed along with them."""
        names = zip(self.names, self.options.seats, strict=False)
        for number, (typed, seat) in enumerate(names, 1):
            name = " ".join(typed.text.split())
            if name != seat.name:
                changes[f"name_{number}"] = name
        if changes:
            self.flow.change(**changes)
        self.refresh()

    def start(self) -> None:
        self.change()
        self.flow.start()

    def back(self) -> None:
        self.change()
        super().back()

    def line(self, name: str, offer: Offer | None = None) -> Widget:
        return option_line(self.options, name, offer or {}, self.change)

    def unnamed(self, seat: int) -> str | None:
        """Returns what a seat is called while no name is typed, or None if it takes no name."""
        is_person = self.options.seats[seat].who == PERSON
        return _("Player {number}", number=seat + 1) if is_person else None

    def _key_after(self, seat: int) -> str:
        """Returns the key of the next field for a name, or after the last that of Start."""
        for later in range(seat + 1, len(self.names)):
            if self.unnamed(later):
                return f"name-{later}"
        return "start"

    def seat_row(self, seat: int, tip: object = None) -> Widget:
        titles: dict[str, object] = {PERSON: pgettext("seat", "Human"), **self.options.bots.titles}
        if seat >= self.least_players:
            titles[NOBODY] = pgettext("seat", "Nobody")

        def choose(who: str) -> None:
            self.change(**{f"seat_{seat + 1}": who})

        def go_on() -> None:
            self.layer.focus_key = self._key_after(seat)
            self.change()

        choice = Choice(f"seat-{seat}", titles, self.options.seats[seat].who, choose)
        choice.tip = tip
        name = None
        if placeholder := self.unnamed(seat):
            name = TextField(f"name-{seat}", self.names[seat], go_on, placeholder).growing()
        return Row(choice.growing(), name, gap=5)

    def start_button(self, text: object, why_not: object = None) -> Widget:
        if len(self.options.taken) < self.least_players:
            why_not = _("It takes at least two players.")
        is_first = not self.flow.find_autosave().exists()  # Otherwise Continue is the primary one.
        return Button("start", text, self.start, icon="play", primary=is_first, why_not=why_not)

    def build(self) -> Widget:
        game = self.flow.game
        self.flow.options, offer = game.offer(self.window.library, self.options)
        most_seats = game.seats[-1]
        form = Scroll(
            "form",
            heading(_("Players")),
            *(self.seat_row(seat) for seat in range(most_seats)),
            *(self.line(name, offer) for name in self.options.lines()),
        )
        body = Centre(Panel(form, self.start_button(_("Start")), pad=2 * GAP), width=560)
        prompt = _("Choose the rules and who plays.")
        return page(self, game.info.title, body, prompt, self.flow.continue_button())
