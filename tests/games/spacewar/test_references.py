"""The search for parts skips fields by their annotations, and must miss nothing for it."""

from pydantic import BaseModel

from spacewar_arcade.games.spacewar.campaign.reader import load_campaigns
from spacewar_arcade.games.spacewar.content.themes import load_shelf
from spacewar_arcade.games.spacewar.rules.data.references import parts_in


def every_model_in(value, keys=()):
    children = ()
    if isinstance(value, dict):
        children = value.items()
    elif isinstance(value, tuple):
        children = enumerate(value)
    elif isinstance(value, BaseModel):
        yield keys, value
        fields = type(value).model_fields.items()
        children = [(field.alias or name, getattr(value, name)) for name, field in fields]
    for key, child in children:
        if child:
            yield from every_model_in(child, (*keys, key))


def test_it_finds_what_a_search_of_every_field_does(library):
    themes = load_shelf(library)
    campaigns = load_campaigns(library, themes).playable.values()
    content = (
        themes.playable,
        tuple(loaded.campaign for loaded in campaigns),
        tuple(site.mission for loaded in campaigns for site in loaded.sites.values()),
    )
    expected = list(every_model_in(content))
    assert {"Effect", "Check", "Mission", "Stop"} <= {type(part).__name__ for _, part in expected}
    assert parts_in(content, BaseModel) == expected
