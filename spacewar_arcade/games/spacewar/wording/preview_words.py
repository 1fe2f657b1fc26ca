"""A preview in words: what you take, what you deal, and then what each plan brings."""

from dataclasses import dataclass

from spacewar_arcade.games.spacewar.foresight.digest import (
    FactSummary,
    damage_to,
    summaries_by_plan,
)
from spacewar_arcade.games.spacewar.foresight.happenings import Happening
from spacewar_arcade.games.spacewar.foresight.preview import PlanId, Preview, Span
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.wording.damage_log import Mood
from spacewar_arcade.games.spacewar.wording.goal_words import condition_text
from spacewar_arcade.games.spacewar.wording.labels import labelled, ship_name
from spacewar_arcade.games.spacewar.wording.status_marks import is_harmful, status_icon
from spacewar_arcade.i18n import _, join, number, percent, pmsg, signed

# Translators: the letters of a ship's three plans. Use the first three of your alphabet.
_LETTERS = (pmsg("plan", "A"), pmsg("plan", "B"), pmsg("plan", "C"))
# Lines come in this order of their kinds. Whatever is not named comes last.
_WEIGHTIEST = ("lost", "won", "destroyed", "lapsed", "met", "blocked", "hurt", "survives")
_MOST_SPOKEN = 3  # lines of each group

_Wording = tuple[str, Mood, str]  # a line's icon, its mood and its text


@dataclass(frozen=True)
class PreviewLine:
    icon: str
    mood: Mood
    text: str
    seat: int | None = None  # whose doing it is
    odds: str = ""  # its chance within its group. It is empty if it is sure.


@dataclass(frozen=True)
class PreviewWords:
    headlines: list[PreviewLine]  # what the player takes, and what the player deals
    groups: dict[PlanId | None, list[PreviewLine]]  # Those under None hold whatever the plans.


def plan_name(plan: PlanId) -> str:
    """Returns such as “3B”: the number that the ship wears, and a letter for its plan."""
    return number(plan.seat + 1) + str(_LETTERS[plan.number])


def plan_heading(seen: Observation, plan: PlanId) -> str:
    ship = seen.ships[plan.seat].identity.ship
    return _("If {ship} takes plan {name}:", ship=ship, name=plan_name(plan))


def one_of_its_plans(seen: Observation, seat: int) -> str:
    ship = seen.ships[seat]
    names = [plan_name(PlanId(seat, index)) for index in range(len(ship.plans))]
    return _("{ship} takes just one of {names}.", ship=ship.identity.ship, names=join(names))


def _amount(span: Span) -> str:
    if span.least == span.most:
        return number(span.most)
    return f"{number(span.least)}–{number(span.most)}"


