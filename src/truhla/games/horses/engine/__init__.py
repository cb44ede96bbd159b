"""Little Horses: moves on bitboards, a learned evaluation, and expectimax."""
