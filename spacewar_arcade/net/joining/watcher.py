"""Asks servers how the player's matches stand, for the launcher's list.

It calls only servers at which the player has a seat, and shows a token only to its own server.
"""

import queue
import time
from collections import defaultdict
from contextlib import suppress

from spacewar_arcade.net import protocol
from spacewar_arcade.net.addresses import Address
from spacewar_arcade.net.certificates import Certificate
from spacewar_arcade.net.joining import served_matches
from spacewar_arcade.net.joining.served_matches import ServedMatch
from spacewar_arcade.net.links import Call, Link
from spacewar_arcade.storage.home import Home

ASKS_EVERY = 60.0  # seconds


class _NewsRequest:
    """One call to one server."""

    def __init__(self, home: Home, address: Address, matches: list[ServedMatch]) -> None:
        self.is_done = False
        self.has_news = False
        self._home = home
        self._address = address
        self._matches = {served.ticket.token: served for served in matches}
        self._call = Call(*address)

    def tick(self) -> None:
        with suppress(queue.Empty):
            while not self.is_done:
                link, message = self._call.inbox.get_nowait()
                if link and isinstance(message, Certificate):
                    self._ask(link, message)
                    continue
                if isinstance(message, protocol.News):
                    for news in message.tables:
                        self._note(news)
                self.close()

    def _ask(self, link: Link, certificate: Certificate) -> None:
        self._matches = {
            token: served
            for token, served in self._matches.items()
            if served.ticket.trusts(certificate, self._address.host)
        }
        if not self._matches:
            self.close()
            return
        given_up = tuple(token for token, served in self._matches.items() if served.is_given_up)
        kept = tuple(token for token in self._matches if token not in given_up)
        link.send(protocol.Ask(protocol.VERSION, kept, given_up))

    def _note(self, news: protocol.TableNews) -> None:
        served = self._matches.get(news.token)
        if served is None:
            return
        changes = {
            "standing": news.standing,
            "opponents": news.opponents or served.opponents,
            "title": news.title or served.title,
            "match": news.match or served.match,
        }
        if news.standing == "gone" and served.is_finished:
            served_matches.forget(self._home, served)
            self.has_news = True
        elif any(getattr(served, name) != value for name, value in changes.items()):
            served_matches.keep(self._home, served, **changes)
            self.has_news = True

    def close(self) -> None:
        self.is_done = True
        self._call.close(seconds=0)


class MatchWatcher:
    """Asks at its first `tick`, and then every minute."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._requests: list[_NewsRequest] = []
        self._next_round = 0.0

    @property
    def is_asking(self) -> bool:
        return bool(self._requests)

    def _ask_all(self) -> None:
        by_server = defaultdict(list)
        for served in served_matches.held(self._home):
            # A table that is gone is asked about no more, unless it is to be forgotten.
            if served.standing != "gone" or served.is_given_up:
                by_server[served.address].append(served)
        for address, matches in by_server.items():
            for start in range(0, len(matches), protocol.MOST_ASKED):
                some = matches[start : start + protocol.MOST_ASKED]
                self._requests.append(_NewsRequest(self._home, address, some))

    def tick(self) -> bool:
        """Returns whether any stored match has changed."""
        if not self._requests and time.monotonic() >= self._next_round:
            self._next_round = time.monotonic() + ASKS_EVERY
            self._ask_all()
        for request in self._requests:
            request.tick()
        has_news = any(request.has_news for request in self._requests)
        self._requests = [request for request in self._requests if not request.is_done]
        return has_news

    def close(self) -> None:
        for request in self._requests:
            request.close()
        self._requests = []
