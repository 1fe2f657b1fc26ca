"""The rules of a career: experience, ranks, bonus points and statistics."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict
from datetime import date
from itertools import chain, repeat
from typing import Literal

from spacewar_arcade.games.spacewar.career.character import SLOTS, Character, Opponent, PastBattle
from spacewar_arcade.games.spacewar.lineup import Slot
from spacewar_arcade.games.spacewar.options import BOTS, WING
from spacewar_arcade.games.spacewar.rules.data.numbers import Numbers
from spacewar_arcade.games.spacewar.rules.data.theme import ANY_RACE, SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.scoring import winnings
from spacewar_arcade.games.spacewar.rules.ships.upgrades import (
    PARTS,
    base_stats,
    has_room,
    stepped,
    upgrade_of,
)
from spacewar_arcade.games.spacewar.rules.state import Entrant
from spacewar_arcade.i18n import Message, msg

RECENT_BATTLES = 20


def new_character(name: str, ship: str, theme_id: str, theme: Theme, race: str) -> Character:
    has_teams = False
    first_opponent = (theme.rules.ranks[0].id, ANY_RACE)
    fields = {
        "name": name,
        "ship": ship,
        "theme": theme_id,
        "race": race,
        "xp": 0,
        "battle_settings": (has_teams, first_opponent, None, None),
    }
    return Character.model_validate(fields | asdict(base_stats(theme.rules)))


def rank_of(rules: Numbers, xp: int) -> int:
    reached = [index for index, rank in enumerate(rules.ranks) if xp >= rank.xp]
    return max(reached, default=0)


def to_next_rank(rules: Numbers, xp: int) -> tuple[float, int] | None:
    """Returns the share of the way done and the experience still needed, or None at the top."""
    rank = rank_of(rules, xp)
    if rank + 1 == len(rules.ranks):
        return None
    low = rules.ranks[rank].xp
    high = rules.ranks[rank + 1].xp
    return max(0, xp - low) / (high - low), high - xp


def points_in(rules: Numbers, character: Character, part: str) -> int:
    """Returns how many bonus points are spent on that part of the ship."""
    gained: int = getattr(character, part) - getattr(rules.ship, part)
    return max(0, gained // upgrade_of(rules, part).step)


def points_spent(rules: Numbers, character: Character) -> int:
    return sum(points_in(rules, character, part) for part in PARTS)


def points_earned(rules: Numbers, character: Character) -> int:
    return rank_of(rules, character.xp) * rules.upgrades.per_rank


def most_points(rules: Numbers) -> int:
    return (len(rules.ranks) - 1) * rules.upgrades.per_rank


def bonus_points(rules: Numbers, character: Character) -> int:
    """Returns the points left to spend. A captain whom the original demoted has none."""
    return max(0, points_earned(rules, character) - points_spent(rules, character))


def upgrade_refusal(rules: Numbers, character: Character, part: str, steps: int) -> Message | None:
    if steps < 0:
        return None if points_in(rules, character, part) else msg("No points are spent on this.")
    if not has_room(rules, character.stats, part):
        return msg("This is at its limit.")
    if not bonus_points(rules, character):
        return msg("No bonus points are left. A promotion brings more.")
    return None


def upgraded(rules: Numbers, character: Character, part: str, steps: int) -> Character:
    if upgrade_refusal(rules, character, part, steps):
        return character
    return character.but(**asdict(stepped(rules, character.stats, part, steps)))


def moved_to(character: Character, theme_id: str, theme: Theme, race: str) -> Character:
    """Moves a character to a theme. Upgrades that do not fit it come back as bonus points."""
    rules = theme.rules
    stats = base_stats(theme.rules)
    budget = points_earned(rules, character)
    spent = points_spent(rules, character)
    if spent <= min(budget + rules.upgrades.per_rank, most_points(rules)):
        budget = spent  # The original game may have demoted it since.
    for part in PARTS:
        for _ in range(min(budget, points_in(rules, character, part))):
            if has_room(rules, stats, part):
                stats = stepped(rules, stats, part, 1)
                budget -= 1
    return character.but(theme=theme_id, race=race, **asdict(stats))


def entrant(rules: Numbers, character: Character) -> Entrant:
    rank = rank_of(rules, character.xp)
    return Entrant(
        character.race,
        rank,
        captain=character.name,
        ship=character.ship,
        side=side_of(character) or None,
        build=character.stats,
    )


def side_of(character: Character) -> int:
    """Returns the captain's own side, or 0 for none."""
    return character.sides[0] if character.sides else 0


