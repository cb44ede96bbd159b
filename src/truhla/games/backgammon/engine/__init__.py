"""The backgammon engine: plays, a neural evaluator, look-ahead and the cube."""
