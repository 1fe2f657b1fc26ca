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
    """Returns one winner's share of the victory, and its bonus for the losers' ranks."""
    ranks_above = sum(max(0, loser - rank) for loser in losers)
    return rules.victory // winners, rules.rank_step * ranks_above


def points(
    rules: PointRules, fleet: Sequence[Identity], seat: Seat, tally: Tally, winners: Sequence[Seat]
) -> Points:
    victory = 0
    rank_bonus = 0
    if seat in winners:
        losers = [
            who.rank
            for other, who in enumerate(fleet)
            if other not in winners and not who.is_sentry
        ]
        victory, rank_bonus = winnings(rules, fleet[seat].rank, len(winners), losers)
    return Points(
        damage=rules.damage * tally.dealt,
        friendly_fire=-rules.friendly_fire * tally.friendly_fire,
        victory=victory,
        rank_bonus=rank_bonus,
    )


def _winners(state: State) -> tuple[Seat, ...] | None:
    """Returns the winning seats, which are none in a draw, or None while the battle goes on."""
    sides = [ship.identity.own_side for ship in state.seated_ships]
    if mission := state.setup.mission:
        is_won = goals.is_won(state)
        if is_won is None:
            return None
        if is_won:
            return tuple(seat for seat, side in enumerate(sides) if side == mission.own_side)
        return tuple(seat for seat, side in enumerate(sides) if side != mission.own_side)
    sides_left = {
        ship.side for ship in state.seated_ships if ship.alive and not ship.identity.is_sentry
    }
    if len(sides_left) > 1 and state.turn <= state.setup.theme.rules.turn.limit:
        return None
    return tuple(seat for seat, side in enumerate(sides) if sides_left == {side})


def outcome(state: State) -> Outcome | None:
    rules = state.setup.theme.rules
    fleet = [ship.identity for ship in state.seated_ships]
    winners = _winners(state)
    if winners is None:
        return None
    scores = (
        points(rules.points, fleet, seat, ship.tally, winners).total
        for seat, ship in enumerate(state.seated_ships)
    )
    return Outcome(winners, tuple(scores))


def standings(scores: Sequence[int], fallen: Sequence[Seat]) -> list[Seat]:
    """Orders the seats: survivors by score, and then the dead, the most recent first."""
    survivors = [seat for seat in range(len(scores)) if seat not in fallen]
    return [*sorted(survivors, key=lambda seat: -scores[seat]), *reversed(fallen)]
