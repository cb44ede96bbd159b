"""What the box answers without a table: games, texts, files and replays. A browser can run it too."""
