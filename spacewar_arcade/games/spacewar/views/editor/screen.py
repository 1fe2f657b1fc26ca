"""The editor's screen, in which a map or a mission is made, tried and saved."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import PurePosixPath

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
from spacewar_arcade.games.spacewar.drawing.chart import FieldChart
from spacewar_arcade.games.spacewar.drawing.layouts import paint_layout
from spacewar_arcade.games.spacewar.game import GAME
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.options import BattleOptions
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN
from spacewar_arcade.games.spacewar.rules.data.theme import ANY_RACE
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, field_of
from spacewar_arcade.games.spacewar.rules.geometry.ground import ground_of
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.state import Entrant, Order, Setup
from spacewar_arcade.games.spacewar.views.battle.board import FieldControl, FieldCursor
from spacewar_arcade.games.spacewar.views.battle.screen import BattleView
from spacewar_arcade.games.spacewar.views.editor.events_tab import EventsTab
from spacewar_arcade.games.spacewar.views.editor.goals_tab import GoalsTab
from spacewar_arcade.games.spacewar.views.editor.map_tab import MapTab
from spacewar_arcade.games.spacewar.views.editor.orders_tab import OrdersTab
from spacewar_arcade.games.spacewar.views.editor.ships_tab import ShipsTab
from spacewar_arcade.games.spacewar.views.editor.tab import EditorTab
from spacewar_arcade.games.spacewar.views.editor.text_tab import TextTab
from spacewar_arcade.games.spacewar.views.help_pages import help_pages
from spacewar_arcade.games.spacewar.wording.field_words import goal_places
from spacewar_arcade.games.spacewar.wording.labels import choice_name
from spacewar_arcade.i18n import Message, _, msg, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.editor import EditorScreen, TrialFlow
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.screens import MatchScreens
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Column, Row, Widget

# The side panel's width in points, which grows with large text up to a share of the window.
_SIDE_WIDTH = 340
_MOST_SIDE_SHARE = 0.45


class ScenarioEditor(EditorScreen[ScenarioDocument]):
    game_id = INFO.id
    title = msg("Editor")
    tab = "map"

    def __init__(self, document: ScenarioDocument, origin: Screen) -> None:
        super().__init__(document, origin)
        self.cursor = FieldCursor()
        self.tabs: dict[str, EditorTab] = {"map": MapTab(self)}
        if document.mission:
            ships = ShipsTab(self)
            self.tabs["ships"] = ships
            self.tabs["orders"] = OrdersTab(self, ships)
            self.tabs["goals"] = GoalsTab(self)
            self.tabs["events"] = EventsTab(self)
        self.tabs["text"] = TextTab(self)

    def game_help(self) -> Sequence[Page]:
        return help_pages(self.document.theme)

    def take_typing(self) -> None:
        for tab in self.tabs.values():
            tab.take_typing()

    def show_document(self) -> None:
        for tab in self.tabs.values():
            tab.forget_typing()

    def try_it(self) -> None:
        self.take_typing()
        document = self.document
        if document.mission:
            setup = document.loaded.setup()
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
        return self.document.warning or self.tabs[self.tab].instruction(), hints

    def _grab(self, start: Hex) -> Callable[[Hex], None]:
        """Returns what follows a drag from that hex. All of a drag is undone as one."""
        before = self.document.state
        tab = self.tabs[self.tab]
        unpicked = [start]  # The first hex is picked only once the pointer has left it.

        def carry(place: Hex) -> None:
            for at in (*unpicked, place):
                self.changed(tab.pick(at, joins=self.document.state != before))
            unpicked.clear()

        return carry

    def _hex_notes(self) -> dict[Hex, list[str]]:
        document = self.document
        theme = document.theme
        notes = defaultdict(list)
        for ship in document.mission.ships if document.mission else ():
            if ship.at:
                notes[Hex(*ship.at)].append(str(ship.name or choice_name(theme, ship.race)))
        for place, terrain in ground_of(theme, document.grid).terrain.items():
            notes[place].append(str(terrain.name))
        for place, name in goal_places(document.mission).items():
            notes[place].append(name)
        return notes

    def beside_the_work(self, side: Widget) -> Widget:
        field = field_of(self.document.theme.rules.field)
        cursor = self.cursor
        if cursor.place not in field.centres:  # The field may have shrunk.
            cursor.place = None
        cursor.zoom = cursor.zoom or 1  # Unlike a battle, even a huge field starts whole.
        self._board = FieldControl(
            field,
            cursor,
            pick=lambda place: self.changed(self.tabs[self.tab].pick(place, joins=False)),
            ask=lambda place: self.changed(self.document.paint(place, OPEN)),
            paint_field=self._paint,
            notes=self._hex_notes,
            grab=self._grab,
        )
        width = min(
            _SIDE_WIDTH * max(1, look().font_scale), self.window.area.width * _MOST_SIDE_SHARE
        )
        return Column(
            Row(self._board.growing(), side.sized(width), align="fill").growing(), pad=GAP
        )

    @property
    def chart(self) -> FieldChart:
        self.build_if_stale()
        return self._board.chart

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        scenery.paint_sky(canvas, self._board.rect, self.document.theme)

    def _paint(self, canvas: Canvas, chart: FieldChart) -> None:
        document = self.document
        paint_layout(canvas, chart, document.theme, document.grid, document.mission, in_detail=True)
        self.tabs[self.tab].paint(canvas, chart)

    def paint_live(self, canvas: Canvas) -> None:
        """Outlines the hex at the cursor, and gives its row and column as a file has them."""
        place = self.cursor.place
        if not place:
            return
        chart = self.chart
        with canvas.clipped(chart.clip):
            chart.fill(canvas, [place], self.document.theme.board.ink, alpha=0.9, stroke=2)
        beside = chart.box(place)
        look().paint_bubble(canvas, str(list(place)), beside, chart.rect)


class _TrialScreens(MatchScreens[BattleOptions, Order, Turn, Observation]):
    game = GAME
    play = BattleView

    def help_pages(self, seen: Observation) -> Sequence[Page]:
        return help_pages(seen.theme)


def _verdict(table: Table[Order, Turn, Observation]) -> Message:
    is_won = table.outcome is not None and 0 in table.outcome.winners
    return msg("The trial was won.") if is_won else msg("The trial was not won.")


def open_editor(library: Library, name: str, origin: Screen) -> ScenarioEditor:
    """Opens a map or a mission. Any but the user's own is opened as a copy, under a new name."""
    # Reading it first tells of a fault in the file's own words and lines.
    if PurePosixPath(name).parent.name == "maps":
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
