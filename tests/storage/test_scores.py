import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

from spacewar_arcade.storage.scores import Result

WIN = Result("a", 0, "spacewar", "proving", 700, True, date(2026, 1, 2), player_id=1)


def test_a_result_counts_once(home):
    assert home.scores.record([WIN, replace(WIN, match_id="b", points=300)])
    assert home.scores.record([replace(WIN, points=9000)])
    assert home.scores.best("spacewar") == WIN
    assert home.scores.best("hangman") is None


def test_a_damaged_database_is_kept_and_a_new_one_begun(home, write, folder):
    write("scores.sqlite", b"not a database" * 50)
    assert home.scores.best("spacewar") is None
    assert home.scores.record([WIN])
    assert home.scores.best("spacewar") == WIN
    assert (folder / "scores.sqlite.kept-1").read_bytes() == b"not a database" * 50


def test_a_newer_database_is_left_alone(home):
    home.scores.record([WIN])
    with closing(sqlite3.connect(home.scores.path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = home.scores.path.read_bytes()
    assert not home.scores.record([replace(WIN, match_id="b")])
    assert home.scores.path.read_bytes() == before
    assert "newer release" in str(home.notices[0])


def test_the_top_leaves_out_assisted_games_and_other_variants(home):
    helped = replace(WIN, match_id="b", points=900, assisted=True, detail={"word": "ÑU"})
    equal, other = replace(WIN, match_id="c"), replace(WIN, match_id="d", variant="x", points=1)
    home.scores.record([WIN, helped, equal, other])
    assert home.scores.top("spacewar", "proving") == [WIN, equal]
    assert home.scores.best("spacewar") == WIN
    assert home.scores.best("spacewar", "x") == other
    assert home.scores.results("spacewar", "proving")[1] == helped
    assert len(home.scores.results("spacewar")) == 4
