"""What a screen is to someone who cannot see it: a tree of named items."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from arcade import Rect

Role = Literal[
    "window",
    "dialog",
    "heading",
    "text",
    "button",
    "switch",
    "choice",
    "slider",
    "field",
    "group",
    "grid",
    "row",
    "square",
]
TEXT_ROLES = ("heading", "text")


@dataclass
class Item:
    role: Role
    name: str
    rect: Rect
    key: str = ""  # It names a control across rebuilds. A text has none.
    value: str = ""
    description: str = ""
    context: str = ""  # It is added to the name if another control has that name too.
    children: list["Item"] = field(default_factory=list)
    is_disabled: bool = False
    is_on: bool | None = None  # of a switch, or of a button that stays chosen
    has_focus: bool = False
    share: float | None = None  # how far along a slider stands
    selection: tuple[int, int] | None = None  # a field's anchor and caret
    focus: Callable[[], object] | None = None
    press: Callable[[], object] | None = None
    step: Callable[[int], object] | None = None  # by 1 or -1
    write: Callable[[str], object] | None = None

    def walk(self) -> Iterator["Item"]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def focused(self) -> "Item | None":
        """Returns the innermost item with the focus, such as a board's square."""
        found = [item for item in self.walk() if item.has_focus]
        return found[-1] if found else None

    @property
    def texts(self) -> list[str]:
        return [item.name for item in self.walk() if item.role in TEXT_ROLES]


class Square(NamedTuple):
    """One place on a board. Its name is all that is read, such as “H8, double word, empty”."""

    name: str
    rect: Rect
    has_cursor: bool
    go_there: Callable[[], object]  # It moves the cursor.


def as_grid(board: Item, rows: Iterable[Iterable[Square]]) -> Item:
    """Makes a control's item a grid. Pressing a square is as Enter with the cursor on it."""
    board.role = "grid"
    for row_number, squares in enumerate(rows):
        row = Item("row", "", board.rect, f"{board.key}/{row_number}")
        for column, square in enumerate(squares):
            row.children.append(_square_item(board, square, f"{row.key}/{column}"))
        board.children.append(row)
    return board


def _square_item(board: Item, square: Square, key: str) -> Item:
    def focus() -> None:
        if board.focus:
            board.focus()
        square.go_there()

    def press() -> None:
        focus()
        if board.press:
            board.press()

    has_focus = board.has_focus and square.has_cursor
    return Item(
        "square", square.name, square.rect, key, has_focus=has_focus, focus=focus, press=press
    )
