"""The end of any match: who won, and what to do next. A game fills in the middle."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from spacewar_arcade.engine.options import MatchOptions
from spacewar_arcade.engine.rules import EventT, MoveT, SeenT
from spacewar_arcade.i18n import _, number, pgettext
from spacewar_arcade.ui.celebration import Celebration
from spacewar_arcade.ui.dialogs.common import attempt
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.match.flow import MatchFlow, ResultAction
from spacewar_arcade.ui.match.replay_flow import ReplayFlow, replay_of
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Column,
    Icon,
    Label,
    Panel,
    Row,
    Space,
    Widget,
)


class ResultScreen(Celebration, Generic[MoveT, EventT, SeenT]):
    is_read_out = True
    bursts = ((0.2, 0.6),)  # Only the picture gets confetti, which would hide the figures.

    def __init__(self, flow: MatchFlow[MoveT, EventT, SeenT]) -> None:
        self.flow = flow
        self.table = flow.table
        self.seen = flow.table.observe()
        assert self.table.outcome
        self.outcome = self.table.outcome
        self.has_won = self.is_a_win()
        super().__init__(self.has_won)
        self.game_id = flow.screens.game.id
        self.bot_step = flow.bot_step()
        if sound := self.sound():
            self.window.speaker.effect(sound)

    def is_a_win(self) -> bool:
        return any(seat in self.outcome.winners for seat in self.table.humans)

    def sound(self) -> str | None:
        return f"assets/sounds/{'victory' if self.has_won else 'defeat'}.wav"

    @property
    def names(self) -> list[str]:
        options: type[MatchOptions] = self.flow.screens.game.options
        return options.seat_names(self.table.players, self.table.names)

    def title(self) -> str:
        winners = self.outcome.winners
        if not winners:
            return pgettext("result", "Draw")
        if len(self.table.humans) == 1:
            return pgettext("result", "Victory") if self.has_won else pgettext("result", "Defeat")
        if len(winners) > 1:
            return _("A shared win")
        return _("{name} wins", name=self.names[winners[0]])

    def prompt(self) -> object:
        return _("Well played, everyone!")

    def beside_title(self) -> Widget | None:
        return None

    def body(self) -> Widget:
        rows = (
            Row(
                Label(name, HEADING, verbatim=True).growing(),
                Label(number(score), HEADING, "accent"),
            )
            for name, score in zip(self.names, self.outcome.scores, strict=True)
        )
        return Centre(Panel(*rows, pad=3 * GAP), width=420)

    def next_actions(self) -> Sequence[ResultAction]:
        return self.flow.onward()

    def back(self) -> None:
        self.flow.leave_result()

    def help_pages(self) -> Sequence[Page]:
        return self.flow.screens.help_pages(self.seen)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.confetti.clear()

    def _watch(self) -> None:
        window = self.window
        screens = self.flow.screens
        leave = partial(window.show, self)

        def start_replay() -> None:
            replay = replay_of(window, screens.game, self.table)
            ReplayFlow(window, screens, replay, leave)  # It shows itself.

        attempt(self, start_replay)

    def _bot_offer(self) -> Widget | None:
        step = self.bot_step
        if step is None:
            return None
        if step.is_up:
            words = _("You keep winning. Ready for a stronger opponent?")
        else:
            words = _("A tough opponent! How about a gentler one?")
        title = _("Next: {name}", name=self.flow.screens.game.bots.title(step.new))
        take = partial(self.flow.take_bot_step, step)
        offer = Row(
            Icon("star" if step.is_up else "hint", "accent", 18),
            Label(words, SMALL.strong if self.is_compact else BODY.strong).growing(),
            Button("next-bot", title, take, icon="bot", small=self.is_compact),
        )
        if self.is_compact:
            return offer
        return Panel(offer, pad=GAP, edge="accent")

    def build(self) -> Widget:
        is_roomy = not self.is_compact
        watch = ResultAction("watch", _("Watch replay"), "play", self._watch)
        *others, usual = self.next_actions()
        standing = self.flow.standing()
        tools = self.flow.screens.tools(self.table, self)
        foot = Row(
            watch.button(with_text=is_roomy or len(tools) <= 1),
            *(action.button(with_text=is_roomy) for action in tools),
            standing.growing() if standing else Space(),
            *(action.button() for action in others),
            usual.button(primary=True),
        )
        body = Column(
            self.body().growing(), self._bot_offer(), foot, gap=1.5 * GAP if is_roomy else GAP
        )
        return page(self, self.title(), body, self.prompt(), self.beside_title(), verbatim=True)
