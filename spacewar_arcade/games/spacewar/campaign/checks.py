"""Checks what a campaign's model cannot check alone."""

from collections.abc import Iterator, Mapping

from pydantic import BaseModel

from spacewar_arcade.games.spacewar.campaign.fights import FLAGSHIP
from spacewar_arcade.games.spacewar.campaign.model import Campaign, Reward
from spacewar_arcade.games.spacewar.content.checks import effect_checks
from spacewar_arcade.games.spacewar.content.checks.findings import Finding, unknown
from spacewar_arcade.games.spacewar.rules.data.checks import Check, Count
from spacewar_arcade.games.spacewar.rules.data.effects import Effect
from spacewar_arcade.games.spacewar.rules.data.references import Keys, parts_in
from spacewar_arcade.games.spacewar.rules.data.theme import MOST_NAMED, SENTRY, Theme
from spacewar_arcade.games.spacewar.rules.data.weapons import HOLD_FIRE, SELF_DESTRUCT
from spacewar_arcade.i18n import msg

# Between fights there is no field and no enemy, and all weapons are loaded.
_KEYS_FOR_FIGHTS: dict[type[BaseModel], tuple[str, ...]] = {
    Effect: (
        "push",
        "move",
        "reload",
        "spawn",
        "terrain",
        "within",
        "nearest",
        "chain",
        "percent",
        "carry",
        "drop",
        "at",
        "aimed",
        "landed",
    ),
    Check: (
        "terrain",
        "speed",
        "heading",
        "jumped",
        "unseen",
        "used",
        "away",
        "clear",
        "arc",
        "near",
    ),
    Count: ("hexes", "near"),
}
_TARGETS_AT_REST = (None, "self", "allies", "all")
_KEYS_FOR_SHIPS: dict[type[BaseModel], tuple[str, ...]] = {
    Effect: ("damage", "repair", "give", "take", "weapons", "learn", "become", "remove"),
    Check: ("has", "below", "below_percent", "race"),
    Reward: ("weapon", "ability", "hull", "wingman", "repair", "shields", "engine", "slots"),
}


def errors_in(campaign: Campaign, theme: Theme, known_missions: list[str]) -> Iterator[Finding]:
    """Yields a campaign's errors, but not its missions'. `theme` has the campaign's additions."""
    yield from _reserved_ids(campaign, theme)
    for weapon_id in campaign.weapons:
        yield from effect_checks.late_weapon(("weapons", weapon_id, "tick"), weapon_id, theme)
    yield from _unknown_names(campaign, theme, known_missions)
    without_missions = campaign.model_copy(update={"missions": {}})
    yield from effect_checks.unknown_ids(without_missions, theme, theme.speakers)
    for key in ("variables", "speakers"):
        if len(getattr(theme, key)) > MOST_NAMED:  # A run could not be read back with more.
            why = msg("with the theme’s, “{key}” may have {most} at most", key=key, most=MOST_NAMED)
            yield Finding((key,), why)
    yield from _faults_of_shared_parts(campaign, theme)
    yield from _meaningless_at_rest(campaign)
    yield from _faults_of_starts(campaign)


def _reserved_ids(campaign: Campaign, theme: Theme) -> Iterator[Finding]:
    reserved = {"races": (SENTRY, FLAGSHIP, *theme.groups), "weapons": (HOLD_FIRE, SELF_DESTRUCT)}
    for key, taken in reserved.items():
        for name in getattr(campaign, key):
            if name in taken:
                yield Finding((key, name), msg("the id “{name}” is already taken", name=name))


