"""Making one of a stop's choices."""

from functools import partial

from spacewar_arcade.games.spacewar.campaign import offers
from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.model import Stop, StopChoice
from spacewar_arcade.games.spacewar.views.campaign import rewards
from spacewar_arcade.games.spacewar.views.campaign.base import RunNavigation, fleet_panel
from spacewar_arcade.games.spacewar.views.campaign.choice import RewardScreen
from spacewar_arcade.games.spacewar.views.campaign.story import paint_fleet_under_way
from spacewar_arcade.i18n import _, msg
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Label,
    Painted,
    Panel,
    Row,
    Rule,
    Scroll,
    Widget,
)

_PICTURE_HEIGHT = 150  # points
_MOST_ROWS_UNDER_A_PICTURE = 3  # With more, it would push a choice out of sight.
_DRAWS = {
    "prizes": msg("You pick a prize."),
    "rare": msg("You pick a rare prize."),
    "upgrades": msg("You pick an upgrade."),
}


class DilemmaScreen(RewardScreen):
    def __init__(self, flow: RunNavigation) -> None:
        super().__init__(flow)
        assert self.run.stop
        self.stop: Stop = self.run.stop
        self.chosen = next(iter(offers.open_choices(self.run)), None)
        self.layer.focus_key = "decide" if self.chosen is None else f"choice-{self.chosen}"

    def _choose(self, index: int) -> None:
        if index == self.chosen:  # Enter on the chosen card leads on to the button.
            self.layer.focus_key = "decide"
        self.chosen = index
        self.refresh()

    def _outcomes(self, choice: StopChoice) -> list[Widget]:
        """Tells what a choice leads to."""
        run = self.run
        rows: list[Widget] = []
        if text := rewards.effects_words(run, choice.effects):
            rows.append(Label(text, SMALL))
        if choice.reward and not offers.why_useless(run, choice.reward):
            name = rewards.reward_name(run, choice.reward)
            rows.append(Label(_("You get: {name}", name=name), SMALL.strong, "good"))
        if choice.draws:
            rows.append(Label(_DRAWS[choice.draws], SMALL.strong, "good"))
        if choice.mission:
            title = run.mission(choice.mission).name
            rows.append(Label(_("A fight follows: {name}", name=title), SMALL.strong, "danger"))
        return rows

    def _card(self, index: int, choice: StopChoice) -> Widget:
        why_not = offers.why_not_choose(self.run, index)
        cost = None
        if not why_not and (price := rewards.cost_text(self.run, choice.cost)):
            cost = Label(_("It costs: {text}", text=price), SMALL.strong, "warning")
        return CardButton(
            f"choice-{index}",
            partial(self._choose, index),
            Label(choice.text, BODY.strong, "accent"),
            cost,
            *self._outcomes(choice),
            Label(why_not, SMALL.strong) if why_not else None,
            selected=index == self.chosen,
            why_not=why_not,
            gap=2,
        )

    def _reward_id(self) -> str | None:
        """Returns the reward that the chosen choice gives, if the fleet can use it."""
        if self.chosen is None:
            return None
        reward_id = self.stop.choices[self.chosen].reward
        if reward_id and not offers.why_useless(self.run, reward_id):
            return reward_id
        return None

    def build(self) -> Widget:
        run = self.run
        stop = self.stop
        rows: list[Widget] = [Label(stop.description, BODY)] if stop.description else []
        for index, choice in enumerate(stop.choices):
            if not offers.is_secret(run, choice.checks):
                rows.append(self._card(index, choice))
        if reward_id := self._reward_id():
            rows += [Rule(), *rewards.about_reward(run, reward_id, self.drop, is_compact=True)]
        decide = Button(
            "decide",
            _("Move on") if self.chosen is None else _("Do it"),
            lambda: self.flow.go(runs.choose(run, self.chosen, self.drop)),
            primary=True,
        )
        choices = Scroll("choices", *rows, gap=self.space).growing()
        picture = None
        if not self.is_compact and len(rows) <= _MOST_ROWS_UNDER_A_PICTURE:
            picture = Painted(partial(paint_fleet_under_way, run)).sized(height=_PICTURE_HEIGHT)
        panel = Panel(
            picture, choices, self.choice_of_what_to_drop(reward_id), decide, pad=self.space
        )
        body = Row(panel.growing(2), fleet_panel(run), gap=self.space, align="fill")
        return self.page(stop.name, body, _("Decide what to do."))
