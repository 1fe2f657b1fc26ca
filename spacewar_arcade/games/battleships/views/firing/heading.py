"""The line above the two seas: whose turn it is, the mode, and the gunner's buttons."""

from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.games.battleships import labels
from spacewar_arcade.games.battleships.rules.setup import Mode
from spacewar_arcade.games.battleships.views import commentary
from spacewar_arcade.games.battleships.views.firing.controls import FiringControls
from spacewar_arcade.games.battleships.views.firing.seas import ShownSeas
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui.match.typed_move import typing_button
from spacewar_arcade.ui.match.view import MatchView
from spacewar_arcade.ui.render.fonts import BODY, HEADING
from spacewar_arcade.ui.render.look import Ink
from spacewar_arcade.ui.widgets import Button, Icon, Label, Row, Space, Widget


def battle_heading(
    view: MatchView, seas: ShownSeas, firing: Seat | None, controls: FiringControls
) -> Widget:
    """Builds the line. `firing` is the seat whose turn it shows, if there is one."""
    shown = seas.shown
    mode = Label(labels.mode_title(shown.variant), BODY, "muted", lines=1)
    is_crowded = view.is_compact and (shown.blind or shown.sonar)
    buttons = _buttons(seas, controls, view.is_compact) if view.table.humans else []
    return Row(
        _turn_status(view, seas, firing, len(controls.aiming.marks)),
        Space(),
        None if is_crowded else mode,
        *buttons,
        *view.help_and_pause(),
    )


def _turn_status(view: MatchView, seas: ShownSeas, firing: Seat | None, marked: int) -> Widget:
    """Says whose turn it is, and shows the shells that are left of a salvo."""
    ink: Ink = "accent" if firing == seas.side else "danger"
    turn = "" if firing is None else commentary.turn_words(view.table, firing)
    shells = 0
    if seas.shown.mode == Mode.SALVO and seas.shown.turn == firing:
        shells = seas.shown.shots_left - marked
    icons = [Icon("torpedo", ink, 16) for _shell in range(shells)]
    return Row(Label(turn, HEADING, ink, lines=1), *icons, gap=5)


def _buttons(seas: ShownSeas, controls: FiringControls, is_compact: bool) -> list[Widget]:
    shown = seas.shown
    wait = None if controls.may_fire else _("Wait for your turn.")
    buttons: list[Widget] = []
    if shown.blind:
        is_marked = len(controls.aiming.marks) == shown.volley
        unmarked = None if is_marked else _("Mark every shot first.")
        fire = Button(
            "fire",
            pgettext("key does", "Fire"),
            controls.fire_marks,
            icon="target",
            small=True,
            primary=True,
            why_not=wait or unmarked,
        )
        buttons.append(fire)
    if shown.sonar:
        name = pgettext("key does", "Sonar")
        used = _("You have no sonar sweep left.") if shown.charts[1 - seas.side].sweep else None
        sonar = Button(
            "sonar",
            "" if is_compact else name,
            controls.toggle_sonar,
            icon="network",
            small=True,
            selected=controls.aiming.is_sweeping,
            tip=name,
            why_not=used or wait,
        )
        buttons.append(sonar)
    coach = Button(
        "coach",
        _("Coach"),
        controls.toggle_coach,
        icon="chart",
        small=True,
        selected=controls.wants_odds,
        why_not=controls.why_no_coach,
    )
    return [*buttons, coach, typing_button(controls.type_move, wait)]
