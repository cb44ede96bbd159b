"""Simulation, exact odds, tournaments, training and standard environments."""
