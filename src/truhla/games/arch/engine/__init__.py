"""ARCH: moves on bitboards, a learned evaluation, and expectimax over whole turns."""
