"""Finds the installed mods, what each says of itself, and the order in which they load."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from spacewar_arcade.content.requirements import Requirement, parse_version, read_requirements
from spacewar_arcade.content.yaml.tree import Mapping
from spacewar_arcade.content.yaml.yaml_reader import read_yaml
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.faults import Fault
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.problems import Problem, ProblemError

MANIFEST = "mod.yaml"
# This splits a folder's name into the mod's name and its version, as in “flags-1.2”.
# A bare number is no version: week-12 does not replace week-11. Browsers add the “ (1)”.
_NAMED = re.compile(
    r"(?P<name>.+?)(?:[-_ ](?:[vV](?=\d)|(?=\d+\.\d))(?P<version>\d[\d.]*))?(?: \(\d+\))?", re.S
)
READY = ".ready-"  # before the name of a checked mod that is about to take its place


def slug(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", name.strip().casefold())


@dataclass(frozen=True)
class Mod:
    folder: Path
    id: str
    name: str
    version: str = ""
    requires: tuple[Requirement, ...] = ()
    has_manifest: bool = False

    @property
    def title(self) -> str:
        return f"{self.name} {self.version}".strip()

    def answers_to(self, name: str) -> bool:
        return slug(name) in (self.id, slug(self.name), slug(self.folder.name))

    def is_newer_than(self, version: str) -> bool:
        """Compares with another version. Any version is newer than none."""
        ours = parse_version(self.version) if self.version else None
        theirs = parse_version(version) if version else None
        return ours is not None and (theirs is None or ours > theirs)

    def lacks(self, others: Sequence["Mod"]) -> list[Message]:
        """Returns a message for each requirement that the other mods do not meet."""
        faults = [self._why_unmet(needed, others) for needed in self.requires]
        return [fault for fault in faults if fault]

    def _why_unmet(self, needed: Requirement, others: Sequence["Mod"]) -> Message | None:
        there = [mod for mod in others if mod.answers_to(needed.id)]
        if not there:
            return msg(
                "“{mod}” needs the mod “{other}”, which is missing or switched off",
                mod=self.name,
                other=needed.id,
            )
        if any(needed.allows(mod.version) for mod in there):
            return None
        if len(needed.clauses) == 1 and needed.versions.startswith(">="):
            return msg(
                "“{mod}” needs the mod “{other}” in version {version} or later",
                mod=self.name,
                other=needed.id,
                version=needed.versions.removeprefix(">= "),
            )
        return msg(
            "“{mod}” needs the mod “{other}” in version {version}, but {name} is installed",
            mod=self.name,
            other=needed.id,
            version=needed.versions,
            name=there[-1].title,
        )


def manifest_tree(path: Path, warnings: list[Problem]) -> Mapping:
    """Reads a manifest, with its keys spelt as the reference spells them."""
    written = read_yaml(path, MANIFEST, warnings)
    tree = Mapping(written.place)
    for key, value in written.items():
        if value is not None:
            tree.put(key.lower().replace("license", "licence"), value, written.places[key])
    return tree


def read_mod(folder: Path) -> Mod:
    """Describes a mod by its manifest, or by its folder's name. `check` reports any faults."""
    found = _NAMED.fullmatch(folder.name)
    name = found["name"] if found else ""
    version = (found["version"] or "").rstrip(".") if found else ""
    has_manifest = os.path.isfile(folder / MANIFEST)
    tree = {}
    if has_manifest:
        with suppress(ProblemError):
            tree = dict(manifest_tree(folder / MANIFEST, warnings=[]))
    said = {key: " ".join(text.split()) for key, text in tree.items() if isinstance(text, str)}
    name = said.get("name") or name
    version = said.get("version") or version
    needs: tuple[Requirement, ...] = ()
    with suppress(Fault):
        needs = tuple(read_requirements(tree.get("requires")))
    return Mod(folder, slug(said.get("id") or name), name, version, needs, has_manifest)


def _finish_upgrades(folders: Folders) -> None:
    """Completes any upgrade that was cut off between the old version and the new one."""
    for ready in folders.mods.glob(f"{READY}*"):
        target = ready.with_name(ready.name.removeprefix(READY))
        if not os.path.lexists(target):
            with suppress(OSError):
                ready.rename(target)


def installed_mods(folders: Folders) -> list[Mod]:
    """Returns all mods, on or off, in the order in which they load: each after its needs."""
    try:
        _finish_upgrades(folders)
        mods = [read_mod(path) for path in folders.mods.glob("[!.]*") if os.path.isdir(path)]
    except (OSError, ValueError):
        return []
    places = {name: place for place, name in enumerate(folders.mod_order)}

    def rank(mod: Mod) -> tuple[int, str]:
        """Of two versions side by side, the newer loads later."""
        name = mod.folder.name
        place = places.get(name, len(places))
        if mod.version:  # With zeros in front, 1.10 sorts after 1.9.
            name = re.sub(r"\d+", lambda digits: digits[0].zfill(20), name)
        return place, name.casefold()

    return _after_requirements(sorted(mods, key=rank))


def _after_requirements(waiting: list[Mod]) -> list[Mod]:
    """Keeps the order of the mods, except that each waits for those that it needs."""
    ordered = []
    while waiting:
        mod = _first_ready(waiting)
        waiting.remove(mod)
        ordered.append(mod)
    return ordered


def _first_ready(waiting: list[Mod]) -> Mod:
    for mod in waiting:
        if not mod.requires or not any(_needs(mod, other) for other in waiting):
            return mod
    return waiting[0]  # They need each other in a circle, which may start anywhere.


def _needs(mod: Mod, other: Mod) -> bool:
    return other is not mod and any(other.answers_to(needed.id) for needed in mod.requires)


def unmet(folders: Folders) -> list[Message]:
    playing = [
        mod for mod in installed_mods(folders) if mod.folder.name not in folders.switched_off
    ]
    return [why for mod in playing for why in mod.lacks(playing)]
