"""The widget kit. arcade.gui supplies the events, and the canvas does the painting."""

from spacewar_arcade.ui.widgets.base import Control, Widget, window
from spacewar_arcade.ui.widgets.buttons import Button, CardButton
from spacewar_arcade.ui.widgets.display import Bar, Icon, Label, Painted, Picture, Rule, heading
from spacewar_arcade.ui.widgets.inputs import Choice, Scrubber, Slider, Switch, field
from spacewar_arcade.ui.widgets.layout import Centre, Column, OneOf, Panel, Row, Space, rows_of
from spacewar_arcade.ui.widgets.scroll import Scroll
from spacewar_arcade.ui.widgets.strip import Keycap, Strip
from spacewar_arcade.ui.widgets.text_buffer import TextBuffer
from spacewar_arcade.ui.widgets.text_field import TextField

__all__ = [
    "Bar",
    "Button",
    "CardButton",
    "Centre",
    "Choice",
    "Column",
    "Control",
    "Icon",
    "Keycap",
    "Label",
    "OneOf",
    "Painted",
    "Panel",
    "Picture",
    "Row",
    "Rule",
    "Scroll",
    "Scrubber",
    "Slider",
    "Space",
    "Strip",
    "Switch",
    "TextBuffer",
    "TextField",
    "Widget",
    "field",
    "heading",
    "rows_of",
    "window",
]
