"""Each game's own bots, in a module named after it."""
