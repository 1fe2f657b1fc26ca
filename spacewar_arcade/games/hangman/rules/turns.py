"""Hangman's rules, as the engine asks for them."""

from dataclasses import replace
from random import Random
from typing import Any

from spacewar_arcade.engine.rules import IllegalMove, Outcome, Rules, Seat
from spacewar_arcade.games.hangman.rules.alphabet import Alphabet
from spacewar_arcade.games.hangman.rules.dealing import deal
from spacewar_arcade.games.hangman.rules.observation import (
    Observation,
    RoundBoard,
    board_of,
    observe,
    run_is_over,
)
from spacewar_arcade.games.hangman.rules.state import (
    BuyHint,
    Dealt,
    Event,
    GoOn,
    Guessed,
    Hanged,
    HintBought,
    Move,
    PlayerGame,
    Round,
    Setup,
    Solved,
    State,
)
from spacewar_arcade.i18n import msg

Transition = tuple[State, tuple[Event, ...]]


def _board(state: State) -> RoundBoard:
    return board_of(state.setup, state.runs[state.playing].rounds)


def _with_run(state: State, run: PlayerGame) -> State:
    seat = state.playing
    return replace(state, runs=(*state.runs[:seat], run, *state.runs[seat + 1 :]))


def _with_round_changed(state: State, points: int = 0, **changes: Any) -> State:
    """Returns the state with the round under way changed, and with points added."""
    run = state.runs[state.playing]
    rounds = (*run.rounds[:-1], replace(run.rounds[-1], **changes))
    return _with_run(state, PlayerGame(run.score + points, rounds))


def _deal_next_word(state: State, seat: Seat, rng: Random) -> Transition:
    word, used = deal(state, seat, rng)
    run = replace(state.runs[seat], rounds=(*state.runs[seat].rounds, Round(word)))
    state = replace(state, playing=seat, used=used)
    return _with_run(state, run), (Dealt(seat, len(run.rounds)),)


def check_guess(alphabet: Alphabet, board: RoundBoard, typed: str) -> str:
    """Returns the key that a typed letter means. Raises IllegalMove if it cannot be guessed."""
    letter = alphabet.key(typed)
    if letter is None:
        raise IllegalMove(msg("That is not one of the letters. It costs nothing."))
    if letter in board.guessed:
        again = msg("{letter} was tried already. It costs nothing.", letter=alphabet.upper(letter))
        raise IllegalMove(again)
    return letter


def _guess(state: State, board: RoundBoard, typed: str) -> Transition:
    setup = state.setup
    seat = state.playing
    alphabet = setup.alphabet
    letter = check_guess(alphabet, board, typed)
    word = setup.words[state.runs[seat].rounds[-1].word].text
    found = alphabet.places_of(letter, word)
    points = 0
    if found:
        worth = setup.numbers.points
        points = worth.vowel if letter in alphabet.vowels else worth.consonant
    state = _with_round_changed(state, points, guessed=board.guessed + letter)
    guessed = Guessed(seat, letter, found, points)
    board = _board(state)
    if board.is_solved:
        return _with_round_changed(state, board.bonus), (guessed, Solved(seat, word, board.bonus))
    if not board.guesses_left:
        return state, (guessed, Hanged(seat, word))
    return state, (guessed,)


def check_hint(board: RoundBoard) -> None:
    if not board.has_hint:
        raise IllegalMove(msg("This word has no hint."))
    if board.shows_hint:
        raise IllegalMove(msg("The hint is on the board."))


def _buy_hint(state: State, board: RoundBoard) -> Transition:
    check_hint(board)
    state = _with_round_changed(state, hint_bought=True)
    return state, (HintBought(state.playing, _board(state).hint or ""),)


class HangmanRules(Rules[Setup, State, Move, Event, Observation]):
    def start(self, setup: Setup, rng: Random) -> State:
        runs = (PlayerGame(),) * len(setup.names)
        state, _events = _deal_next_word(
            State(setup, runs, playing=0, used=setup.used), seat=0, rng=rng
        )
        return state

    def to_act(self, state: State) -> frozenset[Seat]:
        return frozenset() if self.outcome(state) else frozenset({state.playing})

    def play(self, state: State, seat: Seat, move: Move, rng: Random) -> Transition:
        board = _board(state)
        if isinstance(move, GoOn):
            if not board.is_over:
                raise IllegalMove(msg("Finish this word first."))
            next_seat = seat + 1 if run_is_over(board, state.setup.rounds) else seat
            return _deal_next_word(state, next_seat, rng)
        if board.is_over:
            raise IllegalMove(msg("This round is over."))
        if isinstance(move, BuyHint):
            return _buy_hint(state, board)
        return _guess(state, board, move.letter)

    def observe(self, state: State, seat: Seat) -> Observation:
        return observe(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        if state.playing != len(state.runs) - 1:
            return None
        board = _board(state)
        if not run_is_over(board, state.setup.rounds):
            return None
        scores = tuple(run.score for run in state.runs)
        best = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        # Alone, one wins by lasting every round. A tie of everyone is a draw.
        has_winner = board.is_solved if len(scores) == 1 else len(best) < len(scores)
        return Outcome(best if has_winner else (), scores)


RULES = HangmanRules()
