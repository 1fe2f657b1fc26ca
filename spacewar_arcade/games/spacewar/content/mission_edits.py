"""Changes to the ships, goals and events in a mission's document.

`key` names a list in a mapping, such as the document's `ships` or an event's `effects`.
"""

from itertools import count

from spacewar_arcade.content.yaml.yaml_editing import YamlData, on_one_line
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Condition, Mission
from spacewar_arcade.games.spacewar.rules.data.numbers import Place

GOALS = ("defeated", "destroyed", "hit", "below", "reaches", "holds", "turns")
MEDALS = (*GOALS, "unhurt", "within")


def kind_of(goal: Condition) -> str:
    return next(kind for kind in (*MEDALS, "has", "variable") if getattr(goal, kind) is not None)


def _listed(mapping: YamlData, key: str) -> YamlData:
    """Returns the list under a key. An author may have written one entry alone, or nothing."""
    written = mapping.get(key)
    if not isinstance(written, list):
        mapping[key] = [written] if written else []
        mapping.ca.items.pop(key, None)  # The entry has that comment too.
    return mapping[key]


def entry(mapping: YamlData, key: str, index: int) -> YamlData:
    """Returns one entry of the list under a key."""
    return _listed(mapping, key)[index]


def put(mapping: YamlData, key: str, index: int, new: dict[str, object] | None) -> None:
    """Replaces that entry of a list, or adds one at its end. None takes the entry out."""
    entries = _listed(mapping, key)
    if new is None:
        del entries[index]
    elif index < len(entries):
        entries[index] = on_one_line(new)
    else:
        entries.append(on_one_line(new))


def update(mapping: YamlData, changes: dict[str, object]) -> None:
    """Sets some keys. A value of None takes its key out."""
    for name, value in changes.items():
        if value is None:
            mapping.pop(name, None)
        else:
            mapping[name] = on_one_line(value)


def alter(mapping: YamlData, key: str, index: int, changes: dict[str, object]) -> None:
    """Sets some keys of that entry of a list."""
    update(entry(mapping, key, index), changes)


def id_of(document: YamlData, mission: Mission, seat: int) -> str:
    """Returns a ship's id. One that has none is given one."""
    taken = {ship.id for ship in mission.ships}
    numbered = (f"ship-{number}" for number in count(seat + 1))
    ship_id = mission.ships[seat].id
    if ship_id is None:
        ship_id = next(name for name in numbered if name not in taken)
        alter(document, "ships", seat, {"id": ship_id})
    return ship_id


def condition_at(document: YamlData, key: str, index: int) -> YamlData:
    """Returns the mapping with the keys of a goal, or of an event's condition."""
    written = entry(document, key, index)
    return written.get("when", written)


def put_condition(
    document: YamlData, mission: Mission, key: str, index: int, kind: str, seat: int, at: Place
) -> None:
    """Makes a goal or an event wait for that kind of thing, about that ship or side and place."""
    side = mission.ships[seat].side
    # The numbers are only a start, which the author then adjusts.
    forms: dict[str, dict[str, object]] = {
        "defeated": {"defeated": side},
        "holds": {"side": side, "holds": at, "for": 3},
        "turns": {"turns": 1 if key == "events" else 8},
        "within": {"within": 8},
    }
    if kind in forms:
        condition = forms[kind]
    elif kind == "reaches":
        condition = {"ship": id_of(document, mission, seat), "reaches": at}
    elif kind == "below":
        condition = {"ship": id_of(document, mission, seat), "below": 20}
    else:
        condition = {kind: id_of(document, mission, seat)}
    if key == "events" and index < len(mission.events):  # The rest of the event stays.
        old_keys = [field.alias or name for name, field in Condition.model_fields.items()]
        update(condition_at(document, key, index), dict.fromkeys(old_keys) | condition)
    else:
        put(document, key, index, condition)


def usual_seat(mission: Mission, key: str, kind: str) -> int:
    """Returns the ship that a new goal is most likely about."""
    is_a_loss = key == "lose"
    is_good_for_the_ship = kind in ("reaches", "holds", "unhurt")
    is_about_our_side = is_good_for_the_ship != is_a_loss
    seats = [
        seat
        for seat, ship in enumerate(mission.ships)
        if (ship.side == mission.own_side) == is_about_our_side
    ]
    # A win is most likely about the player's own ship, and a loss about one that it guards.
    likeliest = [seat for seat in seats if (mission.ships[seat].pilot == PLAYER) != is_a_loss]
    if likeliest:
        return likeliest[0]
    return seats[0] if seats else 0
