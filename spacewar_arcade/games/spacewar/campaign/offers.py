"""What a run is offered, and why it cannot have something."""

from collections.abc import Sequence

from spacewar_arcade.games.spacewar.campaign import at_rest
from spacewar_arcade.games.spacewar.campaign.model import MOST_OFFERED, Cost, Prize, Stop
from spacewar_arcade.games.spacewar.campaign.state import CampaignRun
from spacewar_arcade.games.spacewar.rules.data.checks import Check
from spacewar_arcade.games.spacewar.rules.data.references import parts_in
from spacewar_arcade.games.spacewar.wording.effect_words import conditions_text
from spacewar_arcade.i18n import Message, msg


def why_useless(run: CampaignRun, reward_id: str) -> Message | None:
    """Says why a reward would do the fleet no good now. Returns None if it would."""
    reward = run.campaign.rewards[reward_id]
    if not run.fleet:
        return None
    gives_more = reward.prize or reward.shields or reward.engine or reward.effects
    if reward.repair and not gives_more and not any(vessel.damage for vessel in run.fleet):
        return msg("Nothing needs mending.")
    if reward.weapon in run.dropped:
        return msg("You gave this weapon up.")
    is_carried = reward.weapon in run.flagship_weapons() or reward.ability in run.flagship.abilities
    if is_carried or reward.hull == run.fleet[0].race:
        return msg("You have this already.")
    if reward.wingman and len(run.fleet) > run.campaign.wingmen:
        return msg("Your fleet is full.")
    return None


def is_secret(run: CampaignRun, checks: Sequence[Check]) -> bool:
    """Whether a condition fails that asks for a variable which players do not see."""
    failed = tuple(check for check in checks if not at_rest.holds(run, [check]))
    asked = {check.variable for _keys, check in parts_in(failed, Check) if check.variable}
    return any(run.charter.name_of_variable(name) is None for name in asked)


def _why_barred(run: CampaignRun, checks: Sequence[Check], cost: Cost) -> Message | None:
    if failed := [check for check in checks if not at_rest.holds(run, [check])]:
        # Translators: {text} is a condition, such as "only with Flooding".
        return msg("Not now: {text}.", text=conditions_text(run.charter.theme, failed))
    for key, amount in cost.items():
        owned = run.variables.get(key, 0)
        if owned < amount:
            name = run.charter.name_of_variable(key) or key
            return msg("{name}: you have {now} of {most}.", name=name, now=owned, most=amount)
    return None


def price_of(run: CampaignRun, reward_id: str) -> Cost:
    """A reward costs something in a shop and among a stop's own offers. As a prize it is free."""
    is_for_sale = run.phase == "shop" or (run.stop is not None and reward_id in run.stop.offers)
    return run.campaign.rewards[reward_id].cost if is_for_sale else {}


def why_not_take(run: CampaignRun, reward_id: str) -> Message | None:
    checks = run.campaign.rewards[reward_id].checks
    return why_useless(run, reward_id) or _why_barred(run, checks, price_of(run, reward_id))


def why_not_choose(run: CampaignRun, index: int) -> Message | None:
    """Says why that choice of the stop cannot be made. Nobody is let pay for a useless reward."""
    assert run.stop
    choice = run.stop.choices[index]
    if why := _why_barred(run, choice.checks, choice.cost):
        return why
    if choice.reward and choice.cost:
        return why_useless(run, choice.reward)
    return None


def open_choices(run: CampaignRun) -> list[int]:
    """Returns the indexes of the stop's choices that can be made."""
    assert run.stop
    return [index for index in range(len(run.stop.choices)) if not why_not_choose(run, index)]


def _drawn(run: CampaignRun, reward_ids: Sequence[str]) -> list[str]:
    """Shuffles those that the fleet could use, and puts first those that were offered least."""
    useful = [
        key
        for key in reward_ids
        if why_useless(run, key) is None and at_rest.holds(run, run.campaign.rewards[key].checks)
    ]
    run.luck("prizes").shuffle(useful)
    return sorted(useful, key=run.offered.count)


def _prizes(run: CampaignRun, promised: Prize | None) -> list[str]:
    """Orders the useful prizes: the promised kind, one of each other kind, and then the rest."""
    rewards = run.campaign.rewards
    useful = _drawn(run, [key for key, reward in rewards.items() if reward.prize])
    first_of_kind: dict[Prize | None, str] = {}
    for key in useful:
        first_of_kind.setdefault(rewards[key].prize, key)

    def precedence(key: str) -> int:
        if key == first_of_kind.get(promised):
            return 0
        return 1 if key in first_of_kind.values() else 2

    return sorted(useful, key=precedence)


def prizes_of_win(run: CampaignRun, promised: Prize) -> tuple[str, ...]:
    return tuple(_prizes(run, promised)[:MOST_OFFERED])


def own_offers(run: CampaignRun, stop: Stop) -> list[str]:
    """Returns the stop's `offers`, but for those that the player is not to know of yet."""
    return [key for key in stop.offers if not is_secret(run, run.campaign.rewards[key].checks)]


def offer_of(run: CampaignRun, stop: Stop) -> tuple[str, ...]:
    """Returns the rewards of which one can be taken at a stop."""
    own = [key for key in stop.offers if why_not_take(run, key) is None]
    prizes = [key for key in _prizes(run, promised=None) if key not in stop.offers]
    return (*own, *prizes[: stop.prizes])[:MOST_OFFERED]


def stock_of(run: CampaignRun, stop: Stop) -> tuple[str, ...]:
    """Returns what a shop has for sale: its own offers, and then other rewards that have a cost."""
    rewards = run.campaign.rewards
    priced = [key for key, reward in rewards.items() if reward.cost and key not in stop.offers]
    return (*own_offers(run, stop), *_drawn(run, priced))[: stop.shop]
