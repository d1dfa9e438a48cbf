"""The page "How it works": the exercise's method in eight steps, on the map at hand."""
