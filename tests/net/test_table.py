"""Seats, rematches, coming back, and content that only the host has."""

import shutil
import socket
from importlib import import_module
from random import Random
from types import SimpleNamespace

import pytest

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.translation.languages import load_language
from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import Player
from spacewar_arcade.games.battleships.api import Fire
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.words.content.lexicons import store
from spacewar_arcade.games.words.rules.board import Tile
from spacewar_arcade.games.words.rules.state import Place
from spacewar_arcade.net.addresses import Address, own_addresses, read_address
from spacewar_arcade.net.hosting import seating
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.hosting.referee import Referee, told_of_move
from spacewar_arcade.net.hosting.seating import HostedSeat
from spacewar_arcade.storage.problems import InputError
from tests.helpers import ROOT
from tests.net.wires import Relay


def seen_by(guest):
    while guest.table.poll(0):
        pass
    return guest.table.observe()


def all_sent_to(match, seat):
    told = [told_of_move(match, seat, index) for index in range(len(match.log))]
    return tuple(Referee(match).positions(seat, 0, list(filter(None, told))))


def move(friends, guest, bot="easy"):
    friends.until(lambda: guest.table and seen_by(guest) and guest.table.awaited)
    guest.table.play(choice_of(guest.game.bot(bot), seen_by(guest), Random(1)))
    friends.until(lambda: not guest.awaits_answer)


@pytest.mark.parametrize("game", TURN_GAMES.values(), ids=TURN_GAMES)
def test_what_a_guest_is_sent_does_not_change_with_a_secret(game):
    own = import_module(f"tests.games.{game.id}.variants")
    players, options = next(iter(own.VARIANTS.values()))
    setup = game.setups(Library(), players, options)[0]
    seat, twins = own.secrets(Match(game, setup, [Player("easy")] * players, 5))
    for twin in twins:
        twin.id = "0" * 32
    sent = {all_sent_to(twin, seat) for twin in twins}
    assert len(twins) > len(sent) == 1


def test_orders_are_entered_at_once_and_each_sees_who_is_ready(friends):
    host = friends.host("spacewar", "local", "guest", "guest")
    bo, cy = friends.guest(host, "Bo"), friends.guest(host, "Cy")
    host.start(1)
    move(friends, cy)
    friends.until(lambda: bo.to_act == {0, 1})
    assert host.to_act == cy.to_act == {0, 1}
    assert (seen_by(bo).order, bool(seen_by(cy).order)) == (None, True)
    assert [ship.identity.captain for ship in seen_by(bo).ships] == ["Ada", "Bo", "Cy"]


def test_guests_see_the_rules_and_pick_their_race(friends):
    host = friends.host("spacewar", "easy", "guest")
    guest = friends.guest(host)
    host.choose(theme="pocket")
    host.choose(teams=True)
    friends.until(lambda: "blink" in guest.picks and "On" in (str(own) for _, own in guest.rules))
    guest.pick(1, "nobody")
    guest.pick(1, "blink")
    friends.until(lambda: host.seat_statuses[1].pick == "blink")
    host.start(1)
    friends.until(lambda: guest.table)
    assert seen_by(guest).me.identity.race == "blink"


@pytest.mark.slow
def test_a_match_needs_its_guests_and_a_rematch_keeps_the_table(friends):
    host = friends.host("battleships", "easy", "guest", fleet="small")
    with pytest.raises(InputError, match="still empty"):
        host.start()
    guest, seeds = friends.guest(host, bot="hard"), set()
    for _ in range(2):
        host.start()
        match = host.referee.match
        friends.until(lambda match=match: guest.has_record and guest.position.match == match.id)
        guest.ask_for_rematch()
        friends.until(lambda: host.seat_statuses[1].wants_rematch)
        seeds.add(match.seed)
    assert len(seeds) == len(list(friends.home("Bo").folders.replays.iterdir())) == 2


