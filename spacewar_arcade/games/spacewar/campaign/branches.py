"""Warns of the parts of a campaign that no run comes to.

It plays nothing. Stage by stage, it works out the least and the most that each variable can be.
Where there is any doubt, a part is taken as reached.
"""

from collections.abc import Iterator, Sequence

from spacewar_arcade.games.spacewar.campaign.model import (
    Campaign,
    Cost,
    LoadedCampaign,
    Stage,
    Stop,
)
from spacewar_arcade.games.spacewar.content.checks import variable_ranges
from spacewar_arcade.games.spacewar.content.checks.findings import Finding
from spacewar_arcade.games.spacewar.content.checks.variable_ranges import Range, Ranges, widened
from spacewar_arcade.games.spacewar.rules.data.checks import Check
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.references import Keys, effects_in, effects_in_play
from spacewar_arcade.i18n import msg


def warnings_about(loaded: LoadedCampaign) -> list[Finding]:
    campaign = loaded.campaign
    reachability = _Reachability(loaded)
    reads = list(variable_ranges.variables_read_in(campaign.between_fights))
    reads += campaign.variables_in_costs()
    # A mission's own check leaves the listed variables to this one.
    in_missions = variable_ranges.variables_read_in({"missions": campaign.missions})
    reads += [(keys, name) for keys, name in in_missions if name in loaded.theme.variables]
    effects = [*effects_in(campaign.between_fights), *_effects_of_every_fight(campaign)]
    for site in loaded.sites.values():
        effects += effects_in_play(loaded.theme, site.mission)
    ever = widened(
        {**variable_ranges.at_start(loaded.theme.variables), **reachability.ranges}, effects
    )
    # A variable that is never set would also be told of as each branch that waits for it.
    unset = list(variable_ranges.never_set(reads, ever, neighbours=None))
    if unset:
        return unset
    return list(reachability.unreached())


def _effects_of_every_fight(campaign: Campaign) -> list[Effect]:
    """Returns those of the campaign's own events, and its pay as effects."""
    pay = [Effect(add=amounts) for _key, amounts in campaign.pay if amounts]
    return [*effects_in(campaign.events), *pay]


def _spending(cost: Cost) -> Effect:
    return Effect(add={name: -amount for name, amount in cost.items()})


def _is_open(checks: Sequence[Check], cost: Cost, ranges: Ranges) -> bool:
    affordable = [Check(variable=name, at_least=amount) for name, amount in cost.items()]
    return variable_ranges.can_hold([*checks, *affordable], ranges)


def _either(outcomes: Sequence[Ranges]) -> Ranges:
    """Returns the ranges after any one of those outcomes."""
    joined = {}
    for name in {name for ranges in outcomes for name in ranges}:
        values = [ranges.get(name, Range()) for ranges in outcomes]
        joined[name] = Range(min(each.least for each in values), max(each.most for each in values))
    return joined


class _Reachability:
    """Goes through the stages in order, and notes what can be reached on the way."""

    def __init__(self, loaded: LoadedCampaign) -> None:
        self._loaded = loaded
        self._campaign = loaded.campaign
        starts = loaded.variables_at_start()
        self.ranges: Ranges = {name: Range(value, value) for name, value in starts.items()}
        self._of_every_fight = _effects_of_every_fight(loaded.campaign)
        self._reached: set[Keys] = set()
        rewards = self._campaign.rewards.values()
        self._effects_of_rewards = [
            effect for reward in rewards for effect in (_spending(reward.cost), *reward.effects)
        ]

    def unreached(self) -> Iterator[Finding]:
        stages = self._campaign.stages
        for group in self._campaign.stage_groups:
            for index in group:
                if not variable_ranges.can_hold(stages[index].checks, self.ranges):
                    why = msg("no run comes to this stage, since its condition cannot hold by then")
                    yield Finding(("stages", index, "if"), why, "warning")
                    continue
                # The places of any stage in the group can lie in this column.
                for other in group:
                    self._go_through(stages[other])
        yield from self._unreached_at_stops()
        yield from self._unreached_endings()

    def _go_through(self, stage: Stage) -> None:
        outcomes = [self.ranges]
        for mission_id in stage.fights:
            outcomes.append(self._after_rewards(self._after_fight(self.ranges, mission_id)))
        for stop_id in stage.stops:
            self._reached.add(("stops", stop_id))
            outcomes.append(self._after_stop(stop_id, self._campaign.stops[stop_id]))
        self.ranges = _either(outcomes)

    def _after_fight(self, ranges: Ranges, mission_id: str) -> Ranges:
        mission = self._loaded.sites[mission_id].mission
        return widened(
            ranges, [*effects_in_play(self._loaded.theme, mission), *self._of_every_fight]
        )

    def _after_rewards(self, ranges: Ranges) -> Ranges:
        return widened(ranges, self._effects_of_rewards)

    def _after_stop(self, stop_id: str, stop: Stop) -> Ranges:
        outcomes = [self.ranges]
        for index, choice in enumerate(stop.choices):
            if not _is_open(choice.checks, choice.cost, self.ranges):
                continue
            self._reached.add(("stops", stop_id, "choices", index))
            is_for_fleet = any(effect.to in ("allies", "all") for effect in choice.effects)
            times = 1 + self._campaign.wingmen if is_for_fleet else 1
            ranges = widened(self.ranges, [_spending(choice.cost), *choice.effects], times)
            if choice.reward or choice.draws:
                ranges = self._after_rewards(ranges)
            if choice.mission:
                ranges = self._after_fight(ranges, choice.mission)
            outcomes.append(ranges)
        has_goods = stop.offers or stop.prizes or stop.shop
        ranges = _either(outcomes)
        return self._after_rewards(ranges) if has_goods else ranges

    def _unreached_at_stops(self) -> Iterator[Finding]:
        campaign = self._campaign
        on_the_map = {stop_id for stage in campaign.stages for stop_id in stage.stops}
        has_prices = any(reward.cost for reward in campaign.rewards.values())
        for stop_id, stop in campaign.stops.items():
            if stop.choices and stop_id not in on_the_map:
                yield Finding(("stops", stop_id), msg("no stage names this stop"), "warning")
            if stop.shop and not (stop.offers or has_prices):
                why = msg("this shop is empty, since no reward has a “cost”")
                yield Finding(("stops", stop_id, "shop"), why, "warning")
            for index in range(len(stop.choices)):
                where = ("stops", stop_id, "choices", index)
                if ("stops", stop_id) in self._reached and where not in self._reached:
                    why = msg("no run can make this choice, for its condition or its cost")
                    yield Finding(where, why, "warning")
        for reward_id, reward in campaign.rewards.items():
            if not variable_ranges.can_hold(reward.checks, self.ranges):
                why = msg("this condition can never hold")
                yield Finding(("rewards", reward_id, "if"), why, "warning")

    def _unreached_endings(self) -> Iterator[Finding]:
        endings = self._campaign.endings
        for index, ending in enumerate(endings):
            is_forestalled = any(
                variable_ranges.implies(ending.checks, earlier.checks, self.ranges)
                for earlier in endings[:index]
            )
            if not variable_ranges.can_hold(ending.checks, self.ranges):
                yield Finding(("endings", index), msg("this condition can never hold"), "warning")
            elif is_forestalled:
                why = msg("this ending is never shown, since an earlier one holds whenever it does")
                yield Finding(("endings", index), why, "warning")
