"""Shipped pictures and sounds, in place of those of a theme that this computer lacks."""

from functools import cache
from itertools import cycle
from typing import TypeVar

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.models import Model
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.rules.data.theme import Race, Theme

Part = TypeVar("Part", bound=Model)


@cache
def _usual() -> Theme:
    return next(iter(load_shelf(Library()).playable.values()))


def with_stand_ins(library: Library, theme: Theme) -> Theme:
    def if_present(name: str | None) -> str | None:
        """Returns the name if this computer has that file. An empty name, for silence, is kept."""
        return name if name == "" or (name and library.find_sound(name)) else None

    def fitted(race: Race, spare: Race) -> Race:
        pictures = {
            "picture": if_present(race.picture) or spare.picture,
            "cloaked_picture": if_present(race.cloaked_picture),
            "victory_picture": if_present(race.victory_picture),
        }
        return race.model_copy(update=pictures)

    def plain(part: Part, *keys: str) -> Part:
        return part.model_copy(update={key: if_present(getattr(part, key)) for key in keys})

    usual = _usual()
    spares = cycle(usual.races.values())
    sounds = {
        use: name and (if_present(name) or getattr(usual.sounds, use)) for use, name in theme.sounds
    }
    changes = {
        "races": {race_id: fitted(race, next(spares)) for race_id, race in theme.races.items()},
        "sentry": theme.sentry and fitted(theme.sentry, usual.sentry or next(spares)),
        "board": theme.board.model_copy(update={"backdrop": if_present(theme.board.backdrop)}),
        "weapons": {key: plain(part, "picture", "sound") for key, part in theme.weapons.items()},
        "terrain": {key: plain(part, "picture") for key, part in theme.terrain.items()},
        "music": if_present(theme.music),
        "sounds": theme.sounds.model_copy(update=sounds),
    }
    return theme.model_copy(update=changes)
