"""A bot as a guest of any server, through the public API alone."""
