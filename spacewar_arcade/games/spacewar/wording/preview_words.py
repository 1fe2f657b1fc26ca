"""A preview in words: one line for each thing that may happen, the weightiest first."""

from dataclasses import dataclass

from spacewar_arcade.games.spacewar.foresight.happenings import HARMS, Happening
from spacewar_arcade.games.spacewar.foresight.preview import PlanId, Preview, Prospect, Span
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.wording.damage_log import Mood
from spacewar_arcade.games.spacewar.wording.goal_words import condition_text
from spacewar_arcade.games.spacewar.wording.labels import action_icon, labelled
from spacewar_arcade.i18n import _, join, number, percent, signed

_LETTERS = "ABC"
# Lines come in this order of their kinds. Harms and whatever else is not named come last.
_WEIGHTIEST = ("lost", "won", "destroyed", "lapsed", "met")


@dataclass(frozen=True)
class PreviewLine:
    icon: str
    mood: Mood
    text: str
    seat: int | None  # whose doing it is
    odds: str  # the plans under which it happens, and its chance. It is empty if it is sure.


def plan_name(seen: Observation, plan: PlanId) -> str:
    """Returns such as “3B”: the number that the ship wears, and a letter for its plan."""
    spawning = seen.ships[plan.seat].identity.spawning
    seat = spawning.owner if spawning else plan.seat
    figure = "" if seat is None else number(seat + 1)
    return figure + _LETTERS[plan.number]


def _amount(span: Span) -> str:
    if span.least == span.most:
        return number(span.most)
    return f"{number(span.least)}–{number(span.most)}"


