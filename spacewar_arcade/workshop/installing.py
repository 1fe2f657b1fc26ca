"""Installs and removes mods. Each is checked first, and happens whole or not at all.

A new mod is written to a hidden folder and checked there, and a rename then puts it in place.
"""

import os
import shutil
import uuid
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from spacewar_arcade.content.kept_media import KeptMedia
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.mods import MANIFEST, READY, Mod, installed_mods, read_mod, unmet
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.files import move, safe_name, writing
from spacewar_arcade.storage.folders import Folders
from spacewar_arcade.storage.home import Home
from spacewar_arcade.storage.problems import InputError, Problem, suggest
from spacewar_arcade.workshop import staging
from spacewar_arcade.workshop.all_content import kind_of
from spacewar_arcade.workshop.bundles import Bundle
from spacewar_arcade.workshop.inventory import source_name
from spacewar_arcade.workshop.removed_mods import (
    drop_unless_edited,
    note_as_unedited,
    set_aside,
)


class NewerModInstalled(InputError):
    def __init__(self, newer: Mod) -> None:
        super().__init__(
            msg("{mod} is installed, and is newer; add --force to go back", mod=newer.title)
        )
        self.newer = newer


class WouldHide(InputError):
    def __init__(self, name: str) -> None:
        super().__init__(
            msg("this would hide the built-in {name}; rename it, or add --force", name=name)
        )
        self.name = name


@dataclass(frozen=True)
class InstallResult:
    path: Path
    warnings: tuple[Problem, ...]
    news: tuple[Message, ...]  # what it replaced, and whose content is played
    folder: Path


def install(bundle: Bundle, home: Home, library: Library, force: bool = False) -> InstallResult:
    folders = home.folders
    had_mods = os.path.lexists(folders.mods)
    unmet_before = unmet(folders)
    # Hidden beside its place, so that one rename installs it.
    scratch = folders.mods.absolute() / f".{uuid.uuid4().hex[:12]}"
    staged = scratch / bundle.name  # A mod that gives no name is called by its folder's.
    try:
        with writing(folders.mods / bundle.name):
            staging.lay_out(bundle, staged)
            new = read_mod(staged)
            target, old = _place(bundle, new, folders)
            if not force:
                _refuse_loss(bundle, new, old)
            gone = [mod.folder for mod in old]
            others = Library(tuple(root for root in library.roots if root not in gone))
            warnings = staging.check_files(bundle, staged, others)
            note_as_unedited(staged, folders)
            news = _swap(staged, target, old, home)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        if not had_mods:
            with suppress(OSError):
                folders.mods.rmdir()
    # Another mod may have required the version that has just been replaced.
    told = [*unmet_before, *(warning.message for warning in warnings)]
    news += [why for why in unmet(home.folders) if why not in told]
    news += _news_of_namesakes(bundle, target, home.folders)
    return InstallResult(target / bundle.main, tuple(warnings), tuple(news), target)


def _place(bundle: Bundle, new: Mod, folders: Folders) -> tuple[Path, list[Mod]]:
    """Returns the new mod's folder, and the mods that it takes the place of."""

    def is_same(mod: Mod) -> bool:
        if mod.id != new.id:
            return False
        if mod.has_manifest or new.has_manifest:
            return True
        # Only their names say so, and unit-1.1 and unit-1.2 may well be two lists.
        return any(os.path.isfile(mod.folder / name) for name in bundle.files if "/" in name)

    old = list(filter(is_same, installed_mods(folders)))
    target = folders.mods / bundle.name
    if new.has_manifest and _holds_another_mod(target, new):
        target = folders.mods / safe_name(new.id)
    if os.path.lexists(target) and not any(_is_at(mod, target) for mod in old):
        old.append(read_mod(target))
    return target, old


def _holds_another_mod(folder: Path, new: Mod) -> bool:
    there = read_mod(folder)
    return there.has_manifest and there.id != new.id


def _is_at(mod: Mod, folder: Path) -> bool:
    return os.path.samestat(mod.folder.lstat(), folder.lstat())  # whatever the case of its name


