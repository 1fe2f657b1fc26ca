"""A map or a mission while it is being edited."""

from collections.abc import Callable
from pathlib import Path

from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from spacewar_arcade.content.editor_document import EditorDocument, to_be_fixed
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.models import body, validate
from spacewar_arcade.content.scaffolds import id_for
from spacewar_arcade.content.yaml.tree import Mapping
from spacewar_arcade.content.yaml.yaml_editing import YamlData, edited
from spacewar_arcade.content.yaml.yaml_reader import parse_yaml
from spacewar_arcade.games.spacewar.content import maps, mission_edits, missions, parts
from spacewar_arcade.games.spacewar.content.checks import effect_checks
from spacewar_arcade.games.spacewar.content.maps import Map
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Mission, rows_in
from spacewar_arcade.games.spacewar.rules.data.references import effects_in
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, field_of
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid, blank_grid
from spacewar_arcade.games.spacewar.rules.geometry.map_maker import RANDOM
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.files import write_atomically
from spacewar_arcade.storage.problems import InputError, ProblemError

KeyPath = tuple[str] | tuple[str, int, str]  # a key of the file, or of an entry in one of its lists


class ScenarioDocument(EditorDocument[str]):
    """Its state is its file's text, so that comments stay. All else is read from that."""

    suffix = ".yaml"

    def __init__(
        self,
        library: Library,
        name: str,
        theme: Theme,
        text: str,
        user_root: Path,
        own_file: Path | None = None,
    ) -> None:
        """`name` is the file's in the library. Raises ProblemError if the text is no such file."""
        self.name = name
        _themes, self.theme_id, self.kind_folder, _file = name.split("/")
        self._library = library
        self._plain_theme = theme
        super().__init__(text, (user_root / name).parent, own_file)

    def set_state(self, state: str) -> None:
        """Raises ProblemError, and changes nothing, for a text that could not be drawn."""
        # A library of its own collects only this text's warnings.
        library = Library(self._library.roots, self._library.mounts)
        tree = parse_yaml(state, Path(self.name), self.name)
        if self.kind_folder == "maps":
            self._read_map(library, body(tree, "map"))
        else:
            self._read_mission(library, body(tree, "mission"))
        self.state = state
        self.warning = library.warnings[0].message if library.warnings else None

    def _read_map(self, library: Library, tree: Mapping) -> None:
        content = validate(tree, Map, library)
        self.content: Map | Mission = content
        self.mission: Mission | None = None
        self.grid = rows_in(content.grid or "")
        self.theme = self._plain_theme.sized_for(self.grid)
        self._fault: Message | None = None
        try:
            maps.check_grid(library, tree, self.grid, self._plain_theme)
        except ProblemError as error:
            self._fault = to_be_fixed(error.problems[0].message)

    def _read_mission(self, library: Library, tree: Mapping) -> None:
        plain_theme = self._plain_theme
        mission = validate(tree, Mission, library)
        grid = rows_in(mission.grid or "")
        if mission.map is not None and mission.map != RANDOM:
            grid = maps.load_map(library, self.theme_id, plain_theme, mission.map).rows
        theme = missions.with_mission_field(plain_theme, mission, grid)
        if why := _why_undrawable(mission, theme):
            raise ProblemError(tree.place.problem(why))
        self.content = mission
        self.mission = mission
        self.theme = theme
        self.grid = grid or blank_grid(theme.rules.field.rows, theme.rules.field.columns)
        self._fault = None
        try:
            self.loaded = missions.checked_mission(
                library, tree, "trial", mission, self.theme_id, plain_theme
            )
        except ProblemError as error:
            self._fault = to_be_fixed(error.problems[0].message)

    def check(self) -> Message | None:
        return self._fault

    def path_to_save(self) -> Path:
        return self.own_file or self.folder / f"{id_for(self.content.name.source)}{self.suffix}"

    def replacement_warning(self, path: Path) -> Message | None:
        installed = parts.names_in(self._library, self.theme_id, self.kind_folder)
        if path != self.own_file and path.stem in installed:
            return msg("The theme has one called “{name}” already.", name=path.stem)
        return None

    def write(self, path: Path) -> None:
        write_atomically(path, self.state.encode())

    def edit(self, edit: Callable[[YamlData], object], joins: bool = False) -> Message | None:
        """Makes a change to the file's data. Returns why, if it is refused."""
        try:
            self.change(edited(self.state, edit), joins)
        except ProblemError as error:
            return error.problems[0].message
        except InputError as error:
            return error.message
        return None

    def write_words(self, path: KeyPath, words: str) -> bool:
        """Sets one of the texts that players read. Returns False for a name left empty."""

        def edit(data: YamlData) -> None:
            mapping = data
            if len(path) == 3:
                list_key, index, _key = path
                mapping = mission_edits.entry(data, list_key, index)
            if words:
                mapping[path[-1]] = DoubleQuotedScalarString(words)
            else:
                mapping.pop(path[-1], None)

        try:
            self.change_by_typing(edited(self.state, edit))
        except (ProblemError, InputError):
            return False
        return True

    def _set_grid(self, grid: Grid, joins: bool = False) -> Message | None:
        """Writes a grid into the file. A mission that named a map gets a copy of its own."""

        def edit(data: YamlData) -> None:
            data.pop("map", None)
            data["grid"] = LiteralScalarString(maps.grid_text(grid))

        if grid == self.grid:
            return None
        return self.edit(edit, joins)

    def paint(
        self, place: Hex, symbol: str, mirrored: bool = False, joins: bool = False
    ) -> Message | None:
        """Sets a hex. A digit is a side's start, which no mirror image copies or paints over."""
        rows = [list(row) for row in self.grid]
        rows[place.row - 1][place.column - 1] = symbol
        has_a_middle = len(rows) % 2 == 1
        if mirrored and has_a_middle and not symbol.isdigit():
            opposite_row = rows[-place.row]
            if not opposite_row[-place.column].isdigit():
                opposite_row[-place.column] = symbol
        return self._set_grid(tuple("".join(row) for row in rows), joins)

    def resize(self, rows: int, columns: int) -> Message | None:
        """Cuts or extends the field at the right and the bottom."""
        resized = []
        for index, blank_row in enumerate(blank_grid(rows, columns)):
            old_row = self.grid[index] if index < len(self.grid) else ""
            resized.append(old_row[: len(blank_row)].ljust(len(blank_row), OPEN))
        return self._set_grid(tuple(resized))


def _why_undrawable(mission: Mission, theme: Theme) -> Message | None:
    """Returns one of the faults that a document is never left with."""
    places = {condition.place for condition in mission.conditions if condition.place}
    for ship in mission.ships:
        places.update(ship.route)
        if ship.at:
            places.add(ship.at)
        places.update(at for step in ship.orders for at in (step.to, step.at) if at)
    places.update(effect.at for effect in effects_in(mission) if effect.at)
    named = {condition.ship_id for condition in mission.conditions if condition.ship_id}
    named.update(name for _keys, name in effect_checks.ships_named_in(mission))
    for event in mission.events:
        named.update(event.arrives)
    if not named.issubset(ship.id for ship in mission.ships):
        return msg("A goal or an event names that ship.")
    if not places.issubset(field_of(theme.rules.field).hexes):
        return msg("A ship or a mark would be left outside the field.")
    if not any(ship.pilot == PLAYER for ship in mission.ships):
        return msg("The player needs a ship.")
    return None
