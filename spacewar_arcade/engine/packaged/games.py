"""Makes the engine's `Game` from a package's description of one."""

import os
from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import Annotated, Any

from pydantic import Field, create_model

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.bot_registry import BotRegistry
from spacewar_arcade.engine.game import Game, MatchRequest, TurnGame
from spacewar_arcade.engine.info import GameInfo
from spacewar_arcade.engine.options import (
    NOBODY,
    Flag,
    Line,
    MatchOptions,
    Offer,
    Options,
    seat,
)
from spacewar_arcade.engine.outside_bots.places import place_of_function
from spacewar_arcade.engine.packaged.contract import (
    GameDescription,
    RealTimeGame,
    Seen,
    TurnBasedGame,
)
from spacewar_arcade.engine.packaged.parts import PackagedHosting, PackagedRecord, PackagedScoring
from spacewar_arcade.engine.packaged.rules import PackagedRules, Position, Setup
from spacewar_arcade.engine.packaged.texts import as_message
from spacewar_arcade.engine.packaged.variants import STANDARD, Variants
from spacewar_arcade.engine.rules import Seat
from spacewar_arcade.engine.tally import games_played, games_won
from spacewar_arcade.i18n import Message, msg, pmsg
from spacewar_arcade.storage import plugins
from spacewar_arcade.storage.scores import Scores

RANDOM_BOT = "random"
MOST_PLAYERS = 4
STOCK_CARDS = 4  # This many pictures stand in for those of games that bring none.
_BOT_TITLES = {
    RANDOM_BOT: pmsg("bot", "Random bot"),
    "easy": pmsg("bot", "Easy bot"),
    "normal": pmsg("bot", "Normal bot"),
    "hard": pmsg("bot", "Hard bot"),
}
_RULES_FIELD: Any = (
    Annotated[str, Flag(msg("A rule file’s id.")), Line(msg("Rules"))],
    Field(STANDARD, description="A variant's id."),
)


def random_bot(seen: Seen, rng: Random) -> Any:
    return rng.choice(seen.moves)


def _card_picture(game_id: str, data: Path | None) -> str:
    for suffix in (".png", ".jpg"):
        name = f"assets/images/cards/{game_id}{suffix}"
        if data and os.path.isfile(data / name):
            return name
    # They are dealt in the launcher's order, so that neighbours differ.
    earlier = [entry for entry in plugins.installed(plugins.GAMES_GROUP) if entry.name < game_id]
    number = len(earlier) % STOCK_CARDS + 1
    return f"assets/images/cards/stock/{number}.jpg"


def _games_played(scores: Scores, game_id: str) -> Message | None:
    return games_played(scores.results_without_detail(game_id))


class PackagedGame(Game[Any, Setup]):
    """What both kinds of game have. `data` is the package's folder of content, if it has one."""

    def __init__(self, game_id: str, description: GameDescription, data: Path | None) -> None:
        self.description = description
        self.variants = Variants(game_id, description.variant)
        self.kinds = (self.variants.kind,)
        self.record = PackagedRecord(self.variants)
        self.info = GameInfo(
            id=game_id,
            title=as_message(description.title),
            pitch=as_message(description.pitch),
            picture=_card_picture(game_id, data),
            options=self.options,
            sim_bots=self._sim_bots(),
            record_line=games_won if self._has_opponents() else _games_played,
        )

    def _sim_bots(self) -> str:
        return ""

    def _has_opponents(self) -> bool:
        return False

    def check(self, library: Library, options: Any, players: int | None = None) -> None:
        self.variants.load(library, options.rules)

    def __reduce__(self) -> tuple[Callable[[str], Any], tuple[str]]:
        # Its models are made at run time and cannot be pickled, so another process loads its own.
        return resolve_name(f"{__package__}.loading:installed_game"), (self.id,)


class PackagedRealTimeGame(PackagedGame):
    def __init__(self, game_id: str, description: RealTimeGame, data: Path | None) -> None:
        self.options = create_model("RealTimeOptions", __base__=Options, rules=_RULES_FIELD)
        super().__init__(game_id, description, data)


def _bot_registry(description: TurnBasedGame) -> BotRegistry:
    bots = {RANDOM_BOT: random_bot, **description.bots}
    entries = {name: (_BOT_TITLES.get(name, Message(name)), "") for name in bots}
    registry = BotRegistry(**entries)
    for name, bot in bots.items():
        place = place_of_function(bot)
        if place and bot is not random_bot:  # It then runs where it can be ended if it hangs.
            registry.put_place(name, place)
        else:
            registry[name] = bot
    return registry


def _match_options(description: TurnBasedGame, usual_bot: str) -> type[MatchOptions]:
    """At first one person plays against as few bots as the game allows, but at least one."""
    least, most = description.players
    taken = min(max(least, 2), most)
    fields: dict[str, Any] = {"rules": _RULES_FIELD}
    for number in range(2, MOST_PLAYERS + 1):
        fields[f"seat_{number}"] = (str, seat(usual_bot if number <= taken else NOBODY))
    options = create_model("TurnBasedOptions", __base__=MatchOptions, **fields)
    options.bots = _bot_registry(description)
    return options


class PackagedTurnGame(PackagedGame, TurnGame[Any, Setup, Position, Any, Seat, Seen]):
    rules: PackagedRules
    scoring = PackagedScoring()

    def __init__(self, game_id: str, description: TurnBasedGame, data: Path | None) -> None:
        least, most = description.players
        self.seats = range(least, most + 1)
        self.rules = PackagedRules(description.rules, description.variant)
        self.usual_bot = next(iter(description.bots), RANDOM_BOT)
        if "normal" in description.bots:
            self.usual_bot = "normal"
        self.options = _match_options(description, self.usual_bot)
        super().__init__(game_id, description, data)
        self.hosting = PackagedHosting(self.variants)

    def _sim_bots(self) -> str:
        rivals = len(self.options().taken) - 1
        return ",".join([self.usual_bot] + [RANDOM_BOT] * rivals)

    def _has_opponents(self) -> bool:
        return self.seats[-1] > 1

    def offer(self, library: Library, options: Any) -> tuple[Any, Offer]:
        chosen, titles = self.variants.offer(library, options.rules)
        return options.but(rules=chosen), {"rules": titles}

    def setup(self, request: MatchRequest[Any, Setup]) -> Setup:
        players = len(request.options.taken)
        if players not in self.seats:
            raise self.wrong_count()
        variant_id = self.variants.known_id(request.library, request.options.rules)
        return Setup(variant_id, self.variants.load(request.library, variant_id), players)
