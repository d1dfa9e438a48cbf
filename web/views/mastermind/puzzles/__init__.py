"""The tab “Puzzles”: the puzzle of the day, more puzzles, and worksheets."""
