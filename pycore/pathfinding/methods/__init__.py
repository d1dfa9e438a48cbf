"""The algorithms that find a path."""
