"""A lesson under way, large enough for a projector."""

from collections.abc import Callable, Sequence
from functools import partial

from spacewar_arcade.games.hangman.lessons.rules import (
    LONGEST_SECRET,
    End,
    LessonObservation,
    Secret,
    SkipPupil,
)
from spacewar_arcade.games.hangman.rules.state import BuyHint, Event
from spacewar_arcade.games.hangman.views.figures import portrait
from spacewar_arcade.games.hangman.views.play import spoken
from spacewar_arcade.games.hangman.views.play.board_view import BoardView
from spacewar_arcade.games.hangman.views.play.keyboard import Keyboard
from spacewar_arcade.games.hangman.views.play.saying import say_hint_button
from spacewar_arcade.i18n import _, counted, msg, number, pgettext, pmsg
from spacewar_arcade.ui import keys
from spacewar_arcade.ui.access.outline import sentences
from spacewar_arcade.ui.dialogs.common import NameDialog, Question
from spacewar_arcade.ui.match.readings import Reading
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL, TITLE, Type
from spacewar_arcade.ui.render.look import GAP, Ink, look
from spacewar_arcade.ui.widgets import Bar, Button, Centre, Column, Icon, Label, Row, Strip, Widget

_NAME = Type(46, bold=True)  # The pupil's name can be read from the back of the room.
_MOST_TEAMS_BESIDE_BAR = 3


