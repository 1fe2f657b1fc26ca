"""Each key of a weapon, a hull and a kind of terrain does what docs/themes.md says."""

import json
from dataclasses import replace

import pytest

from spacewar_arcade.api import ALL, ONLOOKER, IllegalMove
from spacewar_arcade.games.spacewar.api import Action, Hex, Order, Stats, distance, load_theme
from spacewar_arcade.games.spacewar.rules.events import Turn
from spacewar_arcade.games.spacewar.rules.observation import Observation
from spacewar_arcade.games.spacewar.rules.ships import arms, upgrades
from spacewar_arcade.storage.codec import to_json

BEAM, SHOT = "kind: beam, damage: 10", "kind: projectile, damage: 10, speed: 5"
MINE = "kind: mine, damage: 10, size: 8"
BOTH = pytest.mark.parametrize("gun", [BEAM, SHOT])
HERE = (7, 2)


def fire(target, at=HERE):
    return at, "gun", target


@BOTH
@pytest.mark.parametrize(
    "target", [(7, 6), (7, 7), (3, 4), (2, 4), (5, 5), (4, 5), (11, 2), (12, 2)]
)
def test_range_is_counted_in_hexes(firing_range, gun, target):
    firing_range.battle(f"{gun}, range: 4", HERE, target)
    assert firing_range.turn(fire(target))[1] == (
        90 if distance(Hex(*HERE), Hex(*target)) <= 4 else 100
    )


@pytest.mark.parametrize(
    ("arc", "target"),
    [("fore", (7, 12)), ("aft", (7, 1)), ("port", (1, 7)), ("Starboard", (13, 7))],
)
def test_arcs_go_by_this_turns_course(firing_range, arc, target):
    match = firing_range.battle(f"{BEAM}, arcs: {arc}", (7, 6), (1, 1))
    for other in {(7, 12), (7, 1), (1, 7), (13, 7)} - {target}:
        with pytest.raises(IllegalMove, match="does not point"):
            match.play(0, Order((7, 8), "gun", other))
    match.play(0, Order((7, 8), "gun", target))


def test_reloading_ammunition_and_a_weapon_that_is_not_aboard(firing_range):
    match = firing_range.battle(f"{BEAM}, reload: 2, ammunition: 2", HERE, (7, 6))
    was_ready = []
    for _turn in range(8):
        was_ready.append("gun" in match.observe(0).ready())
        if not was_ready[-1]:
            with pytest.raises(IllegalMove):
                match.play(0, Order(*fire((7, 6))))
        firing_range.turn(was_ready[-1] and fire((7, 6)))
    assert was_ready == [True, False, False, True] + [False] * 4
    with pytest.raises(IllegalMove, match="no weapon “torpedo”"):
        match.play(0, Order(HERE, Action.TORPEDO, (7, 6)))


def test_a_fan_spreads_and_does_not_shoot_itself_down(firing_range):
    fan = f"{SHOT}, shots: 3, spread: 120"
    firing_range.battle(fan, (7, 4), (7, 8), (3, 6), (11, 6), (5, 7))
    assert firing_range.turn(fire((7, 8), (7, 4))) == [100, 90, 90, 90, 100]
    firing_range.battle(f"{SHOT}, shots: 3, spread: 10", HERE, (7, 3))
    assert firing_range.turn(fire((7, 3))) == [100, 70]


@BOTH
def test_a_blast_hurts_around_a_ship_or_a_rock(firing_range, gun):
    firing_range.battle(f"{gun}, blast: 1", HERE, (7, 6), (6, 6), (7, 8))
    assert firing_range.turn(fire((7, 6))) == [100, 90, 90, 100]
    firing_range.battle(f"{gun}, blast: 1", HERE, (7, 7), marks={(7, 6): "#"})
    assert firing_range.turn(fire((7, 7))) == [100, 90]


