"""The battles that `sim spacewar` cycles through."""

from itertools import combinations

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.spec import Options
from spacewar_arcade.games.spacewar.content.setup import FIRST_SENTRY_SEAT, SEATS, make_setup
from spacewar_arcade.games.spacewar.content.themes import load_shelf, load_theme
from spacewar_arcade.games.spacewar.rules.state import Entrant, Setup
from spacewar_arcade.games.spacewar.rules.theme import SENTRY, Theme
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, ProblemError, suggest


def duels(library: Library, players: int, options: Options) -> list[Setup]:
    """One for each race, with every ship of that race; or two for each pair of races."""
    theme_id, theme = theme_asked_for(library, options["theme"])
    if not 0 <= options["sentries"] <= SEATS - FIRST_SENTRY_SEAT:
        raise InputError(msg("Only the third and fourth seats can hold sentries."))
    rank = _rank(theme, options["rank"])
    races = [options["race"]] if options["race"] else list(theme.races) or [""]
    fleets = [(race,) * players for race in races]
    if options["balance"]:
        if players != 2 or len(races) < 2:
            raise InputError(msg("--balance needs two bots, and at least two races."))
        fleets = [fleet for pair in combinations(races, 2) for fleet in (pair, pair[::-1])]
    return [
        make_setup(
            library,
            theme_id,
            [Entrant(race, rank) for race in fleet] + [Entrant(SENTRY)] * options["sentries"],
            teams=options["teams"],
            pixel_perfect=options["pixel_perfect"],
            theme=theme,
        )
        for fleet in fleets
    ]


def theme_asked_for(library: Library, theme_id: str | None) -> tuple[str, Theme]:
    """The theme asked for, or else the first that can be played."""
    if theme_id:
        theme = load_theme(library, theme_id)
        if theme.hidden:
            raise InputError(
                msg("the theme “{name}” is hidden, so it cannot be played", name=theme_id)
            )
        return theme_id, theme
    shelf = load_shelf(library)
    for first in shelf.playable.items():
        return first
    if shelf.broken:
        raise ProblemError(*(problem for found in shelf.broken.values() for problem in found))
    raise InputError(msg("No theme with races is installed."))


def _rank(theme: Theme, name: str | None) -> int:
    ids = [rank.id.casefold().replace("-", " ") for rank in theme.rules.ranks]
    wanted = (name or ids[0]).casefold().replace("-", " ")
    if wanted not in ids:
        raise InputError(suggest(msg("there is no rank “{name}”", name=name), wanted, ids))
    return ids.index(wanted)
