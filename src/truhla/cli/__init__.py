"""The `truhla` command."""
