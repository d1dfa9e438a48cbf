"""From symbols to paper: outlines, the layout of a card, sheets, and the files to print."""
