"""The HTTP routes. Each module exports a `router`."""
