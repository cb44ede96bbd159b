"""What the box answers without a table: its games, files and records. It needs only the standard library."""
