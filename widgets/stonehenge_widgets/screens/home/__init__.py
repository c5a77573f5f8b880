"""The home page, and the two that it leads to: saved games, and progress."""
