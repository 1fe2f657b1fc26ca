"""Leads from screen to screen, so that no screen has to import another."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from spacewar_arcade.content.library import Library
from spacewar_arcade.content.shelf import Shelf
from spacewar_arcade.games.final_hope.content.levels import (
    FILE,
    acts_in,
    find_site,
    level_names,
    load_shelf,
    read_site,
)
from spacewar_arcade.games.final_hope.drawing.scenery import Scenery
from spacewar_arcade.games.final_hope.endless.run import Run
from spacewar_arcade.games.final_hope.progress import Progress
from spacewar_arcade.games.final_hope.rules.level import Level, StoryPage
from spacewar_arcade.games.final_hope.rules.level_map import Site
from spacewar_arcade.games.final_hope.rules.scoring import Score
from spacewar_arcade.games.final_hope.views.editor.screen import open_editor
from spacewar_arcade.games.final_hope.views.level_list import LevelList
from spacewar_arcade.games.final_hope.views.playing.act_totals import ActTotals
from spacewar_arcade.games.final_hope.views.playing.course import Course
from spacewar_arcade.games.final_hope.views.playing.endless import EndlessCourse
from spacewar_arcade.games.final_hope.views.playing.endless_screens import EndlessMenu
from spacewar_arcade.games.final_hope.views.playing.play import Play
from spacewar_arcade.games.final_hope.views.playing.timed_act import TimedAct
from spacewar_arcade.games.final_hope.views.results import Results
from spacewar_arcade.games.final_hope.views.story import Story
from spacewar_arcade.games.final_hope.views.title import Title
from spacewar_arcade.i18n import msg
from spacewar_arcade.storage.documents import Document
from spacewar_arcade.storage.problems import InputError, Problem, ProblemError
from spacewar_arcade.storage.scores import Result
from spacewar_arcade.ui.dialogs.common import ProblemsDialog, enter
from spacewar_arcade.ui.screen import Screen, Window


class Journey:
    """One visit to the game."""

    def __init__(self, window: Window, seed: int | None = None) -> None:
        self.window, self._seed = window, seed
        self._shelf = load_shelf(window.library)
        self._reloads = window.reloads
        self.progress = Progress(window.home.scores)
        self._sites: dict[str, Site | ProblemError] = {}
        self._scenery: tuple[Site, Scenery] | None = None
        self._loose: tuple[Library, str] | None = None

    def _catch_up(self) -> None:
        if self._reloads != self.window.reloads:
            self.forget_levels()

    def forget_levels(self) -> None:
        self._reloads, self._shelf = self.window.reloads, load_shelf(self.window.library)
        self._sites.clear()

    @property
    def shelf(self) -> Shelf[Level]:
        self._catch_up()
        return self._shelf

    def site(self, level_id: str) -> Site | None:
        """None if it cannot be played; `problems` then says why."""
        self._catch_up()
        if level_id not in self._sites:
            library = self.window.library
            try:
                name = level_names(library).get(level_id, level_id)
                self._sites[level_id] = read_site(library, name)
            except ProblemError as error:
                self._sites[level_id] = error
        site = self._sites[level_id]
        return site if isinstance(site, Site) else None

    def find(self, wanted: str) -> Site:
        """By its id, or in a file anywhere."""
        own = self.window.library
        site, library = find_site(own, wanted)
        if library is not own:
            self._loose = Library(own.roots, own.mounts), wanted
        # A loose level's music and pictures lie beside it, where the window must look too.
        own.roots, own.mounts = library.roots, library.mounts
        return site

    def latest(self, site: Site) -> Site:
        """The level as it was last saved, if that can be played."""
        if site.id in self.shelf.playable:
            return self.site(site.id) or site
        if self._loose is None or not site.id.startswith(FILE):
            return site
        try:  # a loose file is not watched, so it is read each time
            saved = find_site(*self._loose)[0]
        except ProblemError as error:
            self.window.notices.add(msg("{problem}", problem=error.problems[0]))
            return site
        except InputError:  # it was moved
            return site
        is_same = (saved.level, saved.fingerprint) == (site.level, site.fingerprint)
        return site if is_same else saved

    @property
    def problems(self) -> list[Problem]:
        errors = (one for one in self._sites.values() if isinstance(one, ProblemError))
        return [*self.shelf.problems, *(one for error in errors for one in error.problems)]

    def show_problems(self) -> None:
        self.window.showing.open(ProblemsDialog(msg("Problems in your files"), self.problems))

    def scenery(self, site: Site) -> Scenery:
        """Only the latest is kept."""
        if self._scenery is None or self._scenery[0] is not site:
            self._drop_scenery()
            self._scenery = site, Scenery(self.window.ctx, site)
        return self._scenery[1]

    def _drop_scenery(self) -> None:
        if self._scenery:
            self._scenery[1].release()

    def leave(self) -> None:
        self._drop_scenery()
        self.window.go_home()

    def title(self) -> None:
        self.window.show(Title(self))

    def levels(self, chosen: str | None = None) -> None:
        self.window.show(LevelList(self, chosen))

    def tell(self, pages: Sequence[StoryPage], then: Callable[[], None]) -> None:
        if pages:
            self.window.show(Story(pages, then))
        else:
            then()

    def _opening(self, site: Site) -> Screen:
        """The level, after its story if that is new to the player."""
        if site.level.story and not self.progress.is_finished(site.id):
            return Story(site.level.story, partial(self.play, site))
        return Play(Course(self), site)

    def begin(self, level_id: str) -> None:
        if site := self.site(level_id):
            self.window.show(self._opening(site))
        else:
            self.show_problems()

    def play(self, site: Site) -> None:
        self.window.show(Play(Course(self), site))

    def finish(self, site: Site, score: Score, result: Result) -> None:
        self.window.show(Results(self, site, score, result))

    def totals(self, act: int) -> None:
        self.window.show(ActTotals(self, act))

    def time_act(self, act: int) -> None:
        sites = list(map(self.site, acts_in(self.shelf).get(act, ())))
        if all(sites):
            TimedAct(self, act, list(filter(None, sites))).go_on()
        else:
            self.show_problems()

    def endless(self) -> None:
        self.window.show(EndlessMenu(self))

    def start_run(self, day: date | None, document: Document[Run], old: Run | None) -> None:
        """`old` is the run that was read from the document, and that the player gives up."""
        course = EndlessCourse(self, Run.new(self._seed, day), document)
        if old and not document.is_stale:
            EndlessCourse(self, old, document).end()
        course.go_on()

    def resume_run(self, run: Run, document: Document[Run]) -> None:
        EndlessCourse(self, run, document).go_on()

    def edit(self, level_id: str | None) -> None:
        """None is a new level."""
        library, origin = self.window.library, self.window.showing
        name = level_id and level_names(library).get(level_id)
        enter(origin, partial(open_editor, self, library, name, origin))

    def following(self, level_id: str) -> str | None:
        ids = list(self.shelf.playable)
        later = ids[ids.index(level_id) + 1 :] if level_id in ids else []
        return next((id for id in later if self.progress.is_open(self.shelf, id)), None)

    @property
    def story_so_far(self) -> list[StoryPage]:
        pages: list[StoryPage] = []
        for id, level in self.shelf.playable.items():
            pages += level.story if self.progress.is_open(self.shelf, id) else ()
            pages += level.ending if self.progress.is_finished(id) else ()
        return pages
