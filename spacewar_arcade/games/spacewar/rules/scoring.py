"""When a battle is over, and what each ship earned."""

from collections.abc import Sequence
from dataclasses import dataclass

from spacewar_arcade.engine.rules import Outcome, Seat
from spacewar_arcade.games.spacewar.rules import goals
from spacewar_arcade.games.spacewar.rules.data.numbers import PointRules
from spacewar_arcade.games.spacewar.rules.state import Identity, State, Tally


@dataclass(frozen=True)
class Points:
    damage: int
    friendly_fire: int  # zero or less
    victory: int
    rank_bonus: int

    @property
    def total(self) -> int:
        return self.damage + self.friendly_fire + self.victory + self.rank_bonus


def winnings(rules: PointRules, rank: int, winners: int, losers: Sequence[int]) -> tuple[int, int]:
    """A share of the victory, and the bonus for the losers' ranks."""
    return rules.victory // winners, rules.rank_step * sum(max(0, own - rank) for own in losers)


def points(
    rules: PointRules, fleet: Sequence[Identity], seat: Seat, tally: Tally, winners: Sequence[Seat]
) -> Points:
    losers = [who.rank for n, who in enumerate(fleet) if n not in winners and not who.is_sentry]
    won = winnings(rules, fleet[seat].rank, len(winners), losers) if seat in winners else (0, 0)
    return Points(rules.damage * tally.dealt, -rules.friendly_fire * tally.friendly_fire, *won)


def _winners(state: State) -> tuple[Seat, ...] | None:
    ships, mission = list(enumerate(state.ships)), state.setup.mission
    if mission:
        if (is_won := goals.is_won(state)) is None:
            return None
        return tuple(n for n, s in ships if (s.identity.side == mission.own_side) == is_won)
    sides = {s.identity.side for s in state.ships if s.alive and not s.identity.is_sentry}
    if len(sides) > 1 and state.turn <= state.setup.theme.rules.turn.limit:
        return None
    return tuple(seat for seat, ship in ships if sides == {ship.identity.side})


def outcome(state: State) -> Outcome | None:
    rules = state.setup.theme.rules
    fleet, winners = [ship.identity for ship in state.ships], _winners(state)
    if winners is None:
        return None
    scores = (
        points(rules.points, fleet, seat, ship.tally, winners).total
        for seat, ship in enumerate(state.ships)
    )
    return Outcome(winners, tuple(scores))


def standings(scores: Sequence[int], fallen: Sequence[Seat]) -> list[Seat]:
    """Survivors, best first, then the dead, most recent first."""
    survivors = [seat for seat in range(len(scores)) if seat not in fallen]
    return [*sorted(survivors, key=lambda seat: -scores[seat]), *reversed(fallen)]
