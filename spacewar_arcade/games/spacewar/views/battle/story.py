"""Decides when a battle's scenes are shown.

A scene opens as a dialog. A remark, which is one line with no speaker or picture, is too slight to
stop the game for: it stands over the field until the player begins an order.
"""

from collections.abc import Sequence
from functools import partial

from spacewar_arcade.games.spacewar.rules.data.scenes import SceneLine, Speaker
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.views.scene import SceneDialog
from spacewar_arcade.i18n import _
from spacewar_arcade.ui.render.fonts import SMALL
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Button, Label, Widget


def speakers_in(seen: Observation) -> dict[str, Speaker]:
    return seen.theme.speakers | (seen.mission.speakers if seen.mission else {})


def is_remark(lines: Sequence[SceneLine]) -> bool:
    return len(lines) == 1 and not (lines[0].speaker or lines[0].picture)


def latest_scene(seen: Observation, turns: Sequence[Turn]) -> tuple[SceneLine, ...]:
    return next((turn.said for turn in reversed(turns) if turn.said), seen.opening)


class Storyteller:
    """Remembers what has been told. The turns before `seen` count as told."""

    def __init__(self, seen: Observation) -> None:
        self._first_turn = seen.turn
        # Each line is kept with its turn, since in hot seat a player may learn of one more later.
        self._told: set[tuple[int, SceneLine]] = set()
        self._dismissed: set[tuple[int, int]] = set()  # Remarks, by the seat and the coming turn.

    def take_untold(self, seen: Observation, turns: Sequence[Turn]) -> list[SceneLine]:
        """Returns the lines that are due in a dialog, and counts them as told."""
        scenes = {0: seen.opening}
        scenes |= {turn.number: turn.said for turn in turns if turn.number >= self._first_turn}
        untold = []
        for number, lines in scenes.items():
            # After the last turn no field is left for a remark to stand over.
            is_last_word = seen.outcome and number == seen.turn - 1
            if is_last_word or not is_remark(lines):
                untold += [line for line in lines if (number, line) not in self._told]
                self._told |= {(number, line) for line in lines}
        return untold

    def remark(self, seen: Observation, turns: Sequence[Turn], coming: int) -> SceneLine | None:
        """Returns what was remarked just before the `coming` turn, unless it was dismissed."""
        lines = next((turn.said for turn in turns[-2:] if turn.number == coming - 1), seen.opening)
        if is_remark(lines) and (seen.seat, coming) not in self._dismissed:
            return lines[0]
        return None

    def dismiss_remark(self, seen: Observation) -> None:
        self._dismissed.add((seen.seat, seen.turn))


def open_scene(screen: Screen, seen: Observation, lines: Sequence[SceneLine]) -> None:
    screen.open(SceneDialog(lines, speakers_in(seen)))


def latest_words(screen: Screen, seen: Observation, turns: Sequence[Turn]) -> list[Widget]:
    """Returns the latest remark, or a button that shows the latest scene again."""
    lines = latest_scene(seen, turns)
    if not lines:
        return []
    if is_remark(lines):
        return [Label(_("“{quote}”", quote=lines[0].say), SMALL, "warning")]
    again = partial(open_scene, screen, seen, lines)
    return [Button("scene-again", _("Read the scene again"), again, icon="replay", small=True)]
