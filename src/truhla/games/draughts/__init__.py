"""Draughts."""