class _Teller:
    def __init__(self, seen: Observation, preview: Preview) -> None:
        self._seen = seen
        self._you = preview.seat
        self._is_rough = preview.is_rough

    def _is_ours(self, seat: int) -> bool:
        ships = self._seen.ships
        return seat < len(ships) and ships[seat].identity.side == ships[self._you].identity.side

    def _name(self, seat: int) -> object:
        """A ship that is only spawned in this turn has no name yet."""
        ships = self._seen.ships
        return ships[seat].identity.ship if seat < len(ships) else "?"

    def _cause(self, harm: Happening) -> object:
        theme = self._seen.theme
        if harm.kind in ("collision", "aground"):
            return _("Collision")
        if harm.kind == "explosion":
            return _("Explosion")
        if harm.kind == "terrain" and harm.source in theme.terrain:
            return theme.terrain[harm.source].name
        source = theme.weapons.get(harm.source) or theme.abilities.get(harm.source)
        return source.name if source else None

    def _harm(self, harm: Happening, amount: str) -> tuple[str, Mood, str]:
        text = _("{ship} takes {damage}", ship=self._name(harm.seat), damage=amount)
        if harm.seat == self._you:
            text = _("You take {damage}", damage=amount)
        if cause := self._cause(harm):
            text = labelled(cause, text)
        icon = action_icon(self._seen.theme, harm.source) if harm.kind == "weapon" else "warning"
        return icon, "danger" if self._is_ours(harm.seat) else "good", text

    def _gain(self, happening: Happening, change: Span) -> tuple[str, Mood, str]:
        name = self._seen.variable_names[happening.source]
        changes = "…".join(map(signed, dict.fromkeys(change)))
        return "star", "warning", _("{name} {change}", name=name, change=changes)

    def _goal(self, happening: Happening) -> tuple[str, Mood, str]:
        seen = self._seen
        assert seen.mission
        goal = seen.mission.conditions[happening.condition]
        names = [ship.identity.ship for ship in seen.seated_ships]
        text = condition_text(seen.theme, seen.mission, names, goal)
        if happening.kind == "lapsed":
            return "cross", "warning", labelled(_("Medal lost"), text)
        if goal in seen.mission.lose:
            return "cross", "danger", text
        if goal in seen.mission.win:
            return "flag", "good", text
        return "star", "good", labelled(_("Medal"), text)

    def _about_you(self, happening: Happening, amount: str) -> tuple[str, Mood, str]:
        match happening.kind:
            case "won":
                return "star", "good", _("You win")
            case "lost" if self._seen.mission:
                return "cross", "danger", _("You lose")
            case "lost":
                return "cross", "danger", _("The battle ends, and you do not win")
            case "destroyed":
                return "cross", "danger", _("You are destroyed")
            case "removed":
                return "flag", "warning", _("You leave the field")
            case "repair":
                return "plus", "good", _("You mend {damage}", damage=amount)
            case "push":
                return "speed", "warning", _("You are moved")
            case "shot-down":
                return "minus", "warning", _("Your shot is stopped")
        status = self._seen.theme.abilities[happening.source]
        return "star", "accent", _("You get {name}", name=status.name)

    def _about_another(self, happening: Happening, amount: str) -> tuple[str, Mood, str]:
        ship = self._name(happening.seat)
        is_ours = self._is_ours(happening.seat)
        match happening.kind:
            case "destroyed":
                return "cross", "danger" if is_ours else "good", _("{ship} is destroyed", ship=ship)
            case "removed":
                return "flag", "accent", _("{ship} leaves the field", ship=ship)
            case "repair":
                text = _("{ship} mends {damage}", ship=ship, damage=amount)
                return "plus", "good" if is_ours else "warning", text
            case "push":
                return "speed", "accent", _("{ship} is moved", ship=ship)
            case "shot-down":
                text = _("The shot from {ship} is stopped", ship=ship)
                return "shield", "warning" if is_ours else "good", text
        status = self._seen.theme.abilities[happening.source]
        return "star", "accent", _("{ship} gets {name}", ship=ship, name=status.name)

    def line(self, happening: Happening, prospect: Prospect) -> PreviewLine:
        amount = _amount(prospect.amount)
        if happening.kind in HARMS:
            icon, mood, text = self._harm(happening, amount)
        elif happening.kind == "gain":
            icon, mood, text = self._gain(happening, prospect.amount)
        elif happening.kind in ("met", "lapsed"):
            icon, mood, text = self._goal(happening)
        elif happening.seat == self._you:
            icon, mood, text = self._about_you(happening, amount)
        else:
            icon, mood, text = self._about_another(happening, amount)
        odds = ""
        if self._is_rough:
            odds = "(?)"
        elif prospect.chance < 1:
            names = [plan_name(self._seen, plan) for plan in prospect.plans]
            odds = "(" + "\N{NO-BREAK SPACE}".join([*names, percent(prospect.chance)]) + ")"
        doer = happening.by
        if doer is not None and (doer == happening.seat or doer >= len(self._seen.ships)):
            doer = None
        return PreviewLine(icon, mood, text, doer, odds)

    def is_worth_telling(self, happening: Happening, prospect: Prospect) -> bool:
        if happening.kind == "gain":
            return happening.source in self._seen.variable_names
        if happening.kind in HARMS:
            return prospect.amount.most > 0
        # It is no news that enemies spoil each other's shots.
        seats = [happening.seat] if happening.by is None else [happening.seat, happening.by]
        return happening.kind != "shot-down" or any(map(self._is_ours, seats))

    def weight(self, happening: Happening) -> tuple[int, bool, bool, bool, bool]:
        """Sorts what concerns the player first: harm taken, harm done, and harm to allies."""
        kind = happening.kind
        return (
            _WEIGHTIEST.index(kind) if kind in _WEIGHTIEST else len(_WEIGHTIEST),
            kind not in HARMS,
            happening.seat != self._you,
            happening.by != self._you,
            not self._is_ours(happening.seat),
        )


def preview_lines(seen: Observation, preview: Preview) -> list[PreviewLine]:
    teller = _Teller(seen, preview)
    happenings = [
        happening
        for happening, prospect in preview.prospects.items()
        if teller.is_worth_telling(happening, prospect)
    ]
    happenings.sort(key=teller.weight)
    lines = [teller.line(happening, preview.prospects[happening]) for happening in happenings]
    # A goal such as “Towline is destroyed” would repeat the line about the ship itself.
    return list({(line.text, line.odds, line.seat): line for line in lines}.values())


def doubts(seen: Observation, preview: Preview) -> list[str]:
    """Says what the preview cannot know."""
    sentences = []
    if preview.left_out:
        names = dict.fromkeys(str(seen.ships[seat].identity.ship) for seat in preview.left_out)
        sentences.append(_("This leaves out what {names} will do.", names=join(names)))
    if preview.needs_luck:
        sentences.append(_("Some of this goes by chance, and may not happen."))
    if preview.may_meet_mines:
        sentences.append(_("There may be mines that you have not seen."))
    return sentences
