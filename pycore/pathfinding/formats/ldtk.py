"""Levels of the LDtk editor."""

from pycore.pathfinding.formats.source import Format

FORMATS: tuple[Format, ...] = ()
