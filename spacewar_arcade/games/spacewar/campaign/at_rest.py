"""A run's conditions and effects between fights. They go through the battle's own interpreter."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from spacewar_arcade.games.spacewar.campaign import fights
from spacewar_arcade.games.spacewar.campaign.state import CampaignRun
from spacewar_arcade.games.spacewar.rules.between_turns import run_at_rest
from spacewar_arcade.games.spacewar.rules.conditions.judge import Judge, ShipFacts, ShipLookup
from spacewar_arcade.games.spacewar.rules.data.checks import Check
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.deployment import deploy
from spacewar_arcade.games.spacewar.rules.state import Outfit, Ship


def holds(run: CampaignRun, checks: Sequence[Check]) -> bool:
    """Judges conditions on the run's variables and on the player's own ship."""
    if not checks:
        return True
    facts = ShipFacts(race="", shields=0, ability_ids=())
    if run.fleet:
        vessel = run.fleet[0]
        full_shields = run.shields_of(0)
        abilities = (*run.flagship.abilities, *vessel.status_ids)
        facts = ShipFacts(vessel.race, full_shields - vessel.damage, abilities, full_shields)
    lookup = ShipLookup(named={"self": facts}.get, everyone=tuple)
    return Judge(run.theme, run.variables, lookup).all_hold(checks, facts)


def after_effects(run: CampaignRun, effects: Sequence[Effect]) -> CampaignRun:
    """Runs effects on the fleet. What they say is added to the run's scene."""
    if not effects:
        return run
    fleet = deploy(fights.setup_at_rest(run), Random(0))
    state, turn = run_at_rest(fleet, effects, run.luck(f"effects/{len(run.taken)}"))
    variables = {name: state.variables.get(name, 0) for name in run.variables}
    run = replace(run, variables=variables, scene=(*run.scene, *turn.said))
    for index in range(len(run.fleet)):
        run = _with_ship_kept(run, index, state.ships[index])
    staying = [vessel for index, vessel in enumerate(run.fleet) if index not in turn.vanished]
    return replace(run, fleet=tuple(staying))


def _with_ship_kept(run: CampaignRun, index: int, ship: Ship) -> CampaignRun:
    vessel = run.fleet[index]
    full = ship.identity.stats.shields
    most_survived = max(vessel.damage, full - 1)  # Nothing is destroyed outside a fight.
    weapons = ship.outfit.weapons
    if index == 0 and weapons is not None:
        # The new weapons take the place of those that were won, too.
        gone = (*run.dropped, *(reward.weapon for reward in run.rewards if reward.weapon))
        run = replace(run, dropped=tuple(key for key in dict.fromkeys(gone) if key not in weapons))
    if weapons is None:
        weapons = vessel.outfit.weapons
    outfit = Outfit(ship.outfit.statuses, weapons)
    if ship.identity.race not in (fights.FLAGSHIP, vessel.race):
        vessel = replace(vessel, race=ship.identity.race)
        outfit = replace(outfit, weapons=None)
    vessel = replace(vessel, damage=min(full - ship.shields, most_survived), outfit=outfit)
    return replace(run, fleet=(*run.fleet[:index], vessel, *run.fleet[index + 1 :]))
