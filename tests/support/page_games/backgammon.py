SHORT = {"entry": "any"}
MIDDLE = 40


def choose(moves, device):
    """Run the farthest checker, which ends a game soon."""
    landings = [move for move in moves if move.startswith("to")]
    return max(landings or moves, key=lambda move: (len(move), move))
