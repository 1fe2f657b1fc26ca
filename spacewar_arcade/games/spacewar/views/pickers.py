"""Choosing a theme, a race and opponents, on any setup screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.spacewar import lineup
from spacewar_arcade.games.spacewar.drawing.sprites import portrait
from spacewar_arcade.games.spacewar.labels import ONE_RACE, choice_name, explain_ability
from spacewar_arcade.games.spacewar.lineup import Slot
from spacewar_arcade.games.spacewar.rules.state import Stats
from spacewar_arcade.games.spacewar.rules.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.upgrades import base_stats
from spacewar_arcade.i18n import _, join, msg, ngettext, number
from spacewar_arcade.ui.dialogs.common import broken_button
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Centre,
    Choice,
    Column,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    Space,
    Tile,
    Widget,
    heading,
    rows_of,
)

_TILES_A_ROW = 8


class ThemeAndRace:
    """The panel in which a player picks both. The shelf must hold a theme."""

    def __init__(
        self, screen: Screen, shelf: Shelf[Theme], theme_id: str | None, race: str | None
    ) -> None:
        self._screen = screen
        self._race = race
        self.shelf = shelf
        self.theme_id = shelf.first_of(theme_id)

    @property
    def theme(self) -> Theme:
        return self.shelf.playable[self.theme_id]

    @property
    def race(self) -> str:
        choices = self.theme.choices
        return self._race if self._race and self._race in choices else choices[0]

    def _use(self, theme_id: str, race: str | None) -> None:
        self.theme_id, self._race = theme_id, race
        self._screen.refresh()

    def panel(self) -> Widget:
        theme, compact = self.theme, self._screen.is_compact
        names = {key: other.name for key, other in self.shelf.playable.items()}
        space = GAP if compact else 1.5 * GAP
        contents = Scroll(
            "yours",
            heading(_("Theme")),
            Choice("theme", names, self.theme_id, lambda key: self._use(key, self._race)),
            Label(theme.description, SMALL, "muted") if theme.description and not compact else None,
            broken_themes(self._screen, self.shelf),
            heading(_("Your race")),
            *_race_picker(theme, self.race, partial(self._use, self.theme_id), compact),
            None if compact else _stats_row(base_stats(theme.rules)),
            gap=space,
        )
        return Panel(contents.growing(), pad=1.5 * space)


def broken_themes(screen: Screen, shelf: Shelf[Theme]) -> Widget | None:
    text = ngettext("{count} theme is disabled", "{count} themes are disabled", len(shelf.broken))
    return broken_button(screen, shelf, text, msg("Themes that cannot be played"))


def _race_picker(
    theme: Theme, chosen: str, change: Callable[[str], None], compact: bool
) -> list[Widget]:
    """The ships to choose from, then what the chosen one can do."""
    tiles: list[Widget] = [
        Tile(
            f"race-{choice}",
            partial(change, choice),
            portrait(theme, choice).sized(height=34 if compact else 44),
            selected=choice == chosen,
            tip=choice_name(theme, choice),
            pad=3,
        ).growing()
        for choice in theme.choices
    ]
    across = -(-len(tiles) // -(-len(tiles) // _TILES_A_ROW))
    rows = rows_of(tiles, across, gap=4)
    about: list[Widget] = [Label(choice_name(theme, chosen), HEADING, "accent")]
    if chosen in theme.groups:
        races = join(theme.races[race].name for race in theme.races_in(chosen))
        about.append(Label(_("One of these is picked for you: {races}.", races=races), ink="muted"))
    else:
        for ability in theme.abilities_of(chosen):
            explained = Label(explain_ability(ability), SMALL if compact else BODY, "muted")
            about.append(Column(Label(ability.name, BODY.strong), explained, gap=0))
        if not about[1:]:
            about.append(Label(_("This race has no special ability."), ink="muted"))
    hero = portrait(theme, chosen, 96 if compact else 144)
    return [
        Column(*rows, gap=4),
        Row(hero, Column(*about, gap=6).growing(), gap=2 * GAP, align="top"),
    ]


def part_names() -> dict[str, tuple[str, str]]:
    """An icon and a name for each of a ship's figures."""
    return {
        "shields": ("shield", _("Shields")),
        "phasers": ("beam", _("Phasers")),
        "torpedo": ("torpedo", _("Torpedo")),
        "engine": ("speed", _("Top speed")),
    }


def _stats_row(stats: Stats) -> Widget:
    figures = (
        Column(
            Row(
                Space(),
                Icon(icon, "accent", 18),
                Label(number(getattr(stats, part)), HEADING),
                Space(),
                gap=4,
            ),
            Label(name, SMALL, "muted", "centre"),
            gap=0,
        ).growing()
        for part, (icon, name) in part_names().items()
    )
    return Row(*figures, align="top")


def slot_face(theme: Theme, slot: Slot, size: float) -> Widget:
    if slot.occupant == "empty":
        return Centre(Icon("hex", "edge", size * 0.7), size).sized(size, size)
    return portrait(theme, SENTRY if slot.occupant == "sentry" else slot.race, size)


def no_captain(slot: Slot) -> str | None:
    return None if slot.occupant in ("bot", "human") else _("There is no captain in this seat.")


def race_choice(
    theme: Theme, slot: Slot, index: int, change: Callable[[int, Slot], None]
) -> Widget:
    races = {choice: choice_name(theme, choice) for choice in theme.choices}
    return Choice(
        f"seat-{index}-race",
        {slot.race: "–"} if no_captain(slot) else races,
        slot.race,
        lambda race: change(index, replace(slot, race=race)),
        why_not=no_captain(slot),
    )


def one_team_warning(teams: bool, theme: Theme, race: str, slots: Sequence[Slot]) -> Widget | None:
    if teams and lineup.is_one_race(theme, race, slots):
        return Label(ONE_RACE, SMALL, "warning")
    return None
