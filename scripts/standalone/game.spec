# ruff: noqa: F821
"""For PyInstaller: one folder with the game, the command line, and their licences."""

import sys
from importlib.util import find_spec
from pathlib import Path

import zeroconf
from PIL import Image

ROOT = Path(SPECPATH).parents[1]
sys.path.insert(0, str(ROOT))

from scripts.standalone import contents, licences  # noqa: E402
from spacewar_arcade import __version__  # noqa: E402

NAME = "Spacewar Arcade"
DATA = ("assets", "locale", "rules", "themes")


def modules_of(package: Path) -> list[str]:
    """Names them by their files, since importing the kernel would compile it."""
    paths = (path.relative_to(package.parent) for path in sorted(package.rglob("*.py")))
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]


# Most of zeroconf is compiled, so PyInstaller cannot see what it imports.
MODULES = [*modules_of(ROOT / "spacewar_arcade"), *modules_of(Path(zeroconf.__file__).parent)]
# prism adds this folder to its own search path, which hides it from PyInstaller too.
SPEECH_LIBRARIES = Path(find_spec("prism").origin).parent / "_native"

found = Analysis(
    [str(ROOT / "scripts/standalone/start.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / name), f"spacewar_arcade/_data/{name}") for name in DATA],
    binaries=[(str(SPEECH_LIBRARIES / "*"), "prism/_native")],
    hiddenimports=[*MODULES, "_cffi_backend"],
    module_collection_mode={
        # The compiled search is cached under a digest of its source.
        "spacewar_arcade.games.words.search": "py",
        # Its licence, the LGPL, lets a player replace it, so it stays out of the archive.
        "zeroconf": "py",
        "prism": "py",
    },
    excludes=[
        "tkinter",
        "mypy",
        "_pytest",
        "pytest",
        "hypothesis",
        "psutil",
        "setuptools",
        "readline",
    ],
)
found.datas[:] = contents.without_unwanted(found.datas)
found.binaries[:] = contents.without_unwanted(found.binaries)
if sys.platform == "win32":
    found.binaries[:] = contents.with_own_runtime(found.binaries)

icon = Path(workpath, "icon.icns" if sys.platform == "darwin" else "icon.ico")
Image.open(ROOT / "assets/images/icon.png").save(icon)
code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=str(icon))
    for name, console in ((NAME, False), ("spacewar-arcade", True))
]
folder = COLLECT(*programs, found.binaries, found.datas, name=NAME)
sources = [source for part in (found.pure, found.binaries, found.datas) for _, source, _ in part]
licences.gather(filter(None, sources), Path(folder.name, "licences"))

if sys.platform == "darwin":
    texts = Tree(str(Path(folder.name, "licences")), prefix="licences")
    BUNDLE(
        folder,
        texts,
        name=f"{NAME}.app",
        icon=str(icon),
        version=__version__,
        bundle_identifier=contents.BUNDLE_IDENTIFIER,
        info_plist=contents.INFO_PLIST,
    )
