"""The word game's parts, for the shell. A host's word list decides; a guest's only advises."""

from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import Played, Preparation, Report, Terms, TurnGame
from spacewar_arcade.engine.options import Offer, Sitter, Wording
from spacewar_arcade.engine.rules import Player
from spacewar_arcade.engine.table import Table
from spacewar_arcade.games.words import records
from spacewar_arcade.games.words.api import legal_moves
from spacewar_arcade.games.words.bots import BOTS
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.content.lexicons import store
from spacewar_arcade.games.words.content.lexicons.source import installed_source, lexicon_ids
from spacewar_arcade.games.words.content.scaffold import BOARD
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.kinds import KINDS
from spacewar_arcade.games.words.labels import player_names
from spacewar_arcade.games.words.options import CHALLENGES, MOST_MINUTES, WordOptions
from spacewar_arcade.games.words.rules.board import EMPTY, is_square
from spacewar_arcade.games.words.rules.letters import LARGEST_RACK, LONGEST_TILE, MOST_LETTERS
from spacewar_arcade.games.words.rules.lexicon import LexiconName
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.rule_file import MOST_PER_LETTER, PREMIUMS, RuleFile
from spacewar_arcade.games.words.rules.state import (
    SEATS,
    ChallengeRule,
    Club,
    Move,
    Pass,
    Setup,
    State,
    Turn,
)
from spacewar_arcade.games.words.rules.turns import RULES
from spacewar_arcade.i18n import Message, Text, msg, nmsg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError
from spacewar_arcade.storage.scores import Result

_CLOCKS = (0, 3, 5, 10, 15, 20, 25, 30, 45)
_MOST_TRIES = 20  # of a guest's bot in one turn; then it passes


@lru_cache(maxsize=4)
def _own_list(roots: tuple[Path, ...], theirs: LexiconName, usual: str) -> LexiconName:
    if store.ready(theirs):
        return theirs
    for name in (theirs.id, usual):
        with suppress(InputError, ProblemError):
            own = store.name_of(installed_source(Library(roots), name), theirs)
            return replace(own, stands_in=own != theirs)
    return replace(store.no_list(theirs.alphabet), long_tiles=theirs.long_tiles)


def preparing(setup: Setup, tell: Callable[[Message], None]) -> Preparation | None:
    def work() -> Generator[float, None, None]:
        warnings: list[Problem] = []
        yield from store.prepare(setup.lexicon, warnings)
        for warning in warnings[:1]:
            tell(msg("The word list has problems. {problem}", problem=warning))

    title, note = msg("Preparing the word list"), msg("This is needed only once for each list.")
    return None if store.ready(setup.lexicon) else Preparation(title, note, work())


def word_lists(library: Library, rules: RuleFile | None, chosen: str) -> dict[str, Wording]:
    own = msg("The rules’ own: {name}", name=rules.lexicon.title() if rules else "")
    names = filter(None, (*lexicon_ids(library), chosen))
    return {"": own, **{name: Path(name).stem.title() for name in names}}


def club_offer(options: WordOptions) -> Offer:
    def name(minutes: int) -> Message:
        each = nmsg("{count} minute each", "{count} minutes each", minutes)
        return each if minutes else msg("No clock")

    return {
        "challenge": CHALLENGES,
        "clock": {n: name(n) for n in sorted({*_CLOCKS, options.clock})},
    }


def _club(options: WordOptions) -> Club:
    return Club(cast(ChallengeRule, options.challenge), options.clock, options.full_bag)


