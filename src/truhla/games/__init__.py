"""The twelve games, one folder each. Nothing outside imports them: `truhla.registry` loads them."""
