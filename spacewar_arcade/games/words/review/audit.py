"""Finds where a game record disagrees with itself or with the rules."""

from collections import Counter
from collections.abc import Iterator

from spacewar_arcade.games.words.review.game_record import GameRecord, RecordWarning
from spacewar_arcade.games.words.review.gcg import computed_score
from spacewar_arcade.games.words.review.gcg_writer import written_tiles
from spacewar_arcade.games.words.review.verdicts import is_withdrawn, tiles_not_on_rack
from spacewar_arcade.games.words.rules import sheet
from spacewar_arcade.games.words.rules.board import placement_fault
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Turn
from spacewar_arcade.i18n import Message, cmsg, msg


def audit(rules: RuleFile, record: GameRecord, is_our_export: bool) -> tuple[RecordWarning, ...]:
    auditor = _Auditor(rules, record)
    found = []
    for index, step in enumerate(sheet.lines_of(rules, len(record.names), record.turns)):
        # In our own exports, only the lines of a position that was set up have no rack.
        is_set_up = is_our_export and step.turn.kind in sheet.CHOICES and not step.turn.rack
        faults = auditor.check(index, step)
        if not is_set_up:
            found += [RecordWarning(index, record.lines[index], fault) for fault in faults]
    return tuple(found)


class _Auditor:
    """Checks the turns of a record, which it must be given in order."""

    def __init__(self, rules: RuleFile, record: GameRecord) -> None:
        self._rules = rules
        self._record = record
        self._totals = [0] * len(record.names)  # as they were last written
        self._sums = [0] * len(record.names)  # as they should have been on that line
        self._standing: list[Turn] = []  # the moves whose tiles are on the board
        self._last_to_move: int | None = None
        self._overdrawn: set[str] = set()  # the tiles that were reported as too many

    def check(self, index: int, step: sheet.SheetLine) -> list[Message]:
        turn = step.turn
        faults: list[Message] = []
        if turn.kind in sheet.CHOICES:
            faults += self._check_player(turn)
            faults += self._check_rack(index, turn)
            faults += self._check_bag(step)
        if turn.kind == "place" and not is_withdrawn(self._record.turns, index):
            fault = placement_fault(self._rules, step.board, turn.tiles)
            if fault:
                faults.append(msg("this move is against the rules. {reason}", reason=fault))
        faults += self._check_score(index, turn)
        faults += self._check_total(turn)
        if turn.kind == "place":
            self._standing.append(turn)
        elif turn.kind == "withdrawal":
            self._standing.pop()
        return faults

    def _check_player(self, turn: Turn) -> Iterator[Message]:
        name = self._record.names[turn.seat]
        declared = self._record.declared_players
        if declared >= 2 and turn.seat >= declared:
            yield msg("“{name}” is not one of the players that the record declares", name=name)
        elif turn.seat == self._last_to_move:
            yield msg("{player} moves twice in a row, so a turn may be missing", player=name)
        self._last_to_move = turn.seat

    def _check_rack(self, index: int, turn: Turn) -> Iterator[Message]:
        rules = self._rules
        missing = tiles_not_on_rack(turn)
        if len(missing) > self._record.unseen_tiles[index]:
            yield msg(
                "the rack {letters} lacks {tiles}, so this turn is not judged",
                letters=written_tiles(turn.rack, rules),
                tiles=written_tiles(missing, rules),
            )
        if max(len(turn.rack), len(turn.tiles), turn.exchanged) > rules.rack_size:
            yield cmsg("a rack holds at most {most} tiles", most=rules.rack_size)

    def _check_bag(self, step: sheet.SheetLine) -> Iterator[Message]:
        held = Counter(step.turn.rack) | Counter(tile.on_rack for tile in step.turn.tiles)
        in_play = held + Counter(tile.on_rack for tile in step.board.tiles)
        for tile, count in zip(self._rules.tiles, self._rules.distribution, strict=True):
            if in_play[tile] > count and tile not in self._overdrawn:
                self._overdrawn.add(tile)
                yield msg(
                    "the board and the rack hold more of {letter} than the {most} of these rules",
                    letter=written_tiles(tile, self._rules),
                    most=count,
                )

    def _check_score(self, index: int, turn: Turn) -> Iterator[Message]:
        if turn.kind == "rack":
            if not self._record.unseen_tiles[index]:
                yield from self._check_last_rack(turn)
        elif turn.kind == "time":
            if turn.score > 0:
                yield msg("a time penalty takes points away, but this one adds them")
        elif turn.kind == "withdrawal" and self._standing[-1].seat != turn.seat:
            owner = self._record.names[self._standing[-1].seat]
            yield msg("the move that is withdrawn was made by {player}", player=owner)
        elif turn.score != self._right_score(turn):
            yield msg(
                "the score is recorded as {given}, but should be {points}",
                given=turn.score,
                points=self._right_score(turn),
            )

    def _right_score(self, turn: Turn) -> int:
        match turn.kind:
            case "place":
                return computed_score(self._rules, turn)
            case "withdrawal":
                return -self._standing[-1].score
            case "exchange":
                return -self._rules.exchange_penalty
            case "pass":
                return 0
            case _:
                return turn.score  # Clubs differ in what a challenge gives.

    def _check_last_rack(self, turn: Turn) -> Iterator[Message]:
        """Checks a last rack. Its holder loses its value, or whoever played out gains that."""
        if not turn.returned:
            return
        value = self._rules.rack_value(turn.returned)
        facts = {"tiles": written_tiles(turn.returned, self._rules), "points": value}
        is_own_rack = sorted(turn.rack) == sorted(turn.returned)
        if is_own_rack or turn.score < 0:
            if turn.score != -value:
                yield msg(
                    "the tiles {tiles} are worth {points}, so their holder loses that, "
                    "but {given} is recorded",
                    **facts,
                    given=turn.score,
                )
        elif turn.score not in (value, 2 * value):
            yield msg(
                "the tiles {tiles} are worth {points}, which counts once or twice, "
                "but {given} is recorded",
                **facts,
                given=turn.score,
            )

    def _check_total(self, turn: Turn) -> Iterator[Message]:
        """Checks a running total. One slip gives one warning, even if later lines carry it on."""
        before = self._totals[turn.seat]
        right = before + turn.score
        is_right = turn.total in (right, self._sums[turn.seat] + turn.score)
        self._totals[turn.seat] = turn.total
        self._sums[turn.seat] = turn.total if is_right else right
        if is_right:
            return
        if turn.kind == "time" and turn.total == before:
            yield msg(
                "the time penalty is not applied: the total is {total}, but should be {points}",
                total=turn.total,
                points=before - abs(turn.score),
            )
        else:
            yield msg(
                "the total is recorded as {total}, but the scores add up to {points}",
                total=turn.total,
                points=right,
            )
