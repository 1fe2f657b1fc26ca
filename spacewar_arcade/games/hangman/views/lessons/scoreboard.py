"""What stands above a lesson's board: whose turn it is, and the score."""

from spacewar_arcade.games.hangman.lessons.observation import LessonObservation
from spacewar_arcade.games.hangman.views.figures import portrait
from spacewar_arcade.i18n import _, counted, number
from spacewar_arcade.ui.render.fonts import BODY, HEADING, SMALL, TITLE, Type
from spacewar_arcade.ui.render.look import GAP, Ink, look
from spacewar_arcade.ui.widgets import Bar, Column, Icon, Label, Row, Widget

_NAME = Type(46, bold=True)  # The pupil's name can be read from the back of the room.
_MOST_TEAMS_BESIDE_BAR = 3


def banner(seen: LessonObservation, compact: bool) -> Widget:
    if not (seen.pupil and seen.next_pupil):
        return Label(seen.title, HEADING if compact else TITLE, "accent", lines=1, verbatim=True)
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


def solved_words(seen: LessonObservation) -> str:
    return counted("{done} of {total} solved", total=seen.solved + seen.to_come, done=seen.solved)


def scores(seen: LessonObservation, compact: bool) -> Widget:
    font = BODY.strong if compact else HEADING
    teams = []
    for name, points in seen.teams:
        has_turn = seen.pupil is not None and name == seen.pupil.team
        ink: Ink = "accent" if has_turn else "muted"
        label = Label(f"{name}: {number(points)}", font, ink, lines=1, verbatim=True)
        teams.append(Row(Icon("play", ink, 12) if has_turn else None, label.growing(), gap=4))
    if len(seen.teams) > _MOST_TEAMS_BESIDE_BAR:  # The names need all the room.
        return Row(*(team.growing() for team in teams), gap=GAP)
    bar = Bar(seen.solved / (seen.solved + seen.to_come), "good")
    return Row(Label(solved_words(seen), font), bar.growing(), *teams, gap=2 * GAP)
