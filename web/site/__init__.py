"""Puts the static site together from a checkout, and installs what that needs."""
