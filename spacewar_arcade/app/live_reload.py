"""Keeps the running game in step with its files: saved ones, mods, and those dropped on it."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from spacewar_arcade import i18n
from spacewar_arcade.content.library import Library
from spacewar_arcade.content.mods import unmet
from spacewar_arcade.i18n import Message, msg, nmsg
from spacewar_arcade.storage.files import written_at
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, Question, tell_failure
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.shell.game_window import GameWindow

if TYPE_CHECKING:
    from spacewar_arcade.workshop.bundles import Bundle
    from spacewar_arcade.workshop.last_good import LastGoodFiles
    from spacewar_arcade.workshop.watching import Watcher

_SECONDS_BETWEEN_LOOKS = 0.2
_MOST_NEWS = 3  # An installation shows this many notices. The Mods screen has the rest.


class LiveReload:
    """Watches, reloads and installs content. It imports its tools late, for a quick start."""

    def __init__(self, window: GameWindow) -> None:
        self.is_watching = True
        self._window = window
        self._roots = window.library.roots
        self._watcher: Watcher | None = None
        self._last_good: LastGoodFiles | None = None
        self._next_look = 0.0
        self._has_unread_changes = False
        self._shown_saves: dict[Path, int] = {}  # This has the time at which each was written.
        self._broken: list[Problem] = []
        self._fault_screen: Screen | None = None  # The latest fault is shown over this screen.
        self._tell_of_requirements()

    def _tell_of_requirements(self) -> None:
        for why in unmet(self._window.home.folders):
            self._window.home.tell(msg("A mod may not work: {problem}.", problem=why))

    def _get_watcher(self) -> "Watcher":
        from spacewar_arcade.workshop.watching import Watcher

        if self._watcher is None:
            self._watcher = Watcher()
        return self._watcher

    def _get_last_good(self) -> "LastGoodFiles":
        from spacewar_arcade.workshop.last_good import LastGoodFiles

        if self._last_good is None:
            self._last_good = LastGoodFiles(self._roots)
        return self._last_good

    def note_own_save(self, *paths: Path) -> None:
        """Notes that an editor has written these, so that unfinished work is not called a fault."""
        last_good = self._get_last_good()
        for path in paths:
            last_good.note_own_save(path)

    def note_shown_save(self, path: Path) -> None:
        """Notes a save that the window shows already, so that nothing is read again for it."""
        self.note_own_save(path)
        self._shown_saves[path] = written_at(path)

    def _is_shown(self, path: Path) -> bool:
        return self._shown_saves.get(path) == written_at(path)

    def open_translating(self) -> None:
        from spacewar_arcade.app.translating.start_dialog import open_translating

        open_translating(self._window)

    def tick(self) -> None:
        if self._fault_screen and self._fault_screen is not self._window.showing:
            self._take_down_fault()  # F5 still lists it.
        is_starting = self._window.frames_drawn == 0
        if is_starting or not self.is_watching:
            return
        if time.monotonic() < self._next_look:
            return
        self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        watcher = self._get_watcher()
        last_good = self._get_last_good()
        last_good.read_ahead()
        if watcher.has_news(self._window.home.folders, Library(self._roots)):
            self._has_unread_changes = True  # They are read next time, once writing is over.
            self._window.wake()
        elif self._has_unread_changes or last_good.has_finished_check():
            self._has_unread_changes = False
            self._read_changes(always=False)

    def reload(self) -> None:
        self._read_changes(always=True)

    def reload_by_key(self) -> None:
        window = self._window
        self.reload()
        if not self._broken:
            window.notices.add(msg("All content was read again."))
        elif not isinstance(window.showing.top, ProblemsDialog):
            window.showing.open(ProblemsDialog(msg("Problems in your files"), self._broken))

    def _read_changes(self, always: bool) -> None:
        """Reads the files that have changed, and passes them on if there are any, or `always`."""
        window = self._window
        last_good = self._get_last_good()
        library = window.library
        old_roots = self._roots
        # A root that is neither installed nor a last good copy was named on the command line.
        known_roots = (*old_roots, *last_good.roots)
        command_line_roots = [root for root in library.roots if root not in known_roots]
        self._roots = Library.of(window.home.folders).roots
        update = last_good.update(self._roots)
        library.roots = (*self._roots, *command_line_roots, *last_good.roots)
        has_news = not all(map(self._is_shown, update.changed))
        if not (always or has_news or self._roots != old_roots):
            return
        broken = [problem for problem in update.problems if problem.severity == "error"]
        was_saved_broken = any(problem.path in update.changed for problem in broken)
        if broken != self._broken or was_saved_broken:
            self._broken = broken
            self._show_fault()
        warnings = [problem for problem in update.problems if problem not in self._broken]
        if warnings:
            window.notices.add(msg("{problem}", problem=warnings[0]))
        self._tell_of_requirements()
        i18n.reword(update.reworded)
        window.take_new_content()

    def _take_down_fault(self) -> None:
        self._fault_screen = None
        self._window.notices.standing = None
        self._window.redraw()

    def _show_fault(self) -> None:
        """Shows the first fault until it is mended, or the player goes to another screen."""
        self._take_down_fault()
        if self._broken:
            self._fault_screen = self._window.showing
            self._window.notices.standing = nmsg(
                "{problem}\nThe last good version is in use until this is mended.",
                "{problem}\nThe last good version is in use. F5 lists all {count} problems.",
                len(self._broken),
                problem=self._broken[0],
            )

    def install(self, paths: Sequence[str | Path]) -> None:
        from spacewar_arcade.workshop.bundles import gather

        refused: dict[Path, ProblemError] = {}
        taken: set[Path] = set()
        for path in map(Path, paths):
            try:
                bundle = gather(path)
            except ProblemError as error:
                refused[path.resolve()] = error
            else:
                taken |= {origin.resolve() for origin in bundle.origins.values()}
                self._install(bundle, force=False)
        # A refused file may belong to another that was dropped with it, as a level's mask does.
        for path in sorted(refused.keys() - taken):
            self._refuse(refused[path])

    def _refuse(self, error: ProblemError) -> None:
        self._window.showing.open(ProblemsDialog(msg("Nothing was installed"), error.problems))

    def _install(self, bundle: "Bundle", force: bool) -> None:
        from spacewar_arcade.workshop.installing import NewerModInstalled, WouldHide, install
        from spacewar_arcade.workshop.staging import AlreadyThere

        window = self._window

        def ask_to_force(title: Message, text: Message) -> None:
            force_it = partial(self._install, bundle, force=True)
            window.showing.open(Question(title, text, msg("Replace"), force_it))

        try:
            done = install(bundle, window.home, Library(self._roots), force)
        except AlreadyThere as error:
            text = msg(
                "“{name}” is installed already. Any changes that you made to it are kept aside.",
                name=error.path.name,
            )
            ask_to_force(msg("Replace this mod?"), text)
        except NewerModInstalled as error:
            text = msg("{mod} is installed, and is newer than this.", mod=error.newer.title)
            ask_to_force(msg("Replace this mod?"), text)
        except WouldHide as error:
            text = msg("The built-in {name} would be hidden while this mod is on.", name=error.name)
            ask_to_force(msg("Replace it?"), text)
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
        if self._watcher is not None:
            self._watcher.close()
        if self._last_good is not None:
            self._last_good.close()
