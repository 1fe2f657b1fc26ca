"""Choosing a theme, a race and opponents, on any setup screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from spacewar_arcade.games.spacewar.bots import BOTS
from spacewar_arcade.games.spacewar.lineup import Occupant, Slot, may_hold_sentry
from spacewar_arcade.games.spacewar.state import Stats
from spacewar_arcade.games.spacewar.theme import SENTRY, Theme
from spacewar_arcade.games.spacewar.themes import Shelf
from spacewar_arcade.games.spacewar.views.sprites import portrait
from spacewar_arcade.games.spacewar.words import choice_name, explain_ability
from spacewar_arcade.i18n import _, join, msg, ngettext, number, pgettext
from spacewar_arcade.ui.dialogs import ProblemsDialog, Question
from spacewar_arcade.ui.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Choice,
    Column,
    Icon,
    Label,
    Row,
    Space,
    Switch,
    Tile,
    Widget,
)

_TILES_A_ROW = 8


def theme_choice(shelf: Shelf, theme_id: str, change: Callable[[str], None]) -> Widget:
    names = {key: theme.name for key, theme in shelf.playable.items()}
    only_one = _("Only this theme is installed.") if len(names) == 1 else None
    return Choice("theme", names, theme_id, change, why_not=only_one)


def broken_themes(screen: Screen, shelf: Shelf) -> Widget | None:
    if not shelf.broken:
        return None
    problems = list(dict.fromkeys(problem for found in shelf.broken.values() for problem in found))
    text = ngettext("{count} theme is disabled", "{count} themes are disabled", len(shelf.broken))
    dialog = ProblemsDialog(msg("Themes that cannot be played"), problems)
    return Button("broken", text, partial(screen.open, dialog), icon="warning", small=True)


def race_picker(
    theme: Theme, chosen: str, change: Callable[[str], None], compact: bool
) -> list[Widget]:
    """The ships to choose from, then what the chosen one can do."""
    tiles: list[Widget] = [
        Tile(
            f"race-{choice}",
            partial(change, choice),
            portrait(theme, choice).sized(height=34 if compact else 44),
            selected=choice == chosen,
            tip=choice_name(theme, choice),
            pad=3,
        ).growing()
        for choice in theme.choices
    ]
    across = -(-len(tiles) // -(-len(tiles) // _TILES_A_ROW))
    tiles += [Space() for _gap in range(-len(tiles) % across)]
    rows = [Row(*tiles[start : start + across], gap=4) for start in range(0, len(tiles), across)]
    about: list[Widget] = [Label(choice_name(theme, chosen), HEADING, "accent")]
    if chosen in theme.groups:
        races = join(theme.races[race].name for race in theme.races_in(chosen))
        about.append(Label(_("One of these is picked for you: {races}.", races=races), ink="muted"))
    else:
        for ability in theme.abilities_of(chosen):
            explained = Label(explain_ability(ability), SMALL if compact else BODY, "muted")
            about.append(Column(Label(ability.name, BODY.strong), explained, gap=0))
        if not about[1:]:
            about.append(Label(_("This race has no special ability."), ink="muted"))
    hero = portrait(theme, chosen, 96 if compact else 168)
    return [
        Column(*rows, gap=4),
        Row(hero, Column(*about, gap=6).growing(), gap=2 * GAP, align="top"),
    ]


def part_names() -> dict[str, tuple[str, str]]:
    """An icon and a name for each of a ship's figures."""
    return {
        "shields": ("shield", _("Shields")),
        "phasers": ("beam", _("Phasers")),
        "torpedo": ("torpedo", _("Torpedo")),
        "engine": ("speed", _("Top speed")),
    }


def stats_row(stats: Stats) -> Widget:
    figures = (
        Column(
            Row(
                Space(),
                Icon(icon, "accent", 18),
                Label(number(getattr(stats, part)), HEADING),
                Space(),
                gap=4,
            ),
            Label(name, SMALL, "muted", "centre"),
            gap=0,
        ).growing()
        for part, (icon, name) in part_names().items()
    )
    return Row(*figures, align="top")


def bot_names() -> dict[str, str]:
    names = {
        "easy": pgettext("bot", "Easy bot"),
        "normal": pgettext("bot", "Normal bot"),
        "hard": pgettext("bot", "Hard bot"),
        "classic": pgettext("bot", "Classic bot"),
    }
    return {bot: name for bot, name in names.items() if bot in BOTS}


def slot_row(
    theme: Theme,
    slots: Sequence[Slot],
    index: int,
    change: Callable[[int, Slot], None],
    size: float,
) -> Widget:
    """One opponent of an Instant Action battle."""
    slot = slots[index]
    who: dict[tuple[Occupant, str | None], str] = (
        {("empty", None): pgettext("seat", "Empty")} if index else {}
    )
    who |= {("bot", bot): name for bot, name in bot_names().items()}
    who["human", None] = pgettext("seat", "Human")
    if may_hold_sentry(theme, index):
        who["sentry", None] = choice_name(theme, SENTRY)

    def seat(choice: tuple[Occupant, str | None]) -> None:
        change(index, replace(slot, occupant=choice[0], bot=choice[1]))

    occupant = Choice(f"seat-{index}", who, (slot.occupant, slot.bot), seat)
    race = race_choice(theme, slot, index, change)
    return Row(slot_face(theme, slot, size), occupant.growing(), race.growing(), gap=6)


def slot_face(theme: Theme, slot: Slot, size: float) -> Widget:
    if slot.occupant == "empty":
        return Centre(Icon("hex", "edge", size * 0.7), size).sized(size, size)
    return portrait(theme, SENTRY if slot.occupant == "sentry" else slot.race, size)


def no_captain(slot: Slot) -> str | None:
    return None if slot.occupant in ("bot", "human") else _("There is no captain in this seat.")


def race_choice(
    theme: Theme, slot: Slot, index: int, change: Callable[[int, Slot], None]
) -> Widget:
    races = {choice: choice_name(theme, choice) for choice in theme.choices}
    return Choice(
        f"seat-{index}-race",
        {slot.race: "–"} if no_captain(slot) else races,
        slot.race,
        lambda race: change(index, replace(slot, race=race)),
        why_not=no_captain(slot),
    )


def battle_options(teams: bool, pixel_perfect: bool, change: Callable[..., None]) -> list[Widget]:
    return [
        Switch(
            "teams",
            teams,
            lambda on: change(teams=on),
            _("Team game"),
            tip=_("Ships of one race fight together."),
        ),
        Switch(
            "pixel-perfect",
            pixel_perfect,
            lambda on: change(pixel_perfect=on),
            _("Pixel-perfect hits"),
            tip=_("Shots must touch a ship's shape, not just its box."),
        ),
    ]


def give_up_question(start: Callable[[], None]) -> Question:
    text = msg("A battle is under way. Starting a new one gives it up.")
    return Question(msg("Start a new battle?"), text, msg("Start"), start)
