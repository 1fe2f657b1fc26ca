"""Player setup in a career: names, race and upgrades."""

from dataclasses import replace
from functools import partial

from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.rules.data.standard import KIND_DEFAULTS
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.ships import arms
from spacewar_arcade.games.spacewar.rules.ships.upgrades import (
    PARTS,
    fitted,
    parts_of,
    raised_by,
    upgrade_of,
)
from spacewar_arcade.games.spacewar.rules.state import Stats
from spacewar_arcade.games.spacewar.views.career.context import CareerContext
from spacewar_arcade.games.spacewar.views.pickers import equipment
from spacewar_arcade.games.spacewar.wording.labels import choice_name, term, worded
from spacewar_arcade.i18n import _, counted, join, msg, number
from spacewar_arcade.ui.dialogs.common import NameDialog
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Bar,
    Button,
    CardButton,
    Choice,
    Column,
    Icon,
    Label,
    Row,
    Scroll,
    Widget,
    heading,
)


def captain_tab(context: CareerContext) -> list[Widget]:
    columns = Row(
        _identity(context).growing(4), _upgrades(context).growing(5), gap=3 * GAP, align="top"
    )
    return [Scroll("captain", columns).growing()]


def _identity(context: CareerContext) -> Widget:
    character = context.character
    theme = context.theme
    races = {choice: choice_name(theme, choice) for choice in theme.choices}

    def choose_race(race: str) -> None:
        context.change(character.but(race=race))

    rows = [
        *_name(context, "name", worded(theme, "captain", _("Captain's name"))),
        *_name(context, "ship", worded(theme, "ship", _("Ship's name"))),
        heading(term(theme, "race")),
        Choice("race", races, character.race, choose_race),
    ]
    if character.race not in theme.groups:
        rows += equipment(theme, character.race, character.stats)
    return Column(*rows, gap=4 if context.screen.is_compact else GAP)


def _upgrades(context: CareerContext) -> Widget:
    character = context.character
    theme = context.theme
    free = progress.bonus_points(theme.rules, character)
    title = counted("Bonus points: {count}", count=free)
    rows: list[Widget] = [Label(title, HEADING, "warning" if free else "muted")]
    useful = parts_of(theme, character.race)
    for part in PARTS:
        # A useless part shows while it holds points, so that they can be taken back.
        if part in useful or progress.points_in(theme.rules, character, part):
            rows.append(_upgrade(context, part))
    return Column(*rows, gap=1.5 * GAP if context.screen.is_compact else 3 * GAP)


def _name(context: CareerContext, key: str, title: str) -> list[Widget]:
    def rename(name: str) -> None:
        context.change(context.character.but(**{key: name}))

    now = getattr(context.character, key)
    face = Row(Label(now, verbatim=True).growing(), Icon("edit", "accent"))
    ask = partial(context.screen.open, NameDialog(title, now, msg("Rename"), rename))
    return [heading(title), CardButton(f"rename-{key}", ask, face)]


def _shown_figure(theme: Theme, race: str, part: str, build: Stats) -> int:
    """Returns the figure that the ship has with a build. For weapons it is the first's damage."""
    if weapons := raised_by(theme, race, part):
        return arms.power(theme, build, weapons[0])
    stats = build if race in theme.groups else fitted(theme, race, build)
    return int(getattr(stats, part))


def _icon_and_name(theme: Theme, race: str, part: str) -> tuple[str, str]:
    """Returns how an upgrade is shown. One of weapons is named after those that it raises."""
    if part == "shields":
        return "shield", term(theme, part)
    if part == "engine":
        return "speed", term(theme, part)
    weapons = raised_by(theme, race, part) or [theme.weapons[part]]
    return KIND_DEFAULTS[weapons[0].kind].icon, join(weapon.name for weapon in weapons[:3])


def _upgrade(context: CareerContext, part: str) -> Widget:
    theme = context.theme
    rules = context.theme.rules
    character = context.character
    upgrade = upgrade_of(rules, part)

    def shown_with(figure: int) -> int:
        return _shown_figure(
            theme, character.race, part, replace(character.stats, **{part: figure})
        )

    value = shown_with(getattr(character, part))
    next_value = shown_with(getattr(character, part) + upgrade.step)
    most = shown_with(upgrade.most)
    icon, name = _icon_and_name(theme, character.race, part)

    def button(key: str, steps: int, tip: str) -> Widget:
        return Button(
            f"{key}-{part}",
            "",
            lambda: context.change(progress.upgraded(rules, character, part, steps)),
            icon=key,
            why_not=progress.upgrade_refusal(rules, character, part, steps),
            tip=tip,
        ).named(_("{name}, {text}", name=name, text=tip))

    buys = Label(_("A point buys {step} more.", step=next_value - value), SMALL, "muted")
    figures = Row(
        Icon(icon, "accent"),
        Label(name, SMALL.strong).growing(),
        Label(number(value), BODY.strong),
        Label("/ " + number(most), SMALL, "muted"),
        gap=4,
    )
    bar = Bar(value / most if most else value)
    return Row(
        Column(figures, bar, buys if next_value <= most else None, gap=2).growing(),
        button("minus", -1, _("Take back a point")),
        button("plus", 1, _("Spend a point for {step} more", step=next_value - value)),
        gap=6,
    )
