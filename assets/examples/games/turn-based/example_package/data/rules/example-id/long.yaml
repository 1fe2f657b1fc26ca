name: Long game
stones: 24
most_taken: 4
