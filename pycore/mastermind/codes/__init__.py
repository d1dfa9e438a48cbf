"""Sets of codes, stored so that they can be split quickly."""
