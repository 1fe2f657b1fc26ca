"""Ties Hangman's rules, options and content together for the engine."""

from collections.abc import Sequence
from dataclasses import replace

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.game import MatchRequest, TurnGame
from spacewar_arcade.engine.options import Offer, SeatChoice
from spacewar_arcade.engine.rules import Player
from spacewar_arcade.games.hangman.content.lists.shelf import (
    USUAL,
    load_again,
    load_list,
    load_shelf,
    look_up,
)
from spacewar_arcade.games.hangman.content.numbers_file import read_numbers
from spacewar_arcade.games.hangman.content.scaffold import WORD_LIST
from spacewar_arcade.games.hangman.content.setup import SEATS, make_setup
from spacewar_arcade.games.hangman.info import INFO
from spacewar_arcade.games.hangman.kinds import KINDS
from spacewar_arcade.games.hangman.options import HangmanOptions
from spacewar_arcade.games.hangman.parts.hosting import HangmanHosting
from spacewar_arcade.games.hangman.parts.record import HangmanRecord
from spacewar_arcade.games.hangman.parts.runs import LessonRuns
from spacewar_arcade.games.hangman.parts.scoring import HangmanScoring
from spacewar_arcade.games.hangman.rules.observation import Observation
from spacewar_arcade.games.hangman.rules.state import Event, Move, Setup, State
from spacewar_arcade.games.hangman.rules.turns import RULES
from spacewar_arcade.games.hangman.stored_results import words_played


def _tournament_rounds(library: Library, options: HangmanOptions) -> int:
    return options.rounds or read_numbers(library).tournament.rounds


class Hangman(TurnGame[HangmanOptions, Setup, State, Move, Event, Observation]):
    info = INFO
    options = HangmanOptions
    rules = RULES
    kinds = KINDS
    scaffolds = (WORD_LIST,)
    record = HangmanRecord()
    hosting = HangmanHosting()
    scoring = HangmanScoring()
    runs = LessonRuns()
    seats = range(2, SEATS + 1)
    usual_bot = "easy"

    def offer(self, library: Library, options: HangmanOptions) -> tuple[HangmanOptions, Offer]:
        lists = load_shelf(library).playable
        usual = read_numbers(library).tournament
        list_id = options.words or USUAL
        chosen = lists.get(list_id) or look_up(library, list_id)
        titles = {words.id: words.title for words in lists.values() if words.can_be_drawn}
        rounds = options.rounds or usual.rounds
        counts = {n: str(n) for n in sorted({*range(1, usual.most_rounds + 1), rounds})}
        offer: Offer = {"words": titles | {chosen.id: chosen.title}, "rounds": counts}
        return options.but(words=chosen.id, rounds=rounds), offer

    def setup(self, request: MatchRequest[HangmanOptions, Setup]) -> Setup:
        library = request.library
        options = request.options
        words = load_again(library, options.words or USUAL)
        rounds = None if options.is_solo else _tournament_rounds(library, options)
        played: list[str] = []
        # A seed repeats a game only if earlier ones have no say in it.
        if request.scores and request.seed is None:
            played = words_played(request.scores, words.id)
        names = [seat.name for seat in options.taken]
        setup = make_setup(library, words, names, rounds, played=played)
        if request.is_hosted:
            # A guest may lack the pictures, and a file's name would spell the word for it.
            setup = replace(setup, pictures={})
        return replace(setup, figures=tuple(options.figures))

    def options_of(
        self, setup: Setup, players: Sequence[Player | None], last: HangmanOptions
    ) -> HangmanOptions:
        if setup.rounds is not None:
            seats = list(map(SeatChoice.of, players, setup.names))
            last = last.seated(seats).but(rounds=setup.rounds)
        return last.but(words=setup.list_id, is_solo=setup.rounds is None)

    def setups_for(self, library: Library, players: int, options: HangmanOptions) -> list[Setup]:
        rounds = _tournament_rounds(library, options)
        words = load_list(library, options.words or USUAL)
        return [make_setup(library, words, [""] * players, rounds)]


GAME = Hangman()
