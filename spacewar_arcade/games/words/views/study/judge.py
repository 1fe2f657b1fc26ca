"""The word judge: whether words may be played, with their meanings, hooks and anagrams."""

import re
from collections.abc import Sequence

from spacewar_arcade.games.words.content.lexicons.titles import list_title
from spacewar_arcade.games.words.info import INFO
from spacewar_arcade.games.words.rules.letters import BLANK
from spacewar_arcade.games.words.rules.lexicon import Grade
from spacewar_arcade.games.words.rules.state import Setup
from spacewar_arcade.games.words.study.anagrams import MOST_BLANKS, anagrams, hooks
from spacewar_arcade.games.words.views import panels
from spacewar_arcade.games.words.views.help_pages import help_pages
from spacewar_arcade.i18n import _, counted, number
from spacewar_arcade.ui.help_page import Page
from spacewar_arcade.ui.page import page
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL
from spacewar_arcade.ui.render.look import GAP
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import (
    Button,
    Centre,
    Icon,
    Label,
    Panel,
    Row,
    Rule,
    Scroll,
    TextBuffer,
    TextField,
    Widget,
    heading,
)

_MOST_SHOWN = 100  # anagrams


def _verdict(is_good: bool) -> str:
    return _("That may be played.") if is_good else _("That may not be played.")


class JudgeScreen(Screen):
    game_id = INFO.id

    def __init__(self, setup: Setup, origin: Screen) -> None:
        super().__init__()
        self._setup = setup
        self.origin = origin
        self._typed = TextBuffer(most=80)
        self.words: list[str] = []
        self.layer.focus_key = "word"

    def help_pages(self) -> Sequence[Page]:
        return help_pages(self._setup.rules)

    def _judge(self) -> None:
        written = re.findall(r"[^\s,;]+", self._typed.text.replace("?", BLANK))
        words = [self._setup.lexicon.tiles_for(word) for word in written]
        self.words = [word for word in dict.fromkeys(words) if word]
        self._typed.select_all()
        self.layer.focus_key = "word"
        self.refresh()
        self._announce_verdict()

    def _announce_verdict(self) -> None:
        """Judges each word by itself. A rack with a blank is answered by anagrams."""
        setup = self._setup
        lexicon = setup.lexicon.words
        told = []
        for word in self.words:
            if BLANK in word:
                told += [text for row in self._about(word) for text in row.face_texts()]
            else:
                verdict = _verdict(word in lexicon)
                told.append(_("{name}: {text}", name=setup.rules.spelt(word), text=verdict))
        self.window.narrator.announce(*told)

    def _listed(self, title: str, found: Sequence[str]) -> list[Widget]:
        if not found:
            return [heading(title), Label(_("There are none."), BODY, "muted")]
        shown = ", ".join(map(self._setup.rules.spelt, found[:_MOST_SHOWN]))
        if len(found) > _MOST_SHOWN:
            shown += f" … ({number(len(found))})"
        return [heading(title), Label(shown, BODY, verbatim=True)]

    def _about(self, word: str) -> list[Widget]:
        setup = self._setup
        lexicon = setup.lexicon.words
        if word.count(BLANK) > MOST_BLANKS:
            return [
                Rule(),
                Label(counted("Use at most {most} blanks.", most=MOST_BLANKS), BODY, "warning"),
            ]
        is_word = word in lexicon
        icon, ink = panels.VALIDITY_MARKS[None if BLANK in word else is_word]
        title = Label(setup.rules.spelt_rack(word), HEADING, ink, lines=1, verbatim=True)
        rows: list[Widget] = [Rule(), Row(Icon(icon, ink, 20), title.growing())]
        if BLANK not in word:
            rows += panels.meanings(setup, [word])
        if is_word:
            front, back = hooks(lexicon, word, setup.vocabulary)
            rows += self._listed(_("Hooks in front"), front) + self._listed(_("Hooks behind"), back)
        found = anagrams(lexicon, word, setup.vocabulary)
        rows += self._listed(_("Anagrams"), [other for other in found if other != word])
        if setup.family_filter and self._hides_any(word, found):
            rows.append(Label(_("The family filter leaves some out."), SMALL, "warning"))
        return rows

    def _hides_any(self, word: str, shown: Sequence[str]) -> bool:
        """Tells whether the family filter has left out any of a word's hooks or anagrams."""
        lexicon = self._setup.lexicon.words
        hides_hooks = hooks(lexicon, word, Grade.FILTERED) != hooks(lexicon, word, Grade.RARE)
        if hides_hooks and word in lexicon:
            return True
        return anagrams(lexicon, word, Grade.FILTERED) != shown

    def _prompt(self) -> str:
        if not self.words or BLANK in "".join(self.words):
            return _("Type one word or several, with ? for a blank.")
        is_good = all(word in self._setup.lexicon.words for word in self.words)
        return _verdict(is_good)

    def build(self) -> Widget:
        asking = Row(
            TextField("word", self._typed, self._judge, _("A word, or a rack")).growing(),
            Button("judge", _("Judge"), self._judge, icon="check", primary=True),
        )
        lexicon = self._setup.lexicon
        title = list_title(self.window.library, lexicon.path or lexicon.id)
        listed = _("Word list: {name}", name=title)
        rows = [row for word in self.words for row in self._about(word)]
        body = Panel(
            asking,
            Label(listed, SMALL, "muted", verbatim=True),
            Scroll("about", *rows, gap=5).growing(),
            pad=2 * GAP,
        )
        return page(
            self, _("Word judge"), Centre(body.growing(), width=720, height=680), self._prompt()
        )
