"""A mission's conditions in the player's words."""

from collections.abc import Sequence

from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.data.mission import Condition, Mission
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.state import MissionProgress
from spacewar_arcade.i18n import _, ngettext, number


def condition_text(
    theme: Theme, mission: Mission, names: Sequence[object], condition: Condition
) -> str:
    """Puts a condition into words. `names` are the ships' names, by seat."""
    ship = names[mission.seat_of(condition.ship_id)] if condition.ship_id else ""
    is_ours = mission.own_side in (condition.side, condition.defeated)
    sides = {member.side for member in mission.ships}
    if condition.variable:
        variable = (theme.variables | mission.variables).get(condition.variable)
        if not (variable and variable.name):
            return _("A hidden goal is reached")
        return _("{name}: at least {least}", name=variable.name, least=condition.at_least)
    if condition.has:
        return _("{ship} has {name}", ship=ship, name=theme.abilities[condition.has].name)
    if condition.turns == 0:
        return _("The battle begins")
    if condition.turns:
        return ngettext("{count} turn passes", "{count} turns pass", condition.turns)
    if condition.within:
        return ngettext("Won within {count} turn", "Won within {count} turns", condition.within)
    if condition.unhurt:
        return _("{ship} takes no damage", ship=ship)
    if condition.below is not None:
        return _("{ship} falls below {shields}", ship=ship, shields=condition.below)
    if condition.destroyed:
        return _("{ship} is destroyed", ship=ship)
    if condition.hit:
        return _("{ship} is hit", ship=ship)
    if condition.reaches:
        return _("{ship} ends a turn on the mark", ship=ship)
    if condition.lasting and is_ours:
        return ngettext(
            "Your side alone holds the ring for {count} turn",
            "Your side alone holds the ring for {count} turns",
            condition.lasting,
        )
    if condition.lasting and len(sides) == 2:
        return ngettext(
            "The enemy alone holds the ring for {count} turn",
            "The enemy alone holds the ring for {count} turns",
            condition.lasting,
        )
    if condition.lasting:
        return ngettext(
            "Side {number} alone holds the ring for {count} turn",
            "Side {number} alone holds the ring for {count} turns",
            condition.lasting,
            number=condition.side,
        )
    if is_ours:
        return _("Your side is defeated")
    if sides == {mission.own_side, condition.defeated}:
        return _("Every enemy is destroyed")
    return _("Side {number} is defeated", number=condition.defeated)


def condition_count(mission: Mission, progress: MissionProgress, condition: Condition) -> str:
    """Returns progress such as “2/5”, or nothing for a condition that is met at a stroke."""
    now = goals.count_of(mission, progress, condition)
    most = goals.needed(mission, condition)
    return f"{number(now)}/{number(most)}" if most > 1 else ""
