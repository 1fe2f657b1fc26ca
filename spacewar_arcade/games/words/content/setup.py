"""Makes the setup of a match."""

from collections.abc import Sequence
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content.leave_files import find_learned_leaves
from spacewar_arcade.games.words.content.lexicons.source import find_source
from spacewar_arcade.games.words.content.lexicons.store import name_of
from spacewar_arcade.games.words.content.variants import DEFAULT, load_variant
from spacewar_arcade.games.words.rules.state import SEATS, Club, Setup
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError


def make_setup(
    library: Library,
    rules: str | Path = DEFAULT,
    players: int | Sequence[str] = 2,
    *,
    words: str | Path | None = None,
    family_filter: bool = True,
    club: Club | None = None,
) -> Setup:
    """Makes a setup. `rules` and `words` are ids or paths, and `players` is a count or names."""
    count = players if isinstance(players, int) else len(players)
    if count not in SEATS:
        raise InputError(msg("the word game takes two to four players"))
    variant = load_variant(library, rules)
    if sum(variant.rules.distribution) < count:
        raise InputError(msg("these rules have fewer tiles than there are players"))
    source = find_source(library, str(words)) if words else variant.words
    names = ("",) * count if isinstance(players, int) else tuple(players)
    return Setup(
        rules_id=variant.id,
        rules=variant.rules,
        lexicon=name_of(source, variant.rules),
        names=names,
        family_filter=family_filter,
        leaves=find_learned_leaves(library, variant.rules, source.id),
        club=club or Club(),
    )
