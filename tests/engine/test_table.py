import numpy as np
import pytest

from spacewar_arcade.engine.rules import HUMAN, ONLOOKER, IllegalMove, Player
from spacewar_arcade.engine.tables.local import LocalTable
from spacewar_arcade.games.spacewar.options import BOTS
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex
from spacewar_arcade.games.spacewar.rules.state import Action, Order
from tests.helpers import match_of, stay

BOT = Player("classic")


def test_a_lone_human_is_never_handed_over_to():
    match = match_of("plain", "plain", players=[HUMAN, BOT])
    table = LocalTable(match)
    table.play(stay(match, 0))
    assert [table.poll(1) for _ in range(3)] == [
        True,
        True,
        True,
    ]  # its move, the bot's, and its next
    assert (table.seat, table.hand_over_to, len(table.news()), table.news()) == (0, None, 1, [])


def test_between_two_humans_the_screen_shows_only_what_all_may_see():
    match = match_of("ghost", "ghost")
    table = LocalTable(match)
    for seat in (0, 1):
        assert (table.seat, table.hand_over_to) == (ONLOOKER, seat)
        table.hand_over()
        table.play(stay(match, seat))
    assert [ship.position for ship in table.observe().ships] == [None, None]
    assert [flight.end for flight in table.news()[0].flights] == [None, None]
    table.hand_over()
    assert table.news() == []
    assert [ship.position is None for ship in table.observe().ships] == [False, True]


def test_the_last_human_flying_keeps_the_screen():
    match = match_of("plain", "plain", "plain", players=[HUMAN, HUMAN, BOT])
    table = LocalTable(match)
    for seat, action in ((0, Action.SELF_DESTRUCT), (1, Action.NONE)):
        table.hand_over()
        table.play(stay(match, seat, action))
    table.poll()
    table.poll(1)
    assert (table.seat, table.hand_over_to) == (1, None)


def test_it_does_not_matter_who_answers_first():
    states = []
    for bot_first in (True, False):
        match = match_of("plain", "plain", "sentry", players=[HUMAN, BOT, None])
        table = LocalTable(match)
        for _ in range(3):
            order = stay(match, 0)
            steps = [lambda t=table: t.poll(1), lambda t=table, o=order: (t.play(o), t.poll())]
            for step in steps if bot_first else steps[::-1]:
                step()
        states.append(match.state)
    assert states[0] == states[1]


def test_a_slow_bot_thinks_in_slices(monkeypatch):
    def slow(seen, rng):
        yield
        yield
        return BOTS["classic"](seen, rng)

    monkeypatch.setitem(BOTS, "slow", slow)
    table = LocalTable(match_of("plain", "plain", players=[HUMAN, Player("slow")]))
    assert [table.poll(0) for _ in range(5)] == [False, False, True, False, False]


def test_a_shared_match_never_resumes_in_one_humans_view():
    match = match_of("ghost", "plain", "plain", players=[HUMAN, HUMAN, BOT])
    for seat in (0, 1):
        match.play(seat, stay(match, seat))
    assert LocalTable(match).seat == ONLOOKER


def test_a_move_is_logged_as_it_would_be_stored():
    match = match_of("plain", "plain")
    match.play(0, Order(Hex(np.int64(2), np.int64(1)), "torpedo", (3, 3)))
    assert repr(match.log[0].move) == repr(Order(Hex(2, 1), "torpedo", Hex(3, 3)))
    with pytest.raises(IllegalMove):
        match.play(1, Order((14, 10), "none", "x"))
