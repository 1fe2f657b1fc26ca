"""Choosing a reward, after a win or at a stop."""

from functools import partial

from spacewar_arcade.games.spacewar.campaign import offers
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.views.campaign import rewards
from spacewar_arcade.games.spacewar.views.campaign.base import RunNavigation, RunScreen, fleet_panel
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Centre,
    Choice,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    Widget,
    field,
)


class RewardScreen(RunScreen):
    """A screen on which a reward can be had, perhaps in place of a weapon or an ability."""

    def __init__(self, flow: RunNavigation) -> None:
        super().__init__(flow)
        self.drop = ""  # Until the player says otherwise, the first that is in the way goes.

    def details(self, reward_id: str | None, *buttons: Widget | None) -> Widget:
        """Returns a panel that tells of a reward, above some buttons."""
        rows = []
        if reward_id:
            rows = rewards.about_reward(self.run, reward_id, self.drop, self.is_compact)
        return Panel(
            Scroll(f"about-{reward_id}", *rows, gap=6).growing(),
            self.choice_of_what_to_drop(reward_id),
            Row(*(button.growing() for button in buttons if button), align="fill"),
            pad=self.space,
        )

    def choice_of_what_to_drop(self, reward_id: str | None) -> Widget | None:
        def choose(part_id: str) -> None:
            self.drop = part_id
            self.refresh()

        run = self.run
        if not reward_id or offers.why_useless(run, reward_id):
            return None
        in_the_way = runs.in_the_way_of(run, reward_id)
        if len(in_the_way) <= 1:
            return None
        is_weapon = run.campaign.rewards[reward_id].weapon
        parts = self.theme.weapons if is_weapon else self.theme.abilities
        names = {key: parts[key].name for key in in_the_way}
        chosen = self.drop if self.drop in names else in_the_way[0]
        return field(_("In place of"), Choice("drop", names, chosen, choose))


class ChoiceScreen(RewardScreen):
    def __init__(self, flow: RunNavigation) -> None:
        super().__init__(flow)
        self.chosen = next(iter(self.run.offer), None)
        self.layer.focus_key = f"reward-{self.chosen}"

    def _choose(self, reward_id: str) -> None:
        if reward_id == self.chosen:  # Enter on the chosen card leads on to the button.
            self.layer.focus_key = "take"
        self.chosen = reward_id
        self.refresh()
        self.announce_details(f"about-{reward_id}")

    def _card(self, reward_id: str) -> Widget:
        run = self.run
        size = 36 if self.is_compact else 88
        why_not = None if reward_id in run.offer else offers.why_not_take(run, reward_id)
        kind = rewards.reward_kind(run, reward_id)
        price = rewards.cost_text(run, offers.price_of(run, reward_id))
        pictures = [rewards.reward_face(run, reward_id, size)]
        if diagram := rewards.reward_diagram(run, reward_id, size):
            pictures.append(diagram)
        brief = "" if self.is_compact else rewards.reward_in_brief(run, reward_id)
        gist = None if self.is_compact else run.campaign.rewards[reward_id].description
        return CardButton(
            f"reward-{reward_id}",
            partial(self._choose, reward_id),
            Centre(Row(*pictures, gap=GAP), len(pictures) * (size + GAP) - GAP, size),
            Label(rewards.reward_name(run, reward_id), BODY.strong, "accent", "centre"),
            Label(why_not or kind, SMALL, "muted", "centre"),
            Label(gist, SMALL.strong, align="centre") if gist else None,
            Label(brief, SMALL, align="centre") if brief else None,
            Label(price, SMALL.strong, "warning", "centre") if price else None,
            selected=reward_id == self.chosen,
            why_not=why_not,
            pad=6,
            gap=2,
        ).growing()

    def _take_button(self) -> Widget | None:
        run = self.run
        if not self.chosen:
            return None
        return Button(
            "take",
            _("Continue") if run.campaign.rewards[self.chosen].gives_nothing else _("Take it"),
            lambda: self.flow.go(runs.take(run, self.chosen, self.drop)),
            primary=True,
        )

    def build(self) -> Widget:
        run = self.run
        stop = run.stop
        # A stop's own offers all show. One that is of no use now says why.
        own_offers = offers.own_offers(run, stop) if stop and not run.draw else ()
        shown = dict.fromkeys((*own_offers, *run.offer))
        cards = Row(*map(self._card, shown), align="fill")
        words = _("Take nothing")
        if pay := rewards.cost_text(run, runs.pay_for_no_prize(run)):
            words = _("Sell them: {text}", text=pay)
        leave = Button("nothing", words, lambda: self.flow.go(runs.take(run, None)))
        details = self.details(self.chosen, leave, self._take_button())
        choices = Column(cards, details.growing(), gap=self.space)
        body = Row(choices.growing(2), fleet_panel(run), gap=self.space, align="fill")
        return self.page(stop.name if stop else _("Salvage"), body, _("You can take one of these."))
