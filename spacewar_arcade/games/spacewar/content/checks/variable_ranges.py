"""The values that variables can come to, and what follows from that for a condition."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from spacewar_arcade.games.spacewar.content.checks.findings import Finding
from spacewar_arcade.games.spacewar.content.checks.neighbours import Neighbours
from spacewar_arcade.games.spacewar.rules.data.checks import Check, Count
from spacewar_arcade.games.spacewar.rules.data.effects import Effect, Variable
from spacewar_arcade.games.spacewar.rules.data.mission import Condition
from spacewar_arcade.games.spacewar.rules.data.references import Keys, parts_in
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import suggest


class Range(NamedTuple):
    least: float = 0
    most: float = 0


Ranges = Mapping[str, Range]  # A variable that is not listed is 0.
ANY_VALUE = Range(-math.inf, math.inf)


def at_start(variables: Mapping[str, Variable]) -> Ranges:
    return {name: Range(variable.start, variable.start) for name, variable in variables.items()}


def widened(ranges: Ranges, effects: Iterable[Effect], times: float = math.inf) -> Ranges:
    """Returns the ranges after effects that may each run up to that many times, or not at all."""
    wider = dict(ranges)
    effects = list(effects)
    for effect in effects:
        for name, value in (effect.set or {}).items():
            least, most = wider.get(name, Range())
            wider[name] = Range(min(least, value), max(most, value))
    for effect in effects:
        repeats = math.inf if effect.per else times
        for name, gain in (effect.add or {}).items():
            least, most = wider.get(name, Range())
            if gain > 0:
                most += gain * repeats
            elif gain < 0:
                least += gain * repeats
            wider[name] = Range(least, most)
    return wider


def _is_about_variables_alone(check: Check) -> bool:
    asked = {key for key, value in check if value is not None and value != ()}
    return asked <= {"variable", "at_least", "unless"}


def _narrowed(ranges: Ranges, checks: Sequence[Check]) -> Ranges:
    """Keeps of each range the values for which the simplest of the conditions hold."""
    narrower = dict(ranges)
    for check in checks:
        if check.variable:
            least, most = narrower.get(check.variable, Range())
            narrower[check.variable] = Range(max(least, check.threshold), most)
        if len(check.unless) == 1:
            [denied] = check.unless
            if denied.variable and not denied.unless and _is_about_variables_alone(denied):
                least, most = narrower.get(denied.variable, Range())
                narrower[denied.variable] = Range(least, min(most, denied.threshold - 1))
    return narrower


def can_hold(checks: Sequence[Check], ranges: Ranges) -> bool:
    """Whether all of them may hold at once. In doubt, they may."""
    narrower = _narrowed(ranges, checks)
    if any(least > most for least, most in narrower.values()):
        return False
    return not any(check.unless and must_hold(check.unless, narrower) for check in checks)


def must_hold(checks: Sequence[Check], ranges: Ranges) -> bool:
    """Whether all of them are sure to hold. In doubt, they are not."""
    for check in checks:
        if not _is_about_variables_alone(check):
            return False
        if check.variable and ranges.get(check.variable, Range()).least < check.threshold:
            return False
        if check.unless and can_hold(check.unless, ranges):
            return False
    return True


def implies(checks: Sequence[Check], others: Sequence[Check], ranges: Ranges) -> bool:
    """Whether the others hold whenever these do."""
    remaining = [other for other in others if other not in checks]
    return must_hold(remaining, _narrowed(ranges, checks))


def variables_read_in(value: object) -> Iterator[tuple[Keys, str]]:
    for keys, check in parts_in(value, Check):
        if check.variable:
            yield (*keys, "variable"), check.variable
    for keys, count in parts_in(value, Count):
        if count.variable:
            yield (*keys, "variable"), count.variable
    for keys, condition in parts_in(value, Condition):
        if condition.variable:
            yield (*keys, "variable"), condition.variable


def never_set(
    reads: Iterable[tuple[Keys, str]], ranges: Ranges, neighbours: Neighbours | None
) -> Iterator[Finding]:
    """Warns of each variable that is read, although it can be nothing but 0."""
    alive = [name for name, values in ranges.items() if values != Range()]
    for keys, name in reads:
        if name in alive or (neighbours and name in neighbours.changed_variables):
            continue
        why = msg("nothing sets the variable “{name}”, so it is always 0", name=name)
        yield Finding(keys, suggest(why, name, alive, most_listed=0), "warning")
