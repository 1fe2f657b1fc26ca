"""Shows what a reward is, what it costs, and what it would change."""

from collections.abc import Sequence

from spacewar_arcade.games.spacewar.campaign import run as runs
from spacewar_arcade.games.spacewar.campaign.model import Cost, Reward
from spacewar_arcade.games.spacewar.campaign.state import CampaignRun
from spacewar_arcade.games.spacewar.drawing.portraits import portrait
from spacewar_arcade.games.spacewar.rules.conditions.words import Setting, conditions_text
from spacewar_arcade.games.spacewar.rules.data.abilities import Ability
from spacewar_arcade.games.spacewar.rules.data.checks import GROUPS
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.standard import KIND_DEFAULTS
from spacewar_arcade.games.spacewar.rules.data.theme import Race
from spacewar_arcade.games.spacewar.rules.data.weapons import Weapon
from spacewar_arcade.games.spacewar.rules.ships import upgrades
from spacewar_arcade.games.spacewar.views.campaign.base import (
    PRIZE_ICONS,
)
from spacewar_arcade.games.spacewar.views.campaign.reach_diagram import reach_diagram
from spacewar_arcade.games.spacewar.wording.effect_words import effect_text, effects_text
from spacewar_arcade.games.spacewar.wording.explanations import (
    ability_in_brief,
    explain_ability,
    explain_weapon,
    footnotes,
)
from spacewar_arcade.games.spacewar.wording.labels import labelled, out_of, term
from spacewar_arcade.i18n import Text, _, counted, join, ngettext, number, pgettext
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.widgets import (
    Centre,
    Icon,
    Label,
    Picture,
    Row,
    Widget,
)

_DIAGRAM_SIZE = 140  # points


def _given(run: CampaignRun, reward_id: str) -> Weapon | Ability | Race | None:
    """Returns the weapon, ability or ship that a reward gives, if any."""
    theme = run.theme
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
    after = runs.with_reward(run, reward_id, drop)
    rows: list[Widget] = []
    if text := effects_words(run, run.campaign.rewards[reward_id].effects):
        rows.append(Label(text, SMALL))
    if not run.fleet:
        return rows
    lost = _lost_parts(run, after)
    if slots := run.campaign.rewards[reward_id].slots:
        text = ngettext("Room for {count} more ability.", "Room for {count} more abilities.", slots)
        rows.append(Label(text, SMALL))
    if lost and len(runs.in_the_way_of(run, reward_id)) <= 1:
        rows.append(Label(_("You give up {names}.", names=join(lost)), SMALL.strong, "warning"))
    return [*rows, *_changed_figures(run, after), *_gains(run, after, reward_id)]


def _lost_parts(before: CampaignRun, after: CampaignRun) -> list[Text]:
    theme = before.theme
    old = before.flagship
    new = after.flagship
    kept = after.flagship_weapons()
    weapons = [theme.weapons[key] for key in before.flagship_weapons() if key not in kept]
    abilities = [theme.abilities[key] for key in old.abilities if key not in new.abilities]
    return [weapon.name for weapon in weapons] + [ability.name for ability in abilities]


def _figures(run: CampaignRun) -> dict[str, str]:
    full = run.shields_of(0)
    return {
        "shields": out_of(full - run.fleet[0].damage, full),
        "engine": number(run.flagship.engine or 0),
    }


def _changed_figures(before: CampaignRun, after: CampaignRun) -> list[Widget]:
    old = _figures(before)
    new = _figures(after)
    return [
        Label(labelled(term(before.theme, key), f"{old[key]} → {new[key]}"), SMALL.strong)
        for key in old
        if old[key] != new[key]
    ]


def _gains(before: CampaignRun, after: CampaignRun, reward_id: str) -> list[Widget]:
    theme = before.theme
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
    if reward.replaces:
        return pgettext("reward", "Upgrade"), "plus"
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


def cost_text(run: CampaignRun, cost: Cost) -> str:
    """Words a price, such as “Gold 30”. It is empty for what is free."""
    amounts = []
    for key, amount in cost.items():
        name = run.charter.name_of_variable(key) or key
        amounts.append(_("{name} {value}", name=name, value=amount))
    return str(join(amounts))


