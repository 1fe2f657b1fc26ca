"""`normal` and `hard` use an effect where it wins, and leave it where it is useless."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from spacewar_arcade.api import GAMES, HUMAN, Match
from spacewar_arcade.engine.bots import choice_of
from spacewar_arcade.games.spacewar.api import Entrant, Hex, Order, load_theme, make_setup
from spacewar_arcade.games.spacewar.content.missions import load_mission
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.geometry.field import distance
from spacewar_arcade.games.spacewar.rules.state import Outfit, Status, Tally, WeaponUse
from tests.games.spacewar.conftest import TERRAIN

pytestmark = pytest.mark.parametrize("bot", ["normal", "hard"])

GAME = GAMES["spacewar"]
TRIES = 10
MOSTLY = 7  # of the tries; `normal` is meant to be a little careless
RARELY = 1
HERE, THERE = (7, 4), (7, 8)

THEME = """
name: Range
weapons:
  gun: {name: Gun, kind: beam, damage: 10}
  cannon: {name: Cannon, kind: beam, damage: 70, reload: 4}
  shell: {name: Shell, kind: projectile, damage: 70, speed: 1.5, reload: 4}
  dart: {name: Dart, kind: beam, damage: 1, effects: [{give: poison, turns: 3}]}
  shock: {name: Shock, kind: beam, damage: 1, effects: [{give: stunned, turns: 1}]}
  net: {name: Net, kind: beam, damage: 1, effects: [{give: snared, turns: 1}]}
  salve: {name: Salve, kind: beam, damage: 0, effects: [{repair: 30}]}
  tender: {name: Tender, kind: device, effects: [{repair: 30, to: allies, within: 3}]}
  hose: {name: Hose, kind: beam, damage: 1, effects: [{give: wet, turns: 3}]}
  spark: {name: Spark, kind: beam, damage: 10, effects: [{damage: 30, if: {has: wet}}]}
  bay: {name: Bay, kind: device, ammunition: 2, effects: [{spawn: drone, turns: 5}]}
  tube: {name: Tube, kind: device, ammunition: 2, effects: [{spawn: fish, pilot: seeker, turns: 2}]}
  sonar: {name: Sonar, kind: device, effects: [{give: listening, turns: 3}]}
  pump: {name: Pump, kind: device, effects: [{take: poison}]}
  crane: {name: Crane, kind: device, effects: [{reload: true}]}
  drill: {name: Drill, kind: device, effects: [{add: {ore: 1}}]}
  coil: {name: Coil, kind: device, effects: [{add: {charge: 1}}]}
  lance:
    name: Lance
    kind: beam
    damage: 1
    effects: [{damage: 80, if: {variable: charge, at_least: 2}}, {set: {charge: 0}}]
variables: {ore: {}, charge: {}}
abilities:
  poison: {name: Poison, when: always, triggers: [{after: turn, effects: [{damage: 12}]}]}
  stunned: {name: Stunned, when: always, disarms: true}
  snared: {name: Snared, when: always, engine: -20}
  wet: {name: Wet, when: always}
  listening: {name: Listening, when: always, sees: 12}
  veiled: {name: Veiled, when: always, cloak: true}
  fumes:
    name: Fumes
    when: always
    triggers: [{after: turn, effects: [{damage: 25, to: enemies, within: 3}]}]
  banner:
    name: Banner
    when: always
    triggers: [{after: turn, effects: [{damage: 25, to: allies, within: 3}]}]
  warhead:
    name: Warhead
    when: always
    triggers: [{after: collision, effects: [{damage: 60, to: other}, {damage: 99}]}]
races:
  boat: {name: Boat, picture: a.png, weapons: [gun]}
  hulk: {name: Hulk, picture: a.png, weapons: [gun], engine: 0}
  drone: {name: Drone, picture: a.png, weapons: [gun], shields: 20}
  fish: {name: Fish, picture: a.png, weapons: [], shields: 20, explosion: 0, abilities: [warhead]}
"""
MORE_TERRAIN = """
  crate: {name: Crate, symbol: "c", used_up: true, effects: [{repair: 50}]}
  race: {name: Race, symbol: "r", effects: [{push: 3, toward: east}]}
