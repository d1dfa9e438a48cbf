"""The ways to play. `base.py` says what one is made of."""
