"""Processes for all that would hold up the event loop: bots, the coach, and reading files."""
