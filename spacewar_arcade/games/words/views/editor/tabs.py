"""The four tabs of the board editor."""

from functools import partial
from typing import Literal

from spacewar_arcade.games.words.content.board_document import BoardDocument
from spacewar_arcade.games.words.content.board_edits import Symmetry, limits
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.rule_file import GAINS_RACKS, LOSES_RACK, MOST_PER_LETTER
from spacewar_arcade.games.words.views.editor.painting import Brush, paint_swatch
from spacewar_arcade.games.words.views.editor.texts import BoardTexts
from spacewar_arcade.games.words.views.tile_button import TileButton
from spacewar_arcade.i18n import _, ngettext, pgettext
from spacewar_arcade.ui.editor import EditorScreen
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.widgets import (
    CardButton,
    Choice,
    Column,
    Label,
    Painted,
    Switch,
    TextField,
    Widget,
    field,
    heading,
    rows_of,
)

_TILES_PER_ROW = 9
_TILE_SIDE = 31
_SWATCHES_PER_ROW = 4
_SWATCH_HEIGHT = 34


def _square_names() -> dict[int, str]:
    return {
        1: _("A plain square"),
        2: _("Double letter"),
        4: _("Triple letter"),
        6: _("Quadruple letter"),
        0: _("A hole"),
        3: _("Double word"),
        5: _("Triple word"),
        7: _("Quadruple word"),
    }


def _symmetry_names() -> dict[Symmetry, str]:
    return {
        "eight": pgettext("symmetry", "Eight ways"),
        "four": pgettext("symmetry", "Four ways"),
        "mirror": pgettext("symmetry", "Left and right"),
        "half_turn": pgettext("symmetry", "Half a turn"),
        "none": pgettext("symmetry", "None"),
    }


class BoardTabs:
    def __init__(self, editor: EditorScreen[BoardDocument], brush: Brush) -> None:
        self._editor = editor
        self._document = editor.document
        self._brush = brush
        self._chosen_tile = self._document.rules.alphabet[0]
        self.texts = BoardTexts(self._document.rules)

    def page(self, tab: str) -> list[Widget]:
        pages = {
            "squares": self._squares,
            "tiles": self._tiles,
            "bonuses": self._bonuses,
            "text": self._text,
        }
        return pages[tab]()

    def _squares(self) -> list[Widget]:
        brush = self._brush
        names = _square_names()

        def pick(kind: int) -> None:
            brush.kind = kind
            self._editor.changed()

        def mirror(symmetry: Symmetry) -> None:
            brush.symmetry = symmetry
            self._editor.changed()

        swatches = [
            CardButton(
                f"brush-{kind}",
                partial(pick, kind),
                Painted(partial(paint_swatch, kind)).sized(height=_SWATCH_HEIGHT),
                selected=kind == brush.kind,
                pad=5,
                tip=name,
            ).growing()
            for kind, name in names.items()
        ]
        size = self._editor.stepper(
            "size",
            _("Squares a side"),
            self._document.rules.board_size,
            limits("board_size"),
            self._document.resize,
            step=2,
        )
        return [
            *rows_of(swatches, _SWATCHES_PER_ROW, gap=5),
            Label(names[brush.kind], SMALL.strong, "accent"),
            field(_("Symmetry"), Choice("symmetry", _symmetry_names(), brush.symmetry, mirror)),
            size,
        ]

    def _choose_tile(self, tile: str) -> None:
        self._chosen_tile = tile
        self._editor.changed()

    def _tile_with_count(self, tile: str, count: int) -> Widget:
        button = TileButton(
            f"tile-{tile}",
            self._document.rules,
            letter=tile.replace(BLANK, ""),
            blank=tile == BLANK,
            action=partial(self._choose_tile, tile),
            side=_TILE_SIDE,
            selected=tile == self._chosen_tile,
        )
        label = Label(f"×{count}", SMALL, "text" if count else "muted", "centre", lines=1)
        return Column(button, label, gap=5).sized(_TILE_SIDE)

    def _tiles(self) -> list[Widget]:
        rules = self._document.rules
        chosen = self._chosen_tile

        def stepper(name: Literal["distribution", "values"], title: str) -> Widget:
            value = getattr(rules, name)[rules.tiles.index(chosen)]
            change = partial(self._document.set_tile, name, chosen)
            return self._editor.stepper(name, title, value, (0, MOST_PER_LETTER), change)

        cells = [
            self._tile_with_count(tile, count)
            for tile, count in zip(rules.tiles, rules.distribution, strict=True)
        ]
        if chosen == BLANK:
            how_many = _("Blanks")
        else:
            how_many = _("Tiles of {letter}", letter=rules.spelt(chosen))
        total = sum(rules.distribution)
        in_the_bag = ngettext("{count} tile in the bag", "{count} tiles in the bag", total)
        return [
            stepper("distribution", how_many),
            stepper("values", _("Points for each")),
            Label(in_the_bag, SMALL, "muted"),
            *rows_of(cells, _TILES_PER_ROW, gap=3),
        ]

    def _bonuses(self) -> list[Widget]:
        document = self._document

        def stepper(name: str, title: str, step: int = 1) -> Widget:
            def change(number: int) -> None:
                document.alter(**{name: number})

            value = getattr(document.rules, name)
            return self._editor.stepper(name, title, value, limits(name), change, step)

        def set_gains(is_on: bool) -> None:
            document.alter(scoring_method=GAINS_RACKS if is_on else LOSES_RACK)
            self._editor.changed()

        gains = document.rules.scoring_method == GAINS_RACKS
        return [
            stepper("rack_size", _("Tiles on a rack")),
            stepper("full_rack_bonus", _("Bonus for a full rack"), step=5),
            stepper("word_bonus", _("Bonus for each new word")),
            stepper("exchange_penalty", _("Cost of an exchange")),
            Switch("gains", gains, set_gains, _("Playing out gains the others’ racks")),
        ]

    def _text(self) -> list[Widget]:
        texts = self.texts
        focus = self._editor.focus
        texts.add_empty_sentence()
        sentences = []
        for index, sentence in enumerate(texts.sentences):
            line = TextField(f"line-{index}", sentence, partial(focus, f"line-{index + 1}"))
            sentences.append(line.named(_("Sentence {number}", number=index + 1)))
        return [
            heading(_("Its name")),
            TextField("name", texts.name, partial(focus, "desc")),
            heading(_("A few words about it")),
            TextField("desc", texts.description, partial(focus, "line-0")),
            heading(_("Its rules and advice, shown as help")),
            *sentences,
        ]
