"""The dialogs in which players are chosen, added, changed and removed."""

from collections.abc import Callable
from functools import partial

from spacewar_arcade.app.form_fault import FormFault
from spacewar_arcade.i18n import _, msg, pmsg
from spacewar_arcade.storage.players import FIGURES, LONGEST_NAME, Profile, picture_of
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.ui.dialogs.common import Question, frame
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Centre,
    Column,
    Label,
    Picture,
    Row,
    Scroll,
    TextBuffer,
    TextField,
    Widget,
    field,
    heading,
    rows_of,
)

_FIGURE_NAMES = {
    "robot": pmsg("figure", "Robot"),
    "cat": pmsg("figure", "Cat"),
    "owl": pmsg("figure", "Owl"),
    "alien": pmsg("figure", "Alien"),
    "fox": pmsg("figure", "Fox"),
    "frog": pmsg("figure", "Frog"),
    "panda": pmsg("figure", "Panda"),
    "ghost": pmsg("figure", "Ghost"),
    "penguin": pmsg("figure", "Penguin"),
    "rabbit": pmsg("figure", "Rabbit"),
    "astronaut": pmsg("figure", "Astronaut"),
    "octopus": pmsg("figure", "Octopus"),
}
_FIGURES_ACROSS = 6


def _face(player: Profile) -> Widget:
    name = Label(player.shown_name, BODY.strong, lines=1, verbatim=True)
    return Row(Picture(player.picture).sized(40, 40), name.growing(), gap=1.5 * GAP)


class PlayersDialog(Dialog):
    width = 480

    def _change(self, change: Callable[[], object]) -> None:
        try:
            change()
        except InputError as error:
            self.screen.window.notices.add(error.message)
        self.screen.refresh()

    def _remove(self, player: Profile) -> None:
        window = self.screen.window
        self._change(partial(window.home.players.remove, player.id))
        if window.home.player.is_removed:
            window.turn_to(window.home.players.present[0])

    def _ask_to_remove(self, player: Profile) -> None:
        title = msg("Remove {name}?", name=player.shown_name)
        text = msg("Their matches, results and settings are kept aside. You can bring them back.")
        self.screen.open(Question(title, text, msg("Remove"), partial(self._remove, player)))

    def _row(self, player: Profile) -> Widget:
        window = self.screen.window
        is_playing = player.id == window.home.player.id
        choose = self.close if is_playing else partial(window.turn_to, player)
        tile = CardButton(f"choose-{player.id}", choose, _face(player), selected=is_playing, pad=4)
        edit = Button(
            f"edit-{player.id}",
            "",
            lambda: self.screen.open(PlayerForm(player, player.figure)),
            icon="edit",
            tip=_("Change the name or the figure"),
        )
        if len(window.home.players.present) == 1:
            return Row(tile.growing(), edit)
        ask = partial(self._ask_to_remove, player)
        remove = Button(f"remove-{player.id}", "", ask, icon="cross", tip=_("Remove"))
        return Row(tile.growing(), edit, remove)

    def _removed_row(self, player: Profile) -> Widget:
        players = self.screen.window.home.players
        bring_back = partial(self._change, partial(players.bring_back, player.id))
        button = Button(f"bring-back-{player.id}", _("Bring back"), bring_back, small=True)
        return Row(_face(player).growing(), button)

    def build(self) -> Widget:
        players = self.screen.window.home.players
        rows = [self._row(player) for player in players.present]
        if players.removed:
            rows.append(heading(_("Removed players")))
            rows += [self._removed_row(player) for player in players.removed]

        def add() -> None:
            self.screen.open(PlayerForm(None, players.free_figure))

        return frame(
            self,
            _("Who is playing?"),
            Label(_("Each player has their own matches, results and settings."), SMALL, "muted"),
            Scroll("players", *rows, gap=6),
            Button("add", _("Add a player"), add, icon="plus", primary=True),
        )


class PlayerForm(Dialog):
    """Asks for a name and a figure. With no `player`, they are for a new one, who then plays."""

    width = 480

    def __init__(self, player: Profile | None, figure: str) -> None:
        super().__init__()
        self._player = player
        self._figure = figure
        self.typed = TextBuffer(player.name if player else "", LONGEST_NAME)
        self._fault = FormFault()
        self.layer.focus_key = "name"

    def _choose(self, figure: str) -> None:
        self._figure = figure
        self.screen.refresh()

    def _save(self) -> None:
        window = self.screen.window
        try:
            if self._player is None:
                window.turn_to(window.home.add_player(self.typed.text, self._figure))
            else:
                name = self.typed.text.strip() or self._player.shown_name
                window.home.players.edit(self._player.id, name, self._figure)
                self.close()
        except InputError as error:
            self._fault.tell(self.screen, error.message)

    def _figure_tile(self, figure: str) -> Widget:
        picture = Picture(picture_of(figure)).sized(48, 48)
        tile = CardButton(
            f"figure-{figure}",
            partial(self._choose, figure),
            Centre(picture, 48),
            selected=figure == self._figure,
            pad=5,
            tip=_FIGURE_NAMES[figure],
        )
        return tile.growing()

    def build(self) -> Widget:
        figures = [self._figure_tile(figure) for figure in FIGURES]
        unnamed = self._player.shown_name if self._player else ""
        return frame(
            self,
            _("Change a player") if self._player else _("Add a player"),
            field(_("Name"), TextField("name", self.typed, self._save, unnamed)),
            Column(*rows_of(figures, _FIGURES_ACROSS, gap=6), gap=6),
            self._fault.label(),
            Button("save", _("Save"), self._save, icon="check", primary=True),
        )
