"""What a way to play can put beside the board."""
