"""The slow steps in a table's life. They run in a worker process, far from the other tables."""

import contextlib
import json
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine import replays
from spacewar_arcade.engine.game import TurnGame
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.phrase import Phrase
from spacewar_arcade.engine.rules import IllegalMove, Seat
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.net import rule_packs
from spacewar_arcade.net.hosting.lobby import TableChoices, TableOffer
from spacewar_arcade.net.hosting.seating import Seating
from spacewar_arcade.net.serving import limits
from spacewar_arcade.net.translations import Catalogs, TranslationFinder
from spacewar_arcade.storage.codec import from_json, to_text
from spacewar_arcade.storage.problems import InputError, ProblemError


@dataclass(frozen=True)
class TableRules:
    """All that a table's matches are made from."""

    game: TurnGame
    roots: tuple[Path, ...]  # of the server's own library
    pack: str  # the opener's files, as their parts came


@dataclass(frozen=True)
class CheckedRules:
    offer: TableOffer
    plan: Seating  # with its options spelt out, and its title


@dataclass(frozen=True)
class NewMatch:
    match: Match
    catalogs: Catalogs


@dataclass(frozen=True)
class BadRules:
    reason: Phrase


@cache
def _translations(roots: tuple[Path, ...]) -> TranslationFinder:
    return TranslationFinder(Library(roots))


@contextlib.contextmanager
def _choices(rules: TableRules, plan: Seating) -> Iterator[tuple[TableChoices, Catalogs]]:
    """Reads the rules with the opener's files laid over the server's. Also gives their catalogs."""
    rule_packs.check_names(plan.options)
    pack = rule_packs.unpacked(rules.pack)
    # The working folder is an empty one, so that a plain name cannot be a file of the server's.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        mod = Path(folder, ".mod")
        rule_packs.lay_out(pack, mod)
        choices = TableChoices(
            Library((*rules.roots, mod)), rules.game, plan, _translations(rules.roots)
        )
        choices.choose()
        yield choices, pack.catalogs


def _merged(ours: Catalogs, theirs: Catalogs) -> Catalogs:
    return {code: (*ours.get(code, ()), *theirs.get(code, ())) for code in {*ours, *theirs}}


def _reason_for(error: InputError | ProblemError) -> Message:
    """Names a file without the server's folders."""
    if isinstance(error, InputError):
        return error.message
    problem = error.problems[0]
    place = f"{problem.path.name}:{problem.line}"
    return msg("{name}: {text}", name=place, text=problem.message)


def _new_match(choices: TableChoices, previous_setup: object = None) -> Match:
    if why := choices.why_not_these_seats:
        raise InputError(why)
    match = choices.new_match(previous_setup)
    if len(to_text(match.game.rules.setup_type, match.setup)) > limits.SETUP_BYTES:
        raise InputError(rule_packs.TOO_LARGE)
    return match


def check_rules(rules: TableRules, plan: Seating) -> CheckedRules | BadRules:
    """Makes a trial match, so that a table which could never start is not opened."""
    try:
        with _choices(rules, plan) as (choices, catalogs):
            plan.fit_picks(choices.picks)
            trial = _new_match(choices)
            offer = choices.for_guests()
    except (InputError, ProblemError) as error:
        return BadRules(Phrase.of(_reason_for(error)))
    plan.title = Phrase.of(rules.game.scoring.title(trial.setup))
    return CheckedRules(replace(offer, catalogs=_merged(offer.catalogs, catalogs)), plan)


def make_match(rules: TableRules, plan: Seating, previous_setup: object) -> NewMatch | BadRules:
    try:
        with _choices(rules, plan) as (choices, _catalogs):
            match = _new_match(choices, previous_setup)
            return NewMatch(match, choices.catalogs_for(match.setup))
    except (InputError, ProblemError) as error:
        return BadRules(Phrase.of(_reason_for(error)))


def make_record(ended: Match, moves: Sequence[tuple[Seat, str]]) -> str:
    """Plays a finished match's moves again, for its replay. It is empty if they go otherwise."""
    game = ended.game
    match = Match(
        game, ended.setup, ended.players, ended.seed, match_id=ended.id, names=ended.names
    )
    try:
        for seat, move in moves:
            match.play(seat, from_json(game.rules.move_type, json.loads(move)))
    except IllegalMove:
        return ""
    match.forfeited = ended.forfeited
    if match.outcome != ended.outcome:
        return ""
    return replays.replay_text_of(match) or ""
