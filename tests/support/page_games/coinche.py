SHORT = {"deals": 1}
MIDDLE = 14