"""


class Scene:
    """A battle whose ships can be changed before a bot is asked for the first one's order."""

    def __init__(self, firing_range, bot):
        self.range = firing_range
        self.bot = bot
        firing_range.write("themes/range/theme.yaml", THEME + TERRAIN + MORE_TERRAIN.lstrip("\n"))

    def begin(self, *others, at=HERE, marks=None):
        """Each of the others is a race, a hex and a side. The bot's boat is on side 1."""
        self.range.map(marks or {})
        ships = [("boat", at, 1), *(others or [("hulk", THERE, 2)])]
        entrants = [Entrant(race, at=Hex(*at), speed=0, side=side) for race, at, side in ships]
        setup = make_setup(self.range.library, "range", entrants, map_id="field")
        self.match = Match(GAME, setup, [HUMAN] * len(ships), 1)

    def begin_mission(self, text):
        self.range.write("themes/range/missions/test.yaml", text)
        theme = load_theme(self.range.library, "range")
        setup = load_mission(self.range.library, "range", theme, "test").setup([""])
        self.match = Match(GAME, setup, [HUMAN] * len(setup.entrants), 1)

    def change(self, seat, **changes):
        ships = list(self.match.state.ships)
        ships[seat] = replace(ships[seat], **changes)
        self.match.state = replace(self.match.state, ships=tuple(ships))

    def fit(self, seat, *weapons, has=None):
        statuses = (Status(has),) if has else ()
        self.change(seat, outfit=Outfit(statuses, weapons))

    def make_wait(self, seat, weapon, turns):
        ready_on = self.match.state.turn + turns
        self.change(seat, tally=Tally(uses={weapon: WeaponUse(fired=1, ready_on=ready_on)}))

    def orders(self):
        seen = self.match.observe(0)
        return [choice_of(GAME.bot(self.bot), seen, Random(seed)) for seed in range(TRIES)]

    def uses_of(self, action):
        return Counter(order.action for order in self.orders())[action]

    def ends_within(self, hexes, place):
        return sum(distance(order.destination, Hex(*place)) <= hexes for order in self.orders())

    def turns(self):
        """Yields the ships after each try, in which the others stay or follow a known order."""
        state = self.match.state
        others = [
            ship.pursuit.order if ship.pursuit else Order(ship.position.at)
            for ship in state.ships[1:]
        ]
        for order in self.orders():
            after, _turn = fight(state, [order, *others])
            yield after.ships


@pytest.fixture
def scene(firing_range, bot):
    return Scene(firing_range, bot)


def test_it_poisons_unless_the_enemy_is_poisoned_already_or_one_shot_would_end_it(scene):
    scene.begin()
    scene.fit(0, "gun", "dart")
    assert sum(bool(ships[1].outfit.statuses) for ships in scene.turns()) >= MOSTLY
    scene.fit(1, "gun", has="poison")
    assert scene.uses_of("dart") <= RARELY
    scene.fit(1, "gun")
    scene.change(1, shields=5)
    assert scene.uses_of("dart") <= RARELY


def test_it_stuns_an_enemy_just_before_its_big_shot(scene):
    scene.begin()
    scene.fit(0, "gun", "shock")
    scene.fit(1, "cannon")
    scene.make_wait(1, "cannon", 1)
    assert scene.uses_of("shock") >= MOSTLY
    scene.make_wait(1, "cannon", 4)
    assert scene.uses_of("shock") <= RARELY


def test_it_pins_an_enemy_just_before_its_own_big_shot(scene):
    scene.begin(("boat", THERE, 2))
    scene.fit(0, "gun", "net", "shell")
    scene.fit(1)
    scene.make_wait(0, "shell", 1)
    assert scene.uses_of("net") >= MOSTLY
    scene.make_wait(0, "shell", 4)
    assert scene.uses_of("net") <= RARELY


@pytest.mark.parametrize("weapon", ["salve", "tender"])
def test_it_heals_an_ally_that_is_hurt(scene, weapon):
    scene.begin(("hulk", (4, 4), 1), ("hulk", THERE, 2))
    scene.fit(0, "gun", weapon)
    assert scene.uses_of(weapon) <= RARELY
    scene.change(1, shields=40)
    assert sum(ships[1].shields == 70 for ships in scene.turns()) >= MOSTLY


def test_it_takes_a_pickup_that_it_needs(scene):
    crate = (5, 3)
    scene.begin(marks={crate: "c"})
    assert scene.ends_within(0, crate) <= 3  # It is a hex like any other.
    scene.change(0, shields=40)
    assert scene.ends_within(0, crate) >= MOSTLY


def test_it_makes_for_a_pickup_that_is_several_turns_away(scene):
    scene.begin(("hulk", (7, 13), 2), at=(7, 9), marks={(7, 1): "c"})
    scene.change(0, shields=40)
    for _turn in range(5):
        scene.match.play(0, scene.orders()[0])
        scene.match.play(1, Order(Hex(7, 13)))
    assert scene.match.state.ships[0].shields == 90


def test_it_summons_a_drone_unless_there_is_no_room(scene, monkeypatch):
    scene.begin()
    scene.fit(0, "gun", "bay")
    assert scene.uses_of("bay") >= MOSTLY
    spawning = "spacewar_arcade.games.spacewar.rules.effects.spawning"
    monkeypatch.setattr(f"{spawning}.MOST_SPAWNED_AT_ONCE", 0)
    assert scene.uses_of("bay") == 0


def test_it_launches_a_seeker_only_if_that_can_get_there(scene):
    scene.begin()
    scene.fit(0, "gun", "tube")
    assert scene.uses_of("tube") >= MOSTLY
    scene.begin(("boat", THERE, 2))  # It would dodge the seeker, but cannot dodge the gun.
    scene.fit(0, "gun", "tube")
    assert scene.uses_of("tube") <= 3
    scene.begin(("hulk", (13, 13), 2), at=(1, 1))
    scene.fit(0, "gun", "tube")
    assert scene.uses_of("tube") == 0


