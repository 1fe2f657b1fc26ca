"""Player setup in a career: names, race and upgrades."""

from functools import partial

from spacewar_arcade.games.spacewar.career import progress
from spacewar_arcade.games.spacewar.labels import choice_name, explain_ability
from spacewar_arcade.games.spacewar.rules.upgrades import upgrade_of
from spacewar_arcade.games.spacewar.views.career.desk import Desk
from spacewar_arcade.games.spacewar.views.pickers import part_names
from spacewar_arcade.i18n import Message, _, msg, number
from spacewar_arcade.ui.dialogs.common import NameDialog
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.widgets import (
    Bar,
    Button,
    Choice,
    Column,
    Icon,
    Label,
    Row,
    Scroll,
    Tile,
    Widget,
    heading,
)


def captain_tab(desk: Desk) -> list[Widget]:
    character, theme, compact = desk.character, desk.theme, desk.screen.is_compact
    races = {choice: choice_name(theme, choice) for choice in theme.choices}
    abilities = () if character.race in theme.groups else theme.abilities_of(character.race)
    identity = Column(
        *_name(desk, "name", msg("Captain's name")),
        *_name(desk, "ship", msg("Ship's name")),
        heading(_("Race")),
        Choice("race", races, character.race, lambda race: desk.change(character.but(race=race))),
        *(
            Column(
                Label(ability.name, SMALL.strong),
                Label(explain_ability(ability), SMALL, "muted"),
                gap=0,
            )
            for ability in abilities
        ),
        gap=4 if compact else GAP,
    )
    free = progress.bonus_points(theme.rules, character)
    upgrades = Column(
        Label(_("Bonus points: {count}", count=free), HEADING, "warning" if free else "muted"),
        *(_upgrade(desk, part, icon, name) for part, (icon, name) in part_names().items()),
        gap=1.5 * GAP if compact else 3 * GAP,
    )
    return [
        Scroll(
            "captain", Row(identity.growing(4), upgrades.growing(5), gap=3 * GAP, align="top")
        ).growing()
    ]


def _name(desk: Desk, key: str, title: Message) -> list[Widget]:
    def rename(name: str) -> None:
        desk.change(desk.character.but(**{key: name}))

    now = getattr(desk.character, key)
    face = Row(Label(now, verbatim=True).growing(), Icon("edit", "accent"))
    ask = partial(desk.screen.open, NameDialog(title, now, msg("Rename"), rename))
    return [heading(title), Tile(f"rename-{key}", ask, face)]


def _upgrade(desk: Desk, part: str, icon: str, name: str) -> Widget:
    rules, character = desk.theme.rules, desk.character
    upgrade, value = upgrade_of(rules, part), getattr(character, part)

    def button(key: str, steps: int, tip: str) -> Widget:
        return Button(
            f"{key}-{part}",
            "",
            lambda: desk.change(progress.upgraded(rules, character, part, steps)),
            icon=key,
            why_not=progress.upgrade_refusal(rules, character, part, steps),
            tip=tip,
        )

    figures = Row(
        Icon(icon, "accent"),
        Label(name, SMALL.strong).growing(),
        Label(number(value), BODY.strong),
        Label("/ " + number(upgrade.most), SMALL, "muted"),
        gap=4,
    )
    return Row(
        Column(figures, Bar(value / max(1, upgrade.most)), gap=4).growing(),
        button("minus", -1, _("Take back a point")),
        button("plus", 1, _("Spend a point for {step} more", step=upgrade.step)),
        gap=6,
    )
