MIDDLE = 18


def choose(moves, device):
    """A swap turns up a card for nothing."""
    return device.random.choice([move for move in moves if move.startswith("swap")] or moves)
