"""A server's tables: opening one, playing by turns, claims, and what the launcher is told."""

import logging
import shutil
import time
from types import SimpleNamespace

import pytest

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.languages import load_language
from spacewar_arcade.engine import replay_store
from spacewar_arcade.engine.replays import load_replay
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.words.rules.state import AskForHint, Pass
from spacewar_arcade.net import protocol
from spacewar_arcade.net.joining import served_matches
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.joining.watcher import MatchWatcher
from spacewar_arcade.net.serving import database
from tests.helpers import ROOT
from tests.net.test_table import move, seen_by
from tests.net.wires import dial, hello
from tests.support.friends import CODE, SERVER_CODE

pytestmark = pytest.mark.slow  # Each test starts a worker process.

QUICK = {
    "spacewar": {"theme": "pocket"},
    "words": {"rules": "quick"},
    "battleships": {"fleet": "small"},
    "hangman": {"words": "animals", "rounds": 1},
}


def under_way(friends, server, game="battleships", **options):
    ada = friends.open_at(server, game, "local", "guest", **QUICK[game] | options)
    bo = friends.join_at(ada.invitation)
    friends.until(lambda: ada.table and bo.table)
    return ada, bo


def restarted(friends, server, **limits):
    friends.send_away(server)
    return friends.server(server.addresses[0].port, **limits)


def standings(friends, name):
    """Asks the server as the launcher does, and returns how the listed matches stand."""
    home = friends.home(name)
    watcher = MatchWatcher(home)
    watcher.tick()
    friends.until(lambda: watcher.tick() or not watcher.is_asking)
    return [served.standing for served in served_matches.held(home) if served.is_listed]


@pytest.mark.parametrize("game", TURN_GAMES)
def test_each_game_is_played_to_its_end_and_both_get_the_replay(friends, server, game):
    ada, bo = under_way(friends, server, game)
    friends.let_play(ada, "hard")
    friends.let_play(bo, "hard")
    friends.until(lambda: ada.has_record and bo.has_record, 120)
    assert ada.position.outcome == bo.position.outcome is not None
    [path] = replay_store.kept(friends.home("Bo"))
    assert replay_store.summary_of(path).names == ("Ada", "Bo")


def test_two_who_are_never_there_together_finish_across_restarts(friends, server):
    ada = friends.open_at(server, "words", "local", "guest", rules="quick")
    friends.send_away(ada)
    assert standings(friends, "Ada") == ["waiting"]
    bo = friends.join_at(ada.invitation)
    friends.until(lambda: bo.table)
    friends.send_away(bo)
    missed = []
    for name in ["Ada", "Bo"] * 20:
        server = restarted(friends, server) if len(missed) == 2 else server
        friends.until(lambda server=server: len(server.in_memory) == 0)
        [standing] = standings(friends, name)
        guest = friends.come_back(name)
        friends.until(lambda guest=guest: guest.table)
        missed.append([turn.seat for turn in guest.missed])
        assert (standing == "yours") == bool(guest.table.awaited)
        if guest.table.awaited and len(missed) < 4:
            move(friends, guest)
        elif guest.table.awaited:
            guest.table.play(Pass())
            friends.until(lambda guest=guest: not guest.awaits_answer)
        if standing == "over" or guest.position.outcome:
            friends.until(lambda guest=guest: guest.has_record)
        friends.send_away(guest)
        if standing == "over":
            break
    assert missed[:4] == [[], [0], [1], [0]]
    assert (standings(friends, "Ada"), standings(friends, "Bo")) == ([], [])


def test_a_rematch_starts_once_both_have_asked_at_different_times(friends, server):
    ada, bo = under_way(friends, server)
    friends.let_play(ada, "hard")
    friends.let_play(bo, "hard")
    friends.until(lambda: ada.has_record and bo.has_record)
    friends.send_away(bo)
    ada.ask_for_rematch()
    friends.until(lambda: ada.seat_statuses[0].wants_rematch)
    friends.send_away(ada)
    assert (standings(friends, "Ada"), standings(friends, "Bo")) == (["waiting"], ["rematch"])
    again = friends.come_back("Bo")
    again.ask_for_rematch()
    friends.until(lambda: again.is_playing)
    assert (again.position.match != bo.position.match, again.table.history()) == (True, [])


