"""Final Hope's screens."""

from collections.abc import Callable, Iterator

from spacewar_arcade.games.final_hope.bots.autopilot import Autopilot
from spacewar_arcade.games.final_hope.rules.controls import TICK, Keys
from tests.support.driver import Driver

_KEY_NAMES = {
    Keys.UP: "UP",
    Keys.DOWN: "DOWN",
    Keys.LEFT: "LEFT",
    Keys.RIGHT: "RIGHT",
    Keys.RUN: "LSHIFT",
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
    driver.click("play-final-hope")
    driver.wait(1.5)
    yield "final-hope-title"
    driver.click("settings")
    yield "final-hope-settings"
    driver.click("keys")
    driver.click("key_run")
    yield "final-hope-keys"
    driver.press("ESCAPE", "ESCAPE", "ESCAPE", "F1")
    for page in range(4):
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
    driver.type("ad")
    yield "final-hope-initials"
    driver.press("ENTER")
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


LEGS = (journey,)
