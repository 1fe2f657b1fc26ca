"""What the screens between a run's battles share."""

from collections.abc import Sequence
from typing import Protocol

from arcade import Rect

from spacewar_arcade.games.spacewar.campaign.state import CampaignRun
from spacewar_arcade.games.spacewar.drawing import scenery
from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.drawing.sprites import LOW_SHIELDS
from spacewar_arcade.games.spacewar.info import INFO
from spacewar_arcade.games.spacewar.rules.data.effects import MOST_CARRIED
from spacewar_arcade.games.spacewar.rules.data.standard import KIND_DEFAULTS
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.ships import upgrades
from spacewar_arcade.games.spacewar.rules.state import Status
from spacewar_arcade.games.spacewar.views.help_pages import campaign_help, help_pages
from spacewar_arcade.games.spacewar.wording.explanations import explain_ability, explain_weapon
from spacewar_arcade.games.spacewar.wording.labels import labelled, out_of, term
from spacewar_arcade.i18n import _, ngettext, number
from spacewar_arcade.ui.celebration import Celebration
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.canvas import Canvas
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.widgets import (
    Bar,
    Column,
    Icon,
    Label,
    Panel,
    Picture,
    Row,
    Rule,
    Scroll,
    Widget,
)

PRIZE_ICONS = {"weapon": "beam", "ability": "hint", "hull": "shield", "wingman": "person"}
_VEIL = 0.6  # The skin's colour covers the backdrop this much, so that its text stays legible.
_EMBLEM = 22  # points
_MOST_CHIPS = 3  # More variables than this share one line.


class RunNavigation(Protocol):
    """What a run's screens can ask of the flow that shows them."""

    run: CampaignRun

    def go(self, run: CampaignRun) -> None:
        """Saves the run after a step, and shows the screen that comes next."""

    def leave_run(self) -> None:
        """Leaves for the list of campaigns, or for the launcher if it is a day's challenge."""


class RunScreen(Celebration):
    game_id = INFO.id

    def __init__(self, flow: RunNavigation) -> None:
        super().__init__(flow.run.phase == "won" and not flow.run.scene)
        self.flow = flow
        self.run = flow.run
        self.theme = flow.run.theme

    @property
    def space(self) -> float:
        return GAP if self.is_compact else 1.5 * GAP

    def back(self) -> None:
        self.flow.leave_run()

    def help_pages(self) -> Sequence[Page]:
        return [campaign_help(), *help_pages(self.theme)]

    def paint_backdrop(self, canvas: Canvas) -> None:
        paint_behind_menus(canvas, self.window.area, self.theme)

    def announce_details(self, key: str) -> None:
        """Tells what a panel holds, once a choice elsewhere on the screen has changed it."""
        if self.window.narrator.is_heard:
            self.build_if_stale()
            self.window.narrator.announce(*self.layer.controls[key].own_texts())

    def page(self, title: object, body: Widget, prompt: object) -> Widget:
        """Lays the screen out, with the run's variables in its heading."""
        return page(self, title, body, prompt, *_variables(self.run))


def paint_behind_menus(canvas: Canvas, area: Rect, theme: Theme) -> None:
    skin = look().skin
    if not skin.high_contrast:
        scenery.paint_backdrop(canvas, area, theme)
        canvas.box(area, skin.ground, alpha=_VEIL)


def _variables(run: CampaignRun) -> list[Widget]:
    texts = [
        labelled(name, number(value))
        for key, value in run.variables.items()
        if (name := run.charter.name_of_variable(key))
    ]
    if len(texts) > _MOST_CHIPS:
        return [Label(" · ".join(texts), SMALL.strong, "warning").growing(2)]
    return [Panel(Label(text, SMALL.strong, "warning", lines=1), pad=GAP) for text in texts]


def _status_row(theme: Theme, status: Status) -> Widget:
    ability = theme.abilities[status.ability]
    name = str(ability.name)
    if status.turns:
        name = ngettext(
            "{name} for {count} turn", "{name} for {count} turns", status.turns, name=name
        )
    return _equipment_row(
        "clock" if status.turns else "star", name, explain_ability(theme, ability)
    )


def _ship_row(run: CampaignRun, index: int) -> Widget:
    theme = run.theme
    vessel = run.fleet[index]
    full_shields = run.shields_of(index)
    left = full_shields - vessel.damage
    hull = Label(theme.race(vessel.race).name, SMALL, "muted")
    shields = Label(out_of(left, full_shields), SMALL.strong)
    figures: Widget = Row(hull.growing(), shields)
    if look().is_text_large:
        figures = Column(hull, shields, gap=0)
    share = left / full_shields if full_shields else 0
    bar = Bar(share, "danger" if left < LOW_SHIELDS * full_shields else "good")
    is_flagship = index == 0
    name = Label(vessel.name, BODY.strong if is_flagship else SMALL.strong)
    picture = portrait(theme, vessel.race, 52 if is_flagship else 36)
    return Row(picture, Column(name, figures, bar, gap=1).growing())


def _equipment_row(icon: str, name: object, about: str, picture: str | None = None) -> Widget:
    words = Column(Label(name, SMALL.strong), Label(about, SMALL, "muted"), gap=0)
    mark = Picture(picture).sized(_EMBLEM, _EMBLEM) if picture else Icon(icon, "accent", _EMBLEM)
    return Row(mark, words.growing(), gap=6, align="top")


def _capacity_row(title: str, taken: int, most: int | None) -> Widget:
    count = "" if most is None else out_of(taken, most)
    return Row(Label(title, SMALL.strong, "accent").growing(), Label(count, SMALL, "muted"))


def fleet_panel(run: CampaignRun) -> Widget | None:
    """Shows the run's ships, and what the flagship carries. A run with no fleet has no panel."""
    if not run.fleet:
        return None
    theme = run.theme
    flagship = run.flagship
    stats = upgrades.base_stats(theme.rules)
    rows = []
    for index, vessel in enumerate(run.fleet):
        rows.append(_ship_row(run, index))
        rows += [_status_row(theme, status) for status in vessel.outfit.statuses]
    rows.append(Rule())
    rows.append(Label(labelled(term(theme, "engine"), number(flagship.engine or 0)), SMALL.strong))
    won = [run.campaign.rewards[key] for key in run.rewards_aboard]
    weapon_pictures = {reward.weapon: reward.picture for reward in won}
    rows.append(_capacity_row(_("Weapons"), len(run.flagship_weapons()), MOST_CARRIED))
    for weapon_id in run.flagship_weapons():
        weapon = theme.weapons[weapon_id]
        icon = KIND_DEFAULTS[weapon.kind].icon
        about = explain_weapon(theme, stats, weapon)
        rows.append(_equipment_row(icon, weapon.name, about, weapon_pictures.get(weapon_id)))
    ability_pictures = {reward.ability: reward.picture for reward in won}
    if flagship.abilities or run.slots:
        rows.append(_capacity_row(_("Abilities"), len(run.abilities_won), run.slots))
    for ability_id in flagship.abilities:
        ability = theme.abilities[ability_id]
        about = explain_ability(theme, ability)
        picture = ability_pictures.get(ability_id)
        rows.append(_equipment_row(PRIZE_ICONS["ability"], ability.name, about, picture))
    return Panel(Scroll("fleet", *rows, gap=6).named(_("Your ship")).growing(), pad=GAP).growing()
