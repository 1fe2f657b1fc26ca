"""Asks which letter a blank stands for, and which tiles to exchange."""

from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.games.words.rules.letters import BLANK, fold
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.turns import exchange_fault
from spacewar_arcade.games.words.views import spoken
from spacewar_arcade.games.words.views.tile_button import TileButton
from spacewar_arcade.i18n import _, msg, ngettext, pgettext
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Button, Label, Row, Scroll, Space, Widget, rows_of

TYPING_EXPLANATION = msg(
    "8H WORD runs across, and H8 WORD down. Write out the letters that are on the board "
    "too. A blank stands in for a letter that you lack, or for one after a question "
    "mark. -ABC exchanges those tiles, and - alone passes."
)
# These are in points.
_LETTER_TILE = 44
_LARGEST_EXCHANGE_TILE = 54
_EXCHANGE_ROW_WIDTH = 400


class BlankChooser(Dialog):
    width = 480
    _TILES_PER_ROW = 9
    reads_writing = True

    def __init__(self, rules: RuleFile, choose: Callable[[str], object]) -> None:
        super().__init__()
        self._rules = rules
        self._choose = choose
        self.layer.focus_key = f"letter-{rules.alphabet[0]}"

    def _pick(self, letter: str) -> None:
        self.close()
        self._choose(letter)

    def handle_letter(self, letter: str) -> bool:
        folded = fold(letter, self._rules.alphabet)
        if len(folded) != 1 or folded not in self._rules.alphabet:
            return False
        self._pick(folded)
        return True

    def build(self) -> Widget:
        rules = self._rules
        buttons = [
            TileButton(
                f"letter-{letter}",
                rules,
                letter,
                blank=True,
                action=partial(self._pick, letter),
                side=_LETTER_TILE,
            )
            for letter in rules.alphabet
        ]
        rows = rows_of(buttons, self._TILES_PER_ROW, gap=5)
        return frame(
            self,
            _("Which letter is the blank?"),
            Scroll("letters", *rows, gap=5),
            Label(_("Click a letter, or type it."), SMALL, "muted"),
        )


class ExchangeDialog(Dialog):
    width = 480
    reads_writing = True

    def __init__(
        self, seen: Observation, rack: Sequence[str], exchange: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._seen = seen
        self._rack = rack
        self._exchange = exchange
        self.chosen: set[int] = set()
        # The next letter may make a long tile of the last ones, and then undoes their choice.
        self._last_letters = ""
        self._chosen_before: set[int] = set()
        self.layer.focus_key = "tile-0"

    def _toggle(self, index: int) -> None:
        self.chosen ^= {index}
        self.screen.refresh()

    def _choose_all(self) -> None:
        self.chosen = set() if self.chosen else set(range(len(self._rack)))
        self.screen.refresh()

    def handle_letter(self, letter: str) -> bool:
        """Chooses one more tile of that letter. When all are chosen, it frees them again."""
        rules = self._seen.rules
        letters = BLANK if letter == "?" else fold(letter, rules.letters)
        faces = [rules.spelt(tile) for tile in self._rack]
        longer = self._last_letters + letters
        if self._last_letters and any(face.startswith(longer) for face in faces):
            letters = longer
            self.chosen = self._chosen_before
        self._last_letters = letters
        self._chosen_before = set(self.chosen)
        begun = {index for index, face in enumerate(faces) if face.startswith(letters)}
        exact = {index for index in begun if faces[index] == letters}
        places = exact or begun  # C chooses a CH only if there is no C.
        if not places:
            return False
        if unchosen := places - self.chosen:
            self.chosen.add(min(unchosen))
        else:
            self.chosen -= places
        chosen = [self._rack[index] for index in sorted(self.chosen)]
        told = spoken.rack_words(rules, chosen) or pgettext("letters", "None")
        self.screen.window.narrator.announce(told)
        self.layer.focus_key = "yes"
        self.screen.window.speaker.interface("click")
        self.screen.refresh()
        return True

    def _agree(self) -> None:
        self.close()
        self._exchange("".join(self._rack[index] for index in sorted(self.chosen)))

    def _tile(self, index: int) -> Widget:
        face = self._rack[index]
        room = _EXCHANGE_ROW_WIDTH // len(self._rack) - 3  # This leaves some of it for the gaps.
        return TileButton(
            f"tile-{index}",
            self._seen.rules,
            letter=face.replace(BLANK, ""),
            blank=face == BLANK,
            action=partial(self._toggle, index),
            side=min(_LARGEST_EXCHANGE_TILE, room),
            selected=index in self.chosen,
        )

    def _cost(self) -> str:
        if self._seen.not_scoring_ends_it:
            return _("Nobody has scored for so long that this will end the game.")
        if penalty := self._seen.rules.exchange_penalty:
            return ngettext(
                "It takes your turn and {count} point.",
                "It takes your turn and {count} points.",
                penalty,
            )
        return _("It takes your turn.")

    def build(self) -> Widget:
        tiles = [self._tile(index) for index in range(len(self._rack))]
        fault = exchange_fault(self._seen.setup, len(self.chosen), self._seen.bag_size)
        if fault and self.chosen:
            note = Label(fault, SMALL, "warning")
        else:
            note = Label(self._cost(), SMALL, "muted")
        all_or_none = _("Choose none") if self.chosen else _("Choose all")
        choose_all = Button("all", all_or_none, self._choose_all)
        agree = Button(
            "yes", _("Exchange"), self._agree, icon="exchange", primary=True, why_not=fault
        )
        return frame(
            self,
            _("Exchange tiles"),
            Label(_("Click or type the tiles to put back in the bag."), ink="muted"),
            Row(Space(), *tiles, Space(), gap=5).sized(height=_LARGEST_EXCHANGE_TILE + 2 * GAP),
            note,
            Row(choose_all.growing(), agree.growing(), align="fill"),
        )
