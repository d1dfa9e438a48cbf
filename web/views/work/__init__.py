"""The user's work in all tools: undo, storage, links, and the page “My work”."""
