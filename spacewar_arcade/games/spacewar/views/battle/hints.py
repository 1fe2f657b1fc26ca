"""The words of the strip under a battle, and of the bubbles at the cursor."""

from spacewar_arcade.games.spacewar.drawing.lobs import flies_in_an_arc
from spacewar_arcade.games.spacewar.foresight.planner import Odds
from spacewar_arcade.games.spacewar.foresight.preview import PlanId
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import possible_orders
from spacewar_arcade.games.spacewar.rules.ships import arms
from spacewar_arcade.games.spacewar.views.battle.controls import is_shown
from spacewar_arcade.games.spacewar.views.battle.planning import Planning
from spacewar_arcade.games.spacewar.wording.effect_words import effects_text
from spacewar_arcade.games.spacewar.wording.explanations import ability_in_brief, explain_terrain
from spacewar_arcade.games.spacewar.wording.labels import (
    SPOTTED,
    action_name,
    labelled,
    ship_name,
    status_title,
    term,
    turns_left,
    turns_left_text,
)
from spacewar_arcade.games.spacewar.wording.preview_words import one_of_its_plans, plan_name
from spacewar_arcade.i18n import _, counted, join, ngettext, number, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.widgets import Strip, window

_MOST_EXPLAINED = 3  # A bubble only names any further statuses, or it would cover the field.


def _legend(planning: Planning) -> str:
    """Says what the marks on the hexes mean."""
    dangers = planning.danger_marks
    if dangers.subject == "least-bad":
        return _("No hex is safe. The outlined ones hurt least. “?” means maybe.")
    if dangers.shared and dangers.subject == "safe":
        return _(
            "You take {damage} on every hex, and more outside the ticks.",
            damage=dangers.shared,
        )
    if dangers.shared:
        return _("You take {damage} on every hex, and more on a figure.", damage=dangers.shared)
    if dangers.subject == "safe":
        return _("Pick where to move. Outlines with ticks are safe, and the rest hurts.")
    if dangers.outlined:
        return _("Pick where to move. The area with figures hurts you. “?” means maybe.")
    if dangers.marks:
        return _("Pick where to move. Hexes with a figure hurt you. “?” means maybe.")
    if dangers.subject == "hurtful":
        return _("Pick where to move. No plan hurts you on any hex.")
    return ""


def prompt(planning: Planning) -> str:
    planner = planning.planner
    draft = planner.draft
    if planner.guessing is not None:
        if draft.step == "aim":
            return _("Pick the hex that you think it will fire at.")
        return _("Pick where you think it will go. Choose a weapon to give it a shot.")
    if planner.is_rehearsing and draft.step == "ready":
        return _("Move the slider to see the turn run. Nothing happens until you confirm.")
    if draft.helm.is_stranded and not draft.destination:
        return _("No course is clear. Pick your own hex to stop there, and take a knock.")
    if draft.step == "move" and planning.is_threatened and (legend := _legend(planning)):
        return legend
    if draft.step == "move" and draft.helm.weapon and draft.helm.weapon.arcs and not draft.extras:
        return _("Pick a hex inside the line. Your course decides where this weapon points.")
    if draft.step == "move":
        if not draft.extras or draft.chosen == HOLD_FIRE:
            return _("Pick a hex inside the line to move to.")
        return _("Pick a hex to move to. Inside the second line, you hold your fire.")
    if draft.step == "aim" and flies_in_an_arc(draft.helm.weapon):
        return _(
            "Pick a hex to fire at. The shot goes over everything, and lands as the turn ends."
        )
    if draft.step == "aim" and planner.secretive_enemies:
        return _("Pick a hex to fire at. The enemy is hit if it flies into the bright outline.")
    if draft.step == "aim":
        return _("Pick a hex to fire at. Aim through a diamond: your shot meets the enemy there.")
    if draft.jumps:
        return _("Confirm to jump there.")
    if draft.action != draft.chosen:
        return _("That speed takes holding your fire. Confirm to go.")
    return _("Confirm, or change your order.")


def draft_keys(planning: Planning) -> list[tuple[str, str]]:
    seen = planning.planner.seen
    letters = []
    if window().narrator.is_heard:
        letters.append(("J K", pgettext("key does", "Next, previous")))
    if len(planning.actions) > 1 and is_shown(seen, "actions"):
        letters.append((f"1–{len(planning.actions)}", pgettext("key does", "Action")))
    if any(len(ship.plans) > 1 for ship in seen.enemies):
        letters.append(("P", pgettext("key does", "Plan")))
    if seen.enemies:
        letters.append(("E", pgettext("key does", "Enemy")))
    if planning.may_ask_for_aims:
        letters.append(("A", pgettext("key does", "Best aim")))
    if is_shown(seen, "rehearse"):
        letters.append(("T", pgettext("key does", "Rehearse")))
    return [
        *letters,
        (keys.ARROWS, pgettext("key does", "Point")),
        (keys.enter(), pgettext("key does", "Pick")),
        (keys.escape(), pgettext("key does", "Pause")),
        (keys.backspace(), pgettext("key does", "Undo")),
        ("F1", pgettext("key does", "Help")),
    ]


