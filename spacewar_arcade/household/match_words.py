"""What the window and the terminal say of a match under way. A faulty file has no summary."""

from datetime import date

from spacewar_arcade.engine.saved_games import SavedGame, SaveSummary
from spacewar_arcade.games.registry import INFOS
from spacewar_arcade.i18n import _, join, pgettext


def joined(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if str(part))


def game(saved: SavedGame) -> str:
    name = INFOS[saved.game_id].title
    if saved.is_served:
        return _("{name} at a server", name=name)
    if saved.is_hosted:
        return _("{name} on the network", name=name)
    return str(name)


def title(summary: SaveSummary | None) -> str:
    if summary is None:
        return ""
    if summary.daily:
        return _("Challenge of {date}", date=summary.daily)
    return str(summary.title.wording)


def against(summary: SaveSummary | None) -> str:
    if summary is None or not summary.opponents:
        return ""
    return _("against {names}", names=join(name.wording for name in summary.opponents))


def against_or_title(summary: SaveSummary | None) -> str:
    return against(summary) or title(summary)


def state(summary: SaveSummary | None) -> str:
    return str(summary.state.wording) if summary else _("Has problems")


def day(saved: SavedGame) -> str:
    days_ago = (date.today() - saved.day).days
    if days_ago == 0:
        return pgettext("last played", "today")
    if days_ago == 1:
        return pgettext("last played", "yesterday")
    return _("{date}", date=saved.day)
