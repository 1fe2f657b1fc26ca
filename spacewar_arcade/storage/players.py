"""The people who share this computer. `Folders` says where each one's files lie.

Someone who is alone needs no file here: they are the first player, who has no name yet.
"""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from spacewar_arcade.i18n import _, cmsg, msg
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.folders import FIRST_PLAYER, Folders
from spacewar_arcade.storage.formats import JsonFormat
from spacewar_arcade.storage.problems import InputError, ProblemError, suggest
from spacewar_arcade.storage.write_queue import WriteQueue

LONGEST_NAME = 16
MOST_PLAYERS = 40
MOST_PROFILES = 200  # with those who were removed, and those whom backups have brought
_LONGEST_STORED_NAME = 200
FIGURES = (
    "robot",
    "cat",
    "owl",
    "alien",
    "fox",
    "frog",
    "panda",
    "ghost",
    "penguin",
    "rabbit",
    "astronaut",
    "octopus",
)


def picture_of(figure: str) -> str:
    return f"assets/images/figures/{figure}.png"


def tidy_name(typed: str) -> str:
    """Returns a name as it is stored: on one line, with single spaces, and cut to length."""
    words = unicodedata.normalize("NFC", typed).split()
    return " ".join(words)[:LONGEST_NAME].rstrip()


def is_same_name(name: str, other: str) -> bool:
    return tidy_name(name).casefold() == tidy_name(other).casefold()


@dataclass(frozen=True)
class Profile:
    """One person. Their id names their folders, and is never given to anyone else."""

    id: Annotated[int, Field(ge=FIRST_PLAYER, le=1_000_000)]
    name: Annotated[str, Field(max_length=_LONGEST_STORED_NAME)] = ""
    figure: str = FIGURES[0]
    # Saves and results know a seat by its name, and must still find a player who has changed it.
    earlier_names: tuple[str, ...] = ()
    is_removed: bool = False  # Their files stay, so that they can be brought back.

    @property
    def shown_name(self) -> str:
        return self.name or _("Player {number}", number=self.id)

    @property
    def picture(self) -> str:
        return picture_of(self.figure if self.figure in FIGURES else FIGURES[0])


@dataclass(frozen=True)
class Household:
    """What `players.json` holds."""

    profiles: Annotated[tuple[Profile, ...], Field(max_length=MOST_PROFILES)] = ()
    last_id: int = FIRST_PLAYER  # The window opens for this player.

    def with_profile(self, profile: Profile) -> "Household":
        """Returns a copy in which the profile is added, or replaces the one with its id."""
        by_id = {other.id: other for other in self.profiles}
        by_id[profile.id] = profile
        return replace(self, profiles=tuple(by_id.values()))


FORMAT = JsonFormat(value_type=Household, title=msg("the list of players"))


