"""The one list of a game's bots. Options, flags, lobbies and matches all go by it."""

from collections.abc import Iterator, MutableMapping, Sequence
from pkgutil import resolve_name

from spacewar_arcade.engine.rules import Bot
from spacewar_arcade.i18n import Message


class BotRegistry(MutableMapping[str, Bot]):
    """Maps a bot's name to the bot. A program can add its own by assigning it."""

    def __init__(
        self, package: str = "", ladder: Sequence[str] = (), /, **bots: tuple[Message, str]
    ) -> None:
        """Each bot has its title, and its place within the package as `module:name`.

        Its code is imported when it is first asked for, since the launcher needs only the names.
        The ladder has the bots from the weakest up, if that is not the order of the list.
        """
        self._ladder = list(ladder or bots)
        self._titles = {name: title for name, (title, _place) in bots.items()}
        self._bots: dict[str, Bot | str] = {
            name: f"{package}.{place}" for name, (_title, place) in bots.items()
        }

    def __getitem__(self, name: str) -> Bot:
        entry = self._bots[name]
        bot: Bot = resolve_name(entry) if isinstance(entry, str) else entry
        return bot

    def __setitem__(self, name: str, bot: Bot) -> None:
        self._bots[name] = bot

    def __delitem__(self, name: str) -> None:
        del self._bots[name]

    def __contains__(self, name: object) -> bool:
        return name in self._bots

    def __iter__(self) -> Iterator[str]:
        return iter(self._bots)

    def __len__(self) -> int:
        return len(self._bots)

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
