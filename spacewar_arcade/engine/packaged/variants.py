"""A packaged game's variants: YAML files in `rules/GAME/`, from the package or from a mod."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import PurePosixPath

from spacewar_arcade.content.kinds import Kind, showing
from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import body, validate
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.engine.options import Wording
from spacewar_arcade.engine.packaged.contract import Variant
from spacewar_arcade.i18n import msg, pmsg
from spacewar_arcade.storage.problems import InputError, suggest

STANDARD = "standard"  # This variant needs no file: it is the model's defaults.


def title_of(variant_id: str, variant: Variant) -> Wording:
    if variant.name.source:
        return variant.name
    if variant_id == STANDARD:
        return pmsg("rules", "Standard")
    return variant_id


def _in_any_case(wanted: str, ids: Collection[str]) -> str | None:
    """Finds an id as it is spelt, or else in another letter case."""
    if wanted in ids:
        return wanted
    return next((known for known in ids if known.casefold() == wanted.casefold()), None)


@dataclass(frozen=True)
class Variants:
    game_id: str
    model: type[Variant]

    @property
    def _pattern(self) -> str:
        return f"rules/{self.game_id}/*.yaml"

    @property
    def _kind_name(self) -> str:
        return f"{self.game_id}-rules"

    @property
    def kind(self) -> Kind:
        read = self._read_file
        return Kind(self._kind_name, self._pattern, showing(read), model=self.model, texts=read)

    def _read_file(self, library: Library, name: str) -> Variant:
        return validate(body(load_yaml(library, name), self._kind_name), self.model, library)

    def _ids(self, library: Library) -> list[str]:
        in_files = [PurePosixPath(name).stem for name in library.names(self._pattern)]
        return list(dict.fromkeys([STANDARD, *in_files]))

    def known_id(self, library: Library, wanted: str) -> str:
        """Returns the id that is meant, in whatever letter case. Raises InputError."""
        ids = self._ids(library)
        if variant_id := _in_any_case(wanted, ids):
            return variant_id
        raise InputError(suggest(msg("there is no rule file “{name}”", name=wanted), wanted, ids))

    def load(self, library: Library, wanted: str) -> Variant:
        """Raises InputError or ProblemError."""
        variant_id = self.known_id(library, wanted)
        name = self._pattern.replace("*", variant_id)
        if variant_id == STANDARD and library.find(name) is None:
            return self.model()
        return self._read_file(library, name)

    def titles(self, library: Library) -> dict[str, Wording]:
        """Names those that can be played. `check` and the Mods screen tell of the others."""
        shelf = Shelf.of(self._ids(library), lambda variant_id: self.load(library, variant_id))
        return {name: title_of(name, variant) for name, variant in shelf.playable.items()}

    def offer(self, library: Library, chosen: str) -> tuple[str, dict[str, Wording]]:
        """Returns the variant that a form shows as chosen, and those that it offers."""
        titles = self.titles(library) or {STANDARD: title_of(STANDARD, self.model())}
        return _in_any_case(chosen, titles) or next(iter(titles)), titles
