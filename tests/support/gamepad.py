"""A controller as pyglet makes one, on a device whose buttons and axes a test moves."""

from typing import Any

from tests.support.driver import Driver

_PAD = ("dpup", "dpdown", "dpleft", "dpright")
BUTTONS = ("a", "b", "x", "y", "back", "start", "leftshoulder", "rightshoulder", *_PAD)
AXES = ("leftx", "lefty", "lefttrigger", "righttrigger")
_MOST = 1000


class Gamepad:
    def __init__(self, driver: Driver) -> None:
        from pyglet.input import base, controller

        self.driver = driver
        self.parts: dict[str, Any] = {name: base.Button(name) for name in BUTTONS}
        self.parts |= {
            a: base.AbsoluteAxis(a, 0 if "trigger" in a else -_MOST, _MOST) for a in AXES
        }
        device: Any = base.Device(None, "Test pad")  # type: ignore[arg-type]
        device.get_controls = lambda: list(self.parts.values())
        mapping = {name: controller.Relation("button", n) for n, name in enumerate(BUTTONS)}
        mapping |= {name: controller.Relation("axis", n) for n, name in enumerate(AXES)}
        self.controller = base.Controller(device, mapping)
        self.manager: Any = base.ControllerManager()
        self.manager.get_controllers = list
        driver.window.controllers.find = lambda: self.manager
        driver.window.controllers.look()
        self.plug("on_connect")

    def plug(self, event: str) -> None:
        self.manager.dispatch_event(event, self.controller)
        self.driver.wait(0)

    def hold(self, name: str, is_down: bool) -> None:
        self.parts[name].value = _MOST * is_down if name in AXES else is_down
        self.driver.wait(0)

    def press(self, *names: str) -> None:
        for name in names:
            self.driver.window.input_blocked_for = 0
            self.hold(name, True)
            self.hold(name, False)

    def tilt(self, right: float, up: float) -> None:
        self.parts["leftx"].value, self.parts["lefty"].value = right * _MOST, -up * _MOST
        self.driver.wait(0)

    def go_to(self, key: str) -> None:
        """With a shoulder button."""
        for _stop in range(len(self.driver.controls) + 1):
            self.driver.screen.build_if_stale()
            if self.driver.top.layer.focus_key == key:
                return
            self.press("rightshoulder")
        raise LookupError(f"{key} cannot be reached")

    def choose(self, *keys: str) -> None:
        for key in keys:
            self.go_to(key)
            self.press("a")