class HangmanLessonView(BoardView[LessonObservation]):
    picture_setting = "lesson_picture"
    is_lesson = True
    _turn_told = ""

    def hint_words(self) -> str:
        return pgettext("key does", "Hint")

    def words_for(self, events: Sequence[Event]) -> Sequence[object]:
        return spoken.event_words(self.seen, events)

    def words_on_sitting_down(self) -> Sequence[object]:
        self._turn_told = self._turn_words()
        return [*spoken.position_words(self.seen.board), self._turn_told]

    def _turn_words(self) -> str:
        pupil = self.seen.pupil
        if pupil is None or self.seen.board.is_over:
            return ""
        return _("{player}’s turn", player=pupil.name)

    def follow_table(self, was_handing_over: bool = False) -> None:
        """Announces whose turn it is here, since skipping a pupil makes no event."""
        super().follow_table(was_handing_over)
        turn = self._turn_words()
        if turn != self._turn_told:
            self._turn_told = turn
            self.window.narrator.announce(turn)

    def readings(self) -> Sequence[Reading]:
        seen = self.seen

        def scores() -> str:
            total = seen.solved + seen.to_come
            done = counted("{done} of {total} solved", total=total, done=seen.solved)
            teams = [_("{name}: {text}", name=name, text=points) for name, points in seen.teams]
            return sentences([done, *teams, self._turn_words()])

        return [*spoken.round_readings(seen), Reading("5", _("Score"), scores)]

    def advance(self, seconds: float) -> None:
        if self.table.outcome:
            self.flow.show_result()
        else:
            super().advance(seconds)

    def build_table(self) -> Widget:
        seen = self.seen
        space = GAP * (0.75 if self.is_compact else 1.25)
        below: Widget = Keyboard(seen, self.guess, why_not=None)
        if seen.board.is_over:
            text = _("Next word") if seen.to_come else _("See the results")
            below = self.go_on_button(text)
        body = Column(
            Row(self._banner().growing(), *self._tools(), *self.help_and_pause(), gap=4),
            self._scores(),
            self.board_and_keys(below, space).growing(),
            gap=space,
            pad=space,
        )
        return Column(
            Centre(body, width=1300, height=800).growing(), self.footer(self._strip()), gap=0
        )

    def _banner(self) -> Widget:
        seen = self.seen
        compact = self.is_compact
        if not (seen.pupil and seen.next_pupil):
            return Label(
                seen.title, HEADING if compact else TITLE, "accent", lines=1, verbatim=True
            )
        side = 42 if compact else 60
        name = Label(seen.pupil.name, TITLE if compact else _NAME, "accent", lines=1, verbatim=True)
        picture = portrait(seen.pupil.figure).sized(side, side)
        if look().is_text_large:
            text = _("{name}: {text}", name=_("Next to play"), text=seen.next_pupil.name)
            names = Column(name, Label(text, SMALL, "muted", verbatim=True), gap=0)
            return Row(picture, names.growing())
        then = Column(
            Label(_("Next to play"), SMALL, "muted", lines=1),
            Label(seen.next_pupil.name, BODY if compact else HEADING, lines=1, verbatim=True),
            gap=0,
        )
        return Row(picture, name.growing(2), then.growing())

    def _tools(self) -> list[Widget]:
        board = self.seen.board

        def tool(key: str, icon: str, tip: str, action: Callable[[], object]) -> Widget:
            return Button(key, "", action, icon=icon, small=True, tip=tip)

        no_hint = None if board.has_hint else _("This word has no hint.")
        skip = _("Skip the next pupil") if board.is_over else _("Skip this pupil")
        text = msg("The results so far are shown.")
        end = Question(
            msg("End the lesson?"), text, pmsg("a lesson", "End it"), partial(self.play, End())
        )
        buy = partial(self.play, BuyHint())
        hint = Button("hint", _("Hint"), buy, icon="hangman-bulb", small=True, why_not=no_hint)
        if board.hint:
            hint = say_hint_button(seen=self.seen, small=True)
        tools: list[Widget] = [hint]
        if self.seen.pupil is not None:
            tools.append(tool("pass", "skip", skip, partial(self.play, SkipPupil())))
            tools.append(tool("secret", "hidden", _("Type a secret word"), self._ask_for_secret))
        tools.append(tool("end", "flag", _("End the lesson"), partial(self.open, end)))
        return tools

    def _ask_for_secret(self, typed: str = "") -> None:
        title = self.refusal if typed else msg("Type a secret word")
        self.layer.focus_key = "board"
        yes = msg("Play it next")
        self.open(NameDialog(title, typed, yes, self._set_secret, LONGEST_SECRET, is_secret=True))

    def _set_secret(self, word: str) -> None:
        is_under_way = bool(self.seen.board.guessed)
        self.refusal = None
        self.play(Secret(word))
        if self.refusal:
            self._ask_for_secret(word)
        elif is_under_way:
            self.window.notices.add(msg("The secret word comes next."))

    def _scores(self) -> Widget:
        seen = self.seen
        type = BODY.strong if self.is_compact else HEADING
        total = seen.solved + seen.to_come
        done = Label(counted("{done} of {total} solved", total=total, done=seen.solved), type)
        teams = []
        for name, points in seen.teams:
            has_turn = seen.pupil is not None and name == seen.pupil.team
            ink: Ink = "accent" if has_turn else "muted"
            label = Label(f"{name}: {number(points)}", type, ink, lines=1, verbatim=True)
            teams.append(Row(Icon("play", ink, 12) if has_turn else None, label.growing(), gap=4))
        if len(seen.teams) > _MOST_TEAMS_BESIDE_BAR:  # The names need all the room.
            return Row(*(team.growing() for team in teams), gap=GAP)
        return Row(done, Bar(seen.solved / total, "good").growing(), *teams, gap=2 * GAP)

    def _strip(self) -> Widget:
        board = self.seen.board
        hints = [(keys.escape(), pgettext("key does", "Pause"))]
        if board.is_over:
            hints.insert(0, (keys.enter(), pgettext("key does", "Go on")))
            prompt = _("That is the word!") if board.is_solved else _("This word will come back.")
        else:
            if board.has_hint and not board.hint:
                hints.insert(0, ("F2", self.hint_words()))
            hints.insert(0, (self.letter_keys(), pgettext("key does", "Guess")))
            prompt = _("Type a letter, or click one.")
        return Strip(self.refusal or prompt, hints, "warning" if self.refusal else "text")
