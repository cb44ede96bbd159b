"""The draughts engine, for every choice of options. `engine.Engine` is the way in."""
