"""The line above the two seas: whose turn it is, the mode, and the gunner's buttons."""

from collections.abc import Callable
from typing import NamedTuple

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.battleships import labels
from spacewar_arcade.games.battleships.rules.observation import Observation
from spacewar_arcade.games.battleships.rules.setup import Mode
from spacewar_arcade.games.battleships.views import commentary
from spacewar_arcade.games.battleships.views.gunnery import Gunnery
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.fonts import BODY, HEADING
from spacewar_arcade.ui.render.look import Ink
from spacewar_arcade.ui.widgets import Button, Icon, Label, Row, Space, Widget


class Tools(NamedTuple):
    fire: Callable[[], None]
    sonar: Callable[[], None]
    coach: Callable[[], None]
    is_coached: bool


def battle_heading(
    view: MatchView,
    shown: Observation,
    firing: Seat | None,
    side: Seat,
    gunner: Gunnery,
    may_fire: bool,
    tools: Tools,
) -> Widget:
    ink: Ink = "accent" if firing == side else "danger"
    shells = shown.shots_left if shown.mode == Mode.SALVO and shown.turn == firing else 0
    turn = "" if firing is None else commentary.turn_words(view.table, firing)
    status = Row(
        Label(turn, HEADING, ink, lines=1),
        *(Icon("torpedo", ink, 16) for _shell in range(shells - len(gunner.marks))),
        gap=5,
    )
    has_more = shown.blind or shown.sonar
    mode = Label(labels.mode_title(shown.variant), BODY, "muted", lines=1)
    wait = None if may_fire else _("Wait for your turn.")
    unmarked = None if len(gunner.marks) == shown.volley else _("Mark every shot first.")
    used = _("You have no sonar sweep left.") if shown.charts[1 - side].sweep else None
    fire, sonar = pgettext("key does", "Fire"), pgettext("key does", "Sonar")
    buttons = [
        Button(
            "fire",
            fire,
            tools.fire,
            icon="target",
            small=True,
            primary=True,
            why_not=wait or unmarked,
        )
        if shown.blind
        else None,
        Button(
            "sonar",
            "" if view.is_compact else sonar,
            tools.sonar,
            icon="network",
            small=True,
            selected=gunner.is_sweeping,
            tip=sonar,
            why_not=used or wait,
        )
        if shown.sonar
        else None,
        Button(
            "coach", _("Coach"), tools.coach, icon="chart", small=True, selected=tools.is_coached
        ),
    ]
    return Row(
        status,
        Space(),
        None if view.is_compact and has_more else mode,
        *(buttons if view.table.humans else ()),
        *view.help_and_pause(),
    )
