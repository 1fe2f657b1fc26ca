"""Boils a preview down to a few facts, sorted by the plan that brings them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from spacewar_arcade.games.spacewar.foresight.happenings import HARMS, Happening, HappeningKind
from spacewar_arcade.games.spacewar.foresight.preview import Future, PlanId, Preview, Span
from spacewar_arcade.games.spacewar.rules.observation import Observation

_MOOT_FOR_A_WRECK = ("repair", "status", "push", "survives")

Facts = dict[Happening, int]  # each with its amount


class FactSummary(NamedTuple):
    """A fact, summed up over some futures."""

    fact: Happening
    amount: Span
    chance: float
    causes: tuple[Happening, ...]  # the harms that a fact of the kind `hurt` adds up


def survives_with_nothing(seen: Observation, future: Future, seat: int) -> bool:
    """Whether the turn takes a ship down to exactly 0, at which it flies on."""
    if seat >= len(seen.ships):
        return False
    is_gone = any(Happening(kind, seat) in future.happenings for kind in ("destroyed", "removed"))
    return not is_gone and 0 < future.loss(seat) == seen.ships[seat].shields


def _goes_without_saying(seen: Observation, you: int, future: Future, fact: Happening) -> bool:
    """Whether the battle's end, or a ship's, already says it."""
    if fact.kind == "met" and seen.mission and Happening("won", you) in future.happenings:
        return seen.mission.conditions[fact.condition] in seen.mission.win
    if Happening("destroyed", fact.seat) not in future.happenings:
        return False
    if fact.kind == "hurt":
        return fact.seat != you  # Players do want to know what kills them.
    if fact.kind == "met" and seen.mission:
        return seen.mission.conditions[fact.condition] in seen.mission.lose
    return fact.kind == "lost" or fact.kind in _MOOT_FOR_A_WRECK


def _facts_of(seen: Observation, you: int, future: Future) -> Facts:
    facts: Facts = defaultdict(int)
    for happening, amount in future.happenings.items():
        if happening.kind not in HARMS:
            facts[happening] = amount
        elif amount:
            facts[Happening("hurt", happening.seat, happening.by)] += amount
    for seat in {fact.seat for fact in facts if fact.kind == "hurt"}:
        if survives_with_nothing(seen, future, seat):
            facts[Happening("survives", seat)] = 0
    for newcomer in future.newcomers:
        kind: HappeningKind = "new-ally" if newcomer.is_ally else "new-enemy"
        facts[Happening(kind, you, source=newcomer.race)] = 0
    return {
        fact: amount
        for fact, amount in facts.items()
        if not _goes_without_saying(seen, you, future, fact)
    }


def _harms_behind(hurt: Happening, future: Future) -> list[Happening]:
    """Returns the harms that a fact of the kind `hurt` adds up."""
    harms = [harm for harm, damage in future.happenings.items() if damage and harm.kind in HARMS]
    return [harm for harm in harms if harm.seat == hurt.seat and harm.by == hurt.by]


def _summary(fact: Happening, cases: Sequence[tuple[Future, Facts]]) -> FactSummary | None:
    amounts = [facts[fact] for _future, facts in cases if fact in facts]
    if not amounts:
        return None
    causes = []
    for future, facts in cases:
        if fact.kind == "hurt" and fact in facts:
            causes += _harms_behind(fact, future)
    span = Span(min(amounts), max(amounts))
    return FactSummary(fact, span, len(amounts) / len(cases), tuple(dict.fromkeys(causes)))


def summaries_by_plan(
    seen: Observation, preview: Preview
) -> dict[PlanId | None, list[FactSummary]]:
    """Files each fact under the plans of the ship that has most say in it, or else under None."""
    cases = [(future, _facts_of(seen, preview.seat, future)) for future in preview.futures]
    cases_under = defaultdict(list)
    for future, facts in cases:
        for plan in future.plans:
            cases_under[plan].append((future, facts))
    choosers = sorted({plan.seat for plan in cases_under if plan.number > 0})

    def doubt_left(fact: Happening, seat: int) -> tuple[float, bool]:
        """Returns in how many ways the fact can still turn out, once that ship has chosen."""
        ways = [
            len({facts.get(fact) for _future, facts in own})
            for plan, own in cases_under.items()
            if plan.seat == seat
        ]
        return sum(ways) / len(ways), seat not in (fact.by, fact.seat)

    groups: dict[PlanId | None, list[FactSummary]] = {None: []}
    groups |= {plan: [] for plan in sorted(cases_under)}
    for fact in dict.fromkeys(fact for _future, facts in cases for fact in facts):
        overall = _summary(fact, cases)
        assert overall
        if not choosers or (overall.chance == 1 and overall.amount.least == overall.amount.most):
            groups[None].append(overall)
            continue
        _doubt, decider = min((doubt_left(fact, seat), seat) for seat in choosers)
        for plan, own in cases_under.items():
            if plan.seat == decider and (summary := _summary(fact, own)):
                groups[plan].append(summary)
    return groups


def damage_to(preview: Preview, seats: Sequence[int], by: int | None = None) -> Span:
    """Returns what those ships take together: from one dealer, or else from everything."""
    sums = []
    for future in preview.futures:
        harms = [each for each in future.happenings if each.kind in HARMS and each.seat in seats]
        sums.append(sum(future.happenings[harm] for harm in harms if by in (None, harm.by)))
    return Span(min(sums, default=0), max(sums, default=0))
