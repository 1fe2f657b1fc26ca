"""A map or a mission while it is being edited. It is its file's text, so that comments stay."""

from collections.abc import Callable
from pathlib import Path

from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from spacewar_arcade.content.history import History
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.models import body, validate
from spacewar_arcade.content.yaml.yaml_editing import Document, edited
from spacewar_arcade.content.yaml.yaml_reader import parse_yaml
from spacewar_arcade.games.spacewar.content import maps, missions
from spacewar_arcade.games.spacewar.content.maps import Map
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Mission, rows_in
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, field_of
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid
from spacewar_arcade.games.spacewar.rules.geometry.map_maker import RANDOM
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import ProblemError


def blank(rows: int, columns: int) -> Grid:
    return tuple(OPEN * (columns - row % 2) for row in range(rows))


class Design:
    """`name` is the file's in the library. Raises ProblemError for a text that is no such file."""

    def __init__(self, library: Library, name: str, theme: Theme, text: str) -> None:
        self._library, self.name, self._plain_theme = library, name, theme
        _themes, self.theme_id, self.folder, _file = name.split("/")
        self.history = History[str]()
        self.read(text)

    def read(self, text: str) -> None:
        """Makes that the design's text, and records no step."""
        library, theme = Library(self._library.roots, self._library.mounts), self._plain_theme
        tree = parse_yaml(text, Path(self.name), self.name)
        if self.folder == "maps":
            found: Map | Mission = validate(tree := body(tree, "map"), Map, library)
        else:
            found = validate(tree := body(tree, "mission"), Mission, library)
        mission = found if isinstance(found, Mission) else None
        grid = rows_in(found.grid or "")
        if mission and mission.map not in (None, RANDOM):
            grid = maps.load_map(library, self.theme_id, theme, mission.map).rows
        sized = (
            missions.sized(theme, mission, grid)
            if mission
            else theme.with_field(len(grid), len(grid[0]))
        )
        if mission and (why := _undrawable(mission, sized)):
            raise ProblemError(tree.place.problem(why))
        self.text, self.found, self.mission, self.theme = text, found, mission, sized
        self.grid = grid or blank(sized.rules.field.rows, sized.rules.field.columns)
        self.fault: Message | None = None
        try:
            if mission:
                self.briefing = missions.checked(
                    library, tree, "trial", mission, self.theme_id, theme
                )
            else:
                maps.check_grid(library, tree, grid, theme)
        except ProblemError as error:
            self.fault = error.problems[0].message
        self.warning = next((problem.message for problem in library.warnings), None)

    def change(self, edit: Callable[[Document], object], joins: bool = False) -> Message | None:
        """Says why, if it is refused. A change that `joins` is undone with the last."""
        before = self.text
        try:
            self.read(edited(before, edit))
        except ProblemError as error:
            return error.problems[0].message
        except Exception:  # our reader takes every value as text; this one chokes on 2026-02-30
            return msg("This file can be changed only in a text editor.")
        if self.text != before:
            self.history.record(before, joins)
        return None

    def write_words(self, key: str, words: str) -> Message | None:
        def edit(document: Document) -> None:
            if words:
                document[key] = DoubleQuotedScalarString(words)
            else:
                document.pop(key, None)

        return self.change(edit)

    def _lay(self, grid: Grid, joins: bool = False) -> Message | None:
        """A mission that named a map gets a copy of its own."""

        def edit(document: Document) -> None:
            document.pop("map", None)
            document["grid"] = LiteralScalarString(maps.grid_text(grid))

        return self.change(edit, joins) if grid != self.grid else None

    def paint(self, place: Hex, symbol: str, mirrored: bool, joins: bool) -> Message | None:
        rows = [list(row) for row in self.grid]
        rows[place.row - 1][place.column - 1] = symbol
        if mirrored and len(rows) % 2 and not symbol.isdigit():  # only then has it a middle
            opposite = rows[-place.row]
            opposite[-place.column] = (
                opposite[-place.column] if opposite[-place.column].isdigit() else symbol
            )
        return self._lay(tuple(map("".join, rows)), joins)

    def resize(self, rows: int, columns: int) -> Message | None:
        old = (*self.grid, *[""] * rows)
        return self._lay(
            tuple((a + b)[: len(b)] for a, b in zip(old, blank(rows, columns), strict=False))
        )


def _undrawable(mission: Mission, theme: Theme) -> Message | None:
    """The faults that a design is never left with."""
    places = [at for ship in mission.ships for at in (ship.at, *ship.route)]
    places += [condition.place for condition in mission.conditions]
    named = {condition.ship_id for condition in mission.conditions}
    named |= {own for event in mission.events for own in event.arrives}
    if not named <= {None, *(ship.id for ship in mission.ships)}:
        return msg("A goal or an event names that ship.")
    if not set(places) <= {None, *field_of(theme.rules.field).hexes}:
        return msg("A ship or a mark would be left outside the field.")
    return (
        None if any(s.pilot == PLAYER for s in mission.ships) else msg("The player needs a ship.")
    )
