"""Crowd: many units that follow one field."""
