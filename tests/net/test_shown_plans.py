"""At a table, a bot's ship shows its plans to the guests, and a person's never does."""

from spacewar_arcade.games.spacewar.api import Order
from tests.net.test_table import seen_by

MISSION = """
name: Ambush
ships:
  - {race: harrier, side: 1, at: [2, 2], pilot: player}
  - {race: kiln, side: 2, at: [9, 9], pilot: normal, plans: 2}
  - {race: weaver, side: 2, at: [12, 4], pilot: normal, plans: 3}
"""


def test_guests_see_a_bots_plans_but_not_those_of_a_person_in_a_bots_ship(friends):
    mods = friends.home("Ada").folders.mods
    mission = mods / "ambush/themes/frontier/missions/ambush.yaml"
    mission.parent.mkdir(parents=True)
    mission.write_text(MISSION)
    host = friends.host("spacewar", "guest", "guest", theme="frontier", mission="ambush")
    bo = friends.guest(host, "Bo")
    cy = friends.guest(host, "Cy")
    host.start(1)
    friends.until(lambda: all(one.table and seen_by(one) and one.table.awaited for one in (bo, cy)))
    cy.table.play(Order(seen_by(cy).me.known.at))
    friends.until(lambda: bo.to_act == {0})
    _own, person, bot = seen_by(bo).ships
    assert (person.plans, person.order, len(bot.plans)) == ((), None, 3)
    bo.table.play(Order(seen_by(bo).me.known.at))
    friends.until(lambda: seen_by(bo).turn == 2)
    assert seen_by(bo).ships[2].known.at in {plan.destination for plan in bot.plans}
