"""What a player who listens hears of a battle: its hexes, its turns, and what keys read out."""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.games.spacewar.foresight.preview import PlanId
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import possible_orders
from spacewar_arcade.games.spacewar.views.battle import hints
from spacewar_arcade.games.spacewar.views.battle.planning import Planning
from spacewar_arcade.games.spacewar.views.objectives import Objectives
from spacewar_arcade.games.spacewar.wording.damage_log import turn_log
from spacewar_arcade.games.spacewar.wording.explanations import explain_action
from spacewar_arcade.games.spacewar.wording.field_words import (
    danger_words,
    goal_places,
    hex_contents,
    in_a_row,
    order_words,
    ship_words,
    whereabouts,
)
from spacewar_arcade.games.spacewar.wording.labels import action_name, and_more, labelled
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.ui.access.outline import sentences
from spacewar_arcade.ui.match.readings import Reading

_MOST_LINES = 6  # Of a turn with more, only what concerns the player is announced.
_MOST_SHIPS = 6  # The key I steps through the rest.


def _move_notes(planning: Planning) -> dict[Hex, str]:
    draft = planning.planner.draft
    dangers = planning.dangers()
    may_call_safe = planning.is_threatened and not planning.planner.secretive_enemies
    notes = {}
    for place in (*draft.flights, *draft.extras):
        reach = pgettext("hex", "in reach")
        if draft.is_jump(place):
            reach = pgettext("hex", "in reach by a jump")
        elif not draft.helm.can_reach(place):
            reach = pgettext("hex", "in reach if you hold your fire")
        notes[place] = in_a_row(reach, danger_words(dangers.get(place), may_call_safe))
    return notes


def hex_notes(seen: Observation, planning: Planning | None) -> dict[Hex, list[str]]:
    """Returns what the cursor reads on each hex, after its name."""
    notes = hex_contents(seen)
    if planning is None:
        return notes
    draft = planning.planner.draft
    if draft.step == "move":
        for place, note in _move_notes(planning).items():
            notes[place].append(note)
    elif draft.destination:
        notes[draft.destination].append(pgettext("hex", "your destination"))
        for place in draft.field_of_fire(draft.destination) if draft.is_aimed else ():
            notes[place].append(pgettext("hex", "in range"))
    return notes


def turn_in_brief(seen: Observation, turn: Turn) -> list[object]:
    lines = turn_log(seen, turn)
    if len(lines) <= _MOST_LINES:
        return [line.text for line in lines]
    own = {ship.seat for ship in seen.fleet}
    involved = own | {hit.by for hit in turn.all_hits if hit.seat in own}
    told: list[object] = [
        line.text for line in lines if line.seat in involved or line.mood == "danger"
    ]
    if rest := len(lines) - len(told):
        told.append(and_more(rest))
    return told


def plan_words(seen: Observation, plan: PlanId) -> str:
    ship = seen.ships[plan.seat]
    order = possible_orders(seen, ship)[plan.number]
    return order_words(seen, ship, order, hints.action_in_plan(seen, ship, plan.number))


def ship_and_plans(seen: Observation, ship: SeenShip) -> str:
    count = len(possible_orders(seen, ship)) if ship.alive else 0
    plans = [plan_words(seen, PlanId(ship.seat, index)) for index in range(count)]
    return sentences([ship_words(seen, ship), *plans])


def _own_ships(seen: Observation) -> str:
    fleet = sorted(seen.fleet, key=lambda ship: ship is not seen.me)
    return sentences([ship_words(seen, ship) for ship in fleet])


def _nearby_ships(seen: Observation) -> str:
    ships = [ship for ship in seen.ships if ship.alive and ship is not seen.me]
    if me := seen.me:
        ships.sort(key=lambda ship: distance(me.known.at, ship.known.at))
    told = [ship_and_plans(seen, ship) for ship in ships[:_MOST_SHIPS]]
    if rest := len(ships[_MOST_SHIPS:]):
        told.append(and_more(rest))
    return sentences(told) or _("No enemy is in sight.")


def _goal(seen: Observation) -> str:
    if seen.mission is None:
        return labelled(_("You win when"), _("Every enemy is destroyed"))
    texts = [text for row in Objectives.of(seen).rows() for text in row.own_texts()]
    for place, name in goal_places(seen.mission).items():
        texts.append(labelled(name, whereabouts(seen, place)))
    for key, variable in seen.variable_names.items():
        texts.append(labelled(variable, number(seen.variables.get(key, 0))))
    return sentences(texts)


def _weapons(seen: Observation, planning: Planning) -> str:
    """Tells of each action, with the digit that chooses it."""
    draft = planning.planner.own_draft
    texts = []
    for digit, action in enumerate(planning.actions, 1):
        texts.append(labelled(number(digit), action_name(seen.theme, action)))
        if why := draft.why_not(action):
            texts.append(str(why))
        elif action not in (HOLD_FIRE, SELF_DESTRUCT):
            texts.append(str(explain_action(seen, draft.ship.seat, action)))
    return sentences(texts)


def _last_turn(seen: Observation, turns: Sequence[Turn]) -> str:
    if not turns:
        return _("The battle begins")
    return sentences([str(line.text) for line in turn_log(seen, turns[-1])])


def _under_cursor(seen: Observation, place: Hex) -> str:
    return sentences([whereabouts(seen, place), *hints.about_hex(seen, place).splitlines()])


def battle_readings(
    seen: Observation, turns: Sequence[Turn], planning: Planning | None, cursor: Hex
) -> list[Reading]:
    readings = [
        Reading("g", _("The goal"), partial(_goal, seen)),
        Reading("n", _("The nearby ships and their plans"), partial(_nearby_ships, seen)),
        Reading("h", _("Last turn"), partial(_last_turn, seen, turns)),
        Reading("c", _("The hex at the cursor"), partial(_under_cursor, seen, cursor)),
    ]
    if planning:
        readings.insert(0, Reading("w", _("Your weapons"), partial(_weapons, seen, planning)))
    if seen.fleet:
        readings.insert(0, Reading("s", _("Your ship"), partial(_own_ships, seen)))
    return readings
