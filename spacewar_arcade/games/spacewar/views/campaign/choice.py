"""Choosing a reward, after a win or at a stop."""

from functools import partial

from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.run import CampaignRun
from spacewar_arcade.games.spacewar.drawing.sprites import portrait
from spacewar_arcade.games.spacewar.labels import explain_ability, explain_weapon, labelled, term
from spacewar_arcade.games.spacewar.rules import upgrades
from spacewar_arcade.games.spacewar.rules.data.numbers import Ability
from spacewar_arcade.games.spacewar.rules.data.standard import KIND_DEFAULTS
from spacewar_arcade.games.spacewar.rules.data.theme import Race
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.views.campaign.base import (
    PRIZE_ICONS,
    RunNavigation,
    RunScreen,
    fleet_panel,
)
from spacewar_arcade.i18n import _, join, number, pgettext
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Choice,
    Column,
    Icon,
    Label,
    Panel,
    Row,
    Scroll,
    Tile,
    Widget,
    field,
)


def _given(run: CampaignRun, reward_id: str) -> Weapon | Ability | Race | None:
    theme, reward = run.charter.theme, run.campaign.rewards[reward_id]
    if reward.weapon:
        return theme.weapons[reward.weapon]
    if reward.ability:
        return theme.abilities[reward.ability]
    return theme.races.get(reward.hull or reward.wingman or "")


def reward_name(run: CampaignRun, reward_id: str) -> str:
    given = _given(run, reward_id)
    return str(run.campaign.rewards[reward_id].name or (given and given.name))


def _changes(run: CampaignRun, reward_id: str, drop: str) -> list[Widget]:
    """What the player's ship would gain and lose."""
    theme, after = run.charter.theme, runs.take(run, reward_id, drop)
    old, new, rows = run.flagship, after.flagship, list[Widget]()
    stats, reward = upgrades.base_stats(theme.rules), run.campaign.rewards[reward_id]

    def shields(of: CampaignRun) -> str:
        return _(
            "{now} of {most}", now=of.shields_of(0) - of.fleet[0].damage, most=of.shields_of(0)
        )

    for name, before, then in (
        ("shields", shields(run), shields(after)),
        ("engine", number(old.engine or 0), number(new.engine or 0)),
    ):
        if before != then:
            rows.append(Label(labelled(term(theme, name), f"{before} → {then}"), SMALL.strong))
    weapons = [own for own in new.weapons or () if own not in (old.weapons or ())]
    if reward.wingman:
        whole = number(after.shields_of(len(after.fleet) - 1))
        rows.append(Label(_("You give its orders too, until it is lost."), SMALL))
        rows.append(Label(labelled(term(theme, "shields"), whole), SMALL.strong))
        weapons += theme.weapons_of(reward.wingman)
    gained = [
        (theme.weapons[w].name, explain_weapon(theme, stats, theme.weapons[w])) for w in weapons
    ]
    gained += [
        (theme.abilities[own].name, explain_ability(theme.abilities[own]))
        for own in new.abilities
        if own not in old.abilities
    ]
    is_itself = reward.prize in ("weapon", "ability") and not gained[1:]
    rows += [Label(text if is_itself else labelled(name, text), SMALL) for name, text in gained]
    lost = [theme.weapons[w].name for w in old.weapons or () if w not in (new.weapons or ())]
    lost += [theme.abilities[own].name for own in old.abilities if own not in new.abilities]
    if lost and not runs.needs_room(run, reward_id):
        rows.insert(0, Label(_("You give up {names}.", names=join(lost)), SMALL.strong, "warning"))
    return rows


class ChoiceScreen(RunScreen):
    def __init__(self, flow: RunNavigation) -> None:
        super().__init__(flow)
        self.chosen = next(iter(self.run.offer), None)
        self.drop = next(iter(self.run.flagship.weapons or ()), "")
        self.layer.focus_key = f"reward-{self.chosen}"

    def _choose(self, reward_id: str) -> None:
        self.chosen = reward_id
        self.refresh()

    def _card(self, reward_id: str) -> Widget:
        run, given, size = self.run, _given(self.run, reward_id), 36 if self.is_compact else 110
        reward = run.campaign.rewards[reward_id]
        kinds = {
            "weapon": pgettext("reward", "Weapon"),
            "ability": pgettext("reward", "Ability"),
            "hull": pgettext("reward", "New ship"),
            "wingman": pgettext("seat", "Wingman"),
        }
        kind = kinds.get(reward.prize or "", pgettext("reward", "Refit"))
        icon = "speed" if reward.engine else "shield" if reward.shields else "plus"
        if reward.gives_nothing:
            kind = pgettext("reward", "Move on")
            icon = "right"
        why_not = None if reward_id in run.offer else runs.why_useless(run, reward_id)
        icon = (
            KIND_DEFAULTS[given.kind].icon
            if isinstance(given, Weapon)
            else PRIZE_ICONS.get(reward.prize or "", icon)
        )
        race = reward.hull or reward.wingman
        face = (
            portrait(self.theme, race, size)
            if race
            else Centre(Icon(icon, "warning", size * 0.7), size * 0.7).sized(size, size)
        )
        return Tile(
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
        given, said = _given(self.run, reward_id), self.run.campaign.rewards[reward_id].description
        said = said or (given.description if isinstance(given, Weapon | Race) else None)
        return [
            Label(reward_name(self.run, reward_id), BODY.strong if self.is_compact else HEADING),
            *([Label(said, SMALL if self.is_compact else BODY, "muted")] if said else []),
            *_changes(self.run, reward_id, self.drop),
        ]

    def _room(self) -> Widget | None:
        def choose(weapon: str) -> None:
            self.drop = weapon
            self.refresh()

        if not (self.chosen and runs.needs_room(self.run, self.chosen)):
            return None
        names = {own: self.theme.weapons[own].name for own in self.run.flagship.weapons or ()}
        return field(_("In place of"), Choice("drop", names, self.drop, choose))

    def build(self) -> Widget:
        run, go, stop = self.run, self.flow.go, self.run.campaign.stops.get(self.run.node.stop)
        # A stop's own choices all show. One that is of no use now says why.
        shown = dict.fromkeys((*(stop.offers if stop else ()), *run.offer))
        cards = Row(*map(self._card, shown), align="fill")
        about = Scroll(
            f"about-{self.chosen}", *(self._about(self.chosen) if self.chosen else ()), gap=6
        )
        moves_on = self.chosen and run.campaign.rewards[self.chosen].gives_nothing
        take = Button(
            "take",
            _("Continue") if moves_on else _("Take it"),
            lambda: go(runs.take(run, self.chosen, self.drop)),
            primary=True,
        )
        leave = Button("nothing", _("Take nothing"), lambda: go(runs.take(run, None)))
        foot = Row(leave.growing(), take.growing() if self.chosen else None, align="fill")
        choices = Column(
            cards,
            Panel(about.growing(), self._room(), foot, pad=self.space).growing(),
            gap=self.space,
        )
        fleet = fleet_panel(run)
        body = Row(choices.growing(2), fleet and fleet.growing(), gap=self.space, align="fill")
        return page(
            self, stop.name if stop else _("Salvage"), body, _("You can take one of these.")
        )
