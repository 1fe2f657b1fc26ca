"""Analyses a game record for the command `analyze`."""

from collections.abc import Callable
from random import Random
from typing import Any

from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.words.bots.expert import SHOWN
from spacewar_arcade.games.words.bots.master import win_chances
from spacewar_arcade.games.words.bots.valued_move import ValuedMove
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.content.lexicons.store import with_lexicon
from spacewar_arcade.games.words.review import gcg, verdicts
from spacewar_arcade.games.words.review.gcg_writer import spelling, written_tiles
from spacewar_arcade.games.words.rules import sheet
from spacewar_arcade.games.words.rules.observation import Observation
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Setup, Turn


def _written(turn: Turn, rules: RuleFile) -> dict[str, Any]:
    word = spelling(turn, rules) if turn.tiles else "-" + written_tiles(turn.returned, rules)
    return {"place": turn.words[0].place if turn.words else "", "word": word}


def _option(seen: Observation, option: ValuedMove) -> dict[str, Any]:
    return _written(verdicts.as_turn(seen, option), seen.rules) | {
        "score": option.score,
        "leave": written_tiles(option.leave, seen.rules),
        "equity": round(option.equity, 1),
    }


def _judged(setup: Setup, record: gcg.GameRecord, index: int, simulate: bool) -> dict[str, Any]:
    """Returns the best moves of one turn, and how the move that was played compares."""
    verdict = finish(verdicts.judged(setup, len(record.names), record.turns, index))
    seen = verdict.seen
    played = verdict.played
    ranking = finish(verdicts.by_score(seen, SHOWN))
    found: dict[str, Any] = {
        "legal_moves": ranking.legal_moves,
        "best_score": ranking.top_score,
        "best": [
            _written(turn, setup.rules) | {"score": turn.score} for turn in ranking.suggestions
        ],
        "by_equity": [_option(seen, option) for option in verdict.best],
    }
    if played is None:  # an illegal move has no worth to compare
        return found
    found["equity"] = round(played.equity, 1)
    found["equity_lost"] = verdict.lost
    if simulate:
        chances = finish(win_chances(seen, [*verdict.best, played], Random(index)))
        entries = [*found["by_equity"], found]  # The last is that of the move that was played.
        for entry, chance in zip(entries, chances, strict=True):
            entry["win_chance"] = round(chance, 3)
    return found


def analysis(
    setup: Setup,
    record: gcg.GameRecord,
    scores_only: bool,
    simulate: bool = False,
    progress: Callable[[float], object] = lambda _share: None,
) -> dict[str, Any]:
    """Returns what `analyze` prints. With `scores_only`, no search is made for better moves."""
    rules = setup.rules
    turns: list[dict[str, Any]] = []
    standing: list[dict[str, Any]] = []  # the entries of the moves that are on the board
    if not scores_only:
        setup = with_lexicon(setup)
    for index, (turn, line) in enumerate(zip(record.turns, record.lines, strict=True)):
        if turn.kind == "withdrawal":
            withdrawn = standing.pop()
            withdrawn["withdrawn"] = True
        if turn.kind != "place":
            continue
        entry = {
            "line": line,
            "player": record.names[turn.seat],
            "rack": written_tiles(turn.rack, rules),
            **_written(turn, rules),
            "recorded": turn.score,
            "score": gcg.computed_score(rules, turn),
            "withdrawn": False,
        }
        if not scores_only and verdicts.had_a_choice(setup, record.turns, index):
            progress(index / len(record.turns))
            entry |= _judged(setup, record, index, simulate)
        turns.append(entry)
        standing.append(entry)
    return {
        "rules": variants.file_name(setup.rules_id),
        "lexicon": setup.lexicon.id,
        "players": list(record.names),
        "totals": list(sheet.totals(len(record.names), record.turns)),
        "turns": turns,
        "warnings": [
            {"line": warning.line, "message": str(warning.message)} for warning in record.warnings
        ],
    }
