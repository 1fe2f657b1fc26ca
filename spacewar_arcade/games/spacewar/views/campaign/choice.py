"""Choosing a reward, after a win or at a stop."""

from functools import partial

from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.model import Reward
from spacewar_arcade.games.spacewar.campaign.run import CampaignRun
from spacewar_arcade.games.spacewar.drawing.sprites import portrait
from spacewar_arcade.games.spacewar.labels import explain_ability, explain_weapon, labelled, term
from spacewar_arcade.games.spacewar.rules import upgrades
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.standard import KIND_DEFAULTS
from spacewar_arcade.games.spacewar.rules.data.theme import Race
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.views.campaign.base import (
    PRIZE_ICONS,
    RunNavigation,
    RunScreen,
    fleet_panel,
)
from spacewar_arcade.i18n import Text, _, join, number, pgettext
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.widgets import (
    Button,
    CardButton,
    Centre,
    Choice,
    Column,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    Widget,
    field,
)


def _given(run: CampaignRun, reward_id: str) -> Weapon | Ability | Race | None:
    """Returns the weapon, ability or ship that a reward gives, if any."""
    theme = run.charter.theme
    reward = run.campaign.rewards[reward_id]
    if reward.weapon:
        return theme.weapons[reward.weapon]
    if reward.ability:
        return theme.abilities[reward.ability]
    return theme.races.get(reward.hull or reward.wingman or "")


def reward_name(run: CampaignRun, reward_id: str) -> str:
    given = _given(run, reward_id)
    own_name = run.campaign.rewards[reward_id].name
    if given and not own_name:
        return str(given.name)
    return str(own_name)


def _changes(run: CampaignRun, reward_id: str, drop: str) -> list[Widget]:
    """Lists what the player's fleet would lose and gain by a reward."""
    after = runs.take(run, reward_id, drop)
    rows: list[Widget] = []
    lost = _lost_parts(run, after)
    if lost and not runs.needs_room(run, reward_id):
        rows.append(Label(_("You give up {names}.", names=join(lost)), SMALL.strong, "warning"))
    return [*rows, *_changed_figures(run, after), *_gains(run, after, reward_id)]


def _lost_parts(before: CampaignRun, after: CampaignRun) -> list[Text]:
    theme = before.charter.theme
    old = before.flagship
    new = after.flagship
    kept = after.flagship_weapons()
    weapons = [theme.weapons[key] for key in before.flagship_weapons() if key not in kept]
    abilities = [theme.abilities[key] for key in old.abilities if key not in new.abilities]
    return [weapon.name for weapon in weapons] + [ability.name for ability in abilities]


def _figures(run: CampaignRun) -> dict[str, str]:
    full = run.shields_of(0)
    return {
        "shields": _("{now} of {most}", now=full - run.fleet[0].damage, most=full),
        "engine": number(run.flagship.engine or 0),
    }


def _changed_figures(before: CampaignRun, after: CampaignRun) -> list[Widget]:
    old = _figures(before)
    new = _figures(after)
    return [
        Label(labelled(term(before.charter.theme, key), f"{old[key]} → {new[key]}"), SMALL.strong)
        for key in old
        if old[key] != new[key]
    ]


def _gains(before: CampaignRun, after: CampaignRun, reward_id: str) -> list[Widget]:
    theme = before.charter.theme
    reward = before.campaign.rewards[reward_id]
    old = before.flagship
    new = after.flagship
    rows: list[Widget] = []
    weapon_ids = [key for key in after.flagship_weapons() if key not in before.flagship_weapons()]
    if reward.wingman:
        shields = number(after.shields_of(len(after.fleet) - 1))
        rows.append(Label(_("You give its orders too, until it is lost."), SMALL))
        rows.append(Label(labelled(term(theme, "shields"), shields), SMALL.strong))
        weapon_ids += theme.weapons_of(reward.wingman)
    stats = upgrades.base_stats(theme.rules)
    weapons = [theme.weapons[key] for key in weapon_ids]
    abilities = [theme.abilities[key] for key in new.abilities if key not in old.abilities]
    gained = [(weapon.name, explain_weapon(theme, stats, weapon)) for weapon in weapons]
    gained += [(ability.name, explain_ability(theme, ability)) for ability in abilities]
    # A reward that is just one weapon or ability has that name as its heading already.
    is_named = reward.prize in ("weapon", "ability") and len(gained) <= 1
    rows += [Label(text if is_named else labelled(name, text), SMALL) for name, text in gained]
    return rows


