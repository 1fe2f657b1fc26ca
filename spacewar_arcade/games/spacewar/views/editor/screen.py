"""Paint a map, place ships, pick goals, try it, and save the plain file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from arcade import XYWH

from spacewar_arcade.content.history import History
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import id_for, retitled
from spacewar_arcade.content.yaml.yaml_reader import read_yaml_text
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.spacewar.content import parts
from spacewar_arcade.games.spacewar.content.design import Design
from spacewar_arcade.games.spacewar.content.maps import read_map
from spacewar_arcade.games.spacewar.content.missions import players_of, read_mission
from spacewar_arcade.games.spacewar.drawing import scenery
from spacewar_arcade.games.spacewar.drawing.chart import Chart
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.options import BattleOptions
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN
from spacewar_arcade.games.spacewar.rules.data.theme import ANY_RACE
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, field_of
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Entrant, Order, Setup
from spacewar_arcade.games.spacewar.views.battle.board import Cursor, FieldControl
from spacewar_arcade.games.spacewar.views.battle.screen import BattleView
from spacewar_arcade.games.spacewar.views.editor.goals_tab import GoalsTab
from spacewar_arcade.games.spacewar.views.editor.map_tab import MapTab
from spacewar_arcade.games.spacewar.views.editor.ships_tab import ShipsTab
from spacewar_arcade.games.spacewar.views.editor.tab import Tab
from spacewar_arcade.games.spacewar.views.editor.text_tab import TextTab
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.i18n import Message, _, msg, pgettext
from spacewar_arcade.storage.files import free_name, keep_copy, reason, write_atomically
from spacewar_arcade.storage.problems import InputError, ProblemError
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.common import Question
from spacewar_arcade.ui.editor import EditorScreen, Trial
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Column, Row, Widget


class Editor(EditorScreen):
    """It saves into the user's own folder. `own_file` is where it lies, if it is there already."""

    game_id, title, tab = INFO.id, msg("Editor"), "map"
    unsaved = msg("Your changes will be lost.")

    def __init__(self, design: Design, origin: Screen, own_file: Path | None = None) -> None:
        super().__init__(origin)
        self.design, self.cursor = design, Cursor()
        self._own_file, self._saved = own_file, design.text
        self._folder = (self.window.home.folders.data / design.name).parent
        self._text = TextTab(self)
        self.tabs: dict[str, Tab] = {"map": MapTab(self)}
        self.tabs |= {"ships": ShipsTab(self), "goals": GoalsTab(self)} if design.mission else {}
        self.tabs["text"] = self._text

    @property
    def is_changed(self) -> bool:
        self._text.write()
        return self.design.text != self._saved

    @property
    def history(self) -> History[str]:
        return self.design.history

    @property
    def fault(self) -> Message | None:
        return self.design.fault

    def game_help(self) -> Sequence[Page]:
        return help_pages(self.design.theme)

    def take_typing(self) -> None:
        self._text.write()

    def snapshot(self) -> str:
        return self.design.text

    def restore(self, state: str) -> None:
        self.design.read(state)
        self._text.read()

    def rescue(self) -> Message | None:
        if not self.is_changed:
            return None
        path = free_name(self._folder, "rescued-", ".yaml")
        write_atomically(path, self.design.text.encode())
        self.window.workshop.note_own_save(path)
        return msg("It was saved as {path}", path=path)

    def save(self) -> None:
        self._text.write()
        try:
            path = self._own_file or self._folder / f"{id_for(self._text.typed['name'].text)}.yaml"
        except InputError:
            self.tab, self.layer.focus_key = "text", "name"
            self.changed(msg("Give it a name with letters or digits in it."))
            return
        known = parts.names_in(self.window.library, self.design.theme_id, self.design.folder)
        if path != self._own_file and path.stem in known:
            text = msg("The theme has one called “{name}” already.", name=path.stem)
            self.open(
                Question(msg("Replace it?"), text, msg("Replace"), partial(self._write, path))
            )
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        try:
            if path == self._own_file and path.exists() and read_yaml_text(path, []) != self._saved:
                told = msg(
                    "Someone else changed that file. It was kept as {path}", path=keep_copy(path)
                )
                self.window.notices.add(told)
            write_atomically(path, self.design.text.encode())
        except (OSError, ProblemError) as error:
            self.changed(msg("It cannot be saved: {reason}.", reason=reason(error)))
            return
        self._own_file, self._saved = path, self.design.text
        self.window.workshop.note_own_save(path)
        self.window.notices.add(msg("It was saved as {path}", path=path))
        self.origin.content_changed()
        self.changed()

    def try_it(self) -> None:
        self._text.write()
        design = self.design
        if design.mission:
            setup = design.briefing.setup()
            players = players_of(setup, [HUMAN])
        else:
            entrants = (
                Entrant(ANY_RACE if ANY_RACE in design.theme.groups else design.theme.choices[0]),
            ) * 2
            setup = Setup(design.theme_id, design.theme, entrants, map_id="trial", grid=design.grid)
            players = [HUMAN, Player(GAME.usual_bot)]
        Trial(self, _TrialScreens(), Match(GAME, setup, players), _verdict)

    def tab_titles(self) -> dict[str, str]:
        return {own: str(tab.title) for own, tab in self.tabs.items()}

    def tab_page(self) -> Sequence[Widget | None]:
        self._text.write()
        return self.tabs[self.tab].page()

    def prompt(self) -> tuple[object, list[tuple[str, str]]]:
        hints = [
            (keys.ARROWS, pgettext("key does", "Point")),
            (keys.enter(), pgettext("key does", "Pick")),
        ]
        return self.design.warning or self.tabs[self.tab].prompt, hints

    def _grab(self, start: Hex) -> Callable[[Hex], None]:
        """All of a drag is undone as one."""
        before, tab = self.design.text, self.tabs[self.tab]
        places = [start]

        def carry(place: Hex) -> None:
            for at in (*places, place):
                self.changed(tab.pick(at, joins=self.design.text != before))
            places.clear()

        return carry

    def beside_the_work(self, side: Widget) -> Widget:
        field, cursor = field_of(self.design.theme.rules.field), self.cursor
        cursor.place, cursor.zoom = (
            cursor.place if cursor.place in field.centres else None,
            cursor.zoom or 1,
        )
        self._board = FieldControl(
            field,
            cursor,
            pick=lambda place: self.changed(self.tabs[self.tab].pick(place, joins=False)),
            ask=lambda place: self.changed(self.design.paint(place, OPEN, False, False)),
            paint_field=self._paint,
            grab=self._grab,
        )
        width = min(340 * max(1, look().font_scale), self.window.area.width * 0.45)
        return Column(
            Row(self._board.growing(), side.sized(width), align="fill").growing(), pad=GAP
        )

    @property
    def chart(self) -> Chart:
        self.build_if_stale()
        return self._board.chart

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        scenery.paint_sky(canvas, self._board.rect, self.design.theme)

    def _paint(self, canvas: Canvas, chart: Chart) -> None:
        design = self.design
        scenery.paint_layout(canvas, chart, design.theme, design.grid, design.mission, whole=True)
        chart.fill(canvas, self.tabs[self.tab].marked(), design.theme.board.aim, 1, 1, 3)

    def paint_live(self, canvas: Canvas) -> None:
        if self.cursor.place:
            with canvas.clipped(self.chart.clip):
                self.chart.fill(canvas, [self.cursor.place], self.design.theme.board.ink, 0.9, 1, 2)
            beside = XYWH(*self.chart.centre(self.cursor.place), self.chart.hex, self.chart.hex)
            look().paint_bubble(canvas, str(list(self.cursor.place)), beside, self.chart.rect)


class _TrialScreens(MatchScreens[BattleOptions, Order, Turn, Observation]):
    game, play = GAME, BattleView

    def help_pages(self, seen: Observation) -> Sequence[Page]:
        return help_pages(seen.theme)


def _verdict(table: Table[Order, Turn, Observation]) -> Message:
    is_won = table.outcome and 0 in table.outcome.winners
    return msg("The trial was won.") if is_won else msg("The trial was not won.")


def open_editor(library: Library, name: str, origin: Screen) -> Editor:
    """Anything but the user's own file is opened as a copy, under a new name."""
    (read_map if name.split("/")[2] == "maps" else read_mission)(library, name)
    path, theme = library.copies(name)[-1], parts.theme_around(library, name)[1]
    design = Design(library, name, theme, read_yaml_text(path, []))
    if path.is_relative_to(origin.window.home.folders.data / "themes"):
        return Editor(design, origin, path)
    text = retitled(design.text, _("My {name}", name=design.found.name))
    return Editor(Design(library, name, theme, text), origin)