def slots_of(rules: Numbers, character: Character) -> list[Slot]:
    """Returns the character's opponents as the slots of the setup form."""
    sides = chain(character.sides[1:], repeat(0))
    return [_as_slot(rules, opponent, next(sides)) for opponent in character.opponents]


def _as_slot(rules: Numbers, opponent: Opponent, side: int) -> Slot:
    if opponent is None:
        return Slot("empty")
    if opponent == (SENTRY,):
        return Slot("sentry")
    rank_id, race = opponent[:2]
    bot = opponent[2] if len(opponent) > 2 else ""
    ranks = {rank.id.casefold(): index for index, rank in enumerate(rules.ranks)}
    rank = ranks.get(rank_id.casefold(), 0)
    if bot == WING:
        return Slot("wing", race, rank, side=side)
    return Slot("bot", race, rank, bot if bot in BOTS else None, side=side)


def _as_opponent(rules: Numbers, slot: Slot) -> Opponent:
    if slot.occupant == "sentry":
        return (SENTRY,)
    if not slot.has_race:
        return None
    rank_id = rules.ranks[slot.rank].id
    bot = WING if slot.occupant == "wing" else slot.bot
    return (rank_id, slot.race, bot) if bot else (rank_id, slot.race)


def with_slots(rules: Numbers, character: Character, slots: Sequence[Slot], side: int) -> Character:
    """Stores the opponents. One that was left alone stays as it is written in the file."""
    old_slots = slots_of(rules, character)
    opponents = []
    for index, slot in enumerate(slots):
        if index < len(old_slots) and slot == old_slots[index]:
            opponents.append(character.opponents[index])
        else:
            opponents.append(_as_opponent(rules, slot))
    sides = (side, *(slot.side for slot in slots))
    return character.but(
        battle_settings=(character.has_teams, *opponents[:SLOTS]),
        more_opponents=tuple(opponents[SLOTS:]),
        sides=sides if any(sides) else (),
    )


def with_teams(character: Character, teams: bool) -> Character:
    return character.but(battle_settings=(teams, *character.battle_settings[1:]))


def after_battle(character: Character, seen: Observation, match_id: str, day: date) -> Character:
    """Counts a finished battle, unless it has been counted."""
    outcome = seen.outcome
    me = seen.ships[seen.seat]
    if outcome is None or character.last_battle == match_id:
        return character
    points = outcome.scores[me.seat]
    tally = me.tally
    games = character.games + 1
    kills = Counter(character.kills)
    kills.update(seen.ships[seat].identity.race for seat in tally.kills)
    result: Literal["won", "lost", "draw"] = "draw"
    if outcome.winners:
        result = "won" if me.seat in outcome.winners else "lost"
    battle = PastBattle(day=day, result=result, points=points)

    def averaged(old: float, new: int) -> float:
        return round(old + (new - old) / games, 4)

    accuracy = character.accuracy
    for weapon, use in tally.uses.items():
        if seen.theme.weapons[weapon].kind == "device":  # It has nothing to hit.
            continue
        shots, hits = accuracy.get(weapon, (0, 0))
        accuracy[weapon] = shots + use.fired, hits + use.hits
    return character.with_accuracy(accuracy).but(
        xp=character.xp + max(0, points),
        games=games,
        average_points=averaged(character.average_points, points),
        average_shields=averaged(character.average_shields, max(0, me.shields)),
        kills=dict(kills),
        recent=(*character.recent, battle)[-RECENT_BATTLES:],
        last_battle=match_id,
    )


def without_statistics(character: Character) -> Character:
    return character.with_accuracy({}).but(
        games=0,
        average_points=0.0,
        average_shields=0.0,
        kills=dict.fromkeys(character.kills, 0),
        recent=(),
    )


def pay_for_a_win(rules: Numbers, character: Character, allies: Collection[int]) -> int:
    """Returns the points for a win, without those for damage. `allies` are indexes of slots."""
    slots = enumerate(slots_of(rules, character))
    losers = [slot.rank for index, slot in slots if slot.has_race and index not in allies]
    rank = rank_of(rules, character.xp)
    victory, rank_bonus = winnings(rules.points, rank, 1 + len(allies), losers)
    return victory + rank_bonus
