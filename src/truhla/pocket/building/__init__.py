"""Writing the pocket edition's site. None of this runs in a browser."""
