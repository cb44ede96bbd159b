SHORT = {"pieces": 1, "track": 40, "stable": 4}
MIDDLE = 160
