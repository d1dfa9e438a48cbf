"""The lab, which compares strategies."""
