"""A double-dummy solver for the tricks of Manille and Coinche."""
