"""Keeps the running game in step with its files: saved ones, mods, and those dropped on it."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.mods import unmet
from spacewar_arcade.i18n import msg, nmsg
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, Question, tell_failure
from spacewar_arcade.ui.screen import Screen, Window

if TYPE_CHECKING:
    from spacewar_arcade.workshop.bundles import Bundle
    from spacewar_arcade.workshop.last_good import LastGoodFiles
    from spacewar_arcade.workshop.watching import Watcher

_EVERY = 0.2  # seconds
_MOST_NEWS = 3  # the Mods screen has the rest


class Live:
    """Its tools are imported once the launcher is on screen, and not before."""

    def __init__(self, window: Window) -> None:
        self.is_watching = True
        self._window = window
        self._roots = window.library.roots
        self._tools: tuple[Watcher, LastGoodFiles] | None = None
        self._next_look = 0.0
        self._is_due = False
        self._broken: list[Problem] = []
        self._told_on: Screen | None = None  # the screen over which the latest fault stands
        self._tell_of_requirements()

    def _tell_of_requirements(self) -> None:
        for why in unmet(self._window.home.folders):
            self._window.home.tell(msg("A mod may not work: {problem}.", problem=why))

    @property
    def tools(self) -> "tuple[Watcher, LastGoodFiles]":
        from spacewar_arcade.workshop.last_good import LastGoodFiles
        from spacewar_arcade.workshop.watching import Watcher

        self._tools = self._tools or (Watcher(), LastGoodFiles(self._roots))
        return self._tools

    def note_own_save(self, *paths: Path) -> None:
        """An editor has written these. Work that is unfinished is no fault to be told of."""
        for path in paths:
            self.tools[1].note_own_save(path)

    def tick(self) -> None:
        if self._told_on and self._told_on is not self._window.showing:
            self._take_down_fault()  # F5 still lists it.
        if (
            not (self.is_watching and self._window.frames_drawn)
            or time.monotonic() < self._next_look
        ):
            return
        self._next_look = time.monotonic() + _EVERY
        watcher, last_good = self.tools
        last_good.read_ahead()
        if watcher.has_news(self._window.home.folders, Library(self._roots)):
            self._is_due = True  # but an editor may not have finished writing
            self._window.wake()
        elif self._is_due or last_good.has_finished_check():
            self._is_due = False
            self._catch_up(always=False)

    def reload(self) -> None:
        self._catch_up(always=True)

    def reload_by_key(self) -> None:
        window = self._window
        self.reload()
        if not self._broken:
            window.notices.add(msg("All content was read again."))
        elif not isinstance(window.showing.top, ProblemsDialog):
            window.showing.open(ProblemsDialog(msg("Problems in your files"), self._broken))

    def _catch_up(self, always: bool) -> None:
        window, last_good = self._window, self.tools[1]
        library, before = window.library, self._roots
        loose = [root for root in library.roots if root not in (*before, *last_good.roots)]
        self._roots = Library.of(window.home.folders).roots
        update = last_good.update(self._roots)
        library.roots = (*self._roots, *loose, *last_good.roots)
        if not (always or update.changed or self._roots != before):
            return
        broken = [problem for problem in update.problems if problem.severity == "error"]
        if broken != self._broken or any(problem.path in update.changed for problem in broken):
            self._broken = broken
            self._show_fault()
        for warning in [p for p in update.problems if p not in self._broken][:1]:
            window.notices.add(msg("{problem}", problem=warning))
        self._tell_of_requirements()
        i18n.reword(update.reworded)
        window.take_new_content()

    def _take_down_fault(self) -> None:
        self._told_on = None
        self._window.notices.standing = None
        self._window.redraw()

    def _show_fault(self) -> None:
        """It stands until it is mended, or until the player goes to another screen."""
        self._take_down_fault()
        if self._broken:
            self._told_on = self._window.showing
            self._window.notices.standing = nmsg(
                "{problem}\nThe last good version is in use until this is mended.",
                "{problem}\nThe last good version is in use. F5 lists all {count} problems.",
                len(self._broken),
                problem=self._broken[0],
            )

    def install(self, paths: Sequence[str | Path]) -> None:
        from spacewar_arcade.workshop.bundles import gather

        refused, taken = {}, set[Path]()
        for path in map(Path, paths):
            try:
                bundle = gather(path)
            except ProblemError as error:
                refused[path.resolve()] = error
            else:
                taken |= {origin.resolve() for origin in bundle.origins.values()}
                self._install(bundle, force=False)
        for path in sorted(refused.keys() - taken):  # a level's mask may be dropped along with it
            self._refuse(refused[path])

    def _refuse(self, error: ProblemError) -> None:
        self._window.showing.open(ProblemsDialog(msg("Nothing was installed"), error.problems))

    def _install(self, bundle: "Bundle", force: bool) -> None:
        from spacewar_arcade.workshop.installing import NewerModInstalled, WouldHide, install
        from spacewar_arcade.workshop.staging import AlreadyThere

        window, again = self._window, partial(self._install, bundle, True)
        try:
            done = install(bundle, window.home, Library(self._roots), force)
        except AlreadyThere as error:
            text = msg(
                "“{name}” is installed already. Any changes that you made to it are kept aside.",
                name=error.path.name,
            )
            window.showing.open(Question(msg("Replace this mod?"), text, msg("Replace"), again))
        except NewerModInstalled as error:
            text = msg("{mod} is installed, and is newer than this.", mod=error.newer.title)
            window.showing.open(Question(msg("Replace this mod?"), text, msg("Replace"), again))
        except WouldHide as error:
            text = msg("The built-in {name} would be hidden while this mod is on.", name=error.name)
            window.showing.open(Question(msg("Replace it?"), text, msg("Replace"), again))
        except ProblemError as error:
            self._refuse(error)
        except InputError as error:
            tell_failure(window.showing, error)
        else:
            if done.folder.name in window.home.folders.switched_off:
                window.home.switch_mod(done.folder.name, True)
            window.speaker.interface("confirm")
            window.notices.add(msg("“{name}” is installed.", name=bundle.name))
            for news in done.news[:_MOST_NEWS]:
                window.notices.add(news)
            self.reload()

    def close(self) -> None:
        for tool in self._tools or ():
            tool.close()
