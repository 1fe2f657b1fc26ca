"""The three strengths of captain. The hard one also coaches the player in a review."""

from spacewar_arcade.games.spacewar.bots.captain import Captain
from spacewar_arcade.games.spacewar.bots.skill import Skill

EASY = Captain(Skill(own_courses=3, other_courses=1, temperature=20, slips=0.65))
NORMAL = Captain(
    Skill(
        own_courses=10,
        other_courses=8,
        temperature=4,
        reading_courses=16,
        wariness=1.5,
        planning_courses=14,
        teamwork=0.5,
        cunning=0.3,
        care=0.15,
    )
)
HARD = Captain(
    Skill(
        own_courses=30,
        other_courses=44,
        temperature=0.7,
        rounds=14,
        learns=True,
        daring=0.7,
        caution=1.5,
        reading_courses=80,
        wariness=1.3,
        planning_courses=22,
        teamwork=1,
        cunning=1,
        care=0.6,
    )
)