@BOTH
@pytest.mark.parametrize(
    ("push", "marks", "others", "place", "shields"),
    [
        (2, {}, (), (7, 8), [100, 90]),
        (-2, {}, (), (7, 4), [100, 90]),
        (3, {(7, 8): "#"}, (), (7, 7), [100, 80]),
        (3, {}, [(7, 8)], (7, 7), [100, 80, 90]),
        (-9, {}, (), (7, 3), [90, 80]),
        (20, {(7, 13): "^"}, (), (7, 13), [100, 83]),
    ],
)
def test_a_push_moves_once_and_collides(firing_range, gun, push, marks, others, place, shields):
    pulses = ", pulses: 5" * (gun == BEAM)
    match = firing_range.battle(f"{gun}, push: {push}{pulses}", HERE, (7, 6), *others, marks=marks)
    assert (firing_range.turn(fire((7, 6))), match.state.ships[1].position.at) == (shields, place)


def test_a_mine_is_armed_from_the_next_turn_and_stays_until_it_is_touched(firing_range):
    match = firing_range.battle(MINE, (7, 4), (7, 6))
    assert firing_range.turn(((5, 4), "gun"), (7, 4)) == [100, 100]
    assert [mine.at for mine in match.observe(1).mines] == [(7, 4)]
    assert (firing_range.turn(), match.observe(1).mines) == ([100, 90], ())
    firing_range.turn(((3, 4), "gun"))
    firing_range.turn()
    assert firing_range.turn((5, 4)) == [90, 90]  # its own


@pytest.mark.parametrize(("knockout", "winners"), [("false", ()), ("true", (0,))])
def test_with_knockout_the_shot_that_lands_first_wins(firing_range, knockout, winners):
    more = f"rules: {{turn: {{knockout: {knockout}}}}}"
    match = firing_range.battle("kind: beam, damage: 60, pulses: 10", HERE, (7, 9), more=more)
    worn = (
        replace(ship, shields=left) for ship, left in zip(match.state.ships, (50, 10), strict=True)
    )
    match.state = replace(match.state, ships=tuple(worn))
    firing_range.turn(fire((7, 9)), fire(HERE, (7, 9)))
    assert match.outcome.winners == winners


def test_a_hull_has_its_own_figures_and_upgrades_reach_its_weapons(firing_range):
    hull = "shields: 70, engine: 2, speed_change: 1, size: 30"
    match = firing_range.battle(f"{SHOT}", HERE, (8, 9), hull=hull)
    helm, theme = match.observe(0).helm("none"), match.setup.theme
    assert (helm.fastest, match.state.ships[0].identity.stats.engine) == (1, 2)
    assert firing_range.turn(fire((7, 13))) == [70, 60]  # a small ship in that row is missed
    build = Stats(120, 20, 45, 6)
    assert upgrades.fitted(theme, "boat", build) == replace(build, shields=90, engine=3)
    assert arms.power(theme, build, theme.weapons["gun"]) == 15
    assert upgrades.spend(theme, "boat", 4, None).phasers == 20  # it carries no beam


def test_the_standard_weapons_take_their_old_keys_and_new_ones(firing_range, write):
    write("themes/a/theme.yaml", "name: A\nweapons: {torpedo: {damage: 50, reload: 1, speed: 9}}\n")
    write(
        "themes/b/theme.yaml",
        "name: B\nextends: a\nrules: {torpedo: {speed: 4}, ship: {phasers: 35}}",
    )
    weapons = load_theme(firing_range.library, "b").weapons
    torpedo = weapons["torpedo"]
    assert (torpedo.damage, torpedo.reload, torpedo.speed, weapons["phasers"].damage) == (
        50,
        1,
        4,
        35,
    )


def test_a_borrowed_ship_brings_its_hull_and_weapons(firing_range, write):
    firing_range.theme(BEAM, "shields: 70")
    write("themes/a/theme.yaml", "name: A\nborrow: [range, frontier/kiln]\n")
    theme = load_theme(firing_range.library, "a")
    assert (theme.races["boat"].shields, theme.weapons_of("boat")["gun"].damage) == (70, 10)
    assert len(theme.weapons_of("kiln")) == 3


def test_no_course_crosses_a_wall_and_a_stranded_ship_stops(firing_range):
    match = firing_range.battle(BEAM, HERE, (1, 13), marks={(7, 3): "#"})
    flights = match.observe(0).helm("none").flights
    assert {(7, 3), (7, 4)}.isdisjoint(flights)
    assert {(6, 3), (8, 3)} <= set(flights)  # along its edge
    with pytest.raises(IllegalMove, match="in the way"):
        match.play(0, Order((7, 4)))
    walls = dict.fromkeys([(1, 3), (2, 2), (3, 1), (3, 2)], "#")
    match = firing_range.battle(BEAM, (1, 1), (13, 7), marks=walls, speed=5)
    assert match.observe(0).helm("none").flights == [(1, 1)]
    assert firing_range.turn(None, (13, 10)) == [90, 100]
    assert match.state.ships[0].position.speed == 0


