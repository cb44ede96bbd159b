"""A plug-in whose bots misbehave."""
