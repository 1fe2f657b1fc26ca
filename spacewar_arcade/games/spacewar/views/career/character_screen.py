"""A character's own screen: its rank, and tabs for the next battle, the ship and statistics."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.career.character import Character
from spacewar_arcade.games.spacewar.career_files import load_character, path_for
from spacewar_arcade.games.spacewar.content.maps import load_maps
from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.views.career.battle_tab import battle_tab
from spacewar_arcade.games.spacewar.views.career.captain_tab import captain_tab
from spacewar_arcade.games.spacewar.views.career.context import CareerContext
from spacewar_arcade.games.spacewar.views.career.navigation import CareerNavigation
from spacewar_arcade.games.spacewar.views.career.profile import insignia, rank_bar
from spacewar_arcade.games.spacewar.views.career.statistics_tab import statistics_tab
from spacewar_arcade.games.spacewar.views.help_pages import career_page, help_pages
from spacewar_arcade.i18n import Message, _, msg, ngettext
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.dialogs.common import NameDialog, Question
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Button, Centre, Label, Panel, Row, Rule, Scroll, Widget

_LONGEST_FILE_NAME = 60


class _CareerTab(NamedTuple):
    title: Message
    icon: str
    build: Callable[[CareerContext], list[Widget]]
    prompt: Message


_TABS = {
    "battle": _CareerTab(
        msg("Battle setup"),
        "target",
        battle_tab,
        msg("Choose your opponents. The setup is remembered."),
    ),
    "captain": _CareerTab(
        msg("Player setup"),
        "person",
        captain_tab,
        msg("Bonus points can be taken back at any time."),
    ),
    "statistics": _CareerTab(
        msg("Statistics"), "chart", statistics_tab, msg("Every finished battle counts here.")
    ),
}


class CharacterScreen(Screen):
    game_id = INFO.id

    def __init__(self, flow: CareerNavigation, tab: str) -> None:
        super().__init__()
        self.flow = flow
        self.career = flow.career
        self.theme = flow.theme
        self.tab = tab
        if tab == "captain":
            self.layer.focus_key = "plus-shields"

    def on_show_view(self) -> None:
        super().on_show_view()
        self.content_changed()  # The theme may have been edited during a battle.

    def content_changed(self) -> None:
        with suppress(ProblemError):
            found = load_character(self.window.home, self.window.library, self.career.path)
            is_unchanged = found.character == self.career.character
            if found.theme and is_unchanged and not found.needs_replacement:
                self.theme = found.theme
                self.flow.theme = found.theme
        self.maps = load_maps(self.window.library, self.career.character.theme, self.theme)

    def help_pages(self) -> Sequence[Page]:
        return [career_page(self.theme), *help_pages(self.theme)]

    def back(self) -> None:
        self.flow.show_roster()

    def _change(self, character: Character) -> None:
        self.career.change(character)
        self.refresh()

    def _turn_to(self, tab: str) -> None:
        self.tab = tab
        self.refresh()

    def _ask_for_a_file(self, name: str = "") -> None:
        name = name or self.career.path.stem
        self.open(NameDialog(msg("Save as"), name, msg("Save"), self._save_as, _LONGEST_FILE_NAME))

    def _save_as(self, name: str) -> None:
        path = path_for(self.window.home, name)
        if path != self.career.path and os.path.exists(path):
            text = msg("The character in {file} would be lost.", file=path.name)
            save = partial(self._save, path)
            rename = partial(self._ask_for_a_file, name)
            self.open(
                Question(msg("Overwrite it?"), text, msg("Overwrite"), save, otherwise=rename)
            )
        else:
            self._save(path)

    def _save(self, path: Path) -> None:
        if self.career.save_as(path):
            self.window.notices.add(msg("Saved as {path}", path=path))

    def _profile(self) -> Widget:
        character = self.career.character
        rules = self.theme.rules
        compact = self.is_compact
        rank = progress.rank_of(rules, character.xp)
        rank_type = BODY.strong if look().is_text_large else HEADING
        free = progress.bonus_points(rules, character)
        badge_size = 72 if compact else 128
        ship_size = 64 if compact else 104
        to_spend = ngettext("{count} bonus point to spend", "{count} bonus points to spend", free)
        is_reminded = free and self.tab != "captain"  # That tab has them as its heading.
        return Scroll(
            "profile",
            Centre(insignia(rules, rank, badge_size), badge_size),
            Label(rules.ranks[rank].name, rank_type, "accent", "centre"),
            rank_bar(rules, character.xp),
            Label(to_spend, SMALL.strong, "warning", "centre") if is_reminded else None,
            Rule(),
            Centre(portrait(self.theme, character.race, ship_size), ship_size),
            Label(character.ship, BODY.strong, align="centre", verbatim=True),
            gap=6 if compact else GAP,
        )

    def _tab_buttons(self) -> Widget:
        buttons = [
            Button(
                f"tab-{key}",
                tab.title,
                partial(self._turn_to, key),
                icon=tab.icon,
                selected=key == self.tab,
                small=self.is_compact,
            ).growing()
            for key, tab in _TABS.items()
        ]
        return Row(*buttons, align="fill")

    def build(self) -> Widget:
        context = CareerContext(self, self.flow, self.career, self.theme, self.maps, self._change)
        tab = _TABS[self.tab]
        space = GAP if self.is_compact else 2 * GAP
        pad = 1.25 * space
        contents = Panel(
            self._tab_buttons(), *tab.build(context), pad=pad, gap=max(GAP, 0.75 * space)
        )
        profile_width = 176 if self.is_compact else 240
        profile = Panel(self._profile().growing(), pad=pad).sized(profile_width)
        body = Row(profile, contents.growing(), gap=space, align="fill")
        save_as = Button("save-as", _("Save as"), self._ask_for_a_file, icon="save")
        return page(self, self.career.character.name, body, tab.prompt, save_as, verbatim=True)
