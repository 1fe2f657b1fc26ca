"""Paint a map, place ships, pick goals, try it, and save the plain file."""

from collections.abc import Callable, Sequence

from arcade import XYWH

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.scaffolds import retitled
from spacewar_arcade.content.yaml.yaml_reader import read_yaml_text
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.spacewar.content import parts
from spacewar_arcade.games.spacewar.content.maps import read_map
from spacewar_arcade.games.spacewar.content.missions import players_of, read_mission
from spacewar_arcade.games.spacewar.content.scenario_document import ScenarioDocument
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
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.editor import EditorScreen, TrialFlow
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Column, Row, Widget


class ScenarioEditor(EditorScreen[ScenarioDocument]):
    game_id = INFO.id
    title = msg("Editor")
    tab = "map"

    def __init__(self, document: ScenarioDocument, origin: Screen) -> None:
        super().__init__(document, origin)
        self.cursor = Cursor()
        self._text = TextTab(self)
        self.tabs: dict[str, Tab] = {"map": MapTab(self)}
        if document.mission:
            self.tabs["ships"] = ShipsTab(self)
            self.tabs["goals"] = GoalsTab(self)
        self.tabs["text"] = self._text

    def game_help(self) -> Sequence[Page]:
        return help_pages(self.document.theme)

    def take_typing(self) -> None:
        self._text.write()

    def show_document(self) -> None:
        self._text.read()

    def try_it(self) -> None:
        self.take_typing()
        document = self.document
        if document.mission:
            setup = document.briefing.setup()
            players = players_of(setup, [HUMAN])
        else:
            theme = document.theme
            entrant = Entrant(ANY_RACE if ANY_RACE in theme.groups else theme.choices[0])
            duel = (entrant, entrant)
            setup = Setup(document.theme_id, theme, duel, map_id="trial", grid=document.grid)
            players = [HUMAN, Player(GAME.usual_bot)]
        TrialFlow(self, _TrialScreens(), Match(GAME, setup, players), _verdict)

    def tab_titles(self) -> dict[str, str]:
        return {key: str(tab.title) for key, tab in self.tabs.items()}

    def tab_page(self) -> Sequence[Widget | None]:
        self.take_typing()
        return self.tabs[self.tab].page()

    def prompt(self) -> tuple[object, list[tuple[str, str]]]:
        hints = [
            (keys.ARROWS, pgettext("key does", "Point")),
            (keys.enter(), pgettext("key does", "Pick")),
        ]
        return self.document.warning or self.tabs[self.tab].prompt, hints

    def _grab(self, start: Hex) -> Callable[[Hex], None]:
        """Returns what follows a drag from that hex. All of a drag is undone as one."""
        before = self.document.state
        tab = self.tabs[self.tab]
        unpicked = [start]

        def carry(place: Hex) -> None:
            for at in (*unpicked, place):
                self.changed(tab.pick(at, joins=self.document.state != before))
            unpicked.clear()

        return carry

    def beside_the_work(self, side: Widget) -> Widget:
        field = field_of(self.document.theme.rules.field)
        cursor = self.cursor
        if cursor.place not in field.centres:  # The field may have shrunk.
            cursor.place = None
        cursor.zoom = cursor.zoom or 1
        self._board = FieldControl(
            field,
            cursor,
            pick=lambda place: self.changed(self.tabs[self.tab].pick(place, joins=False)),
            ask=lambda place: self.changed(self.document.paint(place, OPEN)),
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
        scenery.paint_sky(canvas, self._board.rect, self.document.theme)

    def _paint(self, canvas: Canvas, chart: Chart) -> None:
        document = self.document
        scenery.paint_layout(
            canvas, chart, document.theme, document.grid, document.mission, whole=True
        )
        chart.fill(canvas, self.tabs[self.tab].marked(), document.theme.board.aim, 1, 1, 3)

    def paint_live(self, canvas: Canvas) -> None:
        if self.cursor.place:
            with canvas.clipped(self.chart.clip):
                self.chart.fill(
                    canvas, [self.cursor.place], self.document.theme.board.ink, 0.9, 1, 2
                )
            beside = XYWH(*self.chart.centre(self.cursor.place), self.chart.hex, self.chart.hex)
            look().paint_bubble(canvas, str(list(self.cursor.place)), beside, self.chart.rect)


class _TrialScreens(MatchScreens[BattleOptions, Order, Turn, Observation]):
    game = GAME
    play = BattleView

    def help_pages(self, seen: Observation) -> Sequence[Page]:
        return help_pages(seen.theme)


def _verdict(table: Table[Order, Turn, Observation]) -> Message:
    is_won = table.outcome and 0 in table.outcome.winners
    return msg("The trial was won.") if is_won else msg("The trial was not won.")


def open_editor(library: Library, name: str, origin: Screen) -> ScenarioEditor:
    """Anything but the user's own file is opened as a copy, under a new name."""
    # Reading it first tells of a fault in the file's own words and lines.
    if name.split("/")[2] == "maps":
        read_map(library, name)
    else:
        read_mission(library, name)
    path = library.copies(name)[-1]
    _theme_id, theme = parts.theme_around(library, name)
    user_root = origin.window.home.folders.data
    document = ScenarioDocument(
        library, name, theme, read_yaml_text(path, warnings=[]), user_root, path
    )
    if not path.is_relative_to(user_root / "themes"):
        text = retitled(document.state, _("My {name}", name=document.content.name))
        document = ScenarioDocument(library, name, theme, text, user_root)
    return ScenarioEditor(document, origin)
