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
from spacewar_arcade.games.words.review.game_record import GameRecord
from spacewar_arcade.games.words.rules.rule_file import RuleFile
from spacewar_arcade.games.words.rules.state import Setup
from spacewar_arcade.i18n import Message, msg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError

_GOOD_FIT = 0.9  # the share of moves that must score as recorded; people miscount now and then
_FAIR_FIT = 0.5
_USUAL_BOARD_SIZE = 15


def _share_that_fits(path: Path, rules: RuleFile) -> float:
    """Returns the share of a record's moves that score as recorded, or -1 if it is unreadable."""
    try:
        laid = [turn for turn in gcg.read_gcg(path, rules).turns if turn.tiles and turn.rack]
    except ProblemError:
        return -1
    if not laid:
        return 1
    right = [turn for turn in laid if gcg.computed_score(rules, turn) == turn.score]
    return len(right) / len(laid)


def _rule_files_to_try(
    library: Library, lexicon: str, chosen: str
) -> Iterator[tuple[str, RuleFile]]:
    """Yields the rule files to try: those that claim the lexicon, the chosen one, and the rest."""
    shelf = variants.load_shelf(Library(library.roots, library.mounts)).playable
    claiming = []
    for name, rules in shelf.items():
        if lexicon and lexicon.upper().startswith(rules.gcg_lexicons):
            claiming.append(name)
    if chosen and chosen not in shelf:
        with suppress(InputError, ProblemError):
            shelf[chosen] = variants.load_variant(library, chosen).rules
    preferred = [chosen, *claiming] if chosen in claiming else [*claiming, chosen]
    for name in dict.fromkeys((*preferred, *shelf)):
        if name in shelf:
            yield name, shelf[name]


def _best_fitting(
    library: Library, path: Path, lexicon: str, chosen: str = ""
) -> tuple[str, float]:
    """Returns the id of the rule file that fits a record best, and how well it fits."""
    best_name = variants.DEFAULT
    best_fit = -1.0
    for name, rules in _rule_files_to_try(library, lexicon, chosen):
        fit = _share_that_fits(path, rules)
        # A mistyped move that runs off the usual board must not make it a game on a larger one.
        if rules.board_size > _USUAL_BOARD_SIZE and fit < _FAIR_FIT and name != chosen:
            continue
        if fit > best_fit:
            best_name = name
            best_fit = fit
        if fit == 1:
            break
    return best_name, best_fit


def _own_rules(library: Library, path: Path, named: gcg.DeclaredFiles, chosen: str) -> str:
    """Finds the rule file that one of our own exports names. Raises ProblemError."""
    if installed := variants.installed_as(library, named.rules):
        return installed
    with suppress(InputError, ProblemError):
        variant = variants.load_variant(library, chosen)
        is_named = named.rules in (variant.id, variants.file_name(variant.id))
        if is_named and _share_that_fits(path, variant.rules) >= _GOOD_FIT:
            return chosen
    why = msg(
        "this game was played with the rule file “{name}”; choose that file first",
        name=variants.file_name(named.rules),
    )
    raise ProblemError(Problem(path, named.line, why))


def _installed_list(library: Library, name: str) -> str | None:
    known = {lexicon_id.casefold(): lexicon_id for lexicon_id in lexicon_ids(library)}
    return known.get(name.casefold())


def _better_rules(library: Library, path: Path, lexicon: str, given: RuleFile) -> str | None:
    """Returns the id of a rule file that fits the record well, if the given one does not."""
    if _share_that_fits(path, given) >= _GOOD_FIT:
        return None
    name, fit = _best_fitting(library, path, lexicon)
    return name if fit >= _GOOD_FIT else None


def open_record(
    library: Library,
    path: Path,
    rules: str | None = None,
    words: str | None = None,
    family_filter: bool = True,
    chosen: tuple[str, str] = ("", ""),
) -> tuple[Setup, GameRecord]:
    """Opens a record. `rules` and `words` are always used, if they are given.

    `chosen` are the rule file and the word list of the menu, which are used only if they fit.
    """

    def warn(why: Message) -> None:
        library.warnings.append(Problem(path, named.line, why, "warning"))

    named = gcg.declared_files(path)
    chosen_rules, chosen_words = chosen
    are_rules_given = bool(rules)
    if not rules and named.rules:
        rules = _own_rules(library, path, named, chosen_rules)
    elif not rules:
        rules, _how_well = _best_fitting(library, path, named.lexicon, chosen_rules)

    named_list = named.words or named.lexicon
    if not words:
        words = _installed_list(library, named.lexicon if are_rules_given else named_list)
    if rules == chosen_rules and chosen_words and not (named.lexicon and words):
        words = chosen_words
    setup = make_setup(library, rules, words=words, family_filter=family_filter)

    if are_rules_given:
        if better := _better_rules(library, path, named.lexicon, setup.rules):
            warn(msg("its scores fit the rules “{name}” better", name=better))
    elif not named.rules and rules not in (chosen_rules, variants.DEFAULT):
        warn(msg("it is read with the rules “{name}”, which fit it best", name=rules))
    if named_list and not words and named_list != setup.lexicon.id:
        warn(msg("this game was played with another word list, “{name}”", name=named_list))
    record = gcg.read_gcg(path, setup.rules)
    record = replace(record, warnings=audit(setup.rules, record, is_our_export=bool(named.rules)))
    for warning in record.warnings:
        library.warnings.append(Problem(path, warning.line, warning.message, "warning"))
    return replace(setup, club=record.club), record
