"""The help dialog: the screen's own pages, then the keys that work everywhere."""

from functools import partial

from spacewar_arcade.i18n import _
from spacewar_arcade.ui import bindings, keys
from spacewar_arcade.ui.dialogs.common import frame
from spacewar_arcade.ui.help_page import Page, Topic
from spacewar_arcade.ui.render.fonts import BODY
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Dialog
from spacewar_arcade.ui.widgets import Button, Column, Icon, Keycap, Label, Row, Scroll, Widget


def _everywhere() -> Page:
    return Page(
        _("Everywhere"),
        keys=(
            (keys.ARROWS, _("Move between controls, or change the one you are on.")),
            (keys.tab(), _("Go to the next control.")),
            (keys.enter(), _("Press the control you are on.")),
            (keys.escape(), _("Go back, or pause a game.")),
            (f"F1  {keys.with_control('I')}", _("Open this help.")),
            (f"F7  {keys.with_control('K')}", _("Switch speech on or off.")),
            (f"F5  {keys.with_control('R')}", _("Read all content again.")),
            (f"F11  {keys.with_control('F')}", _("Switch full screen on or off.")),
            (f"F12  {keys.with_control('P')}", _("Save a screenshot.")),
        ),
    )


def _controller(setting: str) -> Page:
    def labels(*jobs: str) -> str:
        return " ".join(bindings.button_label(setting, job) for job in jobs)

    return Page(
        _("Controller"),
        keys=(
            (keys.ARROWS, _("The pad and the left stick move as the arrows do.")),
            (
                labels("a"),
                _("Press the control you are on. On a text field, it opens letters to pick."),
            ),
            (labels("b"), _("Go back, or pause a game.")),
            (labels("x"), _("Take back a step or a letter.")),
            (
                labels("leftshoulder", "rightshoulder"),
                _("Go to the control before, or to the next."),
            ),
            (
                labels("y", "lefttrigger", "righttrigger"),
                _("These are each game’s own. The strip at the bottom names them."),
            ),
        ),
    )


def topic_row(topic: Topic) -> Widget:
    text = Column(Label(topic.title, BODY.strong), Label(topic.text, ink="muted"), gap=2)
    return Row(Icon(topic.icon, "accent", 22), text.growing(), gap=1.5 * GAP, align="top")


def _key_rows(page: Page) -> list[Widget]:
    """Returns a row for each of the page's keys, with the descriptions lined up."""
    caps = [Keycap(name) for name, _does in page.keys]
    widest = max((cap.wanted_width() for cap in caps), default=0)
    return [
        Row(Row(cap).sized(widest + GAP), Label(does).growing())
        for cap, (_name, does) in zip(caps, page.keys, strict=True)
    ]


class HelpDialog(Dialog):
    width = 780
    height = 440

    def __init__(self) -> None:
        super().__init__()
        self.page = 0
        self.layer.focus_key = "page-0"

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.screen.refresh()

    def build(self) -> Widget:
        pages = [*self.screen.help_pages(), _everywhere()]
        if self.screen.window.controllers.are_plugged_in:
            pages.append(_controller(self.screen.window.home.display.values.own_buttons))
        tabs = [
            Button(f"page-{n}", page.title, partial(self._turn_to, n), selected=n == self.page)
            for n, page in enumerate(pages)
        ]
        page = pages[self.page]
        topics = [topic_row(topic) for topic in page.topics]
        text = Scroll(f"text-{self.page}", *topics, *_key_rows(page), gap=1.5 * GAP)
        body = Row(Scroll("pages", *tabs).sized(176), text.growing(), gap=3 * GAP, align="fill")
        return frame(self, _("Help"), body.growing())