class _PreviewWriter:
    def __init__(self, seen: Observation, preview: Preview) -> None:
        self._seen = seen
        self._preview = preview
        self._you = preview.seat
        self._is_rough = preview.is_rough

    def _is_ours(self, seat: int) -> bool:
        ships = self._seen.ships
        return seat < len(ships) and ships[seat].side == ships[self._you].side

    def _name(self, seat: int) -> object:
        """Returns a ship's name. One that is only spawned in this turn has none yet."""
        return ship_name(self._seen, seat) if seat < len(self._seen.ships) else "?"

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

    def with_causes(self, text: str, summary: FactSummary) -> str:
        names = dict.fromkeys(str(name) for name in map(self._cause, summary.causes) if name)
        return _("{name} ({text})", name=text, text=join(names)) if names else text

    def _harm(self, summary: FactSummary, amount: str) -> _Wording:
        seat = summary.fact.seat
        text = _("{ship} takes {damage}", ship=self._name(seat), damage=amount)
        if seat == self._you:
            text = _("You take {damage}", damage=amount)
        mood: Mood = "danger" if self._is_ours(seat) else "good"
        return "warning", mood, self.with_causes(text, summary)

    def _status(self, happening: Happening) -> _Wording:
        """Tells of a status. The mood says whether it is good for the player, whoever gets it."""
        status = self._seen.theme.abilities[happening.source]
        text = _("{ship} gets {name}", ship=self._name(happening.seat), name=status.name)
        if happening.seat == self._you:
            text = _("You get {name}", name=status.name)
        mood: Mood
        if self._is_ours(happening.seat):
            mood = "danger" if is_harmful(status) else "accent"
        else:
            mood = "good" if is_harmful(status) else "warning"
        return status_icon(status), mood, text

    def _spawn(self, happening: Happening) -> _Wording:
        text = _("{ship} appears", ship=self._seen.theme.race(happening.source).name)
        return "plus", "accent" if happening.kind == "new-ally" else "warning", text

    def _gain(self, happening: Happening, change: Span) -> _Wording:
        name = self._seen.variable_names[happening.source]
        changes = "…".join(map(signed, dict.fromkeys(change)))
        return "star", "warning", _("{name} {change}", name=name, change=changes)

    def _goal(self, happening: Happening) -> _Wording:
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

    def _about_you(self, happening: Happening, amount: str) -> _Wording:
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
            case "survives":
                return "shield", "warning", _("You survive with 0")
            case "blocked":
                terrain = self._seen.theme.terrain[happening.source].name
                text = _("{name} ({text})", name=_("Your shot is stopped"), text=terrain)
                return "minus", "warning", text
        return "minus", "warning", _("Your shot is stopped")

    def _about_another(self, happening: Happening, amount: str) -> _Wording:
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
            case "survives":
                return "shield", "warning", _("{ship} survives with 0", ship=ship)
        text = _("The shot from {ship} is stopped", ship=ship)
        return "shield", "warning" if is_ours else "good", text

    def line(self, summary: FactSummary) -> PreviewLine:
        happening = summary.fact
        amount = _amount(summary.amount)
        if happening.kind == "hurt":
            icon, mood, text = self._harm(summary, amount)
        elif happening.kind == "gain":
            icon, mood, text = self._gain(happening, summary.amount)
        elif happening.kind in ("met", "lapsed"):
            icon, mood, text = self._goal(happening)
        elif happening.kind == "status":
            icon, mood, text = self._status(happening)
        elif happening.kind in ("new-ally", "new-enemy"):
            icon, mood, text = self._spawn(happening)
        elif happening.seat == self._you:
            icon, mood, text = self._about_you(happening, amount)
        else:
            icon, mood, text = self._about_another(happening, amount)
        odds = ""
        if self._is_rough:
            odds = "?"
        elif summary.chance < 1:
            odds = percent(summary.chance)
        doer = happening.by
        if doer is not None and (doer == happening.seat or doer >= len(self._seen.ships)):
            doer = None
        return PreviewLine(icon, mood, text, doer, odds)

    def lines(self, summaries: list[FactSummary]) -> list[PreviewLine]:
        told = [summary for summary in summaries if self._is_worth_telling(summary.fact)]
        told.sort(key=lambda summary: self._weight(summary.fact))
        # A goal such as “Towline is destroyed” would repeat the line about the ship itself.
        unique = {(line.text, line.odds, line.seat): line for line in map(self.line, told)}
        return list(unique.values())

    def _is_worth_telling(self, happening: Happening) -> bool:
        if happening.kind == "gain":
            return happening.source in self._seen.variable_names
        # It is no news that enemies spoil each other's shots.
        seats = [happening.seat] if happening.by is None else [happening.seat, happening.by]
        return happening.kind != "shot-down" or any(map(self._is_ours, seats))

    def _weight(self, happening: Happening) -> tuple[int, bool, bool, bool]:
        """Sorts what concerns the player first: harm taken, harm done, and harm to allies."""
        kind = happening.kind
        return (
            _WEIGHTIEST.index(kind) if kind in _WEIGHTIEST else len(_WEIGHTIEST),
            happening.seat != self._you,
            happening.by != self._you,
            not self._is_ours(happening.seat),
        )

    def taken(self, only_harm: FactSummary | None) -> PreviewLine | None:
        """Sums up what happens to the player. It names the causes of a single sure harm."""
        preview = self._preview
        damage = damage_to(preview, [self._you])
        wreck_chance = preview.chance_of(Happening("destroyed", self._you))
        if wreck_chance == 1 and not preview.is_tentative:
            return PreviewLine("cross", "danger", _("You are destroyed"))
        if wreck_chance:
            odds = "" if preview.is_tentative else percent(wreck_chance)
            return PreviewLine("cross", "danger", _("You may be destroyed"), odds=odds)
        if not damage.most:
            return None
        text = _("You take {damage}", damage=_amount(damage))
        if not damage.least:
            text = _("You take up to {damage}", damage=damage.most)
        if only_harm:
            text = self.with_causes(text, only_harm)
        return PreviewLine("warning", "danger", text, odds="?" if self._is_rough else "")

    def dealt(self) -> PreviewLine | None:
        enemies = [ship.seat for ship in self._seen.ships if not self._is_ours(ship.seat)]
        damage = damage_to(self._preview, enemies, by=self._you)
        if not damage.most:
            return None
        text = _("You deal {damage}", damage=_amount(damage))
        if not damage.least:
            text = _("You deal up to {damage}", damage=damage.most)
        return PreviewLine("target", "good", text, odds="?" if self._is_rough else "")


