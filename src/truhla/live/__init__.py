"""Tables in memory, for the server and the pocket edition alike. It needs only the standard library."""
