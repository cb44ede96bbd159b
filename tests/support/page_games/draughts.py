SHORT = {"size": 8}
MIDDLE = 24


def choose(moves, device):
    return device.random.choice([move for move in moves if move.startswith("to")] or moves)
