"""The steps of the course exercise, on any map."""
