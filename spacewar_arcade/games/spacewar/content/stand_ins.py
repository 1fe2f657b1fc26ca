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
def _first_shipped_theme() -> Theme:
    return next(iter(load_shelf(Library()).playable.values()))


def with_stand_ins(library: Library, theme: Theme) -> Theme:
    def if_present(name: str | None) -> str | None:
        """Returns the name if this computer has that file. An empty name, for silence, is kept."""
        if name and not library.find_media(name):
            return None
        return name

    def with_pictures(race: Race, spare: Race) -> Race:
        pictures = {
            "picture": if_present(race.picture) or spare.picture,
            "cloaked_picture": if_present(race.cloaked_picture),
            "victory_picture": if_present(race.victory_picture),
        }
        return race.model_copy(update=pictures)

    def without_missing(part: Part, *keys: str) -> Part:
        return part.model_copy(update={key: if_present(getattr(part, key)) for key in keys})

    usual = _first_shipped_theme()
    spares = cycle(usual.races.values())
    sounds = {}
    for use, name in theme.sounds:
        is_missing = name and not if_present(name)
        sounds[use] = getattr(usual.sounds, use) if is_missing else name
    changes = {
        "races": {
            race_id: with_pictures(race, next(spares)) for race_id, race in theme.races.items()
        },
        "sentry": theme.sentry and with_pictures(theme.sentry, usual.sentry or next(spares)),
        "board": theme.board.model_copy(update={"backdrop": if_present(theme.board.backdrop)}),
        "weapons": {
            key: without_missing(part, "picture", "sound") for key, part in theme.weapons.items()
        },
        "terrain": {key: without_missing(part, "picture") for key, part in theme.terrain.items()},
        "abilities": {
            key: without_missing(part, "picture", "ship_picture")
            for key, part in theme.abilities.items()
        },
        "music": if_present(theme.music),
        "sounds": theme.sounds.model_copy(update=sounds),
    }
    return theme.model_copy(update=changes)
