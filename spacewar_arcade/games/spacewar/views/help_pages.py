"""SpaceWar's help. Every number in it comes from the theme in use."""

from spacewar_arcade.games.spacewar.content.equipment import Equipment
from spacewar_arcade.games.spacewar.drawing.scenery import terrain_look
from spacewar_arcade.games.spacewar.rules.data.mission import Mission, MissionShip
from spacewar_arcade.games.spacewar.rules.data.theme import SENTRY, Race, Theme
from spacewar_arcade.games.spacewar.rules.ships.upgrades import base_stats
from spacewar_arcade.games.spacewar.wording.explanations import (
    explain_ability,
    explain_terrain,
    explain_weapon,
)
from spacewar_arcade.games.spacewar.wording.labels import action_icon, choice_name, term
from spacewar_arcade.games.spacewar.wording.status_marks import status_icon
from spacewar_arcade.i18n import _, counted, join, ngettext
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.help_page import Page, Topic


def help_pages(theme: Theme, mission: Mission | None = None) -> list[Page]:
    pages = [
        _basics(theme),
        _plans(theme, mission),
        _weapons(theme, mission),
        _terrain(theme),
        _abilities(theme),
        _statuses(theme, mission),
        _winning(theme),
        _controls(),
    ]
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
                    "orders are carried out together, so aim where an enemy will be."
                ),
            ),
            Topic(
                "clock",
                _("See before you commit"),
                _(
                    "If an enemy keeps its order secret, a bright outline shows the places at "
                    "which your shot would catch it. Drag an enemy to rehearse the turn against "
                    "your guess."
                ),
            ),
            Topic(
                "speed",
                _("Momentum"),
                _(
                    "Your speed is how many hexes you moved last turn. As a rule it can change by "
                    "{change} a turn, up to your limit. You may go in any direction.",
                    change=ship.speed_change,
                ),
            ),
            Topic(
                "shield",
                term(theme, "shields"),
                counted(
                    "Damage comes off this figure. Whoever is below zero at the end of a turn "
                    "is destroyed. A collision deals {damage} damage to both.",
                    damage=ship.collision_damage,
                ),
            ),
        ),
    )


def _plans(theme: Theme, mission: Mission | None) -> Page:
    """Returns the page on shown plans, which is empty where nobody shows one."""
    races = [theme.race(race) for race in theme.ship_ids]
    planners: list[Race | MissionShip] = [*races, *(mission.ships if mission else ())]
    if not any(planner.plans for planner in planners):
        return Page(_("Plans"), ())
    topics = [
        Topic(
            "eye",
            _("Enemies show their plans"),
            _(
                "A plan is a dashed path, a pale ghost where it ends, and a line of fire. An enemy "
                "with two or three plans, marked A, B and C, carries out one of them, each as "
                "likely. Point at a label, or press P, to see that plan alone."
            ),
        ),
        Topic(
            "warning",
            _("Where it hurts"),
            _(
                "A figure on a hex is what you take if you fly there, in the colour of who deals "
                "it. With “?” it may not come, and a cross may destroy you. Where most hexes hurt, "
                "the safe ones are outlined and ticked instead. Where none is safe, the least bad "
                "are outlined."
            ),
        ),
        Topic(
            "target",
            _("Where to aim"),
            _(
                "A diamond on an enemy’s path is where it will be when your shot gets there. The "
                "dot on your line of fire is your shot at that moment. Bring the two together."
            ),
        ),
        Topic(
            "list",
            _("What will happen"),
            _(
                "As you point, figures show what everyone loses, and the list tells the rest. "
                "Enemies can hit each other, and your shot can stop theirs."
            ),
        ),
    ]
    for character_id in dict.fromkeys(planner.character for planner in planners):
        if character := theme.characters.get(character_id or ""):
            topics.append(Topic("bot", character.name, character.description))
    return Page(_("Plans"), topics)


def _weapons(theme: Theme, mission: Mission | None) -> Page:
    rules = theme.rules
    topics = []
    for weapon_id in Equipment(theme, mission).weapons:
        weapon = theme.weapons[weapon_id]
        text = explain_weapon(theme, base_stats(rules), weapon)
        if weapon.description:
            text = f"{weapon.description} {text}"
        topics.append(Topic(action_icon(theme, weapon_id), weapon.name, text))
    if rules.turn.knockout:
        text = _("Whoever falls below zero fires no more, and loses any shots in flight.")
        topics.append(Topic("clock", _("The quicker shot"), text))
    return Page(
        _("Weapons"),
        (
            *topics,
            Topic(
                "target",
                _("Aiming"),
                _(
                    "A shot goes on past its target until it meets something, and a beam can shoot "
                    "another shot down. Where a weapon points goes by the course of this turn."
                ),
            ),
            Topic(
                "burst",
                _("Explosions"),
                ngettext(
                    "Whoever is destroyed, even by their own hand, deals {damage} to everyone "
                    "within {count} hex. One explosion can set off the next.",
                    "Whoever is destroyed, even by their own hand, deals {damage} to everyone "
                    "within {count} hexes. One explosion can set off the next.",
                    rules.explosion.radius,
                    damage=rules.explosion.damage,
                ),
            ),
        ),
    )


