SHORT = {"tricks": 8}
SEATS = ["bot:random", "here"]
MIDDLE = 9
