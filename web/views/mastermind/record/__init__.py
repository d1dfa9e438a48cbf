"""The guesses that the user gave away in each game, over time."""