def test_a_refused_move_is_explained_in_the_guests_language_and_costs_nothing(friends):
    host = friends.host("battleships", "easy", "guest")
    guest = friends.guest(host)
    host.start(1)
    move(friends, guest)
    move(friends, guest)
    friends.until(lambda: seen_by(guest) and guest.table.awaited)
    before = list(host.referee.match.log)
    guest.table.play(next(e.move for e in before if e.seat == 1 and isinstance(e.move, Fire)))
    friends.until(lambda: guest.table.refusals)
    english = str(why := guest.table.take_refusal())
    i18n.use(load_language(Library(), "de"))
    assert "already" in english
    assert "schon" in str(why)
    assert host.referee.match.log == before


def test_a_guest_gets_the_seat_back_from_a_bot_with_all_that_happened(friends):
    host = friends.host("spacewar", "guest", "guest")
    bo, cy = friends.guest(host, "Bo"), friends.guest(host, "Cy")
    host.start(1)
    friends.send_away(bo)
    friends.until(lambda: not cy.seat_statuses[0].is_here)
    assert "full" in str(friends.guest(host, "Dee").failure)
    host.stand_in(0, "easy")
    move(friends, cy)
    move(friends, cy)
    # Its own computer holds a token, so the name no longer matters there.
    back = friends.guest(host, "Renamed", computer="Bo")
    friends.until(lambda: back.table)
    assert (back.table.seat, host.seat_statuses[0].bot, host.seat_statuses[0].name) == (
        0,
        None,
        "Bo",
    )
    assert back.table.history() == host.referee.match.history(0) != []


def test_turns_missed_during_a_break_arrive_once(friends):
    host = friends.host("hangman", "guest", "guest")
    bo = friends.guest(host, "Bo")
    with Relay(host.plan.port, lambda message: message.get("since") == 1) as relay:
        cy = friends.guest(host, "Cy", address=relay.address)
        host.start(1)
        for _ in range(4):
            move(friends, bo)
        friends.until(lambda: cy.lost_at)
        relay.mend()
        friends.until(lambda: seen_by(cy) == seen_by(bo))
        assert cy.table.history() == host.referee.match.history(1)


def test_a_host_that_left_continues_without_the_mod_it_began_with(friends):
    folder = friends.home("Ada").folders.data / "rules/battleships"
    folder.mkdir(parents=True)
    shutil.copy(ROOT / "rules/battleships/small.yaml", folder / "own.yaml")
    host = friends.host("battleships", "easy", "guest", fleet="own")
    guest = friends.guest(host)
    host.start(1)
    move(friends, guest)
    friends.send_away(host)
    (folder / "own.yaml").unlink()
    home = friends.home("Ada")
    plan = seating.load_seating(*seating.under_way(home))
    friends.ends.append(Host(home, Library.of(home.folders), host.game, plan, resume=True))
    friends.let_play(guest, "hard")
    friends.until(lambda: guest.has_record)
    assert guest.position.match == host.referee.match.id


def test_a_seat_that_is_taken_back_moves_its_guest_or_sends_it_away(friends):
    host = friends.host("words", "local", "guest", "guest")
    guest = friends.guest(host)
    host.seat(1, HostedSeat("bot", bot="easy"))
    friends.until(lambda: guest.lobby.seat == 2)
    host.seat(2, None)
    friends.until(lambda: guest.failure)
    assert "closed" in str(guest.failure)


def test_a_mods_rules_and_translations_travel(friends):
    own = friends.home("Ada").folders.data
    (own / "themes/moths/locale/de/LC_MESSAGES").mkdir(parents=True)
    (own / "themes/moths/theme.yaml").write_text(
        "version: 1\nextends: pocket\nname: Moth War\n", "utf-8"
    )
    (own / "themes/moths/locale/de/LC_MESSAGES/messages.po").write_text(
        'msgctxt "data"\nmsgid "Moth War"\nmsgstr "Mottenkrieg"\n', "utf-8"
    )
    host = friends.host("spacewar", "easy", "guest", theme="moths")
    guest = friends.guest(host)
    host.start(1)
    friends.until(lambda: guest.table)
    name = seen_by(guest).theme.name
    assert str(name) == str(guest.rules[0][1]) == "Moth War"
    i18n.use(load_language(Library(), "de"))
    assert str(name) == str(guest.rules[0][1]) == "Mottenkrieg"


