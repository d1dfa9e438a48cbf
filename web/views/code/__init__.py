"""The Code tab of all three tools. Each tool adds its tasks, and draws their mistakes."""
