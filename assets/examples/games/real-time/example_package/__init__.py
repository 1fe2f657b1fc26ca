"""What the arcade is told of this game. It must not import the view."""

from spacewar_arcade.kit import RealTimeGame, _

from .rules import Numbers

GAME = RealTimeGame(
    title=_("Example Title"),
    pitch=_("Roll, jump and gather the coins."),
    help=_("The arrows roll the ball, and Space jumps. Gather all coins before the time is up."),
    variant=Numbers,
    view="example_package.view:GameView",
)
