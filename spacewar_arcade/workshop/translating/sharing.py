"""Takes the text of other mods out of the catalogs that are about to be packed.

A translator's catalog holds the text of all installed content, some of which may be unpublished.
"""

from pathlib import Path

from polib import POEntry, POFile

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation import languages
from spacewar_arcade.content.translation.po_files import Key, parse_po
from spacewar_arcade.games.registry import installed
from spacewar_arcade.i18n import nmsg
from spacewar_arcade.storage.plugins import data_folder
from spacewar_arcade.storage.problems import Problem
from spacewar_arcade.storage.text import decode
from spacewar_arcade.workshop.all_content import DATA, domain_of, kind_of
from spacewar_arcade.workshop.bundles import Bundle
from spacewar_arcade.workshop.translating.parts import ids_in_header
from spacewar_arcade.workshop.translating.template import (
    as_po,
    package_entries,
    template,
)


def leave_out_other_mods(bundle: Bundle, shared: Library) -> list[Problem]:
    """Changes the bundle's catalogs, and warns of translations that are not packed.

    `shared` is what the mod's players have: the game, the mod itself and those that it requires.
    """
    names = [name for name in bundle.files if Path(name).match(languages.PATTERN)]
    if not names:
        return []
    public = _public_texts(bundle, names, shared)
    whole_themes = _themes_being_packed(bundle) - {context for context, _english in public}
    warnings = []
    for name in names:
        if lost := _clean_catalog(bundle, name, public, whole_themes):
            why = nmsg(
                "{count} translation was left out, since its text is in no mod that is packed or "
                "required",
                "{count} translations were left out, since their text is in no mod that is packed "
                "or required",
                lost,
            )
            warnings.append(Problem(bundle.origins[name], 1, why, "warning"))
    return warnings


def _public_texts(bundle: Bundle, catalogs: list[str], shared: Library) -> dict[Key, POEntry]:
    """Returns the texts that may be packed.

    A game from a package may be unpublished too, so its texts count only if the mod is for it.
    """
    named_parts = set[str]()
    for name in catalogs:
        named_parts.update(ids_in_header(_parsed(bundle, name, faults=[]).metadata))
    kinds_packed = {kind.name for kind in map(kind_of, bundle.files) if kind}
    private = set[Key]()
    for game_id, game in installed().games.items():
        is_for_it = game_id in named_parts or any(kind.name in kinds_packed for kind in game.kinds)
        if not is_for_it:
            private.update(package_entries(game_id))
        elif data := data_folder(installed().packages[game_id]):
            built_in, *mods = shared.roots
            shared = Library((built_in, data, *mods))
    return {key: entry for key, entry in template(shared).items() if key not in private}


def _parsed(bundle: Bundle, name: str, faults: list[Problem]) -> POFile:
    path = bundle.origins[name]
    return parse_po(decode(bundle.files[name], path, warnings=[]), path, faults)


def _themes_being_packed(bundle: Bundle) -> set[str]:
    """Returns the themes that are in the bundle, or the one whose translation is all it holds."""
    kinds = {name: kind.name for name in bundle.files if (kind := kind_of(name))}
    domains = {domain_of(name) for name, kind in kinds.items() if kind not in ("mod", "font")}
    if len(domains) == 1:
        return domains
    return {domain_of(name) for name, kind in kinds.items() if kind != "catalog"}


def _clean_catalog(
    bundle: Bundle, name: str, public: dict[Key, POEntry], whole_themes: set[str]
) -> int:
    """Takes private texts out of one catalog, and returns how many translations went with them.

    A catalog that has none stays as it is, byte for byte.
    """
    faults: list[Problem] = []
    catalog = _parsed(bundle, name, faults)
    domain = domain_of(name)
    is_changed = bool(faults)  # What could not be read could be any mod's.
    kept = []
    lost = 0
    for entry in catalog:
        key = (domain or entry.msgctxt, entry.msgid)
        context, _english = key
        is_content = context == DATA or (context or "").startswith(("themes/", "games/"))
        if context in whole_themes:
            kept.append(entry)
        elif is_content and key not in public:
            is_changed = True
            if entry.translated():
                lost += 1
        else:
            is_changed |= _drop_guess(entry, is_content)
            if is_content:
                is_changed |= _drop_other_places(entry, public[key])
            kept.append(entry)
    if is_changed and domain and not kept:  # Even its folder's name would give the theme away.
        del bundle.files[name]
    elif is_changed:
        bundle.files[name] = as_po(kept, catalog.metadata, catalog.header)
    return lost


def _drop_guess(entry: POEntry, is_content: bool) -> bool:
    """Empties an entry that merging has filled from another text. Returns whether it was one."""
    if not (entry.previous_msgid or (entry.fuzzy and is_content)):
        return False
    entry.previous_msgctxt = None
    entry.previous_msgid = None
    entry.previous_msgid_plural = None
    if entry.fuzzy:
        entry.flags.remove("fuzzy")
        entry.msgstr = ""
        entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, "")
    return True


def _drop_other_places(entry: POEntry, public: POEntry) -> bool:
    """Makes an entry's comments name only shared files. Returns whether they named others."""
    public_words = set(public.comment.split())
    references = [place for place in entry.occurrences if place in public.occurrences]
    if public_words.issuperset(entry.comment.split()) and references == entry.occurrences:
        return False
    entry.comment = public.comment
    entry.occurrences = references
    return True
