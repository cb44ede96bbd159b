SHORT = {"plays": 8}
SETTINGS = {"countdown": "none"}
MIDDLE = 20


def choose(moves, device):
    """Mostly believe the others, and now and then slip a card."""
    if "+" in moves and device.random.random() < 0.2:
        return "+"
    if "pass" in moves and device.random.random() < 0.8:
        return "pass"
    return device.random.choice([move for move in moves if move.startswith("play")] or moves)
