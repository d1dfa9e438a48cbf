"""How well a strategy or a game was played."""
