"""Each game's picture in the terminal, in a module named after it."""
