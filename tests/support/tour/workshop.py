"""The Mods screen, and the way to each game's tools in it."""

from collections.abc import Iterator

from spacewar_arcade.storage.folders import BUILT_IN
from tests.support.driver import Driver


def open_item(driver: Driver, name: str, source: str = "") -> None:
    driver.window.go_home()
    driver.click("mods")
    driver.click(f"item-{source}/{name}")


def mods(driver: Driver) -> Iterator[str]:
    mod = driver.home.folders.mods / "tour"
    (mod / "rules/battleships").mkdir(parents=True, exist_ok=True)
    (mod / "rules/battleships/wreck.yaml").write_text("nmae: Wreck\n", "utf-8")
    driver.window.workshop.reload()
    open_item(driver, "rules/battleships/wreck.yaml", "tour")
    driver.wait(1)
    yield "mods-problems"
    driver.click("switch")
    yield "mods-off"
    (mod.parent / "other").mkdir(exist_ok=True)
    manifest = "name: Tour\nauthor: Ada\nversion: 1.2\ndescription: A wreck.\nrequires: [sea]\n"
    (mod / "mod.yaml").write_text(manifest, "utf-8")
    driver.window.workshop.reload()
    driver.click("item-tour/mod.yaml")
    yield "mods-manifest"
    driver.click("uninstall")
    yield "mods-uninstall"
    driver.press("ESCAPE")
    for kind in ("skin", "level", "wordlist", "fleet", "word-rules", "theme"):
        item = next(
            item for item in driver.screen.items if (item.kind.name, item.root) == (kind, BUILT_IN)
        )
        driver.click(f"item-/{item.name}")
        yield f"mods-{kind}"
    driver.click("new")
    yield "mods-new"
    driver.press("ESCAPE")
    driver.click("install")
    yield "mods-install"
    driver.press("ESCAPE", "ESCAPE")
