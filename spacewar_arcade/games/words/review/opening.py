"""Opens a game record with the rules and the word list that it was played with."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from spacewar_arcade.content.library import Library
from spacewar_arcade.games.words.content import variants
from spacewar_arcade.games.words.content.lexicons.source import lexicon_ids
from spacewar_arcade.games.words.content.setup import make_setup
from spacewar_arcade.games.words.review import gcg
from spacewar_arcade.games.words.review.audit import audit
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Setup
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError

_GOOD_FIT = 0.9  # people miscount now and then


def _fit(path: Path, rules: RuleFile) -> float:
    """The share of its moves that score as recorded; less than none if it cannot be read."""
    try:
        laid = [turn for turn in gcg.read_gcg(path, rules).turns if turn.tiles and turn.rack]
    except ProblemError:
        return -1
    return sum(gcg.computed_score(rules, t) == t.score for t in laid) / len(laid) if laid else 1


def _likeliest(library: Library, lexicon: str, chosen: str) -> Iterator[tuple[str, RuleFile]]:
    shelf = variants.load_shelf(Library(library.roots, library.mounts)).playable
    claiming = (name for name, own in shelf.items() if lexicon.upper().startswith(own.gcg_lexicons))
    if chosen and chosen not in shelf:
        with suppress(InputError, ProblemError):
            shelf[chosen] = variants.load_variant(library, chosen).rules
    names = [*claiming] if lexicon else []
    names = [chosen, *names] if chosen in names else [*names, chosen]
    return ((name, shelf[name]) for name in dict.fromkeys((*names, *shelf)) if name in shelf)


def _best_fitting(
    library: Library, path: Path, lexicon: str, chosen: str = ""
) -> tuple[str, float]:
    best = variants.DEFAULT, -1.0
    for name, rules in _likeliest(library, lexicon, chosen):
        if (fit := _fit(path, rules)) > best[1]:
            best = name, fit
        if fit == 1:
            break
    return best


def _own_rules(library: Library, path: Path, named: gcg.DeclaredFiles, chosen: str) -> str:
    if installed := variants.installed_as(library, named.rules):
        return installed
    with suppress(InputError, ProblemError):
        own = variants.load_variant(library, chosen)
        if (
            named.rules in (own.id, variants.file_name(own.id))
            and _fit(path, own.rules) >= _GOOD_FIT
        ):
            return chosen
    why = msg(
        "this game was played with the rule file “{name}”; choose that file first",
        name=variants.file_name(named.rules),
    )
    raise ProblemError(Problem(path, named.line, why))


def open_record(
    library: Library,
    path: Path,
    rules: str | None = None,
    words: str | None = None,
    family_filter: bool = True,
    chosen: tuple[str, str] = ("", ""),
) -> tuple[Setup, gcg.Record]:
    """`rules` and `words` are orders. Those `chosen` in a menu are used only where they fit."""

    def warn(why: Message) -> None:
        library.warnings.append(Problem(path, named.line, why, "warning"))

    named, is_told = gcg.named_in(path), bool(rules)
    if not rules and named.rules:
        rules = _own_rules(library, path, named, chosen[0])
    elif not rules:
        rules = _best_fitting(library, path, named.lexicon, chosen[0])[0]
    known = {own.casefold(): own for own in lexicon_ids(library)}
    words = words or known.get(
        (named.lexicon if is_told else named.words or named.lexicon).casefold()
    )
    if rules == chosen[0] and chosen[1] and not (named.lexicon and words):
        words = chosen[1]
    setup = make_setup(library, rules, words=words, family_filter=family_filter)
    if is_told and (fit := _fit(path, setup.rules)) < _GOOD_FIT:
        better, its_fit = _best_fitting(library, path, named.lexicon)
        if its_fit >= _GOOD_FIT > fit:
            warn(msg("its scores fit the rules “{name}” better", name=better))
    elif not (is_told or named.rules or rules in (chosen[0], variants.DEFAULT)):
        warn(msg("it is read with the rules “{name}”, which fit it best", name=rules))
    if (its_list := named.words or named.lexicon) and not words and its_list != setup.lexicon.id:
        warn(msg("this game was played with another word list, “{name}”", name=its_list))
    record = gcg.read_gcg(path, setup.rules)
    record = replace(record, warnings=audit(setup.rules, record, bool(named.rules)))
    for warning in record.warnings:
        library.warnings.append(Problem(path, warning.line, warning.message, "warning"))
    return replace(setup, club=record.club), record
