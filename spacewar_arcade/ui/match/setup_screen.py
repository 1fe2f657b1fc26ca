"""The form before a match. A game with more to show lays the same parts out in its own way."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from spacewar_arcade.engine.options import NOBODY, PERSON, MatchOptionsT, Offer, Options
from spacewar_arcade.i18n import _, join, pgettext
from spacewar_arcade.ui.dialogs.seat_chooser import PeopleSeats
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
    Widget,
    field,
    heading,
    window,
)

_ARROWS_WIDTH = 60  # A choice is this much wider than its text.


def option_line(options: Options, name: str, offer: Offer, change: Callable[..., None]) -> Widget:
    """Returns the control for one option. `change` takes the field as a keyword."""
    line = options.lines()[name]
    value = getattr(options, name)

    def choose(value: object) -> None:
        change(**{name: value})

    if name not in offer:
        return Switch(name, value, choose, line.label, tip=line.tip)
    return labelled_choice(line.label, Choice(name, offer[name], value, choose, verbatim=True))


def labelled_choice(label: object, choice: Widget) -> Widget:
    if window().showing.is_compact:  # A theme's name needs the whole width.
        return Column(Label(label, SMALL, "muted"), choice, gap=2)
    return field(label, choice)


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
    offers_continue = True  # Where a screen does, Enter goes on with the saved match.

    def __init__(self, flow: LocalFlow[MatchOptionsT]) -> None:
        super().__init__()
        self.flow = flow
        self.game_id = flow.game.id
        self.content_changed()

    @property
    def options(self) -> MatchOptionsT:
        return self.flow.options

    def change(self, **changes: object) -> None:
        self.flow.change(**changes)
        self.refresh()

    def start(self) -> None:
        self.flow.start()

    def line(self, name: str, offer: Offer | None = None) -> Widget:
        return option_line(self.options, name, offer or {}, self.change)

    @property
    def seat_names(self) -> list[str]:
        """Returns what each seat that is taken will be called in the match."""
        taken = self.options.with_people(self.flow.people).taken
        players = [choice.player for choice in taken]
        return self.options.seat_names(players, [choice.name for choice in taken])

    @property
    def line_up(self) -> str:
        """Says in a few words who would play."""
        taken = self.options.taken
        if len(self.options.people) != 1:
            return " · ".join(self.seat_names)
        named = zip(taken, self.seat_names, strict=True)
        bots = [name for choice, name in named if choice.who != PERSON]
        return _("Against {names}", names=join(bots))

    def person_chooser(self, place: int, unnamed: str = "") -> Widget | None:
        """Returns the control for that place among the people. Someone alone is not asked."""
        people = self.flow.people
        if len(people) < 2:
            return None
        seats = PeopleSeats(self, people, self.flow.change_people)
        unnamed = unnamed or _("Player {number}", number=place + 1)
        return seats.chooser(f"name-{place}", place, unnamed).growing()

    def _put_in_seat(self, seat: int, who: str) -> None:
        # A name belongs to whoever had the seat before.
        self.change(**{f"seat_{seat + 1}": who, f"name_{seat + 1}": ""})

    def seat_row(self, seat: int, tip: object = None, beside: Sequence[Widget] = ()) -> Widget:
        seats = self.options.seats
        earlier = [choice.who for choice in seats[:seat] if choice.who != NOBODY]
        titles: dict[str, object] = {PERSON: pgettext("seat", "Human"), **self.options.bots.titles}
        chooser = None
        if seats[seat].who == PERSON:
            chooser = self.person_chooser(earlier.count(PERSON), self.seat_names[len(earlier)])
            if chooser is None:
                titles[PERSON] = self.flow.people[0] or titles[PERSON]
        put = partial(self._put_in_seat, seat)
        choice = Choice(f"seat-{seat}", titles, seats[seat].who, put, verbatim=True)
        choice.tip = tip
        choice.named(_("Seat {number}", number=seat + 1))
        remove = None
        if len(self.options.taken) > self.least_players:
            empty = partial(put, NOBODY)
            words = _("Remove the seat")
            remove = Button(f"remove-{seat}", "", empty, icon="cross", small=True, tip=words)
            remove.acting_on(f"{choice.name}, {titles.get(seats[seat].who, seats[seat].who)}")
        return Row(choice.growing(), chooser, *beside, remove, gap=5)

    @property
    def taken_seats(self) -> list[int]:
        return [seat for seat, choice in enumerate(self.options.seats) if choice.who != NOBODY]

    def add_seat_button(self) -> Widget | None:
        empty = [seat for seat in range(self.flow.game.seats[-1]) if seat not in self.taken_seats]
        if not empty:
            return None
        add = partial(self._put_in_seat, empty[0], PERSON)
        return Button("add-seat", _("Add a seat"), add, icon="plus", small=True)

    def start_button(self, text: object, why_not: object = None) -> Button:
        if len(self.options.taken) < self.least_players:
            why_not = _("It takes at least two players.")
        is_first = not (self.offers_continue and self.flow.find_autosave().exists())
        return Button("start", text, self.start, icon="play", primary=is_first, why_not=why_not)

    def build(self) -> Widget:
        game = self.flow.game
        self.flow.options, offer = game.offer(self.window.library, self.options)
        form = Scroll(
            "form",
            heading(_("Players")),
            *map(self.seat_row, self.taken_seats),
            self.add_seat_button(),
            *(self.line(name, offer) for name in self.options.lines()),
        )
        body = Centre(Panel(form, self.start_button(_("Start")), pad=2 * GAP), width=560)
        prompt = _("Choose the rules and who plays.")
        return page(self, game.info.title, body, prompt, self.flow.continue_button())
