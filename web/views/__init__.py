"""What the page shows and what an input does to it, in plain Python that runs without a browser."""
