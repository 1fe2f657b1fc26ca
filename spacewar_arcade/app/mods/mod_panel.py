"""One mod in the Mods screen: its manifest, its place in the order, and removing it."""

from dataclasses import replace
from functools import partial

from spacewar_arcade.content.mods import Mod, installed_mods, read_mod
from spacewar_arcade.i18n import _, msg, ngettext
from spacewar_arcade.storage.problems import InputError
from spacewar_arcade.ui.dialogs.common import Question, tell_failure
from spacewar_arcade.ui.render.fonts import BODY, SMALL
from spacewar_arcade.ui.screen import Screen
from spacewar_arcade.ui.widgets import Button, Label, Row, Widget, heading
from spacewar_arcade.workshop import installing
from spacewar_arcade.workshop.inventory import ContentItem

_MOST_NEWS = 2  # Removing a mod shows at most this many notices.


def about(screen: Screen, item: ContentItem) -> list[Widget]:
    """Returns what a mod's manifest says of it, and its place in the order."""
    manifest = {}
    if item.reading and item.reading.content:
        manifest = item.reading.content
    mod = read_mod(item.root)
    facts = {
        _("Author"): manifest.get("author"),
        _("Version"): mod.version,
        _("Licence"): manifest.get("licence"),
        _("Requires"): ", ".join(manifest.get("requires", ())),
    }
    widgets: list[Widget] = []
    if description := manifest.get("description"):
        widgets.append(Label(description, BODY, verbatim=True))
    for name, fact in facts.items():
        if fact:
            value = Label(fact, SMALL, verbatim=True)
            widgets.append(Row(Label(name, SMALL, "muted").growing(), value.growing(3)))
    return widgets + _load_order(screen, mod)


def _load_order(screen: Screen, mod: Mod) -> list[Widget]:
    window = screen.window
    names = [other.folder.name for other in installed_mods(window.home.folders)]
    if len(names) < 2 or mod.folder.name not in names:
        return []
    place = names.index(mod.folder.name)

    def move_button(key: str, text: str, to: int, at_the_end: str) -> Widget:
        order = names[:place] + names[place + 1 :]
        order.insert(to, mod.folder.name)
        loaded = installed_mods(replace(window.home.folders, mod_order=tuple(order)))
        why_not = None
        if not 0 <= to < len(names):
            why_not = at_the_end
        elif [other.folder.name for other in loaded] != order:
            why_not = _("A mod loads after those that it requires.")

        def move() -> None:
            window.home.order_mods(order)
            window.workshop.reload()

        return Button(key, text, move, small=True, why_not=why_not).growing()

    text = ngettext(
        "It is number {place} of {count} mod. Where two have the same thing, the later is played.",
        "It is number {place} of {count} mods. Where two have the same thing, the later is played.",
        len(names),
        place=place + 1,
    )
    return [
        heading(_("Load order")),
        Label(text, SMALL),
        Row(
            move_button("earlier", _("Load earlier"), place - 1, _("It loads first.")),
            move_button("later", _("Load later"), place + 1, _("It loads last.")),
        ),
    ]


def uninstall_button(screen: Screen, item: ContentItem) -> Widget:
    window = screen.window

    def uninstall() -> None:
        try:
            for news in installing.uninstall(item.root.name, window.home)[:_MOST_NEWS]:
                window.notices.add(news)
        except InputError as error:
            tell_failure(screen, error)
        window.workshop.reload()

    text = msg(
        "“{name}” is removed. Any changes that you made to it are kept aside.", name=item.title
    )
    question = Question(msg("Uninstall this mod?"), text, msg("Uninstall"), uninstall)
    return Button(
        "uninstall", _("Uninstall"), partial(screen.open, question), icon="cross"
    ).growing()
