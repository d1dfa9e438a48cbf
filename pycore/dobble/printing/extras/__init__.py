"""What is printed besides the cards: their back, and the rules."""
