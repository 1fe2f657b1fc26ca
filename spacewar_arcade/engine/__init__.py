"""What all turn-based games share: matches, seats, bots and saves."""
