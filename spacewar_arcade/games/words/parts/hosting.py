"""The word game between computers. A host's word list decides, and a guest's only advises."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.noting_library import NotingLibrary
from spacewar_arcade.engine.parts.hosting import Hosting
from spacewar_arcade.games.words.api import legal_moves
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.content.lexicons import store
from spacewar_arcade.games.words.content.lexicons.source import installed_source
from spacewar_arcade.games.words.options import WordOptions
from spacewar_arcade.games.words.parts.position_checks import is_sound
from spacewar_arcade.games.words.rules.lexicon import LexiconName
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.state import (
    AskForHint,
    Move,
    Pass,
    Setup,
    Turn,
)
from spacewar_arcade.storage.problems import InputError, ProblemError

_MOST_TRIES = 20  # refused moves of a guest's bot in one turn, after which it passes


@lru_cache(maxsize=4)
def _own_list(roots: tuple[Path, ...], theirs: LexiconName, usual: str) -> LexiconName:
    """Finds the host's list on this computer, or else the nearest thing to it."""
    if store.cached_lexicon(theirs):
        return theirs
    for name in (theirs.id, usual):
        with suppress(InputError, ProblemError):
            ours = store.name_of(installed_source(Library(roots), name), theirs)
            return replace(ours, stands_in=ours != theirs)
    return replace(store.no_list(theirs.alphabet), long_tiles=theirs.long_tiles)


class WordHosting(Hosting[WordOptions, Setup, Move, Turn, Observation]):
    def note_rule_files(self, library: NotingLibrary, options: WordOptions) -> WordOptions:
        path = variants.installed(library).get(options.rules.casefold()) or Path(options.rules)
        if not os.path.isfile(path):  # The server may have rules of that name.
            return options
        library.note(f"{variants.FOLDER}/{path.name}", path)
        return options.but(rules=path.stem.casefold())

    def is_hint(self, move: Move) -> bool:
        return isinstance(move, AskForHint)

    def is_out(self, seen: Observation, seat: int) -> bool:
        return seat not in seen.playing

    def is_valid_position(
        self, seen: Observation, events: Sequence[Turn], seats: int, is_due: bool
    ) -> bool:
        return is_sound(seen, events, seats, is_due)

    def sent_setup(self, setup: Setup) -> Setup:
        return replace(setup, lexicon=replace(setup.lexicon, path="", loaded=None))

    def sent(self, seen: Observation) -> Observation:
        return replace(seen, setup=self.sent_setup(seen.setup))

    def received(self, library: Library, seen: Observation) -> Observation:
        setup = self.sent_setup(seen.setup)
        our_list = _own_list(library.roots, setup.lexicon, setup.rules.lexicon)
        return replace(seen, setup=replace(setup, lexicon=our_list))

    def fallback_move(self, seen: Observation, refused: Sequence[Move]) -> Move | None:
        if Pass() in refused:
            return None
        if len(refused) < _MOST_TRIES:
            for move, _score in legal_moves(seen):
                if move not in refused:
                    return move
        return Pass()
