"""The Game of the Goose."""
