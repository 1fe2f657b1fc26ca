from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from spacewar_arcade.engine.background import finish
from spacewar_arcade.engine.bots import play_out
from spacewar_arcade.engine.match import Match
from spacewar_arcade.engine.rules import Player
from spacewar_arcade.games.spacewar.bots.guessing.tracking import whereabouts
from spacewar_arcade.games.spacewar.game import GAME as SPACEWAR
from spacewar_arcade.games.spacewar.options import BOTS
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.geometry.field import Hex, distance
from spacewar_arcade.games.spacewar.rules.state import Action, Order
from spacewar_arcade.games.spacewar.rules.turns import RULES
from tests.helpers import match_of, setup_of, ship, state_of

CAPTAINS = pytest.mark.parametrize("bot", ["easy", "normal", "hard"])


def orders(bot, state, count=20):
    return [finish(BOTS[bot](RULES.observe(state, 0), Random(n))) for n in range(count)]


def random_turns(bot, state, count=20):
    """The bot's orders, fought against ships that fly at random and hold their fire."""
    rng = Random(1)
    for order in orders(bot, state, count):
        helms = (RULES.observe(state, s).helm(Action.PHASERS) for s in range(1, len(state.ships)))
        others = [Order(rng.choice(helm.flights)) for helm in helms]
        yield fight(state, [order, *others])[0].ships


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_it_leads_a_ship_that_must_move(bot):
    # In a corner at top speed, the enemy is sure to leave the place where it is.
    state = state_of(ship("plain", (1, 8)), ship("plain", (1, 1), speed=5))
    rng, naive = Random(0), 0
    for _ in range(40):
        away = Order(rng.choice(RULES.observe(state, 1).helm(Action.NONE).flights))
        straight = Order(Hex(1, 8), Action.TORPEDO, Hex(1, 1))
        naive += fight(state, [straight, away])[0].ships[0].tally.use("torpedo").hits
    led = sum(use.hits for s in random_turns(bot, state, 40) for use in s[0].tally.uses.values())
    assert led > naive


@CAPTAINS
def test_it_picks_the_weapon_that_suits_its_ship(bot):
    for stats, weapon in (({"phasers": 100}, Action.PHASERS), ({"torpedo": 120}, Action.TORPEDO)):
        state = state_of(ship("plain", (7, 3), **stats), ship("plain", (7, 7)))
        assert Counter(order.action for order in orders(bot, state))[weapon] >= 18


@CAPTAINS
def test_it_spares_an_ally_in_the_line_of_fire(bot):
    fleet = (
        ship("plain", (7, 2), speed=3),
        ship("plain", (7, 4), engine=0),
        ship("healer", (7, 8), engine=0),
    )
    tallies = [ships[0].tally for ships in random_turns(bot, state_of(*fleet, teams=True))]
    assert (
        sum(tally.friendly_fire for tally in tallies) == 0 < sum(tally.dealt for tally in tallies)
    )


@pytest.mark.parametrize("bot", ["normal", "hard"])
def test_it_keeps_clear_of_a_ram_or_a_blast_that_would_kill_it(bot):
    state = state_of(ship("plain", (7, 5), shields=5), ship("plain", (7, 6), shields=5, engine=0))
    turns = list(random_turns(bot, state))
    assert all(ships[0].alive for ships in turns)
    assert sum(not ships[1].alive for ships in turns) >= 15


@CAPTAINS
@pytest.mark.parametrize("effect", [{"damage_taken": 0}, {"regeneration": 60}])
def test_it_uses_a_modded_ability_by_its_numbers(bot, effect):
    def idle_turns(ability):
        state = state_of(ship("armoured", (7, 4), shields=25), ship("plain", (7, 7)))
        theme = state.setup.theme
        abilities = {"ablative": theme.abilities["ablative"].model_copy(update=ability)}
        setup = replace(state.setup, theme=theme.model_copy(update={"abilities": abilities}))
        return sum(
            order.action == Action.NONE for order in orders(bot, replace(state, setup=setup))
        )

    assert idle_turns({"damage_taken": 1} | effect) >= idle_turns({"damage_taken": 1}) + 10


def test_a_cloaked_ship_is_tracked_from_its_last_sighting_and_any_glimpse():
    def guesses(action):
        ships = ship("plain", (7, 2), action=action, target=(7, 8)), ship("ghost", (7, 8), (7, 10))
        state = state_of(*ships)
        for seat, (*_, order) in enumerate(ships):
            state, _ = RULES.play(state, seat, order, Random(0))
        seen = RULES.observe(state, 0)
        return {guess.at for guess in whereabouts(seen, seen.ships[1], np.random.default_rng(0))}

    assert len(guesses("none")) > 5
    assert all(distance(Hex(7, 8), place) <= 4 for place in guesses("none"))
    assert guesses("phasers") == {(7, 10)}


def test_hard_mixes_its_choices():
    state = state_of(ship("plain", (5, 4), speed=3), ship("plain", (10, 8), speed=3))
    counts = Counter(order.destination for order in orders("hard", state, 30))
    assert len(counts) >= 6
    assert max(counts.values()) <= 12


@pytest.mark.parametrize("bot", ["normal", "hard"])
@pytest.mark.slow
def test_it_beats_the_classic_bot(bot):
    matches = [match_of("plain", "plain", seed=seed) for seed in range(8)]
    wins = sum(play_out(match, [BOTS[bot], BOTS["classic"]]).winners == (0,) for match in matches)
    assert wins >= 6


@pytest.mark.parametrize("size", [3, 40])
def test_bots_give_legal_orders_on_the_smallest_and_largest_field(size):
    setup = setup_of("phantom", "ghost", "racer", "sentry")
    rules = setup.theme.rules
    field = rules.field.model_copy(update={"rows": size, "columns": size})
    turn = rules.turn.model_copy(update={"limit": 3})
    theme = setup.theme.model_copy(
        update={"rules": rules.model_copy(update={"field": field, "turn": turn})}
    )
    bots = ["hard", "easy", "classic"]
    match = Match(SPACEWAR, replace(setup, theme=theme), map(Player, bots), 1)
    assert len(play_out(match, [BOTS[bot] for bot in bots]).scores) == 4
