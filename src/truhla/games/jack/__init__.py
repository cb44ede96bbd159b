"""Jack of Spades."""
