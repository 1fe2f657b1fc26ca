"""What the screens between a run's battles share."""

from collections.abc import Sequence
from typing import Protocol

from spacewar_arcade.games.spacewar.campaign.run import CampaignRun
from spacewar_arcade.games.spacewar.drawing.sprites import LOW_SHIELDS, portrait
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.labels import explain_ability, explain_weapon, labelled, term
from spacewar_arcade.games.spacewar.rules import upgrades
from spacewar_arcade.games.spacewar.rules.data.standard import KIND_DEFAULTS
from spacewar_arcade.games.spacewar.views.help_pages import campaign_help, help_pages
from spacewar_arcade.i18n import _, number
from spacewar_arcade.ui.celebration import Celebration
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import Bar, Column, Icon, Label, Panel, Row, Rule, Scroll, Widget

PRIZE_ICONS = {"weapon": "beam", "ability": "hint", "hull": "shield", "wingman": "person"}


class RunNavigation(Protocol):
    """What a run's screens can ask of the flow that shows them."""

    run: CampaignRun

    def go(self, run: CampaignRun) -> None:
        """Saves the run after a step, and shows the screen that comes next."""

    def show_list(self) -> None:
        """Leaves the run for the list of campaigns."""


class RunScreen(Celebration):
    game_id = INFO.id

    def __init__(self, flow: RunNavigation) -> None:
        super().__init__(flow.run.phase == "won")
        self.flow = flow
        self.run = flow.run
        self.theme = flow.run.charter.theme

    @property
    def space(self) -> float:
        return GAP if self.is_compact else 1.5 * GAP

    def back(self) -> None:
        self.flow.show_list()

    def help_pages(self) -> Sequence[Page]:
        return [campaign_help(), *help_pages(self.theme)]


def _vessel(run: CampaignRun, index: int) -> Widget:
    theme = run.charter.theme
    vessel = run.fleet[index]
    full_shields = run.shields_of(index)
    left = full_shields - vessel.damage
    figures = Row(
        Label(theme.race(vessel.race).name, SMALL, "muted").growing(),
        Label(_("{now} of {most}", now=left, most=full_shields), SMALL.strong),
    )
    bar = Bar(
        left / max(1, full_shields), "danger" if left < LOW_SHIELDS * full_shields else "good"
    )
    words = Column(Label(vessel.name, (SMALL if index else BODY).strong), figures, bar, gap=1)
    return Row(portrait(theme, vessel.race, 36 if index else 52), words.growing())


def fleet_panel(run: CampaignRun) -> Widget | None:
    if not run.fleet:
        return None
    theme = run.charter.theme
    ship = run.flagship
    stats = upgrades.base_stats(theme.rules)

    def part(icon: str, name: object, about: str) -> Widget:
        words = Column(Label(name, SMALL.strong), Label(about, SMALL, "muted"), gap=0)
        return Row(Icon(icon, "accent"), words.growing(), gap=6, align="top")

    weapons = (theme.weapons[part_id] for part_id in ship.weapons or ())
    abilities = (theme.abilities[part_id] for part_id in ship.abilities)
    rows = Scroll(
        "fleet",
        *(_vessel(run, index) for index in range(len(run.fleet))),
        Rule(),
        Label(labelled(term(theme, "engine"), number(ship.engine or 0)), SMALL.strong),
        *(
            part(KIND_DEFAULTS[weapon.kind].icon, weapon.name, explain_weapon(theme, stats, weapon))
            for weapon in weapons
        ),
        *(
            part(PRIZE_ICONS["ability"], ability.name, explain_ability(ability))
            for ability in abilities
        ),
        gap=6,
    )
    return Panel(rows.growing(), pad=GAP)