def test_a_guest_who_only_looks_does_not_keep_the_seat_and_one_who_is_ready_does(friends, server):
    ada = friends.open_at(server, "spacewar", "local", "guest", "guest", theme="pocket")
    friends.send_away(friends.join_at(ada.invitation, "Cy", confirms=False))
    friends.until(lambda: not ada.seat_statuses[1].is_taken)
    assert served_matches.held(friends.home("Cy")) == []
    bo = friends.join_at(ada.invitation)
    bo.pick(1, "blink")
    friends.until(lambda: ada.seat_statuses[1].pick == "blink")
    friends.send_away(bo)
    with dial(server.addresses[0].port) as wire:  # A guest that knows no "ready" is so at once.
        wire.send(hello(name="Dee"))
        friends.until(lambda: ada.table)
    assert [ship.identity.captain for ship in seen_by(ada).ships] == ["Ada", "Bo", "Dee"]
    assert seen_by(ada).ships[1].identity.race == "blink"
    assert "full" in str(friends.join_at(ada.invitation, "Eve").failure)


def test_a_bot_moves_while_nobody_is_there_and_the_table_then_leaves_memory(friends, server):
    ada = friends.open_at(server, "hangman", "hard", "local", words="animals", rounds=1)
    friends.send_away(ada)
    server = restarted(friends, server)
    friends.until(lambda: server.database.row(1).to_act == {1} and len(server.in_memory) == 0)
    assert standings(friends, "Ada") == ["yours"]


def test_one_computer_keeps_its_tables_at_one_server_apart(friends, server):
    first = friends.open_at(server, "hangman", "local", "guest", code="ONE", **QUICK["hangman"])
    second = friends.open_at(server, "battleships", "local", "guest", code="TWO")
    for opener in (first, second, first):
        guest = friends.join_at(opener.invitation)
        assert (guest.game, guest.lobby.seat) == (opener.game, 1)
        friends.send_away(guest)
    assert len(served_matches.held(friends.home("Bo"))) == 2


def overdue(friends, server):
    """Ada has deployed, and Bo has gone and is late."""
    ada, bo = under_way(friends, server, patience=3600)
    move(friends, ada)
    friends.send_away(bo)
    ada.claim("win")  # It is too early for this.
    ada.say("later")
    friends.until(lambda: ada.lobby.chat)
    assert (ada.is_playing, ada.late_seats, 3500 < ada.seconds_left <= 3600) == (True, [], True)
    friends.send_away(ada)
    friends.until(lambda: len(server.in_memory) == 0)
    server.database.rows("UPDATE tables SET due_since = due_since - 3600")
    assert (standings(friends, "Ada"), standings(friends, "Bo")) == (["late"], ["yours"])
    ada = friends.come_back("Ada")
    friends.until(lambda: ada.table)
    assert ada.late_seats == [1]
    return ada


def test_the_win_can_be_claimed_once_the_time_is_up(friends, server):
    ada = overdue(friends, server)
    ada.claim("win")
    friends.until(lambda: ada.failure)
    assert "You win" in str(ada.failure)
    assert (standings(friends, "Ada"), standings(friends, "Bo")) == ([], ["over"])
    bo = friends.come_back("Bo")
    friends.until(lambda: bo.failure)
    assert ("Your time ran out" in str(bo.failure), standings(friends, "Bo")) == (True, [])
    for name in ("Ada", "Bo"):
        (path,) = replay_store.kept(friends.home(name))
        replay = load_replay(TURN_GAMES, path)
        assert (replay.summary.outcome.winners, len(replay.match.log)) == ((0,), 1)


def test_tables_with_one_list_of_words_hold_it_in_memory_once(friends, server):
    lists = []
    for code in ("ONE", "TWO"):
        opener = friends.open_at(server, "hangman", "local", "guest", code=code, rounds=1)
        friends.join_at(opener.invitation)
        friends.until(lambda opener=opener: opener.table)
        with server.in_memory.at(server.with_code(code)) as table:
            lists.append(table.referee.match.setup.words)
    assert lists[0] is lists[1]


def test_a_bot_can_be_seated_for_one_who_is_late_until_they_are_back(friends, server):
    ada = overdue(friends, server)
    ada.claim("bot")
    friends.until(lambda: ada.seat_statuses[1].bot and 0 in ada.to_act)
    bo = friends.come_back("Bo")
    friends.until(lambda: bo.table and not ada.seat_statuses[1].bot)
    assert bo.position.moves >= 1


def test_time_stands_still_while_the_server_is_down(friends, server, monkeypatch):
    ada, bo = under_way(friends, server, patience=3600)
    for guest in (ada, bo, server):
        friends.send_away(guest)
    a_year_on = time.time() + 365 * protocol.DAY
    monkeypatch.setattr(time, "time", lambda: a_year_on)
    friends.server(server.addresses[0].port)
    ada = friends.come_back("Ada")
    friends.until(lambda: ada.table)
    assert 3500 < ada.seconds_left <= 3600


