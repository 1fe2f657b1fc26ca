"""Fills a server's database for its benchmark, by the code that the server itself uses.

A few matches are played through beforehand. Each table is one of them at some stage, with the same
luck, so that its players can go on from a script and need no time to think.
"""

from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from spacewar_arcade.content.library import Library
from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.engine.match import Match
from spacewar_arcade.games.registry import TURN_GAMES
from spacewar_arcade.games.spacewar.api import Order
from spacewar_arcade.games.spacewar.rules.geometry.field import distance
from spacewar_arcade.net import protocol
from spacewar_arcade.net.hosting.referee import told_of_move
from spacewar_arcade.net.hosting.seating import HostedSeat, Seating
from spacewar_arcade.net.hosting.table import new_token
from spacewar_arcade.net.serving import chores
from spacewar_arcade.net.serving.database import Database
from spacewar_arcade.net.serving.stored_table import StoredTable
from spacewar_arcade.storage.codec import to_json
from spacewar_arcade.storage.folders import Folders

_LONG_THEME = "version: 1\nextends: frontier\nname: Long\nrules: {turn: {limit: 2000}}\n"


@dataclass(frozen=True)
class Sample:
    """A match that has been played through."""

    rules: chores.CheckedRules
    made: chores.NewMatch
    scripts: list[list[Any]]  # each seat's moves, as JSON data


@dataclass(frozen=True)
class ScriptedSeat:
    token: str
    script: list[Any]
    kind: str  # the line of the report that its moves go to


def _next_move(match: Match, seat: int, is_long: bool) -> Any:
    seen = match.observe(seat)
    if not is_long:
        return choice_of(match.game.bot(match.game.usual_bot), seen, match.bot_random(seat))
    # The ship moves as little as it can and holds its fire, so that the battle lasts.
    here = seen.ships[seat].position.at
    return Order(min(seen.helm("none").flights, key=lambda at: distance(here, at)))


class Filler:
    def __init__(self, home: Path) -> None:
        (home / "themes/long").mkdir(parents=True)
        (home / "themes/long/theme.yaml").write_text(_LONG_THEME, "utf-8")
        self._roots = Library.of(Folders.under(home)).roots
        self.database = Database(home / "server", keep_seconds=30 * protocol.DAY)
        self.rng = Random(1)

    def sample(self, game_id: str, has_bot: bool = False, is_long: bool = False) -> Sample:
        game = TURN_GAMES[game_id]
        second = HostedSeat("guest", "Bo", is_ready=True)
        if has_bot:
            second = HostedSeat("bot", bot=game.usual_bot)
        options = {"theme": "long" if is_long else "frontier"} if game_id == "spacewar" else {}
        chairs = [HostedSeat("guest", "Ada", is_ready=True), second]
        table_rules = chores.TableRules(game, self._roots, pack="")
        rules = chores.check_rules(table_rules, Seating(game_id, "", "", 0, chairs, dict(options)))
        assert isinstance(rules, chores.CheckedRules), rules
        made = chores.make_match(table_rules, rules.plan, previous_setup=None)
        assert isinstance(made, chores.NewMatch), made
        match = made.match
        scripts: list[list[Any]] = [[], []]
        while not match.outcome:
            seat = min(match.to_act)
            move = _next_move(match, seat, is_long)
            match.play(seat, move)
            scripts[seat].append(to_json(game.rules.move_type, move))
        return Sample(rules, made, scripts)

    def add(self, sample: Sample, kind: str, moves: int = 0) -> list[ScriptedSeat]:
        """Adds a table at which that many moves have been made. Returns its guests' seats."""
        plan = deepcopy(sample.rules.plan)
        plan.code = new_token().upper()
        seats = []
        for chair, script in zip(plan.chairs, sample.scripts, strict=True):
            if chair.occupant == "guest":
                chair.token = new_token()
                seats.append(ScriptedSeat(chair.token, script, kind))
        played = sample.made.match
        match = Match(played.game, played.setup, played.players, played.seed, names=played.names)
        row = self.database.row(self.database.add_table(plan, address=plan.code))
        assert row
        stored = StoredTable(self.database, played.game, row)
        stored.save_rules(sample.rules.offer, pack="")
        stored.begin(match, sample.made.catalogs)
        for index, entry in enumerate(played.log[:moves]):
            match.play(entry.seat, entry.move)
            told = {seat: told_of_move(match, seat, index) for seat in range(len(seats))}
            stored.save_move(match, {seat: text for seat, text in told.items() if text})
        return seats
