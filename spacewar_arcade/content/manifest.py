"""Reads `mod.yaml`, in which a mod says what it is."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from spacewar_arcade.content.fields import MAX_TEXT, Id
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.models import Model, validate
from spacewar_arcade.content.mods import manifest_tree, read_mod
from spacewar_arcade.content.requirements import parse_version, read_requirements
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.faults import Fault
from spacewar_arcade.storage.problems import ProblemError, newer_release, suggest


def _version(written: str) -> str:
    if parse_version(written) is None:
        raise Fault(msg("a version is written like 1.2 or 1.2.3, not “{value}”", value=written))
    return written


def _authors(written: object) -> object:
    if isinstance(written, list) and all(isinstance(name, str) for name in written):
        return ", ".join(written)
    return written


def _requirements(written: object) -> list[str]:
    return [str(requirement) for requirement in read_requirements(written)]


class Manifest(Model):
    name: str | None = Field(None, max_length=80, description="What players read.")
    id: Id | None = Field(
        None, description="What stays the same in all its versions. By default, its name."
    )
    author: Annotated[str | None, BeforeValidator(_authors)] = Field(
        None, max_length=200, description="Who made it."
    )
    version: Annotated[str, AfterValidator(_version)] | None = Field(
        None, description="Such as 1.10, which is newer than 1.9."
    )
    description: str | None = Field(None, max_length=4 * MAX_TEXT, description="What it adds.")
    licence: str | None = Field(None, max_length=200, description="What others may do with it.")
    requires: Annotated[tuple[str, ...], BeforeValidator(_requirements)] = Field(
        (), max_length=50, description="Mods that must load first: `flags`, or `flags >= 1.2, < 2`."
    )
    format: int = Field(1, ge=1, description="The version of this file's format.")


def read_manifest(library: Library, name: str) -> Manifest:
    path = library.copies(name)[-1]
    tree = manifest_tree(path, library.warnings).without("kind")
    unknown = [key for key in tree if key not in Manifest.model_fields]
    for key in unknown:
        why = suggest(msg("unknown key “{key}”", key=key), key, Manifest.model_fields)
        library.warnings.append(tree.places[key].problem(why, "warning"))
    manifest = validate(tree.without(*unknown), Manifest, library)
    if manifest.format > 1:
        raise ProblemError(newer_release(path, tree.places["format"].line))
    others = [read_mod(root) for root in library.roots[1:]] if manifest.requires else []
    for why in read_mod(path.parent).lacks(others):
        library.warnings.append(tree.places["requires"].problem(why, "warning"))
    return manifest