def test_the_hosts_lexicon_decides(friends, monkeypatch):
    # In one process the guest would find the host's list in memory.
    apart = SimpleNamespace(**vars(store) | {"cached_lexicon": lambda name: None})
    monkeypatch.setattr("spacewar_arcade.games.words.parts.hosting.store", apart)
    for name, words in (("Ada", "aa\n"), ("Bo", "aaa\n")):
        own = friends.home(name).folders.data
        (own / "assets/lexicons").mkdir(parents=True)
        (own / "assets/lexicons/club.txt").write_text(words, "utf-8")
    (rules := friends.home("Ada").folders.data / "rules/words").mkdir(parents=True)
    rows = "".join(f"Row0{row}=1 1 1 1 1\n" for row in range(1, 6))
    (rules / "a.ini").write_text(
        f"[LanWords]\nName=A\nBoardSize=5\n{rows}RackSize=3\nAlphabet=AB\nLexicon=club\n"
        "Distribution=12 0 0\nValue=1 1 0\n",
        "utf-8",
    )
    host = friends.host("words", "guest", "local", rules="a")
    guest = friends.guest(host)
    host.start(1)
    friends.until(lambda: guest.table)
    assert ("AAA" in seen_by(guest).lexicon, "AA" in seen_by(guest).lexicon) == (True, False)
    guest.table.play(Place(tuple(Tile(2, column, "A") for column in (1, 2, 3))))
    friends.until(lambda: guest.table.refusals)
    assert "AAA" in str(guest.table.refusals[0])
    friends.let_play(guest, "greedy")  # it knows only AAA, and passes once that is refused
    friends.until(lambda: host.referee.match.log)
    assert not list(seen_by(guest).board.tiles)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 192.168.1.20 : 5000 ", ("192.168.1.20", 5000)),
        ("den.local", ("den.local", 47474)),
        ("[::1]:9", ("::1", 9)),
        ("ws://den:80/", ("den", 80)),
    ],
)
def test_addresses_as_people_type_them(typed, address):
    assert read_address(typed) == address == read_address(str(Address(*address)))


@pytest.mark.parametrize("typed", ["", "den:0", "den:65536", "den:port", "a/b", "me@den:1"])
def test_what_is_no_address(typed):
    with pytest.raises(InputError, match="is no address"):
        read_address(typed)


def test_own_addresses_are_read_with_no_contact(monkeypatch):
    import ifaddr

    ips = [ifaddr.IP(ip, 24, "") for ip in ("127.0.0.1", "169.254.0.3", "172.17.0.1", "10.0.0.7")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("a", "a", ips)])
    monkeypatch.delattr(socket, "socket")
    found = [address.host for address in own_addresses("0.0.0.0", 5)]
    assert found == ["10.0.0.7", "172.17.0.1", "169.254.0.3"]


def test_a_new_table_does_not_cost_a_saved_one_with_its_code(friends, run, monkeypatch):
    host = friends.host("battleships", "local", "easy", fleet="small")
    host.start(1)
    friends.send_away(host)
    home = friends.home("Ada")
    monkeypatch.setenv("SPACEWAR_ARCADE_HOME", str(home.folders.data))
    flags = ["--bind", "127.0.0.1", "--port", 0, "--seats", "local,easy", "--bot", "easy"]
    status, _, said = run("host", "battleships", "--code", host.plan.code, "--new", *flags)
    [folder] = seating.under_way(home)
    assert (status, f"kept, with the code {seating.load_seating(folder).code}" in said) == (0, True)


@pytest.mark.parametrize("game", ["spacewar", "hangman"])
def test_a_guest_that_remembers_is_sent_the_large_field_only_once(friends, game):
    host = friends.host(game, "guest", "guest")
    guests = [friends.guest(host, name) for name in ("Bo", "Cy")]
    host.start(1)
    friends.until(lambda: all(guest.table for guest in guests))
    mover = next(guest for guest in guests if guest.position.seat in guest.to_act)
    whole = mover.position
    move(friends, mover)
    field = mover.position.unchanged
    assert (whole.unchanged, field) == ("", {"spacewar": "theme", "hangman": "vocabulary"}[game])
    assert mover.position.observation[field] == whole.observation[field]
