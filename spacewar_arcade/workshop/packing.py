"""Makes a zip file of a mod, with its manifest and the fonts that its catalogs need."""

import json
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from spacewar_arcade.content.appearance import typefaces
from spacewar_arcade.content.kinds import PAPERS
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.mods import MANIFEST, Mod, read_mod
from spacewar_arcade.content.translation.catalogs import parse_catalog
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.files import write_atomically, writing
from spacewar_arcade.storage.plugins import game_data_folders
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.storage.text import decode
from spacewar_arcade.workshop import archives, staging
from spacewar_arcade.workshop.bundles import Bundle
from spacewar_arcade.workshop.translating.sharing import leave_out_other_mods

_MOST_LETTERS_SHOWN = 20


def pack(bundle: Bundle, output: Path, library: Library, force: bool = False) -> list[Problem]:
    """Writes the zip file. Returns the warnings, such as of content that others may not have."""
    if os.path.lexists(output) and not force:
        raise staging.AlreadyThere(output)
    with writing(output), tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch).resolve() / bundle.name
        staging.lay_out(bundle, root)
        warnings = staging.check_files(bundle, root, library)
        mod = read_mod(root)
        required = _with_only_required_mods(mod, library)
        warnings += _unstated_needs(bundle, root, required)
        warnings += leave_out_other_mods(bundle, required.with_root(root))
        warnings += _take_fonts(bundle, root, library)
        archives.check_size(output, map(len, bundle.files.values()))
        files = {MANIFEST: _minimal_manifest(mod)} | bundle.files  # The mod's own replaces it.
        write_atomically(output, archives.zipped(files))
    return warnings


def _minimal_manifest(mod: Mod) -> bytes:
    fields = {"name": mod.name, "version": mod.version or "1.0"}
    lines = [f"{key}: {json.dumps(text, ensure_ascii=False)}\n" for key, text in fields.items()]
    return "".join(lines).encode()


def _with_only_required_mods(mod: Mod, library: Library) -> Library:
    built_in, *other_roots = library.roots
    roots = [built_in]
    for other in map(read_mod, other_roots):
        if any(other.answers_to(requirement.id) for requirement in mod.requires):
            roots.append(other.folder)
    return Library(tuple(roots))


def _unstated_needs(bundle: Bundle, root: Path, required: Library) -> Iterator[Problem]:
    """Checks the mod as another player would have it: with only the mods that it requires."""
    built_in, *mods = required.roots
    with_games = Library((built_in, *game_data_folders(), *mods))
    for problem in staging.problems_of(bundle, root, with_games):
        if problem.severity == "error":
            why = msg("without your other content: {problem}", problem=problem.message)
            yield Problem(problem.path, problem.line, why, "warning")


def _translated_text(catalog: Path, data: bytes) -> str:
    try:
        entries = parse_catalog(decode(data, catalog, warnings=[]), catalog).translations
    except ProblemError:
        return ""
    return "".join("".join(entry.forms) for entry in entries.values())


def _add_font(bundle: Bundle, font: Path) -> None:
    """Adds a font, with the licence that lies beside it."""
    papers = [path for path in font.parent.glob("*") if PAPERS.fullmatch(path.name)]
    for path in filter(os.path.isfile, (font, *papers)):
        bundle.files.setdefault(f"{typefaces.FOLDER}/{path.name}", path.read_bytes())


def _take_fonts(bundle: Bundle, root: Path, library: Library) -> Iterator[Problem]:
    """Adds the user's fonts that the catalogs need. The system's are not ours to pass on."""
    packed = typefaces.Fonts.of(Library((root,)))
    added = typefaces.Fonts.of(library)
    for name in [name for name in bundle.files if name.endswith(".po")]:
        left_out = ""
        needed = set[Path]()
        for letter in typefaces.unusual_letters(_translated_text(root / name, bundle.files[name])):
            if packed.brought_for(letter):
                continue
            if face := added.brought_for(letter):
                needed.add(face.path)
            else:
                left_out += letter
        for font in needed:
            _add_font(bundle, font)
        if left_out:
            why = msg(
                "no font was packed for “{letters}”, so players need one on their computers; "
                "put one in assets/fonts/ to send it along",
                letters=left_out[:_MOST_LETTERS_SHOWN],
            )
            yield Problem(bundle.origins[name], 1, why, "warning")
