"""The Hub protocol, version 2, by which draughts programs talk to engines."""