class Words(TurnGame[WordOptions, Setup, State, Move, Turn, Observation]):
    info, options, rules, bots = INFO, WordOptions, RULES, BOTS
    kinds, scaffolds = KINDS, (BOARD,)
    seats = SEATS

    def offer(self, library: Library, options: WordOptions) -> tuple[WordOptions, Offer]:
        boards = variants.load_shelf(library).playable
        asked = options.rules.casefold() if options.rules.casefold() in boards else options.rules
        boards[asked] = variants.load_variant(library, asked).rules
        return options.but(rules=asked), {
            "rules": {name: rules.name for name, rules in boards.items()},
            "words": word_lists(library, boards[asked], options.words),
            **club_offer(options),
        }

    def setup(self, terms: Terms[WordOptions, Setup]) -> Setup:
        """In a rematch the next player starts."""
        chosen = terms.options
        names = [sitter.name for sitter in chosen.taken]
        setup = make_setup(
            terms.library,
            chosen.rules,
            names,
            words=chosen.words,
            family_filter=chosen.family_filter,
            club=_club(chosen),
        )
        return replace(
            setup, first=(terms.previous.first + 1) % len(names) if terms.previous else 0
        )

    def options_of(
        self, setup: Setup, players: Sequence[Player | None], last: WordOptions
    ) -> WordOptions:
        """The files that were chosen last stay, if they are the match's."""
        if Path(last.rules).stem.casefold() != variants.file_name(setup.rules_id):
            last = last.but(rules=setup.rules_id, words="")
        lexicon = setup.lexicon
        if last.words or lexicon.id != (setup.rules.lexicon or lexicon.id):
            last = last.but(words=lexicon.path or lexicon.id)
        seated = last.seated(list(map(Sitter.of, players, setup.names)))
        club = setup.club
        return seated.but(
            family_filter=setup.family_filter,
            challenge=club.challenge,
            clock=club.minutes,
            full_bag=club.full_bag,
        )

    def sim_setups(self, library: Library, players: int, options: WordOptions) -> list[Setup]:
        setup = make_setup(
            library, options.rules, players, words=options.words, club=_club(options)
        )
        store.lexicon_of(setup.lexicon, library.warnings)  # once, and not in each process
        return [setup]

    def sim_report(
        self, setups: Sequence[Setup], played: Sequence[Played], options: WordOptions
    ) -> Report:
        return records.sim_report(setups[0], played)

    def loaded(self, position: Any) -> Any:
        setup = position.setup
        return (
            position if setup.lexicon.loaded else replace(position, setup=store.with_lexicon(setup))
        )

    def preparation(
        self, position: State | Observation, tell: Callable[[Message], None]
    ) -> Preparation | None:
        return preparing(position.setup, tell)

    def variant(self, seen: Observation) -> str:
        return seen.setup.rules_id

    def results(self, table: Table[Move, Turn, Observation]) -> list[Result]:
        seen = table.observe()
        names = player_names(seen.setup.names, table.players)
        return [records.detailed(one, seen, names[one.seat]) for one in super().results(table)]

    def is_out(self, seen: Observation, seat: int) -> bool:
        return seat not in seen.playing

    def title(self, setup: Setup) -> Text:
        return setup.rules.name

    def makes_sense(
        self, seen: Observation, events: Sequence[Turn], seats: int, is_due: bool
    ) -> bool:
        rules, size = seen.rules, seen.rules.board_size
        laid = [tile for turn in (*seen.turns, *events) for tile in turn.tiles]
        shown = [*filter(None, seen.racks), *(turn.rack + turn.returned for turn in seen.turns)]
        rows = (rules.board, seen.board.rows, *rules.board, *seen.board.rows)
        made = (word for turn in (*seen.turns, *events) for word in turn.words)
        named = [*seen.board.blanks, *(square for word in made for square in word.squares)]
        by_seat = (seen.racks, seen.rack_sizes, seen.scores, seen.setup.names)
        return (
            {len(values) for values in by_seat} == {seats}
            and seats in SEATS
            and {seen.to_move, seen.setup.first, *seen.playing, *seen.assisted} <= set(range(seats))
            and {len(row) for row in rows} == {size}
            and all(0 <= kind < len(PREMIUMS) for row in rules.board for kind in row)
            and rules.alphabet == seen.setup.lexicon.alphabet
            and 2 <= len(set(rules.alphabet)) == len(rules.alphabet) <= MOST_LETTERS
            and rules.long_tiles == seen.setup.lexicon.long_tiles
            and len(rules.long_tiles) <= MOST_LETTERS
            and all(2 <= len(tile) <= LONGEST_TILE for tile in rules.long_tiles)
            and 0 <= seen.setup.club.minutes <= MOST_MINUTES
            and len(seen.seconds) in (0, seats)
            and all(0 <= seconds < 1e9 for seconds in seen.seconds)
            and (not seen.may_challenge or any(turn.words for turn in seen.turns[-1:]))
            and len(rules.distribution) == len(rules.values) == len(rules.tiles)
            and all(0 <= n <= MOST_PER_LETTER for n in (*rules.distribution, *rules.values))
            and 0 <= seen.bag_size <= sum(rules.distribution)
            and all(0 <= count <= rules.rack_size for count in seen.rack_sizes)
            and all(len(turn.rack) <= LARGEST_RACK for turn in seen.turns)
            and len(seen.rack) == seen.rack_sizes[seen.seat]
            and set("".join(shown)) <= set(rules.tiles)
            and set("".join(seen.board.rows)) <= {*rules.alphabet, EMPTY}
            and all(is_square(rules, *t.square) and t.letter in set(rules.alphabet) for t in laid)
            and all(is_square(rules, *square) for square in named)
            and (not is_due or (bool(seen.rack) and seen.to_move == seen.seat in seen.playing))
        )

    def sent_setup(self, setup: Setup) -> Setup:
        return replace(setup, lexicon=replace(setup.lexicon, path="", loaded=None))

    def sent(self, seen: Observation) -> Observation:
        return replace(seen, setup=self.sent_setup(seen.setup))

    def received(self, library: Library, seen: Observation) -> Observation:
        setup = self.sent_setup(seen.setup)
        own = _own_list(library.roots, setup.lexicon, setup.rules.lexicon)
        return replace(seen, setup=replace(setup, lexicon=own))

    def instead(self, seen: Observation, refused: Sequence[Move]) -> Move | None:
        if Pass() in refused:
            return None
        others = (move for move, _score in legal_moves(seen) if move not in refused)
        return next(others, Pass()) if len(refused) < _MOST_TRIES else Pass()


GAME = Words()
