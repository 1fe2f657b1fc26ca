"""Choosing a theme and a race, on any setup screen."""

import math
from collections.abc import Callable
from functools import partial

from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.spacewar.content.themes import offered_first
from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.ships.upgrades import base_stats, stats_of
from spacewar_arcade.games.spacewar.rules.state import Stats
from spacewar_arcade.games.spacewar.wording.explanations import (
    explain_ability,
    explain_explosion,
    explain_weapon,
)
from spacewar_arcade.games.spacewar.wording.labels import action_icon, choice_name, labelled, term
from spacewar_arcade.i18n import _, join, msg, ngettext
from spacewar_arcade.ui.dialogs.common import broken_button
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    CardButton,
    Choice,
    Column,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    Widget,
    heading,
    rows_of,
)

_TILES_PER_ROW = 8


class ThemeAndRace:
    """The panel in which a player picks a theme and a race. The shelf must not be empty."""

    def __init__(
        self, screen: Screen, shelf: Shelf[Theme], theme_id: str | None, race: str | None
    ) -> None:
        self._screen = screen
        self._race = race
        self.shelf = shelf
        self.theme_id = shelf.first_playable(theme_id, offered_first(shelf))

    @property
    def theme(self) -> Theme:
        return self.shelf.playable[self.theme_id]

    @property
    def race(self) -> str:
        choices = self.theme.choices
        return self._race if self._race and self._race in choices else choices[0]

    def _use(self, theme_id: str, race: str | None) -> None:
        # The picked theme may turn out to be broken. The old one then stays.
        self.theme_id = self.shelf.first_playable(theme_id, self.theme_id)
        self._race = race
        self._screen.refresh()

    def panel(self) -> Widget:
        theme = self.theme
        compact = self._screen.is_compact
        space = GAP if compact else 1.5 * GAP
        contents = Scroll(
            "yours",
            heading(_("Theme")),
            Choice(
                "theme", self.shelf.titles, self.theme_id, lambda key: self._use(key, self._race)
            ),
            Label(theme.description, SMALL, "muted") if theme.description and not compact else None,
            broken_themes(self._screen, self.shelf),
            heading(term(theme, "race")),
            *_race_picker(theme, self.race, partial(self._use, self.theme_id), compact),
            gap=space,
        )
        return Panel(contents.growing(), pad=1.5 * space)


def broken_themes(screen: Screen, shelf: Shelf[Theme]) -> Widget | None:
    text = ngettext("{count} theme is disabled", "{count} themes are disabled", len(shelf.broken))
    return broken_button(screen, shelf, text, msg("Themes that cannot be played"))


def _race_picker(
    theme: Theme, chosen: str, change: Callable[[str], None], compact: bool
) -> list[Widget]:
    """Shows the ships to choose from, and then what the chosen one can do."""
    tiles: list[Widget] = [
        CardButton(
            f"race-{choice}",
            partial(change, choice),
            portrait(theme, choice).sized(height=34 if compact else 44),
            selected=choice == chosen,
            tip=choice_name(theme, choice),
            pad=3,
        ).growing()
        for choice in theme.choices
    ]
    # The tiles are shared evenly among as few rows as will hold them.
    row_count = math.ceil(len(tiles) / _TILES_PER_ROW)
    tiles_per_row = math.ceil(len(tiles) / row_count)
    tile_grid = Column(*rows_of(tiles, tiles_per_row, gap=4), gap=4)

    if chosen in theme.groups:
        description = _describe_group(theme, chosen)
        equipment_rows = []
    else:
        description = _describe_race(theme, chosen, compact)
        equipment_rows = equipment(theme, chosen, base_stats(theme.rules))
    name = Label(choice_name(theme, chosen), HEADING, "accent")
    large_portrait = portrait(theme, chosen, 72 if compact else 112)
    summary = Row(
        large_portrait, Column(name, *description, gap=6).growing(), gap=2 * GAP, align="top"
    )
    return [tile_grid, summary, *equipment_rows]


def _describe_group(theme: Theme, group: str) -> list[Widget]:
    races = join(theme.races[race].name for race in theme.races_in(group))
    return [Label(_("One of these is picked for you: {races}.", races=races), ink="muted")]


def _describe_race(theme: Theme, race: str, compact: bool) -> list[Widget]:
    labels: list[Widget] = []
    if description := theme.races[race].description:
        labels.append(Label(description, SMALL if compact else BODY))
    stats = stats_of(theme, race)
    shields = labelled(term(theme, "shields"), stats.shields)
    engine = labelled(term(theme, "engine"), stats.engine)
    labels.append(Label(f"{shields} · {engine}", SMALL.strong, "muted"))
    return labels


def equipment(theme: Theme, race: str, stats: Stats) -> list[Widget]:
    """Lists a race's abilities and weapons, each with an explanation."""
    parts: list[tuple[str, object, str]] = [
        ("star", ability.name, explain_ability(theme, ability))
        for ability in theme.abilities_of(race)
    ]
    parts += [
        (action_icon(theme, weapon_id), weapon.name, explain_weapon(theme, stats, weapon))
        for weapon_id, weapon in theme.weapons_of(race).items()
    ]
    if explosion := explain_explosion(theme, race):
        parts.append(("burst", _("Explosions"), explosion))
    return [
        Row(
            Icon(icon, "accent", 18),
            Column(Label(name, SMALL.strong), Label(text, SMALL, "muted"), gap=0).growing(),
            align="top",
        )
        for icon, name, text in parts
    ]
