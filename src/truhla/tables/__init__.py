"""A table as its log makes it, and the commands that add to the log. No I/O, and no real clock."""
