"""SpaceWar's help. Every number in it comes from the theme in use."""

from spacewar_arcade.games.spacewar.labels import explain_ability
from spacewar_arcade.games.spacewar.rules.theme import Theme
from spacewar_arcade.i18n import _, join, ngettext, percent
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.dialogs.help import Page, Topic


def help_pages(theme: Theme) -> list[Page]:
    pages = [_basics(theme), _weapons(theme), _abilities(theme), _winning(theme), _controls()]
    return [page for page in pages if page.topics or page.keys]


def _basics(theme: Theme) -> Page:
    ship = theme.rules.ship
    return Page(
        _("Basics"),
        (
            Topic(
                "play",
                _("Everyone moves at once"),
                _(
                    "Each turn, pick a hex to move to and a hex to fire at, then confirm. All "
                    "ships carry out their orders together, so aim where an enemy will be."
                ),
            ),
            Topic(
                "speed",
                _("Momentum"),
                _(
                    "Your speed is how many hexes you moved last turn. It can change by {change} a "
                    "turn, up to your top speed: {engine} for a new ship. You may go in any "
                    "direction.",
                    change=ship.speed_change,
                    engine=ship.engine,
                ),
            ),
            Topic(
                "shield",
                _("Shields"),
                _(
                    "A new ship has shields of {shields}. One whose shields are below zero at the "
                    "end of a turn explodes. Ships that collide take {damage} damage each.",
                    shields=ship.shields,
                    damage=ship.collision_damage,
                ),
            ),
        ),
    )


def _weapons(theme: Theme) -> Page:
    rules = theme.rules
    return Page(
        _("Weapons"),
        (
            Topic(
                "beam",
                _("Phasers"),
                ngettext(
                    "{count} pulse of {damage} damage fires when {share} of the turn has passed. "
                    "It strikes at once, and stops at the first ship or torpedo in its way.",
                    "{count} pulses of {damage} damage fire when {share} of the turn has passed. "
                    "Each strikes at once, and stops at the first ship or torpedo in its way.",
                    rules.phasers.pulses,
                    damage=rules.ship.phasers // rules.phasers.pulses,
                    share=percent(rules.phasers.tick / rules.turn.ticks),
                ),
            ),
            Topic(
                "torpedo",
                _("Torpedo"),
                _(
                    "It launches when {share} of the turn has passed, and flies on past its target "
                    "until it meets something. A hit deals {damage}. It is surest up close.",
                    damage=rules.ship.torpedo,
                    share=percent(rules.torpedo.tick / rules.turn.ticks),
                ),
            ),
            Topic(
                "burst",
                _("Explosions"),
                ngettext(
                    "A ship that is destroyed, or self-destructs, deals {damage} to every ship "
                    "within {count} hex. One explosion can set off the next.",
                    "A ship that is destroyed, or self-destructs, deals {damage} to every ship "
                    "within {count} hexes. One explosion can set off the next.",
                    rules.explosion.radius,
                    damage=rules.explosion.damage,
                ),
            ),
        ),
    )


def _abilities(theme: Theme) -> Page:
    topics = []
    for name, ability in theme.abilities.items():
        if races := [race.name for race in theme.races.values() if name in race.abilities]:
            # Translators: an ability's name, then the races that have it.
            title = _("{ability} ({races})", ability=ability.name, races=join(races))
            topics.append(Topic("star", title, explain_ability(ability)))
    return Page(_("Abilities"), topics)


def _winning(theme: Theme) -> Page:
    rules = theme.rules
    return Page(
        _("Winning"),
        (
            Topic(
                "star",
                _("Last one flying"),
                ngettext(
                    "The last ship or team left wins. After {count} turn the battle is a draw.",
                    "The last ship or team left wins. After {count} turns the battle is a draw.",
                    rules.turn.limit,
                ),
            ),
            Topic(
                "person",
                _("Teams"),
                _("In a team game, ships of one race are allies. Your shots can still hit them."),
            ),
            Topic(
                "target",
                _("Sentry guns"),
                _(
                    "A sentry has shields of {shields} and fires a torpedo of {damage} at random "
                    "every turn. You need not destroy it, but damage to it scores.",
                    shields=rules.sentry.shields,
                    damage=rules.sentry.torpedo,
                ),
            ),
            Topic(
                "chart",
                _("Points"),
                _(
                    "Damage to enemies scores {damage} times over, and damage to allies costs "
                    "{friendly} times over. The winners share {victory}, and each gets {step} for "
                    "every rank by which a loser outranks them.",
                    damage=rules.points.damage,
                    friendly=rules.points.friendly_fire,
                    victory=rules.points.victory,
                    step=rules.points.rank_step,
                ),
            ),
        ),
    )


def career_page(theme: Theme) -> Page:
    rules = theme.rules
    ladder = "\n".join(_("{rank}: {xp}", rank=rank.name, xp=rank.xp) for rank in rules.ranks)
    upgrades = rules.upgrades
    return Page(
        _("Career"),
        (
            Topic(
                "plus",
                _("Bonus points"),
                _(
                    "Each new rank brings {points}. One point buys {shields} shields, {phasers} "
                    "phaser damage, {torpedo} torpedo damage or {engine} top speed.",
                    points=upgrades.per_rank,
                    shields=upgrades.shields.step,
                    phasers=upgrades.phasers.step,
                    torpedo=upgrades.torpedo.step,
                    engine=upgrades.engine.step,
                ),
            ),
            Topic(
                "chart",
                _("Experience"),
                _("A battle's points are added to your experience. No battle ever lowers it."),
            ),
            Topic("star", _("Ranks"), ladder),
        ),
    )


def _controls() -> Page:
    return Page(
        _("Battle keys"),
        keys=(
            (keys.ARROWS, _("Move the cursor over the field.")),
            (keys.enter(), _("Pick the hex, confirm the order, or skip the animation.")),
            ("1–4", _("Choose phasers, torpedo, hold fire or self-destruct.")),
            (keys.backspace(), _("Take back a step. A right click on an empty hex does the same.")),
            ("I", _("Show the next ship's details and reach. So does a click on a ship.")),
            ("R", _("Watch the last turn again.")),
            ("L", _("Open the damage log.")),
            ("Q", _("Pause, ready to quit.")),
        ),
    )
