"""Chat in the window: picking one of the fixed phrases, and what has just been said."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.i18n import Message, _
from spacewar_arcade.net.chat import PHRASES
from spacewar_arcade.net.hosting.host import Host
from spacewar_arcade.net.joining.guest import Guest
from spacewar_arcade.net.protocol import Said
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.screen import Dialog, Screen
from spacewar_arcade.ui.widgets import Button, Scroll, Widget, rows_of

ICON = "hangman-speech"
_SECONDS_SHOWN = 6


class PhrasesDialog(Dialog):
    width = 520

    def __init__(self, say: Callable[[str], None]) -> None:
        super().__init__()
        self._say = say
        self.layer.focus_key = f"say-{next(iter(PHRASES))}"

    def _pick(self, phrase: str) -> None:
        self.close()
        self._say(phrase)

    def build(self) -> Widget:
        buttons = [
            Button(f"say-{phrase}", words, partial(self._pick, phrase)).growing()
            for phrase, words in PHRASES.items()
        ]
        return frame(
            self, _("Say something"), Scroll("phrases", *rows_of(buttons, 2, align="fill"))
        )


class TableChat:
    """Keeps track of the phrases that show. Each stays by its speaker's name for a few seconds."""

    def __init__(self, party: Host | Guest) -> None:
        self._party = party
        self._heard: Sequence[Said] = self._latest or ()
        self._showing: dict[Said, float] = {}  # with the time at which each goes
        self._missed: list[Said] = []

    @property
    def _latest(self) -> Sequence[Said] | None:
        """Returns the table's latest phrases, or None if its host's release has no chat."""
        if isinstance(self._party, Host):
            return self._party.plan.chat
        return self._party.lobby.chat if self._party.lobby else None

    def sit_down(self, missed: Sequence[Said]) -> None:
        """Shows what the player has missed, and nothing else that was said before they came."""
        self._heard = self._latest or ()
        self._missed = self._show(missed)

    def _show(self, phrases: Sequence[Said]) -> list[Said]:
        known = [said for said in phrases if said.phrase in PHRASES]
        self._showing |= dict.fromkeys(known, time.monotonic() + _SECONDS_SHOWN)
        return known

    def take_new(self) -> list[Said]:
        """Returns what has been said since the last call, and begins to show it."""
        latest = self._latest or ()
        new = [said for said in latest if said not in self._heard]
        self._heard = latest
        return self._show(new)

    def take_missed(self) -> list[Said]:
        """Returns what the player had missed, unless a lobby has shown it for long enough."""
        missed = [said for said in self._missed if said in self._showing]
        self._missed = []
        return missed

    def drop_old(self) -> bool:
        """Returns whether any phrase has stopped showing."""
        now = time.monotonic()
        old = [said for said, until in self._showing.items() if until < now]
        for said in old:
            del self._showing[said]
        return bool(old)

    @property
    def by_seat(self) -> dict[int, Message]:
        return {said.seat: PHRASES[said.phrase] for said in self._showing}

    def button(self, screen: Screen, seat: int | None, *, small: bool = False) -> Widget | None:
        """Returns the button with which that seat speaks, if it has anyone to speak to."""
        party = self._party
        has_guests = any(status.occupant == "guest" for status in party.seat_statuses)
        if seat is None or self._latest is None or not has_guests:
            return None
        say = partial(party.say, seat) if isinstance(party, Host) else party.say

        def ask() -> None:
            screen.open(PhrasesDialog(say))

        return Button("chat", "", ask, icon=ICON, small=small, tip=_("Say something"))
