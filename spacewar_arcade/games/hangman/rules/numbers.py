"""The numbers of the rules."""

from pydantic import Field

from spacewar_arcade.content.models import Model


class Guesses(Model):
    at_first: int = Field(ge=1, le=30, description="Wrong guesses that end the first round.")
    rounds_per_step: int = Field(
        ge=1, le=1000, description="After this many rounds there is one guess fewer."
    )
    fewest: int = Field(ge=1, le=30, description="There are never fewer than this.")


class PointValues(Model):
    vowel: int = Field(ge=0, le=10_000, description="For a correct vowel.")
    consonant: int = Field(ge=0, le=10_000, description="For any other correct letter.")
    bonus: int = Field(
        ge=0, le=10_000, description="For a solved word, times the round and the guesses left."
    )


class Tournament(Model):
    rounds: int = Field(ge=1, le=1000, description="Its rounds, until the players choose.")
    most_rounds: int = Field(ge=1, le=1000, description="The most that the window offers.")


class HangmanNumbers(Model):
    guesses: Guesses = Field(description="How many wrong guesses complete the picture.")
    points: PointValues = Field(description="The scoring.")
    hardest_round: int = Field(
        ge=1, le=1000, description="The round that reaches a list's hardest words."
    )
    top_scores: int = Field(ge=1, le=100, description="The places in a list's table of scores.")
    tournament: Tournament = Field(description="Tournaments.")

    def limit(self, round: int) -> int:
        """Returns how many wrong guesses complete the picture in that round."""
        guesses = self.guesses
        return max(guesses.fewest, guesses.at_first - (round - 1) // guesses.rounds_per_step)
