"""Joining from the window with an invitation, or by picking a table nearby."""

import pytest

from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.discovery import MOST_TABLES, NearbyTable
from spacewar_arcade.net.invitations import read_invitation
from spacewar_arcade.net.settings import remember
from tests.support.tour.nearby import made_up_finder
from tests.support.tour.network import friends_of, open_table

IMPOSTOR = "Another computer than the one you expect"


@pytest.fixture
def driver(launch):
    return launch(width=800, height=480)


@pytest.fixture
def friends(driver):
    with friends_of(driver) as friends:
        yield friends


@pytest.fixture
def host(friends):
    return friends.host("hangman", "local", "guest", name="Noor")


def open_menu(driver):
    driver.window.go_home()
    driver.click("friend")


def is_seated(driver, friends):
    assert driver.window.connection
    friends.until(lambda: not (hasattr(driver.screen, "joining") and driver.window.connection))
    return type(driver.screen).__name__ == "GuestLobby"


def test_a_copied_invitation_seats_a_friend(driver, friends):
    host = open_table(driver, "hangman")
    driver.click("copy-invitation")
    invitation = read_invitation(driver.window.get_clipboard_text())
    assert invitation.fingerprint == host.fingerprint[:32]
    assert friends.join_at(invitation).lobby


def test_pasting_joins_wherever_the_focus_is(driver, friends, host):
    from arcade import key

    for place, modifier in (
        ("name", key.MOD_CTRL),
        ("address", key.MOD_CTRL),
        ("code", key.MOD_CTRL),
        (None, key.MOD_CTRL),
        (None, key.MOD_COMMAND),
        ("paste-invitation", None),
    ):
        open_menu(driver)
        friends.until(host.plan.free_chair)
        driver.window.keys.is_mac = modifier == key.MOD_COMMAND
        text = str(host.invitation)
        driver.window.set_clipboard_text(f"Come and play! {text[:30]}\n{text[30:]} See you.")
        if place:
            driver.click(place)
        if modifier:
            driver.press("V", modifiers=modifier)
        assert is_seated(driver, friends), place


def test_a_wrong_fingerprint_is_refused_again_and_again(driver, friends, host):
    open_menu(driver)
    driver.paste(str(host.invitation._replace(fingerprint="0" * 32)))
    assert not is_seated(driver, friends)
    assert IMPOSTOR in driver.reads()
    driver.click("join")
    assert not is_seated(driver, friends)
    open_menu(driver)
    driver.click("join")
    assert not is_seated(driver, friends)
    assert IMPOSTOR in driver.reads()


def test_an_old_invitation_does_not_bar_a_new_table_at_its_address(driver, friends, host):
    old = host.invitation._replace(code="OLD", fingerprint="0" * 32)
    remember(driver.home, last_address=str(old), last_code=old.code)
    open_menu(driver)
    driver.screen.layer.focus(driver.controls["code"])
    driver.paste(host.plan.code)
    driver.press("ENTER")
    assert is_seated(driver, friends)


def test_the_command_line_may_give_an_invitation(driver, friends, host):
    from spacewar_arcade.app.network.menu import join_at_once

    forged = host.invitation._replace(code="OTHER", fingerprint="0" * 32)
    join_at_once(driver.window, str(forged), host.plan.code, None)
    assert not is_seated(driver, friends)
    assert IMPOSTOR in driver.reads()
    join_at_once(driver.window, str(host.invitation), host.plan.code, None)
    assert is_seated(driver, friends)


def test_an_invitation_may_be_typed_or_lack_its_code(driver, friends, host):
    open_menu(driver)
    driver.click("address")
    driver.type(str(host.invitation._replace(code="")))
    driver.press("ENTER")
    assert not driver.window.connection
    driver.type(host.plan.code)
    driver.press("ENTER")
    assert is_seated(driver, friends)


def test_what_is_no_whole_invitation_says_so(driver, friends, host):
    open_menu(driver)
    for text, why in (("hello", "invitation first"), (str(host.invitation)[:-3], "cut short")):
        driver.window.set_clipboard_text(text)
        driver.click("paste-invitation")
        assert why in driver.reads()
        assert not driver.window.connection


def test_picking_a_table_leaves_only_its_code_to_give(driver, friends, host):
    remember(driver.home, last_address="127.0.0.1:1", last_code="ANOTHER")
    with made_up_finder() as finder:
        open_menu(driver)
        others = [
            NearbyTable(Address("127.0.0.1", port), "words") for port in range(1, MOST_TABLES)
        ]
        finder.tables = (NearbyTable(host.addresses[0], "hangman"), *others)
        driver.wait(0)
        driver.click(f"nearby-{host.addresses[0]}")
        assert not driver.window.connection
        assert driver.screen.joining.code.text == ""
        assert driver.controls["code"].rect.bottom >= driver.controls["join-form"].rect.bottom - 1
        driver.type(host.plan.code)
        driver.press("ENTER")
        assert is_seated(driver, friends)
