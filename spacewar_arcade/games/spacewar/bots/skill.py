"""The numbers that make one captain better than another."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    own_courses: int  # how many it weighs
    other_courses: int  # how many it imagines for each other ship
    temperature: float  # how many points of shields it may give up on a choice
    rounds: int = 0  # of "it knows that I know"
    learns: bool = False
    slips: float = 0  # the share of its shots that it aims a hex or two off
    daring: float = 1.15  # its own next shot, against the enemy's
    caution: float = 1  # the shots it takes now, against those it lands
    naive: float = 0.6  # the share of its belief that the enemy just flies and shoots

    # These count against enemies that show their orders.
    reading_courses: int = 3  # how many of its own it weighs, if no enemy's order is a secret
    wariness: float = 1  # a factor on its caution, since a shot that is shown need not be taken

    # These count when it shows plans itself.
    planning_courses: int = 8  # how many of its own it weighs
    teamwork: float = 0  # how surely it expects its enemy to dodge what is shown already, up to 1
    cunning: float = 0  # how surely it expects its enemy to look for a shot, up to 1
    care: float = 0  # how much it minds crossing its allies' courses and fire, up to 1
