"""A mission's briefing: beside the field before the first orders, and later on request."""

from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.views.objectives import Objectives
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.render.fonts import BODY, SMALL, Type
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Label, Rule, Scroll, Widget


def _story(seen: Observation, font: Type) -> list[Widget]:
    assert seen.mission
    return [Label(text, font) for text in seen.mission.text or [seen.mission.brief] if text]


def briefing_rows(seen: Observation) -> list[Widget]:
    assert seen.mission
    name = Label(seen.mission.name, BODY.strong, "accent")
    return [name, *_story(seen, SMALL), *Objectives.of(seen).medals()]


class BriefingDialog(Dialog):
    width = 520

    def __init__(self, seen: Observation) -> None:
        super().__init__()
        self._seen = seen

    def build(self) -> Widget:
        seen = self._seen
        assert seen.mission
        rows = [*_story(seen, BODY), Rule(), *Objectives.of(seen).rows()]
        return frame(self, seen.mission.name, Scroll("briefing", *rows, gap=6))
