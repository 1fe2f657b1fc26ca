"""What `analyze` finds in a game record."""

from pathlib import Path
from typing import Any, cast

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.bots import finish
from spacewar_arcade.games.words import gcg, review, shelf
from spacewar_arcade.games.words.letters import BLANK
from spacewar_arcade.games.words.lexicon.store import lexicon_of
from spacewar_arcade.games.words.setup import make_setup
from spacewar_arcade.games.words.state import Setup, Turn


def open_record(
    library: Library,
    path: Path,
    rules: str | None = None,
    words: str | None = None,
    family_filter: bool = True,
) -> tuple[Setup, gcg.Record]:
    """Unless told, the rules are those that the record names, if they are installed."""
    named = gcg.rules_named_in(path)
    rules = rules or (named if named in shelf.installed(library) else None)
    setup = make_setup(library, rules or shelf.DEFAULT, words=words, family_filter=family_filter)
    return setup, gcg.read_gcg(path, setup.rules)


def _written(turn: Turn) -> dict[str, Any]:
    return {"place": turn.words[0].place if turn.words else "", "word": gcg.spelling(turn)}


def analysis(setup: Setup, record: gcg.Record, scores_only: bool) -> dict[str, Any]:
    rules, turns = setup.rules, list[dict[str, Any]]()
    steps = review.steps(rules, len(record.names), record.turns)
    standing: list[dict[str, Any]] = []
    for step, line in zip(steps, record.lines, strict=True):
        turn = step.turn
        if turn.kind == "withdrawal":
            standing.pop()["withdrawn"] = True
        if turn.kind != "place":
            continue
        entry = {
            "line": line,
            "player": record.names[turn.seat],
            "rack": turn.rack.replace(BLANK, "?"),
            **_written(turn),
            "recorded": turn.score,
            "score": gcg.computed_score(rules, turn),
            "withdrawn": False,
        }
        if len(turn.rack) == rules.rack_size and not scores_only:
            work = review.choices(rules, lexicon_of(setup.lexicon), step, setup.family_filter)
            found = cast(review.Choices, finish(work))
            entry["legal_moves"], entry["best_score"] = found.legal_moves, found.best_score
            entry["best"] = [_written(move) | {"score": move.score} for move in found.best]
        turns.append(entry)
        standing.append(entry)
    return {
        "rules": setup.rules_id,
        "lexicon": setup.lexicon.id,
        "players": list(record.names),
        "totals": list(steps[-1].totals) if steps else [0] * len(record.names),
        "turns": turns,
    }