def planning_strip(planning: Planning) -> Strip:
    if planning.refusal:
        return Strip(planning.refusal.reason, draft_keys(planning), "danger")
    return Strip(prompt(planning), draft_keys(planning), "text")


def watching_keys() -> list[tuple[str, str]]:
    return [
        (keys.space(), pgettext("key does", "Skip")),
        (keys.escape(), pgettext("key does", "Pause")),
    ]


def waiting_keys() -> list[tuple[str, str]]:
    return [
        (keys.escape(), pgettext("key does", "Pause")),
        ("R", pgettext("key does", "Watch again")),
        ("L", pgettext("key does", "Log")),
    ]


def hit_count(odds: Odds) -> str:
    # Translators: a shot would catch a ship on so many of the courses that it can fly.
    return ngettext(
        "Hits {hits} of {count} course",
        "Hits {hits} of {count} courses",
        odds.courses,
        hits=len(odds.hits),
    )


def odds_text(seen: Observation, odds: Odds) -> str:
    text = hit_count(odds)
    if odds.hits and len(seen.enemies) > 1:
        text = labelled(ship_name(seen, odds.seat), text)
    return text


def action_in_plan(seen: Observation, ship: SeenShip, index: int) -> str:
    """Names the action of one of a ship's plans, with the damage of one that is a weapon."""
    theme = seen.theme
    orders = possible_orders(seen, ship)
    action = orders[index].action
    text = action_name(theme, action)
    weapon = theme.weapons.get(action)
    if weapon and (damage := arms.power(theme, ship.identity.stats, weapon)):
        amount = counted("{damage} damage", damage=damage)
        shots = weapon.shots_a_volley
        if shots > 1:
            amount = f"{number(shots)} × {amount}"
        text += f" · {amount}"
    if len(orders) == 1:
        return text
    return labelled(plan_name(PlanId(ship.seat, index)), text)


def about_plan(seen: Observation, plan: PlanId) -> str:
    ship = seen.ships[plan.seat]
    text = action_in_plan(seen, ship, plan.number)
    if len(ship.plans) > 1:
        return f"{text}\n{one_of_its_plans(seen, ship.seat)}"
    return labelled(ship_name(seen, ship.seat), text)


def _about_ship(seen: Observation, ship: SeenShip) -> list[str]:
    """Tells what a ship's tag leaves out, and explains its chips."""
    theme = seen.theme
    facts = [str(ship_name(seen, ship.seat))]
    if ship.identity.stats.engine:
        facts.append(labelled(term(theme, "speed"), number(ship.known.speed)))
    lines = [" · ".join(facts)]
    if ship.shields == 0:
        lines.append(_("A ship survives with 0. Any more damage destroys it."))
    if character := seen.character_of(ship.seat):
        lines.append(labelled(character.name, character.description))
    if orders := possible_orders(seen, ship):
        if len(orders) > 1:
            lines.append(one_of_its_plans(seen, ship.seat))
        lines += [action_in_plan(seen, ship, index) for index in range(len(orders))]
    elif ready := [weapon.name for weapon in seen.ready(ship.seat).values()]:
        lines.append(_("Ready: {names}", names=join(ready)))
    if seen.is_spotted(ship.seat):
        lines.append(str(SPOTTED))
    if turns := turns_left(seen, ship):
        lines.append(turns_left_text(turns))
    for index, status in enumerate(ship.outfit.statuses):
        title = status_title(seen.theme, status)
        text = ability_in_brief(seen.theme, seen.theme.abilities[status.ability])
        lines.append(f"{title}\n{text}" if text and index < _MOST_EXPLAINED else title)
    return lines


def about_hex(seen: Observation, place: Hex) -> str:
    """Describes the ships, terrain and mines on a hex. The text is empty if there are none."""
    theme = seen.theme
    lines = [line for ship in seen.ships_at(place) for line in _about_ship(seen, ship)]
    if kind := seen.ground.terrain.get(place):
        explained = explain_terrain(theme, kind, dict(seen.wear).get(place, 0))
        lines.append(labelled(kind.name, explained) if explained else str(kind.name))
    for mine in seen.mines:
        if mine.at != place:
            continue
        weapon = theme.weapons[mine.weapon]
        stats = seen.ships[mine.seat].identity.stats
        harm = counted(
            "{damage} damage to whatever touches it.", damage=arms.power(theme, stats, weapon)
        )
        effects = effects_text(theme, weapon.all_effects, "weapon")
        lines.append(labelled(weapon.name, f"{harm} {effects}".strip()))
    return "\n".join(dict.fromkeys(lines))
