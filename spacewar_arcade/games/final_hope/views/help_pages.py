"""Final Hope's pages of the help dialog."""

from collections.abc import Sequence

from spacewar_arcade.games.final_hope.drawing.inks import tool_icon
from spacewar_arcade.games.final_hope.drawing.labels import boost_name
from spacewar_arcade.games.final_hope.options import FinalHopeOptions
from spacewar_arcade.games.final_hope.views.input.bindings import bindings
from spacewar_arcade.i18n import _, pgettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.help_page import Page, Topic
from spacewar_arcade.ui.key_names import shown_name


def help_pages(preferences: FinalHopeOptions) -> list[Page]:
    return [
        Page(_("How to play"), _basics()),
        Page(_("Dangers"), _dangers()),
        Page(_("Power-ups"), _power_ups()),
        Page(_("Tools"), _tools()),
        Page(_("Keys"), keys=_controls(preferences)),
    ]


def _basics() -> Sequence[Topic]:
    return (
        Topic(
            "target",
            _("Fill the relay"),
            _(
                "Bring the relay its quota of power before the timer ends. The pack holds less "
                "than the quota, so you need several trips."
            ),
        ),
        Topic(
            "power",
            _("Gather power"),
            _(
                "Pick up sparks, and stand inside a well’s ring to charge. Power is also your "
                "light. A nearly empty pack slowly winds itself up a little."
            ),
        ),
        Topic(
            "speed",
            _("Run"),
            _(
                "Running is nearly twice as fast and burns power. You slide through turns, shove "
                "crates and boulders, and break cracked walls. A hard crash spills sparks."
            ),
        ),
        Topic(
            "star",
            _("Score"),
            _(
                "Power delivered, power left and seconds left all score. The medal beside the "
                "timer is the one you would win now. The pale runner is your best run."
            ),
        ),
    )


def _dangers() -> Sequence[Topic]:
    return (
        Topic("hex", _("Ice"), _("You keep sliding, so turn and brake early.")),
        Topic("minus", _("Mud"), _("It slows you to a crawl. Roads speed you up a little.")),
        Topic("burst", _("Drain fields"), _("Flat red grids with minus signs empty your pack.")),
        Topic("warning", _("Drones"), _("They steal power at a touch, and some of them hunt you.")),
        Topic("network", _("Listeners"), _("They hunt whoever runs inside their ring. Walk past.")),
        Topic("mine", _("Leeches"), _("They suck at a relay. Ram them at a run to get it back.")),
    )


def _power_ups() -> Sequence[Topic]:
    return (
        Topic("plus", boost_name("time"), _("The clock adds seconds to the timer.")),
        Topic("target", boost_name("magnet"), _("Sparks fly to you from all around.")),
        Topic("speed", boost_name("overdrive"), _("Running costs nothing.")),
        Topic(
            "shield",
            boost_name("insulation"),
            _("Nothing drains, spills or steals your power. A drone you hit drops what it stole."),
        ),
    )


def _tools() -> Sequence[Topic]:
    return (
        Topic(
            tool_icon("dash"),
            pgettext("tool", "Dash"),
            _("It goes the way you face. Mud, drain fields and drones have no hold on it."),
        ),
        Topic(
            tool_icon("throw"),
            pgettext("tool", "Thrown charge"),
            _("It flies over rock to the marked well, drone or cracked wall ahead of you."),
        ),
        Topic(
            tool_icon("field"),
            pgettext("tool", "Field relay"),
            _("Drop it inside a well’s ring. It sends that power on while the relay is open."),
        ),
        Topic(
            "plus",
            _("Combinations"),
            _("Endless runs offer these tools as upgrades. Any two of them do more together."),
        ),
    )


def _controls(preferences: FinalHopeOptions) -> Sequence[tuple[str, str]]:
    *steering, run, retry, dash, throw, drop = map(shown_name, bindings(preferences).values())
    walking = _("Walk. Double-tap and hold to run.")
    if preferences.walks_on:
        walking = _("Tap to set off or to turn. The opposite arrow stops you.")
    return (
        (keys.ARROWS, walking),
        (" ".join(steering), _("The same as the arrows. The settings can change them.")),
        (run, _("Run, or walk again.") if preferences.run_toggles else _("Hold to run.")),
        (dash, _("Dash, once you have that tool.")),
        (throw, _("Throw a charge, once you have that tool.")),
        (drop, _("Drop a field relay, once you have that tool.")),
        (retry, _("Start the level again.")),
        (keys.escape(), _("Pause.")),
    )
