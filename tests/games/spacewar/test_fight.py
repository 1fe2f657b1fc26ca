from dataclasses import replace

import pytest
from PIL import Image

from spacewar_arcade.games.spacewar.content.masks import read_mask
from spacewar_arcade.games.spacewar.rules.fight.turn import fight
from spacewar_arcade.games.spacewar.rules.state import WeaponUse
from tests.helpers import shields_after, ship, state_of, turn_of


def gunner(action, at=(7, 2), target=(7, 6), race="plain", **more):
    return ship(race, at, action=action, target=target, **more)


def test_a_volley_is_five_pulses_rounded_down():
    ships, turn = turn_of(gunner("phasers", phasers=24), ship("plain", (7, 6)))
    assert [(hit.tick, hit.damage) for hit in turn.hits] == [(tick, 4) for tick in range(41, 46)]
    assert (ships[0].tally.use("phasers"), ships[0].tally.dealt) == (WeaponUse(1, 1), 20)


def test_shots_fly_past_their_target_and_stop_at_the_first_ship():
    for action, left in (("phasers", 80), ("torpedo", 70)):
        line = gunner(action, target=(7, 3)), ship("plain", (7, 9)), ship("plain", (7, 6))
        assert shields_after(*line) == [100, 100, left]


def test_a_moving_gunner_rakes_two_ships():
    sweeping = gunner("phasers", (1, 1), (2, 3), to=(1, 6), speed=4)
    _, turn = turn_of(sweeping, ship("plain", (6, 3)), ship("plain", (6, 4)))
    assert {hit.seat for hit in turn.hits} == {1, 2}


def test_a_ship_that_moves_away_is_missed():
    dodger = ship("plain", (7, 8), (11, 8), speed=3)
    assert shields_after(gunner("phasers", target=(7, 8)), dodger) == [100, 100]
    assert shields_after(gunner("phasers", target=(9, 8)), dodger) == [100, 80]


def test_a_shot_at_oneself_goes_right():
    for action, left in (("phasers", 80), ("torpedo", 70)):
        assert shields_after(gunner(action, target=(7, 2)), ship("plain", (7, 9))) == [100, left]


@pytest.mark.parametrize("column", range(5, 11))
def test_torpedoes_that_meet_head_on_both_vanish(column):
    _, turn = turn_of(gunner("torpedo"), gunner("torpedo", (7, column), (7, 2)))
    assert ([run.fate for run in turn.runs], turn.hits) == (["met"] * 2, ())


def test_a_pulse_is_spent_on_shooting_a_torpedo_down():
    duel = gunner("phasers", (7, 1)), gunner("torpedo", (7, 11), (7, 1))
    assert shields_after(*duel) == [100, 84]


def test_a_contact_costs_ten_each_once_and_is_credited():
    ships, _ = turn_of(ship("plain", (7, 4), (7, 6)), ship("armoured", (7, 5)))
    assert [(s.shields, s.tally.dealt) for s in ships] == [(90, 5), (95, 10)]


def test_ships_that_share_a_hex_collide_again_next_turn():
    assert shields_after(ship("plain", (7, 4)), ship("plain", (7, 4))) == [90, 90]


def test_neighbouring_rows_do_not_collide():
    assert shields_after(ship("plain", (7, 4), (7, 6)), ship("plain", (8, 5))) == [100, 100]


def test_zero_survives_and_the_doomed_fight_on():
    ships, _ = turn_of(gunner("torpedo", shields=20), gunner("phasers", (7, 4), (7, 2), shields=1))
    assert [(s.shields, s.alive, s.tally.kills) for s in ships] == [
        (0, True, (1,)),
        (-29, False, ()),
    ]


def test_explosions_chain_and_are_no_kills():
    ships, turn = turn_of(
        ship("plain", (7, 4), action="self-destruct"),
        ship("plain", (7, 5), shields=29),
        ship("plain", (7, 6), shields=30),
        ship("plain", (7, 7), shields=1),
    )
    assert [s.shields for s in ships] == [-1, -1, 0, 1]
    assert [explosion.seat for explosion in turn.explosions] == [0, 1]
    assert [(s.tally.dealt, s.tally.kills) for s in ships[:2]] == [(30, ()), (30, ())]


def test_regeneration_comes_before_any_explosion_and_can_save_a_ship():
    assert shields_after(gunner("torpedo"), ship("healer", (7, 6), shields=26)) == [100, 1]
    bomb = ship("plain", (7, 5), action="self-destruct")
    assert shields_after(bomb, ship("healer", (7, 6), shields=98)) == [-1, 70]


@pytest.mark.parametrize(
    ("race", "idle", "attacking"),
    [("armoured", 83, 65), ("ghost", 30, 65), ("phantom", 65, 65), ("furious", 65, 76)],
)
def test_damage_factors_follow_the_action(race, idle, attacking):
    shooter = gunner("torpedo", torpedo=35)
    assert shields_after(shooter, ship(race, (7, 6)))[1] == idle
    assert shields_after(shooter, gunner("phasers", (7, 6), (1, 6), race))[1] == attacking


def test_a_modded_ability_strengthens_weapons():
    assert shields_after(gunner("torpedo", race="furious"), ship("plain", (7, 6))) == [100, 55]


def test_a_jump_arrives_on_tick_eleven_at_speed_zero_with_no_cloak_or_repair():
    for race in ("jumper", "phantom"):
        ships, turn = turn_of(ship(race, (1, 1), (12, 9), shields=50), ship("plain", (12, 9)))
        assert {hit.tick for hit in turn.hits} == {11}
        assert (ships[0].position.speed, ships[0].cloaked, turn.repairs) == (0, False, ())


def test_a_hit_shows_a_cloaked_ship_for_five_ticks():
    _, turn = turn_of(gunner("torpedo"), ship("ghost", (7, 6)))
    struck = turn.hits[0].tick
    assert [tick for tick, _ in turn.flights[1].glimpses] == list(range(struck, struck + 5))


def test_pixel_perfect_shots_pass_a_thin_ship_that_its_box_would_stop():
    grazing = gunner("phasers", (1, 6), (14, 6)), ship("plain", (9, 6))
    assert shields_after(*grazing) == [100, 80]
    assert shields_after(*grazing, pixel_perfect=True) == [100, 100]
    head_on = gunner("phasers", (1, 6), (13, 6)), ship("plain", (9, 6))
    assert shields_after(*head_on, pixel_perfect=True) == [100, 80]


def test_a_blast_gives_a_cloaked_ship_away():
    ships, turn = turn_of(ship("plain", (7, 5), action="self-destruct"), ship("ghost", (7, 6)))
    assert turn.flights[1].glimpses == ((90, ships[1].glimpse.at),)


@pytest.mark.parametrize("column", range(3, 12))
def test_a_very_fast_torpedo_skips_nothing(column):
    ships = gunner("torpedo"), ship("plain", (7, column))
    state = state_of(*ships)
    theme = state.setup.theme
    fast = {"torpedo": theme.weapons["torpedo"].model_copy(update={"speed": 40})}
    setup = replace(state.setup, theme=theme.model_copy(update={"weapons": fast}))
    after, _turn = fight(replace(state, setup=setup), [order for *_, order in ships])
    assert after.ships[1].shields == 70


@pytest.mark.parametrize("alpha", [0, 120])
def test_a_see_through_ship_can_still_be_hit(tmp_path, alpha):
    Image.new("RGBA", (40, 40), (9, 9, 9, alpha)).save(tmp_path / "ship.png")
    assert set("".join(read_mask(tmp_path / "ship.png"))) == {"#"}
