"""What a run is offered, and why it cannot have something."""

from collections.abc import Sequence

from spacewar_arcade.games.spacewar.campaign import at_rest
from spacewar_arcade.games.spacewar.campaign.model import MOST_OFFERED, Cost, Draw, Prize, Stop
from spacewar_arcade.games.spacewar.campaign.sector import MapNode
from spacewar_arcade.games.spacewar.campaign.state import CampaignRun
from spacewar_arcade.games.spacewar.rules.conditions.words import conditions_text
from spacewar_arcade.games.spacewar.rules.data.checks import Check
from spacewar_arcade.games.spacewar.rules.data.references import parts_in
from spacewar_arcade.i18n import Message, msg


def why_useless(run: CampaignRun, reward_id: str) -> Message | None:
    """Says why a reward would do the fleet no good now. Returns None if it would."""
    reward = run.campaign.rewards[reward_id]
    if not run.fleet:
        return None
    is_damaged = any(vessel.damage for vessel in run.fleet)
    if reward.repair and not (reward.improves_the_ship or is_damaged):
        return msg("Nothing needs mending.")
    if reward.weapon in run.dropped:
        return msg("You gave this weapon up.")
    if reward.ability in run.dropped_abilities:
        return msg("You gave this ability up.")
    weapons = run.flagship_weapons()
    abilities = run.flagship.abilities
    is_carried = reward.weapon in weapons or reward.ability in abilities
    if is_carried or reward.hull == run.fleet[0].race:
        return msg("You have this already.")
    if reward.replaces and reward.replaces not in (weapons if reward.weapon else abilities):
        return msg("You lack what this improves.")
    families = [run.campaign.rewards[key].family for key in run.rewards_aboard]
    if reward.needs_family and reward.family not in families:
        return msg("It needs another of its family to work with.")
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
        return msg("Not now: {text}.", text=conditions_text(run.theme, failed))
    for key, amount in cost.items():
        owned = run.variables.get(key, 0)
        if owned < amount:
            name = run.charter.name_of_variable(key) or key
            return msg("{name}: you have {now} of {most}.", name=name, now=owned, most=amount)
    return None


def price_of(run: CampaignRun, reward_id: str) -> Cost:
    """Returns what a reward costs here. It is free as a prize, but not in a shop or at a stop."""
    is_for_sale = run.phase == "shop" or (run.stop is not None and reward_id in run.stop.offers)
    return run.campaign.rewards[reward_id].cost if is_for_sale else {}


def why_not_take(run: CampaignRun, reward_id: str) -> Message | None:
    checks = run.campaign.rewards[reward_id].checks
    return why_useless(run, reward_id) or _why_barred(run, checks, price_of(run, reward_id))


def why_not_choose(run: CampaignRun, index: int) -> Message | None:
    """Says why that choice of the stop cannot be made. A useless reward cannot be paid for."""
    assert run.stop
    choice = run.stop.choices[index]
    if why := _why_barred(run, choice.checks, choice.cost):
        return why
    if choice.draws and not (choice.mission or drawn_offer(run, choice.draws)):
        return msg("There is nothing here that you could use.")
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


def _one_of_each_kind(run: CampaignRun, useful: list[str], promised: Prize | None) -> list[str]:
    """Returns the first prize of the promised kind, and the first of each other kind."""
    first_of_kind: dict[Prize | None, str] = {}
    for key in useful:
        first_of_kind.setdefault(run.campaign.rewards[key].prize, key)
    kinds = dict.fromkeys((promised, *first_of_kind))
    return [first_of_kind[kind] for kind in kinds if kind in first_of_kind]


def _one_of_each_family(run: CampaignRun, useful: list[str], promised: str) -> list[str]:
    """Returns the first of the promised family, and another of the fleet's main one."""
    firsts: list[str] = []
    for family in filter(None, (promised, run.main_family)):
        members = [key for key in useful if run.campaign.rewards[key].family == family]
        firsts += [key for key in members if key not in firsts][:1]
    return firsts


def _prizes(run: CampaignRun, draw: Draw, promised_by: MapNode | None = None) -> list[str]:
    """Orders the useful rewards of that sort, with what a place has promised first."""
    rewards = run.campaign.rewards
    useful = _drawn(run, [key for key, reward in rewards.items() if reward.drawn_as == draw])
    if run.campaign.families:
        firsts = _one_of_each_family(run, useful, promised_by.family if promised_by else "")
    else:
        firsts = _one_of_each_kind(run, useful, promised_by.prize if promised_by else None)
    return list(dict.fromkeys((*firsts, *useful)))


def drawn_offer(
    run: CampaignRun, draw: Draw, promised_by: MapNode | None = None
) -> tuple[str, ...]:
    """Draws the rewards to choose from. Ordinary prizes make up for rare ones that ran out."""
    prizes = _prizes(run, draw, promised_by)
    if draw == "rare":
        prizes += _prizes(run, "prizes", promised_by)
    return tuple(prizes[:MOST_OFFERED])


def prizes_of_win(run: CampaignRun) -> tuple[str, ...]:
    node = run.node
    if not (node.prize or node.family):
        return ()
    return drawn_offer(run, "rare" if node.is_elite else "prizes", promised_by=node)


def own_offers(run: CampaignRun, stop: Stop) -> list[str]:
    """Returns the stop's `offers`, but for those that the player is not to know of yet."""
    return [key for key in stop.offers if not is_secret(run, run.campaign.rewards[key].checks)]


def offer_of(run: CampaignRun, stop: Stop) -> tuple[str, ...]:
    """Returns the rewards of which one can be taken at a stop."""
    own = [key for key in stop.offers if why_not_take(run, key) is None]
    prizes = [key for key in _prizes(run, "prizes") if key not in stop.offers]
    return (*own, *prizes[: stop.prizes])[:MOST_OFFERED]


def stock_of(run: CampaignRun, stop: Stop) -> tuple[str, ...]:
    """Returns what a shop has for sale: its own offers, and then other rewards that have a cost.

    Among those are an upgrade and something of the fleet's main family, if there are any.
    """
    rewards = run.campaign.rewards
    priced = [key for key, reward in rewards.items() if reward.cost and key not in stop.offers]
    useful = _drawn(run, priced)
    upgrade = [key for key in useful if rewards[key].replaces][:1]
    firsts = [*upgrade, *_one_of_each_family(run, useful, promised="")]
    return tuple(dict.fromkeys((*own_offers(run, stop), *firsts, *useful)))[: stop.shop]
