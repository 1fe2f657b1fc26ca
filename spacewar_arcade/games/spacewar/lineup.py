"""Who takes the seats beside the player's, as a setup screen has it.

A slot is one such seat, so slot 0 is seat 1. Slots are read from and written to the options, and
`entrants_and_players` makes a battle's ships of them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from spacewar_arcade.engine.options import NOBODY, PERSON, SeatChoice
from spacewar_arcade.engine.rules import HUMAN, Player
from spacewar_arcade.games.spacewar.content.setup import FIRST_SENTRY_SEAT
from spacewar_arcade.games.spacewar.options import BOTS, BY_RANK, WING, BattleOptions
from spacewar_arcade.games.spacewar.rules.data.mission import MOST_SHIPS
from spacewar_arcade.games.spacewar.rules.data.theme import ANY_RACE, SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import field_of
from spacewar_arcade.games.spacewar.rules.state import Entrant, Setup

Occupant = Literal["empty", "bot", "human", "sentry", "wing"]
_OCCUPANTS: dict[str, Occupant] = {NOBODY: "empty", PERSON: "human", SENTRY: "sentry", WING: "wing"}


@dataclass(frozen=True)
class Slot:
    occupant: Occupant = "empty"
    race: str = ANY_RACE
    rank: int = 0
    bot: str | None = None  # otherwise the rank decides
    name: str = ""
    side: int = 0  # 0 is none. A wingman is on its commander's side.

    @property
    def has_race(self) -> bool:
        return self.occupant not in ("empty", "sentry")


def may_hold_sentry(theme: Theme, index: int) -> bool:
    return theme.sentry is not None and index + 1 >= FIRST_SENTRY_SEAT


def without_missing(slot: Slot, theme: Theme) -> Slot:
    """Returns the slot without whatever this theme does not have."""
    return replace(
        slot,
        occupant="empty" if slot.occupant == "sentry" and not theme.sentry else slot.occupant,
        race=slot.race if slot.race in theme.choices else ANY_RACE,
        rank=min(slot.rank, len(theme.rules.ranks) - 1),
    )


def bot_of(slot: Slot, theme: Theme) -> str:
    return slot.bot or theme.rules.ranks[slot.rank].bot


def has_opponent(side: int, slots: Sequence[Slot]) -> bool:
    captains = (slot for slot in slots if slot.occupant in ("bot", "human"))
    return any(side == 0 or slot.side != side for slot in captains)


def entrants_and_players(
    theme: Theme, first: Entrant, slots: Sequence[Slot], is_open_field: bool = True
) -> tuple[list[Entrant], list[Player | None]]:
    """Returns the ships of a battle, and who plays each.

    In the original's battle of four seats and no sides, an empty slot leaves its corner free.
    """
    slots = [without_missing(slot, theme) for slot in slots]
    taken = [(seat, slot) for seat, slot in enumerate(slots, 1) if slot.occupant != "empty"]
    corners = field_of(theme.rules.field).corners
    has_sides = first.side or any(slot.side or slot.occupant == "wing" for _seat, slot in taken)
    uses_corners = (
        is_open_field and not has_sides and all(seat < len(corners) for seat, _slot in taken)
    )
    entrants = [first]
    players: list[Player | None] = [HUMAN]
    latest_captain = 0  # the seat that commands any wingman that follows
    for seat, slot in taken:
        at = corners[seat] if uses_corners else None
        entrant = Entrant(slot.race, slot.rank, captain=slot.name or None, at=at)
        if slot.occupant == "sentry":
            entrants.append(Entrant(SENTRY, at=at))
            players.append(None)
        elif slot.occupant == "wing":
            entrants.append(replace(entrant, commander=latest_captain))
            players.append(None)
        else:
            latest_captain = len(entrants)
            entrants.append(replace(entrant, side=slot.side or None))
            players.append(HUMAN if slot.occupant == "human" else Player(bot_of(slot, theme)))
    return entrants, players


def slots_in(options: BattleOptions) -> list[Slot]:
    """Reads the slots from options. Sentries asked for by number take the free seats."""
    slots = []
    sentries = options.sentries
    for seat, (who, name, race, side) in enumerate(options.seats[1:], 1):
        if who == NOBODY and seat >= FIRST_SENTRY_SEAT and sentries > 0:
            who = SENTRY
            sentries -= 1
        occupant = _OCCUPANTS.get(who, "bot")
        bot = who if who in BOTS else None
        slots.append(Slot(occupant, race or ANY_RACE, bot=bot, name=name, side=side))
    room = MOST_SHIPS - 1 - len(slots)
    return slots + [Slot("sentry")] * min(sentries, room)


def with_slots(options: BattleOptions, slots: Sequence[Slot], side: int) -> BattleOptions:
    """Writes the slots into options. `side` is the first seat's."""
    words = {occupant: who for who, occupant in _OCCUPANTS.items()}
    choices = [options.seats[0]._replace(side=side)]
    for slot in slots:
        who = (slot.bot or BY_RANK) if slot.occupant == "bot" else words[slot.occupant]
        choices.append(SeatChoice(who, slot.name, slot.race, slot.side))
    return options.seated(choices).but(sentries=0)


def slots_of(setup: Setup, players: Sequence[Player | None]) -> list[Slot]:
    """Works back from a battle to the slots that it was made of."""
    corners = field_of(setup.theme.rules.field).corners[1:]
    slots = [Slot()] * max(len(corners), len(players) - 1)
    for index, (entrant, player) in enumerate(zip(setup.entrants[1:], players[1:], strict=True)):
        place = corners.index(entrant.at) if entrant.at in corners else index
        occupant: Occupant
        if player:
            occupant = "bot" if player.bot else "human"
        else:
            occupant = "sentry" if entrant.commander is None else "wing"
        race = ANY_RACE if occupant == "sentry" else entrant.race
        bot = player.bot if player else None
        slots[place] = Slot(occupant, race, bot=bot, side=entrant.side or 0)
    return slots


def is_one_race(theme: Theme, first: str, slots: Sequence[Slot]) -> bool:
    """Whether it is certain already that teams by race would make a single team."""
    others = (without_missing(slot, theme).race for slot in slots if slot.has_race)
    return len({race for choice in (first, *others) for race in theme.races_in(choice)}) == 1


def allies_in(theme: Theme, race: str, side: int, slots: Sequence[Slot], teams: bool) -> set[int]:
    """Returns the indexes of the slots that are sure to be on the first seat's side."""
    allies = set()
    is_ally = True
    is_by_race = teams and not side and race in theme.races and not is_one_race(theme, race, slots)
    for index, slot in enumerate(slots):
        if slot.occupant in ("bot", "human"):
            if side:
                is_ally = slot.side == side
            else:
                is_ally = is_by_race and not slot.side and slot.race == race
        if slot.has_race and is_ally:  # A wingman goes with the captain above.
            allies.add(index)
    return allies
