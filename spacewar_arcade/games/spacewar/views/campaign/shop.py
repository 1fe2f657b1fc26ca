"""Buying rewards at a stop."""

from functools import partial

from spacewar_arcade.games.spacewar.campaign import offers
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.views.campaign import rewards
from spacewar_arcade.games.spacewar.views.campaign.base import RunNavigation, fleet_panel
from spacewar_arcade.games.spacewar.views.campaign.choice import RewardScreen
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import Button, CardButton, Column, Label, Panel, Row, Scroll, Widget


class ShopScreen(RewardScreen):
    def __init__(self, flow: RunNavigation) -> None:
        super().__init__(flow)
        run = self.run
        affordable = [key for key in run.offer if not offers.why_not_take(run, key)]
        self.chosen = next(iter(affordable or run.offer), None)
        self.layer.focus_key = f"reward-{self.chosen}" if affordable else "onward"

    def _choose(self, reward_id: str) -> None:
        self.chosen = reward_id
        self.refresh()
        self.announce_details(f"about-{reward_id}")

    def _card(self, reward_id: str) -> Widget:
        """What cannot be bought can still be looked at. Its card then says why, not its price."""
        run = self.run
        why_not = offers.why_not_take(run, reward_id)
        price = rewards.cost_text(run, offers.price_of(run, reward_id))
        words = Column(
            Label(rewards.reward_name(run, reward_id), BODY.strong, "accent"),
            Label(rewards.reward_kind(run, reward_id), SMALL, "muted"),
            Label(why_not, SMALL, "muted") if why_not else Label(price, SMALL.strong, "warning"),
            gap=0,
        )
        face = rewards.reward_face(run, reward_id, 36 if self.is_compact else 56)
        return CardButton(
            f"reward-{reward_id}",
            partial(self._choose, reward_id),
            Row(face, words.growing()),
            selected=reward_id == self.chosen,
            pad=6,
        )

    def _buy_button(self) -> Widget | None:
        run = self.run
        if not self.chosen:
            return None
        return Button(
            "buy",
            _("Buy"),
            lambda: self.flow.go(runs.take(run, self.chosen, self.drop)),
            primary=True,
            why_not=offers.why_not_take(run, self.chosen),
        )

    def build(self) -> Widget:
        run = self.run
        assert run.stop
        cards = [self._card(reward_id) for reward_id in run.offer]
        sold_out = None if cards else Label(_("Nothing is left for sale."), BODY, "muted")
        about = Label(run.stop.description, SMALL, "muted") if run.stop.description else None
        shelf = Panel(Scroll("shelf", about, *cards, sold_out, gap=6).growing(), pad=GAP)
        leave = Button("onward", _("Move on"), lambda: self.flow.go(runs.take(run, None)))
        details = self.details(self.chosen, leave, self._buy_button())
        fleet = None if self.is_compact else fleet_panel(run)
        body = Row(shelf.growing(), details.growing(1.2), fleet, gap=self.space, align="fill")
        return self.page(run.stop.name, body, _("Buy as much as you can afford."))
