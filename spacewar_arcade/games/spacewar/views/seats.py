"""Choosing the map, the other ships and their sides, on any setup screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.spacewar import lineup
from spacewar_arcade.games.spacewar.content.maps import Map
from spacewar_arcade.games.spacewar.drawing.layouts import paint_preview
from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.lineup import Slot
from spacewar_arcade.games.spacewar.options import BattleOptions
from spacewar_arcade.games.spacewar.rules.data.mission import MOST_SHIPS
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.wording import labels
from spacewar_arcade.i18n import _, msg, ngettext, pgettext
from spacewar_arcade.ui.dialogs.common import broken_button
from spacewar_arcade.ui.match.setup_screen import side_choice
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Choice,
    Column,
    Icon,
    Label,
    Painted,
    Row,
    Widget,
)

_ALWAYS_SHOWN = 3  # This many slots stay in the list even when they are empty.


def map_picker(
    screen: Screen, theme: Theme, maps: Shelf[Map], chosen: str, choose: Callable[[str], None]
) -> Widget | None:
    names = labels.map_names(theme, maps.playable)
    text = ngettext("{count} map is disabled", "{count} maps are disabled", len(maps.broken))
    broken = broken_button(screen, maps, text, msg("Maps that cannot be played"))
    if len(names) == 1:
        return broken
    found = maps.playable.get(chosen)
    grid = found.rows if found else ()
    sized = theme.sized_for(grid) if grid else theme
    height = 76 if screen.is_compact else 112
    about: object = None
    if found:
        about = found.description
    elif chosen:
        about = _("A new one each time, fair to every side.")
    words = Column(
        Choice("map", names, chosen, choose).named(_("Map")),
        Label(about, SMALL, "muted") if about else None,
        broken,
        gap=4,
    )
    preview = Painted(partial(paint_preview, sized, grid, None)).sized(height * 1.2, height)
    return Row(preview, words.growing(), align="top")


def seat_label(index: int, label: object) -> str:
    """Names a seat's control for a screen reader. The player's own ship is number 1."""
    return _("{name}, {text}", name=_("Ship {number}", number=index + 2), text=label)


@dataclass(frozen=True)
class SeatControls:
    """Makes the controls for the ships beside the player's.

    `change` is called with all the slots and the player's own side.
    """

    theme: Theme
    race: str
    side: int
    slots: Sequence[Slot]
    change: Callable[[Sequence[Slot], int], None]
    teams: bool

    def put(self, index: int, slot: Slot) -> None:
        slots = [*self.slots[:index], slot, *self.slots[index + 1 :]]
        more = (later for later in slots[_ALWAYS_SHOWN:] if later.occupant != "empty")
        self.change([*slots[:_ALWAYS_SHOWN], *more], self.side)

    def fitted(self, index: int) -> Slot:
        """Returns a slot with anything that the theme lacks replaced."""
        return lineup.without_missing(self.slots[index], self.theme)

    def _fitted_slots(self) -> list[Slot]:
        return [lineup.without_missing(slot, self.theme) for slot in self.slots]

    def own_side(self) -> Widget:
        choose = partial(self.change, self.slots)
        side = side_choice("side", BattleOptions.most_sides, self.side, choose)
        return Row(Label(_("Your side"), align="right").growing(), side)

    def face(self, index: int, size: float) -> Widget:
        slot = self.fitted(index)
        if slot.occupant == "empty":
            return Centre(Icon("hex", "edge", size * 0.7), size).sized(size, size)
        face = portrait(self.theme, SENTRY if slot.occupant == "sentry" else slot.race, size)
        standing = Label(pgettext("ship", "Enemy"), SMALL, "danger", "centre")
        if index in self.allies:
            standing = Label(pgettext("ship", "Ally"), SMALL, "good", "centre")
        width = max(size, standing.wanted_width() + 1)  # The word must not wrap.
        return Column(Centre(face, size), standing, gap=0).sized(width)

    @property
    def allies(self) -> set[int]:
        return lineup.allies_in(self.theme, self.race, self.side, self._fitted_slots(), self.teams)

    def race_and_side(self, index: int) -> list[Widget]:
        """Returns the controls for a seat's race and side, or none if it has no captain."""
        slot = self.fitted(index)
        theme = self.theme
        if not slot.has_race:
            return []
        races: Mapping[str, str] = {
            choice: labels.choice_name(theme, choice) for choice in theme.choices
        }
        race = Choice(
            f"seat-{index}-race",
            races,
            slot.race,
            lambda choice: self.put(index, replace(slot, race=choice)),
        ).named(seat_label(index, labels.term(theme, "race")))
        if slot.occupant == "wing":
            return [
                race.growing(),
                Label(_("It takes its orders from the one above."), SMALL, "muted").growing(),
            ]
        side = side_choice(
            f"seat-{index}-side",
            BattleOptions.most_sides,
            slot.side,
            lambda choice: self.put(index, replace(slot, side=choice)),
        )
        return [race.growing(), side.named(seat_label(index, _("Side")))]

    def add_button(self) -> Widget | None:
        empty = [index for index, slot in enumerate(self.slots) if slot.occupant == "empty"]
        index = empty[0] if empty else len(self.slots)
        if index >= MOST_SHIPS - 1:  # The player's own ship has no slot.
            return None
        return Button(
            "add-ship",
            labels.worded(self.theme, "ship", _("Add a ship")),
            partial(self.put, index, Slot("bot")),
            icon="plus",
            small=True,
        )

    @property
    def why_not_start(self) -> str | None:
        if lineup.has_opponent(self.side, self._fitted_slots()):
            return None
        return _("Add an opponent that can move.")

    def one_team_warning(self) -> Widget | None:
        has_sides = self.side or any(slot.side for slot in self.slots)
        if self.teams and not has_sides and lineup.is_one_race(self.theme, self.race, self.slots):
            return Label(labels.ONE_RACE, SMALL, "warning")
        return None