def test_giving_up_from_the_list_reaches_the_other_player(friends, server):
    ada, bo = under_way(friends, server)
    friends.send_away(bo)
    home = friends.home("Bo")
    served_matches.keep(home, *served_matches.held(home), is_given_up=True)
    assert (standings(friends, "Bo"), served_matches.held(home)) == ([], [])
    friends.until(lambda: ada.failure)
    assert "You win" in str(ada.failure)


def test_a_table_expires_with_all_that_it_stored(friends, server):
    ada, bo = under_way(friends, server)
    move(friends, ada)
    friends.send_away(bo)
    server.database.rows("UPDATE tables SET expires_at = expires_at - ?", 30 * protocol.DAY + 1)
    friends.until(lambda: ada.failure)
    for name in ("tables", "tokens", "parts", "moves", "told"):
        assert server.database.rows(f"SELECT * FROM {name}") == []
    assert standings(friends, "Bo") == ["gone"]
    friends.open_at(server, "hangman", "local", "guest", name="Cy")  # It has the same code.
    assert "no longer has" in str(friends.come_back("Bo").failure)


def test_only_fixed_phrases_are_passed_on_and_they_wait_for_one_who_is_away(friends, server):
    ada, bo = under_way(friends, server)
    friends.send_away(bo)
    for phrase in ("my address is…", "hello", "good-luck", "oops", "thanks"):
        ada.say(phrase)
    move(friends, ada)
    friends.send_away(ada)
    said = friends.come_back("Bo").lobby.chat
    assert [(one.seat, one.phrase) for one in said] == [(0, "hello"), (0, "good-luck"), (0, "oops")]


@pytest.mark.parametrize("hints", [False, True])
def test_hints_are_off_between_people_unless_the_opener_allows_them(friends, server, hints):
    ada, _bo = under_way(friends, server, "words", hints=hints)
    ada.table.play(AskForHint())
    friends.until(lambda: not ada.awaits_answer)
    assert (ada.table.allows_hints, seen_by(ada).assisted) == (hints, (0,) if hints else ())


def test_an_openers_own_theme_travels_with_its_translations_but_no_picture(friends, server):
    own = friends.home("Ada").folders.data / "themes/moths"
    (own / "locale/de/LC_MESSAGES").mkdir(parents=True)
    shutil.copy(ROOT / "themes/frontier/ships/keg.png", own / "moth.png")
    (own / "theme.yaml").write_text(
        "version: 1\nextends: pocket\nname: Moth War\n"
        "races:\n  moth: {name: Moth, picture: moth.png, shields: 77}\n",
        "utf-8",
    )
    (own / "locale/de/LC_MESSAGES/messages.po").write_text(
        'msgctxt "data"\nmsgid "Moth War"\nmsgstr "Mottenkrieg"\n', "utf-8"
    )
    _ada, bo = under_way(friends, server, "spacewar", theme="moths", race="moth")
    assert seen_by(bo).me.shields == 77
    i18n.use(load_language(Library(), "de"))
    assert str(seen_by(bo).theme.name) == "Mottenkrieg"


def test_an_openers_rule_file_is_played_with_the_servers_word_list(friends, server, tmp_path):
    rows = "".join(f"Row0{row}=1 1 1 1 1\n" for row in range(1, 6))
    rules = (
        f"[LanWords]\nName=A\nBoardSize=5\n{rows}RackSize=3\nAlphabet=AB\nLexicon=club\n"
        "Distribution=12 0 0\nValue=1 1 0\n"
    )
    (tmp_path / "Mine.ini").write_text(rules, "utf-8")
    refused = friends.open_at(server, "words", "local", "guest", rules=str(tmp_path / "Mine.ini"))
    assert "Mine.ini:11: there is no word list “club”" in str(refused.failure)
    lists = friends.home("server").folders.data / "assets/lexicons"
    lists.mkdir(parents=True)
    (lists / "club.txt").write_text("aa\n", "utf-8")
    _ada, bo = under_way(friends, server, "words", rules=str(tmp_path / "Mine.ini"))
    assert seen_by(bo).rules.board_size == 5


def test_a_backup_made_in_mid_play_serves_the_same_seats(friends, server, tmp_path):
    ada, bo = under_way(friends, server)
    move(friends, ada)
    folder = friends.home("server").folders.data / "server"
    database.back_up(folder, tmp_path / "copy.db")
    for end in (ada, bo, server):
        friends.send_away(end)
    shutil.rmtree(folder)
    folder.mkdir()
    shutil.copy(tmp_path / "copy.db", folder / database.FILE_NAME)
    friends.server(server.addresses[0].port)
    back = friends.come_back("Ada")
    friends.until(lambda: back.table)
    assert (back.position.moves, seen_by(back)) == (1, seen_by(ada))


