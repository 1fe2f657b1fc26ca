"""Chooses the advice that the strip at the bottom gives during a level."""

from spacewar_arcade.games.final_hope.rules.goals import CART_REACH
from spacewar_arcade.games.final_hope.rules.world import World
from spacewar_arcade.i18n import Message, msg


def loss_words(world: World) -> Message:
    return msg("The storm was faster") if world.goals.is_overrun else msg("Out of time")


def advice(world: World, retry_key: str | None) -> Message:
    if world.phase == "ready":
        return msg("Press an arrow to start the timer.")
    if world.is_over:
        return msg("The relay is lit!") if world.phase == "won" else loss_words(world)
    if world.is_hopeless and retry_key:
        return msg(
            "Too little power is left to fill the relay. Press {key} to retry.", key=retry_key
        )
    if warning := _about_danger(world):
        return warning
    if task := _about_the_errand(world):
        return task
    return _about_the_load(world)


def _about_danger(world: World) -> Message | None:
    storm = world.goals.storm
    boss = world.goals.boss
    if storm and storm.held_for and world.is_timed:
        return msg("The storm has you. Run!")
    if world.draining:
        return msg("This is a drain field. Get off it!")
    if boss and boss.is_attacking:
        return msg("Get out of the ring!")
    if any(drone.sucking for drone in world.drones):
        return msg("A leech is feeding. Ram it at a run!")
    if any(drone.hunting and drone.patrol.type == "listener" for drone in world.drones):
        return msg("A listener hears you. Walk!")
    return None


def _about_the_errand(world: World) -> Message | None:
    errand = world.errand
    boss = world.goals.boss
    if errand.what == "outpost":
        return msg("An outlying relay needs power.")
    if errand.what == "cart" and not world.spare:
        return msg("The cart only crawls without power. Find a well.")
    if errand.what == "cart":
        is_near = errand.at.get_distance(world.runner.at) < CART_REACH
        return msg("Stay with the cart.") if is_near else msg("The cart waits for you.")
    if errand.what == "boss" and boss:
        if world.spare < boss.plan.cost:
            return msg("You carry too little to hurt it. Gather power.")
        return msg("Ram it now, at a run!") if boss.phase == "spent" else msg("Wait for its dive.")
    return None


def _about_the_load(world: World) -> Message:
    if world.power >= world.needed:
        return msg("You carry enough. Get to the relay!")
    if world.power > 0.99 * world.rules.pack:
        return msg("The pack is full. Take it to the relay.")
    if world.power > 0.9 * world.rules.pack:
        return msg("The pack is nearly full. Take it to the relay.")
    return msg("Gather power, and bring it to the relay.")
