"""A game being played: `TableScreen`, and its parts."""
