"""The widget kit. arcade.gui carries the tree, events and states; the canvas does the painting."""

from spacewar_arcade.ui.widgets.base import Control, Widget
from spacewar_arcade.ui.widgets.buttons import Button, Tile
from spacewar_arcade.ui.widgets.display import Bar, Icon, Label, Painted, Picture, Rule
from spacewar_arcade.ui.widgets.inputs import Choice, Slider, Switch, field
from spacewar_arcade.ui.widgets.layout import Centre, Column, Panel, Row, Space
from spacewar_arcade.ui.widgets.scroll import Scroll
from spacewar_arcade.ui.widgets.strip import Keycap, Strip

__all__ = [
    "Bar",
    "Button",
    "Centre",
    "Choice",
    "Column",
    "Control",
    "Icon",
    "Keycap",
    "Label",
    "Painted",
    "Panel",
    "Picture",
    "Row",
    "Rule",
    "Scroll",
    "Slider",
    "Space",
    "Strip",
    "Switch",
    "Tile",
    "Widget",
    "field",
]
