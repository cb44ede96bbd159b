"""What the commands and the games' screens share."""
