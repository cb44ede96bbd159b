"""What the lab's commands share, and how they print."""
