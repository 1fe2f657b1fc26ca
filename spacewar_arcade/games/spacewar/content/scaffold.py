"""`new theme`."""

import re
from pathlib import PurePosixPath

from spacewar_arcade.content.scaffolds import Files, Scaffold, Wanted, companions, retitled
from spacewar_arcade.games.spacewar.content.themes import PATTERN
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.text import read_bytes, read_text


def _theme(wanted: Wanted) -> Files:
    text = retitled(read_text(wanted.source, []), wanted.title)
    text = re.sub(r"(?m)^(order|hidden):.*\n", "", text)  # a copy is listed, and after the others
    folder, start = PurePosixPath(wanted.name).parent, wanted.source.parent
    own = [*companions(wanted.source).values(), *start.glob("locale/*/LC_MESSAGES/messages.po")]
    files = {
        str(folder / path.relative_to(start).as_posix()): read_bytes(path, 50_000_000)
        for path in own
    }
    return {wanted.name: text.encode()} | files


THEME = Scaffold(
    "theme",
    "theme",
    msg("SpaceWar theme"),
    PATTERN,
    "theme/theme.yaml",
    _theme,
    "play spacewar --theme *",
)
