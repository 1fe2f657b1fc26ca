"""The one list of a game's bots. Options, flags, lobbies and matches all go by it."""

import re
from collections.abc import Iterable, Iterator, MutableMapping, Sequence
from pkgutil import resolve_name

from spacewar_arcade.engine.outside_bots import places
from spacewar_arcade.engine.outside_bots.places import BotPlace
from spacewar_arcade.engine.rules import Bot
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage import plugins
from spacewar_arcade.storage.problems import suggest

_VALID_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
# These mean something else where a seat is chosen.
_SEAT_WORDS = ("human", "nobody", "empty", "local", "guest", "bot", "wing", "sentry")


def no_such_bot(name: str, known: Iterable[str]) -> Message:
    """Says that no bot has that name, and suggests the nearest of the known ones."""
    return suggest(msg("there is no bot “{name}”", name=name), name, known)


class BotRegistry(MutableMapping[str, Bot]):
    """Maps a bot's name to the bot. A program can add its own by assigning it.

    A name that a save, a mod or a peer gives is only ever looked up here, and so loads no code but
    what the user has installed or typed.
    """

    def __init__(
        self, package: str = "", ladder: Sequence[str] = (), /, **bots: tuple[Message, str]
    ) -> None:
        """Each bot has its title, and its place within the package as `module:name`.

        Its code is imported when it is first asked for, since the launcher needs only the names.
        The ladder has the bots from the weakest up, if that is not the order of the list.
        """
        self.game_id = ""  # Installed packages offer their bots under it.
        self._ladder = list(ladder or bots)
        self._titles = {name: title for name, (title, _place) in bots.items()}
        self._bots: dict[str, Bot | BotPlace | str] = {
            name: f"{package}.{place}" for name, (_title, place) in bots.items()
        }

    def _installed(self) -> dict[str, BotPlace]:
        found = {}
        for entry in plugins.installed(plugins.BOTS_GROUP):
            game_id, _dot, name = entry.name.lower().partition(".")
            module, _colon, function = entry.value.partition(":")
            is_free = name not in self._bots and name not in _SEAT_WORDS
            if game_id == self.game_id and is_free and _VALID_NAME.fullmatch(name):
                found[name] = BotPlace(module.strip(), function.strip())
        return found

    def _all(self) -> dict[str, Bot | BotPlace | str]:
        return self._bots | self._installed()

    def __getitem__(self, name: str) -> Bot:
        entry = self._all()[name]
        if isinstance(entry, BotPlace):
            return places.load(entry)
        if isinstance(entry, str):
            bot: Bot = resolve_name(entry)
            return bot
        return entry

    def __setitem__(self, name: str, bot: Bot) -> None:
        self._bots[name] = bot

    def __delitem__(self, name: str) -> None:
        del self._bots[name]

    def __contains__(self, name: object) -> bool:
        return name in self._bots or name in self._installed()

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    def is_built_in(self, name: str) -> bool:
        entry = self._bots.get(name)
        return isinstance(entry, str) and entry.startswith("spacewar_arcade.")

    def place_of(self, name: str) -> BotPlace | None:
        """Returns where the code is of a bot that the user has installed or typed."""
        entry = self._all().get(name)
        return entry if isinstance(entry, BotPlace) else None

    @property
    def own_names(self) -> list[str]:
        """Names the game's own bots, which are all that a mod or a server's guest may ask for."""
        return [name for name in self._bots if name in self._titles or not self.place_of(name)]

    def add_place(self, place: BotPlace) -> str:
        """Adds a bot that the user has typed, and returns a name for it that no other has."""
        name = place.short_name
        number = 1
        while name in _SEAT_WORDS or (name in self and self.place_of(name) != place):
            number += 1
            name = f"{place.short_name}-{number}"
        self.put_place(name, place)
        return name

    def put_place(self, name: str, place: BotPlace) -> None:
        self._bots[name] = place

    def title(self, name: str) -> Message | str:
        """Returns what players call the bot. One with no title goes by its name."""
        return self._titles.get(name, name)

    @property
    def titles(self) -> dict[str, Message | str]:
        return {name: self.title(name) for name in self}

    def strength(self, name: str) -> int:
        """Returns the bot's rung on the ladder. One that a program has added stands above all."""
        return self._ladder.index(name) if name in self._ladder else len(self._ladder)

    def neighbour(self, name: str, is_up: bool) -> str | None:
        """Returns the next stronger or weaker bot on the ladder, if there is one."""
        if name not in self._ladder:
            return None
        rung = self.strength(name) + (1 if is_up else -1)
        return self._ladder[rung] if 0 <= rung < len(self._ladder) else None
