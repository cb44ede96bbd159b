"""What the lab does for one game alone, in a module named after it."""
