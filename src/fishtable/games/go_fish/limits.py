"""Where a game stops, so that stubborn programs and distant targets cannot go on for ever."""

MOST_ROUNDS = 100
MOST_MISSES = 500
"""In a row, with an empty stock."""
