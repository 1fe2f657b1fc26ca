"""`check` names a mission that cannot be won, and no other."""

import pytest

SHIPS = """name: M
ships:
  - {id: me, race: harrier, side: 1, pilot: player, at: [1, 1]}
  - {id: one, race: harrier, side: 2, pilot: easy, shields: 50}
  - {id: two, race: harrier, side: 2, pilot: easy, arrives: 4}
"""
TOO_LATE, IS_LOSS, ABSENT = "is lost before its goal", "also loses it", "never arrives"
CIRCLE = "events: [{hit: one, arrives: two}, {hit: two, arrives: one}]"


@pytest.mark.parametrize(
    ("goals", "why"),
    [
        ("win: {turns: 7}\nlimit: 6", TOO_LATE),
        ("win: {turns: 7}\nlimit: 7", None),
        ("win: {turns: 7}\nlose: {turns: 6}", TOO_LATE),
        ("win: {turns: 7}\nlose: {turns: 7}", IS_LOSS),
        ("win: {turns: 7}\nlose: {turns: 8}", None),
        ("win: {turns: 2000}", TOO_LATE),
        ("win: [{turns: 7}, {hit: one}]\nlimit: 6", None),
        ("win: [{turns: 7}, {hit: one}]\nlimit: 6\nwin_all: true", TOO_LATE),
        ("limit: 3", TOO_LATE),
        ("limit: 4", None),
        ("win: {side: 1, holds: [1, 2], for: 5}\nlimit: 4", TOO_LATE),
        ("win: {side: 1, holds: [1, 2], for: 5}\nlimit: 5", None),
        ("win: {ship: me, reaches: [12, 1]}\nlimit: 2", TOO_LATE),
        ("win: {ship: me, reaches: [12, 1]}\nlimit: 3", None),
        ("lose: {destroyed: one}", IS_LOSS),
        ("win: {destroyed: two}\nlose: {destroyed: one}", None),
        ("win: {destroyed: one}\nlose: {defeated: 2}", None),
        ("win: {destroyed: one}\nlose: {ship: one, below: 10}", IS_LOSS),
        ("win: {ship: one, below: 20}\nlose: {destroyed: one}", None),
        ("win: {ship: one, below: 20}\nlose: {ship: one, below: 30}", IS_LOSS),
        ("win: {hit: one}\nlose: {ship: one, below: 51}", TOO_LATE),
        ("win: {destroyed: me}", IS_LOSS),
        (CIRCLE, ABSENT),
        (CIRCLE + "\nwin: {turns: 3}", None),
        ("events: [{hit: one, arrives: two}, {turns: 2, arrives: one}]", None),
        ("events: [{destroyed: two, arrives: two}, {turns: 2, arrives: two}]", None),
        ("events: [{ship: one, below: 20, arrives: one}]", ABSENT),
        ("events: [{ship: one, below: 60, arrives: one}]", None),
        ("events: [{destroyed: me, arrives: one}]", ABSENT),
        ("events: [{turns: 6, arrives: one}]\nlimit: 6", TOO_LATE),
    ],
)
def test_check_says_whether_a_mission_can_be_won(run, write, goals, why):
    code, out, _ = run("check", write("themes/frontier/missions/m.yaml", SHIPS + goals))
    assert code == 0  # It can still be played, as may a campaign that holds it.
    assert ("cannot be won" in out) == bool(why)
    assert (why or "Warnings: 0") in out


def test_a_campaigns_own_mission_is_checked_too(run, write):
    mission = (SHIPS + "limit: 3").replace("\n", "\n    ")
    text = f"name: C\nstages: [{{missions: m}}]\nmissions:\n  m:\n    {mission}"
    assert TOO_LATE in run("check", write("themes/frontier/campaigns/c.yaml", text))[1]
