"""The tutorial's lessons: missions that lie in no theme's folder, and so name their theme."""

from collections.abc import Sequence
from typing import Annotated, Literal

from spacewar_arcade.content.fields import Id, Names, Paragraphs, Words
from spacewar_arcade.content.library import Library, load_yaml
from spacewar_arcade.content.models import Model, body, validate
from spacewar_arcade.content.yaml.tree import locate
from spacewar_arcade.games.spacewar.content.missions import LoadedMission, checked_mission
from spacewar_arcade.games.spacewar.content.themes import load_theme
from spacewar_arcade.games.spacewar.rules.data.mission import NO_PILOT, PLAYER, Mission
from spacewar_arcade.games.spacewar.rules.data.numbers import Amount, Hexes, Place
from spacewar_arcade.games.spacewar.rules.data.theme import Theme
from spacewar_arcade.games.spacewar.rules.geometry.field import field_of
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.problems import InputError, ProblemError

PATTERN = "rules/spacewar/lessons/*.yaml"


class _LessonShip(Model):
    race: Id
    at: Place
    speed: Hexes = 0
    shields: Amount | None = None


class _FirstFormat(Model):
    """A lesson in the older format of `kind: lesson`, which is read as a mission."""

    title: Words
    text: Paragraphs
    task: Words
    praise: Words
    theme: Id
    you: _LessonShip
    rival: _LessonShip
    bot: Literal["drone", "classic", "easy", "normal", "hard"] = "drone"
    actions: Annotated[tuple[str, ...], Names]
    goal: Literal["beacon", "hit", "win"]
    beacon: Place | None = None

    def _drone_route(self, theme: Theme) -> list[Place]:
        """Returns a route along the drone's row: to the right end, to the left end, and back."""
        row, column = self.rival.at
        speed = self.rival.speed
        length = field_of(theme.rules.field).row_length(row)
        if speed == 0:
            return []
        stops = [stop for stop in range(1, length + 1) if (stop - column) % speed == 0]
        rightward = [stop for stop in stops if stop > column]
        leftward = reversed(stops[:-1])
        homeward = [stop for stop in stops[1:] if stop <= column]
        return [(row, stop) for stop in (*rightward, *leftward, *homeward)]

    def as_mission(self, theme: Theme) -> Mission:
        rival: dict[str, object] = {"pilot": self.bot}
        if self.bot == "drone":
            rival = {"pilot": NO_PILOT, "route": self._drone_route(theme), "patrols": True}
        goals = {
            "beacon": [{"ship": "you", "reaches": self.beacon or (0, 0)}],
            "hit": [{"hit": "rival"}],
        }
        ships = [
            dict(self.you, id="you", side=1, pilot=PLAYER),
            dict(self.rival, id="rival", side=2) | rival,
        ]
        same = {key: getattr(self, key) for key in ("text", "praise", "theme", "actions")}
        new = {
            "name": self.title,
            "brief": self.task,
            "ships": ships,
            "win": goals.get(self.goal, []),
        }
        return Mission.model_validate(same | new)


def read_lesson(library: Library, name: str) -> LoadedMission:
    tree = load_yaml(library, name)
    # A file that does not say its kind is told by its keys.
    is_mission = "ships" in tree
    if "kind" in tree:
        is_mission = str(tree["kind"]).lower() == "mission"
    found: Mission | _FirstFormat
    if is_mission:
        tree = body(tree, "mission")
        found = validate(tree, Mission, library)
    else:
        tree = body(tree, "lesson")
        found = validate(tree, _FirstFormat, library)
    try:
        if not found.theme:
            raise InputError(msg("“{key}” is missing", key="theme"))
        theme = load_theme(Library(library.roots, library.mounts), found.theme)
    except InputError as error:
        raise ProblemError(locate(tree, ["theme"]).problem(error.message)) from None
    mission = found if isinstance(found, Mission) else found.as_mission(theme)
    return checked_mission(
        library, tree, mission_id="", mission=mission, theme_id=found.theme, theme=theme
    )


def load_lessons(library: Library) -> Sequence[LoadedMission]:
    return [read_lesson(library, name) for name in library.names(PATTERN)]