def _effect_words(run: CampaignRun, effect: Effect) -> str:
    """Words one effect. Between fights, a status lasts for the run or into the next fight."""
    theme = run.theme
    text = effect_text(theme, effect)
    is_plain = bool(run.fleet) and not (effect.checks or effect.per) and effect.chance == 1
    if effect.repair and is_plain and effect.to == "all":
        return counted("Mends {damage} on each of your ships", damage=effect.repair)
    if effect.repair and is_plain and effect.to in (None, "self"):
        return counted("Mends {damage} on your ship", damage=effect.repair)
    if effect.damage and run.fleet and effect.to in (None, "self"):
        return labelled(run.fleet[0].name, text)  # Otherwise it could be damage that one deals.
    if effect.give and effect.turns:
        return _("in the next fight: {text}", text=text)
    if effect.give:
        name = theme.abilities[effect.give].name
        details = [_("{name} for the rest of the run", name=name)]
        if effect.to in GROUPS:
            details.append(pgettext("whom an effect reaches", "everyone"))
        details.append(conditions_text(theme, effect.checks))
        return ", ".join(filter(None, details))
    return text


def effects_words(run: CampaignRun, effects: Sequence[Effect]) -> str:
    """Words what effects do to a run, and explains the statuses that they give."""
    texts = filter(None, (_effect_words(run, effect) for effect in effects))
    listed = pgettext("list of effects", "; ").join(texts)
    return "\n".join(filter(None, (listed, footnotes(run.theme, effects))))


def reward_face(run: CampaignRun, reward_id: str, size: float) -> Widget:
    reward = run.campaign.rewards[reward_id]
    if reward.picture:
        return Picture(reward.picture).sized(size, size)
    if race := reward.hull or reward.wingman:
        return portrait(run.theme, race, size)
    _kind, icon = _kind_and_icon(reward)
    given = _given(run, reward_id)
    if isinstance(given, Weapon):
        icon = KIND_DEFAULTS[given.kind].icon
    return Centre(Icon(icon, "warning", size * 0.7), size * 0.7).sized(size, size)


def reward_kind(run: CampaignRun, reward_id: str) -> str:
    """Returns such as “Fire · Weapon · Rare”."""
    reward = run.campaign.rewards[reward_id]
    family = run.campaign.families.get(reward.family or "")
    kind, _icon = _kind_and_icon(reward)
    parts = [
        family.name if family else None,
        kind,
        pgettext("reward", "Rare") if reward.rare else None,
    ]
    return " · ".join(str(part) for part in parts if part)


def reward_diagram(run: CampaignRun, reward_id: str, size: float) -> Widget | None:
    given = _given(run, reward_id)
    if not (run.fleet and isinstance(given, Weapon | Ability)):
        return None
    family = run.campaign.families.get(run.campaign.rewards[reward_id].family or "")
    colour = family.colour if family else run.theme.board.reach
    return reach_diagram(given, run.flagship.picture, colour, size)


def _weapon_in_brief(run: CampaignRun, weapon: Weapon) -> str:
    figures = []
    if weapon.damage:
        damage = number(weapon.damage)
        if weapon.shots > 1:
            damage = f"{weapon.shots} × {damage}"
        figures.append(labelled(_("Damage"), damage))
    if weapon.range:
        figures.append(labelled(pgettext("weapon", "Range"), number(weapon.range)))
    if weapon.reload:
        figures.append(labelled(pgettext("weapon", "Reload"), number(weapon.reload)))
    if weapon.ammunition is not None:
        figures.append(labelled(pgettext("weapon", "Uses"), number(weapon.ammunition)))
    figures = [figure.replace(" ", "\N{NO-BREAK SPACE}") for figure in figures]
    setting: Setting = "device" if weapon.kind == "device" else "weapon"
    effects = str(weapon.explanation or effects_text(run.theme, weapon.all_effects, setting))
    return "\n".join(filter(None, (" · ".join(figures), effects)))


def reward_in_brief(run: CampaignRun, reward_id: str) -> str:
    """Returns a reward's main figures and effects, for its card."""
    given = _given(run, reward_id)
    if isinstance(given, Weapon):
        return _weapon_in_brief(run, given)
    if isinstance(given, Ability):
        return f"{given.description or ''} {ability_in_brief(run.theme, given)}".strip()
    return str(given.description or "") if given else ""


def about_reward(run: CampaignRun, reward_id: str, drop: str, is_compact: bool) -> list[Widget]:
    """Tells what a reward would change. `drop` is what would be given up for it."""
    given = _given(run, reward_id)
    description = run.campaign.rewards[reward_id].description
    if not description and isinstance(given, Weapon | Race):
        description = given.description
    elif run.phase == "choice" and not is_compact:
        description = None  # The reward's card says it already.

    title_font = BODY.strong if is_compact else HEADING
    rows: list[Widget] = [Label(reward_name(run, reward_id), title_font)]
    if description:
        rows.append(Label(description, SMALL if is_compact else BODY, "muted"))
    rows += _changes(run, reward_id, drop)
    # A shop's cards are too small for the diagram.
    if run.phase == "shop" and (diagram := reward_diagram(run, reward_id, _DIAGRAM_SIZE)):
        rows.append(Row(diagram))
    return rows
