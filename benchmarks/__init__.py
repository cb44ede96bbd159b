"""Measurements of speed and strength, each beside a peer. docs/measurements.md has the results."""
