"""Battleships' first screen: the fleet, the mode and the opponent."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from random import Random
from typing import Any

from spacewar_arcade.engine.autosave import Autosave
from spacewar_arcade.games.battleships import labels
from spacewar_arcade.games.battleships.choices import LEARNER, Choices
from spacewar_arcade.games.battleships.content.fleets import STANDARD, Fleet, load_shelf
from spacewar_arcade.games.battleships.content.setup import NEEDS_CLOSE_PACK
from spacewar_arcade.games.battleships.drawing import painting
from spacewar_arcade.games.battleships.drawing.grid import Grid
from spacewar_arcade.games.battleships.rules.packing import fits, random_layout
from spacewar_arcade.games.battleships.rules.sea import Layout, Sea
from spacewar_arcade.games.battleships.settings import Battleships
from spacewar_arcade.games.battleships.spec import BATTLESHIPS
from spacewar_arcade.games.battleships.views.battle import BattleView
from spacewar_arcade.games.battleships.views.board import SeaView
from spacewar_arcade.games.battleships.views.help_pages import MODE_ICONS, RIVAL_ICONS, help_pages
from spacewar_arcade.games.battleships.views.navigation import start_battle
from spacewar_arcade.games.battleships.views.scoreline import scoreline
from spacewar_arcade.i18n import _, msg, ngettext
from spacewar_arcade.storage.problems import ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, Question
from spacewar_arcade.ui.dialogs.help import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Choice,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    Switch,
    Tile,
    Widget,
)


@lru_cache(maxsize=16)  # packing a crowded sea is too slow to repeat at every click
def _example(sea: Sea) -> Layout:
    """With close-pack, preferably one in which ships do touch."""
    examples = [random_layout(sea, Random(n)) for n in range(3 if sea.close_pack else 1)]
    return min(examples, key=sea._replace(close_pack=False).allows)


class SetupScreen(Screen):
    game_id = BATTLESHIPS.id

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self.choices = choices
        self._autosave = Autosave(self.window.home, BATTLESHIPS)
        self.content_changed()

    def content_changed(self) -> None:
        self.shelf = load_shelf(self.window.library)
        offered = [*self.shelf.playable]
        if usable := [id for id in (self.choices.fleet_id, STANDARD) if id in offered] + offered:
            self.choices = replace(self.choices, fleet_id=usable[0])

    @property
    def fleet(self) -> Fleet | None:
        return self.shelf.playable.get(self.choices.fleet_id)

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self.fleet) if self.fleet else ()

    def paint_backdrop(self, canvas: Canvas) -> None:
        painting.paint_deep(canvas, self.window.area)

    def _change(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)
        self.refresh()

    def _allow_learning(self, learning: bool) -> None:
        self.window.home.change_game_settings(BATTLESHIPS.id, Battleships, learning=learning)
        self.refresh()

    def _start(self) -> None:
        start = partial(start_battle, self.window, self.choices)
        if self._autosave.exists():
            text = msg("A battle is under way. Starting a new one gives it up.")
            self.open(Question(msg("Start a new battle?"), text, msg("Start"), start))
        else:
            start()

    def _resume(self) -> None:
        try:
            self.window.show(BattleView(self._autosave.resume(), self._autosave))
        except ProblemError as error:
            self.open(ProblemsDialog(msg("The match cannot be continued"), error.problems))

    def build(self) -> Widget:
        resume = None
        if self._autosave.exists():
            resume = Button("continue", _("Continue"), self._resume, icon="play", primary=True)
        if self.fleet is None:
            nothing = Panel(Label(_("No fleet can be played."), HEADING), self._broken())
            return page(
                self, BATTLESHIPS.title, Centre(nothing, 440), _("Mend a fleet’s file."), resume
            )
        space = GAP if self.is_compact else 1.5 * GAP
        sea = self.fleet.sea(self.choices.close_pack)
        why_not = None if fits(sea) else NEEDS_CLOSE_PACK
        rules = Panel(
            Scroll("rules", *self._modes(), *self._opponent(self.fleet), gap=space * 0.6).growing(),
            scoreline(self.window.home, self.choices, self.is_compact),
            Button(
                "start",
                _("Start battle"),
                self._start,
                icon="play",
                primary=not resume,
                why_not=why_not,
            ),
            pad=space + 2,
        )
        body = Row(
            self._fleets(self.fleet, space).growing(9), rules.growing(11), gap=space, align="fill"
        )
        return page(
            self,
            BATTLESHIPS.title,
            body,
            why_not or _("Choose a sea, a mode and an opponent."),
            resume,
        )

    def _broken(self) -> Widget | None:
        if not (broken := self.shelf.broken):
            return None
        problems = [problem for found in broken.values() for problem in found]
        dialog = ProblemsDialog(msg("Fleets that cannot be played"), problems)
        text = ngettext("{count} fleet is disabled", "{count} fleets are disabled", len(broken))
        return Button("broken", text, partial(self.open, dialog), icon="warning", small=True)

    def _fleets(self, fleet: Fleet, space: float) -> Widget:
        sea = fleet.sea(self.choices.close_pack or not fits(fleet.sea()))
        layout = _example(sea)

        def paint(canvas: Canvas, grid: Grid) -> None:
            painting.paint_water(canvas, grid)
            painting.paint_ships(canvas, grid, fleet, layout)

        names = {fleet_id: other.name for fleet_id, other in self.shelf.playable.items()}
        facts = ngettext(
            "{count} ship in a sea of {rows}×{columns}",
            "{count} ships in a sea of {rows}×{columns}",
            len(fleet.ships),
            rows=fleet.rows,
            columns=fleet.columns,
        )
        return Panel(
            Choice("fleet", names, self.choices.fleet_id, lambda name: self._change(fleet_id=name)),
            SeaView(sea, paint),
            Label(facts, SMALL, "muted", "centre"),
            self._broken(),
            pad=space + 2,
        )

    def _tiles(self, field: str, names: Mapping[Any, object], icons: Mapping[Any, str]) -> Widget:
        """One for each value of a field of the choices."""

        def tile(value: Any) -> Widget:
            chosen = value == getattr(self.choices, field)
            icon = Centre(Icon(icons[value], "accent" if chosen else "muted", 28), 28)
            type = (SMALL if self.is_compact else BODY).strong
            return Tile(
                f"{field}-{value}",
                partial(self._change, **{field: value}),
                None if self.is_compact else icon,
                Label(names[value], type, align="centre", lines=2).growing(),
                selected=chosen,
                pad=GAP if self.is_compact else 14,
                gap=2,
            )

        return Row(*(tile(value).growing() for value in names), gap=6, align="fill")

    def _modes(self) -> list[Widget]:
        choices = self.choices
        return [
            Label(_("Mode"), SMALL.strong, "accent"),
            self._tiles("mode", labels.MODE_NAMES, MODE_ICONS),
            Label(labels.MODE_NOTES[choices.mode], SMALL, "muted"),
            Switch(
                "close-pack",
                choices.close_pack,
                lambda on: self._change(close_pack=on),
                _("Close-pack: ships may touch"),
            ),
        ]

    def _opponent(self, fleet: Fleet) -> list[Widget]:
        choices, home = self.choices, self.window.home
        parts: list[Widget] = [
            Label(_("Opponent"), SMALL.strong, "accent"),
            self._tiles("opponent", labels.RIVAL_NAMES, RIVAL_ICONS),
            Label(labels.RIVAL_NOTES[choices.opponent], SMALL, "muted"),
        ]
        if choices.opponent == LEARNER:
            text = _("Let it study my earlier games")
            if studied := len(choices.studied(home, fleet.sea())):
                text = ngettext(
                    "Let it study my last {count} game",
                    "Let it study my last {count} games",
                    studied,
                )
            learning = home.game_settings(BATTLESHIPS.id, Battleships).learning
            parts.append(Switch("learning", learning, self._allow_learning, text))
        return parts
