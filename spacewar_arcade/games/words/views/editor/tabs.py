"""The four tabs of the board editor."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal

from spacewar_arcade.games.words.content.design import Symmetry, limits
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.rule_file import MOST_PER_LETTER
from spacewar_arcade.games.words.views.editor.painting import paint_swatch
from spacewar_arcade.games.words.views.play.dialogs import TileButton
from spacewar_arcade.i18n import _, ngettext, pgettext
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import (
    Choice,
    Column,
    Label,
    Painted,
    Row,
    Switch,
    TextField,
    Tile,
    Widget,
    field,
    heading,
)

if TYPE_CHECKING:
    from spacewar_arcade.games.words.views.editor.screen import Editor

_TILES_A_ROW = 9


def _squares(editor: "Editor") -> list[Widget]:
    brush, design = editor.brush, editor.design

    def pick(kind: int) -> None:
        brush.kind = kind
        editor.changed()

    def mirror(symmetry: Symmetry) -> None:
        brush.symmetry = symmetry
        editor.changed()

    names = {
        1: _("A plain square"),
        2: _("Double letter"),
        4: _("Triple letter"),
        6: _("Quadruple letter"),
        0: _("A hole"),
        3: _("Double word"),
        5: _("Triple word"),
        7: _("Quadruple word"),
    }
    swatches = [
        Tile(
            f"brush-{kind}",
            partial(pick, kind),
            Painted(partial(paint_swatch, kind)).sized(height=34),
            selected=kind == brush.kind,
            pad=5,
            tip=name,
        ).growing()
        for kind, name in names.items()
    ]
    symmetries: dict[Symmetry, str] = {
        "eight": pgettext("symmetry", "Eight ways"),
        "four": pgettext("symmetry", "Four ways"),
        "mirror": pgettext("symmetry", "Left and right"),
        "half_turn": pgettext("symmetry", "Half a turn"),
        "none": pgettext("symmetry", "None"),
    }
    return [
        Row(*swatches[:4], gap=5),
        Row(*swatches[4:], gap=5),
        Label(names[brush.kind], SMALL.strong, "accent"),
        field(_("Symmetry"), Choice("symmetry", symmetries, brush.symmetry, mirror)),
        editor.stepper(
            "size",
            _("Squares a side"),
            design.rules.board_size,
            limits("board_size"),
            design.resize,
            2,
        ),
    ]


def _tiles(editor: "Editor") -> list[Widget]:
    rules, chosen = editor.design.rules, editor.tile

    def pick(tile: str) -> None:
        editor.tile = tile
        editor.changed()

    def stepper(name: Literal["distribution", "values"], title: str) -> Widget:
        value, change = (
            getattr(rules, name)[rules.tiles.index(chosen)],
            partial(editor.design.set_tile, name, chosen),
        )
        return editor.stepper(name, title, value, (0, MOST_PER_LETTER), change)

    cells = [
        Column(
            TileButton(
                f"tile-{tile}",
                rules,
                tile.replace(BLANK, ""),
                tile == BLANK,
                partial(pick, tile),
                31,
                tile == chosen,
            ),
            Label(f"×{count}", SMALL, "text" if count else "muted", "centre", lines=1),
            gap=5,
        ).sized(31)
        for tile, count in zip(rules.tiles, rules.distribution, strict=True)
    ]
    total = sum(rules.distribution)
    return [
        stepper(
            "distribution",
            _("Blanks") if chosen == BLANK else _("Tiles of {letter}", letter=chosen),
        ),
        stepper("values", _("Points for each")),
        Label(
            ngettext("{count} tile in the bag", "{count} tiles in the bag", total), SMALL, "muted"
        ),
        *(Row(*cells[n : n + _TILES_A_ROW], gap=3) for n in range(0, len(cells), _TILES_A_ROW)),
    ]


def _bonuses(editor: "Editor") -> list[Widget]:
    design = editor.design

    def stepper(name: str, title: str, step: int = 1) -> Widget:
        value = getattr(design.rules, name)
        return editor.stepper(
            name,
            title,
            value,
            limits(name),
            lambda n: design.change(False, **{name: n}),
            step,
        )

    def gains(on: bool) -> None:
        design.change(scoring_method=1 + on)
        editor.changed()

    return [
        stepper("rack_size", _("Tiles on a rack")),
        stepper("full_rack_bonus", _("Bonus for a full rack"), 5),
        stepper("word_bonus", _("Bonus for each new word")),
        stepper("exchange_penalty", _("Cost of an exchange")),
        Switch(
            "gains",
            design.rules.scoring_method == 2,
            gains,
            _("Playing out gains the others’ racks"),
        ),
    ]


def _text(editor: "Editor") -> list[Widget]:
    def onward(key: str) -> None:
        editor.layer.focus_key = key
        editor.changed()

    return [
        heading(_("Its name")),
        TextField("name", editor.name, partial(onward, "desc")),
        heading(_("A few words about it")),
        TextField("desc", editor.desc, partial(onward, "line-0")),
        heading(_("Its rules and advice, shown as help")),
        *(
            TextField(f"line-{n}", line, partial(onward, f"line-{n + 1}"))
            for n, line in enumerate(editor.lines)
        ),
    ]


TABS: dict[str, Callable[["Editor"], list[Widget]]] = {
    "squares": _squares,
    "tiles": _tiles,
    "bonuses": _bonuses,
    "text": _text,
}