def test_it_keeps_out_of_an_aura_but_not_out_of_one_that_spares_it(scene):
    scene.begin(("hulk", THERE, 2), at=(7, 6))
    scene.fit(1, has="fumes")
    assert scene.ends_within(3, THERE) == 0
    scene.fit(1, has="banner")
    assert scene.ends_within(3, THERE) >= 3


def test_it_brings_its_own_aura_to_the_enemy(scene):
    scene.begin(at=(7, 3))
    scene.fit(0, has="fumes")
    assert scene.ends_within(3, THERE) >= MOSTLY


def test_it_sets_up_a_combination_and_then_uses_it(scene):
    scene.begin()
    scene.fit(0, "gun", "hose")
    assert scene.uses_of("hose") <= RARELY  # Nothing that it carries gains by it.
    scene.fit(0, "spark", "hose")
    assert scene.uses_of("hose") >= MOSTLY
    scene.match.play(0, Order(Hex(*HERE), "hose", Hex(*THERE)))
    scene.match.play(1, Order(Hex(*THERE)))
    assert scene.uses_of("spark") >= MOSTLY


def test_it_dodges_a_seeker(scene):
    scene.begin(("hulk", (7, 6), 2))
    scene.fit(1, "tube")
    scene.match.play(0, Order(Hex(*HERE)))
    scene.match.play(1, Order(Hex(7, 6), "tube"))
    state = scene.match.state
    staying = [Order(Hex(*HERE)), Order(Hex(7, 6)), state.ships[2].pursuit.order]
    assert fight(state, staying)[0].ships[0].shields == 30
    assert all(ships[0].shields == 100 for ships in scene.turns())


def test_it_keeps_out_of_a_current_that_runs_onto_rocks(scene):
    currents = {(row, column): "r" for row in range(1, 14) for column in (5, 6)}
    rocks = {(row, 7): "=" for row in range(1, 14)}
    scene.begin(("hulk", (7, 12), 2), marks=currents | rocks)
    assert sum(ships[0].shields < 100 for ships in scene.turns()) <= RARELY


def test_it_listens_for_an_unseen_enemy(scene):
    scene.begin(("boat", THERE, 2))
    scene.fit(0, "gun", "sonar")
    assert scene.uses_of("sonar") <= RARELY
    scene.fit(1, "gun", has="veiled")
    scene.match.play(0, Order(Hex(*HERE)))
    scene.match.play(1, Order(Hex(*THERE)))
    assert scene.uses_of("sonar") >= MOSTLY


def test_it_ends_a_status_that_hurts_it(scene):
    scene.begin()
    scene.fit(0, "gun", "pump")
    assert scene.uses_of("pump") == 0
    scene.fit(0, "gun", "pump", has="poison")
    assert scene.uses_of("pump") >= MOSTLY


def test_it_reloads_a_weapon_that_it_would_wait_long_for(scene):
    scene.begin()
    scene.fit(0, "gun", "crane")
    assert scene.uses_of("crane") == 0
    scene.fit(0, "gun", "crane", "cannon")
    scene.make_wait(0, "cannon", 4)
    assert scene.uses_of("crane") >= MOSTLY


def test_it_charges_a_weapon_and_fires_when_that_is_full(scene):
    scene.begin()
    scene.fit(0, "gun", "coil", "lance")
    assert scene.uses_of("coil") >= MOSTLY
    scene.match.state = replace(scene.match.state, variables={"charge": 2})
    assert scene.uses_of("lance") >= MOSTLY


@pytest.mark.parametrize(("goal", "is_wanted"), [("win", True), ("lose", False)])
def test_it_raises_a_variable_only_if_that_wins(scene, goal, is_wanted):
    scene.begin_mission(f"""
name: Mining
ships:
  - {{race: boat, side: 1, at: [7, 4], pilot: player, weapons: [gun, drill]}}
  - {{race: hulk, side: 2, at: [7, 8], pilot: none}}
{goal}: {{variable: ore, at_least: 3}}
""")
    assert scene.uses_of("drill") == (TRIES if is_wanted else 0)


def test_it_commands_a_ship_that_it_has_spawned_in_a_mission(scene):
    scene.begin_mission("""
name: Escort
ships:
  - {race: boat, side: 1, at: [7, 4], pilot: player}
  - {race: hulk, side: 2, at: [7, 8], pilot: none, shields: 35}
events: [{turns: 0, effects: [{spawn: drone, pilot: player}]}]
limit: 3
""")
    while not scene.match.outcome:
        scene.match.play(0, choice_of(GAME.bot(scene.bot), scene.match.observe(0), Random(0)))
    assert scene.match.outcome.winners == (0,)  # One gun alone would need a fourth turn.
