SHORT = {"turns": 24}
MIDDLE = 40


def choose(moves, device):
    if "roll" in moves and device.random.random() < 0.5:
        return "roll"
    return device.random.choice([move for move in moves if not move.startswith("from")] or moves)
