"""Gathers the licences of all that a build holds."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from scripts.environment import ROOT

_LICENCE = re.compile(r"(?i)licen[cs]e|copying|copyright|notice|^ofl|^authors")
Found = tuple[str, list[Path]]  # a name with its version, and its files


def _is_licence(path: Path) -> bool:
    """Whatever a wheel declares as a licence is one, also under a name such as mpl-2.0.txt."""
    if ".dist-info/licenses/" in path.as_posix():
        return True
    return bool(_LICENCE.search(path.name)) and path.suffix not in (".py", ".pyc")


def _of_packages(sources: set[Path]) -> Iterator[Found]:
    for package in metadata.distributions():
        files = {Path(str(package.locate_file(file))).resolve() for file in package.files or ()}
        if package.name != "spacewar-arcade" and (files & sources or package.name == "pyinstaller"):
            texts = filter(_is_licence, files)
            # Only those of the package itself, and of the parts of it that are bundled.
            folders = {source.parent for source in files & sources}
            own = [f for f in texts if f.parent in folders or ".dist-info" in str(f)]
            if "\n" in str(package.metadata.json.get("license")):  # the whole text stands there
                own += [f for f in files if f.name == "METADATA"]
            yield f"{package.name}-{package.version}", sorted(own)
            sources -= files


def _of_conda(sources: set[Path]) -> Iterator[Found]:
    prefix = Path(sys.base_prefix).resolve()
    for path in sorted(prefix.glob("conda-meta/*.json")):
        record = json.loads(path.read_text("utf-8"))
        if (files := {prefix / name for name in record["files"]}) & sources:
            texts = Path(record["extracted_package_dir"], "info/licenses").rglob("*")
            if record["license"] != "blessing":  # SQLite's, which is in the public domain
                yield f"{record['name']}-{record['version']}", sorted(filter(Path.is_file, texts))
            sources -= files


def _of_homebrew(sources: set[Path]) -> Iterator[Found]:
    """Homebrew's Python uses other formulas' libraries. Each has its licence in its own folder."""
    formulas: set[Path] = set()
    for source in sorted(sources):
        for folder in source.parents:
            if (folder / "INSTALL_RECEIPT.json").is_file():
                formulas.add(folder)
                sources.remove(source)
                break
    for folder in sorted(formulas):
        if folder.parent.name == "sqlite":  # which is in the public domain
            continue
        candidates = (*folder.glob("*"), *folder.glob("share/doc/*/*"))
        texts = [path for path in candidates if path.is_file() and _LICENCE.search(path.name)]
        yield f"{folder.parent.name}-{folder.name}", sorted(texts)


def _of_debian(sources: set[Path]) -> Iterator[Found]:
    for source in sorted(sources) if shutil.which("dpkg-query") else ():
        query = ["dpkg-query", "-S", str(source), str(source).removeprefix("/usr")]
        if owner := subprocess.run(query, capture_output=True, text=True).stdout.split(":")[0]:
            yield owner, [Path("/usr/share/doc", owner, "copyright")]
            sources.remove(source)
    if shared := [path for path in Path("/usr/share/common-licenses").glob("*") if path.is_file()]:
        yield "common-licenses", shared  # to which those refer


def _of_python(sources: set[Path]) -> Iterator[Found]:
    prefix = Path(sys.base_prefix).resolve()
    places = (prefix, Path(sysconfig.get_path("stdlib")))
    if own := {source for source in sources if source.is_relative_to(prefix)}:
        texts = [path for place in places for path in place.glob("LICENSE*.txt")]
        yield f"python-{sysconfig.get_python_version()}", texts
        sources -= own


def gather(bundled: Iterable[str], folder: Path) -> None:
    """Stops the build if anything that is bundled has no licence to go with it."""
    sources = {Path(source).resolve() for source in bundled if Path(source).is_file()}
    found = [*_of_packages(sources), *_of_conda(sources)]
    sources = {source for source in sources if not source.is_relative_to(ROOT)}
    if sys.base_prefix != "/usr":  # where it is one of the system's packages
        found += _of_python(sources)
    found += _of_homebrew(sources)
    found += _of_debian(sources)
    found.append(("spacewar-arcade", [ROOT / "LICENSE", ROOT / "CREDITS.md"]))
    ours = (path for path in (ROOT / "assets").rglob("*") if _LICENCE.search(path.name))
    found += [(f"spacewar-arcade/{p.parent.relative_to(ROOT).as_posix()}", [p]) for p in ours]
    if lacking := [*(name for name, texts in found if not texts), *map(str, sorted(sources))]:
        sys.exit(f"No licence was found for: {', '.join(lacking)}")
    shutil.rmtree(folder, ignore_errors=True)
    for name, texts in found:
        (folder / name).mkdir(parents=True, exist_ok=True)
        names = [text.name for text in texts]
        for n, text in enumerate(texts):
            shutil.copyfile(
                text, folder / name / (f"{n}-" * (names.count(text.name) > 1) + text.name)
            )
