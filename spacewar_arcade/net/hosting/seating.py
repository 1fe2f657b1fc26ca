"""Who sits at a hosted table, and keeping that on disk beside its match."""

import hashlib
import json
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path

from spacewar_arcade.engine.codec import from_json, to_json
from spacewar_arcade.engine.options import LONGEST_NAME, Value
from spacewar_arcade.engine.saves import reading
from spacewar_arcade.net.certificates import host_context
from spacewar_arcade.net.hosting.door import new_code
from spacewar_arcade.net.protocol import Hello, Occupant
from spacewar_arcade.storage.files import cannot_write, remove, write_atomically
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import ProblemError, newer_release
from spacewar_arcade.storage.text import read_text

VERSION = 1


@dataclass(eq=False)
class Chair:
    occupant: Occupant
    name: str = ""
    bot: str | None = None  # its own, or one that stands in for its guest
    pick: str = ""
    token: str = ""  # what its guest shows to get it back; empty while it is free
    side: int = 0

    def free(self) -> None:
        self.name, self.bot, self.token = "", None, ""


@dataclass
class Seating:
    game: str
    code: str
    bind: str
    port: int
    chairs: list[Chair]
    options: dict[str, Value | None] = field(default_factory=dict)
    version: int = VERSION

    def own_chair(self, hello: Hello, present: set[Chair]) -> Chair | None:
        """Guests on one computer may show each other's tokens, so it must be plain who this is."""
        shown = [
            chair
            for chair in self.chairs
            if any(secrets.compare_digest(chair.token, token) for token in hello.tokens)
            and (hello.resuming or chair not in present)
        ]
        if shown[1:]:
            typed = hello.name.casefold()
            numbered = rf"{re.escape(typed[: LONGEST_NAME - 2])} \d+"
            shown = [
                chair
                for chair in shown
                if chair.name.casefold() == typed or re.fullmatch(numbered, chair.name.casefold())
            ]
        return shown[0] if len(shown) == 1 else None

    def free_chair(self) -> Chair | None:
        return next((c for c in self.chairs if c.occupant == "guest" and not c.token), None)

    def own_name(self, wanted: str) -> str:
        """One that nobody else at the table has."""
        taken = {chair.name.casefold() for chair in self.chairs if chair.name}
        numbered = (f"{wanted[: LONGEST_NAME - 2]} {n}" for n in count(2))
        return next(name for name in chain([wanted], numbered) if name.casefold() not in taken)

    def give_local_seats_to(self, bot: str | None) -> None:
        for chair in self.chairs:
            if chair.occupant == "local":
                chair.bot = bot

    def folder(self, home: Home) -> Path:
        return folder_of(home, self.game, self.code)

    def save(self, home: Home, certificate: bytes) -> None:
        write_atomically(self.folder(home) / "table.pem", certificate, private=True)
        text = json.dumps(to_json(Seating, self), indent=1)
        write_atomically(self.folder(home) / "table.json", f"{text}\n".encode(), private=True)


def folder_of(home: Home, game: str, code: str) -> Path:
    return home.folders.saves / "hosted" / f"{game}-{hashlib.sha256(code.encode()).hexdigest()[:8]}"


def load_seating(folder: Path) -> Seating:
    path = folder / "table.json"
    with reading(path):
        data = json.loads(read_text(path, []))
        if data["version"] > VERSION:
            raise ProblemError(newer_release(path))
        seating: Seating = from_json(Seating, data)
        return seating


def saved_certificate(folder: Path) -> bytes:
    """Empty if the table has none that works."""
    with suppress(OSError):
        pem = (folder / "table.pem").read_bytes()
        host_context(pem)
        return pem
    return b""


def under_way(home: Home, game: str = "*") -> Iterator[Path]:
    """The folders of tables with a saved match, the latest first."""
    with suppress(OSError):
        found = (home.folders.saves / "hosted").glob(f"{game}-????????/match.json")
        yield from (path.parent for path in sorted(found, key=lambda p: -p.stat().st_mtime_ns))


def forget(folder: Path) -> None:
    with suppress(OSError):
        for name in ("match.json", "table.json", "table.pem"):
            remove(folder / name)
        folder.rmdir()


def make_way(home: Home, game: str, code: str) -> str | None:
    """Gives a saved table that has this code another one, and returns that."""
    folder = folder_of(home, game, code)
    if not os.path.isfile(folder / "match.json"):
        return None
    plan = replace(load_seating(folder), code=new_code())
    try:
        plan.save(home, saved_certificate(folder))
        (folder / "match.json").replace(plan.folder(home) / "match.json")
    except OSError as error:
        raise cannot_write(folder, error) from None
    return plan.code
