"""Reads GCG, the game records of the programs Quackle and Macondo.

A line that starts with "#" is a header or a note. A turn is a line such as ">Ann: AEINRST 8D
RETAINS +66 66": the nickname, the rack, what was done, the score and the total.
"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, cast

from spacewar_arcade.games.words.review import gcg_blanks
from spacewar_arcade.games.words.review.game_record import GameRecord
from spacewar_arcade.games.words.rules.board import (
    ACROSS,
    DOWN,
    Board,
    Square,
    Tile,
    is_square,
    score_of,
    words_made,
)
from spacewar_arcade.games.words.rules.letters import BLANK, fold_letter, tiled
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import SEATS, ChallengeRule, Club, Turn, TurnKind
from spacewar_arcade.i18n import Message, cmsg, msg
from spacewar_arcade.storage.problems import Problem, ProblemError
from spacewar_arcade.storage.text import read_text

MAX_BYTES = 1_000_000
MOST_TURNS = 2_000
_MOST_PROBLEMS = 20  # that are reported for one file
_LONGEST_QUOTE = 20  # characters of the file in a message
_PLAYER = re.compile(r"#player([1-4])\s+(\S+)\s*(.*)", re.IGNORECASE)  # number, nickname, name
_EVENT = re.compile(r">\s*(.+?):(?:\s+|(?=[^:]*$))(.*)")  # the nickname, and the rest
# 8H is across, and H8 down.
_PLACE = re.compile(
    r"(?P<across_row>\d\d?)(?P<across_column>[A-Z])|(?P<down_column>[A-Z])(?P<down_row>\d\d?)",
    re.IGNORECASE,
)
_POINTS = re.compile(r"\+?(?P<points>-?\d{1,9})")
_OUR_RULES = re.compile(
    r"^#description Spacewar Arcade, rules: (?P<rules>.+?)(?:, words: (?P<words>.+))?$",
    re.MULTILINE,
)
_LEXICON = re.compile(r"^\s*#lexicon[ \t]+(?P<name>\S+)", re.MULTILINE | re.IGNORECASE)
_CLUB = re.compile(
    r"#title Challenges: (void|free|five|turn); minutes: (\d{1,2}|1[01]\d|120); (full|any)"
)
_TILE = re.compile(r"\[[^][]+\]|.")  # a long tile in brackets, or one character
_KIND_BY_ACTION: dict[str, TurnKind] = {
    "--": "withdrawal",
    "(challenge)": "challenge",
    "(time)": "time",
}


class DeclaredFiles(NamedTuple):
    """Holds the files that a record names. Only our own exports give `rules` and `words`."""

    rules: str
    words: str
    lexicon: str
    line: int


class _Fault(Exception):
    def __init__(self, why: Message) -> None:
        self.why = why


def declared_files(path: Path) -> DeclaredFiles:
    text = read_text(path, warnings=[], limit=MAX_BYTES)
    ours = _OUR_RULES.search(text)
    lexicon = _LEXICON.search(text)
    rules = ours["rules"].strip() if ours else ""
    words = ours["words"].strip() if ours and ours["words"] else ""
    first = ours or lexicon
    line = text.count("\n", 0, first.end()) + 1 if first else 1
    return DeclaredFiles(rules, words, lexicon["name"] if lexicon else "", line)


def _club_rules(lines: Sequence[str], turns: Sequence[Turn]) -> Club:
    """Finds the club rules in the record's title, or else guesses them from its challenges."""
    for line in lines:
        if found := _CLUB.match(line):
            challenge, minutes, bag = found.groups()
            return Club(cast(ChallengeRule, challenge), int(minutes), full_bag=bag == "full")
    if bonuses := [turn.score for turn in turns if turn.kind == "challenge"]:
        return Club("five" if any(bonuses) else "free")
    if any(turn.kind == "withdrawal" for turn in turns):
        return Club("turn")
    return Club("void")


def _declared_players(lines: Sequence[str]) -> list[tuple[str, str]]:
    """Returns the nickname and the name of each `#player` line, in the order of their numbers."""
    numbered = []
    for line in lines:
        if found := _PLAYER.fullmatch(line):
            numbered.append(found.groups())
    return [(nick, name or nick) for _number, nick, name in sorted(numbered)]


