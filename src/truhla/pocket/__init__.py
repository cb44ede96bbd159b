"""The box in a browser's worker. Apart from `building/`, it needs only the standard library."""
