"""The kinds of puzzle. Each game's module here holds its `KINDS`."""
