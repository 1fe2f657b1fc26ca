"""Ties the word game's rules, options and content together for the engine."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.background import Steps, in_slices
from spacewar_arcade.engine.game import MatchRequest, Preparation, TurnGame
from spacewar_arcade.engine.options import Offer, SeatChoice, Wording
from spacewar_arcade.engine.rules import Player
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.content.lexicons import store
from spacewar_arcade.games.words.content.lexicons.source import lexicon_ids
from spacewar_arcade.games.words.content.lexicons.titles import list_title
from spacewar_arcade.games.words.content.scaffold import BOARD
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.kinds import KINDS
from spacewar_arcade.games.words.options import CHALLENGES, WordOptions
from spacewar_arcade.games.words.parts.hosting import WordHosting
from spacewar_arcade.games.words.parts.record import WordRecord
from spacewar_arcade.games.words.parts.scoring import WordScoring
from spacewar_arcade.games.words.parts.simulation import WordSimulation
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import (
    SEATS,
    ChallengeRule,
    Club,
    Move,
    Setup,
    State,
    Turn,
)
from spacewar_arcade.games.words.rules.turns import RULES
from spacewar_arcade.i18n import Message, msg, nmsg
from spacewar_arcade.storage.problems import Problem

_CLOCKS = (0, 3, 5, 10, 15, 20, 25, 30, 45)  # the minutes that the menu offers


def lexicon_preparation(setup: Setup, tell: Callable[[Message], None]) -> Preparation | None:
    """Returns the work of compiling the setup's word list, or None if it is ready."""

    def work() -> Steps[None]:
        warnings: list[Problem] = []
        yield from store.prepare(setup.lexicon, warnings)
        if warnings:
            tell(msg("The word list has problems. {problem}", problem=warnings[0]))

    if store.cached_lexicon(setup.lexicon):
        return None
    title = msg("Preparing the word list")
    note = msg("This is needed only once for each list.")
    return Preparation(title, note, in_slices(work()))


def word_lists(library: Library, rules: RuleFile | None, chosen: str) -> dict[str, Wording]:
    """Returns the titles of the lists on offer. The empty id means the rule file's own list."""
    own_title = list_title(library, rules.lexicon) if rules else ""
    titles: dict[str, Wording] = {"": msg("The rules’ own: {name}", name=own_title)}
    for name in (*lexicon_ids(library), chosen):
        if name:
            titles[name] = list_title(library, name)
    return titles


def club_offer(options: WordOptions) -> Offer:
    def name(minutes: int) -> Message:
        if not minutes:
            return msg("No clock")
        return nmsg("{count} minute each", "{count} minutes each", minutes)

    return {
        "challenge": CHALLENGES,
        "clock": {n: name(n) for n in sorted({*_CLOCKS, options.clock})},
    }


def _club(options: WordOptions) -> Club:
    return Club(cast(ChallengeRule, options.challenge), options.clock, options.full_bag)


class Words(TurnGame[WordOptions, Setup, State, Move, Turn, Observation]):
    info = INFO
    options = WordOptions
    rules = RULES
    kinds = KINDS
    scaffolds = (BOARD,)
    record = WordRecord()
    hosting = WordHosting()
    scoring = WordScoring()
    simulation = WordSimulation()
    seats = SEATS

    def offer(self, library: Library, options: WordOptions) -> tuple[WordOptions, Offer]:
        boards = variants.load_shelf(library).playable
        asked = options.rules
        if asked.casefold() in boards:  # Otherwise it is a path, in which case may matter.
            asked = asked.casefold()
        boards[asked] = variants.load_variant(library, asked).rules
        return options.but(rules=asked), {
            "rules": {name: rules.name for name, rules in boards.items()},
            "words": word_lists(library, boards[asked], options.words),
            **club_offer(options),
        }

    def setup(self, request: MatchRequest[WordOptions, Setup]) -> Setup:
        """Makes a match's setup. In a rematch the next player starts."""
        chosen = request.options
        names = [seat.name for seat in chosen.taken]
        setup = make_setup(
            request.library,
            chosen.rules,
            names,
            words=chosen.words,
            family_filter=chosen.family_filter,
            club=_club(chosen),
        )
        if request.previous:
            return replace(setup, first=(request.previous.first + 1) % len(names))
        return setup

    def options_of(
        self, setup: Setup, players: Sequence[Player | None], last: WordOptions
    ) -> WordOptions:
        """Returns the options of a match. The files chosen last are kept if the match uses them."""
        if Path(last.rules).stem.casefold() != variants.file_name(setup.rules_id):
            last = last.but(rules=setup.rules_id, words="")
        lexicon = setup.lexicon
        is_another_list = setup.rules.lexicon and lexicon.id != setup.rules.lexicon
        if last.words or is_another_list:
            last = last.but(words=lexicon.path or lexicon.id)
        seated = last.seated(list(map(SeatChoice.of, players, setup.names)))
        club = setup.club
        return seated.but(
            family_filter=setup.family_filter,
            challenge=club.challenge,
            clock=club.minutes,
            full_bag=club.full_bag,
        )

    def setups_for(self, library: Library, players: int, options: WordOptions) -> list[Setup]:
        setup = make_setup(
            library, options.rules, players, words=options.words, club=_club(options)
        )
        # The list is compiled here, so that each process of a simulation finds it in the cache.
        store.lexicon_of(setup.lexicon, library.warnings)
        return [setup]

    def loaded(self, position: Any) -> Any:
        if position.setup.lexicon.loaded:
            return position
        return replace(position, setup=store.with_lexicon(position.setup))

    def preparation(
        self, position: State | Observation, tell: Callable[[Message], None]
    ) -> Preparation | None:
        return lexicon_preparation(position.setup, tell)


GAME = Words()