def _refuse_loss(bundle: Bundle, new: Mod, old: list[Mod]) -> None:
    """Raises an error if installing would replace what is as new, or hide built-in content."""
    for mod in old:
        if mod.id == new.id and new.version and mod.is_newer_than(new.version):
            raise NewerModInstalled(mod)
        if not new.is_newer_than(mod.version):
            raise staging.AlreadyThere(mod.folder)
    # A mod that is laid out in content folders means to replace what it names.
    for name in _replacing(bundle.files):
        is_agreed = any(os.path.isfile(mod.folder / name) for mod in old)
        is_meant = name.split("/")[0] in bundle.laid_out
        is_built_in = Library().find(name) is not None
        if is_built_in and not (is_meant or is_agreed):
            raise WouldHide(name.removesuffix("/theme.yaml"))


def _swap(staged: Path, target: Path, old: list[Mod], home: Home) -> list[Message]:
    """Puts the new mod in place, and returns what there is to tell.

    The old ones leave last, but for one that is in the way, so that some version is always there.
    """
    if old:
        _keep_media_of_saves(home.folders)
    in_the_way = [mod for mod in old if os.path.lexists(target) and _is_at(mod, target)]
    ready = target.with_name(READY + target.name)
    aside = {}
    shutil.rmtree(ready, ignore_errors=True)
    move(staged, ready)
    try:
        for mod in in_the_way:
            aside[mod] = set_aside(mod, home.folders)
        with suppress(FileNotFoundError):  # an open window may have finished it
            move(ready, target)
    except OSError:
        shutil.rmtree(ready, ignore_errors=True)
        for mod, path in aside.items():
            shutil.move(path, mod.folder)
        raise
    news = []
    for mod in old:
        home.rename_mod(mod.folder.name, target.name)
        path = aside.get(mod) or set_aside(mod, home.folders)
        news.append(msg("It replaces {mod}.", mod=mod.title))
        news += drop_unless_edited(path, home.folders)
    return news


def _mod_named(name: str, mods: list[Mod]) -> Mod:
    """Finds a mod by its folder's name, or else by its id. Raises InputError."""
    named = [mod for mod in mods if mod.folder.name == name]
    if not named:
        named = [mod for mod in mods if mod.answers_to(name)]
    if not named:
        names = [mod.folder.name for mod in mods]
        raise InputError(suggest(msg("there is no mod “{name}”", name=name), name, names))
    if len(named) > 1:
        names = [mod.folder.name for mod in named]
        raise InputError(msg("“{name}” can mean any of: {all}", name=name, all=", ".join(names)))
    return named[0]


def uninstall(name: str, home: Home) -> list[Message]:
    """Removes a mod, and returns what there is to tell. Raises InputError."""
    mods = installed_mods(home.folders)
    mod = _mod_named(name, mods)
    others = [other for other in mods if other is not mod]
    _keep_media_of_saves(home.folders)
    with writing(mod.folder):
        kept = drop_unless_edited(set_aside(mod, home.folders), home.folders)
    home.rename_mod(mod.folder.name, None)
    # Other mods may have required this one.
    lacking = []
    for other in others:
        lacking += [why for why in other.lacks(others) if why not in other.lacks(mods)]
    return [msg("“{name}” is uninstalled.", name=mod.title), *kept, *lacking]


def _keep_media_of_saves(folders: Folders) -> None:
    with_every_mod = Library.of(replace(folders, switched_off=frozenset()))
    KeptMedia(with_every_mod, folders).keep_for_all_saves()


def _replacing(names: Iterable[str]) -> Iterator[str]:
    """Yields the names that would hide a file of the same name.

    Catalogs and a game's own numbers add to their namesakes, and so hide nothing.
    """
    for name in names:
        kind = kind_of(name)
        if kind is None or name == MANIFEST:
            continue
        is_layered_rules = kind.is_layered and name.startswith("rules/")
        if not (is_layered_rules or name.endswith(".po")):
            yield name


def _news_of_namesakes(bundle: Bundle, folder: Path, folders: Folders) -> Iterator[Message]:
    """Tells of each of the mod's files that another source has too, and which one is played."""
    library = Library.of(folders)
    for name in _replacing(bundle.files):
        roots = [root for root in library.roots if os.path.isfile(root / name)]
        if folder in roots and len(roots) > 1:
            yield msg(
                "{name} is in several places: {places}. The one that is played: {winner}.",
                name=name,
                places="; ".join(source_name(root, folders) for root in roots),
                winner=source_name(roots[-1], folders),
            )