def read_gcg(path: Path, rules: RuleFile) -> GameRecord:
    """Reads a record. A turn keeps its recorded score, but its words are scored by the rules."""
    # The format's own default is Latin-1, so that is no cause for a warning.
    lines = [line.strip() for line in read_text(path, warnings=[], limit=MAX_BYTES).split("\n")]
    declared = _declared_players(lines)
    reader = _Reader(rules, names=dict(declared))
    problems = []
    numbers = []
    in_note = False
    for number, line in enumerate(lines, 1):
        if line.startswith("#"):
            if line.lower().startswith("#note"):
                in_note = True  # A note may run over several lines, up to the next turn.
        elif line.startswith(">") and not (in_note and _is_quotation(line, reader)):
            in_note = False
            event = _EVENT.fullmatch(line)
            next_line = lines[number] if number < len(lines) else ""
            try:
                nick, text = event.groups() if event else ("", "")
                reader.read(nick, text, next_line)
                numbers.append(number)
            except _Fault as fault:
                problems.append(Problem(path, number, fault.why))
    if not (reader.turns or declared or problems):
        problems.append(Problem(path, 1, msg("this is no GCG file: it has no players or moves")))
    if problems:
        raise ProblemError(*problems[:_MOST_PROBLEMS])
    turns = tuple(reader.turns)
    return GameRecord(
        names=tuple(reader.names.values()),
        turns=turns,
        club=_club_rules(lines, turns),
        lines=tuple(numbers),
        unseen_tiles=tuple(reader.unseen_tiles),
        declared_players=len(declared),
    )


def _is_quotation(line: str, reader: "_Reader") -> bool:
    """Tells whether a line that starts with ">" is the rest of a note, and not a move."""
    event = _EVENT.fullmatch(line)
    if not event or line[1].isspace():
        return True
    nick, text = event.groups()
    # For a known player any number makes it a move. Anyone else needs a score and a total.
    points = r"\d" if reader.seat_of(nick) is not None else r"[+-]\d+\s+-?\d"
    return not re.search(points, text)


def _index_of_score(fields: list[str]) -> int | None:
    """Finds the field that holds a move's score. It is never the first."""
    numbers = [index for index in range(1, len(fields)) if _POINTS.fullmatch(fields[index])]
    if not numbers:
        return None
    signed = [index for index in numbers if fields[index][0] in "+-"]
    index = signed[0] if signed else numbers[0]
    if index == 1 and numbers[:3] == [1, 2, 3]:
        return 2  # The first number is how many tiles were exchanged.
    return index


def _no_square(written: str) -> _Fault:
    return _Fault(
        msg("“{place}” is no square; write 8H across or H8 down", place=written[:_LONGEST_QUOTE])
    )


def _start_and_step(place: str) -> tuple[Square, Square]:
    found = _PLACE.fullmatch(place.upper())
    assert found
    if found["across_row"]:
        row = found["across_row"]
        column = found["across_column"]
        step = ACROSS
    else:
        row = found["down_row"]
        column = found["down_column"]
        step = DOWN
    return (int(row) - 1, ord(column) - ord("A")), step