def preview_words(seen: Observation, preview: Preview) -> PreviewWords:
    writer = _PreviewWriter(seen, preview)
    groups = summaries_by_plan(seen, preview)
    wreck = Happening("destroyed", preview.seat)
    own_harms = [
        summary
        for summaries in groups.values()
        for summary in summaries
        if summary.fact.kind == "hurt" and summary.fact.seat == preview.seat
    ]
    only_harm = None
    if len(own_harms) == 1 and own_harms[0] in groups[None] and not preview.chance_of(wreck):
        [only_harm] = own_harms
    headlines = list(filter(None, (writer.taken(only_harm), writer.dealt())))
    # What a headline has said in full is not said again.
    groups[None] = [each for each in groups[None] if each != only_harm and each.fact != wreck]
    lines = {plan: writer.lines(summaries) for plan, summaries in groups.items()}
    return PreviewWords(headlines, {plan: own for plan, own in lines.items() if own})


def _spoken(line: PreviewLine) -> str:
    return _("{name} ({text})", name=line.text, text=line.odds) if line.odds else line.text


def preview_in_brief(seen: Observation, preview: Preview) -> list[str]:
    """Returns a whole preview as a few sentences, to be heard."""
    words = preview_words(seen, preview)
    told = [_spoken(line) for line in words.headlines]
    for plan, lines in words.groups.items():
        facts = ", ".join(map(_spoken, lines[:_MOST_SPOKEN]))
        told.append(f"{plan_heading(seen, plan)} {facts}" if plan else facts)
    if not told:
        # Where orders are secret, “nobody is hurt” would be said of every hex, and be a guess.
        return [_("Nobody is hurt.")] if preview.is_certain else []
    if preview.is_certain and preview.danger.is_harmless:
        told.insert(len(words.headlines), _("You are not hurt."))
    return told


def caveats(seen: Observation, preview: Preview) -> list[str]:
    """Says what the preview cannot know."""
    sentences = []
    if preview.left_out:
        names = dict.fromkeys(str(ship_name(seen, seat)) for seat in preview.left_out)
        sentences.append(_("This leaves out what {names} will do.", names=join(names)))
    if preview.needs_luck:
        sentences.append(_("Some of this goes by chance, and may not happen."))
    if preview.may_meet_mines:
        sentences.append(_("There may be mines that you have not seen."))
    return sentences
