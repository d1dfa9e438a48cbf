"""The board: what it shows, how it is drawn, and what clicks and keys do on it."""
