"""The choice of an upgrade between two levels of an endless run."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from spacewar_arcade.games.final_hope.endless.run import GainedCombination, UpgradeOffer
from spacewar_arcade.games.final_hope.views.base import HopeScreen
from spacewar_arcade.games.final_hope.views.playing.upgrade_numbers import (
    NamedNumber,
    changed_numbers,
    upgrade_numbers,
)
from spacewar_arcade.i18n import _, join
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    CardButton,
    Centre,
    Column,
    Icon,
    Label,
    Panel,
    Row,
    Rule,
    Scroll,
    Space,
    Widget,
    rows_of,
)


def _table(numbers: Iterable[NamedNumber]) -> Widget:
    rows = [
        Row(Label(name, SMALL, "muted").growing(), Label(value, SMALL.strong, verbatim=True))
        for name, value in numbers
    ]
    if look().is_text_large:  # The cards are then wide, and each must fit the window's height.
        halves = [row.growing() for row in rows]
        return Column(*rows_of(halves, 2, gap=3 * GAP), gap=0)
    return Column(*rows, gap=0)


def _combination(offer: UpgradeOffer, gained: GainedCombination) -> Widget:
    change = gained.change
    title: object = change.name
    if gained.partners:
        partners = join(partner.name for partner in gained.partners)
        title = _("With {all}: {name}", all=partners, name=change.name)
    return Column(
        Rule(),
        Label(title, SMALL.strong, "accent"),
        Label(change.text, SMALL),
        _table(changed_numbers(offer, change.adds)),
        gap=2,
    )


class UpgradeScreen(HopeScreen):
    """Lets the player pick an upgrade. `take` is given its id."""

    backdrop_picture = "story-grid"

    def __init__(
        self,
        offers: Mapping[str, UpgradeOffer],
        summary: Callable[[], list[Widget]],
        take: Callable[[str], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__()
        self._offers = offers
        self._summary = summary
        self._take = take
        self._leave = leave
        self.layer.focus_key = "upgrade-0"

    def back(self) -> None:
        self._leave()

    def _heading(self, offer: UpgradeOffer) -> Widget:
        upgrade = offer.upgrade
        has_icon = self.window.library.find(f"assets/images/icons/{upgrade.icon}.png")
        icon = upgrade.icon if has_icon else "star"
        if self.is_compact or look().is_text_large:
            return Row(Icon(icon, "accent", 28), Label(upgrade.name, BODY.strong).growing())
        return Row(Icon(icon, "accent", 44), Label(upgrade.name, HEADING).growing(), gap=1.5 * GAP)

    def _card(self, index: int, upgrade_id: str) -> Widget:
        offer = self._offers[upgrade_id]
        text: object = offer.upgrade.text
        if offer.is_held and offer.upgrade.opens:  # Its own text would introduce the tool again.
            text = _("You get one more.")
        return CardButton(
            f"upgrade-{index}",
            partial(self._take, upgrade_id),
            self._heading(offer),
            Label(text, SMALL if self.is_compact else BODY),
            _table(upgrade_numbers(offer)),
            *(_combination(offer, gained) for gained in offer.combinations),
            Space(),
            pad=GAP if self.is_compact else 2 * GAP,
            gap=4,
        )

    def build(self) -> Widget:
        cards = [self._card(index, upgrade_id) for index, upgrade_id in enumerate(self._offers)]
        choice: Widget = Column(*cards)
        if not look().is_text_large:
            choice = Row(*(card.growing() for card in cards), align="fill")
        body = Scroll("offers", choice, Panel(*self._summary(), gap=0, pad=GAP))
        return page(self, _("The relay is lit!"), Centre(body, 960), _("Pick an upgrade."))
