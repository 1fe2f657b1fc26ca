"""The three strengths of captain. The hard one also coaches the player in a review."""

from spacewar_arcade.games.spacewar.bots.captain import Captain

# `Captain` says what each number does.
EASY = Captain(own_courses=3, other_courses=1, temperature=20, slips=0.65)
NORMAL = Captain(own_courses=10, other_courses=8, temperature=4)
HARD = Captain(
    own_courses=30,
    other_courses=44,
    temperature=0.7,
    rounds=14,
    learns=True,
    daring=0.7,
    caution=1.5,
)
