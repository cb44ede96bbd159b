"""Manille."""
