"""Clubs: members, the chronicle, standings and tournaments. No I/O, and no real clock."""
