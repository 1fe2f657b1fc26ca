"""The rules in the player's words, with their numbers and names taken from the theme.

A word that a theme can rename stands only as a label, never inside a sentence.
"""

from collections.abc import Mapping

from spacewar_arcade.engine.options import Wording
from spacewar_arcade.games.spacewar.content.maps import Map
from spacewar_arcade.games.spacewar.rules.data.standard import KIND_DEFAULTS
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import SELF_DESTRUCT
from spacewar_arcade.games.spacewar.rules.geometry.map_maker import RANDOM
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.state import Identity, Status
from spacewar_arcade.i18n import Message, Text, _, msg, ngettext, number, pgettext, pmsg

ONE_RACE = msg("All are alike, so this battle is a free-for-all.")
SPOTTED = msg("Spotted: it hides, but your side sees it.")
_TERMS = {
    "shields": msg("Shields"),
    "race": msg("Race"),
    "engine": msg("Top speed"),
    "speed": msg("Speed"),
    "rank": msg("Rank"),
    "unseen": pmsg("ship", "Unseen"),
    "hold-fire": pmsg("action", "Hold fire"),
    "self-destruct": pmsg("action", "Self-destruct"),
}


def term(theme: Theme, key: str) -> str:
    return str(theme.wording.get(key) or _TERMS[key])


def worded(theme: Theme, key: str, usual: str) -> str:
    """Returns the usual label for a ship, a captain or a sentry, or else the theme's word."""
    return str(theme.wording.get(key) or usual)


def labelled(label: object, value: object) -> str:
    # Translators: a label and its value, such as "Shields: 100".
    return _("{name}: {value}", name=label, value=value)


def out_of(now: int, most: int) -> str:
    # Translators: what is left of something and its whole, such as "40 of 100".
    return _("{now} of {most}", now=now, most=most)


def and_more(count: int) -> str:
    """Ends a list that was cut short by that many lines."""
    return ngettext("And {count} more.", "And {count} more.", count)


def relation_to_player(seen: Observation, ship: SeenShip) -> str:
    """Returns “You”, “Ally” or “Enemy”. It is empty for an onlooker."""
    if seen.me is None:
        return ""
    if ship in seen.fleet:
        return pgettext("ship", "You")
    if ship.side == seen.me.side:
        return pgettext("ship", "Ally")
    return pgettext("ship", "Enemy")


def action_name(theme: Theme, action: str) -> str:
    if action in theme.weapons:
        return str(theme.weapons[action].name)
    return term(theme, SELF_DESTRUCT if action == SELF_DESTRUCT else "hold-fire")


def action_icon(theme: Theme, action: str) -> str:
    if action in theme.weapons:
        return KIND_DEFAULTS[theme.weapons[action].kind].icon
    return "warning" if action == SELF_DESTRUCT else "shield"


def choice_name(theme: Theme, choice: str) -> str:
    """Returns the name of a race or of a random group."""
    if choice in theme.groups:
        return str(theme.groups[choice].name)
    name = str(theme.race(choice).name)
    return worded(theme, "sentry", name) if choice == SENTRY else name


def map_names(theme: Theme, maps: Mapping[str, Map]) -> dict[str, Wording]:
    names: dict[str, Wording] = {map_id: found.name for map_id, found in maps.items()}
    if theme.terrain:
        names[RANDOM] = pmsg("map", "Random")
    return {"": pmsg("map", "Open field")} | names


def ship_name(seen: Observation, seat: int) -> Text | Message | str:
    """Spawned ships go by the name of their race, so each has its number after that."""
    who = seen.ships[seat].identity
    if who.is_spawned:
        return msg("{name} ({text})", name=who.ship, text=number(seat + 1))
    return who.ship


def captain_title(theme: Theme, who: Identity) -> str:
    if who.is_sentry:
        return str(who.captain)
    # Translators: a rank and a name, such as "Cadet Ines Okoro".
    return _("{rank} {captain}", rank=theme.rules.ranks[who.rank].name, captain=who.captain)


def status_title(theme: Theme, status: Status) -> str:
    """Names a status with its stacks and the turns that it has left."""
    title = str(theme.abilities[status.ability].name)
    if status.stacks > 1:
        title += f" ×{number(status.stacks)}"
    if status.turns:
        title += f" · {turns_left_text(status.turns)}"
    return title


def turns_left(seen: Observation, ship: SeenShip) -> int | None:
    """Returns the turns that a spawned ship has left, with the coming one, if it has a limit."""
    spawning = ship.identity.spawning
    if spawning and spawning.last_turn and ship.alive:
        return spawning.last_turn - seen.turn + 1
    return None


def turns_left_text(turns: int) -> str:
    return ngettext("{count} turn left", "{count} turns left", turns)
