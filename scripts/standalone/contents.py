"""Corrects what PyInstaller collects, and describes the app to macOS."""

from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from spacewar_arcade.net import discovery

Entry = tuple[str, str, str]  # its place in the build, where it comes from, and its kind

_LEFT_OUT = (
    # Sample art and fonts, and on macOS an FFmpeg under the GPL. The game loads none of them.
    "arcade/resources/assets/",
    "arcade/resources/system/fonts/",
    "arcade/lib/",
    # numba's pools of threads, which the search does not use, and OpenMP for one of them.
    "numba/np/ufunc/omppool",
    "numba/np/ufunc/tbbpool",
    "libgomp",
    "vcomp140",
    # These must be Linux's own, since its graphics driver is built against them.
    "libstdc++",
    "libgcc_s",
    "libmvec",
    # These are part of Windows 10 and later.
    "ucrtbase",
    "api-ms-win-",
)
_RUNTIME = ("msvcp140.dll", "vcruntime140.dll", "vcruntime140_1.dll")

BUNDLE_IDENTIFIER = "spacewar-arcade.game"
INFO_PLIST = {
    # Or it would take after the command line, and have no place in the Dock.
    "LSBackgroundOnly": False,
    "NSHighResolutionCapable": True,
    # From macOS 15 the player is asked, with this reason, before the game may reach the network.
    "NSLocalNetworkUsageDescription": "To host and join games with other computers nearby.",
    "NSBonjourServices": [discovery.SERVICE],
}


def _is_unwanted(path: str) -> bool:
    return Path(path).as_posix().lower().startswith(_LEFT_OUT)


def without_unwanted(entries: Iterable[Entry]) -> list[Entry]:
    kept = []
    for place, source, kind in entries:
        is_link_to_unwanted = kind == "SYMLINK" and _is_unwanted(source)
        if not (_is_unwanted(place) or is_link_to_unwanted):
            kept.append((place, source, kind))
    return kept


def with_own_runtime(binaries: Iterable[Entry]) -> list[Entry]:
    """Takes Microsoft's C++ library from the locked package, and not from the building system."""
    files = {file.name: str(file.locate()) for file in metadata.files("msvc-runtime") or ()}
    others = [entry for entry in binaries if entry[0].lower() not in _RUNTIME]
    return others + [(name, files[name], "BINARY") for name in _RUNTIME]