def test_a_match_stored_under_an_older_version_of_its_game_is_upgraded_once(
    friends, server, monkeypatch
):
    ada, bo = under_way(friends, server)
    move(friends, ada)
    for guest in (ada, bo):
        friends.send_away(guest)
    friends.until(lambda: len(server.in_memory) == 0)
    upgraded = []
    game = TURN_GAMES["battleships"]
    monkeypatch.setattr(game, "version", 2)
    monkeypatch.setattr(
        game, "upgraded", lambda part, data, version: upgraded.append((part, version)) or data
    )
    for _visit in range(2):
        with server.at(1) as table:
            assert table.referee.moves[0] == 1
    old = [part for part, version in upgraded if version == 1]
    assert old == ["setup", "state", "event", "event"]


def test_the_log_holds_no_code_token_name_or_address(friends, server, caplog):
    caplog.set_level(logging.DEBUG, "spacewar_arcade.server")
    ada, _bo = under_way(friends, server)
    [served] = served_matches.held(friends.home("Ada"))
    server.database.rows("UPDATE tables SET expires_at = 0")
    friends.until(lambda: ada.failure)
    assert "expired" in caplog.text
    for secret in (CODE, SERVER_CODE, served.ticket.token, "Ada", "Bo", "127.0.0.1"):
        assert secret not in caplog.text


def test_another_name_at_one_computer_takes_the_free_seat_and_not_the_openers(friends, server):
    ada = friends.open_at(server, "battleships", "local", "guest")
    friends.send_away(ada)
    table = SimpleNamespace(addresses=server.addresses, plan=SimpleNamespace(code=CODE))
    assert friends.guest(table, "Kid", computer="Ada").lobby.seat == 1


def test_a_finished_match_frees_its_code_and_its_share_of_the_tables(friends):
    server = friends.server(each_address=4, tables=9)
    matches = set()
    for _match in range(5):
        ada, bo = under_way(friends, server)
        friends.let_play(ada, "hard")
        friends.let_play(bo, "hard")
        friends.until(lambda ada=ada, bo=bo: ada.has_record and bo.has_record)
        matches.add(bo.position.match)
        friends.send_away(ada)
        friends.send_away(bo)
    assert len(matches) == 5
    assert "code is wrong" in str(friends.join_at(ada.invitation).failure)


def test_one_of_three_who_gives_up_is_replaced_and_holds_no_rematch_up(friends, server):
    ada = friends.open_at(server, "hangman", "local", "guest", "guest", **QUICK["hangman"])
    bo = friends.join_at(ada.invitation)
    cy = friends.join_at(ada.invitation, "Cy")
    friends.until(lambda: cy.table)
    friends.send_away(cy)
    served_matches.keep(
        friends.home("Cy"), *served_matches.held(friends.home("Cy")), is_given_up=True
    )
    assert standings(friends, "Cy") == []
    for guest in (ada, bo):
        friends.let_play(guest, "hard")
    friends.until(lambda: ada.has_record and bo.has_record)
    for guest in (ada, bo):
        guest.ask_for_rematch()
    friends.until(lambda: ada.position.match != cy.position.match)


@pytest.mark.parametrize("game", ["battleships", "hangman", "spacewar"])
def test_connected_players_play_on_from_a_backup_that_is_behind_them(
    friends, server, tmp_path, game
):
    ada, bo = under_way(friends, server, game)
    folder = friends.home("server").folders.data / "server"
    for guest in (ada, bo):
        friends.let_play(guest, "hard" if game == "battleships" else "easy")
    friends.until(lambda: ada.position.moves >= 1)
    database.back_up(folder, tmp_path / "copy.db")
    friends.until(lambda: ada.position.moves >= 3)
    friends.send_away(server)
    shutil.copy(tmp_path / "copy.db", folder / database.FILE_NAME)
    server = friends.server(server.addresses[0].port)
    friends.until(lambda: server.database.value("SELECT count(*) FROM moves") > 8)


def test_a_guest_who_comes_just_before_the_table_is_open_gets_a_seat(friends, monkeypatch):
    monkeypatch.setattr("spacewar_arcade.net.serving.limits._SECOND_LOOK_SECONDS", 3600)
    server = friends.server()
    early = Guest(friends.home("Bo"), Library(), TURN_GAMES, server.addresses[0], CODE, "Bo")
    friends.ends.append(early)
    waiting = server._server._unknown_codes
    friends.until(lambda: waiting)
    friends.open_at(server, "battleships", "local", "guest")
    waiting[0] = waiting[0]._replace(look_again_at=0)
    friends.until(lambda: early.lobby or early.failure)
    assert (early.failure, early.lobby.seat) == (None, 1)
