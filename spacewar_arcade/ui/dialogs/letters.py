"""Letters to pick from, for someone who has a controller and no keyboard at hand."""

import string
from collections.abc import Callable, Sequence
from functools import partial

from arcade import key

from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.render.fonts import HEADING
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Label,
    Panel,
    Row,
    Scroll,
    TextField,
    Widget,
    rows_of,
)

_TILES_PER_ROW = 12


class LetterPicker(Dialog):
    """Shows letters as buttons. `offer` returns those to pick from, `written` the text so far."""

    width = 560

    def __init__(
        self,
        offer: Callable[[], Sequence[str]],
        written: Callable[[], str],
        write: Callable[[str], object],
        erase: Callable[[], object],
        has_cases: bool = False,
    ) -> None:
        super().__init__()
        self._offer = offer
        self._written = written
        self._write = write
        self._erase = erase
        self._has_cases = has_cases
        self._in_capitals = True
        self.layer.focus_key = "letter-0"

    @classmethod
    def for_field(cls, field: TextField) -> "LetterPicker":
        # Translators: the small letters that your language has beyond a to z, with no spaces.
        more_letters = pgettext("more letters", "áéíóúñäöüçß")
        characters = f"{string.ascii_lowercase}{more_letters}{string.digits}.:-_’ "
        letters = list(dict.fromkeys(characters))  # A catalog may repeat a letter.
        typed = field.typed
        return cls(
            offer=lambda: letters,
            written=lambda: typed.shown,
            write=lambda letter: typed.replace(before=0, after=0, new=letter),
            erase=lambda: typed.replace(before=1, after=0),
            has_cases=True,
        )

    def _do(self, action: Callable[[], object]) -> None:
        action()
        self.screen.refresh()

    def _switch_case(self) -> None:
        self._in_capitals = not self._in_capitals

    def handle_key(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.BACKSPACE:
            self._do(self._erase)
        return symbol == key.BACKSPACE

    def _letter_button(self, index: int, letter: str) -> Widget:
        if self._in_capitals and len(letter.upper()) == 1:  # The capital of ß is two letters.
            letter = letter.upper()
        write = partial(self._do, partial(self._write, letter))
        face = Label(letter.replace(" ", "␣"), HEADING, align="centre", verbatim=True)
        return CardButton(f"letter-{index}", write, face, pad=3).growing()

    def build(self) -> Widget:
        tiles = [self._letter_button(index, letter) for index, letter in enumerate(self._offer())]
        case = Button(
            "case", _("Capitals"), partial(self._do, self._switch_case), selected=self._in_capitals
        )
        return Panel(
            Label(self._written() or " ", HEADING, "accent", "centre", lines=1, verbatim=True),
            Scroll("letters", *rows_of(tiles, _TILES_PER_ROW, gap=4), gap=4),
            Row(
                case.growing() if self._has_cases else None,
                Button("erase", _("Erase"), partial(self._do, self._erase)).growing(),
                Button("done", _("Done"), self.close, primary=True).growing(),
            ),
            pad=2 * GAP,
        )
