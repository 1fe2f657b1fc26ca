"""For `sim --mission`: why games were lost, and what did the damage."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from spacewar_arcade.engine.parts.simulation import SimReport
from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.data.mission import PLAYER, Condition, Mission
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.state import State
from spacewar_arcade.games.spacewar.wording.goal_words import condition_text
from spacewar_arcade.i18n import _, number, pgettext


class Defeat(NamedTuple):
    reason: Literal["ships", "condition", "limit"]
    condition: Condition | None = None


class DamageSource(NamedTuple):
    cause: str  # weapon, ability, terrain, event, collision, aground or explosion
    id: str = ""  # of the weapon, the ability or the terrain


@dataclass(frozen=True)
class PostMortem:
    """What one game of a mission came to. Damage to spawned ships is left out."""

    loss: Defeat | None
    to_players_side: Counter[DamageSource]
    to_others: Counter[DamageSource]

    @classmethod
    def of(cls, mission: Mission, turns: Sequence[Turn], state: State) -> "PostMortem":
        post_mortem = cls(_loss_in(mission, state), Counter(), Counter())
        for turn in turns:
            for source, seat, damage in _damage_in(turn):
                entry = mission.entry_of(seat)
                if entry and entry.side == mission.own_side:
                    post_mortem.to_players_side[source] += damage
                elif entry:
                    post_mortem.to_others[source] += damage
        return post_mortem


def _loss_in(mission: Mission, state: State) -> Defeat | None:
    """Returns why a mission was lost. A condition comes first, since it says the most."""
    if goals.is_won(state):
        return None
    for condition in mission.lose:
        if goals.is_met(mission, state.progress, condition):
            return Defeat("condition", condition)
    ships = zip(state.seated_ships, mission.ships, strict=True)
    if all(ship.is_lost for ship, entry in ships if entry.pilot == PLAYER):
        return Defeat("ships")
    return Defeat("limit")


def _damage_in(turn: Turn) -> Iterator[tuple[DamageSource, int, int]]:
    """Yields each source of damage, with the victim's seat and the amount."""
    for hit in turn.all_hits:
        if hit.cause not in ("effect", "terrain"):
            yield DamageSource(hit.cause, hit.source), hit.seat, hit.damage
    # Only an effect's consequence tells whether a weapon, an ability or an event is behind it.
    for effect in turn.consequences:
        if effect.verb == "damage":
            yield DamageSource(effect.origin.kind, effect.origin.id), effect.seat, effect.amount


def _loss_text(theme: Theme, mission: Mission, defeat: Defeat) -> str:
    if defeat.condition is None:
        return _("The player has no ship left") if defeat.reason == "ships" else _("Out of turns")
    names = [entry.name or entry.id for entry in mission.ships]
    if (
        variable := defeat.condition.variable
    ):  # An author is told even of one that players never see.
        return _("{name} reaches {least}", name=variable, least=defeat.condition.at_least)
    return condition_text(theme, mission, names, defeat.condition)


def why_lost(state: State) -> str:
    """Says why a finished mission was lost. It is empty if it was won."""
    mission = state.setup.mission
    assert mission
    defeat = _loss_in(mission, state)
    return _loss_text(state.setup.theme, mission, defeat) if defeat else ""


def _source_cells(theme: Theme, source: DamageSource) -> list[str]:
    """Returns the kind of a source, and its name."""
    if source.cause == "weapon":
        return [_("Weapon"), str(theme.weapons[source.id].name)]
    if source.cause == "ability":
        return [_("Ability"), str(theme.abilities[source.id].name)]
    if source.cause == "terrain":
        return [_("Terrain"), str(theme.terrain[source.id].name)]
    kinds = {
        "event": pgettext("damage", "Events"),
        "collision": pgettext("damage", "Collisions"),
        "aground": pgettext("damage", "Running aground"),
        "explosion": pgettext("damage", "Explosions"),
    }
    return [kinds[source.cause], ""]


def _loss_data(defeat: Defeat, games: int) -> dict[str, Any]:
    data: dict[str, Any] = {"reason": defeat.reason, "games": games}
    if defeat.condition:
        data["condition"] = defeat.condition.model_dump(
            mode="json", by_alias=True, exclude_none=True
        )
    return data


def report(theme: Theme, mission: Mission, games: Sequence[PostMortem]) -> SimReport:
    losses = Counter(game.loss for game in games if game.loss).most_common()
    loss_table = [[_("Why it was lost"), pgettext("count", "Games")]]
    loss_table += [[_loss_text(theme, mission, loss), number(count)] for loss, count in losses]

    to_players_side = sum((game.to_players_side for game in games), Counter[DamageSource]())
    to_others = sum((game.to_others for game in games), Counter[DamageSource]())
    damage_table = [[_("Damage in an average game"), "", _("To the player's side"), _("To others")]]
    damage = []
    for source, _total in (to_players_side + to_others).most_common():
        ours = round(to_players_side[source] / len(games), 1)
        theirs = round(to_others[source] / len(games), 1)
        damage.append(source._asdict() | {"to_players_side": ours, "to_others": theirs})
        damage_table.append([*_source_cells(theme, source), number(ours), number(theirs)])

    data = {"losses": [_loss_data(loss, count) for loss, count in losses], "damage": damage}
    tables = [table for table in (loss_table, damage_table) if len(table) > 1]
    return SimReport(data, details=tables)
