"""Chooses which hexes get a mark. It takes the hurtful or the safe ones, whichever are fewer."""

from collections.abc import Mapping, Sequence
from itertools import count, groupby
from typing import Literal, NamedTuple

from spacewar_arcade.games.spacewar.foresight.preview import Danger, Span
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance

MOST_MARKS = 18  # A larger area is outlined, and has a mark only here and there.
_HANDFUL = 6  # Where none is safe, about this many of the best hexes are marked.
_DOZEN = 12

Subject = Literal["nothing", "hurtful", "safe", "least-bad"]


class DangerMarks(NamedTuple):
    subject: Subject  # what the marked hexes are
    marks: dict[Hex, Danger]
    outlined: frozenset[Hex] = frozenset()  # the hexes to go to, or an area with only a few marks
    best: frozenset[Hex] = frozenset()  # No warm figure may stand on these.
    shared: int = 0  # the damage that no hex escapes


NO_MARKS = DangerMarks("nothing", {})


def _badness(danger: Danger) -> tuple[bool, float]:
    return danger.may_destroy, danger.mean


def _least_bad(dangers: Mapping[Hex, Danger]) -> list[Hex]:
    """Returns the best hexes. Those that are equally bad are all taken, or all left out."""
    ranked = sorted(dangers, key=lambda place: _badness(dangers[place]))
    chosen: list[Hex] = []
    for _rank, group in groupby(ranked, key=lambda place: _badness(dangers[place])):
        equals = list(group)
        if chosen and (len(chosen) >= _HANDFUL or len(chosen) + len(equals) > _DOZEN):
            break
        chosen += equals
    return chosen


def _spread_out(places: Sequence[Hex]) -> list[Hex]:
    """Returns no more than a dozen of the hexes, evenly apart. The earlier ones come first."""
    gaps = count(2)
    kept = list(places)
    while len(kept) > _DOZEN:
        gap = next(gaps)
        kept = []
        for place in places:
            if all(distance(place, other) >= gap for other in kept):
                kept.append(place)
    return kept


def _marks_on(subject: Subject, places: list[Hex], dangers: Mapping[Hex, Danger]) -> DangerMarks:
    """Marks those hexes. Good ones are outlined too, or else bare ones would pass for better."""
    is_large = len(places) > MOST_MARKS
    outlined = frozenset(places if is_large or subject != "hurtful" else ())
    if is_large:
        places = _spread_out(sorted(places, key=lambda at: _badness(dangers[at]), reverse=True))
    return DangerMarks(subject, {place: dangers[place] for place in places}, outlined)


def _shared_damage(dangers: Sequence[Danger], seat: int) -> dict[int, int]:
    """Returns, by dealer, what the ship takes wherever it flies."""
    shared = {}
    for dealer in dangers[0].damage:
        spans = [danger.damage.get(dealer, Span(0, 0)) for danger in dangers]
        # A ship's own upkeep counts even where luck makes all damage doubtful.
        shared[dealer] = min(span.most if dealer == seat else span.least for span in spans)
    return shared


def _has_only_shared(shared: Mapping[int, int], danger: Danger) -> bool:
    if danger.may_destroy:
        return False
    return all(span.most <= shared.get(dealer, 0) for dealer, span in danger.damage.items())


def choose_marks(
    survey: Mapping[Hex, Danger | None], may_call_safe: bool, seat: int = 0
) -> DangerMarks:
    """Chooses the marks, once every hex has had a first look. Earlier, they would keep changing.

    Where all enemies keep their orders secret, no hex may be called safe. A hex that has only
    the damage that all of them share counts as safe. The other figures still tell the whole damage.
    """
    dangers = {place: danger for place, danger in survey.items() if danger}
    if not dangers or len(dangers) < len(survey):
        return NO_MARKS
    shared = _shared_damage(list(dangers.values()), seat)
    safe = [place for place in dangers if _has_only_shared(shared, dangers[place])]
    hurtful = [place for place in dangers if place not in safe]
    for place in safe:
        dangers[place] = dangers[place]._replace(damage={}, total=Span(0, 0))
    best = safe
    if may_call_safe and not safe:
        best = _least_bad(dangers)
        chosen = _marks_on("least-bad", best, dangers)
    elif may_call_safe and len(hurtful) > max(len(safe), _DOZEN):
        chosen = _marks_on("safe", safe, dangers)
    else:
        chosen = _marks_on("hurtful", hurtful, dangers)
    return chosen._replace(best=frozenset(best), shared=sum(shared.values()))
