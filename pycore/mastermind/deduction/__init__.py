"""What follows from the rows of a game."""
