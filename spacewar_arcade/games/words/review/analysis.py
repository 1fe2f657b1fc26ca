"""What `analyze` finds in a game record."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.bots import finish
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.content.lexicons.source import lexicon_ids
from spacewar_arcade.games.words.content.lexicons.store import lexicon_of
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.review import alternatives, gcg
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.state import Setup, Turn
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError


def open_record(
    library: Library,
    path: Path,
    rules: str | None = None,
    words: str | None = None,
    family_filter: bool = True,
) -> tuple[Setup, gcg.Record]:
    """Unless told otherwise, with the rules and the word list that the record names."""
    its_rules, its_words, line = gcg.named_in(path)
    installed = variants.installed_as(library, its_rules)
    if its_rules and not rules and not installed:
        why = msg(
            "this game was played with the rule file “{name}”; choose that file first",
            name=variants.file_name(its_rules),
        )
        raise ProblemError(Problem(path, line, why))
    words = words or (its_words if its_words in lexicon_ids(library) and not rules else None)
    setup = make_setup(
        library, rules or installed or variants.DEFAULT, words=words, family_filter=family_filter
    )
    if its_words and not words and its_words != setup.lexicon.id:
        why = msg("this game was played with another word list, “{name}”", name=its_words)
        library.warnings.append(Problem(path, line, why, "warning"))
    return setup, gcg.read_gcg(path, setup.rules)


def open_with_choices(
    library: Library, path: Path, rules: str, words: str, family_filter: bool
) -> tuple[Setup, gcg.Record]:
    """With the rules and words that a player has chosen, if the record scores as they say."""
    with suppress(ProblemError, InputError):
        setup, record = open_record(library, path, rules, words, family_filter)
        laid = [turn for turn in record.turns if turn.tiles]
        agreeing = sum(gcg.computed_score(setup.rules, turn) == turn.score for turn in laid)
        fitting = ("", setup.rules_id, variants.file_name(setup.rules_id))
        if gcg.named_in(path)[0] in fitting and agreeing >= 0.9 * len(laid):
            return setup, record
    return open_record(library, path, None, None, family_filter)


def _written(turn: Turn, alphabet: str) -> dict[str, Any]:
    place = turn.words[0].place if turn.words else ""
    return {"place": place, "word": gcg.spelling(turn, alphabet)}


def analysis(setup: Setup, record: gcg.Record, scores_only: bool) -> dict[str, Any]:
    rules, turns = setup.rules, list[dict[str, Any]]()
    steps = alternatives.steps(rules, len(record.names), record.turns)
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
            **_written(turn, rules.alphabet),
            "recorded": turn.score,
            "score": gcg.computed_score(rules, turn),
            "withdrawn": False,
        }
        if len(turn.rack) == rules.rack_size and not scores_only:
            work = alternatives.choices(rules, lexicon_of(setup.lexicon), step, setup.family_filter)
            found = finish(work)
            entry["legal_moves"], entry["best_score"] = found.legal_moves, found.best_score
            entry["best"] = [
                _written(move, rules.alphabet) | {"score": move.score} for move in found.best
            ]
        turns.append(entry)
        standing.append(entry)
    return {
        "rules": variants.file_name(setup.rules_id),
        "lexicon": setup.lexicon.id,
        "players": list(record.names),
        "totals": list(steps[-1].totals) if steps else [0] * len(record.names),
        "turns": turns,
    }