@BOTH
@pytest.mark.parametrize(("symbol", "left"), [("#", 100), ("%", 100), ("=", 90), ("~", 90)])
def test_what_stops_a_shot(firing_range, gun, symbol, left):
    firing_range.battle(gun, HERE, (7, 8), marks={(7, 5): symbol})
    assert firing_range.turn(fire((7, 8)))[1] == left


@BOTH
@pytest.mark.parametrize(("symbol", "shots"), [("*", 3), ("=", 2)])
def test_terrain_is_shot_away(firing_range, gun, symbol, shots):
    match = firing_range.battle(gun, HERE, (1, 1), marks={(7, 4): symbol})
    for _shot in range(shots):
        assert (7, 4) not in match.observe(0).helm("none").flights
        firing_range.turn(fire((7, 4)))
    assert (7, 4) in match.observe(0).helm("none").flights


def test_terrain_hurts_and_mends_only_where_a_turn_ends(firing_range):
    firing_range.battle(BEAM, HERE, (1, 1), marks={(7, 3): "^", (7, 5): "+"})
    goes = [(7, 4), (7, 3), (7, 5), (7, 5)]
    assert [firing_range.turn(place)[0] for place in goes] == [100, 93, 99, 100]


def test_a_well_bends_projectiles_and_no_beam(firing_range):
    ends = {}
    for gun in (BEAM, SHOT):
        match = firing_range.battle(gun, HERE, (13, 1), marks={(5, 6): "@"})
        firing_range.turn(fire((7, 12)))
        [turn] = match.history(ALL)
        ends[gun] = (turn.runs[0].path[-1] if turn.runs else turn.pulses[0].end).y
    level = match.observe(0).field.centres[HERE].y
    assert ends[BEAM] == pytest.approx(level)
    assert ends[SHOT] < level - 20


def test_fog_hides_a_ship_until_it_fires_but_not_from_its_allies(firing_range):
    match = firing_range.battle(BEAM, HERE, (1, 1), (13, 1), marks={(7, 3): "~"}, sides=(1, 2, 1))
    firing_range.turn((7, 3))
    assert [bool(match.observe(seat).ships[0].position) for seat in range(3)] == [True, False, True]
    firing_range.turn(fire((7, 12), (7, 3)))
    assert match.observe(1).ships[0].position.at == (7, 3)


def told(match, seat):
    history = [to_json(Turn, turn) for turn in match.history(seat)]
    return json.dumps([to_json(Observation, match.observe(seat)), history])


@pytest.mark.parametrize("symbol", "~!")
def test_nothing_of_an_unseen_ship_or_its_mines_reaches_another_seat(firing_range, symbol):
    fog = {(row, column): symbol for row in (6, 7, 8) for column in (3, 4, 5)}
    pasts = [
        [(7, 3), (7, 4), (7, 4)],
        [((7, 4), "gun"), (6, 4), ((8, 4), "gun")],
        [(8, 3), ((7, 5), "gun"), (6, 5)],
    ]
    heard = {1: set(), ONLOOKER: set(), 2: set()}
    for past in pasts:
        gun = f"{MINE}, reload: 1, ammunition: 3"
        match = firing_range.battle(gun, HERE, (1, 1), (13, 1), marks=fog, sides=(1, 2, 1))
        for order in past:
            firing_range.turn(order)
        for seat, own in heard.items():
            own.add(told(match, seat))
    assert [len(own) for own in heard.values()] == [1, 1, 3]


def test_allies_see_each_others_orders_and_a_lost_ship_tells_its_side_nothing(firing_range):
    match = firing_range.battle(BEAM, HERE, (1, 1), (13, 1), marks={(1, 1): "~"}, sides=(1, 2, 1))
    match.play(0, order := Order(HERE, "self-destruct"))
    assert [match.observe(seat).ships[0].order for seat in (1, 2, ONLOOKER)] == [None, order, None]
    firing_range.turn()
    assert not match.state.ships[0].alive
    assert match.observe(0).ships[1].position is None
