"""What the arcade is told of this game. It must not import the view."""

from spacewar_arcade.kit import TurnBasedGame, _

from .rules import GameRules, Numbers, normal_bot

GAME = TurnBasedGame(
    title=_("Example Title"),
    pitch=_("Take the last stone."),
    help=_("Take a few stones from the heap, by turns. Whoever takes the last one wins."),
    rules=GameRules(),
    variant=Numbers,
    bots={"normal": normal_bot},
    view="example_package.view:GameBoard",
)
