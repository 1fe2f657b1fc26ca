"""The programs that `test_namespaces` runs on its computers. Each prints what happens to it."""

import os
import socket
import sys
import time
from pathlib import Path

from spacewar_arcade.net import discovery

GAMES = ("hangman", "battleships")


def look():
    """Prints the list of tables whenever it changes."""
    finder = discovery.Finder(GAMES)
    shown = None
    while True:
        if finder.tables != shown:
            shown = finder.tables
            listed = ", ".join(f"{table.game_id} {table.address}" for table in shown)
            print("tables:", listed or "none")
        time.sleep(0.05)


def ask(host):
    """Puts the question to one computer directly, as a network scanner does."""
    from zeroconf import DNSOutgoing, DNSQuestion

    question = DNSOutgoing(0)
    question.add_question(DNSQuestion(discovery.SERVICE_TYPE, 12, 1))
    with socket.socket(type=socket.SOCK_DGRAM) as line:
        line.settimeout(1.5)
        line.sendto(question.packets()[0], (host, 5353))
        try:
            line.recv(9000)
            print("answer: yes")
        except TimeoutError:
            print("answer: no")


def announce_nonsense():
    """Announces one good table among bad ones."""
    from zeroconf import ServiceInfo, Zeroconf

    network = Zeroconf()
    announced = {
        "far": ("hangman", "203.0.113.9"),
        "inward": ("hangman", "127.0.0.1"),
        "rude": ("\x1b[2J" + "x" * 200, "10.7.1.1"),
        "good": ("hangman", "10.7.1.1"),
    }
    for port, (name, (game, host)) in enumerate(announced.items(), start=1):
        service = ServiceInfo(
            discovery.SERVICE_TYPE,
            f"{name}.{discovery.SERVICE_TYPE}",
            port=port,
            properties={"game": game},
            server=f"{name}.local.",
            parsed_addresses=[host],
        )
        network.register_service(service, cooperating_responders=True)
    print("announced")
    sys.stdin.read()


def play_in_the_window(code):
    """Picks the table that appears, types its code, and plays. It stops where the test acts."""
    switch = os.environ[discovery.SWITCH]
    from spacewar_arcade.app.network.dialogs import ReconnectingDialog
    from tests.support.driver import Driver
    from tests.support.friends import Friends
    from tests.support.tour.network import play_on

    os.environ[discovery.SWITCH] = switch  # Importing the driver has turned it off.
    home = Path(os.environ["SPACEWAR_ARCADE_HOME"])
    driver = Driver(home, width=800, height=480)
    nobody = Friends(home / "friends")
    nobody.also = lambda: driver.wait(0) or time.sleep(0.01)
    driver.wait(2)
    input(f"launcher: zeroconf {'loaded' if 'zeroconf' in sys.modules else 'not loaded'}\n")

    driver.click("friend")
    nobody.until(lambda: driver.screen.joining.nearby)
    [card] = [key for key in driver.controls if key.startswith("nearby-")]
    print("picked:", card)
    driver.click(card)
    driver.type(code)
    driver.press("ENTER")
    nobody.until(lambda: hasattr(driver.screen, "table"))
    guest = driver.window.connection.guest
    play_on(driver, nobody, lambda: guest.position.moves > 2)
    input("playing\n")

    play_on(driver, nobody, lambda: isinstance(driver.top, ReconnectingDialog))
    print("dialog:", type(driver.top).__name__)
    nobody.until(lambda: not driver.screen.dialogs)
    play_on(driver, nobody)
    nobody.until(lambda: guest.has_record)
    print("scores:", list(guest.position.outcome.scores))
    driver.close()


if __name__ == "__main__":
    if any(name != "lo" and not name.startswith("cable") for _index, name in socket.if_nameindex()):
        sys.exit("This sends multicast, so it runs only in a test's own namespace.")
    globals()[sys.argv[1]](*sys.argv[2:])
