"""The files of SpaceWar that `check` and `show` understand."""

from spacewar_arcade.content.kinds import Kind
from spacewar_arcade.games.spacewar import themes

KINDS = (
    Kind("theme", themes.PATTERN, lambda *file: themes.read_theme(*file).shown(), "theme.y*ml"),
    Kind(
        "spacewar-rules", themes.DEFAULTS_PATTERN, lambda *file: themes.read_defaults(*file).shown()
    ),
)
