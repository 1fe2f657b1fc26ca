"""Says which people sit in the seats that are played at this computer.

A seat holds a name. If one of the players has that name, the seat is theirs, and anyone else is a
guest. A guest may have no name.
"""

from collections.abc import Sequence
from contextlib import suppress

from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.players import Profile, is_same_name
from spacewar_arcade.storage.problems import InputError


def is_nameless(home: Home) -> bool:
    """Says whether the player is alone on this computer, and has never given a name."""
    return not home.player.name and len(home.players.present) == 1


def take_name(home: Home, name: str) -> None:
    """Gives a name to a player who has none yet, so that they are not asked again."""
    if is_nameless(home):
        with suppress(InputError):  # The name still serves for this match.
            home.players.edit(home.player.id, name, home.player.figure)


def seated_names(home: Home, remembered: Sequence[str]) -> list[str]:
    """Returns the names for these people's seats, from those that were chosen last.

    Someone who plays alone is whoever is playing, and so is a first seat that has no name.
    """
    if len(remembered) == 1 and not is_nameless(home):
        return [home.player.shown_name]
    names: list[str] = []
    for written in remembered:
        player = home.players.find(written)
        name = player.shown_name if player else written  # They may have changed it since.
        is_seated_already = any(is_same_name(name, earlier) for earlier in names)
        names.append("" if is_seated_already else name)
    is_first_seat_free = bool(names) and not names[0]
    if is_first_seat_free and not is_nameless(home) and home.player.shown_name not in names:
        names[0] = home.player.shown_name
    return names


def player_in(home: Home, names: Sequence[str], place: int) -> Profile | None:
    """Returns the player who has that place among the people, or None for a guest."""
    if place == 0 and is_nameless(home):
        return home.player
    return home.players.find(names[place])


def with_name_in(names: Sequence[str], place: int, name: str) -> list[str]:
    """Puts someone in that place. If they have another one already, the two people swap."""
    changed = list(names)
    for other, other_name in enumerate(names):
        if name and is_same_name(name, other_name):
            changed[other] = names[place]
    changed[place] = name
    return changed
