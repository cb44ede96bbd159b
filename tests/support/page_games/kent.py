SHORT = {"target": 1}
SETTINGS = {"countdown": "none"}
MIDDLE = 14

CALLS = ("kent", "double", "stop")


def choose(moves, device):
    """Finish a swap that is begun, let the table be swept, and call only once the deal has had its time."""
    swaps = [move for move in moves if move.startswith("swap")]
    calls = [move for move in moves if move in CALLS]
    if calls and device.version() > 40 and device.random.random() < 0.1:
        return device.random.choice(calls)
    if "done" in moves and not swaps and device.random.random() < 0.5:
        return "done"
    return device.random.choice(swaps or [move for move in moves if move not in CALLS] or [None])
