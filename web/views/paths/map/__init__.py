"""Map: ask for a path, and draw walls and terrain."""
