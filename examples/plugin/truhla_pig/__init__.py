"""Pig, a thirteenth game for Truhla."""
