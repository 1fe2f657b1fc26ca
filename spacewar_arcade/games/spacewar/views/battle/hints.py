"""The words of the strip under a battle, and of the bubbles at the cursor."""

from spacewar_arcade.games.spacewar.foresight.planner import Odds, Planner
from spacewar_arcade.games.spacewar.rules import arms
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.pending_order import PendingOrder
from spacewar_arcade.games.spacewar.wording.effect_words import effects_text
from spacewar_arcade.games.spacewar.wording.labels import (
    SPOTTED,
    ability_in_brief,
    explain_terrain,
    labelled,
    status_title,
    turns_left,
    turns_left_text,
)
from spacewar_arcade.i18n import _, counted, ngettext, pgettext
from spacewar_arcade.ui import keys

_MOST_EXPLAINED = 3  # A bubble only names any further statuses, or it would cover the field.


def prompt(planner: Planner) -> str:
    draft = planner.draft
    if planner.guessing is not None:
        if draft.step == "aim":
            return _("Pick the hex that you think it will fire at.")
        return _("Drag its ghost to where you think it will go. Choose a weapon to give it a shot.")
    if planner.is_rehearsing and draft.step == "ready":
        return _("Drag the slider to see the turn run. Nothing happens until you confirm.")
    if draft.helm.is_stranded and not draft.destination:
        return _("No course is clear. Pick your own hex to stop there, and take a knock.")
    if draft.step == "move" and draft.helm.weapon and draft.helm.weapon.arcs and not draft.extras:
        return _("Pick a lit hex to move to. Your course decides where this weapon points.")
    if draft.step == "move":
        if not draft.extras or draft.chosen == HOLD_FIRE:
            return _("Pick a lit hex to move to.")
        return _("Pick a lit hex to move to. A marked one holds your fire.")
    if draft.step == "aim":
        return _("Pick a hex to fire at. Bursts show where the enemy would be hit.")
    if draft.jumps:
        return _("Confirm to jump there.")
    if draft.action != draft.chosen:
        return _("That speed takes holding your fire. Confirm to go.")
    return _("Confirm, or change your order.")


def draft_keys(draft: PendingOrder) -> list[tuple[str, str]]:
    action_keys = []
    if len(draft.actions) > 1:
        action_keys.append((f"1–{len(draft.actions)}", pgettext("key does", "Action")))
    return [
        *action_keys,
        ("E", pgettext("key does", "Enemy")),
        ("A", pgettext("key does", "Best aim")),
        ("T", pgettext("key does", "Rehearse")),
        (keys.ARROWS, pgettext("key does", "Point")),
        (keys.enter(), pgettext("key does", "Pick")),
        (keys.escape(), pgettext("key does", "Pause")),
        (keys.backspace(), pgettext("key does", "Undo")),
        ("F1", pgettext("key does", "Help")),
    ]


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
    if odds.courses == 1:
        text = pgettext("aim", "Hits") if odds.hits else pgettext("aim", "Misses")
    if odds.hits and len(seen.enemies) > 1:
        text = labelled(seen.ships[odds.seat].identity.ship, text)
    if odds.stops_shot:
        stops = _("Stops a shot")
        text = f"{text}\n{stops}" if odds.hits else stops
    if odds.endangers is not None:
        text += "\n" + _(
            "{ship} is in the line of fire!", ship=seen.ships[odds.endangers].identity.ship
        )
    return text


def _about_ship(seen: Observation, ship: SeenShip) -> list[str]:
    """Explains the chips under a ship."""
    lines = []
    if seen.is_spotted(ship.seat):
        lines.append(str(SPOTTED))
    if turns := turns_left(seen, ship):
        lines.append(labelled(ship.identity.ship, turns_left_text(turns)))
    for index, status in enumerate(ship.outfit.statuses):
        title = status_title(seen.theme, status)
        text = ability_in_brief(seen.theme, seen.theme.abilities[status.ability])
        lines.append(f"{title}\n{text}" if text and index < _MOST_EXPLAINED else title)
    return lines


def about_hex(seen: Observation, place: Hex) -> str:
    """Describes the statuses, terrain and mines on a hex. The text is empty if there are none."""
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
