"""Analyses a game record for the command `analyze`."""

import math
from collections.abc import Callable
from typing import Any

from spacewar_arcade.engine.background import finish
from spacewar_arcade.games.words.bots.valued_move import TurnChoice, ValuedMove
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.content.lexicons.store import with_lexicon
from spacewar_arcade.games.words.review import gcg, verdicts
from spacewar_arcade.games.words.review.comparison import Comparison
from spacewar_arcade.games.words.review.game_record import GameRecord
from spacewar_arcade.games.words.review.gcg_writer import spelling, written_tiles
from spacewar_arcade.games.words.review.simulation import (
    Measure,
    endgame_chance,
    final_spread,
    short_of_certain,
)
from spacewar_arcade.games.words.rules import sheet
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Setup, Turn

_TOP_SCORES = 5  # moves that are listed by their score alone


def _place_and_word(turn: Turn, rules: RuleFile) -> dict[str, Any]:
    if not turn.tiles:
        return {"place": "", "word": "-" + written_tiles(turn.returned, rules)}
    place = turn.words[0].place if turn.words else ""
    return {"place": place, "word": spelling(turn, rules)}


def _equity_figures(comparison: Comparison, option: ValuedMove) -> dict[str, Any]:
    value: dict[str, Any] = {"equity": round(option.equity, 1)}
    if comparison.is_endgame:
        value["proved"] = option.is_proved
    return value


def _simulated_figures(comparison: Comparison, games: int) -> dict[TurnChoice, dict[str, Any]]:
    """Returns the figures that the review shows for each move after that many games."""
    seen = comparison.verdict.seen
    found: dict[TurnChoice, dict[str, Any]] = {}
    if comparison.is_endgame:
        for move, option in comparison.options.items():
            chance = round(endgame_chance(seen, option), 3)
            found[move] = {"win_chance": chance, "spread": final_spread(seen, option)}
        return found
    comparison.simulate()
    while comparison.games < games:
        comparison.work(math.inf)
    for standing in comparison.standings(Measure.SPREAD):
        found[standing.option.move] = {
            "games": comparison.games,
            "win_chance": round(short_of_certain(standing.chance.mean), 3),
            "spread": round(standing.spread.mean, 1),
            "spread_margin": round(standing.spread.margin, 1),
            "gap": round(standing.gap.mean, 1),
            "gap_margin": round(standing.gap.margin, 1),
            "clearly_behind": standing.gap.is_clearly_negative,
        }
    return found


def _turn_figures(setup: Setup, record: GameRecord, index: int, games: int) -> dict[str, Any]:
    """Returns the best moves of one turn, and how the move that was played compares."""
    verdict = finish(verdicts.judge_turn(setup, len(record.names), record.turns, index))
    seen = verdict.seen
    played = verdict.played
    comparison = Comparison(verdict, seed=index)
    simulated = _simulated_figures(comparison, games) if games and played else {}

    def described(option: ValuedMove) -> dict[str, Any]:
        return {
            **_place_and_word(verdicts.as_turn(seen, option), seen.rules),
            "score": option.score,
            "leave": written_tiles(option.leave, seen.rules),
            **_equity_figures(comparison, option),
            **simulated.get(option.move, {}),
        }

    ranking = finish(verdicts.by_score(seen, _TOP_SCORES))
    found: dict[str, Any] = {
        "legal_moves": ranking.legal_moves,
        "best_score": ranking.top_score,
        "best": [
            _place_and_word(turn, setup.rules) | {"score": turn.score}
            for turn in ranking.suggestions
        ],
        "by_equity": [described(option) for option in verdict.best],
    }
    if played is None:  # an illegal move has no worth to compare
        return found
    found |= _equity_figures(comparison, played)
    found["equity_lost"] = verdict.lost
    if comparison.is_endgame:
        found["equity_lost_proved"] = not verdict.is_unproved_endgame
    return found | simulated.get(played.move, {})


def analysis(
    setup: Setup,
    record: GameRecord,
    scores_only: bool,
    games: int = 0,
    progress: Callable[[float], object] = lambda _share: None,
) -> dict[str, Any]:
    """Returns what `analyze` prints. With `scores_only`, no search is made for better moves.

    Each move is simulated for `games` games, rounded up to whole rounds.
    """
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
            **_place_and_word(turn, rules),
            "recorded": turn.score,
            "score": gcg.computed_score(rules, turn),
            "withdrawn": False,
        }
        if not scores_only and verdicts.had_a_choice(setup, record.turns, index):
            progress(index / len(record.turns))
            entry |= _turn_figures(setup, record, index, games)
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
