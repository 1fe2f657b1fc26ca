kind: hangman-rules
version: 1
guesses:
  at_first: 10
  rounds_per_step: 5
  fewest: 1
points:
  vowel: 10
  consonant: 20
  bonus: 20
hardest_round: 20
top_scores: 10
tournament:
  rounds: 5
  most_rounds: 50
