"""The frame that menu screens share: a heading, a body and the strip."""

from spacewar_arcade.i18n import _
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.render.fonts import HEADING, TITLE
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Button, Centre, Column, Label, Row, Strip, Widget


def page(
    screen: Screen,
    title: object,
    body: Widget,
    prompt: object,
    *actions: Widget | None,
    verbatim: bool = False,
) -> Widget:
    """Lays a menu screen out. `actions` stand at the right of the heading."""
    compact = screen.is_compact
    heading = Row(
        Button("back", "", screen.back, icon="left", tip=_("Back")),
        Label(title, HEADING if compact else TITLE, lines=1, verbatim=verbatim).growing(),
        *actions,
        Button("help", "", screen.window.open_help, icon="help", tip=_("Help")),
        gap=1.5 * GAP,
    )
    space = GAP if compact else 2 * GAP
    content = Column(heading, body.growing(), gap=space, pad=1.5 * space)
    centred = Centre(content, width=1100, height=680)
    return Column(centred.growing(), Strip(prompt, keys.menu_keys()), gap=0)
