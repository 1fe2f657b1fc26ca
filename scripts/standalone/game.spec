# ruff: noqa: F821
"""For PyInstaller: one folder with the game, the command line, and their licences."""

import sys
from pathlib import Path

from PIL import Image

ROOT = Path(SPECPATH).parents[1]
sys.path.insert(0, str(ROOT))

from scripts.standalone import licences  # noqa: E402
from spacewar_arcade import __version__  # noqa: E402

NAME = "Spacewar Arcade"
DATA = ("assets", "locale", "rules", "themes")
# Sample art and fonts that the game never loads, and libraries that must be the system's own,
# since its graphics driver is built against them.
LEFT_OUT = (
    "arcade/resources/assets/",
    "arcade/resources/system/fonts/",
    "libstdc++",
    "libgcc_s",
    "libmvec",
)

# By their files, since importing the kernel would compile it.
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "spacewar_arcade").rglob("*.py"))
]

found = Analysis(
    [str(ROOT / "scripts/standalone/start.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / name), f"spacewar_arcade/_data/{name}") for name in DATA],
    hiddenimports=MODULES,
    # numba reads the kernel's source, and keeps what it has compiled beside it.
    module_collection_mode={"spacewar_arcade.games.words.search": "py"},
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
for part in (found.datas, found.binaries):
    part[:] = [one for one in part if not Path(one[0]).as_posix().startswith(LEFT_OUT)]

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
        # Or it would take after the command line, and have no place in the Dock.
        info_plist={"LSBackgroundOnly": False, "NSHighResolutionCapable": True},
    )