def _kind_and_icon(reward: Reward) -> tuple[str, str]:
    if reward.prize:
        kinds = {
            "weapon": pgettext("reward", "Weapon"),
            "ability": pgettext("reward", "Ability"),
            "hull": pgettext("reward", "New ship"),
            "wingman": pgettext("seat", "Wingman"),
        }
        return kinds[reward.prize], PRIZE_ICONS[reward.prize]
    if reward.gives_nothing:
        return pgettext("reward", "Move on"), "right"
    refit = pgettext("reward", "Refit")
    if reward.engine:
        return refit, "speed"
    return refit, "shield" if reward.shields else "plus"


class ChoiceScreen(RunScreen):
    def __init__(self, flow: RunNavigation) -> None:
        super().__init__(flow)
        self.chosen = next(iter(self.run.offer), None)
        self.drop = next(iter(self.run.flagship_weapons()), "")
        self.layer.focus_key = f"reward-{self.chosen}"

    def _choose(self, reward_id: str) -> None:
        self.chosen = reward_id
        self.refresh()

    def _card(self, reward_id: str) -> Widget:
        run = self.run
        given = _given(self.run, reward_id)
        size = 36 if self.is_compact else 110
        reward = run.campaign.rewards[reward_id]
        kind, icon = _kind_and_icon(reward)
        if isinstance(given, Weapon):
            icon = KIND_DEFAULTS[given.kind].icon
        why_not = None if reward_id in run.offer else runs.why_useless(run, reward_id)
        if race := reward.hull or reward.wingman:
            face = portrait(self.theme, race, size)
        else:
            face = Centre(Icon(icon, "warning", size * 0.7), size * 0.7).sized(size, size)
        return CardButton(
            f"reward-{reward_id}",
            partial(self._choose, reward_id),
            Centre(face, size, size),
            Label(reward_name(run, reward_id), BODY.strong, "accent", "centre"),
            Label(why_not or kind, SMALL, "muted", "centre"),
            selected=reward_id == self.chosen,
            why_not=why_not,
            pad=6,
            gap=2,
        ).growing()

    def _about(self, reward_id: str) -> list[Widget]:
        given = _given(self.run, reward_id)
        description = self.run.campaign.rewards[reward_id].description
        if not description and isinstance(given, Weapon | Race):
            description = given.description
        name = reward_name(self.run, reward_id)
        rows: list[Widget] = [Label(name, BODY.strong if self.is_compact else HEADING)]
        if description:
            rows.append(Label(description, SMALL if self.is_compact else BODY, "muted"))
        return rows + _changes(self.run, reward_id, self.drop)

    def _weapon_to_drop_choice(self) -> Widget | None:
        def choose(weapon: str) -> None:
            self.drop = weapon
            self.refresh()

        if not (self.chosen and runs.needs_room(self.run, self.chosen)):
            return None
        names = {
            weapon_id: self.theme.weapons[weapon_id].name
            for weapon_id in self.run.flagship_weapons()
        }
        return field(_("In place of"), Choice("drop", names, self.drop, choose))

    def _buttons(self) -> Widget:
        run = self.run
        go = self.flow.go
        leave = Button("nothing", _("Take nothing"), lambda: go(runs.take(run, reward_id=None)))
        if not self.chosen:
            return Row(leave.growing(), align="fill")
        take = Button(
            "take",
            _("Continue") if run.campaign.rewards[self.chosen].gives_nothing else _("Take it"),
            lambda: go(runs.take(run, self.chosen, self.drop)),
            primary=True,
        )
        return Row(leave.growing(), take.growing(), align="fill")

    def _details(self) -> Widget:
        rows = self._about(self.chosen) if self.chosen else []
        about = Scroll(f"about-{self.chosen}", *rows, gap=6).growing()
        return Panel(about, self._weapon_to_drop_choice(), self._buttons(), pad=self.space)

    def build(self) -> Widget:
        run = self.run
        stop = run.campaign.stops.get(run.node.stop)
        # A stop's own choices all show. One that is of no use now says why.
        own_offers = stop.offers if stop else ()
        shown = dict.fromkeys((*own_offers, *run.offer))
        cards = Row(*map(self._card, shown), align="fill")
        choices = Column(cards, self._details().growing(), gap=self.space)
        body = Row(choices.growing(2), fleet_panel(run), gap=self.space, align="fill")
        title = stop.name if stop else _("Salvage")
        return page(self, title, body, _("You can take one of these."))
