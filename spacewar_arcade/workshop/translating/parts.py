"""The parts into which the game's texts fall, so that a translator can finish one at a time.

An entry of the template has a comment for each screen that shows it, such as "Hangman: A round".
The words before the colon name the part.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from polib import POEntry

from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.i18n import Message, msg, pmsg
from spacewar_arcade.storage.problems import InputError, suggest

ALL = "all"  # This is typed in place of a part's id, to mean every part.
# A catalog that is for some parts only lists their ids in this line of its header.
PARTS_HEADER = "X-Parts"


@dataclass(frozen=True)
class Part:
    id: str
    title: Message

    def comment(self, screen: str) -> str:
        return f"{self.title.id}: {screen}"


LAUNCHER = Part("launcher", pmsg("part", "Launcher"))
NETWORK = Part("network", pmsg("part", "Network play"))
MODS = Part("mods", pmsg("part", "Making mods"))
COMMAND_LINE = Part("command-line", pmsg("part", "Command line"))
# The pause menu and its like count towards the launcher and towards each game.
EVERY_GAME = Part("every-game", Message("Every game"))


def game_part(game_id: str) -> Part:
    return Part(game_id, INFOS[game_id].title)


def all_parts() -> list[Part]:
    """Lists the parts in the order in which players meet them."""
    return [LAUNCHER, *map(game_part, INFOS), NETWORK, MODS, COMMAND_LINE]


def parts_of(entry: POEntry, parts: Iterable[Part]) -> list[Part]:
    """Returns those of the parts in which an entry of the template is shown."""

    def is_named(part: Part) -> bool:
        line_start = "\n" + part.comment(screen="")
        return line_start in "\n" + entry.comment

    is_in_every_game = is_named(EVERY_GAME)
    found = []
    for part in parts:
        has_shared_screens = part is LAUNCHER or part.id in INFOS
        if is_named(part) or (is_in_every_game and has_shared_screens):
            found.append(part)
    return found


def parts_named(ids: Iterable[str]) -> list[Part]:
    """Returns the parts that a user has named, in their usual order."""
    parts = all_parts()
    known = [*(part.id for part in parts), ALL]
    named = _tidy_ids(ids)
    for name in named:
        if name not in known:
            raise InputError(suggest(msg("there is no part “{name}”", name=name), name, known))
    return [part for part in parts if part.id in named or ALL in named]


def ids_in_header(header: dict[str, str]) -> list[str]:
    return _tidy_ids([header.get(PARTS_HEADER, "")])


def parts_in_header(header: dict[str, str]) -> list[Part]:
    """Returns the parts that a catalog is for. Unless it names a known one, it is for all."""
    named = ids_in_header(header)
    return [part for part in all_parts() if part.id in named] or all_parts()


def header_with_parts(header: dict[str, str], parts: list[Part]) -> dict[str, str]:
    if parts == all_parts():
        return {name: value for name, value in header.items() if name != PARTS_HEADER}
    return header | {PARTS_HEADER: ", ".join(part.id for part in parts)}


def _tidy_ids(written: Iterable[str]) -> list[str]:
    """Splits lists such as "Launcher, final_hope" into ids."""
    names = [name.strip() for text in written for name in text.lower().split(",")]
    return [name.replace("_", "-").replace(" ", "-") for name in names if name]