class Players:
    """The stored players. A change is made to what the file holds by then, or raises InputError."""

    def __init__(self, folders: Folders, queue: WriteQueue) -> None:
        self._folders = folders
        self._document = Document(queue, folders.players, FORMAT)
        stored = None
        try:
            stored = self._document.read()
        except ProblemError as error:
            queue.tell(msg("The players’ names are missing. {problem}", problem=error.problems[0]))
        self._household = self._with_unlisted(stored)

    def _with_unlisted(self, stored: Household | None) -> Household:
        """Adds everyone who has files but is not listed, so that a lost list loses only names."""
        household = stored or Household()
        listed = {profile.id for profile in household.profiles}
        for player_id in self._folders.player_ids():
            if player_id not in listed:
                household = household.with_profile(Profile(player_id))
        return household

    # Reading

    @property
    def everyone(self) -> tuple[Profile, ...]:
        """Returns all profiles, with those that were removed."""
        return self._household.profiles

    @property
    def present(self) -> list[Profile]:
        # Two windows may each have removed the other's player, but somebody has to play.
        present = [profile for profile in self.everyone if not profile.is_removed]
        return present or [self.everyone[0]]

    @property
    def removed(self) -> list[Profile]:
        present = self.present
        return [profile for profile in self.everyone if profile not in present]

    @property
    def last(self) -> Profile:
        """Returns whoever was chosen last, or else the first who is still here."""
        for profile in self.present:
            if profile.id == self._household.last_id:
                return profile
        return self.present[0]

    def by_id(self, player_id: int | None) -> Profile | None:
        return next((profile for profile in self.everyone if profile.id == player_id), None)

    def find(self, name: str) -> Profile | None:
        """Returns the player who has that name in any letter case, or else one who once had it."""
        for profile in self.present:
            if is_same_name(name, profile.shown_name):
                return profile
        for profile in self.present:
            if any(is_same_name(name, earlier) for earlier in profile.earlier_names):
                return profile
        return None

    def named(self, name: str) -> Profile:
        """Like `find`, but raises InputError for a name that nobody has."""
        if profile := self.find(name):
            return profile
        names = [profile.shown_name for profile in self.present]
        raise InputError(suggest(msg("there is no player “{name}”", name=name), name, names))

    @property
    def free_figure(self) -> str:
        """Returns a figure that nobody has, as long as there is one."""
        taken = {profile.figure for profile in self.present}
        return next((figure for figure in FIGURES if figure not in taken), FIGURES[0])

    # Changing

    def add(self, name: str, figure: str) -> Profile:
        name = tidy_name(name)

        def add(household: Household) -> Household:
            _check_room(household)
            new_id = _next_id(household)
            _check_name(household, name, new_id)
            return _all_named(household.with_profile(Profile(new_id, name, figure)))

        self._change(add)
        return self.everyone[-1]

    def adopt(self, profile: Profile, in_place_of: int | None = None) -> Profile:
        """Adds a player from another computer, under a new id or that of one who never played."""

        def adopt(household: Household) -> Household:
            player_id = in_place_of or _next_id(household)
            return _all_named(household.with_profile(replace(profile, id=player_id)))

        self._change(adopt)
        return self.by_id(in_place_of) or self.everyone[-1]

    def edit(self, player_id: int, name: str, figure: str) -> None:
        name = tidy_name(name)

        def edit(household: Household) -> Household:
            _check_name(household, name, player_id)
            old = _profile_in(household, player_id)
            earlier = old.earlier_names
            is_renamed = old.name and old.name != name
            if is_renamed and old.name not in earlier:
                earlier = (*earlier, old.name)
            edited = replace(old, name=name, figure=figure, earlier_names=earlier)
            return household.with_profile(edited)

        self._change(edit)

    def remove(self, player_id: int) -> None:
        """Takes a player off the launcher. Their files and results stay where they are."""

        def remove(household: Household) -> Household:
            profile = _profile_in(household, player_id)
            return household.with_profile(replace(profile, is_removed=True))

        self._change(remove)

    def bring_back(self, player_id: int) -> None:
        def bring_back(household: Household) -> Household:
            _check_room(household)
            profile = _profile_in(household, player_id)
            return household.with_profile(replace(profile, is_removed=False))

        self._change(bring_back)

    def remember_as_last(self, player_id: int) -> None:
        with suppress(InputError):  # A list from a newer release is left alone.
            self._change(lambda household: replace(household, last_id=player_id))

    def _change(self, change: Callable[[Household], Household]) -> None:
        try:
            self._document.read_or_set_aside()
            changed = self._document.update(lambda stored: change(self._with_unlisted(stored)))
        except ProblemError as error:
            why = msg("The players cannot be saved: {reason}.", reason=error.problems[0].message)
            raise InputError(why) from None
        self._household = self._with_unlisted(changed)


def _profile_in(household: Household, player_id: int) -> Profile:
    for profile in household.profiles:
        if profile.id == player_id:
            return profile
    return Profile(player_id)  # The list was lost since this player was read from it.


def _next_id(household: Household) -> int:
    """Raises InputError if the list could not be read again with one more profile."""
    if len(household.profiles) >= MOST_PROFILES:
        raise InputError(cmsg("A computer can have {limit} players.", limit=MOST_PROFILES))
    return max(profile.id for profile in household.profiles) + 1


def _all_named(household: Household) -> Household:
    """Once there are several players, each needs a name by which a seat can know them."""
    if len(household.profiles) == 1:
        return household
    named = tuple(replace(profile, name=profile.shown_name) for profile in household.profiles)
    return replace(household, profiles=named)


def _check_room(household: Household) -> None:
    present = [profile for profile in household.profiles if not profile.is_removed]
    if len(present) >= MOST_PLAYERS:
        raise InputError(cmsg("A computer can have {limit} players.", limit=MOST_PLAYERS))


def _check_name(household: Household, name: str, player_id: int) -> None:
    if not name:
        raise InputError(msg("Type a name first."))
    for other in household.profiles:
        if other.id == player_id or not is_same_name(name, other.shown_name):
            continue
        if other.is_removed:
            raise InputError(msg("{name} was removed, and can be brought back.", name=other.name))
        raise InputError(msg("Someone is called {name} already.", name=other.shown_name))
