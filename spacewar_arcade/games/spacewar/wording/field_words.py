"""The field in words, for a player who cannot see it: where things are, and where they go."""

from collections import defaultdict

from spacewar_arcade.games.spacewar.foresight.preview import Danger, PlanId
from spacewar_arcade.games.spacewar.rules.data.mission import Mission
from spacewar_arcade.games.spacewar.rules.geometry.bearings import BEARINGS, bearing_toward
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.observation import Observation, SeenShip
from spacewar_arcade.games.spacewar.rules.pilots.known_orders import possible_orders
from spacewar_arcade.games.spacewar.rules.state import Order
from spacewar_arcade.games.spacewar.wording.labels import (
    action_name,
    labelled,
    out_of,
    relation_to_player,
    ship_name,
    status_title,
    term,
)
from spacewar_arcade.games.spacewar.wording.preview_words import plan_name
from spacewar_arcade.i18n import _, counted, ngettext, number, pgettext


def in_a_row(*parts: object) -> str:
    """Joins facts with commas, at which a voice pauses."""
    return ", ".join(str(part) for part in parts if part)


def hex_name(place: Hex) -> str:
    return _("row {row}, column {column}", row=place.row, column=place.column)


def way_to(seen: Observation, start: Hex, end: Hex) -> str:
    """Returns such as “3 hexes north-east”, or nothing for one and the same hex."""
    if start == end:
        return ""
    _way, bearing = BEARINGS[bearing_toward(seen.theme, start, end)]
    # Translators: how far away something is. {name} is a bearing, such as north-east.
    return ngettext(
        "{count} hex {name}", "{count} hexes {name}", distance(start, end), name=bearing
    )


def whereabouts(seen: Observation, place: Hex) -> str:
    """Names a hex, and the way to it from the player's ship."""
    way = way_to(seen, seen.me.known.at, place) if seen.me else ""
    return in_a_row(way, hex_name(place))


def shields_words(seen: Observation, ship: SeenShip) -> str:
    left = out_of(ship.shields, ship.identity.stats.shields)
    return labelled(term(seen.theme, "shields"), left)


def ship_words(seen: Observation, ship: SeenShip) -> str:
    """Says what a ship's tag and hull show, and where it is."""
    name = ship_name(seen, ship.seat)
    if not ship.alive:
        return in_a_row(name, pgettext("ship", "Destroyed"))
    place = whereabouts(seen, ship.known.at)
    speed = ""
    if ship.position is None:
        place = _("last seen at {place}", place=place)
    elif ship.identity.stats.engine:
        speed = labelled(term(seen.theme, "speed"), number(ship.position.speed))
    unseen = term(seen.theme, "unseen") if ship.cloaked else ""
    statuses = [status_title(seen.theme, status) for status in ship.outfit.statuses]
    shields = shields_words(seen, ship)
    return in_a_row(name, relation_to_player(seen, ship), unseen, place, shields, speed, *statuses)


def order_words(seen: Observation, ship: SeenShip, order: Order, action: str = "") -> str:
    """`action` stands in place of the action's bare name."""
    course = _("moves to {place}", place=hex_name(order.destination))
    if order.destination == ship.known.at:
        course = pgettext("ship", "stays")
    aim = _("aimed at {place}", place=hex_name(order.target)) if order.target else ""
    return in_a_row(action or action_name(seen.theme, order.action), aim, course)


def danger_words(danger: Danger | None, may_call_safe: bool) -> str:
    """A danger of None has not been worked out yet."""
    if danger is None:
        return ""
    if danger.may_destroy:
        return _("You may be destroyed")
    if danger.is_harmless:
        return pgettext("hex", "safe") if may_call_safe and not danger.is_rough else ""
    if danger.total.least == danger.total.most:
        return counted("{damage} damage", damage=danger.total.most)
    return _("You take up to {damage}", damage=danger.total.most)


def goal_places(mission: Mission | None) -> dict[Hex, str]:
    """Names the hexes that a mission's conditions speak of."""
    if mission is None:
        return {}
    places = {}
    for condition in mission.conditions:
        if condition.holds:
            places[Hex(*condition.holds)] = _("the middle of the ring")
        elif condition.reaches and condition in mission.lose:
            places[Hex(*condition.reaches)] = _("the enemy’s mark")
        elif condition.reaches:
            places[Hex(*condition.reaches)] = _("the mark")
    return places


def _plan_ends(seen: Observation, ship: SeenShip) -> list[tuple[Hex, str]]:
    orders = possible_orders(seen, ship)
    ends = []
    for index, order in enumerate(orders):
        text = _("{ship} comes here", ship=ship_name(seen, ship.seat))
        if len(orders) > 1:
            text = labelled(plan_name(PlanId(ship.seat, index)), text)
        if order.destination != ship.known.at:
            ends.append((order.destination, text))
    return ends


def hex_contents(seen: Observation) -> defaultdict[Hex, list[str]]:
    """Returns what is on each hex, the weightiest first."""
    contents = defaultdict(list)
    living = [ship for ship in seen.ships if ship.alive]
    for ship in living:
        name = ship_name(seen, ship.seat)
        text = _("{ship} was last seen here", ship=name)
        if ship.position:
            text = in_a_row(name, relation_to_player(seen, ship), shields_words(seen, ship))
        contents[ship.known.at].append(text)
    for mine in seen.mines:
        contents[mine.at].append(action_name(seen.theme, mine.weapon))
    for place, terrain in seen.ground.terrain.items():
        contents[place].append(str(terrain.name))
    for place, text in goal_places(seen.mission).items():
        contents[place].append(text)
    for ship in living:
        for place, text in _plan_ends(seen, ship):
            contents[place].append(text)
    return contents
