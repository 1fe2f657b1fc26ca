"""Maps: grids of symbols, in a theme's folder."""

import string
from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from spacewar_arcade.content.fields import Drawn, OwnSound, Words
from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import Model, body, validate
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.content.yaml.tree import Mapping, Node, Scalar, Sequence
from spacewar_arcade.games.spacewar.content import parts
from spacewar_arcade.games.spacewar.rules.data.mission import rows_in
from spacewar_arcade.games.spacewar.rules.data.terrain import OPEN
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.deployment import starts_in
from spacewar_arcade.games.spacewar.rules.geometry.ground import Grid, ground_of
from spacewar_arcade.i18n import Message, cmsg, msg, nmsg
from spacewar_arcade.storage.problems import Problem, ProblemError

PATTERN = "themes/*/maps/*.yaml"
SIZES = range(3, 41)


class Map(Model):
    name: Words = Field(description="What players read.")
    description: Words | None = Field(None, description="A line about how it plays.")
    order: int = Field(100, description="Its place in the list of maps; lower comes first.")
    music: OwnSound = Field(None, description="A loop in place of its theme's.")
    grid: Annotated[str, Drawn] = Field(
        description="A row of hexes a line: a terrain's symbol, `.` for open, or a side's digit "
        "where one of its ships starts. Even rows hold one fewer."
    )

    @property
    def rows(self) -> Grid:
        return rows_in(self.grid)


def _lines_of(grid: Node) -> list[int]:
    """Returns the line of the file on which each row of a grid stands."""
    if isinstance(grid, Sequence):
        return [(row or grid).place.line for row in grid if str(row).strip()]
    assert isinstance(grid, Scalar)
    is_block = grid.unquoted is grid or grid.unfolded.endswith("\n")
    first = grid.place.line + 1 if is_block else grid.place.line  # It begins under its “|” or “>”.
    return [first + index for index, line in enumerate(grid.lines.split("\n")) if line.strip()]


def _faults(rows: Grid, theme: Theme) -> Iterator[tuple[int, Message]]:
    """Yields the faults of a grid, each with the index of its row."""
    # The map is as wide as most of its rows say. Every second row holds one hex fewer.
    widths = Counter(len(row) + index % 2 for index, row in enumerate(rows))
    width = max(widths, key=lambda length: widths[length], default=0)
    if len(rows) not in SIZES or width not in SIZES:
        why = cmsg(
            "a map has {least} to {most} rows and columns, written under “grid: |”",
            most=SIZES[-1],
            least=SIZES[0],
        )
        yield 0, why
        return
    known = [OPEN, *(kind.symbol for kind in theme.terrain.values())]
    for index, row in enumerate(rows):
        if len(row) != width - index % 2:
            why = nmsg(
                "row {number} has {count} hex and needs {needed}; even rows hold one fewer",
                "row {number} has {count} hexes and needs {needed}; even rows hold one fewer",
                len(row),
                number=index + 1,
                needed=width - index % 2,
            )
            yield index, why
        unknown = [cell for cell in row if cell not in known and cell not in string.digits]
        for symbol in dict.fromkeys(unknown):
            why = msg("there is no terrain with the symbol “{name}”", name=symbol)
            yield index, msg("{problem} (known: {names})", problem=why, names=" ".join(known))


def walled_off(theme: Theme, rows: Grid) -> Iterator[tuple[int, Message]]:
    """Yields a warning for each start that is walled off, with the index of its row."""
    ground = ground_of(theme.sized_for(rows), rows)
    starts = [at for places in starts_in(rows).values() for at in places]
    regions = [ground.steps_to(at) for at in starts]  # the hexes that each start is joined to
    for at in starts:
        if at not in max(regions, key=len):
            why = msg(
                "the start in column {number} is walled off from the others", number=at.column
            )
            yield at.row - 1, why


def lacks_room(theme: Theme, rows: Grid) -> Message | None:
    ground = ground_of(theme.sized_for(rows), rows)
    is_full = len(ground.field.hexes) - len(ground.walls) < 2
    return msg("the map has no room for two ships") if is_full else None


def check_grid(library: Library, tree: Mapping, rows: Grid, theme: Theme) -> None:
    """Checks the grid of a map or of a mission. Raises ProblemError."""
    place = tree.places["grid"]
    lines = _lines_of(tree["grid"]) or [place.line]
    if faults := [Problem(place.path, lines[index], why) for index, why in _faults(rows, theme)]:
        raise ProblemError(*faults)
    if why := lacks_room(theme, rows):
        raise ProblemError(place.problem(why))
    for index, why in walled_off(theme, rows):
        library.warnings.append(Problem(place.path, lines[index], why, "warning"))


def read_map(library: Library, name: str, theme: Theme | None = None) -> Map:
    if theme is None:
        _theme_id, theme = parts.theme_around(library, name)
    tree = body(load_yaml(library, name), "map")
    found = validate(tree, Map, library)
    check_grid(library, tree, found.rows, theme)
    return found


def grid_text(rows: Grid) -> str:
    """Writes a grid with a space between hexes. Even rows are indented, as they lie."""
    lines = []
    for number, row in enumerate(rows, 1):
        indent = " " if number % 2 == 0 else ""
        lines.append(indent + " ".join(row) + "\n")
    return "".join(lines)


def load_map(library: Library, theme_id: str, theme: Theme, map_id: str) -> Map:
    why = msg("there is no map “{name}”", name=map_id)
    return read_map(library, parts.name_of(library, theme_id, "maps", map_id, why), theme)


def load_maps(library: Library, theme_id: str, theme: Theme) -> Shelf[Map]:
    names = parts.names_in(library, theme_id, "maps")
    shelf = Shelf.of(names, lambda map_id: read_map(library, names[map_id], theme))
    return shelf.in_order(lambda found: found.order)
