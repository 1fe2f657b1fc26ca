"""The screen that lists things, a page at a time, with what belongs to the chosen one beside it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, TypeVar

from spacewar_arcade.i18n import Message, _, msg
from spacewar_arcade.ui.dialogs.common import Question
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.look import GAP, look
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Button, Centre, Choice, Panel, Row, Scroll, Widget

Entry = TypeVar("Entry")
_LIST_SHARE_FOR_LARGE_TEXT = 0.36  # A narrower list would split long words.


class ListScreen(Screen, Generic[Entry]):
    """Only one page's rows are built, so an entry should be cheap until its row is asked for."""

    page_size = 150
    list_share = 0.4  # The list takes this share of the width, if something stands beside it.
    first = 0  # The shown page begins with the entry of this index.

    # What each list supplies

    def list_title(self) -> str:
        raise NotImplementedError

    def prompt(self) -> str:
        raise NotImplementedError

    def entries(self) -> Sequence[Entry]:
        raise NotImplementedError

    def row(self, index: int, entry: Entry) -> Widget:
        raise NotImplementedError

    def rows(self) -> Iterable[Widget]:
        """A list that has headings or columns overrides this instead of `row`."""
        for index, entry in enumerate(self.entries_on_page(), self.first):
            yield self.row(index, entry)

    def when_empty(self) -> Widget:
        """Returns what stands in place of the rows if there is none."""
        raise NotImplementedError

    def above_list(self) -> Sequence[Widget | None]:
        return ()

    def below_list(self) -> Sequence[Widget | None]:
        return ()

    def beside_list(self) -> Widget | None:
        return None

    def heading_buttons(self) -> Sequence[Widget | None]:
        return ()

    def filter_key(self) -> object:
        """Returns what the entries are chosen by. Each filter is scrolled on its own."""
        return ""

    # What it gets

    def entries_on_page(self) -> Sequence[Entry]:
        return self.entries()[self.first : self.first + self.page_size]

    def show_page_of(self, index: int) -> None:
        self.first = index - index % self.page_size
        self.refresh()

    def turn_page(self, first: int) -> None:
        """Is called when the player picks a page."""
        self.show_page_of(first)

    def delete_button(self, index: int, question: Message, delete: Callable[[], object]) -> Button:
        """Returns a button that asks before it deletes."""
        ask = partial(Question, question, msg("It cannot be brought back."), msg("Delete"), delete)
        return Button(
            f"delete-{index}",
            "",
            lambda: self.open(ask()),
            icon="cross",
            small=True,
            tip=_("Delete"),
        )

    def _pager(self, count: int) -> Widget | None:
        firsts = range(0, count, self.page_size)
        if len(firsts) < 2:
            return None
        pages = {
            first: _("Page {page} of {pages}", page=number, pages=len(firsts))
            for number, first in enumerate(firsts, 1)
        }
        return Choice("page", pages, self.first, self.turn_page)

    def build(self) -> Widget:
        count = len(self.entries())
        if self.first >= count:  # The last page has lost its entries.
            last_page = max(0, count - 1) // self.page_size
            self.first = last_page * self.page_size
        rows: Widget
        if count:
            rows = Scroll(f"list-{self.filter_key()}-{self.first}", *self.rows(), gap=5)
        else:
            rows = Centre(self.when_empty(), width=420)
        body: Widget = Panel(
            *self.above_list(), rows.growing(), self._pager(count), *self.below_list(), pad=GAP
        )
        if details := self.beside_list():
            share = self.list_share
            if look().is_text_large:
                share = max(share, _LIST_SHARE_FOR_LARGE_TEXT)
            body = Row(
                body.growing(10 * share),
                details.growing(10 * (1 - share)),
                gap=1.5 * GAP,
                align="fill",
            )
        return page(self, self.list_title(), body, self.prompt(), *self.heading_buttons())