def _unknown_names(
    campaign: Campaign, theme: Theme, known_missions: list[str]
) -> Iterator[Finding]:
    for key, race in campaign.races.items():
        yield from unknown("weapon", theme.weapons, ("races", key, "weapons"), race.weapons or ())
        yield from unknown("ability", theme.abilities, ("races", key, "abilities"), race.abilities)
    for key, reward in campaign.rewards.items():
        yield from unknown("weapon", theme.weapons, ("rewards", key, "weapon"), [reward.weapon])
        yield from unknown("ability", theme.abilities, ("rewards", key), [reward.ability])
        yield from unknown("race", theme.races, ("rewards", key), [reward.hull, reward.wingman])
        yield from unknown("family", campaign.families, ("rewards", key, "family"), [reward.family])
        where = ("rewards", key, "replaces")
        if reward.weapon:
            yield from unknown("weapon", theme.weapons, where, [reward.replaces])
        else:
            yield from unknown("ability", theme.abilities, where, [reward.replaces])
    for key, stop in campaign.stops.items():
        yield from unknown("reward", campaign.rewards, ("stops", key, "offers"), stop.offers)
        for index, choice in enumerate(stop.choices):
            keys = ("stops", key, "choices", index)
            yield from unknown("reward", campaign.rewards, (*keys, "reward"), [choice.reward])
            yield from unknown("mission", known_missions, (*keys, "mission"), [choice.mission])
    for index, stage in enumerate(campaign.stages):
        yield from unknown("mission", known_missions, ("stages", index, "missions"), stage.missions)
        yield from unknown("mission", known_missions, ("stages", index, "elites"), stage.elites)
        yield from unknown("stop", campaign.stops, ("stages", index, "stops"), stage.stops)
    yield from unknown("race", theme.races, ("starts",), (start.race for start in campaign.starts))
    yield from unknown("difficulty", campaign.difficulties, ("difficulty",), [campaign.difficulty])
    for index, start in enumerate(campaign.starts):
        yield from unknown("reward", campaign.rewards, ("starts", index, "rewards"), start.rewards)
    for key, level in campaign.difficulties.items():
        yield from unknown(
            "difficulty", campaign.difficulties, ("difficulties", key, "after"), [level.after]
        )


def _faults_of_shared_parts(campaign: Campaign, theme: Theme) -> Iterator[Finding]:
    """Checks what a campaign adds to every one of its missions."""
    for index, event in enumerate(campaign.events):
        if event.arrives or not (event.when.turns is not None or event.when.variable):
            why = msg("an event for every mission can wait only for “turns” or a variable")
            yield Finding(("events", index), why)
    for where, effect in parts_in({"events": campaign.events}, Effect):
        if effect.at:  # No hex is sure to be on every mission's field.
            yield Finding(
                (*where, "at"), msg("“{key}” does not go with “{name}”", key="at", name="events")
            )
    symbols = [kind.symbol for kind in theme.terrain.values()]
    for key, kind in campaign.terrain.items():
        if symbols.count(kind.symbol) > 1:
            why = msg("the id “{name}” is already taken", name=kind.symbol)
            yield Finding(("terrain", key, "symbol"), why)


def _uses_of(campaign: Campaign, keys: Mapping[type[BaseModel], tuple[str, ...]]) -> Iterator[Keys]:
    """Yields each place between the fights where a model has one of its keys."""
    for model, names in keys.items():
        for where, part in parts_in(campaign.between_fights, model):
            for name in names:
                if getattr(part, name) != model.model_fields[name].default:
                    yield (*where, model.model_fields[name].alias or name)


def _meaningless_at_rest(campaign: Campaign) -> Iterator[Finding]:
    for where in _uses_of(campaign, _KEYS_FOR_FIGHTS):
        yield Finding(where, msg("“{key}” has no meaning between fights", key=where[-1]))
    for where, effect in parts_in(campaign.between_fights, Effect):
        if effect.to not in _TARGETS_AT_REST:
            why = msg("between fights, “to” is “self” for the player’s ship or “all” for the fleet")
            yield Finding((*where, "to"), why)


def _faults_of_starts(campaign: Campaign) -> Iterator[Finding]:
    levels = campaign.difficulties
    if levels and campaign.usual_difficulty in levels and levels[campaign.usual_difficulty].after:
        why = msg("the usual difficulty cannot be locked")
        yield Finding(("difficulties", campaign.usual_difficulty, "after"), why)
    if campaign.starts:
        if all(start.after for start in campaign.starts):
            yield Finding(("starts",), msg("every ship is locked"))
        return
    places = list(_uses_of(campaign, _KEYS_FOR_SHIPS))
    places += [("stops", key, "toll") for key, stop in campaign.stops.items() if stop.toll]
    for where in places:
        yield Finding(where, msg("“{key}” needs a ship to keep: add “starts”", key=where[-1]))
