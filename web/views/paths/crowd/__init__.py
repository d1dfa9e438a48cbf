"""Crowd: many units, each on its own shortest path."""
