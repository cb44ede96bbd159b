"""ARCH."""
