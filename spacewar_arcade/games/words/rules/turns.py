"""The rules of the word game."""

import math
from collections import Counter
from dataclasses import replace
from random import Random
from typing import TypeVar

from spacewar_arcade.engine.rules import IllegalMove, Outcome, Rules, Seat
from spacewar_arcade.games.words.rules import sheet
from spacewar_arcade.games.words.rules.board import (
    Board,
    placement_fault,
    rack_faces,
    score_of,
    spelling_fault,
    words_made,
)
from spacewar_arcade.games.words.rules.letters import without
from spacewar_arcade.games.words.rules.observation import Observation, observe, seen_turn
from spacewar_arcade.games.words.rules.rule_file import GAINS_RACKS
from spacewar_arcade.games.words.rules.state import (
    CHALLENGE_POINTS,
    OVERTIME_POINTS,
    SCORELESS_ROUNDS,
    AskForHint,
    Challenge,
    Ending,
    Exchange,
    Move,
    NoteTime,
    Opening,
    Pass,
    Place,
    Resign,
    Setup,
    State,
    Turn,
)
from spacewar_arcade.i18n import Message, msg, nmsg

T = TypeVar("T")


def _replaced_at(values: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _shuffled(tiles: str, rng: Random) -> str:
    return "".join(rng.sample(tiles, len(tiles)))


def _rack_without(rack: str, tiles: str) -> str:
    """Returns what is left of a rack without those tiles. Raises IllegalMove if it lacks any."""
    if Counter(tiles) - Counter(rack):
        raise IllegalMove(msg("Those tiles are not on your rack."))
    return without(rack, tiles)


def exchange_fault(setup: Setup, count: int, bag_size: int) -> Message | None:
    if not bag_size:
        return msg("The bag is empty, so there is nothing to exchange with.")
    if bag_size < setup.exchange_needs:
        return msg("An exchange needs a full rack of tiles in the bag.")
    if not count:
        return msg("Choose the tiles to exchange.")
    if count > bag_size:
        return nmsg(
            "The bag has only {count} tile left to exchange with.",
            "The bag has only {count} tiles left to exchange with.",
            bag_size,
        )
    return None


def _raise_if(fault: Message | None) -> None:
    if fault:
        raise IllegalMove(fault)


def _place(state: State, move: Place) -> tuple[State, Turn]:
    seat = state.to_move
    rules = state.setup.rules
    tiles = tuple(sorted(move.tiles))
    if not all(len(tile.letter) == 1 and tile.letter in rules.alphabet for tile in tiles):
        raise IllegalMove(msg("Each tile must be one letter of the alphabet."))
    kept = _rack_without(state.racks[seat], rack_faces(tiles))
    _raise_if(placement_fault(rules, state.board, tiles))
    words = words_made(rules, state.board, tiles)
    if state.setup.club.challenge == "void":
        _raise_if(spelling_fault(rules, words, state.setup.lexicon.words))
    racks = _replaced_at(state.racks, seat, kept + state.bag[: len(tiles)])
    after = replace(state, board=state.board.plus(tiles), racks=racks, bag=state.bag[len(tiles) :])
    score = score_of(rules, tiles, words)
    return after, Turn(seat, "place", score, total=0, tiles=tiles, words=words)


def _exchange(state: State, move: Exchange, rng: Random) -> tuple[State, Turn]:
    seat = state.to_move
    count = len(move.tiles)
    kept = _rack_without(state.racks[seat], move.tiles)
    _raise_if(exchange_fault(state.setup, count, len(state.bag)))
    # The new tiles are drawn first, so that none comes straight back.
    racks = _replaced_at(state.racks, seat, kept + state.bag[:count])
    after = replace(state, racks=racks, bag=_shuffled(state.bag[count:] + move.tiles, rng))
    penalty = state.setup.rules.exchange_penalty
    return after, Turn(seat, "exchange", -penalty, total=0, exchanged=count, returned=move.tiles)


def _resign(state: State, rng: Random) -> tuple[State, Turn]:
    seat = state.to_move
    bag = _shuffled(state.bag + state.racks[seat], rng)
    racks = _replaced_at(state.racks, seat, "")
    after = replace(state, bag=bag, racks=racks, resigned=(*state.resigned, seat))
    return after, Turn(seat, "resign", score=0, total=0)


def _add_turn(state: State, turn: Turn) -> State:
    """Adds a turn to the score sheet and its score to its seat, and fills in the turn's total."""
    turn = replace(turn, total=state.scores[turn.seat] + turn.score)
    scores = _replaced_at(state.scores, turn.seat, turn.total)
    return replace(state, scores=scores, turns=(*state.turns, turn))


def _withdraw_last_move(state: State, rng: Random) -> State:
    """Takes the last move back, and returns the tiles drawn after it to the bag."""
    last = state.turns[-1]
    kept = _rack_without(last.rack, rack_faces(last.tiles))
    drawn = _rack_without(state.racks[last.seat], kept)
    bag = _shuffled(state.bag + drawn, rng)
    after = replace(state, bag=bag, racks=_replaced_at(state.racks, last.seat, last.rack))
    after = _add_turn(after, Turn(last.seat, "withdrawal", -last.score, total=0, rack=last.rack))
    return replace(after, board=state.board.minus(last.tiles))


def _resolve_challenge(state: State, rng: Random) -> tuple[State, bool]:
    """Resolves a challenge. Returns the new state, and whether the challenge cost the turn."""
    if not state.may_challenge:
        raise IllegalMove(msg("There is no move to challenge."))
    last = state.turns[-1]
    rule = state.setup.club.challenge
    if spelling_fault(state.setup.rules, last.words, state.setup.lexicon.words):
        return _withdraw_last_move(state, rng), False
    points = CHALLENGE_POINTS if rule == "five" else 0
    rack = state.racks[last.seat]
    after = _add_turn(state, Turn(last.seat, "challenge", points, total=0, rack=rack))
    has_played_out = not rack
    costs_the_turn = rule == "turn" and not has_played_out
    return after, costs_the_turn


def _seat_played_out(state: State) -> Seat | None:
    """Returns the seat that has no tiles left, if there is one."""
    for seat in state.playing:
        if not state.racks[seat]:
            return seat
    return None


def _ending(state: State) -> Ending | None:
    players = len(state.playing)
    if players == 1:
        return "resigned"
    if _seat_played_out(state) is not None:
        # The last move may still be challenged.
        return None if state.may_challenge else "played_out"
    if state.passes >= players:
        return "all_passed"
    if state.scoreless >= SCORELESS_ROUNDS * players:
        return "scoreless"
    return None


def overtime_penalty(minutes: int, seconds: float) -> int:
    return OVERTIME_POINTS * max(0, math.ceil(seconds / 60 - minutes))


def _score_overtime(state: State) -> State:
    for seat, seconds in enumerate(state.seconds):
        if points := overtime_penalty(state.setup.club.minutes, seconds):
            state = _add_turn(state, Turn(seat, "time", -points, total=0, rack=state.racks[seat]))
    return state


def _score_racks(state: State) -> State:
    """Scores the tiles that are left on the racks at the end."""
    rules = state.setup.rules
    if state.ending == "resigned":
        return state
    if state.ending == "played_out" and rules.scoring_method == GAINS_RACKS:
        left = rules.in_order("".join(state.racks))
        gain = Turn(state.to_move, "rack", rules.rack_value(left), total=0, returned=left)
        state = _add_turn(state, gain)
    for seat, rack in enumerate(map(rules.in_order, state.racks)):
        if rack:
            loss = Turn(seat, "rack", -rules.rack_value(rack), total=0, rack=rack, returned=rack)
            state = _add_turn(state, loss)
    return state


def _start_from(state: State, opening: Opening, rng: Random) -> State:
    """Returns the state at the position that a player has chosen to play on from."""
    rules = state.setup.rules
    seats = len(state.racks)
    turns = opening.turns
    board = sheet.board_after(rules, turns)
    resigned_seats = [turn.seat for turn in turns if turn.kind == "resign"]
    on_board = rack_faces(board.tiles)
    bag = _shuffled(without(rules.full_bag, on_board + "".join(opening.racks)), rng)
    # The others draw first, and evenly, so that a short rack to move stays short.
    racks = list(opening.racks)
    others = [seat for seat in range(seats) if seat not in (opening.to_move, *resigned_seats)]
    draws = others * rules.rack_size + [opening.to_move] * rules.rack_size
    for seat in draws:
        if len(racks[seat]) < rules.rack_size:
            racks[seat] += bag[:1]
            bag = bag[1:]
    passes, scoreless = sheet.streaks(turns)
    return replace(
        state,
        board=board,
        bag=bag,
        racks=tuple(racks),
        scores=sheet.totals(seats, turns),
        to_move=opening.to_move,
        turns=turns,
        passes=passes,
        scoreless=scoreless,
        resigned=tuple(resigned_seats),
        assisted=tuple(range(seats)),
    )


def _take_turn(state: State, move: Move, rng: Random) -> State:
    seat = state.to_move
    match move:
        case Place():
            after, turn = _place(state, move)
        case Exchange():
            after, turn = _exchange(state, move, rng)
        case Resign():
            after, turn = _resign(state, rng)
        case _:
            after = state
            turn = Turn(seat, "pass", score=0, total=0)
    after = _add_turn(after, replace(turn, rack=state.racks[seat]))
    may_challenge = turn.kind == "place" and state.setup.club.challenge != "void"
    return replace(after, may_challenge=may_challenge)


def _next_seat(state: State, seat: Seat) -> Seat:
    """Returns the seat that plays after this one, passing over those that have resigned."""
    for other in state.playing:
        if other > seat:
            return other
    return state.playing[0]


def _end_or_move_on(state: State, seat: Seat, ends_turn: bool) -> State:
    """Ends the game if the seat's move has ended it, or else says who is to move."""
    passes, scoreless = sheet.streaks(state.turns)
    state = replace(state, passes=passes, scoreless=scoreless)
    if ending := _ending(state):
        # In a finished game, `to_move` is the seat that ended it.
        out_seat = _seat_played_out(state)
        if ending == "played_out" and out_seat is not None:
            seat = out_seat
        state = replace(state, ending=ending, to_move=seat)
        return _score_overtime(_score_racks(state))
    if ends_turn:
        return replace(state, to_move=_next_seat(state, seat))
    return state


class WordRules(Rules[Setup, State, Move, Turn, Observation]):
    def start(self, setup: Setup, rng: Random) -> State:
        rules = setup.rules
        seats = len(setup.names)
        bag = _shuffled(rules.full_bag, rng)
        dealt = seats * rules.rack_size
        racks = tuple(bag[seat:dealt:seats] for seat in range(seats))
        board = Board.empty(rules.board_size)
        state = State(setup, board, bag[dealt:], racks, scores=(0,) * seats, to_move=setup.first)
        if setup.club.minutes > 0:
            state = replace(state, seconds=(0.0,) * seats)
        return _start_from(state, setup.opening, rng) if setup.opening else state

    def has_clock(self, state: State) -> bool:
        return bool(state.seconds)

    def timed(self, state: State, move: Move, seconds: float) -> Move:
        return replace(move, seconds=round(seconds, 1) if state.seconds else 0)

    def to_act(self, state: State) -> frozenset[Seat]:
        return frozenset(() if state.ending else (state.to_move,))

    def play(
        self, state: State, seat: Seat, move: Move, rng: Random
    ) -> tuple[State, tuple[Turn, ...]]:
        turns_before = len(state.turns)
        ends_turn = True
        if state.seconds:
            used = round(state.seconds[seat] + move.seconds, 1)
            state = replace(state, seconds=_replaced_at(state.seconds, seat, used))
        if isinstance(move, NoteTime):
            return state, ()
        if isinstance(move, AskForHint):
            return replace(state, assisted=tuple(sorted({*state.assisted, seat}))), ()
        if isinstance(move, Challenge):
            state, ends_turn = _resolve_challenge(state, rng)
            state = replace(state, may_challenge=False)
        elif _seat_played_out(state) is not None and not isinstance(move, Resign):
            if not isinstance(move, Pass):
                raise IllegalMove(msg("That move played out. Challenge it, or let it stand."))
            state = replace(state, may_challenge=False)
            ends_turn = False
        if ends_turn:
            state = _take_turn(state, move, rng)
        state = _end_or_move_on(state, seat, ends_turn)
        return state, state.turns[turns_before:]

    def observe(self, state: State, seat: Seat) -> Observation:
        return observe(state, seat, self.outcome(state))

    def observe_event(self, event: Turn, seat: Seat) -> Turn:
        return seen_turn(event, seat)

    def outcome(self, state: State) -> Outcome | None:
        if not state.ending:
            return None
        best = max(state.scores[seat] for seat in state.playing)
        winners = tuple(seat for seat in state.playing if state.scores[seat] == best)
        is_draw = len(winners) > 1 and len(winners) == len(state.playing)
        return Outcome(() if is_draw else winners, state.scores)


RULES = WordRules()
