"""What is made of announcements, with no network. `test_namespaces` has the real thing."""

import os
import threading
from ipaddress import IPv4Interface

import pytest
from zeroconf import ServiceInfo

from spacewar_arcade.net import discovery, multicast
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.discovery import Announcer, Finder, NearbyTable
from tests.net.wires import wait_for

AT_HOME = IPv4Interface("192.168.1.5/24")
AT_WORK = IPv4Interface("10.0.0.5/8")


def announcement(host="192.168.1.20", port=47474, game=b"words", version=None):
    name = f"table.{discovery.SERVICE_TYPE}"
    properties = {b"game": game}
    if version:
        properties[b"txtvers"] = version
    return ServiceInfo(
        discovery.SERVICE_TYPE, name, port, properties=properties, parsed_addresses=[host]
    )


def workers():
    return [thread for thread in threading.enumerate() if thread.name == "discovery"]


@pytest.fixture
def interfaces(monkeypatch):
    found = [IPv4Interface("127.0.0.1/8"), AT_HOME, AT_WORK]
    monkeypatch.setattr(discovery, "own_interfaces", lambda: found)
    return found


def test_every_test_and_its_processes_run_with_discovery_off():
    assert os.environ[discovery.SWITCH] == "off"
    Finder(["words"])
    Announcer("words", Address("127.0.0.1", 1))
    assert not workers()


@pytest.mark.parametrize("word", ["off", "OFF", " Off ", "0", "no", "false"])
def test_the_switch_is_read_as_people_type_it(monkeypatch, word):
    monkeypatch.setenv(discovery.SWITCH, word)
    assert not discovery.is_on()


@pytest.mark.parametrize(
    ("bind", "expected"),
    [
        ("0.0.0.0", [AT_HOME, AT_WORK]),
        ("10.0.0.5", [AT_WORK]),
        ("127.0.0.1", []),
        ("localhost", []),
        ("::1", []),
    ],
)
def test_a_table_is_announced_where_it_listens(interfaces, bind, expected):
    assert discovery.interfaces_for(bind) == expected


def test_an_announcement_gives_a_game_and_an_address():
    table = discovery.read_announcement(announcement(), ["words"], [AT_HOME])
    assert table == NearbyTable(Address("192.168.1.20", 47474), "words")


@pytest.mark.parametrize(
    "fault",
    [
        {"host": "192.168.2.20"},
        {"host": "127.0.0.1"},
        {"host": "2001:db8::1"},
        {"port": 0},
        {"version": b"2"},
        {"game": None},
        {"game": b"chess"},
        {"game": b"\xff\xfe"},
        {"game": b"words\x1b[2J"},
    ],
)
def test_any_other_announcement_is_ignored(fault):
    assert discovery.read_announcement(announcement(**fault), ["words"], [AT_HOME]) is None


def test_a_flood_makes_a_short_list_without_doubles():
    flood = [announcement(port=1 + number // 2) for number in range(100)]
    tables = discovery.list_tables(flood, ["words"], [AT_HOME])
    assert [table.address.port for table in tables] == list(range(1, discovery.MOST_TABLES + 1))


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_network_that_refuses_is_no_error_and_the_next_one_is_tried(interfaces, monkeypatch):
    tried = []

    def refuse(at):
        tried.extend(at)
        raise PermissionError

    monkeypatch.setattr(multicast, "LocalNetwork", refuse)  # So no socket is ever opened.
    monkeypatch.setattr(discovery, "is_on", lambda: True)
    monkeypatch.setattr(discovery, "_INTERFACES_CHECKED_EVERY", 0)
    finder = Finder(["words"])
    announcer = Announcer("words", Address("0.0.0.0", 1))
    try:
        wait_for(lambda: len(tried) == 4)
        interfaces[:] = [IPv4Interface("192.168.7.5/24")]
        wait_for(lambda: tried[4:] == 2 * interfaces)
    finally:
        finder.close()
        announcer.close()
        for thread in workers():
            thread.join()
    assert finder.tables == ()