class _Reader:
    def __init__(self, rules: RuleFile, names: dict[str, str]) -> None:
        self._rules = rules
        self._boards = [Board.empty(rules.board_size)]  # A withdrawal goes back by one.
        self.names = names  # by nickname, in the order of the seats
        self.turns: list[Turn] = []
        self.unseen_tiles: list[int] = []

    def seat_of(self, nick: str) -> int | None:
        """Finds a player's seat by nickname, or else by full name."""
        for known in (self.names, self.names.values()):
            folded = [name.casefold() for name in known]
            if nick.casefold() in folded:
                return folded.index(nick.casefold())
        return None

    def read(self, nick: str, text: str, next_line: str) -> None:
        fields = text.split()
        score_index = _index_of_score(fields)
        if score_index is None:
            raise _Fault(msg("a move is written like “>Ann: AEINRST 8D RETAINS +66 66”"))
        if len(self.turns) >= MOST_TURNS:
            raise _Fault(cmsg("a game may have at most {most} moves", most=MOST_TURNS))
        known = self.seat_of(nick)
        seat = len(self.names) if known is None else known
        if seat >= max(SEATS):
            raise _Fault(msg("the word game takes two to four players"))
        score = int(fields[score_index].removeprefix("+"))
        after_score = fields[score_index + 1] if score_index + 1 < len(fields) else ""
        written_total = _POINTS.fullmatch(after_score)
        total = int(written_total["points"]) if written_total else self._total_of(seat) + score
        self.turns.append(self._turn(seat, fields[:score_index], score, total, next_line))
        self.unseen_tiles.append("".join(fields[:score_index]).count("_"))
        if known is None:
            self.names[nick] = nick

    def _total_of(self, seat: int) -> int:
        for turn in reversed(self.turns):
            if turn.seat == seat:
                return turn.total
        return 0

    def _turn(self, seat: int, fields: list[str], score: int, total: int, next_line: str) -> Turn:
        """Makes a turn from the fields before the score: a rack, if any, and what was done."""
        is_placement = len(fields) > 1 and _PLACE.fullmatch(fields[-2])
        *racks, action = fields[:-1] if is_placement else fields
        if len(racks) > 1:
            raise _no_square(racks[1])
        rack = self._tiles("".join(racks))
        board = self._boards[-1]
        if is_placement:
            tiles = self._with_blanks(self._new_tiles(action, fields[-1]), rack, score, next_line)
            self._boards.append(board.plus(tiles))
            words = words_made(self._rules, board, tiles)
            return Turn(seat, "place", score, total, rack=rack, tiles=tiles, words=words)
        if kind := _KIND_BY_ACTION.get(action.lower()):
            if kind == "withdrawal":
                if len(self._boards) == 1:
                    raise _Fault(msg("there is no move to withdraw"))
                self._boards.pop()
            return Turn(seat, kind, score, total, rack)
        # A dash alone is a pass. In an exchange, the tiles or their number follow it.
        if action == "-":
            return Turn(seat, "pass", score, total, rack)
        if re.fullmatch(r"-\d", action):
            return Turn(seat, "exchange", score, total, rack, exchanged=int(action[1]))
        if action.upper() == "-UNKNOWN":
            return Turn(seat, "exchange", score, total, rack)
        if action.startswith("-"):
            returned = self._tiles(action[1:])
            count = len(_TILE.findall(action)) - 1
            return Turn(seat, "exchange", score, total, rack, exchanged=count, returned=returned)
        if action.startswith("(") and action.endswith(")"):
            return Turn(seat, "rack", score, total, rack, returned=self._tiles(action[1:-1]))
        raise _no_square(racks[0] if racks else action)

    def _with_blanks(
        self, tiles: tuple[Tile, ...], rack: str, score: int, next_line: str
    ) -> tuple[Tile, ...]:
        """Marks the blanks that small letters could not show, preferring what fits the score."""

        def misses_the_score(laid: tuple[Tile, ...]) -> bool:
            words = words_made(self._rules, self._boards[-1], laid)
            return score_of(self._rules, laid, words) != score

        readings = gcg_blanks.readings(tiles, rack, next_line, self._rules)
        return min(readings, key=misses_the_score, default=tiles)

    def _letter(self, written: str) -> str:
        rules = self._rules
        spelling = "".join(
            fold_letter(character, rules.letters) for character in written.strip("[]")
        )
        letter = tiled(spelling, rules.long_tiles)
        if len(letter) != 1 or letter not in self._rules.alphabet:
            raise _Fault(msg("“{name}” is not a letter of these rules", name=written))
        return letter

    def _tiles(self, written: str) -> str:
        if written == "UNKNOWN":  # as some programs write a rack that nobody saw
            return ""
        known = written.replace("_", "")  # which stands for a tile that nobody saw
        return "".join(
            BLANK if tile in "?*" else self._letter(tile) for tile in _TILE.findall(known)
        )

    def _new_tiles(self, place: str, written: str) -> tuple[Tile, ...]:
        """Returns the new tiles of a word. A dot stands for a tile that is there already."""
        (row, column), (down, right) = _start_and_step(place)
        quoted = {"word": written[:_LONGEST_QUOTE], "place": place}
        tiles = []
        for n, spelt in enumerate(_TILE.findall(re.sub("[()]", "", written))):
            square = row + n * down, column + n * right
            if not is_square(self._rules, *square):
                raise _Fault(msg("“{word}” does not fit on the board at {place}", **quoted))
            there = self._boards[-1].at(*square)
            if spelt == "." and there:
                continue
            if spelt == "." or (there and there.letter != self._letter(spelt)):
                why = msg("“{word}” at {place} does not match the tiles on the board", **quoted)
                raise _Fault(why)
            if not there:
                is_blank = spelt.islower() and spelt != "ß"
                tiles.append(Tile(*square, self._letter(spelt), is_blank))
        if not tiles:
            raise _Fault(msg("“{word}” at {place} adds no tile", **quoted))
        return tuple(tiles)


def computed_score(rules: RuleFile, turn: Turn) -> int:
    return score_of(rules, turn.tiles, turn.words)
