"""Compare: the same query by several algorithms."""
