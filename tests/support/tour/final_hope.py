"""Final Hope's screens."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from spacewar_arcade.games.final_hope.bots.autopilot import Autopilot
from spacewar_arcade.games.final_hope.endless.run import EndlessRun
from spacewar_arcade.games.final_hope.endless.run_store import document_for_new
from spacewar_arcade.games.final_hope.rules.controls import TICK, Keys
from tests.support.driver import Driver

SEED_THAT_OFFERS_A_THROW = 53  # It is the second card of a run with a dash and a field relay.
_KEY_NAMES = {
    Keys.UP: "UP",
    Keys.DOWN: "DOWN",
    Keys.LEFT: "LEFT",
    Keys.RIGHT: "RIGHT",
    Keys.RUN: "LSHIFT",
    Keys.DASH: "SPACE",
    Keys.THROW: "E",
    Keys.DROP: "F",
}


class Hands:
    """Plays the level on screen with real key events, as the autopilot advises."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._pilot = Autopilot(driver.screen.world)
        self._held = Keys.NONE

    def hold(self, wanted: Keys) -> None:
        from arcade import key

        # Presses come first, so that changing arrows is not taken for a tap.
        for event, changed in (("press", wanted & ~self._held), ("release", self._held & ~wanted)):
            for one in changed:
                self._driver.send(f"on_key_{event}", getattr(key, _KEY_NAMES[one]), 0)
        self._held = wanted

    def let_go(self) -> None:
        self.hold(Keys.NONE)

    def steer(self) -> None:
        self.hold(self._pilot.keys())

    def tick(self) -> None:
        self.steer()
        self._driver.send("on_update", TICK)

    def play_until(self, done: Callable[[], object]) -> None:
        world = self._driver.screen.world
        while not (done() or world.is_over):
            self.tick()


def win(driver: Driver, hands: Hands | None = None) -> None:
    """From the play screen to the results."""
    play, hands = driver.screen, hands or Hands(driver)
    hands.play_until(lambda: False)
    hands.let_go()
    driver.until(lambda: driver.screen is not play, 100)


def menus(driver: Driver) -> Iterator[str]:
    driver.open_menu("final-hope")
    driver.wait(1.5)
    yield "final-hope-title"
    driver.click("settings")
    yield "final-hope-settings"
    driver.click("keys")
    driver.click("key_run")
    yield "final-hope-keys"
    driver.press("ESCAPE", "ESCAPE", "ESCAPE", "F1")
    for page in range(5):
        driver.click(f"page-{page}")
        yield f"final-hope-help-{page}"
    driver.press("ESCAPE")
    driver.click("watch")
    driver.wait(1)
    yield "final-hope-demo"
    driver.press("ESCAPE")


def tutorial(driver: Driver) -> Iterator[str]:
    driver.click("tutorial")
    yield "final-hope-ready"
    hands, world = Hands(driver), driver.screen.world
    hands.play_until(lambda: world.charging)
    yield "final-hope-charging"
    hands.play_until(lambda: world.boosts)
    yield "final-hope-power-up"
    driver.press("ESCAPE")
    yield "final-hope-pause"
    driver.click("resume")
    win(driver, hands)
    driver.wait(0.7)
    yield "final-hope-top-ten"


def first_level(driver: Driver) -> Iterator[str]:
    driver.click("next")
    for page in range(3):
        driver.wait(0.6)
        yield f"final-hope-story-{page}"
        driver.click("next")
    driver.press("LEFT")
    driver.wait(0.1)
    driver.screen.world.ticks_left = 5
    driver.wait(1)
    yield "final-hope-out-of-time"
    driver.click("levels")
    yield "final-hope-levels"
    driver.click("level-0-training-yard")
    yield "final-hope-scores"
    driver.press("ESCAPE", "ESCAPE")


def journey(driver: Driver) -> Iterator[str]:
    driver.window.go_home()
    for stage in (menus, tutorial, first_level):
        yield from stage(driver)


def lose(driver: Driver) -> None:
    play = driver.screen
    driver.press("LEFT")
    driver.wait(0.1)
    play.world.ticks_left = 5
    driver.wait(1)


def cheat(driver: Driver) -> None:
    """Wins at once, for a look at what follows."""
    play, world = driver.screen, driver.screen.world
    world.goals.outposts, world.goals.cart, world.goals.boss = [], None, None
    world.physics.runner.position = world.level_map.relay - (0, 50)
    world.phase, world.delivered = "playing", world.level_map.level.quota - 1
    driver.until(lambda: driver.screen is not play, 200)


def endless(driver: Driver) -> Iterator[str]:
    driver.open_game("final-hope", 1)
    driver.show_choices()
    driver.click("endless")
    yield "final-hope-endless"
    driver.click("endless")
    driver.wait(0.1)
    yield "final-hope-generated"
    cheat(driver)
    yield "final-hope-upgrades"
    driver.press("ESCAPE")
    yield "final-hope-endless-under-way"
    driver.click("continue-endless")
    driver.click("upgrade-0")
    lose(driver)
    yield "final-hope-run-over"


def start_with(driver: Driver, *upgrades: str, seed: int = 1, is_choosing: bool = False) -> None:
    """Continues an endless run that has won those upgrades."""
    from spacewar_arcade.games.final_hope.views.flow import FinalHopeFlow

    run = replace(
        EndlessRun.new(seed), cleared=len(upgrades), upgrades=upgrades, is_choosing=is_choosing
    )
    FinalHopeFlow(driver.window).resume_run(run, document_for_new(driver.home, day=None))


def build(driver: Driver) -> Iterator[str]:
    start_with(driver, "dash", "field", seed=SEED_THAT_OFFERS_A_THROW, is_choosing=True)
    yield "final-hope-combinations"
    driver.click("upgrade-1")
    driver.wait(0.1)
    yield "final-hope-tools-ready"
    hands, world = Hands(driver), driver.screen.world
    hands.play_until(lambda: world.gear.field_relays and world.gear.charges)
    hands.let_go()
    yield "final-hope-tools"
    lose(driver)


def second_act(driver: Driver) -> Iterator[str]:
    for level, seconds in (("1-two-lights", 8), ("3-heater-cart", 6), ("8-warden", 13)):
        driver.open_game("final-hope", level=f"act2-{level}")
        hands, world = Hands(driver), driver.screen.world
        while world.ticks < seconds / TICK:
            hands.tick()
        hands.let_go()
        yield f"final-hope-{level}"
    cheat(driver)
    driver.click("next")
    driver.click("skip")
    yield "final-hope-totals"


def editor(driver: Driver) -> Iterator[str]:
    driver.open_game("final-hope")
    driver.click("more")
    driver.click("levels")
    driver.click("level-8-final-hope")
    driver.click("edit")
    yield "final-hope-editor-ground"
    driver.click("tab-things")
    driver.click("thing-leech")
    driver.click("board")
    yield "final-hope-editor-things"
    driver.click("tab-goal")
    yield "final-hope-editor-goal"
    driver.click("undo")
    driver.screen.change(lambda draft: draft.but(wells=()).adding("crates", (30, 200)))
    yield "final-hope-editor-faults"
    driver.click("undo")


LEGS = (journey, endless, build, second_act, editor)