def _terrain(theme: Theme) -> Page:
    topics = []
    for kind in theme.terrain.values():
        icon, _colour = terrain_look(kind)
        text = f"{kind.description or ''} {explain_terrain(theme, kind)}".strip()
        topics.append(Topic(icon, kind.name, text))
    return Page(_("Terrain"), topics)


def _abilities(theme: Theme) -> Page:
    topics = []
    for name, ability in theme.abilities.items():
        if races := [race.name for race in theme.races.values() if name in race.abilities]:
            # Translators: an ability's name, then the races that have it.
            title = _("{ability} ({races})", ability=ability.name, races=join(races))
            topics.append(Topic("star", title, explain_ability(theme, ability)))
    return Page(_("Abilities"), topics)


def _statuses(theme: Theme, mission: Mission | None) -> Page:
    given = Equipment(theme, mission).statuses
    topics = []
    if given:
        text = _(
            "A status counts from the turn after it is given. Its mark on the field shows the "
            "turns that it has left, and after × how many times it is held."
        )
        topics.append(Topic("clock", _("Statuses"), text))
    for ability_id in given:
        ability = theme.abilities[ability_id]
        topics.append(Topic(status_icon(ability), ability.name, explain_ability(theme, ability)))
    return Page(_("Statuses"), topics)


def _sentry_topics(theme: Theme) -> list[Topic]:
    if not theme.sentry:
        return []
    text = _("It stays put and fires at random. You need not destroy it, but damage to it scores.")
    return [Topic("target", choice_name(theme, SENTRY), text)]


def _winning(theme: Theme) -> Page:
    rules = theme.rules
    return Page(
        _("Winning"),
        (
            Topic(
                "star",
                _("Last one left"),
                ngettext(
                    "The last side left wins. After {count} turn the battle is a draw.",
                    "The last side left wins. After {count} turns the battle is a draw.",
                    rules.turn.limit,
                ),
            ),
            Topic(
                "person",
                _("Teams"),
                _(
                    "Those on one side are allies, and see each other’s orders. Your shots can "
                    "still hit them."
                ),
            ),
            *_sentry_topics(theme),
            Topic(
                "chart",
                _("Points"),
                counted(
                    "Damage to enemies scores {damage} times over, and damage to allies costs "
                    "{friendly} times over. The winners share {victory}, and each gets {step} for "
                    "every rank by which a loser outranks them.",
                    friendly=rules.points.friendly_fire,
                    damage=rules.points.damage,
                    victory=rules.points.victory,
                    step=rules.points.rank_step,
                ),
            ),
        ),
    )


def career_page(theme: Theme) -> Page:
    rules = theme.rules
    ladder = "\n".join(_("{rank}: {xp}", rank=rank.name, xp=rank.xp) for rank in rules.ranks)
    return Page(
        _("Career"),
        (
            Topic(
                "plus",
                _("Bonus points"),
                _(
                    "Each new rank brings {points}. They make you tougher or faster, or make "
                    "all your weapons of one kind stronger.",
                    points=rules.upgrades.per_rank,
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


def campaign_help() -> Page:
    return Page(
        _("Campaigns"),
        (
            Topic(
                "flag",
                _("The map"),
                _(
                    "A run goes from left to right along the lanes. Pick any place to see what "
                    "waits there. A place’s icon tells its kind, and a small mark tells one "
                    "thing that a win will offer."
                ),
            ),
            Topic(
                "shield",
                _("What lasts"),
                _(
                    "You keep your damage, and all that you win, from fight to fight. "
                    "Weapons are reloaded in between. A lost wingman stays lost."
                ),
            ),
        ),
    )


def _controls() -> Page:
    return Page(
        _("Battle keys"),
        keys=(
            (keys.ARROWS, _("Move the cursor over the field.")),
            (keys.enter(), _("Pick the hex, confirm the order, or skip the animation.")),
            ("1–5", _("Choose a weapon or another action, in the order of their tiles.")),
            ("+ −", _("Zoom, as the wheel does. Drag the field to look around; 0 shows it all.")),
            (keys.backspace(), _("Take back a step. A right click on an empty hex does the same.")),
            ("E", _("Point at the next enemy.")),
            ("P", _("Show the enemies’ plans one at a time.")),
            ("J K", _("With speech or a screen reader: step through destinations or targets.")),
            ("A", _("Step through the best aims at an enemy that shows no plan.")),
            ("T", _("Begin or end a rehearsal.")),
            ("I", _("Show the next one’s details and reach. So does a click on anyone.")),
            ("B", _("Read the mission’s briefing.")),
            ("R", _("Watch the last turn again.")),
            ("L", _("Open the damage log.")),
            ("Q", _("Pause, ready to quit.")),
        ),
    )
