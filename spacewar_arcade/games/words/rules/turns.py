"""The rules of the word game."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import TypeVar

from spacewar_arcade.engine.rules import IllegalMove, Outcome, Rules, Seat
from spacewar_arcade.games.words.rules.board import (
    Board,
    placement_fault,
    score_of,
    spelling_fault,
    words_made,
)
from spacewar_arcade.games.words.rules.observation import Observation, observe, seen_turn
from spacewar_arcade.games.words.rules.state import (
    SCORELESS_ROUNDS,
    AskForHint,
    Ending,
    Exchange,
    Move,
    Pass,
    Place,
    Setup,
    State,
    Turn,
)
from spacewar_arcade.i18n import Message, msg, nmsg

T = TypeVar("T")


def _with(values: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _shuffled(tiles: str, rng: Random) -> str:
    return "".join(rng.sample(tiles, len(tiles)))


def _kept(rack: str, tiles: str) -> str:
    if Counter(tiles) - Counter(rack):
        raise IllegalMove(msg("Those tiles are not on your rack."))
    return "".join((Counter(rack) - Counter(tiles)).elements())


def exchange_fault(count: int, bag_size: int) -> Message | None:
    if not bag_size:
        return msg("The bag is empty, so there is nothing to exchange with.")
    if not count:
        return msg("Choose the tiles to exchange.")
    if count > bag_size:
        return nmsg(
            "The bag has only {count} tile left to exchange with.",
            "The bag has only {count} tiles left to exchange with.",
            bag_size,
        )
    return None


def _refuse(fault: Message | None) -> None:
    if fault:
        raise IllegalMove(fault)


def _place(state: State, move: Place) -> tuple[State, Turn]:
    seat, rules, tiles = state.to_move, state.setup.rules, tuple(sorted(move.tiles))
    if not all(len(tile.letter) == 1 and tile.letter in rules.alphabet for tile in tiles):
        raise IllegalMove(msg("Each tile must be one letter of the alphabet."))
    kept = _kept(state.racks[seat], "".join(tile.on_rack for tile in tiles))
    _refuse(placement_fault(rules, state.board, tiles))
    words = words_made(rules, state.board, tiles)
    _refuse(spelling_fault(words, state.setup.lexicon.words))
    racks = _with(state.racks, seat, kept + state.bag[: len(tiles)])
    after = replace(state, board=state.board.plus(tiles), racks=racks, bag=state.bag[len(tiles) :])
    return after, Turn(seat, "place", score_of(rules, tiles, words), 0, tiles=tiles, words=words)


def _exchange(state: State, move: Exchange, rng: Random) -> tuple[State, Turn]:
    seat, count = state.to_move, len(move.tiles)
    kept = _kept(state.racks[seat], move.tiles)
    _refuse(exchange_fault(count, len(state.bag)))
    # The new tiles are drawn first, so that none comes straight back.
    racks = _with(state.racks, seat, kept + state.bag[:count])
    after = replace(state, racks=racks, bag=_shuffled(state.bag[count:] + move.tiles, rng))
    penalty = state.setup.rules.exchange_penalty
    return after, Turn(seat, "exchange", -penalty, 0, exchanged=count, returned=move.tiles)


def _resign(state: State, rng: Random) -> tuple[State, Turn]:
    seat = state.to_move
    bag, racks = _shuffled(state.bag + state.racks[seat], rng), _with(state.racks, seat, "")
    after = replace(state, bag=bag, racks=racks, resigned=(*state.resigned, seat))
    return after, Turn(seat, "resign", 0, 0)


def _written_down(state: State, turn: Turn) -> State:
    turn = replace(turn, total=state.scores[turn.seat] + turn.score)
    scores = _with(state.scores, turn.seat, turn.total)
    return replace(state, scores=scores, turns=(*state.turns, turn))


def _ending(state: State, turn: Turn) -> Ending | None:
    players = len(state.playing)
    if players == 1:
        return "resigned"
    if turn.kind == "place" and not state.racks[turn.seat]:
        return "played_out"
    if state.passes >= players:
        return "all_passed"
    return "scoreless" if state.scoreless >= SCORELESS_ROUNDS * players else None


def _racks_counted(state: State) -> State:
    rules = state.setup.rules
    if state.ending == "resigned":
        return state
    if state.ending == "played_out" and rules.scoring_method == 2:
        left = rules.in_order("".join(state.racks))
        gain = Turn(state.to_move, "rack", rules.rack_value(left), 0, returned=left)
        state = _written_down(state, gain)
    for seat, rack in enumerate(map(rules.in_order, state.racks)):
        if rack:
            loss = Turn(seat, "rack", -rules.rack_value(rack), 0, rack, returned=rack)
            state = _written_down(state, loss)
    return state


class WordRules(Rules[Setup, State, Move, Turn, Observation]):
    def start(self, setup: Setup, rng: Random) -> State:
        rules, seats = setup.rules, len(setup.names)
        bag, dealt = _shuffled(rules.full_bag, rng), seats * rules.rack_size
        racks = tuple(bag[seat:dealt:seats] for seat in range(seats))
        board = Board.empty(rules.board_size)
        return State(setup, board, bag[dealt:], racks, (0,) * seats, setup.first)

    def to_act(self, state: State) -> frozenset[Seat]:
        return frozenset(() if state.ending else (state.to_move,))

    def play(
        self, state: State, seat: Seat, move: Move, rng: Random
    ) -> tuple[State, tuple[Turn, ...]]:
        match move:
            case AskForHint():
                return replace(state, assisted=tuple(sorted({*state.assisted, seat}))), ()
            case Place():
                after, turn = _place(state, move)
            case Exchange():
                after, turn = _exchange(state, move, rng)
            case Pass():
                after, turn = state, Turn(seat, "pass", 0, 0)
            case _:
                after, turn = _resign(state, rng)
        after = _written_down(after, replace(turn, rack=state.racks[seat]))
        # A resignation changes the bag, so everyone gets another chance.
        goes_on = turn.score <= 0 and turn.kind != "resign"
        after = replace(
            after,
            passes=state.passes + 1 if turn.kind == "pass" else 0,
            scoreless=state.scoreless + 1 if goes_on else 0,
        )
        if ending := _ending(after, turn):
            after = _racks_counted(replace(after, ending=ending))
        else:
            following = min(after.playing, key=lambda other: (other - seat - 1) % len(after.racks))
            after = replace(after, to_move=following)
        return after, after.turns[len(state.turns) :]

    def observe(self, state: State, seat: Seat) -> Observation:
        return observe(state, seat, self.outcome(state))

    def observe_event(self, event: Turn, seat: Seat) -> Turn:
        return seen_turn(event, seat)

    def outcome(self, state: State) -> Outcome | None:
        if not state.ending:
            return None
        best = max(state.scores[seat] for seat in state.playing)
        winners = tuple(seat for seat in state.playing if state.scores[seat] == best)
        return Outcome(() if 1 < len(winners) == len(state.playing) else winners, state.scores)


RULES = WordRules()
